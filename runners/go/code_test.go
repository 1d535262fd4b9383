package main

import (
	"encoding/json"
	"fmt"
	"go/format"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const auto = "style=code concurrency=0"

// build makes the jobs run on a runner that has this function of this source in it.
func (j *jobs) build(function, source string) {
	j.Helper()
	contents := fmt.Sprintf(`package main
		import ("embed"; user "readbench/runner/mine")
		var sources embed.FS
		var code = &userCode{%q, user.%[1]s, nil}`, function)
	replace := map[string]string{}
	for place, text := range map[string]string{"contents.go": contents, "mine/mine.go": source} {
		replace[place] = filepath.Join(j.folder, filepath.Base(place))
		j.must(os.WriteFile(replace[place], []byte(text), 0o666))
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	j.must(err)
	j.must(os.WriteFile(j.folder+"/overlay", overlay, 0o666))
	j.binary = j.folder + "/runner"
	if said, err := exec.Command("go", "build", "-overlay", j.folder+"/overlay", "-o", j.binary).CombinedOutput(); err != nil {
		j.Fatalf("%s\n%s", said, source)
	}
}

func (j *jobs) expectMistake(got result, word string, parts ...string) {
	j.Helper()
	j.expect(got, "mistake", word)
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(got["error"]), part) {
			j.Errorf("the error lacks %q: %s", part, got["error"])
		}
	}
}

func TestEveryPrintedFileDoesTheWorkOfItsStyle(t *testing.T) {
	described := newJobs(t).run("task=describe")
	for _, style := range []string{"sync", "goroutines"} {
		for op, limit := range map[string]string{"read": "2", "text": "1", "json": described["no_limit"].(string)} {
			j := newJobs(t)
			for file := 0; file < 20; file++ {
				j.add(fmt.Sprint(file), fmt.Sprintf("\uFEFF"+`{"a":["é😀%d",1e999]}`, file*file))
			}
			want := j.run("style=" + style + " op=" + op)
			source := strings.ReplaceAll(described["style."+style+".file."+op].(string), "{limit}", limit)
			if formatted, err := format.Source([]byte(source)); string(formatted) != source {
				t.Errorf("not formatted (%v):\n%s", err, source)
			}
			j.build("ReadEach", source)
			got := j.run(auto + " op=" + op)
			j.expect(got, "tally", "20,0,")
			for _, key := range []string{"tally", "verify_tally", "verify_crc"} {
				j.expect(got, key, want[key])
			}
			j.paths[7] += "-missing"
			j.expect(j.run(auto+" op="+op), "error_code", "ENOENT")
		}
	}
}

func TestReadIsScheduledLikeABuiltInStyle(t *testing.T) {
	j := newJobs(t, 0, 1, 2732, 300_000, 5, 6, 7, 8)
	j.build("Read", `package mine; import "os"; func Read(path string) ([]byte, error) { println("noise"); return os.ReadFile(path) }`)
	described := j.run("task=describe")
	j.expect(described, "styles", "code")
	j.expect(described, "style.code.api", "read")
	j.expect(described, "style.code.concurrency", "any")
	j.expect(described, "style.code.supports", "read,text,json,hash,stat,walk,keep,latency,work,failures")
	j.expectRead(j.run("style=code concurrency=1"))
	j.expectRead(j.run("style=code walk=true keep=true"))
	j.expect(j.run("style=code latency_ms=200 concurrency=3 fail=2,3"), "verify_in_flight", 3)
	j.expect(j.run("style=code fail=2,3 bail=true concurrency=1"), "tally", "2,1,1,")
	j.expectMistake(j.run("style=code op=text"), "got-bytes", "func(string) ([]byte, error)")
}

func TestReadAllCannotSpoilThePathsOfLaterPasses(t *testing.T) {
	j := newJobs(t, 0, 1, 2, 3, 4)
	j.build("ReadAll", `package mine
		import "os"
		func ReadAll(paths []string) (all [][]byte, err error) {
			for at, path := range paths {
				data, _ := os.ReadFile(path)
				all, paths[at] = append(all, data), "spoilt"
			}
			return all, nil
		}`)
	described := j.run("task=describe")
	j.expect(described, "style.code.api", "readAll")
	j.expect(described, "style.code.concurrency", "auto")
	j.expect(described, "style.code.supports", "read,text,json,hash,stat,walk,keep,work")
	got := j.run(auto)
	j.expectRead(got)
	j.expectTurn(auto, got)
	j.expectRead(j.run(auto + " walk=true keep=true"))
}

func TestItemizeShowsSkippedReorderedAndLateResults(t *testing.T) {
	j := newJobs(t)
	for _, content := range []string{"a", "bb", "skipped", "late"} {
		j.add(content, content)
	}
	j.build("ReadEach", `package mine
		import "time"
		func ReadEach(paths []string, consume func(int, string)) error {
			consume(0, "bb")
			consume(1, "a")
			time.AfterFunc(50*time.Millisecond, func() { consume(3, "late") })
			return nil
		}`)
	got := j.run(auto + " op=text itemize=true")
	j.expect(got, "verify_results", fmt.Sprintf("0,2,%d,1,1,%d", crc32.ChecksumIEEE([]byte("bb")), crc32.ChecksumIEEE([]byte("a"))))
	j.expect(got, "verify_late", 1) // the first pass's late result is not among them
	j.expect(got, "verify_tally", "2,0,3,")
	j.expect(j.run(auto+" op=text"), "verify_results", nil)
	j.expectMistake(j.run(auto), "got-text", "--op text")
	j.paths = j.paths[:1]
	j.expectMistake(j.run(auto+" op=text"), "extra", "index 1")
}

func TestAWrongSignatureIsNamedBesideTheRightOnes(t *testing.T) {
	j := newJobs(t)
	j.build("Read", `package mine; func Read(path string) []byte { return nil }`)
	j.expectMistake(j.run("task=describe"), "no-function",
		"Read is a func(string) []byte", "func(string) ([]byte, error), for --op read", "(map[string]any, error), for --op json")
}

func TestMistakesInAPass(t *testing.T) {
	j := newJobs(t)
	j.build("Read", `package mine
		import "syscall"
		func Read(path string) (any, error) {
			switch path {
			case "panic":
				return outOfRange(nil), nil
			case "error":
				return nil, syscall.EMFILE
			case "bytes":
				return []byte{}, nil
			case "struct":
				return []any{struct{}{}}, nil
			}
			return nil, nil
		}
		func outOfRange(list []any) any { return list[1] }`)
	run := func(path, fields string) result {
		j.paths = []string{path}
		return j.run("style=code op=json " + fields)
	}
	for _, limit := range []string{"concurrency=1", "concurrency=4"} {
		got := run("panic", limit)
		j.expectMistake(got, "thrown", "index out of range", "mine.go:16\n", "mine.go:6")
		if lines := strings.Count(fmt.Sprint(got["error"]), "\n"); lines != 4 {
			t.Errorf("the stack has frames that are not the user's: %s", got["error"])
		}
	}
	j.expectMistake(run("error", ""), "thrown", "too many open files", "mine.go:3")
	j.expect(run("error", ""), "error_code", "EMFILE")
	j.expectMistake(run("bytes", ""), "got-bytes")
	j.expectMistake(run("struct", ""), "got-other", "struct {}")
	j.expectMistake(run("null", "op=read"), "got-document")
	j.expect(run("null", ""), "tally", "1,0,0,")
}
