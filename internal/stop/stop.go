// Package stop tells a search when to end. Every loop that looks at its context
// does so through it.
package stop

import (
	"context"
	"runtime"
	"time"
)

// Err is ctx.Err, but also works on WebAssembly. That never preempts a goroutine,
// so the timer of a deadline cannot fire during a search, and the clock is read
// instead.
func Err(ctx context.Context) error {
	if runtime.GOARCH == "wasm" {
		return errByClock(ctx)
	}
	return ctx.Err()
}

func errByClock(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return nil
}
