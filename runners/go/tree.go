package main

import (
	"os"
	"path"
	"slices"
	"strings"
)

// tree finds a job's files by listing the folders that lead to them. A folder's path here ends in a slash.
type tree struct {
	root          string
	folders       map[string]bool
	lastIndex     map[string]int
	previousIndex []int // for each index, the previous one with the same path, or -1
}

type folderEntries struct {
	folders []string
	files   []int
	err     error
}

func newTree(root string, paths []string) *tree {
	t := &tree{strings.TrimSuffix(root, "/") + "/", map[string]bool{}, make(map[string]int, len(paths)), make([]int, len(paths))}
	for file, name := range paths {
		t.previousIndex[file] = t.indexOf(name)
		t.lastIndex[name] = file
		for folder, _ := path.Split(name); folder != "" && !t.folders[folder]; folder, _ = path.Split(folder[:len(folder)-1]) {
			t.folders[folder] = true
		}
	}
	return t
}

// list lists up to limit folders at a time; with a limit of one, on the calling goroutine.
func (t *tree) list(limit int) ([]int, error) {
	var files []int
	listed := make(chan folderEntries, min(limit, len(t.folders)+1))
	for waiting, running := []string{t.root}, 0; len(waiting) > 0 || running > 0; running-- {
		for ; len(waiting) > 0 && running < limit; waiting, running = waiting[1:], running+1 {
			if limit == 1 {
				listed <- t.listFolder(waiting[0])
			} else {
				go func(folder string) { listed <- t.listFolder(folder) }(waiting[0])
			}
		}
		found := <-listed
		if found.err != nil {
			return nil, found.err
		}
		files = append(files, found.files...)
		waiting = append(waiting, found.folders...)
	}
	slices.Sort(files)
	return files, nil
}

func (t *tree) listFolder(folder string) folderEntries {
	entries, err := os.ReadDir(folder)
	found := folderEntries{err: err}
	for _, entry := range entries {
		name := folder + entry.Name()
		if entry.Type().IsRegular() {
			for file := t.indexOf(name); file >= 0; file = t.previousIndex[file] {
				found.files = append(found.files, file)
			}
		} else if entry.IsDir() && t.folders[name+"/"] {
			found.folders = append(found.folders, name+"/")
		}
	}
	return found
}

func (t *tree) indexOf(name string) int {
	if file, found := t.lastIndex[name]; found {
		return file
	}
	return -1
}
