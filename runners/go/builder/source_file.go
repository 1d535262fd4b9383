package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strings"
)

// sourceFile is one of the user's Go files. It need not be valid.
type sourceFile struct {
	path, hostPath string
	content        []byte
	syntax         *ast.File
	isValid        bool
	// declarations has the keyword of each top-level name. A method's name is Type.Method.
	declarations map[string]token.Token
	// hasInitializer is true if it has an init function or a blank variable, which act without being referenced.
	hasInitializer bool
}

func parseSourceFile(path, hostPath string) (*sourceFile, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file := &sourceFile{path: path, hostPath: hostPath, declarations: map[string]token.Token{}}
	file.content = bytes.TrimPrefix(content, []byte("\uFEFF"))
	file.syntax, err = parser.ParseFile(token.NewFileSet(), path, file.content, parser.ParseComments|parser.SkipObjectResolution)
	file.isValid = err == nil
	for _, declaration := range file.syntax.Decls {
		file.addDeclaration(declaration)
	}
	return file, nil
}

func (f *sourceFile) addDeclaration(declaration ast.Decl) {
	switch declaration := declaration.(type) {
	case *ast.FuncDecl:
		name := declaration.Name.Name
		if declaration.Recv.NumFields() > 0 {
			receiver, _, _ := strings.Cut(types.ExprString(declaration.Recv.List[0].Type), "[")
			name = strings.TrimPrefix(receiver, "*") + "." + name
		}
		f.addName(name, token.FUNC)
	case *ast.GenDecl:
		for _, spec := range declaration.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				f.addName(spec.Name.Name, token.TYPE)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					f.addName(name.Name, declaration.Tok)
				}
			}
		}
	}
}

func (f *sourceFile) addName(name string, keyword token.Token) {
	if name == "init" || name == "_" && keyword == token.VAR {
		f.hasInitializer = true
	} else if name != "_" {
		f.declarations[name] = keyword
	}
}

// packageName is "" if the file has no package clause.
func (f *sourceFile) packageName() string {
	return f.syntax.Name.Name
}

func (f *sourceFile) declaresValue(name string) bool {
	keyword, isDeclared := f.declarations[name]
	return isDeclared && keyword != token.TYPE
}

func (f *sourceFile) conflictsWith(other *sourceFile) bool {
	for name := range f.declarations {
		if _, isDeclared := other.declarations[name]; isDeclared {
			return true
		}
	}
	return false
}

func (f *sourceFile) importsPackage(importPath string) bool {
	return slices.ContainsFunc(f.syntax.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"`+importPath+`"` })
}

var languageConstraint = regexp.MustCompile(`^//go:build go1\.\d+$`)

// removeConstraints blanks the build constraints, except one that only sets the language version.
func (f *sourceFile) removeConstraints() {
	for _, group := range f.syntax.Comments {
		for _, comment := range group.List {
			isConstraint := constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text)
			if isConstraint && comment.Pos() < f.syntax.Package && !languageConstraint.MatchString(comment.Text) {
				copy(f.content[comment.Pos()-f.syntax.FileStart:], strings.Repeat(" ", len(comment.Text)))
			}
		}
	}
}

// makeImportable returns a copy that another package can import, and whose errors and stacks name the original.
func (f *sourceFile) makeImportable() []byte {
	content := slices.Clone(f.content)
	if f.packageName() == "main" {
		copy(content[f.syntax.Name.Pos()-f.syntax.FileStart:], "code") // The same length keeps the columns.
	}
	return fmt.Appendf(nil, "//line %s:1:1\n%s", strings.NewReplacer("\r", "?", "\n", "?").Replace(f.hostPath), content)
}
