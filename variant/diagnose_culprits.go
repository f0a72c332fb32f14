package variant

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// suspects are givens and rules that have no solution together. Releasing each that is not needed
// for that leaves a minimal unsatisfiable subset.
type suspects struct {
	solver *engine.Solver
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

func (d *Diagnosis) findCulprits(ctx context.Context, solver *engine.Solver, l *layout, m *model.Model, givens Grid) error {
	s := suspects{solver, m, givens.cells(), slices.Repeat([]bool{true}, len(l.rules))}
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
	// If propagation alone refutes the draft, the first pass keeps that so. With a search alone, the
	// suspects would drift to ones that barely clash, which are the hardest to refute and to understand.
	plain, err := s.areRefuted(ctx, refutesPlainly)
	if plain {
		err = s.release(ctx, refutesPlainly)
	}
	if err == nil {
		err = s.release(ctx, refutesBySearch)
	}
	if err != nil {
		return err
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
	var blamed []int
	for i, isBlamed := range s.rules {
		if isBlamed {
			blamed = append(blamed, i)
		}
	}
	err := inBlocks(blamed, func(block []int) (bool, error) {
		s.blame(block, false)
		refuted, err := s.areRefuted(ctx, refutes)
		s.blame(block, !refuted)
		return refuted, err
	})
	if err != nil {
		return err
	}
	return s.releaseGivens(ctx, refutes)
}

func (s *suspects) blame(indexes []int, blamed bool) {
	for _, i := range indexes {
		s.rules[i] = blamed
	}
}

func (s *suspects) areRefuted(ctx context.Context, refutes refuter) (bool, error) {
	if err := s.solver.Load(ctx, s.model.Only(s.rules)); err != nil {
		return false, err
	}
	s.solver.Reset(s.givens)
	refuted, err := refutes(ctx, s.solver)
	return refuted && err == nil, err
}

func (s *suspects) releaseGivens(ctx context.Context, refutes refuter) error {
	if err := s.solver.Load(ctx, s.model.Only(s.rules)); err != nil {
		return err
	}
	for i, digit := range s.givens {
		if digit == 0 {
			continue
		}
		s.givens[i] = 0
		s.solver.Reset(s.givens)
		refuted, err := refutes(ctx, s.solver)
		if err != nil {
			return err
		}
		if !refuted {
			s.givens[i] = digit
		}
	}
	return nil
}
