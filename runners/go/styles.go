package main

import (
	"fmt"
	"runtime"
)

// readEach is the shape of an everyday style. P is a path, or a file's index when the harness wraps read and consume.
type readEach[P, T any] func(paths []P, limit int, read func(P) (T, error), consume func(int, T)) error

// style is a way to schedule a pass's files. It has either readEach or tuned.
type style[P, T any] struct {
	name, concurrency, api, io string
	// sources are the files that hold the timed code.
	sources  []string
	readEach readEach[P, T]
	// streams says that it takes an operation's stream function, and runs only on request.
	streams bool
	// tuned does the read operation by itself.
	tuned func(*pass)
}

// styles are in the order to show them.
func styles[P, T any]() []style[P, T] {
	return []style[P, T]{
		{
			name: "sync", concurrency: "one",
			api: "os.ReadFile", io: "the calling goroutine's thread",
			sources: []string{"style_sync.go"}, readEach: oneByOne[P, T],
		},
		{
			name: "goroutines", concurrency: "any",
			api: "os.ReadFile on a goroutine per file", io: "one thread for each core, and one more for each call that blocks",
			sources: []string{"style_goroutines.go"}, readEach: onGoroutines[P, T],
		},
		{
			name: "stream", concurrency: "any",
			api: "io.Copy from os.Open, on a goroutine per file", io: "one thread for each core, and one more for each call that blocks",
			sources: []string{"style_goroutines.go"}, readEach: onGoroutines[P, T], streams: true,
		},
		{
			name: "tuned", concurrency: "auto",
			api: "the openat, read and close system calls", io: "one thread for each core, and more when reads block",
			sources: []string{"style_tuned.go", "tuned_reader.go", "tuned_folder_" + runtime.GOOS + ".go", "tuned_batches.go", "tuned_watcher.go"},
			tuned:   runTuned,
		},
	}
}

func styleNamed[P, T any](name string) (style[P, T], error) {
	for _, style := range styles[P, T]() {
		if style.name == name {
			return style, nil
		}
	}
	return style[P, T]{}, fmt.Errorf("the Go runner has no style %s", name)
}
