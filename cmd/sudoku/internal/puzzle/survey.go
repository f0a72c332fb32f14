package puzzle

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
)

// A Survey tells which of a draft's candidates are true: some solution has them.
type Survey struct {
	Candidates int                 `json:"candidates"` // that the rules leave
	True       int                 `json:"true"`       // of those
	Finishing  []variant.Candidate `json:"finishing"`  // each leaves one solution; nil if they are unknown
	Possible   []variant.DigitSet  `json:"possible"`   // the true ones, for each cell
}

// Survey fails for a draft with no solution. If it is stopped once the true candidates are
// known, it returns them with the error.
func (p *Puzzle) Survey(ctx context.Context) (s Survey, err error) {
	tally, err := p.tally(ctx)
	if tally.Limit == 0 {
		return s, err
	}
	if slices.Max(tally.Counts[0]) == 0 {
		return s, p.NotUnique(0)
	}
	s.Possible = tally.Possible()
	finishing := []variant.Candidate{}
	for i, digits := range (variant.Position{Puzzle: p.Whole()}).Candidates() {
		s.Candidates += digits.Len()
		for digit := range s.Possible[i].All() {
			s.True++
			if tally.Counts[i][digit-1] == 1 {
				finishing = append(finishing, variant.Candidate{Cell: CellAt(i, p.Side()), Digit: digit})
			}
		}
	}
	if err == nil {
		s.Finishing = finishing
	}
	return s, err
}

// tally counts, up to 2, the solutions that one more given would leave.
func (p *Puzzle) tally(ctx context.Context) (tally variant.Tally, _ error) {
	if p.variant != nil {
		return variant.Survey(ctx, *p.variant, 2)
	}
	classic, err := generate.Survey(ctx, p.grid, 2)
	if err != nil {
		return tally, err
	}
	for _, counts := range classic.Counts {
		tally.Counts = append(tally.Counts, counts[:])
	}
	tally.Draft, tally.Limit = p.Whole().Givens, classic.Limit
	return tally, nil
}
