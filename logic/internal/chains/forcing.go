package chains

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/parallel"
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
	CellSplits   = Forcing{links: singles, splitCells: true}
	UnitSplits   = Forcing{links: singles, splitUnits: true}
	StaticSplits = splitting(singles)
	Dynamic      = splitting(singles | dynamic)
	DynamicPlus  = splitting(singles | dynamic | withPatterns)
)

func splitting(l links) Forcing { return Forcing{links: l, splitCells: true, splitUnits: true} }

// Easiest returns a search for the step with the shortest proof. A split of a
// unit gets the technique ofUnit, and any other step gets t.
func (kind Forcing) Easiest(t, ofUnit *deduction.Technique) func(*deduction.Search) *deduction.Step {
	return func(s *deduction.Search) *deduction.Step {
		found := kind.search(s, t, ofUnit, func(size int) int { return size })
		if len(found) == 0 {
			return nil
		}
		return found[0].step(s)
	}
}

// Find is the Finder of the shortest proof of each conclusion.
func (kind Forcing) Find(s *deduction.Search) { report(s, kind.every(s, s.Technique(), s.Technique())) }

func report(s *deduction.Search, found []argument) {
	for _, a := range found {
		if s.Err() != nil || !s.Report(a.step(s)) {
			return
		}
	}
}

// every returns the shortest argument for each conclusion.
func (kind Forcing) every(s *deduction.Search, t, ofUnit *deduction.Technique) []argument {
	return kind.search(s, t, ofUnit, func(int) int { return anySize })
}

// Sweep returns a search for all the steps that score no more than the easiest one
// does, or than upTo. They come easiest first, and without their proofs.
func (kind Forcing) Sweep(t *deduction.Technique) func(s *deduction.Search, upTo deduction.Score) []*deduction.Step {
	return func(s *deduction.Search, upTo deduction.Score) (steps []*deduction.Step) {
		found := kind.search(s, t, t, func(size int) int { return sizeAbove(max(upTo-t.Base-depthBonus(kind.links), lengthBonus(size))) })
		for _, a := range found {
			if a.score() <= max(upTo, found[0].score()) {
				steps = append(steps, a.stepWith(nil))
			}
		}
		return steps
	}
}

// A forcingSearch is one search of a kind, in one position.
type forcingSearch struct {
	Forcing
	search            *deduction.Search
	technique, ofUnit *deduction.Technique
	memory            *workspace
	ceilingAfter      func(size int) int // the size that an argument of this size makes useless
}

// search traces every candidate once, and then reads contradictions and case splits off those traces.
// It returns the arguments easiest first. Each that it finds sets a ceiling on the size of the later
// ones, by ceilingAfter.
func (kind Forcing) search(s *deduction.Search, t, ofUnit *deduction.Technique, ceilingAfter func(int) int) []argument {
	f := forcingSearch{kind, s, t, ofUnit, workspaces.Get().(*workspace), ceilingAfter}
	defer workspaces.Put(f.memory)
	f.memory.records.reset()
	var buffer [400]claim
	candidates := buffer[:0]
	for c := range s.Board.Open.All() {
		for digit := range s.Board.Marks[c].All() {
			candidates = append(candidates, assertion(c, digit))
		}
	}
	if kind == Nishio {
		f.refuteEach(candidates)
		return f.memory.records.easiestFirst()
	}
	f.followEach(candidates)
	if s.Err() == nil {
		if kind.links&dynamic != 0 {
			f.tryCandidates(candidates)
		}
		f.trySplits()
	}
	return f.memory.records.easiestFirst()
}

// followEach traces the suppositions. It leaves some traces stale if it is stopped.
func (f *forcingSearch) followEach(suppositions []claim) {
	s, memory, l := f.search, f.memory, f.links
	// Static links are the same under every supposition, so one graph serves them all.
	if l&dynamic == 0 {
		memory.graph.build(&s.Board, l)
		for _, supposed := range suppositions {
			memory.traceOf(supposed).outline(&memory.graph, supposed)
		}
		return
	}
	follow := func(supposed claim) bool {
		memory.traceOf(supposed).follow(s, supposed, l, &s.Board.Where, anyLength)
		return s.Err() == nil
	}
	if s.Workers < 2 || l&(withChains|withDynamic) == 0 { // no other trace is worth a goroutine
		for i := 0; i < len(suppositions) && follow(suppositions[i]); {
			i++
		}
		return
	}
	shared := slices.Clone(suppositions)
	followOne := func(_ context.Context, i uint64) bool { return follow(shared[i]) }
	for goOn := range parallel.Map(s.Context, s.Workers, uint64(len(shared)), followOne) {
		if !goOn {
			return
		}
	}
}

// refuteEach is Nishio. It looks for contradictions alone, which only a wrong supposition has, so it
// needs no trace but the current one.
func (f *forcingSearch) refuteEach(candidates []claim) {
	s, t := f.search, &f.memory.trace
	try := func(supposed claim) {
		t.follow(s, supposed, f.links, &s.Board.Where, f.memory.records.toBeat(supposed.opposite()))
		f.tryContradiction(t)
	}
	for i := 0; i < len(candidates) && s.Err() == nil; i++ {
		c := candidates[i]
		if s.Settled.Digits.Has(c.digit()) { // such a trace keeps to one digit
			continue
		}
		// Only a false candidate can be refuted, and only the denial of a true one.
		if s.MayFail(c.cell(), c.digit()) {
			try(c)
		}
		if s.MayHold(c.cell(), c.digit()) {
			try(c.opposite())
		}
	}
}

