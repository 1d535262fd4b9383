package main

import (
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"slices"
)

// languageVersion gives the runner's files their own language version, whatever the user's go.mod says.
const languageVersion = "//go:build go1.21\n\n"

// From Go 1.25 a newer go.mod ties GOMAXPROCS to a CPU quota. That of the built-in styles does not, and both must match.
const fixedProcessorCount = "//go:debug containermaxprocs=0\n//go:debug updatemaxprocs=0\n"

const contentsTemplate = `%spackage main

import (
	"embed"

	user %q
)

var sources embed.FS

var code = &userCode{%q, user.%[3]s, %s}
`

func (b *builder) runnerDirectory() string {
	return filepath.Join(b.module.findImportable(filepath.Dir(b.file)), "readbench-runner")
}

// addRunner adds the runner's source, which is in the working directory, with a contents.go that refers to the reader.
func (b *builder) addRunner(files overlay, user *userPackage) error {
	names, err := filepath.Glob("*.go")
	if err != nil {
		return err
	}
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		files[filepath.Join(b.runnerDirectory(), name)] = append([]byte(languageVersion), content...)
	}
	header, list := languageVersion, "nil"
	if slices.Contains(build.Default.ReleaseTags, "go1.25") {
		header += fixedProcessorCount
	}
	if user.reader.declaresValue("List") {
		list = "user.List"
	}
	files[filepath.Join(b.runnerDirectory(), "contents.go")] =
		fmt.Appendf(nil, contentsTemplate, header, b.module.importPath(user.directory), user.function, list)
	return nil
}
