package main

import "sync/atomic"

// onGoroutines reads and consumes each file on a goroutine of its own, up to limit at a time.
// It returns the first error at once: no more reads start, but those under way still reach consume.
func onGoroutines[P, T any](paths []P, limit int, read func(P) (T, error), consume func(int, T)) error {
	slots := make(chan struct{}, limit)
	failure := make(chan error, 1)
	var failed atomic.Bool
	readOne := func(index int) {
		if failed.Load() {
			return
		}
		result, err := read(paths[index])
		if err == nil {
			consume(index, result)
			<-slots
		} else if !failed.Swap(true) {
			failure <- err
		}
	}
	// The extra iterations wait: every slot is free only when every file has succeeded.
	for index := 0; index < len(paths)+limit; index++ {
		select {
		case slots <- struct{}{}:
			if index < len(paths) {
				go readOne(index)
			}
		case err := <-failure:
			return err
		}
	}
	return nil
}
