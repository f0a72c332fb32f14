package seeded

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
)

// Complete adds clues to a draft that breaks no rule, as variant.Generator.Complete describes.
func (d *Draft) Complete(ctx context.Context) (*Puzzle, error) {
	e, err := d.newAnchoredCompletion(ctx)
	if err != nil {
		return nil, err
	}
	return e.completions().first(ctx)
}

// Completions visits the different candidates of Complete that pass, until visit returns false.
func (d *Draft) Completions(ctx context.Context, visit func(*Puzzle) bool) error {
	e, err := d.newAnchoredCompletion(ctx)
	if err != nil {
		return err
	}
	s := e.completions()
	first, err := s.first(ctx)
	if err != nil || !visit(first) {
		return err
	}
	if only, err := e.isOnlyCompletion(ctx, first); only || err != nil {
		return err
	}
	s.Effort = cmp.Or(e.Options.Effort, min(s.Effort, effortOfOthers))
	return search.Others(ctx, &s.Series, first, e.keyOf, visit)
}

// keyOf tells a draft's completions apart. Their clues are in the order of their places.
func (e *edit) keyOf(p *Puzzle) string {
	key := slices.Clone(p.Givens)
	for i, r := range p.Rules {
		if i >= len(e.Rules) || e.Rules[i].IsBlank() {
			key = fmt.Append(key, r.Kind.Text, r.Cells, r.Values)
		}
	}
	return string(key)
}

func (e *edit) completions() *series {
	effort := defaultEffort
	if e.Options.NoGivens || e.Options.boundsGivensBesideClues() {
		effort = effortNoGivens
		if e.canSteer() || e.Size > rules.ClassicSize {
			effort = effortOfSlow
		}
	}
	return e.series(effort, e.complete, e.noOtherCompletion)
}

func (d *Draft) newAnchoredCompletion(ctx context.Context) (*edit, error) {
	e, err := d.newCompletion(ctx)
	if err != nil {
		return nil, err
	}
	return e, e.countAnchors(ctx)
}

func (d *Draft) newCompletion(ctx context.Context) (*edit, error) {
	if len(d.Options.Clues) == 0 {
		if err := d.Options.checkFewest(d.Layout, false); err != nil {
			return nil, err
		}
	}
	if err := d.checkClues(true); err != nil {
		return nil, err
	}
	e, err := d.newEdit(ctx, func(cell int) bool { return d.Givens[cell] != 0 })
	if err != nil {
		return nil, err
	}
	if len(d.Options.Clues) > 0 {
		e.taken, e.blanks = d.takenPlaces()
	}
	return e, nil
}

// checkCanAdd returns an error if the call may add nothing at all, and the draft needs something.
func (e *edit) checkCanAdd(ctx context.Context) error {
	if e.canAddClues() {
		return nil
	}
	return e.checkWithoutGivens(ctx, e.Givens, "allow givens, or add a kind of clue such as quadruple, or draw cages that have no sum")
}

// complete builds one candidate. With Clues a given is the last resort, so it first tries other solutions.
func (e *edit) complete(ctx context.Context, source random.Source) (*Puzzle, error) {
	for try := range e.triesWithoutGivens() {
		if p, err := e.completeWithClues(ctx, source.Stream(clueStream).Stream(retryStream).Stream(try), false); p != nil || err != nil {
			return p, err
		}
	}
	return e.completeOnce(ctx, source)
}

// triesWithoutGivens is 0 where a candidate has no choice, and above 9x9, where each try is a hard question.
func (e *edit) triesWithoutGivens() uint64 {
	if !e.canAddClues() || e.Options.NoGivens || e.Options.MinClues > len(e.fixed) || e.Size > rules.ClassicSize {
		return 0
	}
	return 16
}

func (e *edit) canAddClues() bool {
	return slices.ContainsFunc(e.Options.Clues, func(k *rules.Kind) bool { return k.Site != rules.Caged || len(e.blanks) > 0 })
}

