package variant

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// findRedundant takes the draft's one solution as a set for each cell, and a solver that has its model.
func (d *Diagnosis) findRedundant(ctx context.Context, solver *engine.Solver, l *layout, grid Grid, only []model.Digits) error {
	givens := grid.cells()
	for i, digit := range givens {
		if digit == 0 {
			continue
		}
		givens[i] = 0
		solver.Reset(givens)
		givens[i] = digit
		rival, err := solver.Find(ctx, engine.Is(i, int(digit)).Not())
		if err != nil {
			return err
		}
		if rival == nil {
			d.Redundant = append(d.Redundant, cellAt(i, l.size))
		}
	}
	solution := convert(only, func(digits model.Digits) uint8 { return uint8(digits.Min()) })
	areSpare := func(block []int) (bool, error) {
		spare, err := isOnlySolution(ctx, solver, l.With(without(l.Rules, block)), givens, solution)
		if spare {
			d.RedundantRules = append(d.RedundantRules, block...)
		}
		return spare, err
	}
	twins, altering, plain := sortRules(l.Layout)
	d.RedundantRules = append(d.RedundantRules, twins...)
	for _, i := range altering {
		if _, err := areSpare([]int{i}); err != nil {
			return err
		}
	}
	err := inBlocks(plain, areSpare)
	slices.Sort(d.RedundantRules)
	return err
}

// sortRules returns the indexes of the rules that have an equal, and so are spare; of those that
// alter others, and so must be dropped one at a time; and of the rest.
func sortRules(l *rules.Layout) (twins, altering, plain []int) {
	alters, equals := map[*rules.Kind]bool{}, map[string]int{}
	keys := make([]string, len(l.Rules))
	for i, r := range l.Rules {
		if _, known := alters[r.Kind]; !known {
			alters[r.Kind] = l.Alters(r.Kind)
		}
		if alters[r.Kind] {
			keys[i] = fmt.Sprint(r.Kind.Text, r.Cells, r.Values)
			equals[keys[i]]++
		}
	}
	for i, key := range keys {
		switch equals[key] {
		case 0:
			plain = append(plain, i)
		case 1:
			altering = append(altering, i)
		default:
			twins = append(twins, i)
		}
	}
	return twins, altering, plain
}

// without returns a copy of a list, less the items at some rising indexes.
func without[T any](list []T, indexes []int) []T {
	rest, from := make([]T, 0, len(list)), 0
	for _, i := range indexes {
		rest, from = append(rest, list[from:i]...), i+1
	}
	return append(rest, list[from:]...)
}

// isOnlySolution also checks the solution itself, which a negative rule may forbid once a dot is gone.
func isOnlySolution(ctx context.Context, solver *engine.Solver, l *rules.Layout, givens, solution []uint8) (bool, error) {
	m, err := l.Compile(ctx)
	if err != nil || !m.Holds(solution) {
		return false, err
	}
	if err := solver.Load(ctx, m); err != nil {
		return false, err
	}
	solver.Reset(givens)
	rival, err := solver.Other(ctx, solution)
	return rival == nil && err == nil, err
}

// mostBlocks keeps the rules of an ordinary puzzle in blocks of one. Dropping several of those at
// once would seldom pass, and would ask the solver harder questions.
const mostBlocks = 32

// inBlocks is adaptive group testing. It tests a list block by block, in order, and halves a block
// that fails, down to single items. A test must pass for a block only if it would for each item.
// Each test sets up all the rules, so one for each of thousands would take quadratic time.
func inBlocks(list []int, test func(block []int) (bool, error)) error {
	var try func(block []int) error
	try = func(block []int) error {
		if passed, err := test(block); passed || err != nil || len(block) == 1 {
			return err
		}
		if err := try(block[:len(block)/2]); err != nil {
			return err
		}
		return try(block[len(block)/2:])
	}
	for block := range slices.Chunk(list, len(list)/mostBlocks+1) {
		if err := try(block); err != nil {
			return err
		}
	}
	return nil
}
