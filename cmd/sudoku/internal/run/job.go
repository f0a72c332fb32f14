package run

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
)

// How many results may wait for each other, by how long one can take.
const (
	QuickBatch  = 1024 // microseconds
	MediumBatch = 32   // milliseconds
)

// A Job is what a verb does with each input, giving a result of type R.
type Job[R any] struct {
	Source Source // nil: the puzzles in the files
	Batch  int

	// Searches is set if the work may take minutes and uses -workers itself. The
	// inputs then take turns, and need no Batch.
	Searches bool

	// Work must set the whole result, unless it returns an error. It is nil if
	// Records does all.
	Work func(ctx context.Context, in *Input, result *R) error

	// Records, if set, gives an input any number of records in place of one. It is
	// called in the inputs' order, with the work's result, which emit writes as it
	// stands. It must return an error of emit.
	Records func(ctx context.Context, in *Input, result *R, emit func() error) error

	// Remark, if set, may give a message about a result, and count it as failed. It too
	// is called in order.
	Remark func(*R) (message string, failed bool)
}

// Print runs the job, and writes a record for each input. It tells the user about each
// that fails. Its own error is for a run that was cut short.
func (j Job[R]) Print(ctx context.Context, env *Env, layout Layout[R]) error {
	p := &printer[R]{Layout: layout, env: env}
	if err := j.run(ctx, env, p); err != nil {
		return err
	}
	return p.finish()
}

// Collect is Print for a verb that needs all the good results at once.
func (j Job[R]) Collect(ctx context.Context, env *Env) ([]R, error) {
	var all collection[R]
	err := j.run(ctx, env, &all)
	return all, err
}

// A sink takes a job's results in order.
type sink[R any] interface {
	Begin(first *Input)                     // is called before the first record
	Result(ctx context.Context, r *R) error // whose error is for that one alone
	Failure(reason string)
	Flush() error
	Loss(in *Input) string // says what the last result lacks of its input's file, if anything
}

type collection[R any] []R

func (*collection[R]) Begin(*Input)   {}
func (*collection[R]) Failure(string) {}
func (*collection[R]) Flush() error   { return nil }

func (*collection[R]) Loss(in *Input) string { return NotDrawn(&in.Puzzle) }

func (c *collection[R]) Result(_ context.Context, r *R) error {
	*c = append(*c, *r)
	return nil
}

type outcome[R any] struct {
	result R
	err    error
}

func (j Job[R]) run(ctx context.Context, env *Env, out sink[R]) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if j.Source == nil {
		j.Source = env.Files.Source(Puzzles)
	}
	if work := j.Work; work != nil && env.timesEach() {
		j.Work = func(ctx context.Context, in *Input, result *R) error {
			return env.timed(ctx, func(ctx context.Context) error { return work(ctx, in, result) })
		}
	}
	workers := env.Workers
	if j.Searches {
		workers, j.Batch = 1, 1
	}
	d := delivery[R]{Job: j, env: env, out: out}
	var cutShort error
	stream.Stages[Input, outcome[R]]{
		Workers:  workers,
		MaxBatch: j.Batch,
		Read:     func(feed *stream.Feed[Input]) { j.Source(ctx, feed) },
		Work: func(in *Input, o *outcome[R]) {
			o.err = in.err
			if o.err == nil && j.Work != nil {
				o.err = j.Work(ctx, in, &o.result)
			}
		},
		Write: func(inputs []Input, outcomes []outcome[R]) {
			if cutShort == nil {
				cutShort = d.batch(ctx, inputs, outcomes)
			}
			if cutShort != nil {
				cancel()
			}
		},
	}.Run()
	if cutShort == nil && j.Searches && errors.Is(ctx.Err(), context.Canceled) {
		return errors.New("interrupted; that is the best result so far")
	}
	return cutShort
}

// A delivery hands a job's outcomes to a sink, and tells the user about them. An error
// of its methods ends the run.
type delivery[R any] struct {
	Job[R]
	env   *Env
	out   sink[R]
	begun bool
}

func (d *delivery[R]) batch(ctx context.Context, inputs []Input, outcomes []outcome[R]) error {
	if !d.begun {
		if first := firstPuzzle(inputs); first != nil {
			d.out.Begin(first)
			d.begun = true
		}
	}
	for i := range inputs {
		if err := d.one(ctx, &inputs[i], &outcomes[i]); err != nil {
			return err
		}
	}
	d.env.Console.finished(len(inputs))
	return d.out.Flush()
}

func (d *delivery[R]) one(ctx context.Context, in *Input, o *outcome[R]) error {
	err := o.err
	if err == nil && d.Records != nil {
		err = d.list(ctx, in, &o.result)
	} else if err == nil {
		err = d.out.Result(ctx, &o.result)
	}
	if err != nil {
		return d.fail(in, err)
	}
	if loss := d.out.Loss(in); loss != "" || len(in.warnings) > 0 {
		if err := d.out.Flush(); err != nil {
			return err
		}
		d.env.Warn(in, append(in.warnings, loss)...)
	}
	if d.Remark == nil {
		return nil
	}
	message, failed := d.Remark(&o.result)
	return d.tell(in, message, failed)
}

// list writes the records of one input, a batch at a time.
func (d *delivery[R]) list(ctx context.Context, in *Input, result *R) error {
	emitted := 0
	return d.env.timed(ctx, func(ctx context.Context) error {
		return d.Records(ctx, in, result, func() error {
			if err := d.out.Result(ctx, result); err != nil {
				return err
			}
			emitted++
			if emitted%d.Batch == 0 {
				return d.out.Flush()
			}
			return nil
		})
	})
}

func (d *delivery[R]) fail(in *Input, err error) error {
	switch {
	case IsStop(err):
		return errors.Join(d.out.Flush(), d.env.Located(in, err))
	case errors.As(err, new(flags.UsageError)): // the other inputs would fare no better
		return err
	}
	reason := d.env.Reason(err)
	if in.isPuzzle() {
		d.out.Failure(reason)
	}
	return d.tell(in, reason, true)
}

// tell says something about an input, if there is a message, after the results before it.
func (d *delivery[R]) tell(in *Input, message string, failed bool) error {
	if message == "" {
		return nil
	}
	if err := d.out.Flush(); err != nil {
		return err
	}
	d.env.Console.Say(in.Place() + ": " + message)
	d.env.failed = d.env.failed || failed
	return nil
}
