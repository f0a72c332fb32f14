package fill

import (
	"context"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/stop"
)

// patience is the number of dead ends after which a search takes back many guesses.
const patience = 50

type guess struct {
	cell    int
	digit   digits
	changes int // that came before it
}

// search guesses its way from each cell's possible digits to a full grid, which it
// writes. It reports false if there is none, or after so many dead ends.
//
// A wrong guess on a large grid shows only much later, and trying everything in between
// would never end. So now and then the search goes back by the size times 1, 2, 1, 4,
// 1, 2, 1, 8, ... guesses.
func (b *board) search(ctx context.Context, possible []digits, grid []uint8, source *random.Source, deadEnds int) (bool, error) {
	guesses := make([]guess, 0, len(grid))
	for failures, alive := 0, b.load(possible); ; {
		if err := stop.Err(ctx); err != nil {
			return false, err
		}
		if alive && b.narrow() {
			cell := b.tightest()
			if cell < 0 {
				break
			}
			set := b.possible[cell]
			for range source.Below(set.Len()) {
				set &= set - 1
			}
			guesses = append(guesses, guess{cell, set & -set, len(b.trail)})
			b.keep(cell, set&-set)
			continue
		}
		failures++
		if failures == deadEnds || len(guesses) == 0 {
			return false, nil
		}
		back, retreats := 1, failures%patience == 0
		if retreat := failures / patience; retreats {
			back = min(len(guesses), b.Size*(retreat&-retreat))
		}
		g := guesses[len(guesses)-back]
		guesses = guesses[:len(guesses)-back]
		b.undo(g.changes)
		if !retreats {
			b.keep(g.cell, ^g.digit)
		}
	}
	for cell, set := range b.possible {
		grid[cell] = uint8(set.Min())
	}
	return true, nil
}

// tightest returns the first of the open cells with the fewest digits, or -1.
func (b *board) tightest() int {
	best, fewest := -1, uint(b.Size)
	for cell, set := range b.possible {
		if spare := uint(set.Len() - 2); spare < fewest { // a filled cell wraps around
			best, fewest = cell, spare
			if spare == 0 {
				break
			}
		}
	}
	return best
}
