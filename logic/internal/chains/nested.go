package chains

import (
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// nesting has the links that all nested chains share.
const nesting = singles | dynamic | trueFirst | withPatterns

// Depths are the kinds of nested chain. A deeper one is tried only where the others
// have no step, whatever it would score.
var Depths = [...]Forcing{
	splitting(nesting | withChains),
	splitting(nesting | withChains | withSplits),
	splitting(nesting | withDynamic),
	splitting(nesting | withDynamic | withNested),
}

// depthBonus returns half a point for each depth after the first.
func depthBonus(l links) deduction.Score {
	for depth, kind := range Depths {
		if kind.links == l {
			return deduction.Score(5 * depth)
		}
	}
	return 0
}

// FindNested is the Finder of the shortest proof of each conclusion, at the first
// depth that has any.
func FindNested(s *deduction.Search) {
	var found []argument
	for i := 0; i < len(Depths) && len(found) == 0; i++ {
		found = Depths[i].every(s, s.Technique(), s.Technique())
	}
	report(s, found)
}

// Lowest returns the lowest score of the kind's steps, as steps of t.
func (kind Forcing) Lowest(t *deduction.Technique) deduction.Score {
	return t.Base + depthBonus(kind.links)
}

// innerChains returns the arguments of the first kind of chain that the links allow
// inside a trace and that has any, easiest first.
func innerChains(s *deduction.Search, l links) (found []argument) {
	names := s.Lemmas
	if l&withChains != 0 {
		found = plainChains(s)
	}
	if l&withSplits != 0 && len(found) == 0 {
		found = splitting(singles|trueFirst).every(s, names.CellChains, names.UnitChains)
	}
	if l&withDynamic != 0 && len(found) == 0 {
		found = splitting(singles|dynamic|trueFirst).every(s, names.DynamicChains, names.DynamicChains)
	}
	if l&withNested != 0 && len(found) == 0 {
		found = Depths[0].every(s, names.NestedChains, names.NestedChains)
	}
	return found
}

// plainChains returns the easiest cycle or forcing chain to each conclusion.
func plainChains(s *deduction.Search) []argument {
	memory := workspaces.Get().(*workspace)
	defer workspaces.Put(memory)
	r := &memory.records
	r.reset()
	record := func(c chain) (maxDepth int) {
		a := argument{
			technique: c.technique, size: c.nodes, links: c.links, cycle: c.cycle,
			cases: [9]claim{c.start}, goal: c.end, unit: board.NoUnit,
		}
		offer := func(conclusion claim) {
			a.conclusion = conclusion
			if old := r.of(conclusion); old == nil || a.score() < old.score() || a.score() == old.score() && a.size < old.size {
				r.put(&a)
			}
		}
		if c.end == c.start.opposite() {
			offer(c.end)
			return anyLength
		}
		for digit := 1; digit <= 9; digit++ {
			for victim := range commonRivals(&s.Board, c.start, c.end, digit).All() {
				offer(denial(victim, digit))
			}
		}
		return anyLength
	}
	// The last kind takes in the others, so mostly it shows that there is no chain.
	kinds := chainKinds(s.Lemmas)
	kinds[2].each(s, &memory.graph, record, anyLength)
	if len(r.list) > 0 {
		kinds[0].each(s, &memory.graph, record, anyLength)
		kinds[1].each(s, &memory.graph, record, anyLength)
	}
	return r.easiestFirst()
}
