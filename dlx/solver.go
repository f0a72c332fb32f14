package dlx

import (
	"context"
	"errors"
	"iter"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
)

// Solver is a [sudoku.Solver] on Dancing Links. It has no state, and may be
// used from many goroutines.
type Solver struct{}

var _ sudoku.Solver = Solver{}

// Solutions yields every solution of g once, in no promised order. It yields
// nothing if there is none, as when clues conflict.
//
// An error ends the sequence: [sudoku.ErrDigit] for a value above 9, or the
// context's. A call allocates some tens of kilobytes, and nothing for a
// solution. The search learns from its dead ends where to branch, so that the
// sparse drafts which stall plain Dancing Links are about as quick as others.
func (Solver) Solutions(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		if err := g.Validate(); err != nil {
			if errors.Is(err, sudoku.ErrNoSolution) {
				err = stop.Err(ctx)
			}
			if err != nil {
				yield(sudoku.Grid{}, err)
			}
			return
		}
		var labels [729]uint16 // by option
		s := newSearch(gridLinks(newWatch(ctx), &g, &labels), guard{weighAt: 0, restartAt: 128})
		for s.next() {
			solution := g
			for option := range s.chosen {
				label := labels[option]
				solution[label/9] = uint8(label%9 + 1)
			}
			if !yield(solution, nil) {
				return
			}
		}
		if s.watch.err != nil {
			yield(sudoku.Grid{}, s.watch.err)
		}
	}
}

// constraints returns the four of Sudoku's 324 constraints that digit d+1 meets
// in cell c: the cell has a digit, and its row, column and box have this one.
func constraints(c, d int) [4]int {
	cell := sudoku.Cell(c)
	return [4]int{c, 81 + 9*cell.Row() + d, 162 + 9*cell.Col() + d, 243 + 9*cell.Box() + d}
}

// gridLinks returns the problem that the clues of a valid grid leave: an item
// for each constraint that no clue meets, and an option for each digit d+1 that
// no clue keeps out of cell c. It sets that option's label to 9c+d.
func gridLinks(w *watch, g *sudoku.Grid, labels *[729]uint16) links {
	const met = math.MaxUint32
	var itemOf [324]uint32
	for c, digit := range g {
		if digit != 0 {
			for _, k := range constraints(c, int(digit-1)) {
				itemOf[k] = met
			}
		}
	}
	open := 0
	for k := range itemOf {
		if itemOf[k] != met {
			itemOf[k] = uint32(open)
			open++
		}
	}
	// Each empty cell leaves four items, and has about one candidate for every
	// 12 empty cells. The links grow if that is too few.
	empty := open / 4
	l := newLinks(w, open, 0, 4*empty*(1+empty/12))
	for c, digit := range g {
		if digit != 0 || w.err != nil {
			continue
		}
		k := constraints(c, 0)
		for d := range 9 {
			items := [4]uint32{itemOf[c], itemOf[k[1]+d], itemOf[k[2]+d], itemOf[k[3]+d]}
			if items[1]|items[2]|items[3] != met {
				labels[l.options] = uint16(9*c + d)
				l.addOption(items[:])
			}
		}
	}
	return l
}
