package patterns

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// Colorings finds the cells that a digit's conjugates connect. They alternate between
// two colors, of which one holds the digit throughout. In a trap, type 1, a cell that
// sees both colors loses it. In a wrap, type 2, a color that sees itself does.
//
// Groups holds the colors, a wrap's false one first, and Units the conjugates' units.
func Colorings(s *deduction.Search) {
	b := &s.Board
	var room [board.Units]conjugate
	for digit := 1; digit <= 9; digit++ {
		for pairs := appendConjugates(room[:0], b, digit); len(pairs) > 0; {
			var colors [2]sudoku.CellSet
			var units []board.Unit
			colors, units, pairs = color(pairs)
			if len(units) < 2 {
				continue // one conjugate is an intersection at most
			}
			all := colors[0].Union(colors[1])
			report := func(variant int, victims sudoku.CellSet, groups ...sudoku.CellSet) {
				victims = victims.Intersect(b.Where[digit])
				if !victims.Empty() {
					step := s.Step(b.List(all, board.Bit(digit)), units...).Eliminating(b.List(victims, board.Bit(digit)))
					step.Variant, step.Groups = variant, groups
					s.Report(step)
				}
			}
			report(1, board.SeeingAny(colors[0]).Intersect(board.SeeingAny(colors[1])).Minus(all), colors[0], colors[1])
			for i, cells := range colors {
				if !board.SeeingAny(cells).Intersect(cells).Empty() {
					report(2, cells, cells, colors[1-i])
				}
			}
		}
	}
}

// color spreads two colors from the first conjugate. It returns the units of the
// conjugates that it spread by, and the conjugates that it did not reach.
func color(pairs []conjugate) (colors [2]sudoku.CellSet, units []board.Unit, rest []conjugate) {
	colors[0] = colors[0].With(pairs[0].from)
	for before := 0; len(pairs) != before; {
		before = len(pairs)
		pairs = slices.DeleteFunc(pairs, func(pair conjugate) bool {
			for i, cells := range colors {
				if reached := pair.cells().Intersect(cells); !reached.Empty() {
					if fresh := pair.cells().Minus(cells).Minus(colors[1-i]); !fresh.Empty() {
						colors[1-i], units = colors[1-i].Union(fresh), append(units, pair.unit)
					}
					return true
				}
			}
			return false
		})
	}
	return colors, units, pairs
}

// ColoringPremises are the digit's other places in the conjugates' units.
func ColoringPremises(step *deduction.Step) board.Candidates {
	return board.Cross(board.CellsOf(step.Units), board.Bit(step.Because[0].Digit)).Minus(board.SetOf(step.Because))
}
