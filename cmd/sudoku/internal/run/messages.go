package run

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/parse"
)

// Annotate adds words of the command's own after those of an error.
func Annotate(cause error, suffix string) error { return annotatedError{cause, suffix} }

type annotatedError struct {
	cause  error
	suffix string
}

func (e annotatedError) Error() string { return e.cause.Error() + e.suffix }
func (e annotatedError) Unwrap() error { return e.cause }

// IsStop reports whether an error comes from Ctrl-C or -timeout.
func IsStop(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// KeepBest makes a success of a search that was stopped after it found something.
func KeepBest(found bool, err error) error {
	switch {
	case !IsStop(err):
		return err
	case !found:
		return Annotate(err, " before anything was found")
	}
	return nil
}

// AsUsage makes wrong usage of the library's refusal of the flags' values, if there is one.
func (e *Env) AsUsage(err error) error {
	if err == nil {
		return nil
	}
	return flags.UsageError(e.Reason(err))
}

// Located words an error about one input, with its file and line.
func (e *Env) Located(in *Input, err error) error {
	return fmt.Errorf("%s: %s", in.Place(), e.Reason(err))
}

// Reason words an error for the user, without saying where it happened.
func (e *Env) Reason(err error) string {
	var (
		noted   annotatedError
		refused *sudoku.OptionError
		syntax  *parse.Error
	)
	switch {
	case errors.As(err, &noted):
		return e.Reason(noted.cause) + noted.suffix
	case errors.As(err, &refused):
		return e.refusal(refused, errors.As(err, &syntax))
	case errors.As(err, &syntax):
		return syntax.Err.Error()
	case errors.Is(err, context.DeadlineExceeded) && e.Timeout > 0:
		return "stopped by -timeout " + e.Timeout.String()
	case IsStop(err):
		return "interrupted"
	case errors.Is(err, sudoku.ErrNotFound):
		relaxable := e.Flags.Given(flags.Constraint)
		if !slices.Contains(relaxable, "-effort") {
			relaxable = append(relaxable, "-effort")
		}
		return fmt.Sprintf("%v (see %s)", err, prose.List(relaxable))
	}
	return withoutPath(err)
}

// refusal puts a flag in the place of the Go name of an option.
func (e *Env) refusal(refused *sudoku.OptionError, ofReader bool) string {
	flag := e.Flags.Behind(refused.Option)
	switch {
	case ofReader && refused.Option == "Size" && e.spec.Reads == ClassicPuzzles:
		return e.Flags.Verb + " takes only classic 9x9 Sudoku; in the verbs that take others, -side " + refused.Reason
	case ofReader && refused.Option == "Size": // which in render is also the picture's
		return "-side " + refused.Reason
	case refused.Option == "Unread":
		return "the file " + refused.Reason + "; if it is no rule, give -ignore-unread"
	case flag != nil:
		return "-" + flag.Name + " " + refused.Reason
	}
	return fmt.Sprintf("the puzzle's %q %s", strings.ToLower(refused.Option), refused.Reason) // as its JSON has it
}

// withoutPath leaves out the file's name, which the caller gives.
func withoutPath(err error) string {
	var (
		file   *fs.PathError
		rename *os.LinkError
	)
	switch {
	case errors.As(err, &file):
		return file.Err.Error()
	case errors.As(err, &rename):
		return rename.Err.Error()
	}
	return err.Error()
}
