package main

import (
	"os"
	"slices"
	"strings"
)

// describeHeldFiles adds what the process still holds of the job's files, for the core's cache probe. Only Linux says.
func describeHeldFiles(root string, paths []string, r result) {
	mappings, _ := os.ReadFile("/proc/self/maps")
	r["verify_mapped"] = strings.Contains(string(mappings), root)
	descriptors, _ := os.ReadDir("/proc/self/fd")
	openCount := 0
	for _, descriptor := range descriptors {
		if path, _ := os.Readlink("/proc/self/fd/" + descriptor.Name()); slices.Contains(paths, path) {
			openCount++
		}
	}
	r["verify_open_files"] = openCount
}
