package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/classic"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// A bareReader is the [scan.GridReader] for a size other than 9.
type bareReader struct {
	size     int
	declared alphabet // by a comment; 0 if none is
	previous alphabet // of the last grid
	classic  classic.Reader
}

func (b *bareReader) Side() int { return b.size }

// Plain says no, since what a character means depends on the whole grid.
func (*bareReader) Plain(_, _ []byte) bool { return false }

// IsProper says no, since counting has no bound on time at every size.
func (*bareReader) IsProper([]byte) bool { return false }

func (b *bareReader) Rows(out func(*scan.Find)) scan.RowReader {
	return &rowReader{bareReader: b, out: out}
}

// cutComment returns what comes before a comment, and heeds one that names the alphabet.
func (b *bareReader) cutComment(text string) string {
	start := strings.IndexByte(text, '#')
	if start < 0 || !scan.IsComment([]byte(text[start:])) {
		return text
	}
	for _, a := range []alphabet{fromOne, fromZero, fromA} {
		if strings.EqualFold(strings.TrimSpace(text[start:]), symbolsMark+a.name(b.size)) {
			b.declared = a
		}
	}
	return text[:start]
}

// scientific matches what a spreadsheet makes of a grid of digits.
var scientific = regexp.MustCompile(`^\d\.\d+[eE]\+[1-9]\d\b`)

// Runs appends the grids and maps that are one word each.
func (b *bareReader) Runs(finds []scan.Find, l *scan.Line) []scan.Find {
	if own := b.classic.Runs(nil, l); slices.ContainsFunc(own, tellsItsSize) {
		return append(finds, own...)
	}
	text, line, count := b.cutComment(string(l.Text)), l.Start.Line, b.size*b.size
	if rounded := scientific.FindString(text); rounded != "" {
		const cause = "a spreadsheet rounded the puzzle to %.24q, a number in E notation; save the column as text"
		finds = append(finds, scan.Failure(scan.OnLine(line).Errorf(cause, rounded), scan.OneLine))
	}
	for _, word := range fieldsOf(text) {
		var layout string
		if len(word) == 2*count && scan.IsLayout([]byte(word[count:])) {
			word, layout = word[:count], word[count:]
		}
		switch r := row(strings.Split(word, "")); {
		case len(r) != b.size && r.resembles(min(count, 2*b.size+9), b.size):
			finds = append(finds, b.readWhole(r, line))
		case len(r) == count && scan.IsMap([]byte(word)):
			layout = word
		}
		if layout != "" {
			finds = append(finds, scan.Map([]byte(layout), line))
		}
	}
	return finds
}

// tellsItsSize reports whether f can only be of a 9x9 puzzle: a jigsaw's map, or pencil marks.
func tellsItsSize(f scan.Find) bool {
	return f.Layout != nil || scan.IsLayout(f.Cells) || f.Marked || f.Signature == scan.PencilMarks
}

// Value appends the grids of a value, whose cells may also be set apart.
func (b *bareReader) Value(finds []scan.Find, l *scan.Line) []scan.Find {
	if more := b.Runs(finds, l); len(more) > len(finds) {
		return more
	}
	if r := splitRow(string(l.Text), b.size*b.size); r.resembles(b.size*b.size, b.size) {
		return append(finds, b.readWhole(r, l.Start.Line))
	}
	return finds
}

// readWhole reads a row that is meant as a whole grid.
func (b *bareReader) readWhole(r row, line int) scan.Find {
	symbols, err := r.check(b.size*b.size, 0, b.size)
	if err != nil {
		known, _ := r.symbols(b.size)
		hasBlanks := slices.ContainsFunc(known, symbol.isBlank) || countOf(known, zero) > b.size
		// Without blanks it may be an id, or a damaged solution, which does not spoil its puzzle.
		return scan.Find{Err: &scan.Error{Position: scan.OnLine(line), Cause: err}, Line: line, Vague: !hasBlanks}
	}
	f := b.grid(symbols, line)
	f.Format = scan.OneLine
	return f
}

// check returns the symbols of n cells, the first of which has the given index.
func (r row) check(n, first, size int) ([]symbol, error) {
	if len(r) != n {
		return nil, fmt.Errorf("%d cells, where the size %d calls for %d", len(r), size, n)
	}
	symbols, _ := r.symbols(size)
	if i := slices.Index(symbols, symbol{}); i >= 0 {
		return nil, fmt.Errorf("%w: %v holds %.20q in a %[4]dx%[4]d grid", sudoku.ErrDigit, cells.At(first+i, size), r[i], size)
	}
	return symbols, nil
}

// Symbol reads one cell. Its code has the kind in the high byte, and the value in the low one.
func (b *bareReader) Symbol(item []byte) (scan.Symbol, bool) {
	s := symbolOf(string(item), b.size)
	return scan.Symbol(int(s.kind)<<8 | s.value), s.kind != stray
}

func (b *bareReader) Split(items []scan.Item, l *scan.Line) []scan.Item {
	r := splitRow(string(l.Text), b.size)
	if _, strays := r.symbols(b.size); strays > 0 || !r.resembles(b.size, b.size) { // "r1c1" is no row of four
		return items
	}
	for _, text := range r {
		symbol, _ := b.Symbol([]byte(text))
		items = append(items, scan.Item{Symbol: symbol, Good: true})
	}
	return items
}

func (b *bareReader) Grid(codes []scan.Symbol, line int) scan.Find {
	symbols := make([]symbol, len(codes))
	for i, code := range codes {
		symbols[i] = symbol{symbolKind(code >> 8), int(code & 0xff)}
	}
	return b.grid(symbols, line)
}

// grid gives the symbols their digits. A solution that counts from 0 has no blank to show it,
// so it has the alphabet of the grid before it.
func (b *bareReader) grid(symbols []symbol, line int) scan.Find {
	isFullFromZero := countOf(symbols, zero) == b.size && !slices.ContainsFunc(symbols, symbol.isBlank)
	a, doubt := alphabetOf(symbols, b.size)
	if _, err := fromZero.digits(symbols, b.size); isFullFromZero && b.previous == fromZero && err == nil {
		a, doubt = fromZero, nil
	}
	if b.declared != 0 {
		a, doubt = b.declared, nil
	}
	b.previous = a
	digits, err := a.digits(symbols, b.size)
	f := scan.Find{Cells: digits, Line: line, Vague: isFullFromZero}
	if err = cmp.Or(doubt, err); err != nil {
		f.Err = &scan.Error{Position: scan.OnLine(line), Cause: err}
	}
	return f
}
