package logic

import (
	"context"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// Work is a power law in two terms. These constants are a least-squares fit to
// the logarithms of people's solving times; TestWorkAgainstHumanTimes prints it.
const (
	searchPower = 0.28
	scorePower  = 0.14
	typicalWork = 2.8 // the law's value at the median time, which Work calls 1
)

func work(search float64, hardest score) float64 {
	law := math.Pow(search, searchPower) * math.Pow(hardest.float(), scorePower)
	return math.Round(law/typicalWork*1000) / 1000
}

// play solves the puzzle in rounds, as a person might: enter every hidden single
// in sight, or else take the easiest step. Those other steps are the ones that
// Steps takes, since hidden singles run out at the same position in any order.
//
// It returns the hardest of them, and the search: for each round, about how many
// empty cells one looks at before coming on a hidden single.
func (s *solver) play(ctx context.Context) (search float64, hardest peak, err error) {
	for b := &s.board; !s.solved(); {
		inBoxes, inLines := hiddenSingles(b, board.Boxes, board.Columns), hiddenSingles(b, board.Columns, board.Units)
		search += float64(b.Open.Len()) / float64(1+inBoxes.Len()+inLines.Len())
		singles := inBoxes.Union(inLines)
		for c := range singles.All() {
			b.Place(c, int(s.solution[c]))
		}
		if singles.Empty() {
			step, err := s.advance(ctx, topScore)
			if err != nil {
				return 0, peak{}, err
			}
			hardest.add(step)
		}
	}
	return search, hardest, nil
}

// hiddenSingles returns the cells that are a digit's only place in some of the
// units from first up to end.
func hiddenSingles(b *board.Board, first, end board.Unit) (cells sudoku.CellSet) {
	for u := first; u < end; u++ {
		for _, spots := range &b.Spots[u] {
			if spots.Single() {
				cells = cells.With(u.Cell(spots.First()))
			}
		}
	}
	return cells
}
