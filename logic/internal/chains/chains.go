package chains

import (
	"math/bits"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A chain is an alternating inference chain, known by its ends. It runs from the denial of one
// candidate to the assertion of another, so one of the two holds, and their common rivals are false.
// If they are the same candidate, it holds. If they are rivals, the chain is a cycle, and each of its
// weak links has one true end too.
type chain struct {
	technique  *deduction.Technique
	links      links
	start, end claim
	cycle      bool
	nodes      int // in its proof
}

const shortestChain = 4 // nodes; two would be a single or an intersection

func (c *chain) score() deduction.Score { return c.technique.Base + lengthBonus(c.nodes) }

// easierThan compares by score, and then by length. Any chain is easier than the zero one.
func (c *chain) easierThan(other *chain) bool {
	return other.technique == nil || c.score() < other.score() || c.score() == other.score() && c.nodes < other.nodes
}

// A chainKind gives the techniques that some strong links make: those in units, those in cells, or
// both.
type chainKind struct {
	links        links
	cycle, chain *deduction.Technique
}

func chainKinds(l *deduction.Lemmas) [3]chainKind {
	return [...]chainKind{
		{unitLinks, l.XCycle, l.XChain},
		{cellLinks, l.YCycle, l.ForcingChain},
		{singles, l.MixedCycle, l.ForcingChain},
	}
}

// EasiestChain returns the easiest cycle or forcing chain, or nil. It is a branch and bound: each
// chain that it finds limits how deep the later walks go.
func EasiestChain(s *deduction.Search) *deduction.Step {
	memory := workspaces.Get().(*workspace)
	defer workspaces.Put(memory)
	var best chain
	for _, kind := range chainKinds(s.Lemmas) {
		depth := longestUseful(kind.cycle, &best)
		kind.each(s, &memory.graph, func(found chain) (maxDepth int) {
			if found.easierThan(&best) {
				best = found
				depth = longestUseful(kind.cycle, &best)
			}
			return depth
		}, depth)
	}
	if best.technique == nil {
		return nil
	}
	return best.step(s, &memory.trace)
}

// each walks the implication graph from every start, and visits the chains that prove something. It
// goes no deeper than the last visit returns. A chain can be read from either end, and one end is
// true, so where the solution is known only its candidates are starts.
func (kind chainKind) each(s *deduction.Search, g *graph, visit func(chain) (maxDepth int), maxDepth int) {
	if maxDepth < shortestChain || s.Err() != nil {
		return
	}
	b := &s.Board
	g.build(b, kind.links)
	for cell := range b.Open.All() {
		for digit := range (s.MayHoldIn(cell) & g.strongIn[cell]).All() {
			start := denial(cell, digit)
			w := g.walk(start)
			// The first strong link alone is a chain too short to count, so the ends are looked at from the
			// second on.
			for ends := w.advance(); len(ends) > 0 && w.depth < maxDepth; {
				ends = w.advance()
				for _, end := range ends {
					if end == start.opposite() || haveCommonRival(b, start, end) {
						maxDepth = visit(kind.between(start, end, w.depth))
					}
				}
			}
		}
	}
}

// between names the chain that a walk has found, and counts the claims of its proof.
func (kind chainKind) between(start, end claim, nodes int) chain {
	found := chain{technique: kind.chain, links: kind.links, start: start, end: end, nodes: nodes}
	found.cycle = end.digit() == start.digit() && start.cell().Peers().Has(end.cell())
	if found.cycle {
		found.technique = kind.cycle
	} else if end != start.opposite() {
		found.nodes += 2 // the victim, supposed and then denied
	}
	return found
}

// longestUseful returns the most nodes with which a technique can beat best.
func longestUseful(t *deduction.Technique, best *chain) int {
	if best.technique == nil {
		return anyLength
	}
	rival := chain{technique: t, nodes: shortestChain}
	for rival.easierThan(best) {
		rival.nodes += 2
	}
	return rival.nodes - 2
}

// strongCandidates returns those that have a strong link. Every candidate of an alternating chain has
// one, so no other need be looked at.
func strongCandidates(b *board.Board, l links) (strong board.Candidates) {
	var pairs sudoku.CellSet
	if l&cellLinks != 0 {
		pairs = b.WithMarks(2)
	}
	for digit := 1; digit <= 9; digit++ {
		// Find the units in which the digit has a conjugate pair.
		var twice uint32 // a bit for each unit
		for u := board.Boxes; l&unitLinks != 0 && u < board.Units; u++ {
			twice |= uint32(b.Spots[u][digit].PairBit()) << (u & 31)
		}
		cells := pairs
		for ; twice != 0; twice &= twice - 1 {
			cells = cells.Union(board.Unit(bits.TrailingZeros32(twice)).Cells())
		}
		strong[digit] = cells.Intersect(b.Where[digit])
	}
	return strong
}

// commonRivals returns the cells in which a digit is a rival of the candidates of both x and y.
func commonRivals(b *board.Board, x, y claim, digit int) sudoku.CellSet {
	rivals := func(c claim) sudoku.CellSet {
		if c.digit() == digit {
			return c.cell().Peers()
		}
		return sudoku.CellSet{}.With(c.cell())
	}
	return b.Where[digit].Intersect(rivals(x)).Intersect(rivals(y))
}

// haveCommonRival is a quick test of whether commonRivals has any, for any digit.
func haveCommonRival(b *board.Board, x, y claim) bool {
	// Ends in one cell have its other candidates as rivals. Ends with one digit have it in the cells
	// that see both. Any others must see each other, and then each rules its digit out of the other's
	// cell.
	if x.cell() == y.cell() {
		return b.Marks[x.cell()].Len() > 2
	}
	if x.digit() == y.digit() {
		return !x.cell().Peers().Intersect(y.cell().Peers()).Intersect(b.Where[x.digit()]).Empty()
	}
	return x.cell().Peers().Has(y.cell()) && (b.Marks[x.cell()].Has(y.digit()) || b.Marks[y.cell()].Has(x.digit()))
}

// step writes a chain out. A walk keeps no parents, so a trace from the same start finds the links
// again.
func (c *chain) step(s *deduction.Search, t *trace) *deduction.Step {
	b := &s.Board
	var proof []deduction.Inference
	if !s.ResultsOnly || c.cycle { // each link of a cycle has victims
		linked := strongCandidates(b, c.links)
		t.follow(s, c.start, c.links, &linked, c.nodes)
		proof = t.appendProof(nil, c.end)
	}
	step := provedStep(c.technique, c.nodes, proof)
	if c.end == c.start.opposite() {
		return concluding(step, c.end)
	}
	var victims board.Candidates
	for digit := 1; digit <= 9; digit++ {
		victims[digit] = commonRivals(b, c.start, c.end, digit)
	}
	// In a cycle, each weak link between two cells has a true end, so the digit leaves all that see
	// both.
	for i := 1; c.cycle && i+1 < len(step.Proof); i += 2 {
		if x, y := step.Proof[i].Candidate, step.Proof[i+1].Candidate; x.Digit == y.Digit {
			victims[x.Digit] = victims[x.Digit].Union(x.Cell.Peers().Intersect(y.Cell.Peers()))
		}
	}
	return step.Eliminating(victims.Intersect(b.Where).List())
}
