package main

import (
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

const tuned = "style=tuned concurrency=0"

func TestTunedReadsFilesAroundTheChunkSizeInAnyOrder(t *testing.T) {
	j := newJobs(t, append(rand.Perm(200), chunkSize-1, chunkSize, chunkSize+1, 2*chunkSize, 3_000_001)...)
	j.paths = append(j.paths, j.paths...)
	rand.Shuffle(len(j.paths), func(a, b int) { j.paths[a], j.paths[b] = j.paths[b], j.paths[a] })
	got := j.run(tuned)
	j.expectRead(got)
	j.expectTurn(tuned, got)
}

func TestTunedReadsALargeFileInLittleMemory(t *testing.T) {
	j := newJobs(t, 0)
	j.must(os.Truncate(j.paths[0], 1<<31+1))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	j.expect(j.run(tuned+" verify=false"), "tally", "1,0,2147483649,")
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 1<<20 {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func TestAShortReadIsNotTheEndOffLocalFileSystems(t *testing.T) {
	const pageAtATime = "/proc/crypto"
	content, _ := os.ReadFile(pageAtATime)
	if len(content) <= 4096 {
		t.Skip("there is no long " + pageAtATime)
	}
	j := newJobs(t)
	j.paths = []string{pageAtATime, j.folder + "/link"}
	j.must(os.Symlink(pageAtATime, j.paths[1]))
	j.expect(j.run(tuned), "tally", fmt.Sprintf("2,0,%d,", 2*len(content)))
}

// Opening a pipe blocks until it has a writer, and here the last gets one first.
func TestTunedWidensWhenReadsBlock(t *testing.T) {
	j := newJobs(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for _, name := range "abcdef" {
		j.paths = append(j.paths, j.folder+"/"+string(name))
		j.must(syscall.Mkfifo(j.paths[len(j.paths)-1], 0o666))
	}
	go func() {
		for file := len(j.paths) - 1; file >= 0; file-- {
			_ = os.WriteFile(j.paths[file], []byte("x"), 0)
		}
	}()
	j.expect(j.run(tuned+" verify=false"), "tally", "6,0,6,")
}

func TestTunedReportsErrorsAndLeavesNothingOpen(t *testing.T) {
	j := newJobs(t, rand.Perm(200)...)
	expect := func(code any) {
		t.Helper()
		j.expect(j.run(tuned), "error_code", code)
		descriptors, _ := filepath.Glob("/proc/self/fd/*")
		for _, descriptor := range descriptors {
			if target, _ := os.Readlink(descriptor); strings.HasPrefix(target, j.folder) {
				t.Errorf("%s is still open", target)
			}
		}
	}
	expect(nil)
	victim := j.paths[100]
	j.must(os.Remove(victim))
	expect("ENOENT")
	j.must(os.Mkdir(victim, 0o777))
	expect("EISDIR")
	j.must(os.RemoveAll(filepath.Dir(victim)))
	expect("ENOENT")
}
