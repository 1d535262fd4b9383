package main

import (
	"os"
	"strconv"
	"strings"
)

func residentBytes() (int64, error) { return statusBytes("VmRSS:") }

// peakResidentBytes is not ru_maxrss, which starts at the parent's size.
func peakResidentBytes() (int64, error) { return statusBytes("VmHWM:") }

func statusBytes(key string) (int64, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), key)
	number, _, _ := strings.Cut(rest, "kB")
	kibibytes, err := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
	return kibibytes * 1024, err
}
