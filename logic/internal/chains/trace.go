package chains

import (
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A claim says that a candidate holds or does not. From the high bits down it is
// the cell, four bits of digit, and one bit for "holds".
type claim uint16

const claims = 81 << 5 // all are below it

func denial(c sudoku.Cell, digit int) claim    { return claim(c)<<5 | claim(digit)<<1 }
func assertion(c sudoku.Cell, digit int) claim { return denial(c, digit) | 1 }

func (c claim) cell() sudoku.Cell { return sudoku.Cell(c >> 5) }
func (c claim) digit() int        { return int(c >> 1 & 15) }
func (c claim) holds() bool       { return c&1 != 0 }
func (c claim) opposite() claim   { return c ^ 1 }

func (c claim) candidate() board.Candidate { return board.Candidate{Cell: c.cell(), Digit: c.digit()} }

// A claimSet holds the cells of each digit's denials, then of its assertions.
type claimSet [2][10]sudoku.CellSet

func (s *claimSet) has(c claim) bool { return s[c&1][c.digit()].Has(c.cell()) }

func (s *claimSet) add(c claim) {
	cells := &s[c&1][c.digit()]
	*cells = cells.With(c.cell())
}

// keepCommon intersects the set with another, and reports whether nothing is left.
func (s *claimSet) keepCommon(other *claimSet) (empty bool) {
	var left sudoku.CellSet
	for holds := range s {
		for digit := 1; digit <= 9; digit++ {
			s[holds][digit] = s[holds][digit].Intersect(other[holds][digit])
			left = left.Union(s[holds][digit])
		}
	}
	return left.Empty()
}

// links says which inferences a trace may draw. The weak links of a digit between peers are always
// allowed.
type links uint16

const (
	cellLinks links = 1 << iota // weak and strong links within a cell
	unitLinks                   // strong links between a digit's last two places in a unit
	dynamic                     // earlier denials count, so a link may have several causes
	trueFirst                   // an assertion is followed at once, ahead of the denials that wait

	// The lemmas that a dynamic trace tries when it is stuck, in this order.
	withPatterns // intersections, pairs and X-wings
	withChains   // alternating chains and cycles
	withSplits   // static case splits
	withDynamic  // dynamic chains
	withNested   // nested chains of the first depth

	singles = cellLinks | unitLinks // what naked and hidden singles give
)

// A node is a claim in a trace, and why it follows.
type node struct {
	claim  claim
	parent int16 // the node that completed its causes; -1 for the supposition
	depth  int16 // the nodes from the supposition to this one along parents, inclusive
	// why tells the other causes: 0 if none or the cell's other candidates, 1+u
	// for the digit's other places in unit u, or -1-i for lemma i.
	why int16
}

// A trace holds what follows from one supposition, breadth first.
type trace struct {
	search *deduction.Search
	board  *board.Board // the position before the supposition
	links  links
	nodes  []node
	known  claimSet
	lemmas []*lemma
	clash  bool // the last node contradicts an earlier one; dynamic traces stop there
}

// follow starts the trace afresh from a supposition, and goes maxDepth nodes deep. Its list of nodes
// is also the queue of the breadth-first search. It denies only the candidates in deniable.
func (t *trace) follow(s *deduction.Search, supposed claim, l links, deniable *board.Candidates, maxDepth int) {
	b := &s.Board
	*t = trace{search: s, board: b, links: l, nodes: append(t.nodes[:0], node{supposed, -1, 1, 0})}
	t.known.add(supposed)
	// A dynamic trace removes its denials from a copy of the board.
	now := b
	if l&dynamic != 0 {
		scratch := *b
		now = &scratch
	}
	for i := 0; i < len(t.nodes) && !t.clash && int(t.nodes[i].depth) < maxDepth; i++ {
		switch c := t.nodes[i].claim; {
		case !c.holds():
			if l&dynamic != 0 {
				now.Remove(c.cell(), c.digit())
			}
			first := len(t.nodes)
			t.assertSurvivors(i, now)
			// These assertions jump the queue, so they are passed over when their turn comes.
			for end := len(t.nodes); l&trueFirst != 0 && first < end; first++ {
				t.denyRivals(first, deniable)
			}
		case l&trueFirst == 0 || i == 0:
			t.denyRivals(i, deniable)
		}
		// The queue has run empty, so only a lemma can take the trace further.
		if l&withPatterns != 0 && i == len(t.nodes)-1 && !t.clash {
			t.addLemmas(now)
		}
	}
}

func (t *trace) last() claim { return t.nodes[len(t.nodes)-1].claim }

// add appends a claim that the trace does not hold yet.
func (t *trace) add(c claim, parent, why int) {
	if t.clash {
		return
	}
	t.known.add(c)
	t.nodes = append(t.nodes, node{c, int16(parent), t.nodes[parent].depth + 1, int16(why)})
	t.clash = t.links&dynamic != 0 && t.known.has(c.opposite())
}

// denyRivals follows the weak links of node i, an assertion.
func (t *trace) denyRivals(i int, deniable *board.Candidates) {
	cell, digit := t.nodes[i].claim.cell(), t.nodes[i].claim.digit()
	denied := &t.known[0]
	if t.links&cellLinks != 0 {
		for other := range (t.board.Marks[cell] &^ board.Bit(digit)).All() {
			if deniable[other].Minus(denied[other]).Has(cell) {
				t.add(denial(cell, other), i, 0)
			}
		}
	}
	for peer := range cell.Peers().Intersect(deniable[digit]).Minus(denied[digit]).All() {
		t.add(denial(peer, digit), i, 0)
	}
}

// assertSurvivors follows the strong links of node i, a denial: it asserts what is left alone in the
// cell, or in a unit. For a dynamic trace, now lacks the earlier denials too, so it has strong links
// that the position does not.
func (t *trace) assertSurvivors(i int, now *board.Board) {
	cell, digit := t.nodes[i].claim.cell(), t.nodes[i].claim.digit()
	if left := now.Marks[cell] &^ board.Bit(digit); t.links&cellLinks != 0 && left.Single() {
		if c := assertion(cell, left.First()); !t.known.has(c) {
			t.add(c, i, 0)
		}
	}
	if t.links&unitLinks == 0 {
		return
	}
	for _, seat := range board.Seats(cell) {
		if left := now.Spots[seat.Unit][digit] &^ board.Bit(int(seat.Slot)); left.Single() {
			u := board.Unit(seat.Unit)
			if c := assertion(u.Cell(left.First()), digit); !t.known.has(c) {
				t.add(c, i, int(u)+1)
			}
		}
	}
}

// A workspace is the memory of a search, which is too large to allocate for each.
type workspace struct {
	trace   trace
	traces  [claims]*trace // by supposition
	records records
	graph   graph
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// traceOf returns the trace that is kept for a supposition.
func (w *workspace) traceOf(supposed claim) *trace {
	if w.traces[supposed] == nil {
		w.traces[supposed] = new(trace)
	}
	return w.traces[supposed]
}
