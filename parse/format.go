package parse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
)

// A Format is a way to write grids. As text it is the constant's name in lower
// case.
type Format int

// The formats. All but Other can be written.
const (
	Other Format = iota // any form that can only be read
	Line                // 81 characters a line, '.' for an empty cell
	Block               // nine lines of nine, a blank line between grids, as in UVa 10893
	HDU                 // like Block, but spaced and with '?' for an empty cell, as in HDU 1426
	Box                 // a spaced block in a frame of '+', '-' and '|'
	CSV                 // the header "puzzle", then a record for each grid
	JSON                // JSON Lines: the object {"puzzle":"..."} for each grid
)

var formatNames = [...]string{"other", "line", "block", "hdu", "box", "csv", "json"}

func (f Format) known() bool { return uint(f) < uint(len(formatNames)) }

// String returns the constant's name in lower case, such as "block".
func (f Format) String() string {
	if !f.known() {
		return "Format(" + strconv.Itoa(int(f)) + ")"
	}
	return formatNames[f]
}

// MarshalText writes the name that String gives. A value that is none of the
// constants is [sudoku.ErrOption].
func (f Format) MarshalText() ([]byte, error) {
	if !f.known() {
		return nil, &sudoku.OptionError{Option: "Format", Reason: fmt.Sprintf("is %d, which is no format", int(f))}
	}
	return []byte(formatNames[f]), nil
}

// UnmarshalText reads a constant's name in any case. Anything else is
// [sudoku.ErrOption] and leaves f as it was.
func (f *Format) UnmarshalText(text []byte) error {
	index := slices.Index(formatNames[:], strings.ToLower(string(text)))
	if index < 0 {
		return &sudoku.OptionError{Option: "Format", Reason: fmt.Sprintf("%.30q is none of %s", text, strings.Join(formatNames[Line:], ", "))}
	}
	*f = Format(index)
	return nil
}
