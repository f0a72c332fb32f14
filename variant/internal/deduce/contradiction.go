package deduce

import (
	"math"
	"slices"
)

// A contradiction supposes a candidate on a copy of the board, and takes easy steps there
// until a cell, a house or a rule has no way left. That dead end is a fault, and refutes the
// candidate. A solver would call this failed-literal probing.

const (
	contradictionScore = 75 // as for a Nishio in package logic
	supposedTop        = 48 // the highest score of a step under a supposition
)

// fork returns a copy of the board, which lasts until the next one is made.
func (b *Board) fork() *Board {
	if b.child == nil {
		b.child = b.newBoard()
		b.child.supposing = true
	}
	c := b.child
	c.begin(b.ctx)
	c.trace, c.changes = nil, 0
	c.copyFrom(b)
	return c
}

// suppose returns a copy of the board with a digit in a cell.
func (b *Board) suppose(m Marks) *Board {
	c := b.fork()
	c.place(m.Cell, m.Digits.Min())
	return c
}

// refutes reports whether a candidate leads to a fault within so many changes, and after how many.
func (b *Board) refutes(m Marks, within int) (changes int, refuted bool) {
	c := b.suppose(m)
	for moving := true; moving && !c.broken && c.changes < within; {
		moving = c.advance(supposedTop) != nil
	}
	b.err = c.err
	return c.changes, c.broken && c.changes < within
}

// suspects lists the candidates that are not in the solution, from the cells with the fewest
// candidates first. No other can be refuted.
func (b *Board) suspects() (list []Marks) {
	for cell, marks := range b.marks {
		for digit := range (marks &^ (1 << b.solution[cell])).All() {
			list = append(list, Marks{cell, 1 << digit})
		}
	}
	slices.SortStableFunc(list, func(x, y Marks) int { return b.marks[x.Cell].Len() - b.marks[y.Cell].Len() })
	return list
}

// strikeRefutable rules out the first candidate that leads to a fault. A rating needs no more.
func (b *Board) strikeRefutable() {
	for _, m := range b.suspects() {
		if _, refuted := b.refutes(m, math.MaxInt); refuted {
			b.strike(m.Cell, m.Digits)
			return
		}
		if b.err != nil {
			return
		}
	}
}

// unlocks reports whether the other techniques reach a digit once a candidate is ruled out,
// and after how many changes.
func (b *Board) unlocks(m Marks) (changes int, digit bool) {
	c := b.fork()
	c.strike(m.Cell, m.Digits)
	for moving := true; moving && c.open == b.open; {
		moving = c.advance(contradictionScore-1) != nil
	}
	b.err = c.err
	return c.changes, c.open < b.open
}

// A victim is a candidate that can be refuted.
type victim struct {
	Marks
	cost int // the changes before its fault, which stand in for the length of its proof
}

// proofsCompared is for how many victims a hint writes out a proof, to give the shortest.
const proofsCompared = 3

// bestVictims returns those among which a hint's next contradiction chooses: the cheapest
// whose loss alone leads to a digit. If there is none, it is the cheapest from a cell with
// the fewest candidates. Fuller cells seldom do better, so it soon stops looking.
func (b *Board) bestVictims() (best []victim) {
	var nearest victim
	tooCostly, tooFull := math.MaxInt, math.MaxInt
	for _, m := range b.suspects() {
		candidates := b.marks[m.Cell].Len()
		if candidates >= tooFull || b.err != nil {
			break
		}
		cost, refuted := b.refutes(m, tooCostly)
		if !refuted {
			continue
		}
		// The first victim sets how full a cell is still worth a look: one candidate more than its own.
		if nearest.Digits == 0 || candidates+2 == tooFull && cost < nearest.cost {
			nearest, tooFull = victim{m, cost}, candidates+2
		}
		if changes, digit := b.unlocks(m); digit {
			best, tooCostly = append(best, victim{m, cost + changes}), min(tooCostly, 2*(cost+changes))
		}
	}
	if best == nil && nearest.Digits != 0 {
		return []victim{nearest}
	}
	slices.SortStableFunc(best, func(x, y victim) int { return x.cost - y.cost })
	return best[:min(len(best), proofsCompared)]
}

func isFault(s *Step) bool { return s.Fault }

// contradiction rules out a candidate that leads to a fault.
func contradiction(b *Board, _ *subject) {
	var refuted Marks
	var proof []*Step
	switch {
	case b.trace == nil:
		b.strikeRefutable()
	case b.trace.only == nil:
		refuted, proof = b.shortestProof()
	default:
		refuted, proof = b.trace.only.Struck[0], b.proveAgain(b.trace.only)
	}
	if b.child != nil && b.err == nil {
		b.err = b.child.err
	}
	if proof != nil && b.err == nil {
		b.strike(refuted.Cell, refuted.Digits)
		b.record(&Step{Proof: proof})
	}
}

// shortestProof returns one of the best victims and its proof, or no proof.
func (b *Board) shortestProof() (refuted Marks, shortest []*Step) {
	for _, v := range b.bestVictims() {
		if b.err != nil {
			break
		}
		c := b.suppose(v.Marks)
		start := c.snapshot()
		proof := c.shorten(start, c.wayTo(isFault, supposedTop), isFault, supposedTop)
		b.err = c.err
		if proof != nil && (shortest == nil || effortOf(proof...) < effortOf(shortest...)) {
			refuted, shortest = v.Marks, proof
		}
	}
	return refuted, shortest
}

// proveAgain goes through the proof of a step on this board, and returns nil if it fails here.
func (b *Board) proveAgain(s *Step) []*Step {
	refuted := s.Struck[0]
	if b.marks[refuted.Cell]&refuted.Digits == 0 {
		return nil
	}
	c := b.suppose(refuted)
	start := c.snapshot()
	proof := c.replay(s.Proof, isFault, false)
	if proof == nil || !b.trace.detailed {
		return proof
	}
	return c.tell(start, c.trim(start, c.prune(start, proof, isFault)), isFault)
}

// trim confines each link of a proof to the cells whose losses the fault needs. What a link
// rules out under a false supposition is of no other use to a player.
func (b *Board) trim(start *Board, proof []*Step) []*Step {
	for _, link := range proof {
		for _, m := range link.Struck {
			link.within = append(link.within, m.Cell)
		}
	}
	// The last links go first, since what they no longer need can then be cut from those before.
	for _, link := range slices.Backward(proof) {
		for i := len(link.within) - 1; i >= 0 && len(link.within) > 1 && b.err == nil; i-- {
			all := link.within
			link.within = slices.Concat(all[:i], all[i+1:])
			b.copyFrom(start)
			if b.replay(proof, isFault, false) == nil {
				link.within = all
			}
		}
	}
	return proof
}
