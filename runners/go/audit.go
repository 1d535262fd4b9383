package main

import (
	"fmt"
	"strings"
	"sync"
	"time"
)

// lateWait is how long an itemized pass waits for results that come after its clock has stopped.
const lateWait = 250 * time.Millisecond

// audit is what only the untimed pass records: a checksum of every result, and the most operations in flight.
type audit struct {
	lock                   sync.Mutex
	inFlight, mostInFlight int
	crc                    uint32
	itemize, stopped       bool
	isProbe                bool
	items                  []string
	late                   int
}

func (a *audit) enter() {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.inFlight++
	a.mostInFlight = max(a.mostInFlight, a.inFlight)
}

func (a *audit) leave() {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.inFlight--
}

func (a *audit) add(file int, measure int64, checksum uint32) {
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.stopped {
		a.late++
		return
	}
	a.crc += mix(file, uint32(measure), checksum)
	if a.itemize {
		a.items = append(a.items, fmt.Sprintf("%d,%d,%d", file, measure, checksum))
	}
}

// stop makes every further result a late one.
func (a *audit) stop() {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.stopped = true
}

func (a *audit) write(r result) {
	if a.itemize {
		time.Sleep(lateWait)
	}
	a.lock.Lock()
	defer a.lock.Unlock()
	r["verify_crc"] = a.crc
	r["verify_in_flight"] = a.mostInFlight
	if a.itemize {
		r["verify_results"] = strings.Join(a.items, ",")
		r["verify_late"] = a.late
	}
}
