package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
)

const warmUpMinMillis = 100

// everydayOptions are what the harness can add to a function that reads one file.
const everydayOptions = "walk,keep,latency,work,failures"

// describe answers task=describe.
func describe(job *job, r result) error {
	r["protocol"] = 2
	r["version"] = strings.TrimPrefix(runtime.Version(), "go")
	if info, ok := debug.ReadBuildInfo(); ok {
		if settings := unusualSettings(info.Settings); settings != "" {
			r["engine"] = settings
		}
	}
	r["cpus"] = runtime.GOMAXPROCS(0)
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return err
	}
	r["open_files"] = limit.Cur
	for _, name := range job.list("env") {
		if value, set := os.LookupEnv(name); set {
			r["env."+name] = value
		}
	}
	r["warmup_min_ms"] = warmUpMinMillis
	r["extra_turns"] = "reading,verify"
	if code != nil {
		return code.describe(r)
	}
	var names []string
	for _, style := range styles[string, any]() {
		names = append(names, style.name)
		if err := style.describe(r); err != nil {
			return err
		}
	}
	r["styles"] = strings.Join(names, ",")
	r["no_limit"] = noLimit
	return nil
}

func (s style[P, T]) describe(r result) error {
	var source []string
	for _, name := range s.sources {
		file, err := readSource(name)
		if err != nil {
			return err
		}
		source = append(source, file.declarations)
	}
	prefix := "style." + s.name + "."
	r[prefix+"concurrency"] = s.concurrency
	r[prefix+"api"] = s.api
	r[prefix+"io"] = s.io
	r[prefix+"source"] = strings.Join(source, "\n\n")
	if s.tuned != nil {
		r[prefix+"group"] = "tuned"
		r[prefix+"supports"] = readOperation.name
		return nil
	}
	var supports, streams []string
	for _, operation := range operations {
		printed, err := printedFile(s.sources[0], operation.source, s.streams)
		if err != nil {
			return err
		}
		if printed != "" {
			r[prefix+"file."+operation.name] = printed
		}
		if printed != "" || !s.streams {
			supports = append(supports, operation.name)
		}
		if s.streams && operation.holdsOnlyChunks {
			streams = append(streams, operation.name)
		}
	}
	r[prefix+"default"] = !s.streams
	r[prefix+"streams"] = strings.Join(streams, ",")
	r[prefix+"group"] = "everyday"
	r[prefix+"supports"] = strings.Join(append(supports, everydayOptions), ",")
	return nil
}
