package main

import (
	"io/fs"
	"sync/atomic"
	"syscall"
)

// reader makes three system calls for a small local file: openat from its folder, read and close.
type reader struct {
	buffer []byte
	folder folder
	reads  atomic.Int64 // how many have returned, for the watcher
}

const chunkSize = 128 * 1024

func (r *reader) read(paths []string, files *batchCursor, chunks chunks) error {
	if r.buffer == nil {
		r.buffer = make([]byte, chunkSize)
	}
	defer r.folder.close()
	for files.hasMore() {
		file := files.take()
		chunks.start(file)
		if err := r.readFile(paths[file], &chunks); err != nil {
			return &fs.PathError{Op: "read", Path: paths[file], Err: err}
		}
		chunks.finish()
	}
	return nil
}

func (r *reader) readFile(path string, chunks *chunks) error {
	descriptor, local, err := r.folder.openFile(path)
	for err == syscall.EINTR {
		descriptor, local, err = r.folder.openFile(path)
	}
	if err != nil {
		return err
	}
	defer syscall.Close(descriptor)
	for {
		count, err := syscall.Read(descriptor, r.buffer)
		if err == syscall.EINTR {
			continue
		}
		if err != nil {
			return err
		}
		chunks.add(r.buffer[:count])
		r.reads.Add(1)
		// A short read of a local file is its end. Elsewhere, as on NFS, FUSE or /proc, only zero is.
		if count == 0 || local && count < chunkSize {
			return nil
		}
	}
}
