//go:build unix

package twosol_test

import (
	"syscall"
	"time"
)

// clock returns the CPU time used so far, which other programs do not disturb.
func clock() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
