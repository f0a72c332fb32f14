package parse

import (
	"cmp"
	"fmt"
	"io"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/scan"
)

// A Writer writes grids in one [Format], so that a [Reader] gives back the same
// sequence. To that end, a grid that would pass for the solution of the grid
// before it, or for a jigsaw's map, gets the comment "# puzzle": at the end of its line
// in Line format, and on the line above it in Block, HDU and Box.
//
// A Writer does not buffer: each grid is one call of the underlying Write. For
// many grids, give it a [bufio.Writer]. It is not safe for concurrent use.
type Writer struct {
	out      io.Writer
	format   Format
	started  bool
	closed   bool
	err      error // nothing is written after it
	previous sudoku.Grid
	line     [82]byte // the last grid in Line format
	buf      []byte
}

// NewWriter returns a Writer to w. A nil w, or a format that cannot be written,
// surfaces as [sudoku.ErrOption] from the methods.
func NewWriter(w io.Writer, format Format) *Writer {
	if format == Other || !format.known() {
		return &Writer{out: w, err: &sudoku.OptionError{Option: "format", Reason: fmt.Sprintf("is %v, which cannot be written", format)}}
	}
	return &Writer{out: w, format: format, line: [82]byte{81: '\n'}, buf: make([]byte, 0, 512)}
}

// Write writes one grid, which need not be valid, and allocates nothing. A
// value above 9 is [sudoku.ErrDigit]: nothing is written, and the Writer stays
// usable. An error of the underlying writer is returned by every later call too.
func (w *Writer) Write(grid sudoku.Grid) error {
	if w.err != nil || w.closed || w.out == nil {
		return cmp.Or[error](w.failure(), &sudoku.OptionError{Option: "Writer", Reason: "is closed"})
	}
	cells := (*[81]byte)(w.line[:])
	if !kernel.Fastest().Encode(cells, (*kernel.Grid)(&grid)) {
		return grid.Validate()
	}
	record := w.line[:]
	if marked := scan.NeedsMark(grid[:], w.previous[:]); marked || w.format != Line {
		record = w.appendRecord(w.buf, cells, marked)
	}
	w.started, w.previous = true, grid
	_, w.err = w.out.Write(record)
	return w.err
}

// Close ends the output, and returns the underlying writer's first error. It
// does not close that writer. Write after Close is [sudoku.ErrOption].
func (w *Writer) Close() error {
	w.closed = true
	return w.failure()
}

func (w *Writer) failure() error {
	if w.out == nil {
		return &sudoku.OptionError{Option: "w", Reason: "is nil, so there is nowhere to write"}
	}
	return w.err
}

// appendRecord writes all but the plain line, which needs no copy.
func (w *Writer) appendRecord(buf []byte, cells *[81]byte, marked bool) []byte {
	switch w.format {
	case Line:
		return append(append(buf, cells[:]...), " "+scan.PuzzleMark+"\n"...)
	case CSV:
		if !w.started {
			buf = append(buf, "puzzle\n"...)
		}
		return append(append(buf, cells[:]...), '\n')
	case JSON:
		buf = append(buf, `{"puzzle":"`...)
		return append(append(buf, cells[:]...), "\"}\n"...)
	}
	if w.started {
		buf = append(buf, '\n')
	}
	if marked {
		buf = append(buf, scan.PuzzleMark+"\n"...)
	}
	switch w.format {
	case HDU:
		return fillTemplate(buf, hduTemplate, cells, '?')
	case Box:
		return fillTemplate(buf, boxTemplate, cells, '.')
	}
	return fillTemplate(buf, blockTemplate, cells, '.')
}

// A template has a '.' for each of the 81 cells.
const (
	blockRow      = ".........\n"
	blockBand     = blockRow + blockRow + blockRow
	blockTemplate = blockBand + blockBand + blockBand

	hduRow      = ". . . . . . . . .\n"
	hduBand     = hduRow + hduRow + hduRow
	hduTemplate = hduBand + hduBand + hduBand

	boxRule     = "+-------+-------+-------+\n"
	boxRow      = "| . . . | . . . | . . . |\n"
	boxBand     = boxRow + boxRow + boxRow + boxRule
	boxTemplate = boxRule + boxBand + boxBand + boxBand
)

func fillTemplate(buf []byte, template string, cells *[81]byte, blank byte) []byte {
	rest := cells[:]
	for _, char := range []byte(template) {
		if char == '.' {
			if char, rest = rest[0], rest[1:]; char == '.' {
				char = blank
			}
		}
		buf = append(buf, char)
	}
	return buf
}
