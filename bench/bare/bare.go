// The sync style as a throwaway script, to show what the runner adds. Linux only. Usage: bare PATHS ... RESULT
package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

func main() {
	paths := strings.Split(strings.TrimSuffix(string(read(os.Args[1])), "\x00"), "\x00")

	ready := time.Now()
	first := meanPass(paths, 0)
	_, peak, _ := strings.Cut(string(read("/proc/self/status")), "VmHWM:")
	meanPass(paths, 100*time.Millisecond)
	steady := meanPass(paths, 300*time.Millisecond)

	var kibibytes int
	fmt.Sscan(peak, &kibibytes)
	result := fmt.Sprintf("ready_epoch_ns=%d\nfirst_ns=%d\npeak_rss_bytes=%d\nsteady_ns=%d\n", ready.UnixNano(), first, kibibytes*1024, steady)
	if err := os.WriteFile(os.Args[len(os.Args)-1], []byte(result), 0o600); err != nil {
		panic(err)
	}
}

func meanPass(paths []string, least time.Duration) time.Duration {
	start := time.Now()
	for passes := time.Duration(1); ; passes++ {
		for _, path := range paths {
			read(path)
		}
		if elapsed := time.Since(start); elapsed >= least {
			return elapsed / passes
		}
	}
}

func read(path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return data
}
