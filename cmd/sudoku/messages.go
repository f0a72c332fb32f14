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

// asUsage makes wrong usage of the library's refusal of the flags' values.
func (c *invocation) asUsage(err error) error {
	if err == nil {
		return nil
	}
	return usageError(c.reason(err))
}

// An annotated error has words of the command's own after those of its cause.
type annotated struct {
	cause  error
	suffix string
}

func (e annotated) Error() string { return e.cause.Error() + e.suffix }
func (e annotated) Unwrap() error { return e.cause }

// flagOfOption gives the flag behind each name that a sudoku.OptionError can have.
var flagOfOption = map[string]string{
	"MinClues": "-min-clues", "MaxClues": "-max-clues", "Symmetry": "-symmetry", "Effort": "-effort", "Workers": "-workers",
	"Level": "-level", "Form": "-format", "draft": "-keep", "Title": "-title", "Size": "-size", "width": "-size",
	"Subtitle": "-subtitle", "Author": "-author", "Paper": "-paper", "Margins": "-margin", "Gutter": "-gutter",
	"PuzzlesPerPage": "-per-page", "SolutionsPerPage": "-solutions-per-page",
}

// reason words an error for the user, without saying where it happened.
func (c *invocation) reason(err error) string {
	var (
		noted   annotated
		refused *sudoku.OptionError
		syntax  *parse.Error
		file    *fs.PathError
		rename  *os.LinkError
	)
	switch {
	case errors.As(err, &noted):
		return c.reason(noted.cause) + noted.suffix
	case errors.As(err, &syntax) && errors.As(err, &refused) && refused.Option == "Size":
		if !c.verb.takes("side") {
			return c.verb.name + " takes only classic 9x9 Sudoku; in the verbs that take others, -side " + refused.Reason
		}
		return "-side " + refused.Reason
	case errors.As(err, &refused) && c.verb.noFiles && refused.Option == "Rules":
		return "-rules " + refused.Reason // elsewhere, a file may hold them
	case errors.As(err, &refused) && flagOfOption[refused.Option] != "":
		return flagOfOption[refused.Option] + " " + refused.Reason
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
	case errors.Is(err, sudoku.ErrNotFound) && !errors.Is(err, sudoku.ErrImpossible):
		return fmt.Sprintf("%v (see %s)", err, list(c.flagsBehindAMiss()))
	}
	return err.Error()
}

// flagsBehindAMiss names what the user can change when a search finds nothing.
func (s *settings) flagsBehindAMiss() []string {
	names := []string{"-effort"}
	for _, constraint := range []string{"level", "score", "technique", "symmetry", "min-clues", "max-clues"} {
		if s.given[constraint] {
			names = append(names, "-"+constraint)
		}
	}
	return names
}

func isStop(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// located words an error about one input, with its file and line.
func (c *invocation) located(in *input, err error) error {
	return fmt.Errorf("%s: %s", in.place(), c.reason(err))
}

// counted gives "1 clue" or "2 clues".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// capitalized is for ASCII text.
func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
