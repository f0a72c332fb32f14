package variant

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Diagnosis says what stands between a draft and a minimal puzzle. Solutions tells
// which of the lists apply; the others are empty. Cells are in reading order, and rules
// are rising indexes into the draft's Rules.
type Diagnosis struct {
	_ struct{}

	// Solutions is 0, 1, or 2 for more than one.
	Solutions int `json:"solutions"`

	// Culprits and CulpritRules, with no solution, are givens and rules that cannot all
	// stay: they have no solution by themselves, and have one without any one of them.
	// The regions always hold, and so do the exceptions that any rule makes to another,
	// as a dot does to [NonConsecutive]. A draft with several faults shows one at a time,
	// a broken rule first.
	Culprits     []Cell `json:"culprits"`
	CulpritRules []int  `json:"culpritrules"`

	// Redundant and RedundantRules, with one solution, are the givens and rules that could
	// each be dropped, though perhaps not together, and leave that solution the only one.
	Redundant      []Cell `json:"redundant"`
	RedundantRules []int  `json:"redundantrules"`

	// Open, with several solutions, are the cells in which they do not all agree.
	Open []Cell `json:"open"`

	// Possible, with any solution, has the true candidates, row by row: for each empty
	// cell, the digits that it holds in some solution. A given's set is empty.
	Possible []DigitSet `json:"possible"`
}

// Diagnose says why a draft has no solution, which of its givens and rules are spare, or
// which digits it leaves possible. It costs up to a solve for each given and rule, or for
// each candidate. On the largest grids those are hard ones, so give it a deadline.
//
// A draft that breaks its rules is a result, not an error. The error is a
// [*sudoku.OptionError] for a malformed region or rule, or for what is [Puzzle.Unread]; or the context's.
func Diagnose(ctx context.Context, draft Puzzle) (Diagnosis, error) {
	if err := draft.checkUnread(ctx); err != nil {
		return Diagnosis{}, err
	}
	l, err := newLayout(&draft)
	if err != nil {
		return Diagnosis{}, err
	}
	m, err := l.Compile(ctx)
	if err != nil {
		return Diagnosis{}, err
	}
	solver, err := engine.New(ctx, m)
	if err != nil {
		return Diagnosis{}, err
	}
	defer solver.Release()
	d := Diagnosis{
		Culprits: []Cell{}, CulpritRules: []int{}, Redundant: []Cell{}, RedundantRules: []int{},
		Open: []Cell{}, Possible: []DigitSet{},
	}
	solver.Reset(draft.Givens.cells())
	possible, err := trueCandidates(ctx, solver, l.size)
	switch {
	case err != nil:
	case possible == nil:
		err = d.findCulprits(ctx, solver, l, m, draft.Givens)
	default:
		d.setPossible(possible, &draft.Givens)
		if d.Solutions == 1 {
			err = d.findRedundant(ctx, solver, l, draft.Givens, possible)
		}
	}
	if err != nil {
		return Diagnosis{}, err
	}
	return d, nil
}

// trueCandidates returns the digits that each cell holds in some solution, or nil if there
// is none. A solution vouches for a digit in every cell, so most need no search of their own.
// With an error it returns those that it has seen.
func trueCandidates(ctx context.Context, solver *engine.Solver, size int) ([]model.Digits, error) {
	unseen := slices.Repeat([]model.Digits{model.UpTo(size)}, size*size)
	solver.Preferred = unseen
	defer func() { solver.Preferred = nil }()
	seen := make([]model.Digits, len(unseen))
	for cell := 0; cell < len(unseen); {
		solution, err := solver.Find(ctx, engine.Literal{Cell: cell, Digits: unseen[cell]})
		if err != nil {
			return seen, err
		}
		if solution == nil && seen[cell] == 0 {
			return nil, nil
		}
		for i, digit := range solution {
			seen[i], unseen[i] = seen[i]|1<<digit, unseen[i]&^(1<<digit)
		}
		if solution == nil {
			solver.Fix(engine.Literal{Cell: cell, Digits: seen[cell]})
			cell++
		}
	}
	return seen, nil
}

func (d *Diagnosis) setPossible(possible []model.Digits, givens *Grid) {
	d.Solutions, d.Possible = 1, make([]DigitSet, len(possible))
	for i, digits := range possible {
		if givens.digits[i] == 0 {
			d.Possible[i] = DigitSet{uint32(digits)}
		}
		if !digits.Single() {
			d.Solutions, d.Open = 2, append(d.Open, cellAt(i, givens.size()))
		}
	}
}