// completeOnce builds a candidate on one solution.
func (e *edit) completeOnce(ctx context.Context, source random.Source) (*Puzzle, error) {
	if len(e.Options.Clues) > 0 || e.Options.NoGivens {
		return e.completeWithClues(ctx, source, !e.Options.NoGivens)
	}
	p, orbits := e.start(), shuffled(e.free, source)
	if e.IsClassic() && !e.Options.hasCeiling() {
		return p, e.completeClassic(ctx, p.Givens, orbits, source.Stream(digitStream))
	}
	forced, err := e.fill(ctx, p.Givens, orbits, source)
	if err != nil {
		return nil, err
	}
	j := e.newJudge()
	defer j.release()
	test := j.within(e.Options.ceiling())
	if !e.Options.hasCeiling() {
		test = test.sparing(forced)
	}
	return p, pruneGivens(ctx, p.Givens, orbits, 0, test)
}

// fill makes the draft's givens a solution. It fills cells in the reverse order of their removal, so
// that one which the earlier ones force can go with no search.
func (e *edit) fill(ctx context.Context, givens []uint8, orbits [][]int, source random.Source) (forced []bool, err error) {
	order := slices.Concat(e.fixed, slices.Concat(orbits...))
	if forced, err = fill.Grid(ctx, e.model, rules.BoxHeight(e.Size), givens, order, source.Stream(digitStream)); forced == nil {
		return nil, cmp.Or(err, sudoku.ErrNoSolution)
	}
	return forced, nil
}

// completeWithClues returns nil if its solution needs a given and may have none.
func (e *edit) completeWithClues(ctx context.Context, source random.Source, mayAddGivens bool) (*Puzzle, error) {
	p, solution, orbits := e.start(), slices.Clone(e.Givens), shuffled(e.free, source)
	if _, err := e.fill(ctx, solution, orbits, source); err != nil {
		return nil, err
	}
	t := e.newThinner(e.offered(solution, source), solution, p.Givens)
	defer t.judge.release()
	if e.anchors > 0 {
		copy(t.givens, solution)
		return p, t.thinAnchored(ctx, p, orbits, 0, e.anchors)
	}
	if e.canSteer() {
		if err := t.steerIfAmbiguous(ctx, source); err != nil {
			return nil, err
		}
	}
	for _, cell := range e.fixed {
		t.givens[cell] = t.solution[cell]
	}
	switch enough, err := t.suffices(ctx); {
	case err != nil:
		return nil, err
	case !enough && !mayAddGivens:
		return nil, e.checkCanAdd(ctx)
	case !enough:
		copy(t.givens, t.solution)
	}
	return p, t.thin(ctx, p, orbits, 0)
}

// completeClassic makes the candidate of package generate.
func (e *edit) completeClassic(ctx context.Context, givens []uint8, orbits [][]int, digits random.Source) error {
	plan := classic.Plan{Clues: sudoku.Grid(givens), Orbits: make([][]sudoku.Cell, len(orbits)), Digits: digits}
	for _, cell := range e.fixed {
		if givens[cell] == 0 {
			plan.Kept = append(plan.Kept, sudoku.Cell(cell))
		}
	}
	for i, cells := range orbits {
		for _, cell := range cells {
			plan.Orbits[i] = append(plan.Orbits[i], sudoku.Cell(cell))
		}
	}
	puzzle, err := classic.New(nil).Build(ctx, &plan)
	copy(givens, puzzle[:])
	return err
}

// noOtherCompletion returns an error if no candidate can do better than one that was rejected.
func (e *edit) noOtherCompletion(ctx context.Context, rejected *Puzzle) error {
	if err := e.checkFixed(); err != nil {
		return err
	}
	given := countGivens(e.Givens)
	if e.Options.NoGivens && given < e.Options.MinClues {
		return search.Hopeless("the draft has %d givens and gets no more, and at least %d are wanted", given, e.Options.MinClues)
	}
	if len(e.Options.Clues) == 0 && given == e.Options.maxClues() && countGivens(rejected.Givens) > len(e.fixed) {
		return search.Hopeless("the %d givens of the draft are not enough, and no more are allowed", given)
	}
	if only, err := e.isOnlyCompletion(ctx, rejected); !only {
		return err
	}
	return onlyResult(rejected)
}

// isOnlyCompletion reports whether every candidate is this one, because the draft needs nothing.
func (e *edit) isOnlyCompletion(ctx context.Context, p *Puzzle) (bool, error) {
	if p.clues > 0 || countGivens(p.Givens) > len(e.fixed) {
		return false, nil
	}
	j := e.newJudge()
	defer j.release()
	return j.isUnique(ctx, e.Givens, nil, nil)
}
