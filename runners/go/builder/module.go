package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// module is the module of the user's file. A file in no module gets a synthetic one, rooted at its directory.
type module struct {
	root, path  string
	isSynthetic bool
	workFile    string // the go.work that uses the module, or ""
}

// findModule asks the go command for the module and its workspace, and sets GOWORK for the commands that follow.
func (b *builder) findModule() (module, error) {
	directory := filepath.Dir(b.file)
	var env struct{ GOMOD, GOWORK string }
	os.Setenv("GOWORK", "auto")
	err := b.queryGo(directory, &env, "env", "-json", "GOMOD", "GOWORK")
	os.Setenv("GOWORK", "off")
	if err != nil || env.GOMOD == os.DevNull {
		return module{root: directory, path: "code", isSynthetic: true}, err
	}
	found := module{root: filepath.Dir(env.GOMOD)}
	var goMod struct{ Module struct{ Path string } }
	if err := b.queryGo(found.root, &goMod, "mod", "edit", "-json"); err != nil {
		return found, err
	}
	found.path = goMod.Module.Path
	if env.GOWORK == "" {
		return found, nil
	}
	var goWork struct{ Use []struct{ DiskPath string } }
	if err := b.queryGo(found.root, &goWork, "work", "edit", "-json", env.GOWORK); err != nil {
		return found, err
	}
	for _, use := range goWork.Use {
		if !filepath.IsAbs(use.DiskPath) {
			use.DiskPath = filepath.Join(filepath.Dir(env.GOWORK), use.DiskPath)
		}
		if usedRoot, _ := filepath.EvalSymlinks(use.DiskPath); usedRoot == found.root {
			found.workFile = env.GOWORK
			os.Setenv("GOWORK", env.GOWORK)
		}
	}
	return found, nil
}

// queryGo decodes the JSON that a go command prints into reply.
func (b *builder) queryGo(directory string, reply any, arguments ...string) error {
	output, err := b.runGo(directory, arguments...)
	if err != nil {
		return err
	}
	return json.Unmarshal(output, reply)
}

// addFiles puts the module's files in the overlay, where the go command refuses to update them. It would update
// go.work.sum even with -mod=readonly.
func (m module) addFiles(files overlay) error {
	goMod := filepath.Join(m.root, "go.mod")
	protected := []string{filepath.Join(m.root, "go.sum")}
	if m.isSynthetic {
		tags := build.Default.ReleaseTags
		files[goMod] = fmt.Appendf(nil, "module %s\n\ngo %s\n", m.path, strings.TrimPrefix(tags[len(tags)-1], "go"))
		files[filepath.Join(m.root, "vendor")] = nil
	} else {
		protected = append(protected, goMod)
	}
	if m.workFile != "" {
		protected = append(protected, m.workFile+".sum")
	}
	for _, path := range protected {
		content, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		files[path] = append([]byte{}, content...)
	}
	return nil
}

var importPathElement = regexp.MustCompile(`^[\w~+.-]*[\w~+-]$`)

// findImportable returns directory, or else its nearest ancestor that has a valid import path.
func (m module) findImportable(directory string) string {
	found := m.root
	for _, element := range strings.Split(m.toRelative(directory), "/") {
		if element == "vendor" || !importPathElement.MatchString(element) {
			break
		}
		found = filepath.Join(found, element)
	}
	return found
}

func (m module) importPath(directory string) string {
	return filepath.Join(m.path, m.toRelative(directory))
}

func (m module) toRelative(directory string) string {
	relative, _ := filepath.Rel(m.root, directory) // Both are absolute.
	return relative
}
