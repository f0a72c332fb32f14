package chains

import (
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A lemma is a step inside a trace, which is open once its causes are denied. Few
// end up in a proof, so a chain stays an argument until one needs it.
type lemma struct {
	argument
	position    *deduction.Search
	step        *deduction.Step
	causes      []claim
	fingerprint uint64
}

// innerSearches find the chains that may stand inside a trace, easiest first.
var innerSearches []innerSearch

type innerSearch struct {
	allowedBy links
	find      func(*deduction.Search) []argument
}

func init() { // the searches follow traces, which read this table
	innerSearches = []innerSearch{
		{withChains, plainChains},
		{withSplits, func(s *deduction.Search) []argument {
			return splitting(singles|trueFirst).every(s, s.Lemmas.CellChains, s.Lemmas.UnitChains)
		}},
		{withDynamic, func(s *deduction.Search) []argument {
			return splitting(singles|dynamic|trueFirst).every(s, s.Lemmas.DynamicChains, s.Lemmas.DynamicChains)
		}},
		{withNested, func(s *deduction.Search) []argument {
			return NestedChains.every(s, s.Lemmas.NestedChains, s.Lemmas.NestedChains)
		}},
	}
}

// addLemmas adds all the denials of the first kind of lemma that yields any.
func (t *trace) addLemmas(now *board.Board) {
	inner := &deduction.Search{Context: t.search.Context, Board: *now, Lemmas: t.search.Lemmas}
	for _, asserted := range t.known[1] {
		inner.Board.Open = inner.Board.Open.Minus(asserted)
	}
	last := len(t.nodes) - 1
	for _, group := range inner.Lemmas.Patterns {
		for _, technique := range group {
			for _, step := range inner.All(technique) {
				if causes := t.struckPremises(step); causes != nil { // or else it holds without the supposition
					t.addLemma(&lemma{step: step, causes: causes}, step.Eliminate, last)
				}
			}
		}
		if len(t.nodes)-1 > last {
			return
		}
	}
	for _, search := range innerSearches {
		if t.links&search.allowedBy == 0 || len(t.nodes)-1 > last {
			continue
		}
		for _, a := range search.find(inner) {
			victims := []board.Candidate{a.conclusion.candidate()}
			if a.conclusion.holds() {
				victims = now.ListCell(a.conclusion.cell(), ^board.Bit(a.conclusion.digit()))
			}
			t.addLemma(&lemma{argument: a, position: inner}, victims, last)
		}
	}
}

func (t *trace) addLemma(l *lemma, victims []board.Candidate, parent int) {
	for _, victim := range victims {
		if c := denial(victim.Cell, victim.Digit); !t.known.has(c) {
			t.add(c, parent, -1-len(t.lemmas))
		}
	}
	t.lemmas = append(t.lemmas, l)
}

// struckPremises returns the trace's denials that a step needs.
func (t *trace) struckPremises(step *deduction.Step) (causes []claim) {
	for digit, cells := range step.Premises().Intersect(t.board.Where) {
		for c := range cells.All() {
			causes = append(causes, denial(c, digit))
		}
	}
	return causes
}

// lemmaOf returns the lemma behind a node, written out.
func (t *trace) lemmaOf(n node) *lemma {
	l := t.lemmas[-1-n.why]
	if l.step != nil {
		return l
	}
	l.step = l.argument.step(l.position)
	if l.causes = t.struckPremises(l.step); l.causes == nil { // only a supposition may follow from nothing
		l.causes = []claim{t.nodes[0].claim}
	}
	// A cycle is the same from any start, and for all its victims.
	for _, c := range l.step.Because {
		l.fingerprint += scramble(denial(c.Cell, c.Digit))
	}
	if !l.cycle {
		l.fingerprint ^= scramble(l.conclusion)
	}
	return l
}

func scramble(c claim) uint64 {
	x := uint64(c) * 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xbf58476d1ce4e5b9
}

// plainChains returns the easiest cycle or forcing chain to each conclusion.
func plainChains(s *deduction.Search) []argument {
	room := workspaces.Get().(*workspace)
	defer workspaces.Put(room)
	r := &room.records
	r.reset()
	record := func(c chain) (maxDepth int) {
		a := argument{technique: c.technique, size: c.nodes, links: c.links, cases: [9]claim{c.start}, goal: c.end, unit: board.NoUnit, cycle: c.cycle}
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
	if kinds[2].each(s, &room.trace, record, anyLength); len(r.list) > 0 {
		kinds[0].each(s, &room.trace, record, anyLength)
		kinds[1].each(s, &room.trace, record, anyLength)
	}
	return r.easiestFirst()
}
