package kernel

import "math/bits"

// The rules are 324 constraints: each of 81 cells holds one digit, and each of
// 9 digits has one place in each of 27 units.
const (
	cellConstraints = 81
	constraints     = cellConstraints + 27*9
)

// A guard is the search for the slow tail. A sparse draft can hide a small
// contradiction, such as five digits for four cells, that any fixed branching
// rule meets again under millions of unrelated guesses. The guard branches on
// the constraint with the fewest options per past failure, which draws it to
// the contradiction. It applies singles alone: the sweep cannot tell which
// constraint failed.
type guard struct {
	failures [constraints]uint32
}

// A choice is one way to meet a constraint.
type choice struct {
	spot  spot
	digit uint8
}

// explore visits one slice of nodes. It stops at the first solution, stores it
// and returns 1.
func (g *guard) explore(pending *stack, solution *Board) int {
	for nodes := 0; nodes < guardedSlice && pending.depth > 0; nodes++ {
		board := &pending.boards[pending.depth-1]
		status, branch := g.settle(board)
		switch status {
		case Dead:
			pending.depth--
		case Solved:
			pending.depth--
			*solution = *board
			return 1
		case Open:
			pending.push(board).place(branch.spot, branch.digit)
			board.forbid(branch.spot, branch.digit)
		}
	}
	return 0
}

// settle places singles until none are left, and then picks the next guess.
func (g *guard) settle(b *Board) (Status, choice) {
	var placed [3]uint32
	for {
		var branch choice
		status, changed := Solved, false
		bestOptions, bestWeight := uint64(1), uint64(0)
		for constraint := range constraints {
			options, first := b.options(constraint)
			weight := uint64(g.failures[constraint]) + 1
			switch {
			case options == 0:
				g.failures[constraint]++
				return Dead, choice{}
			case options == 1 && placed[first.spot.band()]&first.spot.bit() == 0:
				placed[first.spot.band()] |= first.spot.bit()
				b.place(first.spot, first.digit)
				changed = true
			case options > 1 && uint64(options)*bestWeight < bestOptions*weight:
				status, branch = Open, first
				bestOptions, bestWeight = uint64(options), weight
			}
		}
		if !changed {
			return status, branch
		}
	}
}

// options counts the ways to meet a constraint, and returns one of them.
func (b *Board) options(constraint int) (count int, first choice) {
	if constraint < cellConstraints {
		s := spotOf(constraint)
		digits := b.candidates(s)
		return bits.OnesCount16(digits), choice{s, lowestDigit(digits)}
	}
	constraint -= cellConstraints
	first.digit = uint8(constraint%9 + 1)
	for band, cells := range &units[constraint/9] {
		if places := cells & b.masks[slot(first.digit, band)]; places != 0 {
			count += bits.OnesCount32(places)
			first.spot = firstSpot(band, places)
		}
	}
	return count, first
}
