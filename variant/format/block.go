package format

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
)

// A block is the rows that have come together so far. They are one grid, unless a
// spreadsheet's empty row is among them, or the first may be a header: whether that is
// a row shows only in their number at the end.
type block struct {
	rows   [][]symbol
	lines  []int // of each row
	spaced bool  // a blank line follows each row
	dotted bool  // a row has a blank that is no dash, so lines of dashes are rules
	err    *parse.Error
}

// mostGridsInDoubt bounds the rows that a block holds back.
const mostGridsInDoubt = 100

// allOf returns the test for a row with only one kind of symbol.
func allOf(kind symbolKind) func([]symbol) bool {
	return func(symbols []symbol) bool {
		return len(symbols) > 0 && countOf(symbols, symbol{kind: kind}) == len(symbols)
	}
}

func (k *block) drop(kind symbolKind) {
	for i, symbols := range slices.Backward(k.rows) {
		if allOf(kind)(symbols) {
			k.rows, k.lines = slices.Delete(k.rows, i, i+1), slices.Delete(k.lines, i, i+1)
		}
	}
}

// mayHaveHeader reports whether the first row counts up, as the columns' labels do.
func (k *block) mayHaveHeader() bool {
	if len(k.rows) == 0 || len(k.rows[0]) == 0 {
		return false
	}
	first := k.rows[0][0]
	for i, s := range k.rows[0] {
		if s.kind < number || s != (symbol{first.kind, first.value + i}) && s != (symbol{letter, first.value + i - 10}) {
			return false
		}
	}
	return true
}

func (b *bareReader) addRow(r row, line int) {
	k := &b.block
	index := len(k.rows) % b.size
	symbols, err := r.check(b.size, index*b.size, b.size)
	if err != nil && k.err == nil {
		k.err = &parse.Error{Line: line, Err: fmt.Errorf("row %d: %w", index+1, err)}
	}
	k.rows, k.lines = append(k.rows, symbols), append(k.lines, line)
	if k.dotted = k.dotted || slices.Contains(symbols, symbol{kind: blank}) || countOf(symbols, zero) > 1; k.dotted {
		k.drop(dash)
	}
	if len(k.rows) == b.size && !slices.ContainsFunc(k.rows, allOf(nothing)) && !k.mayHaveHeader() || len(k.rows) == mostGridsInDoubt*b.size {
		b.endBlock()
	}
}

// gap ends a block, unless it stands between bands or after every row.
func (b *bareReader) gap() {
	k := &b.block
	if k.spaced = k.spaced || len(k.rows) == 1; k.spaced || len(k.rows) == 0 {
		return
	}
	bandHeight := variant.Boxes(b.size)[0][b.size-1].Row + 1
	endsBand := len(k.rows)%bandHeight == 0 || len(k.rows)%bandHeight == 1 && k.mayHaveHeader()
	if !endsBand || len(k.rows) >= b.size {
		b.endBlock()
	}
}

func (b *bareReader) endBlock() {
	k := b.block
	if b.block = (block{}); k.err != nil {
		b.out, b.previousAlphabet = append(b.out, result{line: k.lines[0], err: k.err}), 0
		return
	}
	if len(k.rows)%b.size == 1 && k.mayHaveHeader() {
		k.rows, k.lines = k.rows[1:], k.lines[1:]
	}
	count := len(k.rows)
	if count%b.size != 0 {
		k.drop(nothing)
		k.drop(dash)
	}
	if len(k.rows)%b.size != 0 {
		b.fail(k.lines[0], fmt.Errorf("the grid needs %d rows, and has %d", b.size, count))
		return
	}
	for first := 0; first < len(k.rows); first += b.size {
		b.addGrid(slices.Concat(k.rows[first:first+b.size]...), k.lines[first], Block)
	}
}
