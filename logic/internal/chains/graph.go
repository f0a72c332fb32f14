package chains

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A graph is the implication graph of one position, in adjacency lists. An edge from a denial is a
// strong link. An edge from an assertion is a weak link and then a strong one, with the denial between
// them left out, so that every edge ends in an assertion.
//
// A search from many starts looks the links up here, where a trace would work them out every time.
// Both meet the assertions in the same order.
type graph struct {
	board    *board.Board
	links    links
	strong   board.Candidates
	strongIn [81]board.Mask // the same by cell
	next     [claims]span   // in edges: the assertions that follow from a claim
	edges    []claim
	seen     [claims]uint32 // the last walk that reached each assertion
	walks    uint32
	queue    [81*9 + 2]claim
}

// A span is one adjacency list, as a range of edges.
type span struct{ from, to int32 }

// build lists the edges of the denials first, since those of the assertions are made from them.
func (g *graph) build(b *board.Board, l links) {
	g.board, g.links, g.strong, g.edges = b, l, strongCandidates(b, l), g.edges[:0]
	g.strongIn = [81]board.Mask{}
	for digit, cells := range g.strong {
		for cell := range cells.All() {
			g.strongIn[cell] |= board.Bit(digit)
			g.linkDenial(cell, digit)
		}
	}
	for digit, cells := range g.strong {
		for cell := range cells.All() {
			g.linkAssertion(cell, digit)
		}
	}
}

func (g *graph) following(c claim) []claim { return g.edges[g.next[c].from:g.next[c].to] }

// A candidate has at most four strong links: one in its cell, and one in each of its units. Linking
// always writes four, and keeps as many as are real, which saves unpredictable branches.
const mostSurvivors = 4

// linkDenial lists the far ends of a candidate's strong links.
func (g *graph) linkDenial(cell sudoku.Cell, digit int) {
	var survivors [mostSurvivors]claim
	var n board.Mask
	if g.links&cellLinks != 0 {
		left := g.board.Marks[cell] &^ board.Bit(digit)
		survivors[0], n = assertion(cell, left.First()), left.SingleBit()
	}
	if g.links&unitLinks != 0 {
		for _, seat := range board.Seats(cell) {
			left := g.board.Spots[seat.Unit][digit] &^ board.Bit(int(seat.Slot))
			survivors[n%mostSurvivors] = assertion(board.Unit(seat.Unit).Cell(min(left.First(), 8)), digit)
			n += left.SingleBit()
		}
	}
	from := len(g.edges)
	g.edges = append(g.edges, survivors[0], survivors[1], survivors[2], survivors[3])[:from+int(n)]
	g.next[denial(cell, digit)] = span{int32(from), int32(len(g.edges))}
}

// linkAssertion lists what the denials of a candidate's rivals assert in their turn.
func (g *graph) linkAssertion(cell sudoku.Cell, digit int) {
	// A candidate has eight rivals in its cell and twenty among its peers.
	const mostRivals = 8 + 20
	edges := slices.Grow(g.edges, mostRivals*mostSurvivors)
	from := len(edges)
	to, edges := from, edges[:cap(edges)]
	// pass copies the edges of a rival's denial: always four, of which the real ones are kept.
	pass := func(denied claim) {
		next := g.next[denied]
		*(*[mostSurvivors]claim)(edges[to:]) = [mostSurvivors]claim(edges[next.from:])
		to += int(next.to - next.from)
	}
	if g.links&cellLinks != 0 {
		for other := range (g.strongIn[cell] &^ board.Bit(digit)).All() {
			pass(denial(cell, other))
		}
	}
	for peer := range cell.Peers().Intersect(g.strong[digit]).All() {
		pass(denial(peer, digit))
	}
	g.forgetSeen()
	g.seen[assertion(cell, digit)] = g.walks
	to = g.keepUnseen(edges, from, edges[from:to]) // about half are repeats, or lead back
	g.edges, g.next[assertion(cell, digit)] = edges[:to], span{int32(from), int32(to)}
}

// A walk goes breadth first from the denial of a strong candidate.
type walk struct {
	*graph
	from, to int // the part of the queue that is at this depth
	depth    int // in nodes of a trace
}

func (g *graph) walk(start claim) walk {
	g.forgetSeen()
	g.queue[0] = start
	return walk{graph: g, to: 1}
}

// advance returns the assertions that are new two nodes deeper.
func (w *walk) advance() []claim {
	g, end := w.graph, w.to
	for _, c := range g.queue[w.from:w.to] {
		end = g.keepUnseen(g.queue[:], end, g.following(c))
	}
	w.from, w.to, w.depth = w.to, end, w.depth+2
	return g.queue[w.from:w.to]
}

// forgetSeen empties the set of visited claims in constant time, by starting a new generation.
func (g *graph) forgetSeen() {
	g.walks++
	if g.walks == 0 {
		g.seen, g.walks = [claims]uint32{}, 1
	}
}

// keepUnseen writes those of found that are new to list, from end on, and returns the new end.
func (g *graph) keepUnseen(list []claim, end int, found []claim) int {
	walk := g.walks
	for _, c := range found {
		list[end] = c
		if g.seen[c] != walk { // with the store before it, this compiles to no branch
			end++
		}
		g.seen[c] = walk
	}
	return end
}

// outline is a fast follow for static links and an asserted supposition. It knows the same claims, but
// keeps nodes only for the assertions, so it can tell a proof's size (depthOf) and not write one out.
func (t *trace) outline(g *graph, supposed claim) {
	b := g.board
	t.nodes, t.known = t.nodes[:0], claimSet{}
	if !g.strong[supposed.digit()].Has(supposed.cell()) {
		g.linkAssertion(supposed.cell(), supposed.digit())
	}
	w := g.walk(supposed)
	g.seen[supposed] = g.walks
	denied := &t.known[0]
	// Each assertion that the walk reaches also denies its rivals, which are noted but get no nodes.
	for level := g.queue[:1]; len(level) > 0; level = w.advance() {
		for _, c := range level {
			cell, digit := c.cell(), c.digit()
			t.nodes = append(t.nodes, node{claim: c, depth: int16(w.depth + 1)})
			t.known.add(c)
			denied[digit] = denied[digit].Union(cell.Peers().Intersect(b.Where[digit]))
			for other := range (b.Marks[cell] &^ board.Bit(digit)).All() {
				denied[other] = denied[other].With(cell)
			}
		}
	}
}

// depthOf returns the size of the proof of a claim that an outline knows. Each static
// link has one cause, so that is its depth.
func (t *trace) depthOf(goal claim) int {
	cell, digit := goal.cell(), goal.digit()
	for _, n := range t.nodes {
		if n.claim == goal {
			return int(n.depth)
		}
		// A denial is one node deeper than the first assertion that is its rival.
		sameCell, sameDigit := n.claim.cell() == cell, n.claim.digit() == digit
		if !goal.holds() && (sameCell && !sameDigit || sameDigit && cell.Peers().Has(n.claim.cell())) {
			return int(n.depth) + 1
		}
	}
	return anyLength
}
