package main

import (
	"encoding"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

const classicSide = 9

// A puzzle is what flows through the verbs. A classic one is never a variant.Puzzle,
// which is many times as large, and could not be read or written as fast.
type puzzle struct {
	grid    sudoku.Grid     // a classic puzzle
	variant *variant.Puzzle // or any other

	heading *variant.Puzzle // if set, has a classic puzzle's title, author and description

	// bare is set if the givens may be written without the rules: those came from
	// -rules, or the givens are a solution.
	bare bool
}

func newPuzzle(p variant.Puzzle) puzzle {
	if grid, ok := p.Givens.Classic(); ok && p.Regions == nil && len(p.Rules) == 0 {
		return puzzle{grid: grid, heading: &p}
	}
	return puzzle{variant: &p}
}

// whole returns a puzzle of either kind as package variant has it.
func (p *puzzle) whole() (whole variant.Puzzle) {
	if p.variant != nil {
		return *p.variant
	}
	if p.heading != nil {
		whole = *p.heading
	}
	whole.Givens, _ = variant.FromClassic(p.grid) // readers and searches give only digits
	return whole
}

// withGrid returns a classic puzzle with other clues.
func (p *puzzle) withGrid(grid sudoku.Grid) puzzle { return puzzle{grid: grid, heading: p.heading} }

// withGivens returns a puzzle of either kind with other givens.
func (p *puzzle) withGivens(givens variant.Grid) puzzle {
	if p.variant == nil {
		grid, _ := givens.Classic()
		return p.withGrid(grid)
	}
	changed := *p.variant
	changed.Givens = givens
	return puzzle{variant: &changed, bare: p.bare}
}

func (p *puzzle) hasRules() bool {
	return p.variant != nil && (p.variant.Regions != nil || len(p.variant.Rules) > 0)
}

// kind says in a few words how a variant differs from a classic puzzle.
func (p *puzzle) kind() string {
	switch v := p.variant; {
	case len(v.Rules) > 0:
		return fmt.Sprintf("a variant with the rule %q", v.Rules[0].Kind)
	case v.Regions != nil:
		return "a variant with regions of its own"
	default:
		return fmt.Sprintf("a %dx%[1]d variant", p.side())
	}
}

func (p *puzzle) side() int {
	if p.variant != nil {
		return p.variant.Givens.Size()
	}
	return classicSide
}

func (p *puzzle) clues() int {
	if p.variant != nil {
		return len(p.variant.Givens.Diff(variant.Grid{}))
	}
	return p.grid.Clues().Len()
}

// diff returns the cells in which two puzzles of one kind differ.
func (p *puzzle) diff(other *puzzle) cellList {
	if p.variant != nil {
		return p.variant.Givens.Diff(other.variant.Givens)
	}
	return listCells(p.grid.Diff(other.grid))
}

// String gives the clues on one line.
func (p *puzzle) String() string {
	if p.variant != nil {
		return p.variant.Givens.String()
	}
	return p.grid.String()
}

var _ encoding.TextMarshaler = (*puzzle)(nil)

// MarshalText is for JSON, where the printer puts a variant in the place of its clues.
func (p *puzzle) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// cellAt returns the i-th cell in reading order.
func cellAt(i, side int) variant.Cell { return variant.Cell{Row: i / side, Col: i % side} }

// A cellList holds cells of a grid of any size, in reading order.
type cellList []variant.Cell

func listCells(cells sudoku.CellSet) cellList {
	listed := make(cellList, 0, cells.Len())
	for cell := range cells.All() {
		listed = append(listed, variant.Cell{Row: cell.Row(), Col: cell.Col()})
	}
	return listed
}

// String gives "r1c1 r4c5".
func (l cellList) String() string { return strings.Trim(fmt.Sprint([]variant.Cell(l)), "[]") }

// MarshalJSON gives an array, and never null.
func (l cellList) MarshalJSON() ([]byte, error) { return json.Marshal(append([]variant.Cell{}, l...)) }
