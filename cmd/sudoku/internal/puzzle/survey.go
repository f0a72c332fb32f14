package puzzle

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
)

// A Survey tells which of a draft's candidates are true: some solution has them.
type Survey struct {
	Candidates int                 `json:"candidates"` // that the rules leave
	True       int                 `json:"true"`       // of those
	Finishing  []variant.Candidate `json:"finishing"`  // each leaves one solution
	Possible   []variant.DigitSet  `json:"possible"`   // the true ones, for each cell
}

// Survey fails for a draft with no solution.
func (p *Puzzle) Survey(ctx context.Context) (Survey, error) {
	solutions, err := Solver{}.Count(ctx, p, 1)
	if err := cmp.Or(err, p.NotUnique(solutions)); err != nil {
		return Survey{}, err
	}
	leaves, err := p.solutionCounter(ctx)
	if err != nil {
		return Survey{}, err
	}
	candidates := variant.Position{Puzzle: p.Whole()}.Candidates()
	s := Survey{Possible: make([]variant.DigitSet, len(candidates)), Finishing: []variant.Candidate{}}
	for i, digits := range candidates {
		s.Candidates += digits.Len()
		for digit := range digits.All() {
			clue := variant.Candidate{Cell: CellAt(i, p.Side()), Digit: digit}
			n, err := leaves(clue)
			if err != nil {
				return s, err
			}
			if n > 0 {
				s.Possible[i] = s.Possible[i].With(digit)
				s.True++
			}
			if n == 1 {
				s.Finishing = append(s.Finishing, clue)
			}
		}
	}
	return s, nil
}

// solutionCounter returns a function that counts, up to 2, the solutions that one more
// clue would leave.
func (p *Puzzle) solutionCounter(ctx context.Context) (func(variant.Candidate) (int, error), error) {
	if p.variant == nil {
		tally, err := generate.Survey(ctx, p.grid, 2)
		return func(clue variant.Candidate) (int, error) {
			return tally.Solutions(sudoku.Cell(clue.Cell.Row*ClassicSide+clue.Cell.Col), clue.Digit), nil
		}, err
	}
	seen := witnesses{}
	solutions, err := seen.search(ctx, *p.variant)
	return func(clue variant.Candidate) (int, error) {
		if n := len(seen[clue]); n == 2 || solutions == 1 {
			return n, nil
		}
		tried := *p.variant
		tried.Givens = tried.Givens.With(clue.Cell, clue.Digit)
		return seen.search(ctx, tried)
	}, err
}

// witnesses has up to two solutions that hold each candidate, which spares most of
// them a search of their own.
type witnesses map[variant.Candidate][]*variant.Grid

// search counts a puzzle's solutions up to 2, and notes them.
func (w witnesses) search(ctx context.Context, p variant.Puzzle) (n int, err error) {
	for solution, err := range variant.Solutions(ctx, p) {
		if err != nil {
			return n, err
		}
		for cell, digit := range solution.All() {
			held := variant.Candidate{Cell: cell, Digit: digit}
			if known := w[held]; len(known) == 0 || len(known) == 1 && *known[0] != solution {
				w[held] = append(known, &solution)
			}
		}
		n++
		if n == 2 {
			break
		}
	}
	return n, nil
}
