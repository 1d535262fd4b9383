// Command builder builds the runner with the user's reader in it, wherever the Go toolchain is:
//
//	go run -C runners/go ./builder GO FILE HOST_FILE OTHER_READERS BUILD_DIRECTORY [FLAG...]
//
// GO is the go command, and the flags are for go build. HOST_FILE is the path of FILE outside the container, which
// errors and stacks show. OTHER_READERS has the names of the siblings that are also being measured, separated by
// slashes. It writes BUILD_DIRECTORY/runner, or else prints the cause.
//
// An overlay adds the runner to the user's module as one more package, so that the reader has its own dependencies and
// nothing is written in the user's directories.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

type builder struct {
	goCommand, file, hostFile, buildDirectory string
	otherReaders, flags                       []string
	module                                    module
}

func main() {
	b := builder{
		goCommand: os.Args[1], file: os.Args[2], hostFile: os.Args[3],
		otherReaders: strings.Split(os.Args[4], "/"), buildDirectory: os.Args[5], flags: os.Args[6:],
	}
	if err := b.build(); err != nil {
		fmt.Println(err)
	}
}

// build compiles the reader's package. The other readers are included only if it does not compile without them, so that
// their initializers add nothing to this reader's start-up.
func (b *builder) build() (err error) {
	if b.module, err = b.findModule(); err != nil {
		return err
	}
	base := overlay{}
	if err := b.module.addFiles(base); err != nil {
		return err
	}
	user, err := b.loadPackage(base)
	if err != nil {
		return err
	}
	if err := b.addRunner(base, user); err != nil {
		return err
	}
	if isolated := user.withoutSiblings(b.otherReaders); len(isolated.siblings) < len(user.siblings) {
		if b.compileValidFiles(base, isolated) == nil {
			return nil
		}
	}
	return b.compileValidFiles(base, user)
}

// compileValidFiles repeats a failed build without the siblings that the compiler rejected, since a directory may also
// hold unrelated programs.
func (b *builder) compileValidFiles(base overlay, user *userPackage) error {
	firstError := b.compile(base, user)
	for err := firstError; err != nil; err = b.compile(base, user) {
		if !user.excludeRejectedSiblings(err.Error()) {
			return firstError
		}
	}
	return nil
}

func (b *builder) compile(base overlay, user *userPackage) error {
	overlayFile, err := user.addTo(base).write(b.buildDirectory)
	if err != nil {
		return err
	}
	// There is no -trimpath, so that stacks have whole paths.
	arguments := []string{"build", "-buildvcs=false", "-overlay", overlayFile, "-o", filepath.Join(b.buildDirectory, "runner")}
	_, err = b.runGo(b.module.root, append(append(arguments, b.flags...), b.module.importPath(b.runnerDirectory()))...)
	return err
}

var relativePosition = regexp.MustCompile(`(?m)^(\s*)([^\s/][^:\n]*\.go)(:\d)`)

// runGo returns the standard output of a go command. Its error is the standard error, with the host's absolute paths.
func (b *builder) runGo(directory string, arguments ...string) ([]byte, error) {
	command := exec.Command(b.goCommand, arguments...)
	command.Dir = directory
	output, err := command.Output()
	var exit *exec.ExitError
	if !errors.As(err, &exit) {
		return output, err
	}
	return nil, errors.New(relativePosition.ReplaceAllStringFunc(strings.TrimSpace(string(exit.Stderr)), func(position string) string {
		parts := relativePosition.FindStringSubmatch(position)
		return parts[1] + b.toHostPath(filepath.Join(directory, parts[2])) + parts[3]
	}))
}

func (b *builder) toHostPath(path string) string {
	relative, _ := filepath.Rel(b.file, path) // Both are absolute.
	return filepath.Join(b.hostFile, relative)
}
