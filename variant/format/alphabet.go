package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// A symbol is a cell of a bare grid, before the grid's alphabet is known.
type symbol struct {
	kind  symbolKind
	value int // the number, or the letter's place from 0
}

type symbolKind int

const (
	stray symbolKind = iota
	blank
	nothing // an empty field, of which a spreadsheet's empty rows are made too
	dash    // a blank of which rules are drawn too
	number
	letter
)

var zero = symbol{number, 0}

// symbolOf reads one cell. A number or letter that no alphabet of the size has is stray.
func symbolOf(text string, size int) symbol {
	if len(text) > 2 {
		text = strings.TrimSuffix(text, ".0") // a data frame with empty cells has floats
	}
	if n, err := strconv.Atoi(text); err == nil && len(text) <= 2 && 0 <= n && n <= size {
		return symbol{number, n}
	}
	if len(text) == 1 {
		if place := int(text[0]|0x20) - 'a'; 0 <= place && place < size {
			return symbol{letter, place}
		}
	}
	switch text {
	case "-", "--", "_", "__", "*":
		return symbol{kind: dash}
	case "":
		return symbol{kind: nothing}
	case ".", "..", "?", "x", "X", "-1", "null", "None", "NA", "NaN", "nan":
		return symbol{kind: blank}
	}
	return symbol{}
}

func (s symbol) isBlank() bool { return s.kind == blank || s.kind == nothing || s.kind == dash }

func countOf(symbols []symbol, wanted symbol) (n int) {
	for _, s := range symbols {
		if s == wanted {
			n++
		}
	}
	return n
}

// An alphabet says which digit each symbol is. Its value is the symbol for 1.
type alphabet byte

const (
	fromOne  alphabet = '1' // 1 to 9, and then 10 or A; 0 is empty
	fromZero alphabet = '0' // 0 to 9, and then 10 or A, each one less than its digit
	fromA    alphabet = 'A' // letters alone; 0 is empty
)

// symbolsMark begins the comment that names an alphabet, as in "# symbols 0-F".
const symbolsMark = "# symbols "

// name gives the first and the last symbol.
func (a alphabet) name(size int) string {
	last := strconv.FormatInt(int64(size-1+strings.IndexByte("0123456789A", byte(a))), 36)
	return string(rune(a)) + "-" + strings.ToUpper(last)
}

func (a alphabet) digit(s symbol, size int) (digit int, ok bool) {
	switch {
	case s.isBlank(), s == zero && a != fromZero:
		return 0, true
	case a == fromA:
		return s.value + 1, s.kind == letter
	case s.kind == letter:
		s.value += 10
	}
	if a == fromZero {
		s.value++
	}
	return s.value, s.value <= size
}

func (a alphabet) digits(symbols []symbol, size int) ([]byte, error) {
	digits := make([]byte, len(symbols))
	for i, s := range symbols {
		digit, ok := a.digit(s, size)
		if !ok {
			return nil, fmt.Errorf("%w: %v is none of the symbols %s", sudoku.ErrDigit, cells.At(i, size), a.name(size))
		}
		digits[i] = byte(digit)
	}
	return digits, nil
}

// alphabetOf tells a grid's alphabet from the symbols that it uses. If two fit, it returns
// an error with the likelier one.
func alphabetOf(symbols []symbol, size int) (alphabet, error) {
	fits := func(a alphabet) bool {
		return !slices.ContainsFunc(symbols, func(s symbol) bool { _, ok := a.digit(s, size); return !ok })
	}
	ambiguous := func(a, b alphabet, why string) (alphabet, error) {
		const cause = "the alphabet is ambiguous: %s; put the line %q or %q before the grid"
		return b, fmt.Errorf(cause, why, symbolsMark+a.name(size), symbolsMark+b.name(size))
	}
	zeros, hasBlank := countOf(symbols, zero), slices.ContainsFunc(symbols, symbol.isBlank)
	mayBeDigit := 0 < zeros && zeros <= size && fits(fromZero)
	hasLetter := slices.ContainsFunc(symbols, func(s symbol) bool { return s.kind == letter })
	switch {
	case mayBeDigit && hasBlank:
		return fromZero, nil
	case zeros > 0 && hasBlank && fits(fromOne), mayBeDigit && size > classicSize:
		return ambiguous(fromOne, fromZero, "0 may be an empty cell or a digit")
	case !hasLetter || !fits(fromA):
		return fromOne, nil
	case fits(fromOne):
		return ambiguous(fromOne, fromA, "with letters alone, A may be 10 or 1")
	}
	return fromA, nil
}
