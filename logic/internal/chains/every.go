package chains

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// anyLength is more nodes than a proof can have.
const anyLength = math.MaxInt16

// A record is the shortest proof so far. The zero value is none.
type record struct {
	nodes int
	step  *deduction.Step
}

func (r *record) toBeat() int { return cmp.Or(r.nodes, anyLength) }

// reportShortestFirst hands the steps of the records to the search.
func reportShortestFirst(s *deduction.Search, records []record) {
	records = slices.DeleteFunc(records, func(r record) bool { return r.step == nil })
	slices.SortStableFunc(records, func(a, b record) int { return cmp.Compare(a.nodes, b.nodes) })
	for _, r := range records {
		s.Report(r.step)
	}
}

// A Shape is a kind of alternating chain, as a lesson or a Tutor asks for it by name.
type Shape struct {
	links  links
	closed bool                    // its ends clash, so that it is a cycle
	fits   func(path []claim) bool // any further condition
}

// The shapes.
var (
	XCycles       = Shape{links: unitLinks, closed: true}
	YCycles       = Shape{links: cellLinks, closed: true}
	MixedCycles   = Shape{links: unitLinks | cellLinks, closed: true, fits: changesDigit}
	XChains       = Shape{links: unitLinks}
	ForcingChains = Shape{links: unitLinks | cellLinks}
)

// changesDigit reports whether a chain has several digits, and so is no X-cycle.
func changesDigit(path []claim) bool {
	return slices.ContainsFunc(path, func(c claim) bool { return c.digit() != path[0].digit() })
}

// A conclusion is the digit that a chain places, or all that it rules out.
type conclusion struct {
	placed  claim
	victims board.Candidates
}

// Find is the Finder of the shortest chain to each conclusion. A chain can be read
// from either end, and one end is in the solution, so it starts only from there.
func (shape Shape) Find(s *deduction.Search) {
	memory := workspaces.Get().(*workspace)
	defer workspaces.Put(memory)
	b, t := &s.Board, &memory.trace
	var records []record
	var path []claim
	index := map[conclusion]int{}
	linked := strongCandidates(b, shape.links)
	for _, first := range linked.List() {
		if !s.MayHold(first.Cell, first.Digit) || s.Err() != nil {
			continue
		}
		start := denial(first.Cell, first.Digit)
		t.follow(s, start, shape.links, &linked, anyLength)
		for i, n := range t.nodes {
			if !n.claim.holds() || n.depth < 4 || !shape.mayEnd(b, start, n.claim) {
				continue
			}
			path = t.appendPath(path[:0], i)
			if shape.fits != nil && !shape.fits(path) {
				continue
			}
			result, nodes := shape.conclude(b, path)
			// Chains with the same conclusion compete for one record.
			at, known := index[result]
			if !known {
				at, index[result], records = len(records), len(records), append(records, record{})
			}
			if nodes < records[at].toBeat() {
				step := provedStep(s.Technique(), nodes, t.appendProof(nil, n.claim)).Eliminating(result.victims.List())
				if result.placed != 0 {
					concluding(step, result.placed)
				}
				records[at] = record{nodes, step}
			}
		}
	}
	reportShortestFirst(s, records)
}

// mayEnd reports whether a chain between two claims has the shape, and a result.
func (shape Shape) mayEnd(b *board.Board, start, end claim) bool {
	if end == start.opposite() {
		return !shape.closed
	}
	clash := start.cell() == end.cell() || start.digit() == end.digit() && start.cell().Peers().Has(end.cell())
	return (clash || !shape.closed) && haveCommonRival(b, start, end)
}

// appendPath appends the claims from the supposition to node i.
func (t *trace) appendPath(path []claim, i int) []claim {
	for ; i >= 0; i = int(t.nodes[i].parent) {
		path = append(path, t.nodes[i].claim)
	}
	slices.Reverse(path)
	return path
}

// conclude returns what a chain proves, and the nodes that count for its score.
func (shape Shape) conclude(b *board.Board, path []claim) (result conclusion, nodes int) {
	start, end := path[0], path[len(path)-1]
	if end == start.opposite() {
		return conclusion{placed: end}, len(path)
	}
	oneHolds := func(x, y claim) {
		for digit := 1; digit <= 9; digit++ {
			result.victims[digit] = result.victims[digit].Union(commonRivals(b, x, y, digit))
		}
	}
	oneHolds(start, end)
	if !shape.closed {
		return result, len(path) + 2 // the victim, supposed and then denied
	}
	// The weak links are the assertions at odd places, each with the denial after it.
	for i := 1; i+1 < len(path); i += 2 {
		oneHolds(path[i], path[i+1])
	}
	return result, len(path)
}
