package main

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// noLimit is what a printed file has for {limit} when there is none.
const noLimit = "len(paths)"

// sourceFile is one of the runner's own files.
type sourceFile struct {
	imports      []string
	declarations string
}

func readSource(name string) (sourceFile, error) {
	text, err := sources.ReadFile(name)
	if err != nil {
		return sourceFile{}, err
	}
	var file sourceFile
	for _, paragraph := range strings.SplitAfter(string(text), "\n\n")[1:] {
		if !strings.HasPrefix(paragraph, "import ") {
			file.declarations += paragraph
			continue
		}
		for _, word := range strings.Fields(paragraph) {
			if word[0] == '"' {
				file.imports = append(file.imports, strings.Trim(word, `"`))
			}
		}
	}
	file.declarations = strings.TrimSpace(file.declarations)
	return file, nil
}

// printedFile joins a style and an operation's function into a file of their own, or gives "" if there is no such
// function. The style's function becomes ReadEach, and its parameters limit and read become a variable and that
// function.
func printedFile(styleSource, operationSource string, streams bool) (string, error) {
	if operationSource == "" {
		return "", nil
	}
	style, err := readSource(styleSource)
	if err != nil {
		return "", err
	}
	operation, err := readSource(operationSource)
	if err != nil {
		return "", err
	}
	read, _, _ := strings.Cut(operation.declarations, "\n}\n")
	if streams {
		if read = between(operation.declarations, "\nfunc stream", "\n}\n"); read == "" {
			return "", nil
		}
		read = "func stream" + read
	}
	comment, function, _ := strings.Cut(style.declarations, "\nfunc ")
	signature, body, _ := strings.Cut(function, "\n")
	if strings.Contains(signature, "limit int") {
		body = "\tlimit := {limit}\n" + body
	}
	declarations := fmt.Sprintf("%s\nfunc ReadEach(paths []string, consume func(index int, result %s)) error {\n%s\n\n%s\n}\n",
		strings.Replace(comment, between(style.declarations, "\nfunc ", "["), "ReadEach", 1),
		between(read, "(path string) (", ", error)"),
		strings.ReplaceAll(body, " read(", " "+between(read, "func ", "(")+"("),
		read)
	if list := between(operation.declarations, "\n// listTree", "\n}\n"); list != "" {
		list = strings.NewReplacer("listTree", "List", between(list, "root string", " ([]string, error)"), ")").Replace(list)
		declarations = "// List" + list + "\n}\n\n" + strings.ReplaceAll(declarations, "ReadEach", "readEach")
	}
	return "package reader\n\n" + usedImports(append(style.imports, operation.imports...), declarations) + declarations, nil
}

func usedImports(imports []string, declarations string) string {
	slices.Sort(imports)
	imports = slices.DeleteFunc(slices.Compact(imports), func(name string) bool {
		return !strings.Contains(declarations, path.Base(name)+".")
	})
	if len(imports) == 1 {
		return "import \"" + imports[0] + "\"\n\n"
	}
	return "import (\n\t\"" + strings.Join(imports, "\"\n\t\"") + "\"\n)\n\n"
}

func between(text, start, end string) string {
	_, rest, _ := strings.Cut(text, start)
	found, _, _ := strings.Cut(rest, end)
	return found
}
