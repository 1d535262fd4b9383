package main

import (
	"fmt"
	"sync"
)

type tally struct {
	files, failures, total int64
	fingerprint            uint32
}

func (t tally) String() string {
	return fmt.Sprintf("%d,%d,%d,%d", t.files, t.failures, t.total, t.fingerprint)
}

// share is a part of a pass's tally. Goroutines seldom use the same one at once, so its lock is rarely contended.
type share struct {
	lock  sync.Mutex
	tally tally
	_     [24]byte // fills a cache line
}

func (s *share) finish(file int, measure int64, sample uint32) {
	s.lock.Lock()
	s.tally.files++
	s.tally.total += measure
	s.tally.fingerprint += mix(file, uint32(measure), sample)
	s.lock.Unlock()
}

func (s *share) fail() {
	s.lock.Lock()
	s.tally.failures++
	s.lock.Unlock()
}

func sum(shares []share) (sum tally) {
	for at := range shares {
		s := &shares[at]
		s.lock.Lock()
		sum.files += s.tally.files
		sum.failures += s.tally.failures
		sum.total += s.tally.total
		sum.fingerprint += s.tally.fingerprint
		s.lock.Unlock()
	}
	return sum
}

func mix(file int, a, b uint32) uint32 {
	h := uint32(file+1)*0x9E3779B1 + a
	h = (h^h>>15)*0x85EBCA6B + b
	h = (h ^ h>>13) * 0xC2B2AE35
	return h ^ h>>16
}

// xorshift is the computation that a job's work asks for.
func xorshift(file, rounds int) uint32 {
	w := uint32(file + 1)
	for round := 0; round < rounds; round++ {
		w ^= w << 13
		w ^= w >> 17
		w ^= w << 5
	}
	return w
}
