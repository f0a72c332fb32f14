package logic

import (
	"context"
	"fmt"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A forcingSearch looks for the shortest proof of two kinds. In a contradiction,
// one supposition leads to a claim and its opposite. In a case split, each of
// several suppositions, one of which must be right, leads to the same claim.
type forcingSearch struct {
	*solver
	technique Technique
	links     links
	best      *Step
	nodes     int // in the best proof
}

// forcing adapts the search for one technique. CellChains also finds UnitChains.
func forcing(t Technique, l links) rung {
	return rung{t, func(ctx context.Context, s *solver) *Step {
		f := forcingSearch{solver: s, technique: t, links: l, nodes: math.MaxInt16}
		f.run(ctx)
		return f.best
	}}
}

func (f *forcingSearch) run(ctx context.Context) {
	b := &f.board
	if f.traces == nil {
		f.traces = new([81][10]*trace)
	}
	for c := range b.Open.All() {
		for digit := range b.Marks[c].All() {
			if stop.Err(ctx) != nil {
				return
			}
			f.tryCandidate(ctx, c, digit)
		}
	}
	if f.technique == Nishio {
		return
	}
	cases := make([]*trace, 0, 9)
	for c := range b.Open.All() {
		cases = cases[:0]
		for digit := range b.Marks[c].All() {
			cases = append(cases, f.traces[c][digit])
		}
		f.trySplit(ctx, cases)
	}
	for u := range board.Units {
		for digit, spots := range &b.Spots[u] {
			cases = cases[:0]
			for slot := range spots.All() {
				cases = append(cases, f.traces[u.Cell(slot)][digit])
			}
			f.trySplit(ctx, cases, u)
		}
	}
}

// tryCandidate traces a candidate's assertion, and in a dynamic search also its
// denial.
func (f *forcingSearch) tryCandidate(ctx context.Context, c sudoku.Cell, digit int) {
	b, right := &f.board, int(f.solution[c]) == digit
	if f.technique == Nishio { // only a wrong supposition can clash
		supposed := assertion(c, digit)
		if right {
			supposed = supposed.opposite()
		}
		f.trace.follow(b, supposed, f.links, &b.Where, f.nodes)
		f.tryContradiction(&f.trace)
		return
	}
	if f.traces[c][digit] == nil {
		f.traces[c][digit] = new(trace)
	}
	asserted, denied := f.traces[c][digit], &f.trace
	asserted.follow(b, assertion(c, digit), f.links, &b.Where, math.MaxInt16)
	if f.links&dynamic == 0 {
		return
	}
	denied.follow(b, denial(c, digit), f.links, &b.Where, math.MaxInt16)
	f.tryContradiction(asserted)
	f.tryContradiction(denied)
	if b.Marks[c].Len() > 2 { // otherwise the cell's own split is the same, and shorter
		f.trySplit(ctx, []*trace{asserted, denied})
	}
}

func (f *forcingSearch) tryContradiction(t *trace) {
	if !t.clash {
		return
	}
	last := t.nodes[len(t.nodes)-1].claim
	_, one := t.support(last)
	_, other := t.support(last.opposite())
	if one+other < f.nodes {
		f.nodes = one + other
		f.best = provedStep(f.technique, f.nodes, t.appendProof(nil, last, last.opposite())).concluding(t.nodes[0].claim.opposite())
	}
}

// trySplit looks at what all the cases agree on. If they are a digit's places in
// a unit, units holds it.
func (f *forcingSearch) trySplit(ctx context.Context, cases []*trace, units ...board.Unit) {
	if len(cases) < 2 {
		return
	}
	for holds := 1; holds >= 0; holds-- {
		for digit := 1; digit <= 9; digit++ {
			agreed := cases[0].known[holds][digit]
			for _, t := range cases[1:] {
				agreed = agreed.Intersect(t.known[holds][digit])
			}
			for c := range agreed.All() {
				if stop.Err(ctx) != nil {
					return
				}
				f.tryAgreement(cases, denial(c, digit)|claim(holds), units)
			}
		}
	}
}

func (f *forcingSearch) tryAgreement(cases []*trace, goal claim, units []board.Unit) {
	nodes := 0
	for _, t := range cases {
		_, size := t.support(goal)
		if nodes += size; nodes >= f.nodes {
			return
		}
	}
	var proof []Inference
	for _, t := range cases {
		proof = t.appendProof(proof, goal)
	}
	technique := f.technique
	if technique == CellChains && len(units) > 0 {
		technique = UnitChains
	}
	f.nodes, f.best = nodes, provedStep(technique, nodes, proof).concluding(goal)
	for _, u := range units {
		f.best.Units = append(f.best.Units, publicUnit(u))
	}
}

func explainForcing(s *Step) string {
	var supposed []Candidate
	for _, link := range s.Proof {
		if len(link.From) == 0 {
			supposed = append(supposed, link.Candidate)
		}
	}
	first, proof := at(supposed, 0), explainProof(s.Proof)
	switch {
	case len(supposed) < 2:
		last := at(s.Proof, len(s.Proof)-1).Candidate
		return fmt.Sprintf("%s But %v cannot both be %d and not be %[3]d.", proof, last.Cell, last.Digit)
	case len(s.Units) > 0:
		return fmt.Sprintf("The %d of %v must be in %s. %s Every case ends alike.", first.Digit, s.Units[0], or(cellsOf(supposed)), proof)
	case supposed[1] == first:
		return proof + " Both cases end alike."
	default:
		return fmt.Sprintf("%v is %s. %s Every case ends alike.", first.Cell, or(digitsOf(supposed)), proof)
	}
}
