// Package puzzle is the union of classic puzzles and variants. The library has a
// vocabulary for each, and this is the only part of the command that asks which one a
// puzzle is. The verbs solve, design, rate, teach and write both through it.
package puzzle

import (
	"context"
	"encoding"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// ClassicSide is the number of rows of a classic puzzle.
const ClassicSide = 9

// A Puzzle is what flows through the verbs. A classic one is never a variant.Puzzle,
// which is many times as large, and could not be read or written as fast. The zero
// value is the empty classic grid.
type Puzzle struct {
	grid sudoku.Grid // a classic puzzle's clues

	// bare is set if the givens may be written without the rules: those came from
	// -rules, or the givens are a solution.
	bare bool

	unique  bool // it is proved to have one solution
	amended bool // -rules gave it a rule that its file lacks

	variant *variant.Puzzle // any other puzzle than a classic one
	heading *variant.Puzzle // if set, all that a classic puzzle's file has beside the clues
	stated  *variant.Grid   // if set, the solution that the file states, which may be wrong
}

// Classic returns a puzzle with nothing but these clues.
func Classic(grid sudoku.Grid) Puzzle { return Puzzle{grid: grid} }

// New returns a puzzle of the kind that p is. A plain 9x9 is classic, unless something
// unread may be a rule of it.
func New(p *variant.Puzzle) Puzzle {
	grid, nine := p.Givens.Classic()
	if nine && p.Regions == nil && len(p.Rules) == 0 && (len(p.Unread) == 0 || isUnique(grid)) {
		return Puzzle{grid: grid, heading: p}
	}
	return Puzzle{variant: p}
}

// isUnique is the library's test that what is unread does no harm.
func isUnique(grid sudoku.Grid) bool {
	_, err := sudoku.Solve(context.Background(), grid) // it takes microseconds
	return err == nil
}

// Load makes p the puzzle that a reader gave. It is done in place, since copies are a
// good part of the time that a classic line takes.
func (p *Puzzle) Load(entry *format.Entry) {
	if entry.Variant == nil {
		*p = Puzzle{}
		p.grid = entry.Classic
		return
	}
	*p = New(entry.Variant)
	if entry.Solution != (variant.Grid{}) {
		stated := entry.Solution
		p.stated = &stated
	}
}

// Grid returns the clues of a puzzle that has passed RequireClassic.
func (p *Puzzle) Grid() sudoku.Grid { return p.grid }

// RequireClassic refuses a variant. The refusal opens the error, as in "canon takes only".
func (p *Puzzle) RequireClassic(refusal string) error {
	if p.variant == nil {
		return nil
	}
	return fmt.Errorf("%s classic 9x9 Sudoku, and this is %s", refusal, p.kind())
}

// kind says in a few words how a variant differs from a classic puzzle.
func (p *Puzzle) kind() string {
	switch v := p.variant; {
	case len(v.Rules) > 0:
		return fmt.Sprintf("a variant with the rule %q", v.Rules[0].Kind)
	case v.Regions != nil:
		return "a variant with regions of its own"
	case len(v.Unread) > 0:
		return fmt.Sprintf("a puzzle in which %q may be a rule (if not, give -ignore-unread)", v.Unread[0])
	default:
		return fmt.Sprintf("a %dx%[1]d variant", p.Side())
	}
}

// Whole returns a puzzle of either kind as package variant has it.
func (p *Puzzle) Whole() (whole variant.Puzzle) {
	if p.variant != nil {
		return *p.variant
	}
	if p.heading != nil {
		whole = *p.heading
	}
	whole.Givens, _ = variant.FromClassic(p.grid) // readers and searches give only digits
	return whole
}

// WithGrid returns a classic puzzle with other clues.
func (p *Puzzle) WithGrid(grid sudoku.Grid) Puzzle {
	return Puzzle{grid: grid, heading: p.heading, stated: p.stated}
}

// WithGivens returns a puzzle of either kind with other givens.
func (p *Puzzle) WithGivens(givens variant.Grid) Puzzle {
	if p.variant == nil {
		grid, _ := givens.Classic()
		return p.WithGrid(grid)
	}
	changed := *p.variant
	changed.Givens = givens
	return Puzzle{variant: &changed, bare: p.bare, amended: p.amended, stated: p.stated}
}

// Rearranged returns a classic puzzle as an equivalent grid. It keeps the title, but not
// the drawings, which would now be in the wrong cells. A stated solution is found anew.
func (p *Puzzle) Rearranged(grid sudoku.Grid) Puzzle {
	moved := Puzzle{grid: grid, unique: p.stated != nil && isUnique(grid)}
	if h := p.heading; h != nil {
		moved.heading = &variant.Puzzle{Title: h.Title, Author: h.Author, Description: h.Description}
	}
	return moved
}

// Canonical returns the form that equivalent classic puzzles share. A variant has none.
func (p *Puzzle) Canonical() (grid sudoku.Grid, ok bool) {
	if p.variant != nil {
		return grid, false
	}
	return p.grid.Canonical(), true
}

func (p *Puzzle) rules() []variant.Rule {
	if p.variant == nil {
		return nil
	}
	return p.variant.Rules
}

// hasRules reports whether the givens alone would be another puzzle.
func (p *Puzzle) hasRules() bool {
	v := p.variant
	return v != nil && (v.Regions != nil || len(v.Rules) > 0 || len(v.Unread) > 0)
}

// Side returns the number of rows.
func (p *Puzzle) Side() int {
	if p.variant != nil {
		return p.variant.Givens.Size()
	}
	return ClassicSide
}

// Clues returns the number of givens.
func (p *Puzzle) Clues() int {
	if p.variant != nil {
		return len(p.variant.Givens.Diff(variant.Grid{}))
	}
	return p.grid.Clues().Len()
}

// Diff returns the cells in which the givens of two puzzles differ.
func (p *Puzzle) Diff(other *Puzzle) Cells {
	if p.variant != nil || other.variant != nil {
		return p.Whole().Givens.Diff(other.Whole().Givens)
	}
	return CellsOf(p.grid.Diff(other.grid))
}

// String gives the clues on one line.
func (p *Puzzle) String() string {
	if p.variant != nil {
		return p.variant.Givens.String()
	}
	return p.grid.String()
}

var _ encoding.TextMarshaler = (*Puzzle)(nil)

// MarshalText gives the clues alone. In a JSON record, [Writer.AddKeys] adds the rest.
func (p *Puzzle) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// CellAt returns the i-th cell in reading order.
func CellAt(i, side int) variant.Cell { return variant.Cell{Row: i / side, Col: i % side} }

// Cells are cells of a grid of any size, in reading order.
type Cells []variant.Cell

// CellsOf lists those of a classic grid.
func CellsOf(set sudoku.CellSet) Cells {
	cells := make(Cells, 0, set.Len())
	for cell := range set.All() {
		cells = append(cells, variant.Cell{Row: cell.Row(), Col: cell.Col()})
	}
	return cells
}

// String gives "r1c1 r4c5".
func (c Cells) String() string { return strings.Trim(fmt.Sprint([]variant.Cell(c)), "[]") }

// MarshalJSON gives an array, and never null.
func (c Cells) MarshalJSON() ([]byte, error) { return json.Marshal(append([]variant.Cell{}, c...)) }
