package main

import (
	"encoding/json"
	"os"
	"path/filepath"
)

// overlay is the content that the go command sees at each path. A nil content hides the file.
type overlay map[string][]byte

// write stores the overlay under buildDirectory, and returns the value for the -overlay flag.
func (o overlay) write(buildDirectory string) (string, error) {
	replacements := map[string]string{}
	for path, content := range o {
		replacements[path] = ""
		if content == nil {
			continue
		}
		replacements[path] = filepath.Join(buildDirectory, "overlay", path)
		if err := os.MkdirAll(filepath.Dir(replacements[path]), 0o700); err != nil {
			return "", err
		}
		if err := os.WriteFile(replacements[path], content, 0o600); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(map[string]any{"Replace": replacements})
	if err != nil {
		return "", err
	}
	overlayFile := filepath.Join(buildDirectory, "overlay.json")
	return overlayFile, os.WriteFile(overlayFile, text, 0o600)
}
