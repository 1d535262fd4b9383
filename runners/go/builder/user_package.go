package main

import (
	"errors"
	"fmt"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// userPackage is the reader's file and the siblings that are compiled with it.
type userPackage struct {
	reader   *sourceFile
	siblings []*sourceFile
	// function is what the runner calls: ReadEach, ReadAll, Read or List.
	function string
	// directory and readerName are where the go command sees the reader.
	directory, readerName string
	// hiddenPaths are the original files, if the package stays in their directory.
	hiddenPaths []string
}

// loadPackage selects the files that go build selects, less those that redeclare one of the reader's names: such a file
// is another version of the reader, or another program.
func (b *builder) loadPackage(base overlay) (*userPackage, error) {
	reader, err := parseSourceFile(b.file, b.hostFile)
	if err != nil {
		return nil, err
	}
	user := &userPackage{reader: reader, directory: filepath.Dir(b.file), readerName: filepath.Base(b.file)}
	if user.function, err = findFunction(reader); err != nil {
		return nil, err
	}
	if reader.importsPackage("C") && !build.Default.CgoEnabled {
		return nil, errors.New("unsupported: " + b.hostFile + " uses cgo; add --env go:CGO_ENABLED=1")
	}
	fileNames, err := b.listFiles(base)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(fileNames, user.readerName) {
		reader.removeConstraints()
		user.readerName = "readbench-code.go"
	}

	mustMove := b.module.findImportable(user.directory) != user.directory
	user.hiddenPaths = []string{b.file}
	for _, name := range fileNames {
		path := filepath.Join(user.directory, name)
		if path == b.file {
			continue
		}
		user.hiddenPaths = append(user.hiddenPaths, path)
		sibling, err := parseSourceFile(path, b.toHostPath(path))
		if errors.Is(err, os.ErrNotExist) {
			continue // a dangling symbolic link
		} else if err != nil {
			return nil, err
		}
		if sibling.packageName() != reader.packageName() {
			mustMove = mustMove || sibling.packageName() != "" // The reader may import that package.
		} else if !sibling.conflictsWith(reader) {
			user.siblings = append(user.siblings, sibling)
		}
	}
	// The package stays in its directory where it can, for its assembly, C and embedded files.
	if mustMove {
		user.directory, user.hiddenPaths = b.relocatedDirectory(), nil
	}
	return user, nil
}

func (b *builder) relocatedDirectory() string {
	return filepath.Join(filepath.Dir(b.runnerDirectory()), "readbench-code")
}

// listFiles returns the names of the Go files in the reader's directory that satisfy the build constraints.
func (b *builder) listFiles(base overlay) ([]string, error) {
	files, directory := maps.Clone(base), filepath.Dir(b.file)
	if b.module.findImportable(directory) != directory { // go list refuses a directory that has no import path.
		entries, err := os.ReadDir(directory)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if strings.HasSuffix(entry.Name(), ".go") {
				// A file that cannot be read stays hidden.
				files[filepath.Join(b.relocatedDirectory(), entry.Name())], _ = os.ReadFile(filepath.Join(directory, entry.Name()))
			}
		}
		directory = b.relocatedDirectory()
	}
	overlayFile, err := files.write(b.buildDirectory)
	if err != nil {
		return nil, err
	}
	var listed struct{ GoFiles, CgoFiles, InvalidGoFiles []string }
	arguments := append([]string{"list", "-e", "-find", "-json", "-buildvcs=false", "-overlay", overlayFile}, b.flags...)
	err = b.queryGo(b.module.root, &listed, append(arguments, "./"+b.module.toRelative(directory))...)
	names := append(append(listed.GoFiles, listed.CgoFiles...), listed.InvalidGoFiles...)
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
	slices.Sort(names)
	return slices.Compact(names), err
}

func findFunction(reader *sourceFile) (string, error) {
	for _, name := range []string{"ReadEach", "ReadAll", "Read", "List"} {
		if reader.declaresValue(name) {
			return name, nil
		}
	}
	if !reader.isValid {
		return "Read", nil // The compiler reports the syntax error.
	}
	return "", fmt.Errorf("no-function: %s declares no Read, ReadAll, ReadEach or List", reader.hostPath)
}

// withoutSiblings returns a copy of the package without the files of these names.
func (p userPackage) withoutSiblings(names []string) *userPackage {
	p.siblings = slices.DeleteFunc(slices.Clone(p.siblings), func(file *sourceFile) bool {
		return slices.Contains(names, filepath.Base(file.path))
	})
	return &p
}

// excludeRejectedSiblings removes the siblings that have an error in compilerOutput, and reports whether another build
// is worthwhile. A file with an initializer is never removed. Both files of a redeclaration are, so that neither is
// chosen by accident.
func (p *userPackage) excludeRejectedSiblings(compilerOutput string) bool {
	isRejected := func(file *sourceFile) bool {
		return regexp.MustCompile(`(?m)^\s*` + regexp.QuoteMeta(file.hostPath) + `:\d`).MatchString(compilerOutput)
	}
	if isRejected(p.reader) || slices.ContainsFunc(p.siblings, func(file *sourceFile) bool { return file.hasInitializer && isRejected(file) }) {
		return false
	}
	previousCount := len(p.siblings)
	p.siblings = slices.DeleteFunc(p.siblings, isRejected)
	return len(p.siblings) < previousCount
}

// addTo returns a copy of base that also has this package.
func (p *userPackage) addTo(base overlay) overlay {
	files := maps.Clone(base)
	for _, path := range p.hiddenPaths {
		files[path] = nil
	}
	files[filepath.Join(p.directory, p.readerName)] = p.reader.makeImportable()
	for _, sibling := range p.siblings {
		files[filepath.Join(p.directory, filepath.Base(sibling.path))] = sibling.makeImportable()
	}
	return files
}
