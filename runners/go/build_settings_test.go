package main

import (
	"runtime/debug"
	"testing"
)

func TestUnusualSettingsLeaveOutDefaultsAndTheValuesOfFlags(t *testing.T) {
	got := unusualSettings([]debug.BuildSetting{
		{Key: "-compiler", Value: "gc"},
		{Key: "-pgo", Value: "/home/me/cpu.pprof"},
		{Key: "DefaultGODEBUG", Value: "panicnil=1"},
		{Key: "CGO_ENABLED", Value: "1"},
		{Key: "CGO_CFLAGS", Value: "-I/home/me"},
		{Key: "CGO_LDFLAGS", Value: ""},
		{Key: "GOOS", Value: "linux"},
		{Key: "GOARM64", Value: "v8.0"},
		{Key: "GOAMD64", Value: "v3"},
	})
	if want := "-pgo CGO_ENABLED=1 CGO_CFLAGS GOAMD64=v3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
