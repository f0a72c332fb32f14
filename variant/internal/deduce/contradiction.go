package deduce

import "math"

// contradictionScore is that of a refuted supposition, as for a Nishio in package logic.
const contradictionScore = 75

// supposedTop is the highest score of a step under a supposition.
const supposedTop = 35

// suppose returns a copy of the board with a digit in a cell.
func (b *Board) suppose(m Marks) *Board {
	if b.child == nil {
		b.child = b.newBoard()
		b.child.supposing = true
	}
	c := b.child
	c.begin(b.ctx)
	c.trace = nil
	c.copyFrom(b)
	c.place(m.Cell, m.Digits.Min())
	return c
}

// refutes reports whether a candidate leads to a fault within so many changes, and after how many.
func (b *Board) refutes(m Marks, within int) (changes int, refuted bool) {
	c := b.suppose(m)
	c.changes = 0
	for moving := true; moving && !c.broken && c.changes < within; {
		moving = c.advance(supposedTop) != nil
	}
	b.err = c.err
	return c.changes, c.broken && c.changes < within
}

// refutable returns a candidate that leads to a fault, if any does, from a cell with as
// few as can be. For a hint it is the one that does so soonest.
func (b *Board) refutable() (best Marks) {
	soonest := math.MaxInt
	for n := 2; n <= b.Size && best.Digits == 0; n++ {
		for cell, marks := range b.marks {
			if marks.Len() != n {
				continue
			}
			for digit := range (marks &^ (1 << b.solution[cell])).All() {
				if changes, refuted := b.refutes(Marks{cell, 1 << digit}, soonest); refuted {
					best, soonest = Marks{cell, 1 << digit}, changes
				}
				if b.err != nil || b.trace == nil && best.Digits != 0 {
					return best
				}
			}
		}
	}
	return best
}

func isFault(s *Step) bool { return s.Fault }

// contradiction rules out a candidate that leads to a fault. To find one again is to go
// through its proof again.
func contradiction(b *Board, _ *subject) {
	var victim Marks
	var proof []*Step
	switch {
	case b.trace == nil:
		victim = b.refutable()
		b.strike(victim.Cell, victim.Digits)
		return
	case b.trace.only == nil:
		if victim = b.refutable(); victim.Digits != 0 {
			proof = b.suppose(victim).wayTo(isFault, supposedTop)
		}
	default:
		if victim = b.trace.only.Struck[0]; b.marks[victim.Cell]&victim.Digits == 0 {
			return
		}
		c := b.suppose(victim)
		start := c.snapshot()
		if proof = c.replay(b.trace.only.Proof, isFault, false); proof != nil && b.trace.detailed {
			proof = c.prune(start, proof, isFault, true)
		}
	}
	if proof != nil {
		b.strike(victim.Cell, victim.Digits)
		b.record(&Step{Proof: proof})
	} else if b.child != nil && b.err == nil {
		b.err = b.child.err
	}
}
