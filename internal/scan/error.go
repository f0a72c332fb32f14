package scan

import (
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
)

// A Position counts lines and characters from 1. A Column of 0 stands for the whole line.
type Position struct{ Line, Column int }

// An Error says where and why some input is not a puzzle.
type Error struct {
	Position
	Cause error
}

// Errorf returns an error at p.
func (p Position) Errorf(format string, args ...any) *Error {
	return &Error{p, fmt.Errorf(format, args...)}
}

// OnLine returns the position of a whole line.
func OnLine(line int) Position { return Position{Line: line} }

// A cellError is a cause that matches sudoku.ErrDigit.
type cellError string

func (e cellError) Error() string { return string(e) }
func (cellError) Unwrap() error   { return sudoku.ErrDigit }

// BadCell reports that the cell at place, such as "row 5 cell 3", holds text.
func BadCell(at Position, place string, text []byte, side int) *Error {
	cause := fmt.Sprintf("%s is %s, not 0-%d or a blank", place, Quote(text), side)
	switch string(text) {
	case "O", "o":
		cause += "; is this letter a zero?"
	case "l", "I":
		cause += "; is this letter a one?"
	}
	return &Error{at, cellError(cause)}
}

// CellName names the cell with an index in reading order.
func CellName(index, side int) string {
	return fmt.Sprintf("row %d cell %d", index/side+1, index%side+1)
}

// Plural returns a number with its noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// A SizeError is the cause for a bare grid that looks like a Sudoku of another size.
// The caller adds what to do about it.
type SizeError string

func (e SizeError) Error() string { return string(e) }

// NotSideBySide is the advice for rows that are as wide as several grids.
const NotSideBySide = "put grids below each other, not side by side"

// WrongWidth says that a row has n cells, and what that suggests.
func WrongWidth(at Position, n, side int) *Error {
	switch {
	case isCommonSide(n):
		return &Error{at, SizeError(fmt.Sprintf("row has %d cells, not %d", n, side))}
	case n%side == 0:
		return at.Errorf("row has %d cells, not %d; %s", n, side, NotSideBySide)
	}
	return at.Errorf("row has %s, not %d", Plural(n, "cell"), side)
}

// WrongSize says that a puzzle has n cells, and what that suggests.
func WrongSize(at Position, n, side int) *Error {
	if other := SideOf(n); isCommonSide(other) || other == 8 { // a row of 8 is more likely a damaged one
		return &Error{at, SizeError(fmt.Sprintf("puzzle has %d cells, as in %dx%[2]d, not %d", n, other, side*side))}
	}
	if n == samuraiCells {
		return refuseSamurai(at.Line)
	}
	return at.Errorf("puzzle has %s, not %d", Plural(n, "cell"), side*side)
}

// isCommonSide reports whether Sudoku is often played on grids of this side.
func isCommonSide(n int) bool { return n == 4 || n == 6 || n == 9 || n == 12 || n == 16 || n == 25 }
