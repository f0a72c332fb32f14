package run

import (
	"context"
	"sync/atomic"
	"time"
)

// Two things ignore a context: a write to a full pipe or a paused terminal, and the
// decoding of one puzzle, such as a link that unpacks to megabytes. The watchdog abandons
// a run that is stuck in either when its time is up, and the run goes with the process.

const (
	patience    = 250 * time.Millisecond // how long either may take once the run has been stopped
	watchPeriod = patience / 5
)

// A decoding shows the watchdog what the reader of the files is doing.
type decoding struct {
	file    atomic.Pointer[string] // nil while it waits for input, or is not running
	puzzles atomic.Int64           // that it has begun
}

// A stopwatch measures one activity by sampling, so time in which the process is
// suspended does not count.
type stopwatch struct {
	activity int64
	elapsed  time.Duration
}

// sample is called once a watchPeriod, and returns how long the activity with this
// number has been running.
func (s *stopwatch) sample(activity int64, running bool) time.Duration {
	switch {
	case activity != s.activity:
		*s = stopwatch{activity: activity}
	case running:
		s.elapsed += watchPeriod
	}
	return s.elapsed
}

// watch returns the exit status of a run.
func (e *Env) watch(ctx context.Context, run func() (status int)) int {
	finished := make(chan int, 1)
	go func() { finished <- run() }()
	if !e.timesEach() {
		select {
		case status := <-finished:
			return status
		case <-ctx.Done():
		}
	}
	var writing, reading stopwatch
	for {
		select {
		case status := <-finished:
			return status
		case <-time.After(watchPeriod):
		}
		if complaint := e.overdue(ctx, &writing, &reading); complaint != "" {
			e.Console.sayLast(complaint)
			return ExitFailed
		}
	}
}

// overdue says what the run is stuck in, if anything. Until ctx ends, that can only be
// the reading of a puzzle that has used up a -timeout of its own.
func (e *Env) overdue(ctx context.Context, writing, reading *stopwatch) string {
	cause, allowed := ctx.Err(), patience
	write := e.Console.pendingWrite.Load()
	switch {
	case cause == nil:
		cause, allowed = context.DeadlineExceeded, max(e.Timeout, patience)
	case writing.sample(write, write != 0) >= patience:
		return e.Reason(cause) + " while the output was blocked"
	}
	file := e.Files.decoding.file.Load()
	if reading.sample(e.Files.decoding.puzzles.Load(), file != nil) >= allowed && file != nil {
		return *file + ": " + e.Reason(cause) + " while reading"
	}
	return ""
}

// sayLast goes round a stuck write's lock, and gives up if standard error is blocked too.
func (c *Console) sayLast(message string) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, _ = Await(ctx, func() (int, error) { return c.stderr.Write(messageLine(message)) }) // there is nowhere else to tell
}

// Await calls a function that nothing can interrupt, and abandons it if ctx ends.
func Await[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var result, none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
