package main

import (
	"context"
	"fmt"
	"time"
)

// patience is how long one write may take once the run has been stopped.
const patience = 250 * time.Millisecond

// watch returns the exit status of a run. Nothing can interrupt a write to a full
// pipe or a paused terminal, so a run that is stuck in one after ctx has ended is
// abandoned, and goes with the process.
func (c *invocation) watch(ctx context.Context, run func() (status int)) int {
	finished := make(chan int, 1)
	go func() { finished <- run() }()
	select {
	case status := <-finished:
		return status
	case <-ctx.Done():
	}
	for {
		write := c.console.pendingWrite.Load()
		select {
		case status := <-finished:
			return status
		case <-time.After(patience):
		}
		if write != 0 && write == c.console.pendingWrite.Load() {
			c.console.sayLast(c.reason(ctx.Err()) + " while the output was blocked")
			return exitFailed
		}
	}
}

// sayLast goes round the stuck write's lock, and gives up if standard error is
// blocked too.
func (c *console) sayLast(message string) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, _ = await(ctx, func() (int, error) { return fmt.Fprintln(c.stderr, "sudoku:", message) }) // there is nowhere else to tell
}
