package main

import (
	"hash/crc32"
	"os"
	"strings"
	"testing"
)

func TestOperations(t *testing.T) {
	one := func(measure, sample uint32) tally {
		return tally{1, 0, int64(measure), mix(0, measure, sample)}
	}
	for name, test := range map[string]struct {
		content, fields string
		want            tally
	}{
		"the fingerprint is the protocol's": {"ab", "work=3", tally{1, 0, 2, 484187620}},
		"text drops a BOM":                  {"\uFEFFé😀", "op=text", one(3, 0xDE0000E9)},
		"text after ASCII":                  {"0123456789é", "op=text", one(11, 0x00E90030)},
		"json counts the strings that survive": {
			"\uFEFF" + `{"a":"lost","a":["😀","\ud800",1e999]}`, "op=json", one(3, 2),
		},
		"json may be deep": {strings.Repeat("[", 1000) + `"s"` + strings.Repeat("]", 1000), "op=json", one(1, 1)},
	} {
		test := test
		t.Run(name, func(t *testing.T) {
			j := newJobs(t)
			j.add("file", test.content)
			j.expect(j.run("style=sync "+test.fields), "tally", test.want)
		})
	}
}

func TestCopyLeavesOnlyTheTimedCopies(t *testing.T) {
	j := newJobs(t)
	j.add("file", "content")
	j.expect(j.run("style=sync op=copy fsync=true"), "verify_tally", "1,0,0,")
	copies, _ := os.ReadDir(j.folder + "/copies")
	if content, _ := os.ReadFile(j.folder + "/copies/0"); len(copies) != 1 || string(content) != "content" {
		t.Errorf("the copies are %v, and the first holds %q", copies, content)
	}
}

func TestChecksumsAreOfTheResults(t *testing.T) {
	const content = `["ab","😀"]`
	j := newJobs(t)
	j.add("file", content)
	j.expect(j.run("style=sync op=text"), "verify_crc", mix(0, 11, crc32.ChecksumIEEE([]byte(content))))
	j.expect(j.run("style=sync op=json"), "verify_crc", mix(0, 4, mix(listTag, mix(listTag, mix(listTag, 0, digestString("ab")), digestString("😀")), 2)))
}
