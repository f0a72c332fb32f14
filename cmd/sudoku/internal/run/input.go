package run

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/parse"
)

// An Input is one puzzle to work on, or the error in its place.
type Input struct {
	puzzle.Puzzle
	Number uint64 // its line, or 0 for the whole file; without a file, its index

	file     string // "" for a puzzle that is to be made from nothing
	origin   puzzle.Origin
	warnings []string
	err      error
}

// Place names the input in a message.
func (in *Input) Place() string {
	var syntax *parse.Error
	switch {
	case in.file == "":
		return fmt.Sprintf("puzzle %d", in.Number)
	case in.Number == 0:
		return in.file
	case errors.As(in.err, &syntax) && syntax.Column > 0:
		return fmt.Sprintf("%s:%d:%d", in.file, in.Number, syntax.Column)
	}
	return fmt.Sprintf("%s:%d", in.file, in.Number)
}

// isPuzzle reports whether the input gets a record: a file that cannot be read
// or holds nothing gets only a message.
func (in *Input) isPuzzle() bool { return in.file == "" || in.Number > 0 }

// firstPuzzle returns the first good one, or else the first bad one, or else nil.
func firstPuzzle(inputs []Input) *Input {
	i := slices.IndexFunc(inputs, func(in Input) bool { return in.err == nil })
	if i < 0 {
		i = slices.IndexFunc(inputs, func(in Input) bool { return in.isPuzzle() })
	}
	if i < 0 {
		return nil
	}
	return &inputs[i]
}

// A Source feeds a job its inputs. If ctx ends, the last holds that error.
type Source func(ctx context.Context, feed *stream.Feed[Input])

// Source gives the puzzles in the files. Bad ones at the start wait for the first good
// one, whose form their records take.
func (f *Files) Source(content Content) Source {
	return func(ctx context.Context, feed *stream.Feed[Input]) {
		mayWait := 100
		for _, name := range f.names {
			for in := range f.read(ctx, name, content, feed.Add, feed.Flush) {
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

// SourceOrBlank is a Source that gives the empty grid if no file is named and nothing is piped in.
func (f *Files) SourceOrBlank(ctx context.Context, feed *stream.Feed[Input]) {
	if len(f.env.Flags.Args) == 0 && f.env.Console.stdinIsEmpty(ctx) {
		f.env.Numbered(puzzle.Puzzle{}, 0, 1)(ctx, feed)
	} else {
		f.Source(Puzzles)(ctx, feed)
	}
}

// stdinIsEmpty waits for a first byte, unless a person would have to type it.
func (c *Console) stdinIsEmpty(ctx context.Context) bool {
	if _, typed := c.stdin.(Keyboard); typed {
		return true
	}
	reminder := time.AfterFunc(2*time.Second, func() {
		c.Say("waiting for standard input; to search from scratch, give an empty one")
	})
	defer reminder.Stop()
	buffered := bufio.NewReader(c.stdin)
	c.stdin = buffered
	_, err := Await(ctx, func() ([]byte, error) { return buffered.Peek(1) })
	return errors.Is(err, io.EOF)
}

// Numbered is the Source of n copies of a puzzle, with the numbers from first on.
func (e *Env) Numbered(model puzzle.Puzzle, first uint64, n int) Source {
	return func(ctx context.Context, feed *stream.Feed[Input]) {
		e.Console.expect(n)
		for i := range n {
			err := ctx.Err()
			*feed.Add() = Input{Puzzle: model, Number: first + uint64(i), err: err}
			feed.Offer()
			if err != nil {
				return
			}
		}
	}
}
