package logic

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// A claim says that a candidate holds or does not. From the high bits down it is
// the cell, four bits of digit, and one bit for "holds".
type claim uint16

func denial(c sudoku.Cell, digit int) claim    { return claim(c)<<5 | claim(digit)<<1 }
func assertion(c sudoku.Cell, digit int) claim { return denial(c, digit) | 1 }

func (c claim) cell() sudoku.Cell    { return sudoku.Cell(c >> 5) }
func (c claim) digit() int           { return int(c >> 1 & 15) }
func (c claim) holds() bool          { return c&1 != 0 }
func (c claim) opposite() claim      { return c ^ 1 }
func (c claim) candidate() Candidate { return Candidate{c.cell(), c.digit()} }

// A claimSet holds the cells of each digit's denials, then of its assertions.
type claimSet [2][10]sudoku.CellSet

func (s *claimSet) has(c claim) bool { return s[c&1][c.digit()].Has(c.cell()) }

func (s *claimSet) add(c claim) {
	cells := &s[c&1][c.digit()]
	*cells = cells.With(c.cell())
}

// links says which inferences a trace may draw. A candidate that holds always
// denies its digit to its peers.
type links uint8

const (
	cellLinks  links = 1 << iota // a cell takes just one digit, and at least one
	unitLinks                    // a digit needs a place in each unit
	dynamic                      // earlier denials count, so a link may have several causes
	withLemmas                   // when stuck, use intersections, pairs and X-wings
)

// A node is a claim in a trace, and why it follows.
type node struct {
	claim  claim
	parent int16 // the node that completed its causes; -1 for the supposition
	depth  int16 // the nodes from the supposition to this one along parents, inclusive
	// why tells the other causes: 0 if none or the cell's other candidates, a
	// Unit for the digit's other places there, or -1-i for lemma i.
	why int16
}

// A trace holds what follows from one supposition, breadth first.
type trace struct {
	board  *board.Board // the position before the supposition
	links  links
	nodes  []node
	known  claimSet
	lemmas []*Step
	clash  bool // the last node contradicts an earlier one; dynamic traces stop there
}

// follow starts the trace afresh from a supposition, and goes maxDepth nodes
// deep. It denies only the candidates in deniable.
func (t *trace) follow(b *board.Board, supposed claim, l links, deniable *[10]sudoku.CellSet, maxDepth int) {
	*t = trace{board: b, links: l, nodes: append(t.nodes[:0], node{supposed, -1, 1, 0})}
	t.known.add(supposed)
	now := b
	if l&dynamic != 0 {
		scratch := *b
		now = &scratch
	}
	for i := 0; i < len(t.nodes) && !t.clash && int(t.nodes[i].depth) < maxDepth; i++ {
		if c := t.nodes[i].claim; c.holds() {
			t.denyRivals(i, deniable)
		} else {
			if l&dynamic != 0 {
				now.Remove(c.cell(), c.digit())
			}
			t.assertSurvivors(i, now)
		}
		if l&withLemmas != 0 && i == len(t.nodes)-1 && !t.clash {
			t.addLemmas(*now)
		}
	}
}

// add appends a claim that the trace does not hold yet.
func (t *trace) add(c claim, parent, why int) {
	if t.clash {
		return
	}
	t.known.add(c)
	t.nodes = append(t.nodes, node{c, int16(parent), t.nodes[parent].depth + 1, int16(why)})
	t.clash = t.links&dynamic != 0 && t.known.has(c.opposite())
}

// denyRivals follows node i, an assertion.
func (t *trace) denyRivals(i int, deniable *[10]sudoku.CellSet) {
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

// assertSurvivors follows node i, a denial, on the board as it now stands.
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
				t.add(c, i, int(publicUnit(u)))
			}
		}
	}
}

// addLemmas adds the denials of the first of these that yields any:
// intersections, hidden pairs, naked pairs and X-wings.
func (t *trace) addLemmas(now board.Board) {
	var lemmas []*Step
	for _, technique := range [...]Technique{Pointing, Claiming} {
		for x := range intersections(&now, technique == Pointing) {
			lemmas = append(lemmas, x.step(&now, technique))
		}
	}
	for _, steps := range [...]iter.Seq[*Step]{hiddenSets(&now, HiddenPair), nakedSets(&now, NakedPair), fishes(&now, XWing)} {
		if lemmas == nil {
			lemmas = slices.Collect(steps)
		}
	}
	last := len(t.nodes) - 1
	for _, lemma := range lemmas {
		for _, victim := range lemma.Eliminate {
			if c := denial(victim.Cell, victim.Digit); !t.known.has(c) {
				t.add(c, last, -1-len(t.lemmas))
			}
		}
		t.lemmas = append(t.lemmas, lemma)
	}
}
