package main

import (
	"bytes"
	"runtime"
	"syscall"
	"time"
)

const (
	pollInterval = 100 * time.Microsecond
	// A goroutine that stays in a system call for this long is blocked there.
	blockedDuration = 5 * time.Millisecond
	// A pool's goroutines run on for a moment after their last task. A backlog must reach both of these.
	minBacklogPollCount = 3
	minBacklogDuration  = 2 * time.Millisecond
)

// stackDump is not on the heap, where it would change how often the collector runs.
var stackDump [4 << 20]byte

// backgroundWork waits for the work that the user's code has left running in other goroutines.
type backgroundWork struct {
	// hasFoundBacklog says that the code defers work, so that every pass must be drained.
	hasFoundBacklog bool
}

// drain returns the time for which other goroutines stayed busy; 0 until a backlog has been found.
func (b *backgroundWork) drain() time.Duration {
	start := time.Now()
	busyUntil, busyPollCount := start, 0
	for runtime.NumGoroutine() > 1 {
		// A dump stops the world, so a long backlog is polled less often.
		interval := syscall.NsecToTimeval(max(pollInterval, time.Since(start)/64).Nanoseconds())
		syscall.Select(0, nil, nil, nil, &interval) // time.Sleep rounds up to a millisecond
		pollTime := time.Now()
		dump := stackDump[:runtime.Stack(stackDump[:], true)]
		if bytes.Contains(dump, []byte(" [runnable")) {
			busyUntil = pollTime
			busyPollCount++
		} else if !bytes.Contains(dump, []byte(" [syscall")) || time.Since(busyUntil) > blockedDuration {
			break
		}
	}
	if busyPollCount >= minBacklogPollCount && busyUntil.Sub(start) >= minBacklogDuration {
		b.hasFoundBacklog = true
	}
	if !b.hasFoundBacklog {
		return 0
	}
	return busyUntil.Sub(start)
}
