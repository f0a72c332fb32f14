package parse

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku"
)

// ErrSize is matched by an [*Error] for a bare grid that looks like a Sudoku of
// another size, such as a line of 256 cells or rows of 16. Package variant/format
// reads those when it is told their size.
var ErrSize = errors.New("only 9x9 is supported")

// An Error says where and why some input is not a puzzle. It matches
// [sudoku.ErrDigit] when the cause is a cell that
// holds neither a digit nor a blank.
type Error struct {
	_      struct{}
	Line   int   // from 1; 0 when the input as a whole holds no puzzle
	Column int   // from 1, in characters; 0 when no one place in the line is at fault
	Err    error // the cause, in a user's words; the text is not stable
}

// Error gives the line and the column, where known, and the cause.
func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return fmt.Sprint(e.Err)
	case e.Column == 0:
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

func errorAt(line, column int, format string, args ...any) *Error {
	return &Error{Line: line, Column: column, Err: fmt.Errorf(format, args...)}
}

// A cellError is a cause that matches sudoku.ErrDigit.
type cellError string

func (e cellError) Error() string { return string(e) }
func (cellError) Unwrap() error   { return sudoku.ErrDigit }

// badCell reports that the cell at place, such as "row 5 cell 3", holds text.
func badCell(at position, place string, text []byte) *Error {
	cause := fmt.Sprintf("%s is %s, not 0-9 or a blank", place, quote(text))
	switch string(text) {
	case "O", "o":
		cause += "; is this letter a zero?"
	case "l", "I":
		cause += "; is this letter a one?"
	}
	return &Error{Line: at.line, Column: at.column, Err: cellError(cause)}
}

func cellName(row, column int) string { return fmt.Sprintf("row %d cell %d", row+1, column+1) }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

const notSideBySide = "put grids below each other, not side by side"

// wrongWidth says that a row has n cells, and what that suggests.
func wrongWidth(at position, n int) *Error {
	switch {
	case isOtherSide(n):
		return errorAt(at.line, at.column, "row has %d cells, not 9; %w", n, ErrSize)
	case n%9 == 0:
		return errorAt(at.line, at.column, "row has %d cells, not 9; %s", n, notSideBySide)
	}
	return errorAt(at.line, at.column, "row has %s, not 9", plural(n, "cell"))
}

// wrongSize says that a puzzle has n cells, and what that suggests.
func wrongSize(at position, n int) *Error {
	if side := sideOf(n); isOtherSide(side) || side == 8 { // a row of 8 is more likely a damaged one
		return errorAt(at.line, at.column, "puzzle has %d cells, not 81; that is %dx%[2]d, and %w", n, side, ErrSize)
	}
	return errorAt(at.line, at.column, "puzzle has %s, not 81", plural(n, "cell"))
}

// sideOf returns the side, from 4 to 25, of a grid of so many cells, or 0.
func sideOf(cells int) int {
	for side := 4; side <= 25; side++ {
		if side*side == cells {
			return side
		}
	}
	return 0
}

// isOtherSide reports whether Sudoku is often played on grids of this side.
func isOtherSide(n int) bool { return n == 4 || n == 6 || n == 12 || n == 16 || n == 25 }
