package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// This file finishes the recipes whose clues are thinned. The lines are a draft, which is then completed as
// a setter's would be: it takes every clue that its solution offers, and loses whatever it does not need.

// finishThinned gives the full grid of p its lines and clues, and thins them. It reports whether the puzzle
// then meets the recipe and has the Level.
func (m *maker) finishThinned(ctx context.Context, p *Puzzle, candidate random.Source) (bool, error) {
	lines, filled, err := m.drawLines(ctx, p, candidate)
	if !filled || err != nil {
		return false, err
	}
	if m.climbsBySwaps() {
		if err := m.climbSolution(ctx, p, lines, candidate); err != nil {
			return false, err
		}
	}
	t, err := m.offerClues(ctx, p, lines, candidate)
	if t == nil || err != nil {
		return false, err
	}
	defer t.judge.release()
	if err := m.addCages(ctx, p, t, candidate); err != nil {
		return false, err
	}
	if ready, err := m.prepare(ctx, t, candidate); !ready || err != nil || m.lacksKind(t.current()) {
		return false, err
	}
	if err := m.thin(ctx, t, p, linesLast(m.penAround(lines), shuffled(m.orbits, candidate))); err != nil {
		return false, err
	}
	if err := t.look(ctx); err != nil {
		return false, err
	}
	return m.isHardEnough(ctx, &t.judge, p.Givens)
}

// prepare sets the givens and clues from which thinning starts, and reports whether they are within the level.
func (m *maker) prepare(ctx context.Context, t *thinner, candidate random.Source) (bool, error) {
	copy(t.givens, t.solution)
	if m.isBare() {
		clear(t.givens)
		if enough, err := t.suffices(ctx); !enough {
			return false, err
		}
	}
	if m.opts.Level != logic.Expert || t.alters || slices.Contains(m.Clues, rules.Cage) {
		return true, nil
	}
	offered := slices.DeleteFunc(slices.Clone(t.orbits), func(clues []int) bool { return t.rules[clues[0]].Kind.Site == rules.Line })
	return true, m.plantCrux(ctx, t, offered, candidate.Stream(cruxStream))
}

// offerClues returns a thinner of the lines and of all clues that the full grid of p offers, or nil if the
// grid breaks a negative rule.
func (m *maker) offerClues(ctx context.Context, p *Puzzle, lines [][]rules.Rule, candidate random.Source) (*thinner, error) {
	opts, clues := *m.opts, m.newClueMaker(p.Givens, candidate)
	opts.Level, clues.others = m.hardest(), slices.Concat(lines...)
	if m.Size > rules.ClassicSize {
		opts.Level = min(opts.Level, logic.Expert)
	}
	for _, k := range m.kinds {
		if m.showsAll(k.kind) {
			clues.makeMarks(k)
		} else if k.kind.CanBeAdded() && k.kind != rules.Cage {
			opts.Clues = append(opts.Clues, k.kind)
		}
	}
	p.Rules = clues.rules()
	layout, err := rules.NewLayout(m.Size, p.Regions, p.Rules)
	if err != nil || !layout.Allows(p.Givens) {
		return nil, err
	}
	draft := &Draft{Layout: layout, Givens: make([]uint8, len(p.Givens)), Options: &opts}
	e, err := draft.newEdit(ctx, func(int) bool { return false })
	if err != nil {
		return nil, err
	}
	e.taken = draft.placesUnderRules()
	t := e.newThinner(e.offered(clues.solution, candidate), clues.solution, p.Givens)
	t.keepsKinds = true
	if e.canSteer() && !m.climbs() {
		err = t.steerIfAmbiguous(ctx, candidate)
	}
	first := len(m.Rules)
	for _, orbit := range lines {
		indexes := make([]int, len(orbit))
		for i := range indexes {
			indexes[i] = first + i
		}
		t.orbits, first = append(t.orbits, indexes), first+len(orbit)
	}
	t.shuffle(candidate)
	if m.opts.Level == logic.Easy {
		t.keepShortcuts()
	}
	return t, err
}

// keepShortcuts exempts from thinning the clues that no Easy puzzle needs, since the last one would look lost.
// A sandwich that a Symmetry has put at both ends stays at the left or the top alone.
func (t *thinner) keepShortcuts() {
	t.orbits = slices.DeleteFunc(t.orbits, func(clues []int) bool {
		if !entryOf(t.rules[clues[0]].Kind).readsHouse {
			return false
		}
		for _, i := range clues {
			d := rules.Direction(t.rules[i].Values[1])
			t.off[i] = t.rules[i].Kind == rules.Sandwich && (d == rules.Up || d == rules.Left)
		}
		return true
	})
}

// placesUnderRules is takenPlaces, with the cells, edges and corners that a line passes over.
func (d *Draft) placesUnderRules() map[place]bool {
	taken, _ := d.takenPlaces()
	take := func(kind *rules.Kind, cells ...rules.Cell) {
		taken[placeOf(rules.Rule{Kind: kind, Cells: cells}, d.Size)] = true
	}
	for _, r := range d.Rules {
		for i := 0; r.Kind.Site == rules.Line && i < len(r.Cells); i++ {
			a, b := r.Cells[max(0, i-1)], r.Cells[i]
			take(rules.Odd, b)
			take(rules.Greater, a, b)
			take(rules.Quadruple, a, b, rules.Cell{Row: a.Row, Col: b.Col}, rules.Cell{Row: b.Row, Col: a.Col})
		}
	}
	return taken
}

// addCages adds a killer's cages, which are not thinned, after the thinner's other rules.
func (m *maker) addCages(ctx context.Context, p *Puzzle, t *thinner, candidate random.Source) error {
	if !slices.Contains(m.Clues, rules.Cage) {
		return nil
	}
	clues := m.newClueMaker(t.solution, candidate.Stream(cageStream))
	clues.others = t.current()[len(m.Rules):]
	clues.makeCages(nil)
	if m.needsLoneCages() {
		p.Rules = clues.rules()
		if _, err := m.isolateGivens(ctx, p, clues, candidate); err != nil {
			return err
		}
	}
	cages := clues.cageRules()
	t.rules, t.off = append(t.rules, cages...), append(t.off, make([]bool, len(cages))...)
	return nil
}
