package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A thinner removes the needless givens and clues of one candidate. It keeps one solver for all its
// questions, which differ by a clue or two.
type thinner struct {
	*edit
	*clueSheet
	solution, givens []uint8
	judge            judge // of the rules that it last looked at
	keepsKinds       bool  // the last clue of each kind stays, even if it is spare
}

func (e *edit) newThinner(sheet *clueSheet, solution, givens []uint8) *thinner {
	return &thinner{edit: e, clueSheet: sheet, solution: solution, givens: givens}
}

// look turns the judge to the rules as they stand.
func (t *thinner) look(ctx context.Context) error { return t.judge.turnTo(ctx, t.With(t.current())) }

// suffices reports whether the clues and givens that are left make a puzzle within the level.
func (t *thinner) suffices(ctx context.Context) (bool, error) {
	if err := t.look(ctx); err != nil {
		return false, err
	}
	return t.judge.within(t.Options.ceiling())(ctx, t.givens, nil, nil)
}

// thin empties the orbits of givens that can go, down to the least, and then switches off the clues
// that can. It leaves the result in p.
//
// One round is enough for uniqueness, since a clue that is needed stays so among fewer. But a removal
// can help a level's deductions, or lift an exception to a negative rule. Then it goes round until
// nothing more can go.
func (t *thinner) thin(ctx context.Context, p *Puzzle, orbits [][]int, least int) error {
	for {
		orbits = slices.DeleteFunc(orbits, func(cells []int) bool { return t.givens[cells[0]] == 0 })
		if err := t.look(ctx); err != nil {
			return err
		}
		if err := pruneGivens(ctx, t.givens, orbits, least, t.judge.within(t.Options.ceiling())); err != nil {
			return err
		}
		before := len(t.orbits)
		if err := t.thinClues(ctx); err != nil {
			return err
		}
		if len(t.orbits) == before || !t.Options.hasCeiling() && !t.alters {
			p.Givens, p.Rules, p.clues = t.givens, t.current(), len(slices.Concat(t.orbits...))
			return nil
		}
	}
}

// thinClues tries each orbit of clues once, and leaves those that are needed in their order.
func (t *thinner) thinClues(ctx context.Context) error {
	crowding := make([]int, len(t.givens))
	for i := range t.rules {
		if !t.off[i] {
			t.crowd(crowding, i, 1)
		}
	}
	for untried := slices.Clone(t.orbits); len(untried) > 0; {
		next := t.nextToTry(untried, crowding)
		clues := untried[next]
		untried = slices.Delete(untried, next, next+1)
		if t.keepsKinds && t.holdsLastOfKind(clues) {
			continue
		}
		t.switchOff(clues, true)
		spare, err := t.doesWithout(ctx, clues)
		if err != nil {
			return err
		}
		t.switchOff(clues, spare)
		for i := 0; spare && i < len(clues); i++ {
			t.crowd(crowding, clues[i], -1)
		}
	}
	t.orbits = slices.DeleteFunc(t.orbits, func(clues []int) bool { return t.off[clues[0]] })
	return nil
}

// holdsLastOfKind reports whether an orbit has a kind of clue that no other one has left.
func (t *thinner) holdsLastOfKind(clues []int) bool {
	return slices.ContainsFunc(clues, func(i int) bool {
		isAlike := func(k int) bool { return !t.off[k] && t.rules[k].Kind == t.rules[i].Kind }
		return !slices.ContainsFunc(t.orbits, func(other []int) bool { return other[0] != clues[0] && slices.ContainsFunc(other, isAlike) })
	})
}

// crowd adds to the count of rules on each cell of a rule.
func (t *thinner) crowd(crowding []int, rule, change int) {
	for _, c := range t.CellsOf(t.rules[rule]) {
		crowding[c.Index(t.Size)] += change
	}
}

// nextToTry picks an orbit by its first clue. The last orbit decides the kind, so that a mix of kinds
// stays one. Of that kind it takes the clue with the most cells, then the one whose cells have the
// fewest rules, and then the last.
//
// So weak and lonely clues go first, as in a minimum-degree ordering, and those that stay work together.
// A random order leaves puzzles with more clues, which take 1.5 to 3 times as long to prove minimal.
func (t *thinner) nextToTry(orbits [][]int, crowding []int) (best int) {
	kind, mostCells, leastCrowd := t.rules[orbits[len(orbits)-1][0]].Kind, 0, 0
	for i, clues := range orbits {
		if t.rules[clues[0]].Kind != kind {
			continue
		}
		cells, crowd := t.CellsOf(t.rules[clues[0]]), 0
		for _, c := range cells {
			crowd += crowding[c.Index(t.Size)]
		}
		if len(cells) > mostCells || len(cells) == mostCells && crowd <= leastCrowd {
			best, mostCells, leastCrowd = i, len(cells), crowd
		}
	}
	return best
}

// doesWithout reports whether the puzzle, which was good until some clues were switched off, still is.
func (t *thinner) doesWithout(ctx context.Context, clues []int) (bool, error) {
	if err := t.look(ctx); err != nil || t.alters && !t.judge.model.Holds(t.solution) {
		return false, err
	}
	if t.Options.hasCeiling() {
		return t.judge.finishes(ctx, t.Options.Level, t.givens)
	}
	if t.alters {
		return t.judge.isOnly(ctx, t.givens, t.solution)
	}
	// Any other solution must break one of those clues, or it would have been one before. Saying so
	// spares the solver a second proof that the clues together leave none.
	rest := t.judge.model
	for _, i := range clues {
		clue, err := t.With(t.rules[i : i+1]).Compile(ctx)
		if err != nil {
			return false, err
		}
		broken, kept := breaking(rest, clue)
		if broken == nil {
			t.judge.turnToModel(rest)
			return t.judge.isOnly(ctx, t.givens, t.solution)
		}
		t.judge.turnToModel(broken)
		if rival, err := t.judge.find(ctx, t.givens); rival != nil || err != nil {
			return false, err
		}
		rest = kept
	}
	return true, nil
}

// breaking returns a model with the opposite of a clue added, and with the clue itself. It returns
// nil unless the clue is a single filter or pair, whose opposite is one too.
func breaking(m, clue *model.Model) (broken, kept *model.Model) {
	if len(clue.Filters)+len(clue.Pairs) != 1 || len(clue.Sums)+len(clue.Tables)+len(clue.Automata) > 0 ||
		len(clue.Groups) > 2*clue.Size+clue.Regions {
		return nil, nil
	}
	without, with := *m, *m
	with.Filters, with.Pairs = slices.Concat(m.Filters, clue.Filters), slices.Concat(m.Pairs, clue.Pairs)
	all := model.UpTo(m.Size)
	for _, f := range clue.Filters {
		f.Digits ^= all
		without.Filters = append(slices.Clip(m.Filters), f)
	}
	for _, p := range clue.Pairs {
		p.Relation = rules.Tabulate(m.Size, func(x, y int) bool { return !p.Forward[x].Has(y) })
		without.Pairs = append(slices.Clip(m.Pairs), p)
	}
	return &without, &with
}
