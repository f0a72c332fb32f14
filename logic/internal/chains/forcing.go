package chains

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Forcing is a kind of search for two kinds of proof. In a contradiction, one
// supposition leads to a claim and its opposite. In a case split, each of several
// suppositions, one of which must be right, leads to the same claim.
type Forcing struct {
	links                  links
	splitCells, splitUnits bool
}

// The kinds. Dynamic ones find contradictions, and split on a candidate too.
var (
	Nishio       = Forcing{links: unitLinks | dynamic}
	CellSplits   = Forcing{links: cellLinks | unitLinks, splitCells: true}
	UnitSplits   = Forcing{links: cellLinks | unitLinks, splitUnits: true}
	StaticSplits = Forcing{links: cellLinks | unitLinks, splitCells: true, splitUnits: true}
	Dynamic      = Forcing{links: cellLinks | unitLinks | dynamic, splitCells: true, splitUnits: true}
	DynamicPlus  = Forcing{links: cellLinks | unitLinks | dynamic | withLemmas, splitCells: true, splitUnits: true}
)

// Easiest returns a search for the step with the shortest proof. A split of a
// unit gets the technique ofUnit, and any other step gets t.
func (kind Forcing) Easiest(t, ofUnit *deduction.Technique) func(*deduction.Search) *deduction.Step {
	return func(s *deduction.Search) *deduction.Step {
		f := forcingSearch{Forcing: kind, search: s, technique: t, ofUnit: ofUnit, records: make([]record, 1)}
		f.run()
		return f.records[0].step
	}
}

// Find is the Finder of the shortest proof of each conclusion.
func (kind Forcing) Find(s *deduction.Search) {
	f := forcingSearch{Forcing: kind, search: s, technique: s.Technique(), ofUnit: s.Technique(), records: make([]record, denial(81, 0))}
	f.run()
	reportShortestFirst(s, f.records)
}

type forcingSearch struct {
	Forcing
	search            *deduction.Search
	technique, ofUnit *deduction.Technique
	records           []record // one for each conclusion, or one for them all
}

func (f *forcingSearch) record(conclusion claim) *record {
	return &f.records[min(int(conclusion), len(f.records)-1)]
}

func (f *forcingSearch) run() {
	room := workspaces.Get().(*workspace)
	defer workspaces.Put(room)
	b := &f.search.Board
	for c := range b.Open.All() {
		for digit := range b.Marks[c].All() {
			if f.search.Err() != nil {
				return
			}
			if f.Forcing == Nishio {
				f.refute(&room.trace, c, digit)
			} else {
				f.tryCandidate(&room.asserted[c][digit], &room.trace, c, digit)
			}
		}
	}
	cases := make([]*trace, 0, 9)
	if f.splitCells {
		for c := range b.Open.All() {
			cases = cases[:0]
			for digit := range b.Marks[c].All() {
				cases = append(cases, &room.asserted[c][digit])
			}
			f.trySplit(cases, board.NoUnit)
		}
	}
	for u := board.Boxes; f.splitUnits && u < board.Units; u++ {
		for digit, spots := range &b.Spots[u] {
			cases = cases[:0]
			for slot := range spots.All() {
				cases = append(cases, &room.asserted[u.Cell(slot)][digit])
			}
			f.trySplit(cases, u)
		}
	}
}

// refute looks for a contradiction alone, which only a wrong supposition has.
func (f *forcingSearch) refute(t *trace, c sudoku.Cell, digit int) {
	try := func(supposed claim) {
		t.follow(f.search, supposed, f.links, &f.search.Board.Where, f.record(supposed.opposite()).toBeat())
		f.tryContradiction(t)
	}
	if f.search.MayFail(c, digit) {
		try(assertion(c, digit))
	}
	if f.search.MayHold(c, digit) {
		try(denial(c, digit))
	}
}

// tryCandidate traces a candidate's assertion, and in a dynamic search also its
// denial.
func (f *forcingSearch) tryCandidate(asserted, denied *trace, c sudoku.Cell, digit int) {
	b := &f.search.Board
	asserted.follow(f.search, assertion(c, digit), f.links, &b.Where, anyLength)
	if f.links&dynamic == 0 {
		return
	}
	denied.follow(f.search, denial(c, digit), f.links, &b.Where, anyLength)
	f.tryContradiction(asserted)
	f.tryContradiction(denied)
	if b.Marks[c].Len() > 2 { // otherwise the cell's own split is the same, and shorter
		f.trySplit([]*trace{asserted, denied}, board.NoUnit)
	}
}

func (f *forcingSearch) tryContradiction(t *trace) {
	if !t.clash {
		return
	}
	last, conclusion := t.nodes[len(t.nodes)-1].claim, t.nodes[0].claim.opposite()
	_, one := t.support(last)
	_, other := t.support(last.opposite())
	if nodes, best := one+other, f.record(conclusion); nodes < best.toBeat() {
		*best = record{nodes, concluding(provedStep(f.technique, nodes, t.appendProof(nil, last, last.opposite())), conclusion)}
	}
}

// trySplit looks at what all the cases agree on. They may be a digit's places in
// a unit.
func (f *forcingSearch) trySplit(cases []*trace, u board.Unit) {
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
				if f.search.Err() != nil {
					return
				}
				f.tryAgreement(cases, denial(c, digit)|claim(holds), u)
			}
		}
	}
}

func (f *forcingSearch) tryAgreement(cases []*trace, goal claim, u board.Unit) {
	nodes, best := 0, f.record(goal)
	for _, t := range cases {
		_, size := t.support(goal)
		if nodes += size; nodes >= best.toBeat() {
			return
		}
	}
	var proof []deduction.Inference
	for _, t := range cases {
		proof = t.appendProof(proof, goal)
	}
	technique, units := f.technique, []board.Unit(nil)
	if u != board.NoUnit {
		technique, units = f.ofUnit, []board.Unit{u}
	}
	*best = record{nodes, concluding(provedStep(technique, nodes, proof), goal)}
	best.step.Units = units
}
