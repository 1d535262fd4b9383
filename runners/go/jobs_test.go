package main

import (
	"fmt"
	"hash/crc32"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const defaults = "task=run op=read concurrency=4 walk=false keep=false latency_ms=0 work=0 fail= bail=false fsync=false " +
	" verify=true"

// jobs writes files and jobs under a test's folder, and works out what reading them must give.
type jobs struct {
	*testing.T
	folder string
	paths  []string
	binary string // a runner with the user's code; without it, jobs run in this process
}

// newJobs starts with random files of these sizes, three to a folder.
func newJobs(t *testing.T, sizes ...int) *jobs {
	j := &jobs{T: t, folder: t.TempDir()}
	j.must(os.Mkdir(j.folder+"/copies", 0o777))
	for file, size := range sizes {
		content := make([]byte, size)
		rand.New(rand.NewSource(int64(file))).Read(content)
		j.add(fmt.Sprintf("%d/deep/%d", file/3, file), string(content))
	}
	return j
}

func (j *jobs) add(name, content string) {
	path := filepath.Join(j.folder, "files", name)
	j.must(os.MkdirAll(filepath.Dir(path), 0o777))
	j.must(os.WriteFile(path, []byte(content), 0o666))
	j.paths = append(j.paths, path)
}

// run takes fields, separated by spaces, that replace the defaults.
func (j *jobs) run(fields string) result {
	j.must(os.WriteFile(j.folder+"/paths", []byte(strings.Join(j.paths, "\x00")+"\x00"), 0o666))
	places := fmt.Sprintf("\npaths=%[1]s/paths\nroot=%[1]s/files\ncopies=%[1]s/copies\n", j.folder)
	j.must(os.WriteFile(j.folder+"/job", []byte(strings.ReplaceAll(defaults+" "+fields, " ", "\n")+places), 0o666))
	if j.binary == "" {
		j.must(respond(j.folder+"/job", j.folder+"/result"))
	} else {
		j.must(exec.Command(j.binary, j.folder+"/job", j.folder+"/result").Run())
	}
	reply, err := os.ReadFile(j.folder + "/result")
	j.must(err)
	got := result{}
	for _, line := range strings.Split(string(reply), "\n") {
		if key, value, found := strings.Cut(line, "="); found {
			got[key] = unescape(value)
		}
	}
	return got
}

// expectTurn expects every pass of a turn, the untimed ones too, to give the tally of a first pass.
func (j *jobs) expectTurn(fields string, first result) {
	j.Helper()
	j.must(os.WriteFile(j.folder+"/commands", []byte("1 30000000 1 4 any\n"), 0o666))
	got := j.run(fields + " task=turns commands=" + j.folder + "/commands")
	j.expect(got, "tally", first["tally"])
	j.expect(got, "odd_passes", 0)
}

func (j *jobs) expectRead(got result) {
	j.Helper()
	var want tally
	var crc uint32
	for file, path := range j.paths {
		content, err := os.ReadFile(path)
		j.must(err)
		size, sample := uint32(len(content)), uint32(0)
		if size > 0 {
			sample = uint32(content[0]) | uint32(content[size-1])<<8
		}
		want = tally{want.files + 1, 0, want.total + int64(size), want.fingerprint + mix(file, size, sample)}
		crc += mix(file, size, crc32.ChecksumIEEE(content))
	}
	j.expect(got, "tally", want)
	j.expect(got, "verify_tally", want)
	j.expect(got, "verify_crc", crc)
}

// expect checks a field; a wanted value that ends in a comma is a prefix.
func (j *jobs) expect(got result, key string, want any) {
	j.Helper()
	value, wanted := fmt.Sprint(got[key]), fmt.Sprint(want)
	if value != wanted && !(strings.HasSuffix(wanted, ",") && strings.HasPrefix(value, wanted)) {
		j.Errorf("%s is %s, not %s (error: %v)", key, value, wanted, got["error"])
	}
}

func (j *jobs) must(err error) {
	j.Helper()
	if err != nil {
		j.Fatal(err)
	}
}
