package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/shapes"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

const (
	stdinArg  = "-"
	stdinName = "stdin"
)

// An input is one puzzle to work on, or the error in its place.
type input struct {
	puzzle
	classicForm parse.Format
	variantForm format.Form
	warnings    []string // of drawings that may stand for rules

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

// A reading says what a file is expected to hold.
type reading int

const (
	asPuzzles reading = iota
	asShapes          // puzzles, or cells marked among dots
)

// filesAs is the source of the puzzles in the files, or in standard input. Bad
// ones at the start wait for the first good one, whose form their records take.
func (c *invocation) filesAs(as reading) source {
	return func(ctx context.Context, feed *stream.Feed[input]) {
		mayWait := 100
		for _, name := range c.inputFiles() {
			for in := range c.read(ctx, name, as, feed.Add, feed.Flush) {
				if in.err != nil && mayWait > 0 {
					mayWait--
					continue
				}
				mayWait = 0
				feed.Offer()
			}
		}
	}
}

// firstPuzzle returns the first good one, or else the first bad one.
func firstPuzzle(inputs []input) *input {
	i := slices.IndexFunc(inputs, func(in input) bool { return in.err == nil })
	if i < 0 {
		i = slices.IndexFunc(inputs, func(in input) bool { return in.isPuzzle() })
	}
	return &inputs[max(i, 0)]
}

func (s *settings) inputFiles() []string {
	if len(s.files) == 0 {
		return []string{stdinArg}
	}
	return s.files
}

// read yields each puzzle of a file, in the place that next gives. It calls pause
// before it may have to wait for more.
func (c *invocation) read(ctx context.Context, name string, as reading, next func() *input, pause func()) iter.Seq[*input] {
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
		var text io.Reader = file
		if as == asShapes {
			text = shapes.WithDigits(file)
		}
		reader := format.NewReader(text)
		reader.Size = c.side
		for entry, err := range reader.Entries() {
			in := next()
			in.grid, in.variant, in.heading, in.bare = entry.Classic, nil, nil, false
			in.classicForm, in.variantForm, in.warnings = reader.Format(), format.Other, nil
			in.file, in.number, in.err = name, uint64(reader.Line()), err
			if err != nil {
				in.number = lineOf(err)
			} else if entry.Variant != nil || c.rules != nil {
				c.readVariant(in, entry.Variant, reader)
			}
			if !yield(in) {
				return
			}
		}
	}
}

// readVariant finishes an input that describes itself, or that -rules adds to.
func (c *invocation) readVariant(in *input, described *variant.Puzzle, reader *format.Reader) {
	if described != nil {
		in.puzzle, in.variantForm, in.warnings = newPuzzle(*described), reader.Form(), reader.Warnings()
	}
	if c.rules != nil {
		in.puzzle, in.err = c.underRules(&in.puzzle)
	}
	if in.variant != nil && in.err == nil {
		in.err = c.admit(&in.puzzle)
	}
}

func lineOf(err error) uint64 {
	var syntax *parse.Error
	if errors.As(err, &syntax) {
		return uint64(syntax.Line)
	}
	return 0
}
