package main

import (
	"bytes"
	"hash/crc32"
	"io"
	"os"
	"runtime"
)

func readBytes(path string) ([]byte, error) {
	return os.ReadFile(path)
}

func streamBytes(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var whole bytes.Buffer
	_, err = io.Copy(&whole, file)
	return whole.Bytes(), err
}

var readOperation = operation{
	name: "read", source: "operation_read.go", inStyle: reading(readBytes, streamBytes, byteResults),
	accepts: []binder{byteResults.bind}, mistake: "got-bytes",
}

var byteResults = results[[]byte]{measureBytes, crc32.ChecksumIEEE}

const pageBytes = 4096

func measureBytes(data []byte) (size int64, sample uint32, _ error) {
	// A memory mapping reads a page only when it is accessed. The sample covers the first page and the last.
	var sum byte
	for offset := pageBytes; offset < len(data); offset += pageBytes {
		sum += data[offset]
	}
	runtime.KeepAlive(sum)
	if len(data) > 0 {
		sample = byteSample(data[0], data[len(data)-1])
	}
	return int64(len(data)), sample, nil
}

func byteSample(first, last byte) uint32 {
	return uint32(first) + 256*uint32(last)
}
