package main

import (
	"math/bits"
	"sync/atomic"
)

const mostShares = 64

// pass is once through the files, with a tally of its own. Any goroutine may use it.
type pass struct {
	*workload
	audit  *audit // nil in a timed pass
	shares []share
	err    atomic.Pointer[error]
	// afterClock counts what the pass has only collected. It may be nil.
	afterClock func()
}

func newPass(w *workload, audit *audit) *pass {
	goroutines := min(len(w.paths), mostShares)
	if w.concurrency > 0 {
		goroutines = min(goroutines, w.concurrency)
	}
	return &pass{workload: w, audit: audit, shares: make([]share, 1<<bits.Len(uint(max(goroutines, 1)-1)))}
}

// files gives the indexes to work through. With walk, it lists the tree, this many folders at a time.
func (p *pass) files(limit int) ([]int, error) {
	if p.tree == nil {
		return p.indexes, nil
	}
	return p.tree.list(limit)
}

func (p *pass) finish(file int, measure int64, sample uint32) {
	if p.work > 0 {
		sample += xorshift(file, p.work)
	}
	p.share(file).finish(file, measure, sample)
}

// fail records an error that cannot be returned. The first one stays.
func (p *pass) fail(err error) {
	p.err.CompareAndSwap(nil, &err)
}

// end is called as the clock stops, with the style's error. It gives the tally, and the pass's first error.
func (p *pass) end(err error) (tally, error) {
	if p.afterClock != nil {
		p.afterClock()
	}
	if p.audit != nil {
		p.audit.stop()
	}
	if earlier := p.err.Load(); earlier != nil {
		err = *earlier
	}
	return sum(p.shares), err
}

func (p *pass) share(number int) *share {
	return &p.shares[number&(len(p.shares)-1)]
}
