// Package run carries out a verb: it reads the inputs, shares the work among the cores,
// writes the results in order, words the failures, and stops when it is told to.
//
//	Files -> Input -> Job.Work -> Layout -> Console
//
// A verb says in a [Spec] what it reads and writes, and so which of the shared flags it
// takes. Its work then gets an [Env].
package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
)

// The exit statuses.
const (
	ExitDone   = 0
	ExitFailed = 1
	ExitUsage  = 2
)

// A Spec says what a verb reads and writes. The zero value takes none of the shared flags.
type Spec struct {
	Reads  Reading
	Writes Writing
	Serial bool // it has no use for -workers

	// TimesEach is set if -timeout starts anew for each puzzle, since one could use it all up.
	TimesEach bool
}

// A Reading is what a verb takes from its files.
type Reading int

// The readings.
const (
	NoPuzzles Reading = iota
	ClassicPuzzles
	AnyPuzzles // with -side and -rules
)

// A Writing is what a verb's output is.
type Writing int

// The writings.
const (
	PlainText   Writing = iota
	Records             // with -format
	OneDocument         // with -o
)

// An Env is what one use of a verb runs in.
type Env struct {
	Console  *Console
	Flags    *flags.Set
	Files    Files
	Document Document

	Format  *puzzle.Form // nil: as the first input suggests
	Workers int
	Timeout time.Duration

	spec   Spec
	failed bool // some puzzle or file did, and the user has been told
}

// NewEnv adds the shared flags to a verb's own.
func NewEnv(console *Console, f *flags.Set, spec Spec) *Env {
	e := &Env{Console: console, Flags: f, Workers: 1, spec: spec}
	e.Files.env, e.Document.env = e, e
	e.Files.define(f, spec.Reads)
	switch spec.Writes {
	case PlainText:
		return e
	case Records:
		flags.Choice(f, &e.Format, "format", "write `FORMAT`: %s (default: as the input); only "+puzzle.WholeForms()+" can hold rules",
			flags.Named(puzzle.Forms...)).Sets("Form")
	case OneDocument:
		f.OutputFile(&e.Document.name, "o", "write to `FILE`, which stays as it was if anything fails")
	}
	if !spec.Serial {
		f.Int(&e.Workers, "workers", 1, "use `N` cores (default 1); the results are the same").Sets("Workers")
	}
	flags.Parsed(f, &e.Timeout, "timeout", e.timeoutUsage(), parseTimeout)
	return e
}

func (e *Env) timeoutUsage() string {
	const value = "`TIME`, such as 500ms, 10s or 2m"
	switch {
	case !e.spec.TimesEach:
		return "stop after " + value
	case e.Flags.Lookup("effort") == nil:
		return "give each puzzle this much " + value
	}
	return "give each puzzle this much " + value + "; without -effort, a search may use all of it"
}

func parseTimeout(text string) (time.Duration, error) {
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 {
		return 0, errors.New("want a time above zero with its unit, such as 10s")
	}
	return timeout, nil
}

// Parse reads the verb's command line, and refuses what is wrong with it whatever the verb.
func (e *Env) Parse(args []string) error {
	if err := e.Flags.Parse(args); err != nil {
		return err
	}
	e.spec.TimesEach = e.spec.TimesEach || len(e.Flags.Given(flags.TimesEach)) > 0
	if e.spec.Reads == NoPuzzles {
		return nil
	}
	e.Files.take(e.Flags.Args)
	return cmp.Or(e.Files.rules.CheckFixed(), e.Files.checkStdinIsReadOnce(), e.Files.checkNoneIsTheOutput())
}

// Run does a verb's work within -timeout, tells the user how it ended, and returns the
// exit status.
func (e *Env) Run(ctx context.Context, work func(context.Context) error) int {
	cancel := func() {}
	if e.timesEach() {
		ctx, cancel = context.WithCancel(ctx) // for a run that the watchdog abandons
	} else if e.Timeout > 0 {
		ctx, cancel = context.WithTimeout(ctx, e.Timeout)
	}
	defer cancel()
	return e.watch(ctx, func() int {
		stop := e.Console.showProgress()
		err := work(ctx)
		stop()
		return e.conclude(err)
	})
}

func (e *Env) conclude(err error) int {
	switch {
	case errors.As(err, new(flags.UsageError)):
		topic := "sudoku help"
		if e.spec.Writes != PlainText {
			topic += " " + e.Flags.Verb
		}
		e.Console.Say(fmt.Sprintf("%v; see %q", err, topic))
		return ExitUsage
	case err != nil:
		e.Console.Say(err.Error())
		return ExitFailed
	case e.failed:
		return ExitFailed
	}
	return ExitDone
}

// timed gives the work on one input its own -timeout, if the verb times each, and makes
// running out of it that input's failure alone.
func (e *Env) timed(ctx context.Context, work func(context.Context) error) error {
	if !e.timesEach() {
		return work(ctx)
	}
	limited, cancel := context.WithTimeout(ctx, e.Timeout)
	defer cancel()
	err := work(limited)
	if IsStop(err) && ctx.Err() == nil {
		return errors.New(e.Reason(err))
	}
	return err
}

func (e *Env) timesEach() bool { return e.Timeout > 0 && e.spec.TimesEach }
