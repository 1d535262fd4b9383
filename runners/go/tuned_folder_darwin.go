package main

import "syscall"

// folder does nothing on macOS, where the standard library has no openat.
type folder struct {
	_ [128]byte // keeps each reader's count off its neighbour's cache line
}

func (*folder) openFile(path string) (descriptor int, local bool, err error) {
	descriptor, err = syscall.Open(path, syscall.O_RDONLY, 0)
	return descriptor, false, err
}

func (*folder) close() {}
