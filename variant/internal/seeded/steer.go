package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
)

// A third of a solution's edges fit a dot, so both edges of an orbit do in one case of ten, and four
// hardly ever. Where such clues are too few, steering looks for a richer solution among those that they leave.

// mostListed is how many solutions steering keeps at hand. No result depends on it.
const mostListed = 64

// canSteer reports whether the Clues have symmetric marks, and leave edges without one. On a grid
// above 9x9 the questions would be too hard.
func (e *edit) canSteer() bool {
	if e.Options.Symmetry == sudoku.NoSymmetry || e.Size > rules.ClassicSize || e.alters {
		return false
	}
	isMark := func(k *rules.Kind) bool { return k.ValueBetween != nil }
	fitsAnyEdge := func(k *rules.Kind) bool { return k.Site == rules.OnEdge && !isMark(k) }
	return slices.ContainsFunc(e.Options.Clues, isMark) && !slices.ContainsFunc(e.Options.Clues, fitsAnyEdge)
}

// steerIfAmbiguous changes the candidate's solution and clues, unless those make the draft unique.
func (t *thinner) steerIfAmbiguous(ctx context.Context, candidate random.Source) error {
	if err := t.look(ctx); err != nil {
		return err
	}
	if unique, err := t.judge.isOnly(ctx, t.Givens, t.solution); unique || err != nil {
		return err
	}
	solution, err := t.steer(ctx, candidate)
	if err == nil {
		t.solution, t.clueSheet = solution, t.offered(solution, candidate)
	}
	return err
}

// steer returns a solution of the draft that obeys the candidate's clues, and fits as many more marks
// as a greedy pass can get. It takes the orbits of free edges in a shuffled order, and demands marks
// on each one that still leaves a solution.
func (t *thinner) steer(ctx context.Context, candidate random.Source) ([]uint8, error) {
	anyMark := rules.Tabulate(t.Size, func(x, y int) bool {
		return slices.ContainsFunc(t.Options.Clues, func(k *rules.Kind) bool { return k.ValueBetween != nil && k.ValueBetween(x, y) != 0 })
	})
	edges := map[place]model.Pair{}
	for a, b := range t.Edges() {
		if p := placeOf(rules.Rule{Kind: rules.Difference, Cells: []rules.Cell{a, b}}, t.Size); !t.taken[p] {
			edges[p] = model.Pair{Rule: model.NoRule, A: a.Index(t.Size), B: b.Index(t.Size), Relation: anyMark}
		}
	}
	orbits, source := wholeOrbits(edges, t.Options.Symmetry, t.Size), candidate.Stream(clueStream).Stream(steeringStream)
	random.Shuffle(&source, orbits)

	// Most demands fail, and each would take a proof. A list of all solutions that are left answers them at once.
	demanded, known, areAll := *t.judge.model, [][]uint8{t.solution}, false
	for _, places := range orbits {
		trial := demanded
		for _, p := range places {
			trial.Pairs = append(trial.Pairs, edges[p])
		}
		demand := model.Model{Pairs: trial.Pairs[len(demanded.Pairs):]}
		fitting := slices.DeleteFunc(slices.Clone(known), func(solution []uint8) bool { return !demand.Holds(solution) })
		if len(fitting) == 0 && !areAll {
			t.judge.turnToModel(&trial)
			var err error
			if fitting, err = t.judge.list(ctx, t.Givens, mostListed); err != nil {
				return nil, err
			}
			areAll = 0 < len(fitting) && len(fitting) < mostListed
		}
		if len(fitting) > 0 {
			demanded, known = trial, fitting
		}
	}
	solution := slices.Clone(t.Givens)
	return solution, fill.ByAsking(ctx, &demanded, solution, candidate.Stream(digitStream))
}
