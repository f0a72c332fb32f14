package sudoku

import (
	"errors"
	"fmt"
)

// The errors of every package in this module. They may come wrapped with
// detail, so match them with [errors.Is]; their text is not stable.
var (
	// ErrDigit means that a cell holds a value above 9, or in a variant above its size.
	ErrDigit = errors.New("not a Sudoku digit")

	// ErrNoSolution means that the grid is proved to have no solution. A
	// [*ConflictError] matches it.
	ErrNoSolution = errors.New("no solution")

	// ErrMultiple means that the grid has more solutions than the call needs.
	ErrMultiple = errors.New("more than one solution")

	// ErrUnique means that the grid has one solution where two are needed.
	ErrUnique = errors.New("only one solution")

	// ErrImpossible means that the grid is solvable, but that provably no
	// result meets the constraints.
	ErrImpossible = errors.New("impossible under these constraints")

	// ErrNotFound means that a search used up its Effort and found nothing. The
	// text says what to raise or relax.
	ErrNotFound = errors.New("nothing found")

	// ErrOption means that the call cannot honour an argument or a constraint.
	// An [*OptionError] matches it.
	ErrOption = errors.New("bad argument")
)

// An OptionError names the option or argument that a call cannot honour, so that
// a program can show it under a name of its own, such as a flag's or a form
// field's. It matches [ErrOption].
type OptionError struct {
	_ struct{}

	// Option is the Go name of the field or argument: "MinClues", "limit".
	Option string `json:"option"`

	// Reason reads on from that name, and has no other Go name in it: "is -1, and
	// cannot be negative". Its wording is not stable.
	Reason string `json:"reason"`
}

// Error gives the option and then the reason.
func (e *OptionError) Error() string { return ErrOption.Error() + ": " + e.Option + " " + e.Reason }

// Unwrap returns [ErrOption].
func (e *OptionError) Unwrap() error { return ErrOption }

// A ConflictError names two cells of one row, column or box that hold the same
// digit. It matches [ErrNoSolution].
type ConflictError struct {
	_     struct{}
	A     Cell `json:"a"` // before B
	B     Cell `json:"b"`
	Digit int  `json:"digit"`
}

// Error names both cells, the digit and the unit that they share.
func (e *ConflictError) Error() string {
	unit, index := "box", e.A.Box()
	switch {
	case e.A.Row() == e.B.Row():
		unit, index = "row", e.A.Row()
	case e.A.Col() == e.B.Col():
		unit, index = "column", e.A.Col()
	}
	return fmt.Sprintf("%v and %v both hold %d in %s %d", e.A, e.B, e.Digit, unit, index+1)
}

// Unwrap returns [ErrNoSolution].
func (e *ConflictError) Unwrap() error { return ErrNoSolution }
