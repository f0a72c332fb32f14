package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// With no ceiling, the solver must prove each clue needed, and that gets steeply harder with the number of givens
// that the clues stand in for. On an open 16x16 it never ends. So there some givens, the anchors, stay until the
// clues are thinned. A draft that lacks little has none.

// largestUnanchored is the greatest size on which clues can stand in for all givens, unless they are little killers.
const largestUnanchored = 12

// standsInFor is how many givens a kind of clue may replace on a larger grid, as found by trial. Quadruples
// and XV, whose proofs stay easy, have no limit. Seeds depend on it.
var standsInFor = map[*rules.Kind]int{
	rules.Greater: 40, rules.Cage: 40, rules.Difference: 35, rules.Ratio: 35, rules.Odd: 20, rules.Even: 20,
	rules.LittleKiller: 15, rules.Skyscraper: 15, rules.Sandwich: 10, rules.XSum: 10,
}

// mostReplaced returns the limit of the weakest of the Clues, or 0 if the call has none.
func (e *edit) mostReplaced() (most int) {
	largest := largestUnanchored
	if slices.Contains(e.Options.Clues, rules.LittleKiller) {
		largest = rules.ClassicSize
	}
	if e.Options.hasCeiling() || e.Size <= largest {
		return 0
	}
	for _, kind := range e.Options.Clues {
		if n := standsInFor[kind]; n > 0 && (most == 0 || n < most) {
			most = n
		}
	}
	return most
}

// countAnchors sets how many givens stay, the draft's included, and refuses NoGivens if any must. It is the same
// for every seed: those that one solution needs for Medium with no clue, less those that the clues may replace.
func (e *edit) countAnchors(ctx context.Context) error {
	most := e.mostReplaced()
	if most == 0 {
		return nil
	}
	j := e.newJudge()
	defer j.release()
	if unique, err := j.isUnique(ctx, e.Givens, nil, nil); unique || err != nil {
		return err
	}
	givens, source := slices.Clone(e.Givens), random.New(0)
	orbits := shuffled(e.free, source)
	if _, err := e.fill(ctx, givens, orbits, source); err != nil {
		return err
	}
	if err := pruneGivens(ctx, givens, orbits, 0, j.within(logic.Medium)); err != nil || countGivens(givens)-most <= len(e.fixed) {
		return err
	}
	if e.Options.NoGivens {
		return search.Refuse("Level", "must be from easy to expert for so open a %[1]dx%[1]d draft, unless givens are allowed: "+
			"with none, proving that each of these clues is needed is out of reach", e.Size)
	}
	e.anchors = countGivens(givens) - most
	return nil
}

// thinAnchored is thin, but keeps some givens until the clues are thinned. A clue that was needed
// among more givens still is.
func (t *thinner) thinAnchored(ctx context.Context, p *Puzzle, orbits [][]int, least, anchors int) error {
	if err := t.thin(ctx, p, slices.Clone(orbits), max(least, anchors)); err != nil || anchors <= least {
		return err
	}
	if err := t.look(ctx); err != nil {
		return err
	}
	return pruneGivens(ctx, t.givens, stillGiven(orbits, t.givens), least, t.judge.isUnique)
}
