package variant

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Tally tells, for each digit in each cell, how many of a draft's solutions have it there.
type Tally struct {
	_     struct{}
	Draft Grid `json:"draft"` // its givens

	// Limit is how far the counts are exact: one that reaches it stands for at least as many. It
	// is the limit that [Survey] was given, unless that was stopped.
	Limit int `json:"limit"`

	// Counts is indexed by the cell, row by row, and then by the digit less one.
	Counts [][]int `json:"counts"`
}

// Solutions returns how many solutions have a digit in a cell. Below the Limit, 0 means that it is
// impossible, and 1 that this given finishes the puzzle. A given of the draft is in all its
// solutions. A cell or a digit that is out of range gives 0.
func (t Tally) Solutions(cell Cell, digit int) int {
	size := t.Draft.size()
	if !cell.on(size) || cell.index(size) >= len(t.Counts) {
		return 0
	}
	if counts := t.Counts[cell.index(size)]; 1 <= digit && digit <= len(counts) {
		return counts[digit-1]
	}
	return 0
}

// Possible returns, row by row, the digits that each empty cell was seen to hold in some solution.
// Unless the Limit is 0, those are all: the true candidates. A given's set is empty.
func (t Tally) Possible() []DigitSet {
	possible := make([]DigitSet, len(t.Draft.cells()))
	for cell, given := range t.Draft.All() {
		for digit := 1; digit <= t.Draft.size() && given == 0; digit++ {
			if i := cell.index(t.Draft.size()); t.Solutions(cell, digit) > 0 {
				possible[i] = possible[i].With(digit)
			}
		}
	}
	return possible
}

// Survey counts, up to a limit, the solutions that each further given would leave a draft. A limit
// of 1 finds the true candidates, and 2 the givens that finish the puzzle; a higher one shows which
// come close. Its memory does not grow with the limit. A draft without a solution is no error:
// every count is 0.
//
// It finds the true candidates first, and then counts to 2, before it counts further. With the
// context's error it returns what it has: no count is too high, and the tally's Limit says how far
// they are exact. Any other error is a [*sudoku.OptionError], as from [Count].
func Survey(ctx context.Context, draft Puzzle, limit int) (Tally, error) {
	if limit < 1 {
		return Tally{}, search.Refuse("limit", "is %d, and must be at least 1", limit)
	}
	l, err := newLayout(&draft)
	if err != nil {
		return Tally{}, err
	}
	if err := draft.checkUnread(ctx); err != nil {
		return Tally{}, err
	}
	s := surveyor{size: l.size, givens: draft.Givens.cells(), least: make([]int, l.size*l.size*l.size)}
	err = s.survey(ctx, l, limit)
	for i, n := range s.least {
		s.least[i] = min(n, limit)
	}
	return Tally{Draft: draft.Givens, Limit: s.exactTo, Counts: slices.Collect(slices.Chunk(s.least, l.size))}, err
}

// A surveyor lists the solutions with one candidate after another, and counts each solution for all
// its cells. So most candidates reach the limit before their turn. Its lists are indexed by the
// candidate: the cell times the size, plus the digit less one.
type surveyor struct {
	size     int
	givens   []uint8
	solver   *engine.Solver
	possible []model.Digits
	least    []int // a lower bound on each count
	exactTo  int
}

func (s *surveyor) survey(ctx context.Context, l *layout, limit int) (err error) {
	if s.solver, err = l.solver(ctx); err != nil {
		return err
	}
	defer s.solver.Release()
	s.solver.Reset(s.givens)
	s.possible, err = trueCandidates(ctx, s.solver, s.size)
	for cell, digits := range s.possible {
		for digit := range digits.All() {
			s.least[cell*s.size+digit-1] = 1
		}
	}
	for _, goal := range [...]int{1, min(2, limit), limit} {
		if err == nil && goal > max(s.exactTo, 1) {
			err = s.countTo(ctx, goal)
		}
		if err == nil {
			s.exactTo = goal
		}
	}
	return err
}

// countTo makes each count exact up to a limit.
//
// If a candidate's list is complete, its solutions are put aside and the candidate is ruled out, so
// none is listed again. Otherwise they may come again, and only raise the lower bounds.
func (s *surveyor) countTo(ctx context.Context, limit int) error {
	s.solver.Reset(s.givens)
	wanted := slices.Clone(s.possible) // the candidates below the limit, which the solver tries first
	s.solver.Preferred = wanted
	defer func() { s.solver.Preferred = nil }()
	for cell, digits := range s.possible {
		s.solver.Fix(engine.Literal{Cell: cell, Digits: digits})
	}
	aside, listed := make([]int, len(s.least)), make([]int, len(s.least))
	for i := range s.least {
		if s.least[i] == 0 || s.least[i] >= limit {
			continue
		}
		copy(listed, aside)
		candidate := engine.Is(i/s.size, i%s.size+1)
		err := s.solver.Each(ctx, []engine.Literal{candidate}, func(solution []uint8) bool {
			for cell, digit := range solution {
				k := cell*s.size + int(digit) - 1
				listed[k]++
				s.least[k] = max(s.least[k], listed[k])
				if s.least[k] >= limit {
					wanted[cell] &^= 1 << digit
				}
			}
			return listed[i] < limit
		})
		if err != nil {
			return err
		}
		if listed[i] < limit {
			copy(aside, listed)
			s.solver.Fix(candidate.Not())
		}
	}
	return nil
}
