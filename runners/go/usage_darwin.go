package main

// residentBytes is asked for only before the first pass, when the process has done nothing but grow.
func residentBytes() (int64, error) { return peakResidentBytes() }

func peakResidentBytes() (int64, error) { return rusage().Maxrss, nil }
