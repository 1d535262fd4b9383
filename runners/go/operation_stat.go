package main

import (
	"errors"
	"io/fs"
	"os"
)

func sizeOf(path string) (int64, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return -1, nil
	} else if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

var statOperation = operation{
	name: "stat", source: "operation_stat.go", inStyle: reading(sizeOf, nil, sizes[int64]()),
	accepts: []binder{sizes[int64]().bind, sizes[int]().bind}, mistake: "got-other",
}

func sizes[T int | int64]() results[T] {
	exists := func(size T) uint32 { return uint32(min(max(size+1, 0), 1)) }
	return results[T]{func(size T) (int64, uint32, error) { return int64(max(size, 0)), exists(size), nil }, exists}
}
