package main

import (
	"runtime/debug"
	"slices"
	"strings"
)

// usualSettings are Go's defaults, and what Readbench always builds with.
var usualSettings = []string{
	"-buildmode=exe", "-compiler=gc", "-trimpath=true", "CGO_ENABLED=0",
	"GO386=sse2", "GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off", "GOPPC64=power8", "GORISCV64=rva20u64",
}

// unusualSettings lists the other settings of a build. Flags are named without their values, which may hold paths or
// secrets.
func unusualSettings(settings []debug.BuildSetting) string {
	var unusual []string
	for _, setting := range settings {
		key, whole := setting.Key, setting.Key+"="+setting.Value
		switch {
		case setting.Value == "" || key == "GOOS" || key == "GOARCH" || slices.Contains(usualSettings, whole):
		case strings.HasPrefix(key, "GO") || key == "CGO_ENABLED":
			unusual = append(unusual, whole)
		case strings.HasPrefix(key, "-") || strings.HasPrefix(key, "CGO_"):
			unusual = append(unusual, key)
		}
	}
	return strings.Join(unusual, " ")
}
