// Package classic is the reader of 9x9 grids, for packages parse and variant/format. It knows
// how people write nine digits and a blank: in runs (line.go), in rows (block.go), as pencil
// marks (marks.go) and in the packed forms of apps (apps.go).
package classic

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A Reader is the [scan.GridReader] of 9x9 grids. The zero value is ready.
type Reader struct {
	blanks blankSet // of the last puzzle on one line
	rows   rowSplitter
}

// Side returns 9.
func (*Reader) Side() int { return 9 }

// Plain takes digits and dots. It turns down the ending ".0", which may be a decimal's.
func (r *Reader) Plain(cells, text []byte) bool {
	if !kernel.Fastest().Decode((*kernel.Grid)(cells), (*[81]byte)(text)) || string(text[79:]) == ".0" {
		return false
	}
	r.blanks = 0
	return true
}

// Symbol reads a digit or a blank.
func (*Reader) Symbol(item []byte) (scan.Symbol, bool) {
	c := readCell(item)
	return c.symbol(), c.isPlain()
}

// Split appends the cells of a row whose groups are even.
func (r *Reader) Split(items []scan.Item, l *scan.Line) []scan.Item {
	if row := r.rows.split(l); !row.uneven {
		for _, c := range row.cells {
			items = append(items, scan.Item{Symbol: c.symbol(), Good: c.isPlain(), Column: c.column, Text: c.text})
		}
	}
	return items
}

// Grid returns the digits of 81 symbols.
func (*Reader) Grid(symbols []scan.Symbol, line int) scan.Find {
	f := scan.Find{Cells: make([]byte, 81), Line: line}
	var blanks blankSet
	for i, symbol := range symbols {
		f.Cells[i], blanks = byte(symbol&0xf), blanks|blankSet(symbol>>4)
	}
	checkBlanks(&f, blanks)
	return f
}

// IsProper counts the solutions, which takes microseconds.
func (*Reader) IsProper(cells []byte) bool {
	if len(cells) != 81 {
		return false
	}
	n, err := sudoku.Count(context.Background(), sudoku.Grid(cells), 2)
	return err == nil && n == 1
}

// Rows returns a reader of nine rows.
func (*Reader) Rows(out func(*scan.Find)) scan.RowReader {
	return &rowReader{block: block{out: out}, abreast: abreast{out: out}}
}

// A rowReader takes the lines that have no unbroken puzzle.
type rowReader struct {
	splitter rowSplitter
	kind     scan.LineKind // of the splitter's row
	block    block
	abreast  abreast
}

func (r *rowReader) Classify(l *scan.Line) scan.LineKind {
	r.kind = classify(r.splitter.split(l), ascii.TrimSpace(l.Text), r.block.isOpen())
	return r.kind
}

func (r *rowReader) Add(role keys.Role) {
	if r.kind == scan.RowLine {
		r.abreast.end()
		r.block.add(&r.splitter.row, role)
		return
	}
	r.block.end()
	f := readSpread(&r.splitter.row)
	f.Role = role
	if f.Err == nil {
		r.abreast.add(f)
		return
	}
	r.abreast.end()
	r.abreast.out(&f)
}

func (r *rowReader) Pause([]byte) { r.block.pause() }

func (r *rowReader) End() {
	r.block.end()
	r.abreast.end()
}

func (r *rowReader) IsBusy() bool { return len(r.block.rows) > 0 || r.abreast.rows > 0 }
