package main

import (
	"fmt"
	"strconv"
	"time"
)

// workload is what every pass of a job has in common, worked out before the first clock starts.
type workload struct {
	paths       []string
	indexes     []int
	failing     []bool      // nil if no file fails
	tree        *tree       // nil without walk
	pool        *workerPool // the tuned style keeps its buffers here from pass to pass
	concurrency int
	latency     time.Duration
	work        int
	keep, bail  bool
}

func newWorkload(job *job) (*workload, error) {
	paths, err := job.paths()
	if err != nil {
		return nil, err
	}
	w := &workload{
		paths:       paths,
		indexes:     make([]int, len(paths)),
		concurrency: job.number("concurrency"),
		latency:     job.millis("latency_ms"),
		work:        job.number("work"),
		keep:        job.isOn("keep"),
		bail:        job.isOn("bail"),
	}
	for file := range paths {
		w.indexes[file] = file
	}
	for _, index := range job.list("fail") {
		file, err := strconv.Atoi(index)
		if err != nil || file < 0 || file >= len(paths) {
			return nil, fmt.Errorf("the job's fail has %q, which is no file's index", index)
		}
		if w.failing == nil {
			w.failing = make([]bool, len(paths))
		}
		w.failing[file] = true
	}
	if job.isOn("walk") {
		w.tree = newTree(job.text("root"), paths)
	}
	return w, job.err
}

func (w *workload) fails(file int) bool {
	return w.failing != nil && w.failing[file]
}
