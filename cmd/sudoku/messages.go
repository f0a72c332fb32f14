package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
)

// A usageError is a fault of the command line, whatever the input.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// An annotated error has words of the command's own, which stay when the cause is
// reworded.
type annotated struct {
	cause  error
	suffix string
}

func (e annotated) Error() string { return e.cause.Error() + e.suffix }
func (e annotated) Unwrap() error { return e.cause }

// inFlagTerms rewords the library's errors, which name the fields of Options.
var inFlagTerms = strings.NewReplacer(
	sudoku.ErrOption.Error()+": ", "",
	"MinClues", "-min-clues", "MaxClues", "-max-clues", "the clue bounds", "-min-clues or -max-clues",
	"Effort", "-effort", "Accept", "-level", "Symmetry", "-symmetry", "Workers", "-workers",
	"Seed", "-seed", "Solver", "-solver", "Fewest", "-fewest", "Title", "-title",
	"Maximize", "-goal difference", "Rival", "-goal difference", "Sparsest", "-goal blanks",
)

// reason words an error for the user, without saying where it happened.
func (c *invocation) reason(err error) string {
	var (
		syntax *parse.Error
		file   *fs.PathError
		rename *os.LinkError
		noted  annotated
	)
	switch {
	case errors.As(err, &noted):
		return c.reason(noted.cause) + noted.suffix
	case errors.As(err, &syntax):
		return syntax.Err.Error()
	case errors.As(err, &file):
		return file.Err.Error()
	case errors.As(err, &rename):
		return rename.Err.Error()
	case errors.Is(err, context.DeadlineExceeded) && c.timeout > 0:
		return "stopped by -timeout " + c.timeout.String()
	case isStop(err):
		return "interrupted"
	}
	return inFlagTerms.Replace(err.Error())
}

func isStop(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// located words an error about one input, with its file and line.
func (c *invocation) located(in *input, err error) error {
	return fmt.Errorf("%s: %s", in.place(), c.reason(err))
}

// refuseOptions turns constraints that no input could meet into wrong usage. The
// library checks its options before its context, so the search does not start.
func (c *invocation) refuseOptions(search func(context.Context) error) error {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if err := search(ctx); errors.Is(err, sudoku.ErrOption) {
		return usageError(c.reason(err))
	}
	return nil
}

// counted gives "1 clue" or "2 clues".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
