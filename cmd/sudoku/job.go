package main

import (
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
)

// How many results may wait for each other, by how long one can take.
const (
	quickBatch  = 1024 // microseconds
	mediumBatch = 32   // milliseconds
)

// A job is what a verb does with each input, giving a result of type R.
type job[R any] struct {
	source  source  // nil: the files
	reading reading // of the files
	batch   int

	// searches is set if the work may take minutes and uses -workers itself. The
	// inputs then take turns, and need no batch.
	searches bool

	// work must set the whole result, unless it returns an error. It is nil if
	// records does all.
	work func(ctx context.Context, in *input, result *R) error

	// records, if set, gives an input any number of records in place of one. It is
	// called in the inputs' order, with the work's result, which emit writes as it
	// stands. It must return an error of emit.
	records func(ctx context.Context, in *input, result *R, emit func() error) error

	// remark, if set, may give a message about a result, and count it as failed.
	remark func(*R) (message string, failed bool)
}

// A sink takes a job's results in order.
type sink[R any] interface {
	Begin(first *input) // called before the first record
	Result(*R) error    // for that one alone
	Failure(reason string)
	Flush() error
}

type outcome[R any] struct {
	result R
	err    error
}

// print runs the job, and writes a record for each input.
func (j job[R]) print(ctx context.Context, c *invocation, l layout[R]) error {
	p := &printer[R]{layout: l, invocation: c}
	if err := j.run(ctx, c, p); err != nil {
		return err
	}
	return p.finish()
}

// run tells the user about each input that fails. Its own error is for a run that
// was cut short.
func (j job[R]) run(ctx context.Context, c *invocation, out sink[R]) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if j.source == nil {
		j.source = c.filesAs(j.reading)
	}
	if work := j.work; work != nil && c.timeout > 0 && c.timesEachPuzzle() {
		j.work = func(ctx context.Context, in *input, result *R) error {
			return c.timed(ctx, func(ctx context.Context) error { return work(ctx, in, result) })
		}
	}
	workers := c.workers
	if j.searches {
		workers, j.batch = 1, 1
	}
	var cutShort error
	begun := false
	stream.Stages[input, outcome[R]]{
		Workers:  workers,
		MaxBatch: j.batch,
		Read:     func(feed *stream.Feed[input]) { j.source(ctx, feed) },
		Work: func(in *input, o *outcome[R]) {
			if o.err = in.err; o.err == nil && j.work != nil {
				o.err = j.work(ctx, in, &o.result)
			}
		},
		Write: func(inputs []input, outcomes []outcome[R]) {
			if cutShort != nil {
				return
			}
			if !begun && slices.ContainsFunc(inputs, func(in input) bool { return in.isPuzzle() }) {
				out.Begin(firstPuzzle(inputs))
				begun = true
			}
			if cutShort = j.deliver(ctx, c, out, inputs, outcomes); cutShort != nil {
				cancel()
			}
		},
	}.Run()
	if cutShort == nil && j.searches && errors.Is(ctx.Err(), context.Canceled) {
		return errors.New("interrupted; that is the best result so far")
	}
	return cutShort
}

// timed gives the work on one input its own -timeout, and makes running out of it
// that input's failure alone.
func (c *invocation) timed(ctx context.Context, work func(context.Context) error) error {
	if c.timeout == 0 || !c.timesEachPuzzle() {
		return work(ctx)
	}
	limited, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	err := work(limited)
	if isStop(err) && ctx.Err() == nil {
		return errors.New(c.reason(err))
	}
	return err
}

// deliver hands a batch to the sink, and returns an error if the run must end.
func (j *job[R]) deliver(ctx context.Context, c *invocation, out sink[R], inputs []input, outcomes []outcome[R]) error {
	for i := range inputs {
		in, o := &inputs[i], &outcomes[i]
		message, failed := "", false
		for _, warning := range in.warnings {
			if err := c.tell(out, in, "warning: "+warning); err != nil {
				return err
			}
		}
		if o.err == nil && j.records != nil {
			o.err = j.list(ctx, c, out, in, &o.result)
		} else if o.err == nil {
			o.err = out.Result(&o.result)
		}
		switch {
		case o.err == nil:
			if j.remark != nil {
				message, failed = j.remark(&o.result)
			}
		case isStop(o.err):
			return errors.Join(out.Flush(), c.located(in, o.err))
		case errors.As(o.err, new(usageError)): // the other inputs would fare no better
			return o.err
		default:
			message, failed = c.reason(o.err), true
			if in.isPuzzle() {
				out.Failure(message)
			}
		}
		if message == "" {
			continue
		}
		if err := c.tell(out, in, message); err != nil {
			return err
		}
		c.failed = c.failed || failed
	}
	c.console.finished(len(inputs))
	return out.Flush()
}

// tell says something about an input, after the results before it.
func (c *invocation) tell(results interface{ Flush() error }, in *input, message string) error {
	if err := results.Flush(); err != nil {
		return err
	}
	c.console.say(in.place() + ": " + message)
	return nil
}

// list writes the records of one input, a batch at a time.
func (j *job[R]) list(ctx context.Context, c *invocation, out sink[R], in *input, result *R) error {
	emitted := 0
	return c.timed(ctx, func(ctx context.Context) error {
		return j.records(ctx, in, result, func() error {
			if err := out.Result(result); err != nil {
				return err
			}
			if emitted++; emitted%j.batch == 0 {
				return out.Flush()
			}
			return nil
		})
	})
}

// keepBest makes a success of a search that was stopped after it found something.
func keepBest(best *sudoku.Grid, err error) error {
	switch {
	case !isStop(err):
		return err
	case *best == sudoku.Grid{}:
		return annotated{err, " before anything was found"}
	}
	return nil
}
