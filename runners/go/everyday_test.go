package main

import (
	"strings"
	"testing"
)

func inEverydayStyles(t *testing.T, test func(j *jobs, style string)) {
	for _, style := range []string{"sync", "goroutines"} {
		t.Run(style, func(t *testing.T) { test(newJobs(t, 0, 1, 2732, 300_000, 5, 6, 7, 8), "style="+style) })
	}
}

func TestEveryPassFinishesEveryFile(t *testing.T) {
	inEverydayStyles(t, func(j *jobs, style string) {
		got := j.run(style + " keep=true")
		j.expectRead(got)
		j.expectTurn(style+" keep=true", got)
	})
}

func TestAWalkFindsTheJobsFilesAndNoOthers(t *testing.T) {
	inEverydayStyles(t, func(j *jobs, style string) {
		j.paths[1] = j.paths[6]
		j.expectRead(j.run(style + " walk=true"))
	})
}

func TestWaitingFilesFillTheLimit(t *testing.T) {
	j := newJobs(t, 1, 2, 3, 4)
	j.expect(j.run("style=goroutines latency_ms=200 concurrency=3"), "verify_in_flight", 3)
}

func TestFailuresAreCountedAndBailEndsOnlyTheTimedPass(t *testing.T) {
	inEverydayStyles(t, func(j *jobs, style string) {
		j.expect(j.run(style+" fail=2,3"), "tally", "6,2,27,")
		bailed := j.run(style + " fail=2,3 bail=true concurrency=1")
		j.expect(bailed, "tally", "2,1,1,")
		j.expect(bailed, "verify_tally", "6,2,27,")
	})
}

func TestAMissingFileIsReported(t *testing.T) {
	inEverydayStyles(t, func(j *jobs, style string) {
		j.paths[2] += "-missing"
		j.expect(j.run(style), "error_code", "ENOENT")
	})
}

func TestEachStyleIsDescribedWithItsOwnSource(t *testing.T) {
	got := newJobs(t).run("task=describe")
	for _, style := range styles[string, any]() {
		source, _ := got["style."+style.name+".source"].(string)
		if !strings.HasPrefix(source, "// ") || !strings.Contains(source, "\nfunc ") || strings.Contains(source, "import ") {
			t.Errorf("the source of %s is %q", style.name, source)
		}
	}
}