// tryCandidates looks for contradictions, and for what follows both from a
// candidate and from its denial.
func (f *forcingSearch) tryCandidates(candidates []claim) {
	var denials []claim
	for _, c := range candidates {
		if f.denialMatters(c) {
			denials = append(denials, c.opposite())
		}
	}
	f.followEach(denials)
	for i := 0; i < len(candidates) && f.search.Err() == nil; i++ {
		c := candidates[i]
		f.tryContradiction(f.memory.traces[c])
		if len(denials) == 0 || denials[0] != c.opposite() {
			continue
		}
		denials = denials[1:]
		f.tryContradiction(f.memory.traces[c.opposite()])
		if f.search.Board.Marks[c.cell()].Len() > 2 { // otherwise the cell's own split is the same, and shorter
			f.trySplit([]claim{c, c.opposite()}, board.NoUnit)
		}
	}
}

// denialMatters reports whether the denial of a candidate needs a trace of its own. Each rival of the
// candidate implies that denial, so the rival's trace holds all that the denial's would. If such a
// trace has no contradiction and nothing in common with the candidate's, the denial can give neither a
// contradiction nor a case split.
func (f *forcingSearch) denialMatters(c claim) bool {
	b, common := &f.search.Board, f.memory.traces[c].known
	spares := func(rival claim) bool {
		t := f.memory.traces[rival]
		return !t.clash && common.keepCommon(&t.known)
	}
	for digit := range (b.Marks[c.cell()] &^ board.Bit(c.digit())).All() {
		if spares(assertion(c.cell(), digit)) {
			return false
		}
	}
	for peer := range c.cell().Peers().Intersect(b.Where[c.digit()]).All() {
		if spares(assertion(peer, c.digit())) {
			return false
		}
	}
	return true
}

// tryContradiction records a trace that ends in a clash. Its size is that of the proofs of both
// clashing claims.
func (f *forcingSearch) tryContradiction(t *trace) {
	if !t.clash {
		return
	}
	var sum tally
	t.support(&sum, t.last())
	t.support(&sum, t.last().opposite())
	if supposed := t.nodes[0].claim; sum.size < f.memory.records.toBeat(supposed.opposite()) {
		f.record(&argument{size: sum.size, conclusion: supposed.opposite(), cases: [9]claim{supposed}, unit: board.NoUnit})
	}
}

// record keeps an argument as the best for its conclusion, and lowers the ceiling.
func (f *forcingSearch) record(a *argument) {
	a.technique, a.links = f.technique, f.links
	if a.unit != board.NoUnit {
		a.technique = f.ofUnit
	}
	r := &f.memory.records
	r.put(a)
	r.ceiling = min(r.ceiling, f.ceilingAfter(a.size))
}

// trySplits splits on the digits of each cell, and on each digit's places in a unit.
func (f *forcingSearch) trySplits() {
	b, cases := &f.search.Board, make([]claim, 0, 9)
	if f.splitCells {
		for c := range b.Open.All() {
			cases = cases[:0]
			for digit := range b.Marks[c].All() {
				cases = append(cases, assertion(c, digit))
			}
			f.trySplit(cases, board.NoUnit)
		}
	}
	for u := board.Boxes; f.splitUnits && u < board.Units; u++ {
		for digit, spots := range &b.Spots[u] {
			cases = cases[:0]
			for slot := range spots.All() {
				cases = append(cases, assertion(u.Cell(slot), digit))
			}
			f.trySplit(cases, u)
		}
	}
}

// trySplit tries each claim that the traces of all the cases hold. If the cases are a digit's places,
// u is their unit.
func (f *forcingSearch) trySplit(cases []claim, u board.Unit) {
	if len(cases) < 2 {
		return
	}
	agreed := f.memory.traces[cases[0]].known
	for _, c := range cases[1:] {
		if agreed.keepCommon(&f.memory.traces[c].known) {
			return
		}
	}
	// Assertions come first, since of two equal proofs the one that places a digit is worth more.
	for holds := 1; holds >= 0; holds-- {
		for digit := 1; digit <= 9; digit++ {
			for c := range agreed[holds][digit].All() {
				if f.search.Err() != nil {
					return
				}
				f.tryAgreement(cases, denial(c, digit)|claim(holds), u)
			}
		}
	}
}

// leastSize is a lower bound on the size of a case split: the sum of the goal's depths. It holds only
// with no lemmas, where a node's parent is one of its causes.
func (f *forcingSearch) leastSize(cases []claim, goal claim) (size int) {
	for _, c := range cases {
		nodes := f.memory.traces[c].nodes
		size += int(nodes[slices.IndexFunc(nodes, func(n node) bool { return n.claim == goal })].depth)
	}
	return size
}

// tryAgreement records the case split that proves a goal, unless a proof that is no longer is known.
func (f *forcingSearch) tryAgreement(cases []claim, goal claim, u board.Unit) {
	var sum tally
	toBeat := f.memory.records.toBeat(goal)
	if f.links&(dynamic|withPatterns) == dynamic && f.leastSize(cases, goal) >= toBeat {
		return
	}
	for _, c := range cases {
		if t := f.memory.traces[c]; f.links&dynamic == 0 {
			sum.size += t.depthOf(goal)
		} else {
			t.support(&sum, goal)
		}
		if sum.size >= toBeat {
			return
		}
	}
	a := argument{size: sum.size, conclusion: goal, goal: goal, unit: u}
	copy(a.cases[:], cases)
	f.record(&a)
}
