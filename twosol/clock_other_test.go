//go:build !unix

package twosol_test

import "time"

// clock returns the time on the wall, for want of the CPU's.
func clock() time.Duration { return time.Duration(time.Now().UnixNano()) }
