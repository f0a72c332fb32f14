package parse

import (
	"bufio"
	"io"
	"iter"
	"strings"

	"github.com/sudoku/sudoku"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reading has three stages:
//
//	source      bytes into text: lines or characters, and their places
//	textReader  recognises each line's family, and hands over to its reader:
//	            lineScanner, table, block, literalReader or xmlReader
//	results     sets solutions aside, checks a count line and queues the rest
//
// The readers work in small steps, so a puzzle is yielded before any more input
// is waited for.

// Grid reads exactly one puzzle, in any form that a [Reader] knows; its solution
// may come with it. No puzzle, a bad one or a second one is an [*Error].
func Grid(s string) (sudoku.Grid, error) {
	var puzzle sudoku.Grid
	if len(s) == len(puzzle) && decodePlain(&puzzle, (*[81]byte)([]byte(s))) {
		return puzzle, nil
	}
	r, found := newReader(strings.NewReader(s)), false
	for grid, err := range r.All() {
		if err != nil {
			return sudoku.Grid{}, err
		}
		if found {
			return sudoku.Grid{}, errorAt(r.Line(), 0, "a second puzzle, where only one is expected")
		}
		puzzle, found = grid, true
	}
	return puzzle, nil
}

// A Reader reads puzzles from a stream, in every form that the package comment
// lists. It buffers its input, but never waits for more of it than the next
// puzzle needs. A plain line of 81 characters costs no allocation. A Reader is
// not safe for concurrent use.
type Reader struct {
	_ [0]func() // not comparable, so that it may gain any field

	text   *textReader
	line   int
	format Format
	source string
}

// NewReader returns a Reader of r. A nil r surfaces as [sudoku.ErrOption] from
// [Reader.All].
func NewReader(r io.Reader) *Reader {
	if r == nil {
		return &Reader{}
	}
	return newReader(bufio.NewReaderSize(r, 64<<10))
}

func newReader(r io.Reader) *Reader {
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	return &Reader{text: newTextReader(&source{in: decoded})}
}

// All yields each puzzle in turn. For a bad one it yields the zero Grid and an
// [*Error], and goes on with the next if it can tell where that begins. An input
// with no puzzle at all gives one *Error. Any other error is the underlying
// reader's, and ends the sequence.
//
// After a break, another call of All goes on with the next puzzle.
func (r *Reader) All() iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		if r.text == nil {
			yield(sudoku.Grid{}, &sudoku.OptionError{Option: "r", Reason: "is nil, so there is nothing to read"})
			return
		}
		for {
			next := r.text.next()
			if next == nil {
				break
			}
			r.line, r.format, r.source = next.line, next.format, next.source
			if next.err != nil {
				if !yield(sudoku.Grid{}, next.err) {
					return
				}
			} else if !yield(next.grid, nil) {
				return
			}
		}
		if err := r.text.readErr; err != nil {
			r.text.readErr = nil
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
// form can hold more than a classic grid, so that package variant/format can read
// it. That is the whole JSON object, the line or value that has a link or an id, a
// Sukaku's 729 pencil marks, or a run of cells that is no puzzle. For a plain grid
// it is empty.
func (r *Reader) Source() string { return r.source }
