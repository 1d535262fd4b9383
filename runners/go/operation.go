package main

import "fmt"

// operations are in the order to show them.
var operations = []operation{
	readOperation,
	textOperation,
	jsonOperation,
	hashOperation,
	statOperation,
	listOperation,
	copyOperation,
}

// operation is what is done with each file, whichever style schedules it.
type operation struct {
	name string
	// source is the file that the operation is printed from, or empty. Its first function reads one file, and one whose
	// name starts with stream does so a chunk at a time.
	source string
	// inStyle has the everyday style of that name do the operation.
	inStyle func(styleName string, job *job) preparer
	// accepts has an entry for each type of result that the user's code may give.
	accepts []binder
	// mistake is what to call such a result when another operation was asked for.
	mistake string
	// holdsOnlyChunks says that the stream function never holds a whole file.
	holdsOnlyChunks bool
	// cleanUp removes what the verifying pass has left on disk. It may be nil.
	cleanUp func(job *job, files int) error
}

func operationNamed(name string) (operation, error) {
	for _, operation := range operations {
		if operation.name == name {
			return operation, nil
		}
	}
	return operation{}, fmt.Errorf("the Go runner has no operation %s", name)
}

// reading is the inStyle of an operation that needs only a file's path. Its stream may be nil.
func reading[T any](read, stream func(path string) (T, error), results results[T]) func(string, *job) preparer {
	return func(styleName string, _ *job) preparer {
		if style, _ := styleNamed[string, T](styleName); style.streams {
			return schedule(styleName, stream, results)
		}
		return schedule(styleName, read, results)
	}
}

// results says how an operation's results enter the tally.
type results[T any] struct {
	measure  func(T) (measure int64, sample uint32, err error)
	checksum func(T) uint32
}

// consumer gives the consume of one pass.
func (r results[T]) consumer(p *pass) func(file int, result T) {
	var kept []T
	if p.keep {
		kept = make([]T, len(p.paths))
	}
	return func(file int, result T) {
		measure, sample, err := r.measure(result)
		if err != nil {
			p.fail(err)
			return
		}
		if kept != nil {
			kept[file] = result
		}
		p.finish(file, measure, sample)
		if p.audit != nil {
			p.audit.add(file, measure, r.checksum(result))
			if p.audit.isProbe {
				clearDocument(result)
			}
		}
	}
}
