package chains

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A graph holds the static links of one position. A search that starts from many
// candidates looks them up here, where a trace would work them out every time. It
// meets the assertions in a trace's order, and passes over the denials between them.
type graph struct {
	board  *board.Board
	links  links
	strong board.Candidates
	next   [claims]struct{ from, to int32 } // in edges: the assertions that follow from a claim
	edges  []claim
	seen   [claims]uint32 // the last walk that reached each assertion
	walks  uint32
	queue  [81*9 + 2]claim
}

func (g *graph) build(b *board.Board, l links) {
	g.board, g.links, g.strong, g.edges = b, l, strongCandidates(b, l), g.edges[:0]
	for digit, cells := range g.strong {
		for cell := range cells.All() {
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

func (g *graph) linkDenial(cell sudoku.Cell, digit int) {
	next := &g.next[denial(cell, digit)]
	next.from = int32(len(g.edges))
	if left := g.board.Marks[cell] &^ board.Bit(digit); g.links&cellLinks != 0 && left.Single() {
		g.edges = append(g.edges, assertion(cell, left.First()))
	}
	for _, seat := range board.Seats(cell) {
		if left := g.board.Spots[seat.Unit][digit] &^ board.Bit(int(seat.Slot)); g.links&unitLinks != 0 && left.Single() {
			g.edges = append(g.edges, assertion(board.Unit(seat.Unit).Cell(left.First()), digit))
		}
	}
	next.to = int32(len(g.edges))
}

func (g *graph) linkAssertion(cell sudoku.Cell, digit int) {
	next := &g.next[assertion(cell, digit)]
	next.from = int32(len(g.edges))
	pass := func(denied claim) { g.edges = append(g.edges, g.following(denied)...) }
	for other := range (g.board.Marks[cell] &^ board.Bit(digit)).All() {
		if g.links&cellLinks != 0 && g.strong[other].Has(cell) {
			pass(denial(cell, other))
		}
	}
	for peer := range cell.Peers().Intersect(g.strong[digit]).All() {
		pass(denial(peer, digit))
	}
	next.to = int32(len(g.edges))
}

// A walk goes breadth first from the denial of a strong candidate.
type walk struct {
	*graph
	from, to int // the part of the queue that is at this depth
	depth    int // in nodes of a trace
}

func (g *graph) walk(start claim) walk {
	if g.walks++; g.walks == 0 {
		g.seen, g.walks = [claims]uint32{}, 1
	}
	g.queue[0] = start
	return walk{graph: g, to: 1}
}

// advance returns the assertions that are new two nodes deeper.
func (w *walk) advance() []claim {
	g, end := w.graph, w.to
	for _, c := range g.queue[w.from:w.to] {
		for _, next := range g.following(c) {
			if g.queue[end] = next; g.seen[next] != g.walks { // compiles to no branch
				end++
			}
			g.seen[next] = g.walks
		}
	}
	w.from, w.to, w.depth = w.to, end, w.depth+2
	return g.queue[w.from:w.to]
}
