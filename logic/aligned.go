package logic

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// An alignment is two or three cells and their excluders: cells with few
// candidates that see them all. A way to fill the aligned cells is impossible if
// it repeats a digit in a unit, or takes all of an excluder's candidates.
type alignment struct {
	board     *board.Board
	cells     []sudoku.Cell
	excluders []board.Mask
	digits    [3]int        // the way being tried
	possible  [3]board.Mask // each cell's digits in the possible ways so far
}

func findAlignedPair(ctx context.Context, s *solver) *Step {
	return findAlignment(ctx, &s.board, AlignedPair, 2)
}

func findAlignedTriplet(ctx context.Context, s *solver) *Step {
	return findAlignment(ctx, &s.board, AlignedTriplet, 3)
}

func findAlignment(ctx context.Context, b *board.Board, t Technique, size int) *Step {
	a := alignment{board: b, cells: make([]sudoku.Cell, 0, size)}
	small := b.WithMarks(2).Union(b.WithMarks(size))
	var extend func(rest, excluders sudoku.CellSet) *Step
	extend = func(rest, excluders sudoku.CellSet) *Step {
		if len(a.cells) == size {
			return a.step(t, excluders)
		}
		for ; !rest.Empty() && (len(a.cells) > 0 || stop.Err(ctx) == nil); rest = rest.Without(rest.First()) {
			// One excluder alone would make an easier technique.
			if common := excluders.Intersect(rest.First().Peers()); common.Len() >= 2 {
				a.cells = append(a.cells, rest.First())
				if step := extend(rest.Without(rest.First()), common); step != nil {
					return step
				}
				a.cells = a.cells[:len(a.cells)-1]
			}
		}
		return nil
	}
	return extend(b.Open, small)
}

// step rules out the candidates that are in no possible way. Because lists the
// aligned cells and then the excluders.
func (a *alignment) step(t Technique, excluders sudoku.CellSet) *Step {
	var offered board.Mask
	for _, c := range a.cells {
		offered |= a.board.Marks[c]
	}
	a.excluders = a.excluders[:0]
	for c := range excluders.All() {
		if a.board.Marks[c]&^offered == 0 {
			a.excluders = append(a.excluders, a.board.Marks[c])
		} else {
			excluders = excluders.Without(c)
		}
	}
	if len(a.excluders) < 2 {
		return nil
	}
	a.possible = [3]board.Mask{}
	a.try(0, 0)
	var victims, because []Candidate
	for i, c := range a.cells {
		victims = append(victims, marksIn(a.board, sudoku.CellSet{}.With(c), ^a.possible[i])...)
	}
	if victims == nil {
		return nil
	}
	for _, c := range a.cells {
		because = append(because, marksIn(a.board, sudoku.CellSet{}.With(c), board.AllDigits)...)
	}
	return newStep(t, append(because, marksIn(a.board, excluders, board.AllDigits)...)).eliminating(victims)
}

// try fills the aligned cells from the i-th on in every possible way, and reports
// whether there is one. The earlier cells have taken the digits in used.
func (a *alignment) try(i int, used board.Mask) (possible bool) {
	options := a.board.Marks[a.cells[i]]
	for j, c := range a.cells[:i] {
		if c.Peers().Has(a.cells[i]) {
			options &^= board.Bit(a.digits[j])
		}
	}
	for _, marks := range a.excluders {
		if last := marks &^ used; last.Single() {
			options &^= last
		}
	}
	if i < len(a.cells)-1 {
		for digit := range options.All() {
			if a.digits[i] = digit; !a.try(i+1, used|board.Bit(digit)) {
				options &^= board.Bit(digit)
			}
		}
	}
	a.possible[i] |= options
	return options != 0
}

func explainAlignment(s *Step) string {
	cells, size := cellsOf(s.Because), 2
	if s.Technique == AlignedTriplet {
		size = 3
	}
	var described []string
	for _, c := range cells {
		described = append(described, withDigits(s.Because, c))
	}
	size = min(size, len(cells))
	var victims []string
	for _, c := range s.Eliminate {
		victims = append(victims, fmt.Sprintf("%d in %v", c.Digit, c.Cell))
	}
	return fmt.Sprintf("%s each see %s. Every way to fill %s with %s repeats a digit in a row, column or box, or leaves %s without a candidate.",
		and(described[:size]), and(described[size:]), and(cells[:size]), or(victims), or(cells[size:]))
}
