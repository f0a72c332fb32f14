package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/keys"
	"github.com/sudoku/sudoku/variant"
)

// A rowReader makes grids of rows. It is the bareReader's [scan.RowReader].
type rowReader struct {
	*bareReader
	out   func(*scan.Find)
	block block

	// The line that was classified last.
	kind scan.LineKind
	text string
	row  row
	line int
}

// A block is the rows that have come together so far. They are one grid, unless a
// spreadsheet's empty row is among them, or the first may be a header: whether that is
// a row shows only in their number at the end.
type block struct {
	rows     [][]symbol
	lines    []int // of each row
	role     keys.Role
	spaced   bool // a blank line follows each row
	dotted   bool // a row has a blank that is no dash, so lines of dashes are rules
	boxWidth int  // as the bars of the first row show it, or 0
	bars     int  // in the last row that has any
	walls    bool // rows differ in their bars, as a drawn jigsaw's do
	signs    bool // '<' or '>' stands between cells
	err      *scan.Error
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

// signBetweenCells matches an inequality, which is no quotation mark of a mail.
var signBetweenCells = regexp.MustCompile(`[\w.] *[<>] *[\w.]`)

func (b *rowReader) Classify(l *scan.Line) scan.LineKind {
	b.text, b.line, b.kind = b.cutComment(string(l.Text)), l.Start.Line, scan.ProseLine
	b.row = splitRow(b.text, b.size)
	spread := splitRow(b.text, b.size*b.size)
	switch {
	case strings.TrimSpace(b.text) == "" && len(b.row) != b.size, isRule(b.text, b.row, b.size):
		b.kind = scan.GapLine
	case spread.resembles(b.size*b.size, b.size):
		b.kind, b.row = scan.SpreadLine, spread
	case b.row.resembles(b.size, b.size):
		b.kind = scan.RowLine
	}
	return b.kind
}

// isRule reports whether a line only sets rows apart. One of just as many dashes
// as a row has cells is taken for a row at first.
func isRule(text string, r row, size int) bool {
	if strings.ContainsFunc(text, func(char rune) bool { return !isSeparator(char) && !strings.ContainsRune("-_*.~", char) }) {
		return false
	}
	symbols, strays := r.symbols(size)
	isRow := len(r) == size && strays == 0
	if strings.ContainsAny(text, "-_*~") {
		return !isRow || !allOf(dash)(symbols) || strings.ContainsAny(text, "+=")
	}
	return len(r) == 0 || !isRow && strings.ContainsAny(text, "+=")
}

func (b *rowReader) Add(role keys.Role) {
	if b.kind == scan.SpreadLine {
		b.End()
		f := b.readWhole(b.row, b.line)
		f.Role = role
		b.out(&f)
		return
	}
	k := &b.block
	if len(k.rows) == 0 {
		k.role, k.boxWidth = role, boxWidth(b.text, b.size)
	}
	index := len(k.rows) % b.size
	symbols, err := b.row.check(b.size, index*b.size, b.size)
	if err != nil && k.err == nil {
		k.err = scan.OnLine(b.line).Errorf("row %d: %w", index+1, err)
	}
	k.rows, k.lines = append(k.rows, symbols), append(k.lines, b.line)
	if bars := strings.Count(b.text, "|"); bars > 0 {
		k.walls, k.bars = k.walls || k.bars > 0 && bars != k.bars, bars
	}
	k.signs = k.signs || signBetweenCells.MatchString(b.text)
	k.dotted = k.dotted || slices.Contains(symbols, symbol{kind: blank}) || countOf(symbols, zero) > 1
	if k.dotted {
		k.drop(dash)
	}
	isWhole := len(k.rows) == b.size && !slices.ContainsFunc(k.rows, allOf(nothing)) && !k.mayHaveHeader()
	if isWhole || len(k.rows) == mostGridsInDoubt*b.size {
		b.End()
	}
}

// Pause heeds a comment. A blank line ends a block, unless it stands between bands or after every row.
func (b *rowReader) Pause(text []byte) {
	k := &b.block
	if len(text) > 0 {
		b.cutComment(string(text))
		return
	}
	k.spaced = k.spaced || len(k.rows) == 1
	if k.spaced || len(k.rows) == 0 {
		return
	}
	bandHeight := variant.Boxes(b.size)[0][b.size-1].Row + 1
	if k.boxWidth > 0 {
		bandHeight = b.size / k.boxWidth
	}
	endsBand := len(k.rows)%bandHeight == 0 || len(k.rows)%bandHeight == 1 && k.mayHaveHeader()
	if !endsBand || len(k.rows) >= b.size {
		b.End()
	}
}

func (b *rowReader) IsBusy() bool { return len(b.block.rows) > 0 }

func (b *rowReader) End() {
	k := b.block
	b.block = block{}
	if k.err != nil {
		b.out(&scan.Find{Err: k.err, Line: k.lines[0], Role: k.role})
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
		err := scan.OnLine(k.lines[0]).Errorf("the grid needs %d rows, and has %d", b.size, count)
		b.out(&scan.Find{Err: err, Line: k.lines[0], Role: k.role})
		return
	}
	for first := 0; first < len(k.rows); first += b.size {
		f := b.grid(slices.Concat(k.rows[first:first+b.size]...), k.lines[first])
		f.Format, f.Role, f.Tall, k.role = scan.Block, k.role, true, keys.Unnamed
		if k.walls {
			f.Doubt("the uneven walls in the rows, as of cages or regions,")
		} else if k.boxWidth > 0 {
			f.SetBoxes(k.boxWidth)
		}
		if k.signs {
			f.Doubt("the signs between the cells")
		}
		b.out(&f)
	}
}
