package main

import (
	"runtime"
	"time"
)

// The watcher adds goroutines to a pass whose reads block: they go to a disk, or are too slow to come from memory.
const (
	firstTick   = time.Millisecond
	longestTick = 10 * time.Millisecond
	slowRead    = 200 * time.Microsecond
	slowTicks   = 3 // one may be the scheduler's doing
	growth      = 4
)

// sample is what the watcher saw at a tick.
type sample struct {
	current        *passWork
	reads, fetched int64
	slowTicks      int
}

func (c *workerPool) watch() {
	var last sample
	// Ticks lengthen as time goes by, so that watching costs a long job next to nothing.
	for tick := firstTick; ; tick = min(tick+tick/8, longestTick) {
		if work := c.current.Load(); work != nil && int(work.batches.goroutines.Load()) < len(c.readers) {
			last = c.look(work, last, tick)
		}
		time.Sleep(tick)
	}
}

func (c *workerPool) look(work *passWork, last sample, tick time.Duration) sample {
	now := sample{current: work, fetched: int64(rusage().Inblock)}
	for number := range c.readers {
		now.reads += c.readers[number].reads.Load()
	}
	if work != last.current {
		return now
	}
	goroutines := int(work.batches.goroutines.Load())
	if time.Duration(now.reads-last.reads)*slowRead < tick*time.Duration(goroutines) {
		now.slowTicks = last.slowTicks + 1
	}
	if now.slowTicks >= slowTicks || now.fetched != last.fetched {
		// Otherwise a goroutine waits for the runtime to notice that another's call has blocked.
		runtime.GOMAXPROCS(len(c.readers) + 1)
		c.widen(work, goroutines*growth)
	}
	return now
}
