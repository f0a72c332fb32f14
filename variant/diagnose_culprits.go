package variant

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// suspects are givens and rules that have no solution together.
type suspects struct {
	model  *model.Model // of all the rules
	givens []uint8
	rules  []bool // by index
}

// A refuter reports whether a solver's facts have no solution, as far as it can tell.
type refuter func(context.Context, *engine.Solver) (bool, error)

func refutesPlainly(ctx context.Context, solver *engine.Solver) (bool, error) {
	possible, err := solver.Possible(ctx)
	return possible == nil, err
}

func refutesBySearch(ctx context.Context, solver *engine.Solver) (bool, error) {
	solution, err := solver.Find(ctx)
	return solution == nil, err
}

func (d *Diagnosis) findCulprits(ctx context.Context, l *layout, m *model.Model, givens Grid) error {
	s := suspects{m, givens.cells(), slices.Repeat([]bool{true}, len(l.rules))}
	for conflict := range l.conflicts(&givens) {
		s.givens = make([]uint8, len(s.givens))
		for _, cell := range conflict.Cells {
			s.givens[cell.index(l.size)] = uint8(givens.At(cell))
		}
		for i := range s.rules {
			s.rules[i] = i == conflict.Rule
		}
		break
	}
	// Going first by what plainly follows keeps a plain fault plain. A search alone would
	// drift to suspects that barely clash, which are the hardest to refute and to understand.
	for _, refutes := range [...]refuter{refutesPlainly, refutesBySearch} {
		if err := s.release(ctx, refutes); err != nil {
			return err
		}
	}
	for i, digit := range s.givens {
		if digit != 0 {
			d.Culprits = append(d.Culprits, cellAt(i, l.size))
		}
	}
	for i, blamed := range s.rules {
		if blamed {
			d.CulpritRules = append(d.CulpritRules, i)
		}
	}
	return nil
}

// release drops each rule, and then each given, without which the rest are still refuted.
func (s *suspects) release(ctx context.Context, refutes refuter) error {
	for i, blamed := range s.rules {
		if !blamed {
			continue
		}
		s.rules[i] = false
		solver, err := s.solver(ctx)
		if err != nil {
			return err
		}
		solver.Reset(s.givens)
		refuted, err := refutes(ctx, solver)
		solver.Release()
		if err != nil {
			return err
		}
		s.rules[i] = !refuted
	}
	solver, err := s.solver(ctx)
	if err != nil {
		return err
	}
	for i, digit := range s.givens {
		if digit == 0 {
			continue
		}
		s.givens[i] = 0
		solver.Reset(s.givens)
		if refuted, err := refutes(ctx, solver); err != nil {
			return err
		} else if !refuted {
			s.givens[i] = digit
		}
	}
	return nil
}

func (s *suspects) solver(ctx context.Context) (*engine.Solver, error) {
	return engine.New(ctx, s.model.Only(s.rules))
}
