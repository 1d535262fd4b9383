package main

import "syscall"

// cpu is what the process has used.
type cpu struct{ userNanos, systemNanos, switches int64 }

func cpuSoFar() cpu {
	used := rusage()
	return cpu{used.Utime.Nano(), used.Stime.Nano(), int64(used.Nvcsw + used.Nivcsw)}
}

func (c cpu) since(earlier cpu) cpu {
	return cpu{c.userNanos - earlier.userNanos, c.systemNanos - earlier.systemNanos, c.switches - earlier.switches}
}

func (c cpu) write(step string, r result) {
	r[step+"_user_ns"] = c.userNanos
	r[step+"_system_ns"] = c.systemNanos
	r[step+"_switches"] = c.switches
}

func rusage() (used syscall.Rusage) {
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only on bad arguments
	return used
}
