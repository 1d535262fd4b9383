package main

import (
	"errors"
	"time"
)

// errPlanned is the error of a file that the job says must fail.
var errPlanned = errors.New("planned failure")

// preparer does what a pass needs before its clock starts, and gives what is timed.
type preparer func(*pass) (run func() error)

// schedule has an everyday style call read. A plain pass runs the style on read itself, just as it is printed.
func schedule[T any](styleName string, read func(string) (T, error), results results[T]) preparer {
	plain, _ := styleNamed[string, T](styleName)
	wrapped := scheduleWrapped(styleName, func(p *pass, file int) (T, error) { return read(p.paths[file]) }, results)
	return func(p *pass) func() error {
		if p.tree != nil || p.latency > 0 || p.failing != nil || p.audit != nil {
			return wrapped(p)
		}
		consume := results.consumer(p)
		return func() error { return plain.readEach(p.paths, p.concurrency, read, consume) }
	}
}

// scheduleWrapped adds the walk, the latency, the planned failures and the count of operations in flight.
func scheduleWrapped[T any](styleName string, read func(p *pass, file int) (T, error), results results[T]) preparer {
	style, _ := styleNamed[int, T](styleName)
	return func(p *pass) func() error {
		bail := p.bail && p.audit == nil
		wrappedRead := func(file int) (T, error) {
			if p.audit != nil {
				p.audit.enter()
			}
			result, err := read(p, file)
			if err == nil && p.latency > 0 {
				time.Sleep(p.latency)
			}
			if err == nil && bail && p.fails(file) {
				err = errPlanned
			}
			return result, err
		}
		consume := results.consumer(p)
		return func() error {
			files, err := p.files(p.concurrency)
			if err != nil {
				return err
			}
			err = style.readEach(files, p.concurrency, wrappedRead, func(at int, result T) {
				if file := files[at]; p.fails(file) {
					p.share(file).fail()
				} else {
					consume(file, result)
				}
				if p.audit != nil {
					p.audit.leave()
				}
			})
			if err == errPlanned {
				p.share(0).fail()
				return nil
			}
			return err
		}
	}
}
