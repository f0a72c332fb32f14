package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/parse"
)

const (
	stdinArg  = "-"
	stdinName = "stdin"
)

// An input is one puzzle to work on, or the error in its place.
type input struct {
	grid   sudoku.Grid
	form   parse.Format
	file   string // "" for a puzzle that is to be made from nothing
	number uint64 // its line, or 0 for the whole file; without a file, its index
	err    error
}

func (in *input) place() string {
	var syntax *parse.Error
	switch {
	case in.file == "":
		return fmt.Sprintf("puzzle %d", in.number)
	case in.number == 0:
		return in.file
	case errors.As(in.err, &syntax) && syntax.Column > 0:
		return fmt.Sprintf("%s:%d:%d", in.file, in.number, syntax.Column)
	}
	return fmt.Sprintf("%s:%d", in.file, in.number)
}

// isPuzzle reports whether the input gets a record: a file that cannot be read
// or holds nothing gets only a message.
func (in *input) isPuzzle() bool { return in.file == "" || in.number > 0 }

// A source feeds a verb its inputs. If ctx ends, the last holds that error.
type source func(ctx context.Context, feed *stream.Feed[input])

// readFiles is the source of the puzzles in the files, or in standard input. Bad
// ones at the start wait for the first good one, whose form their records take.
func (c *invocation) readFiles(ctx context.Context, feed *stream.Feed[input]) {
	mayWait := 100
	for _, name := range c.inputFiles() {
		for in := range c.read(ctx, name, feed.Add, feed.Flush) {
			if in.err != nil && mayWait > 0 {
				mayWait--
				continue
			}
			mayWait = 0
			feed.Offer()
		}
	}
}

// formOf returns the form of the first good puzzle, or else of the first bad one.
func formOf(inputs []input) parse.Format {
	i := slices.IndexFunc(inputs, func(in input) bool { return in.err == nil })
	if i < 0 {
		i = slices.IndexFunc(inputs, func(in input) bool { return in.isPuzzle() })
	}
	return inputs[max(i, 0)].form
}

func (c *invocation) inputFiles() []string {
	if len(c.files) == 0 {
		return []string{stdinArg}
	}
	return c.files
}

// read yields each puzzle of a file, in the place that next gives. It calls pause
// before it may have to wait for more.
func (c *invocation) read(ctx context.Context, name string, next func() *input, pause func()) iter.Seq[*input] {
	return func(yield func(*input) bool) {
		file, err := c.open(ctx, name, pause)
		if name == stdinArg {
			name = stdinName
		}
		if err != nil {
			in := next()
			*in = input{file: name, err: err}
			yield(in)
			return
		}
		defer file.close()
		reader := parse.NewReader(file)
		for grid, err := range reader.All() {
			in := next()
			in.grid = grid
			in.form, in.file, in.number, in.err = reader.Format(), name, uint64(reader.Line()), err
			if err != nil {
				in.number = lineOf(err)
			}
			if !yield(in) {
				return
			}
		}
	}
}

func lineOf(err error) uint64 {
	var syntax *parse.Error
	if errors.As(err, &syntax) {
		return uint64(syntax.Line)
	}
	return 0
}

// readOne returns the pick-th puzzle of the files, or with a pick of 0 the only
// one. If there are more, the error is errSeveral.
func (c *invocation) readOne(ctx context.Context, files []string, pick int) (found input, err error) {
	seen := 0
	for _, name := range files {
		for in := range c.read(ctx, name, func() *input { return new(input) }, func() {}) {
			seen++
			switch {
			case in.isPuzzle() && seen < pick:
			case in.err != nil:
				return *in, c.located(in, in.err)
			case seen == pick:
				return *in, nil
			case seen > 1:
				return *in, fmt.Errorf("%s: %w", in.place(), errSeveral)
			default:
				found = *in
			}
		}
	}
	if seen < pick {
		return found, fmt.Errorf("-pick is %d, but the input holds %s", pick, counted(seen, "puzzle"))
	}
	return found, nil
}

var errSeveral = errors.New("a second puzzle, where one is expected")

// readPuzzleFlag returns the puzzle that -puzzle names.
func (c *invocation) readPuzzleFlag(ctx context.Context, pick int) (input, error) {
	if c.puzzleFile == stdinArg && slices.Contains(c.inputFiles(), stdinArg) {
		return input{}, usagef("standard input cannot hold both -puzzle and the input")
	}
	return c.readOne(ctx, []string{c.puzzleFile}, pick)
}
