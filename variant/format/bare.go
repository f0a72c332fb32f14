package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// puzzleMark is the comment that makes a full grid a puzzle in its own right, as
// in package parse.
const puzzleMark = "# puzzle"

// A result is a puzzle or an error, and the line on which it began.
type result struct {
	reading
	line int
	err  error
}

func failure(line int, err error) result {
	return result{line: line, err: &parse.Error{Line: line, Err: err}}
}

// A bareReader makes grids of one size from lines.
type bareReader struct {
	size int
	out  []result

	declared alphabet // by a comment; 0 if none is
	marked   bool     // the next grid has a puzzleMark
	block    block
	table    table

	previous         variant.Grid // whose solution may follow
	previousAlphabet alphabet     // 0 if there is no such grid
}

func (b *bareReader) fail(line int, err error) {
	b.out, b.previousAlphabet = append(b.out, failure(line, err)), 0
}

func wrongCount(got, want, size int) error {
	return fmt.Errorf("%d cells, where the size %d calls for %d", got, size, want)
}

// cutComment returns what comes before a comment, and heeds the comment.
func (b *bareReader) cutComment(text string) string {
	trimmed := strings.TrimSpace(text)
	if strings.HasPrefix(trimmed, "%") || strings.HasPrefix(trimmed, "//") {
		return ""
	}
	start := strings.IndexByte(text, '#')
	if start < 0 || idBeforeGrid.MatchString(text) {
		return text
	}
	comment := strings.ToLower(strings.TrimSpace(text[start:]))
	b.marked = b.marked || comment == puzzleMark
	for _, a := range []alphabet{fromOne, fromZero, fromA} {
		if comment == symbolsMark+strings.ToLower(a.name(b.size)) {
			b.declared = a
		}
	}
	return text[:start]
}

var idBeforeGrid = regexp.MustCompile(`^#\d+[.:)]?[ \t,;]+[^ ]{16}`)

func (b *bareReader) readLine(text string, line int) {
	isGap := strings.Trim(text, " \t") == "" && strings.Count(text, "\t") < b.size-1
	if !strings.HasPrefix(text, "# ") && b.readRecord(text, line) {
		return
	}
	text = b.cutComment(text)
	switch r := splitRow(text, b.size); {
	case isGap:
		b.gap()
	case strings.TrimSpace(text) == "" && len(r) != b.size, isRule(text, r, b.size):
	case b.readWholeGrids(text, line):
	case r.resembles(b.size, b.size):
		b.addRow(r, line)
	default:
		b.endBlock()
	}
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

// scientific matches what a spreadsheet makes of a grid of digits.
var scientific = regexp.MustCompile(`^\d\.\d+[eE]\+[1-9]\d\b`)

// readWholeGrids reads a line that has a grid as one word, or all its cells set
// apart, and reports whether it has.
func (b *bareReader) readWholeGrids(text string, line int) bool {
	if rounded := scientific.FindString(text); rounded != "" {
		b.endBlock()
		b.fail(line, fmt.Errorf("a spreadsheet rounded the puzzle to %.24q, a number in E notation; save the column as text", rounded))
		return true
	}
	count := b.size * b.size
	var whole, damaged []row
	for _, field := range fieldsOf(text) {
		switch r := row(strings.Split(field, "")); {
		case len(r) == count && r.resembles(count, b.size):
			whole = append(whole, r)
		case r.resembles(min(count, 2*b.size+9), b.size) && len(r) != b.size:
			damaged = append(damaged, r)
		}
	}
	if spread := splitRow(text, count); len(whole)+len(damaged) == 0 && spread.resembles(count, b.size) {
		whole = append(whole, spread)
	}
	if len(whole)+len(damaged) == 0 {
		return false
	}
	b.endBlock()

	// A solution may come before its puzzle, and must not take a damaged one's place.
	isFull := func(r row) bool {
		symbols, _ := r.symbols(b.size)
		return !slices.ContainsFunc(symbols, symbol.isBlank) && countOf(symbols, zero) <= b.size
	}
	if len(whole) == 2 && isFull(whole[0]) && !isFull(whole[1]) {
		slices.Reverse(whole)
	}
	if len(damaged) > 0 && (len(whole) == 0 || isFull(whole[0])) {
		whole = damaged[:1]
	}
	for i, r := range whole {
		symbols, err := r.check(count, 0, b.size)
		if i == 1 && len(whole) == 2 && (isFull(r) || err != nil) {
			break // the solution
		}
		if err != nil {
			b.fail(line, err)
		} else {
			b.addGrid(symbols, line, Line)
		}
	}
	return true
}

// check returns the symbols of n cells, the first of which has the given index.
func (r row) check(n, first, size int) ([]symbol, error) {
	if len(r) != n {
		return nil, wrongCount(len(r), n, size)
	}
	symbols, _ := r.symbols(size)
	if i := slices.Index(symbols, symbol{}); i >= 0 {
		return nil, fmt.Errorf("%w: %v holds %.20q in a %[4]dx%[4]d grid", sudoku.ErrDigit, cells.At(first+i, size), r[i], size)
	}
	return symbols, nil
}

// addGrid skips a grid that solves the one before it.
func (b *bareReader) addGrid(symbols []symbol, line int, form Form) {
	marked := b.marked
	if b.marked = false; !marked && b.previousAlphabet != 0 {
		if grid, err := b.previousAlphabet.grid(symbols, b.size); err == nil && solves(&grid, &b.previous) {
			b.previousAlphabet = 0
			return
		}
	}
	a, err := b.declared, error(nil)
	if a == 0 {
		a, err = alphabetOf(symbols, b.size)
	}
	if err == nil {
		b.previous, err = a.grid(symbols, b.size)
	}
	if b.previousAlphabet = a; err != nil {
		b.fail(line, err)
		return
	}
	b.out = append(b.out, result{reading: reading{puzzle: variant.Puzzle{Givens: b.previous}, form: form}, line: line})
}

// solves reports whether grid is full and extends puzzle, which is neither empty nor full.
func solves(grid, puzzle *variant.Grid) bool {
	full, givens := grid.String(), puzzle.String()
	if len(full) != len(givens) || strings.Contains(full, ".") || full == givens || strings.Trim(givens, ".") == "" {
		return false
	}
	for i := range len(givens) {
		if givens[i] != '.' && givens[i] != full[i] {
			return false
		}
	}
	return true
}
