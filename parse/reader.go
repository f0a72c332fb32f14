// Package parse reads and writes puzzle files.
package parse

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"strings"

	"github.com/sudoku/sudoku"
)

// Grid reads exactly one puzzle. Every error is an [*Error].
func Grid(s string) (sudoku.Grid, error) {
	var puzzle sudoku.Grid
	found := false
	r := NewReader(strings.NewReader(s))
	for grid, err := range r.All() {
		if err != nil {
			return sudoku.Grid{}, err
		}
		if found {
			return sudoku.Grid{}, errorAt(r.Line(), 0, "a second puzzle, where one is expected")
		}
		puzzle, found = grid, true
	}
	return puzzle, nil
}

// A Reader reads puzzles from a stream. It is not safe for concurrent use.
type Reader struct {
	lines        *bufio.Scanner
	number, line int
	format       Format
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader { return &Reader{lines: bufio.NewScanner(r)} }

// Line returns the line, from 1, on which the last puzzle began.
func (r *Reader) Line() int { return r.line }

// Format returns the form of the last puzzle.
func (r *Reader) Format() Format { return r.format }

// All yields each puzzle, or an [*Error] in its place. Any other error is the
// underlying reader's, and ends the sequence.
func (r *Reader) All() iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		var cells []byte
		for r.lines.Scan() {
			r.number++
			line := bytes.TrimSpace(r.lines.Bytes())
			if len(line) < 9 || line[0] == '#' {
				continue
			}
			if len(cells) == 0 {
				r.line = r.number
			}
			switch r.format = Block; len(line) {
			case 81:
				r.format = Line
			case 17:
				r.format = HDU
				line = []byte(strings.NewReplacer(" ", "", "?", ".").Replace(string(line)))
			}
			if cells = append(cells, line...); len(line) == 9 && len(cells) < 81 {
				continue
			}
			var grid sudoku.Grid
			var err error
			if len(cells) != 81 || !decodePlain(&grid, (*[81]byte)(cells)) {
				grid, err = sudoku.Grid{}, errorAt(r.number, 0, "neither a row nor a puzzle")
			}
			if cells = cells[:0]; !yield(grid, err) {
				return
			}
		}
		switch {
		case r.lines.Err() != nil:
			yield(sudoku.Grid{}, r.lines.Err())
		case len(cells) > 0:
			yield(sudoku.Grid{}, errorAt(r.line, 0, "grid has %d rows, not 9", len(cells)/9))
		case r.line == 0:
			yield(sudoku.Grid{}, errorAt(0, 0, "no puzzle"))
		}
	}
}
