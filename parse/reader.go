package parse

import (
	"io"
	"iter"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/classic"
)

// Grid reads exactly one puzzle, in any form that a [Reader] knows; its solution
// may come with it. No puzzle, a bad one or a second one is an [*Error].
func Grid(s string) (sudoku.Grid, error) {
	var puzzle sudoku.Grid
	if len(s) == len(puzzle) && new(classic.Reader).Plain(puzzle[:], []byte(s)) {
		return puzzle, nil
	}
	r, found := &Reader{scanner: scan.New(strings.NewReader(s), len(s), &classic.Reader{})}, false
	for grid, err := range r.All() {
		if err != nil {
			return sudoku.Grid{}, err
		}
		if found {
			return sudoku.Grid{}, errorOf(scan.OnLine(r.Line()).Errorf("a second puzzle, where only one is expected"))
		}
		puzzle, found = grid, true
	}
	return puzzle, nil
}

// A Reader reads puzzles from a stream, in every form that the package comment
// lists. It buffers its input, and yields a puzzle before it waits for more, so a
// program may send one and wait for the answer. Only a grid in rows that lacks a unique
// solution waits for the next line, which may hold its regions or rules. A plain line of 81
// characters costs no allocation. A Reader is not safe for concurrent use.
type Reader struct {
	_ [0]func() // not comparable, so that it may gain any field

	// IgnoreUnread says that what is not understood beside a grid is no rule: a drawing, a
	// flag that is true, a list of cells or numbers, or a title such as "Killer". Without it, such
	// a grid is an error unless it has exactly one solution as it stands. A key or a label
	// that names a rule is an error either way.
	IgnoreUnread bool

	scanner *scan.Scanner
	line    int
	format  Format
	source  string
}

// NewReader returns a Reader of r. A nil r surfaces as [sudoku.ErrOption] from
// [Reader.All].
func NewReader(r io.Reader) *Reader {
	if r == nil {
		return &Reader{}
	}
	return &Reader{scanner: scan.New(r, 64<<10, &classic.Reader{})}
}

// All yields each puzzle in turn. For a bad one it yields the zero Grid and an
// [*Error], and goes on with the next if it can tell where that begins. An input
// with no puzzle at all gives one *Error. Any other error is the underlying
// reader's, and ends the sequence.
//
// After a break, another call of All goes on with the next puzzle.
func (r *Reader) All() iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		if r.scanner == nil {
			yield(sudoku.Grid{}, &sudoku.OptionError{Option: "r", Reason: "is nil, so there is nothing to read"})
			return
		}
		for f := r.scanner.Next(); f != nil; f = r.scanner.Next() {
			if f.Signature != scan.Bare || f.Layout != nil || f.Unread != nil {
				r.settle(f)
			}
			r.line, r.format, r.source = f.Line, Format(f.Format), f.Text
			if f.Err != nil {
				if !yield(sudoku.Grid{}, errorOf(f.Err)) {
					return
				}
			} else if !yield(sudoku.Grid(f.Cells), nil) {
				return
			}
		}
		if err := r.scanner.TakeErr(); err != nil {
			yield(sudoku.Grid{}, err)
		}
	}
}

// Line returns the line, from 1, on which the last puzzle that All yielded
// began, good or bad: that of its first row, not of a title or frame. It is 0
// before the first.
func (r *Reader) Line() int { return r.line }

// Format returns the form of the last puzzle that All yielded, good or bad. It
// is Other before the first, and for forms that a [Writer] cannot write.
func (r *Reader) Format() Format { return r.format }

// Source returns the text of the last puzzle that All yielded, good or bad, if its
// form can hold more than a classic grid. That
// is the whole JSON object, the line or value that has a link or an id, a
// Sukaku's 729 pencil marks, or a run of cells that is no puzzle. For a plain grid
// it is empty.
func (r *Reader) Source() string { return r.source }
