package parse

import "fmt"

// An Error says where and why some input is not a puzzle. It matches
// [github.com/sudoku/sudoku.ErrDigit] when the cause is a cell that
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
