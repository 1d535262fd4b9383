package main

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

const mostFrames = 64

// mistake is an error of the user's code, with the protocol's word for it.
type mistake struct {
	word string
	err  error
}

func mistakef(word, format string, arguments ...any) error {
	return &mistake{word, fmt.Errorf(format, arguments...)}
}

func (m *mistake) Error() string { return m.err.Error() }
func (m *mistake) Unwrap() error { return m.err }

// explain is deferred around a call of the user's function. It turns a panic or a returned error into a mistake.
func (c *userCode) explain(err *error) {
	switch value := recover().(type) {
	case nil:
		if *err != nil {
			// An error has no stack, so the place is where the function starts.
			function := runtime.FuncForPC(reflect.ValueOf(c.function).Pointer())
			file, line := function.FileLine(function.Entry())
			*err = mistakef("thrown", "%w\nreturned by %s\n\t%s:%d", *err, c.name, file, line)
		}
	case error:
		*err = mistakef("thrown", "panic: %w%s", value, userStack())
	default:
		*err = mistakef("thrown", "panic: %v%s", value, userStack())
	}
}

// userStack leaves out the frames of the runtime and the runner. The user's package is never built as main.
func userStack() (stack string) {
	callers := make([]uintptr, mostFrames)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "main.") && !strings.HasPrefix(frame.Function, "runtime.") {
			stack += fmt.Sprintf("\n%s\n\t%s:%d", frame.Function, frame.File, frame.Line)
		}
	}
	return stack
}
