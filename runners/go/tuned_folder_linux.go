package main

import (
	"strings"
	"syscall"
	"unsafe"
)

// folder is the open folder of the latest file. Opening files from it spares the kernel the rest of their paths.
type folder struct {
	path       string // empty while none is open
	descriptor int
	local      bool
	name       [256]byte // syscall.Openat would allocate this for every file
}

const oPath = 0x200000

// openFile also says whether the file is on a local file system.
func (f *folder) openFile(path string) (descriptor int, local bool, err error) {
	nameStart := strings.LastIndexByte(path, '/') + 1
	if name := path[nameStart:]; len(name) < len(f.name) && f.open(path[:nameStart]) {
		f.name[copy(f.name[:], name)] = 0
		// A link may lead off this file system, so opening one must fail.
		opened, _, errno := syscall.Syscall(syscall.SYS_OPENAT,
			uintptr(f.descriptor), uintptr(unsafe.Pointer(&f.name)), syscall.O_NOFOLLOW|syscall.O_LARGEFILE)
		if errno == 0 {
			return int(opened), f.local, nil
		}
	}
	f.close()
	descriptor, err = syscall.Open(path, syscall.O_RDONLY, 0)
	return descriptor, false, err
}

func (f *folder) open(path string) bool {
	if path != f.path {
		f.close()
		descriptor, err := syscall.Open(path, oPath, 0)
		if err != nil {
			return false
		}
		var system syscall.Statfs_t
		f.path, f.descriptor = path, descriptor
		f.local = syscall.Fstatfs(descriptor, &system) == nil && isLocal(uint32(system.Type))
	}
	return f.path != ""
}

func (f *folder) close() {
	if f.path != "" {
		syscall.Close(f.descriptor)
		f.path = ""
	}
}

func isLocal(fileSystem uint32) bool {
	switch fileSystem {
	case 0xEF53, 0x58465342, 0x9123683E, 0xF2F52010, 0x2FC12FC1, 0x01021994: // ext2 to ext4, XFS, Btrfs, F2FS, ZFS, tmpfs
		return true
	}
	return false
}
