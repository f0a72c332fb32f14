package variant

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A Puzzle is a grid and the rules that its solution must obey. No digit repeats
// in a row, a column or a region. The zero value is the empty classic Sudoku.
//
// Its JSON, which is also its form in SQL, is stable:
//
//	{"givens":"1...............","rules":[{"kind":"cage","cells":["r1c2","r1c3"],"values":[7]}]}
type Puzzle struct {
	_ struct{}

	// Givens holds the digits that the player starts with, and sets the size.
	Givens Grid `json:"givens"`

	// Regions, if nil, are the usual [Boxes]. Otherwise each has as many cells as a
	// row, connected or not, and no two share one. Cells may be in no region: a list
	// that is empty but not nil makes a Latin square.
	Regions [][]Cell `json:"regions,omitzero"`

	Rules []Rule `json:"rules,omitempty"`

	Title       string `json:"title,omitempty"`
	Author      string `json:"author,omitempty"`
	Description string `json:"description,omitempty"` // such as the rules in words

	// Unread names what the puzzle's file has that may be a rule, but was not understood.
	// If the known rules leave exactly one solution, it does no harm. Otherwise every call
	// that searches fails with a [*sudoku.OptionError] that quotes it, and so does
	// [Generator.Minimize] always. Set it to nil to say that it is no rule.
	Unread []string `json:"unread,omitempty"`

	// Extra is empty, or a JSON object with the rest of the puzzle's f-puzzles file: fog,
	// drawings, colours, blank clues and settings, but never the solution. This package only
	// carries it along, and package variant/format writes it back.
	Extra json.RawMessage `json:"extra,omitempty"`
}

// Boxes returns the usual regions of a size, and their cells, in reading order.
// Their height is the greatest divisor of the size that is not above its square
// root: 2x3 for 6, 3x4 for 12, and for a prime the rows themselves. A size
// outside 4 to 25 has none.
func Boxes(size int) [][]Cell {
	if size < MinSize || size > MaxSize {
		return nil
	}
	return convert(rules.Boxes(size), publicCells)
}

// Validate checks a puzzle without searching. A malformed region or rule is a
// [*sudoku.OptionError] that names it and its fault. Otherwise givens that break
// a rule are a [*ConflictError]. On a full grid that is the whole test of a
// solution; with empty cells, a valid puzzle may still have none.
func (p Puzzle) Validate() error {
	l, err := newLayout(&p)
	if err != nil {
		return err
	}
	for conflict := range l.conflicts(&p.Givens) {
		return conflict
	}
	return nil
}

// A ConflictError names digits that break a rule. It matches
// [sudoku.ErrNoSolution].
type ConflictError struct {
	_ struct{}

	// Rule is an index into the puzzle's Rules, or -1 for a digit that repeats in a
	// row, column or region.
	Rule int `json:"rule"`

	// Name is the rule in words: "row 4", "the cage from r1c1 to r1c2". It is not stable.
	Name string `json:"name"`

	// Cells hold the digits.
	Cells []Cell `json:"cells"`
}

// Error names the rule and the cells.
func (e *ConflictError) Error() string {
	return fmt.Sprintf("%s is broken in %s", e.Name, strings.Trim(fmt.Sprint(e.Cells), "[]"))
}

// Unwrap returns [sudoku.ErrNoSolution].
func (e *ConflictError) Unwrap() error { return sudoku.ErrNoSolution }
