package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// job holds the fields of a job file. A field that is missing or malformed sets err.
type job struct {
	fields map[string]string
	err    error
}

func readJob(file string) (*job, error) {
	text, err := os.ReadFile(file)
	fields := map[string]string{}
	for _, line := range strings.Split(string(text), "\n") {
		if key, value, found := strings.Cut(line, "="); found {
			fields[key] = unescape(value)
		}
	}
	return &job{fields: fields}, err
}

func unescape(value string) string {
	parts := strings.Split(value, `\\`)
	for at, part := range parts {
		parts[at] = strings.ReplaceAll(part, `\n`, "\n")
	}
	return strings.Join(parts, `\`)
}

func (j *job) text(key string) string {
	value, found := j.fields[key]
	if !found && j.err == nil {
		j.err = fmt.Errorf("the job has no %s", key)
	}
	return value
}

func (j *job) number(key string) int {
	number, err := strconv.Atoi(j.text(key))
	if err != nil && j.err == nil {
		j.err = fmt.Errorf("the job's %s is not a number", key)
	}
	return number
}

func (j *job) millis(key string) time.Duration {
	return time.Duration(j.number(key)) * time.Millisecond
}

func (j *job) isOn(key string) bool {
	return j.text(key) == "true"
}

func (j *job) list(key string) []string {
	if j.fields[key] == "" {
		return nil
	}
	return strings.Split(j.fields[key], ",")
}

func (j *job) paths() ([]string, error) {
	text, err := os.ReadFile(j.text("paths"))
	paths := strings.Split(string(text), "\x00")
	return paths[:len(paths)-1], err
}
