package logic

import (
	"context"
	"fmt"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A chain runs from the denial of one candidate to the assertion of another, so
// one of its ends holds, and whatever clashes with both is false. If the ends
// are the same candidate, it holds. If they clash with each other, the chain is
// a cycle, and the same goes for every such pair of neighbours along it.
type chain struct {
	technique  Technique
	links      links
	start, end claim
	cycle      bool
	nodes      int // in its proof
}

func (c *chain) score() score { return techniques[c.technique].base + lengthBonus(c.nodes) }

func (c *chain) easierThan(other *chain) bool {
	return other.technique == NoTechnique || c.score() < other.score() || c.score() == other.score() && c.nodes < other.nodes
}

// chainKinds gives the techniques that each kind of link makes.
var chainKinds = [...]struct {
	links        links
	cycle, chain Technique
}{
	{unitLinks, XCycle, XChain},
	{cellLinks, YCycle, ForcingChain},
	{unitLinks | cellLinks, MixedCycle, ForcingChain},
}

// findChain looks for the easiest cycle or forcing chain. A chain can be read
// from either end, and one end is in the solution, so it starts only from there.
func findChain(ctx context.Context, s *solver) *Step {
	b, t := &s.board, &s.trace
	var best chain
	for _, kind := range chainKinds {
		linked := strongCandidates(b, kind.links)
		for cell := range b.Open.All() {
			start := denial(cell, int(s.solution[cell]))
			if !linked[start.digit()].Has(cell) {
				continue
			}
			if stop.Err(ctx) != nil {
				return nil
			}
			t.follow(b, start, kind.links, &linked, longestUseful(kind.cycle, &best))
			for _, n := range t.nodes {
				if !n.claim.holds() || n.depth < 4 {
					continue
				}
				found := chain{technique: kind.chain, links: kind.links, start: start, end: n.claim, nodes: int(n.depth)}
				if n.claim != start.opposite() {
					if !haveCommonRival(b, start, n.claim) {
						continue
					}
					if found.cycle = n.claim.digit() == start.digit() && cell.Peers().Has(n.claim.cell()); found.cycle {
						found.technique = kind.cycle
					} else {
						found.nodes += 2 // the victim, supposed and then denied
					}
				}
				if found.easierThan(&best) {
					best = found
				}
			}
		}
	}
	if best.technique == NoTechnique {
		return nil
	}
	return best.step(b, t)
}

// longestUseful returns the most nodes with which a technique can beat best.
func longestUseful(t Technique, best *chain) int {
	if best.technique == NoTechnique {
		return math.MaxInt16
	}
	rival := chain{technique: t, nodes: 4}
	for rival.easierThan(best) {
		rival.nodes += 2
	}
	return rival.nodes - 2
}

// strongCandidates returns those whose denial asserts another: the only ones
// that a chain can pass through.
func strongCandidates(b *board.Board, l links) (strong [10]sudoku.CellSet) {
	var pairs sudoku.CellSet
	if l&cellLinks != 0 {
		pairs = b.WithMarks(2)
	}
	for digit := 1; digit <= 9; digit++ {
		cells := pairs
		for u := range board.Units {
			if l&unitLinks != 0 && b.Spots[u][digit].Len() == 2 {
				cells = cells.Union(u.Cells())
			}
		}
		strong[digit] = cells.Intersect(b.Where[digit])
	}
	return strong
}

// commonRivals returns the cells in which digit clashes with the candidates of
// both x and y.
func commonRivals(b *board.Board, x, y claim, digit int) sudoku.CellSet {
	rivals := func(c claim) sudoku.CellSet {
		if c.digit() == digit {
			return c.cell().Peers()
		}
		return sudoku.CellSet{}.With(c.cell())
	}
	return b.Where[digit].Intersect(rivals(x)).Intersect(rivals(y))
}

func haveCommonRival(b *board.Board, x, y claim) bool {
	if x.cell() == y.cell() {
		return b.Marks[x.cell()].Len() > 2
	}
	return !commonRivals(b, x, y, x.digit()).Union(commonRivals(b, x, y, y.digit())).Empty()
}

func (c *chain) step(b *board.Board, t *trace) *Step {
	linked := strongCandidates(b, c.links)
	t.follow(b, c.start, c.links, &linked, c.nodes)
	step := provedStep(c.technique, c.nodes, t.appendProof(nil, c.end))
	if c.end == c.start.opposite() {
		return step.concluding(c.end)
	}
	var victims [10]sudoku.CellSet
	for digit := 1; digit <= 9; digit++ {
		victims[digit] = commonRivals(b, c.start, c.end, digit)
	}
	for i := 1; c.cycle && i+1 < len(step.Proof); i += 2 {
		if x, y := step.Proof[i].Candidate, step.Proof[i+1].Candidate; x.Digit == y.Digit {
			victims[x.Digit] = victims[x.Digit].Union(x.Cell.Peers().Intersect(y.Cell.Peers()))
		}
	}
	for cell := range sudoku.Cell(81) {
		for digit := range b.Marks[cell].All() {
			if victims[digit].Has(cell) {
				step.Eliminate = append(step.Eliminate, Candidate{cell, digit})
			}
		}
	}
	return step
}

func explainChain(s *Step) string {
	first, last := at(s.Proof, 0), at(s.Proof, len(s.Proof)-1)
	first.Holds = true
	switch {
	case len(s.Place) > 0:
		return explainProof(s.Proof) + " That contradicts the supposition."
	case s.Technique == XChain || s.Technique == ForcingChain:
		return fmt.Sprintf("%s Hence %s or %s, and whatever clashes with both is false.", explainProof(s.Proof), first.text(), last.text())
	default:
		return fmt.Sprintf("%s That rules %d out of %v, and closes a cycle. Wherever it passes a digit from one cell to the next, one of the two holds that digit.",
			explainProof(s.Proof), first.Candidate.Digit, first.Candidate.Cell)
	}
}
