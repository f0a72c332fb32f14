package parse

import (
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/internal/scan"
)

// ErrSize is matched by an [*Error] for a bare grid that looks like a Sudoku of
// another size, such as a line of 256 cells or rows of 16. Package variant/format
// reads those when it is told their size.
var ErrSize = errors.New("only 9x9 is supported")

// An Error says where and why some input is not a puzzle. It matches sudoku.ErrDigit when
// the cause is a cell that holds neither a digit nor a blank. It wraps a *sudoku.OptionError
// when the cause is something unread, as [Reader.IgnoreUnread] describes.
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

// errorOf gives a fault of the scanner its public form.
func errorOf(err *scan.Error) *Error {
	cause := err.Cause
	if errors.As(cause, new(scan.SizeError)) {
		cause = fmt.Errorf("%w; %w", cause, ErrSize)
	}
	return &Error{Line: err.Line, Column: err.Column, Err: cause}
}
