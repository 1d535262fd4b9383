package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
)

var copyOperation = operation{name: "copy", inStyle: copyInStyle, cleanUp: removeVerifyingCopies}

var noResults = results[struct{}]{
	measure:  func(struct{}) (int64, uint32, error) { return 0, 0, nil },
	checksum: func(struct{}) uint32 { return 0 },
}

func copyInStyle(styleName string, job *job) preparer {
	folder, fsync := job.text("copies"), job.isOn("fsync")
	return scheduleWrapped(styleName, func(p *pass, file int) (struct{}, error) {
		return struct{}{}, copyFile(p.paths[file], copyPath(folder, file, p.audit != nil), fsync)
	}, noResults)
}

func copyFile(from, to string, fsync bool) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	if _, err = io.Copy(target, source); err == nil && fsync {
		err = target.Sync()
	}
	return errors.Join(err, target.Close())
}

func removeVerifyingCopies(job *job, files int) error {
	for file := 0; file < files; file++ {
		if err := os.Remove(copyPath(job.text("copies"), file, true)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func copyPath(folder string, file int, verifying bool) string {
	if verifying {
		return folder + "/verify-" + strconv.Itoa(file)
	}
	return folder + "/" + strconv.Itoa(file)
}
