package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/search"
)

// A Form is a way to write puzzles. As text it is the constant's name in lower
// case. All but Block take one line for a puzzle.
type Form int

// The forms. All but Other can be written.
const (
	Other        Form = iota // any form that can only be read
	JSON                     // the JSON of variant.Puzzle, which holds everything
	FPuzzles                 // f-puzzles JSON, which holds all but a Table
	Link                     // that JSON in a link to SudokuPad
	FPuzzlesLink             // that JSON in a link to f-puzzles.com
	Line                     // the givens alone, as variant.Grid's text
	Block                    // the same in rows, with a blank line between grids
)

var formNames = [...]string{"other", "json", "fpuzzles", "link", "fpuzzleslink", "line", "block"}

func (f Form) known() bool { return uint(f) < uint(len(formNames)) }

// String returns the constant's name in lower case, such as "fpuzzles".
func (f Form) String() string {
	if !f.known() {
		return "Form(" + strconv.Itoa(int(f)) + ")"
	}
	return formNames[f]
}

// MarshalText writes the name that String gives. A value that is none of the
// constants is [sudoku.ErrOption].
func (f Form) MarshalText() ([]byte, error) {
	if !f.known() {
		return nil, search.Refuse("Form", "is %d, which is no form", int(f))
	}
	return []byte(formNames[f]), nil
}

// UnmarshalText reads a constant's name in any case. Anything else is
// [sudoku.ErrOption] and leaves f as it was.
func (f *Form) UnmarshalText(text []byte) error {
	index := slices.Index(formNames[:], strings.ToLower(string(text)))
	if index < 0 {
		return search.Refuse("Form", "is %.30q, which is none of %s", text, strings.Join(formNames[JSON:], ", "))
	}
	*f = Form(index)
	return nil
}
