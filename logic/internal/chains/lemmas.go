package chains

import (
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A lemma is a step inside a trace: it holds in the position that the supposition has led to. Its
// causes are the trace's denials that it needs. Few lemmas end up in a proof, so a chain stays an
// argument until lemmaOf is asked for it.
type lemma struct {
	argument
	position    *deduction.Search
	step        *deduction.Step
	causes      []claim
	fingerprint uint64
}

// addLemmas adds all the denials of the first kind of lemma that yields any.
func (t *trace) addLemmas(now *board.Board) {
	inner := &deduction.Search{Context: t.search.Context, Board: *now, Lemmas: t.search.Lemmas}
	// The cells that the trace has asserted count as filled.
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
	for _, a := range innerChains(inner, t.links) {
		t.addLemma(&lemma{argument: a, position: inner}, a.victims(now), last)
	}
}

// addLemma denies those of a lemma's victims that the trace has not denied yet.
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
	l.step = l.argument.step(l.position).Eliminating(l.victims(&l.position.Board))
	l.causes = t.struckPremises(l.step)
	if l.causes == nil { // only a supposition may follow from nothing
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

// scramble hashes a claim. A sum of such hashes identifies a set of claims in any order.
func scramble(c claim) uint64 {
	x := uint64(c) * 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xbf58476d1ce4e5b9
}
