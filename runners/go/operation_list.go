package main

import (
	"os"
	"path/filepath"
	"sync"
)

func readFolder(path string) ([]os.DirEntry, error) {
	return os.ReadDir(path)
}

// listTree gives the regular files below a folder.
func listTree(root string, readEach func([]string, func(int, []os.DirEntry)) error) ([]string, error) {
	var files []string
	var lock sync.Mutex
	for folders := []string{root + "/"}; len(folders) > 0; {
		var below []string
		err := readEach(folders, func(index int, entries []os.DirEntry) {
			lock.Lock()
			defer lock.Unlock()
			for _, entry := range entries {
				if entry.Type().IsRegular() {
					files = append(files, folders[index]+entry.Name())
				} else if entry.IsDir() {
					below = append(below, folders[index]+entry.Name()+"/")
				}
			}
		})
		if err != nil {
			return nil, err
		}
		folders = below
	}
	return files, nil
}

var listOperation = operation{name: "list", source: "operation_list.go", inStyle: listInStyle}

func listInStyle(styleName string, job *job) preparer {
	style, _ := styleNamed[string, []os.DirEntry](styleName)
	limit := job.number("concurrency")
	return listing(job.text("root"), func(root string) ([]string, error) {
		return listTree(root, func(folders []string, consume func(int, []os.DirEntry)) error {
			return style.readEach(folders, limit, readFolder, consume)
		})
	})
}

// listing looks up what a pass has found among the job's paths, after the clock has stopped.
func listing(root string, list func(root string) ([]string, error)) preparer {
	indexes := map[string]int{}
	return func(p *pass) func() error {
		for file := len(indexes); file < len(p.paths); file++ {
			indexes[p.paths[file]] = file
		}
		var found []string
		p.afterClock = func() {
			seen, consume := make([]bool, len(p.paths)), noResults.consumer(p)
			for _, path := range found {
				if !filepath.IsAbs(path) {
					path = root + "/" + path
				}
				if file, wanted := indexes[filepath.Clean(path)]; wanted && !seen[file] {
					seen[file] = true
					consume(file, struct{}{})
				}
			}
		}
		return func() (err error) {
			found, err = list(root)
			return err
		}
	}
}
