package main

import (
	"runtime"
	"sync/atomic"
)

// runTuned has a goroutine for each core read batches of files into a buffer of its own. More join when reads block.
func runTuned(p *pass) {
	if p.pool == nil {
		p.pool = newWorkerPool(len(p.paths))
	}
	p.pool.run(p)
}

// workerPool is the calling goroutine and its helpers.
type workerPool struct {
	cores   int
	readers []reader
	current atomic.Pointer[passWork]
}

// passWork is one pass's work.
type passWork struct {
	pass    *pass
	batches *batches
}

func newWorkerPool(files int) *workerPool {
	c := &workerPool{cores: min(runtime.GOMAXPROCS(0), 32)}
	c.readers = make([]reader, min(max(32, 2*c.cores), files))
	if len(c.readers) > c.cores {
		runtime.GOMAXPROCS(c.cores + 1) // the watcher must run while every reader is blocked
		go c.watch()
	}
	return c
}

func (c *workerPool) run(p *pass) {
	work := &passWork{pass: p, batches: newBatches(len(p.paths), c.cores)}
	c.widen(work, c.cores)
	c.current.Store(work)
	c.help(work, 0)
	work.batches.wait()
	c.current.Store(nil)
}

func (c *workerPool) widen(work *passWork, goroutines int) {
	for int(work.batches.goroutines.Load()) < min(goroutines, len(c.readers)) {
		go c.help(work, int(work.batches.goroutines.Add(1))-1)
	}
}

func (c *workerPool) help(work *passWork, number int) {
	files := batchCursor{batches: work.batches, number: number}
	defer files.leave()
	// A helper that comes too late must not touch its reader, which the next pass may be using.
	if !files.hasMore() {
		return
	}
	if err := c.readers[number].read(work.pass.paths, &files, work.pass.chunks(number)); err != nil {
		work.pass.fail(err)
		work.batches.abandon()
	}
}
