package main

import (
	"sync"
	"sync/atomic"
)

// batches holds one pass's files, with a share for each core. Goroutines in one folder contend for it in the kernel, so
// each reads its own share first, and then helps with the others. Batches shrink towards a share's end.
type batches struct {
	count      int64
	cursors    []atomic.Int64 // the next file of each share
	goroutines atomic.Int64
	unfinished sync.WaitGroup
}

const largestBatch = 64

func newBatches(count, shares int) *batches {
	b := &batches{count: int64(count), cursors: make([]atomic.Int64, shares)}
	for share := range b.cursors {
		b.cursors[share].Store(b.startOf(share))
	}
	b.goroutines.Store(1)
	b.unfinished.Add(count)
	return b
}

func (b *batches) startOf(share int) int64 {
	return b.count * int64(share) / int64(len(b.cursors))
}

// abandon gives out no more batches, so that the pass ends as soon as those under way do.
func (b *batches) abandon() {
	for share := range b.cursors {
		end := b.startOf(share + 1)
		b.finish(end - b.cursors[share].Swap(end))
	}
}

// wait returns when every file is closed.
func (b *batches) wait() {
	b.unfinished.Wait()
}

func (b *batches) finish(files int64) {
	if files > 0 {
		b.unfinished.Add(-int(files))
	}
}

// batchCursor is the batches that one goroutine takes.
type batchCursor struct {
	*batches
	number, sharesDone int
	next, end, taken   int64
}

// hasMore takes another batch when this one is done.
func (t *batchCursor) hasMore() bool {
	for t.next == t.end && t.sharesDone < len(t.cursors) {
		share := (t.number + t.sharesDone) % len(t.cursors)
		last := t.startOf(share + 1)
		size := max(1, min((last-t.cursors[share].Load())/(4*t.goroutines.Load()), largestBatch))
		t.next = min(t.cursors[share].Add(size)-size, last)
		t.end = min(t.next+size, last)
		t.taken += t.end - t.next
		if t.next == t.end {
			t.sharesDone++
		}
	}
	return t.next < t.end
}

func (t *batchCursor) take() int {
	t.next++
	return int(t.next - 1)
}

func (t *batchCursor) leave() {
	t.finish(t.taken)
}
