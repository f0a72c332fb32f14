package sudoku

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Symmetry constrains which cells of a puzzle hold clues, not their digits.
// The cells that it maps onto each other form an orbit, which is filled or left
// empty as a whole. As text it is the constant's name in lower case.
type Symmetry int

// The symmetries of a square.
const (
	NoSymmetry      Symmetry = iota // any pattern
	Rotate180                       // a half turn
	Rotate90                        // a quarter turn
	MirrorLeftRight                 // a mirror on the middle column
	MirrorTopBottom                 // a mirror on the middle row
	MirrorBoth                      // both of those mirrors
	Diagonal                        // a mirror on the line from r1c1 to r9c9
	AntiDiagonal                    // a mirror on the line from r1c9 to r9c1
	BothDiagonals                   // both diagonal mirrors
	Dihedral                        // every turn and mirror
)

var symmetryNames = [...]string{
	"nosymmetry", "rotate180", "rotate90", "mirrorleftright", "mirrortopbottom",
	"mirrorboth", "diagonal", "antidiagonal", "bothdiagonals", "dihedral",
}

func (s Symmetry) known() bool { return uint(s) < uint(len(symmetryNames)) }

// String returns the constant's name in lower case, such as "rotate180".
func (s Symmetry) String() string {
	if !s.known() {
		return "Symmetry(" + strconv.Itoa(int(s)) + ")"
	}
	return symmetryNames[s]
}

// MarshalText writes the name that String gives. A value that is none of the
// constants is [ErrOption].
func (s Symmetry) MarshalText() ([]byte, error) {
	if !s.known() {
		return nil, fmt.Errorf("%w: unknown %v", ErrOption, s)
	}
	return []byte(symmetryNames[s]), nil
}

// UnmarshalText reads a constant's name in any case, or "none" for NoSymmetry.
// Anything else is [ErrOption] and leaves s as it was.
func (s *Symmetry) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	if name == "none" {
		name = NoSymmetry.String()
	}
	index := slices.Index(symmetryNames[:], name)
	if index < 0 {
		return fmt.Errorf("%w: symmetry %.30q is none of %s", ErrOption, text, strings.Join(symmetryNames[:], ", "))
	}
	*s = Symmetry(index)
	return nil
}
