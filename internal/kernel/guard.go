package kernel

import "math/bits"

// The rules are 324 constraints: each of 81 cells holds one digit, and each of
// 9 digits has one place in each of 27 units.
const (
	cellConstraints = 81
	constraints     = cellConstraints + 27*9
)

const (
	// firstRun is the number of nodes before the guard's first restart. Each run
	// is a sixteenth longer than the last, so that one of them finishes.
	firstRun = 32

	// failureWeight is what a failure adds to a constraint's blame. The noise
	// added at a restart is smaller, so it only breaks ties.
	failureWeight = 4

	// runsRemembered is how many runs share their blame. It can settle on the
	// wrong part of the grid, and only starting afresh gets away from there.
	runsRemembered = 4
)

// A guard is the search for the slow tail. A sparse draft can hide a small
// contradiction, such as five digits for four cells, that any fixed branching
// rule meets again under millions of unrelated guesses. The guard branches on
// the constraint with the fewest options per past failure, which draws it to
// the contradiction, and restarts to be rid of the guesses that it made before
// it knew better.
type guard struct {
	blame     [constraints]uint32
	lastGuess int // the constraint to blame when the sweep, which names none, fails

	// A restart goes back to this board, at this depth of the stack. No
	// solution has been found under it, so none is found twice.
	anchor      Board
	anchorDepth int // 0: none
	run, nodes  int // the length of this run, and how much of it is done
	restarts    uint32
}

// A choice is one way to meet a constraint.
type choice struct {
	spot  spot
	digit uint8
}

// explore visits one slice of nodes. It stops at the first solution, stores it
// and returns 1.
func (g *guard) explore(k Kernel, pending *stack, solution *Board) int {
	for nodes := 0; nodes < guardedSlice && pending.depth > 0; nodes++ {
		g.restartIfDue(pending)
		board := &pending.boards[pending.depth-1]
		status, constraint := g.settle(board)
		if swept := *board; status == Open && k.Propagate(&swept) == Dead {
			status, constraint = Dead, g.lastGuess
		}
		switch status {
		case Dead:
			g.blame[constraint] += failureWeight
			pending.depth--
		case Solved:
			*solution, g.anchorDepth = *board, 0
			pending.depth--
			return 1
		case Open:
			g.lastGuess = constraint
			_, guess := board.options(constraint)
			pending.push(board).place(guess.spot, guess.digit)
			board.forbid(guess.spot, guess.digit)
		}
	}
	return 0
}

func (g *guard) restartIfDue(pending *stack) {
	if g.anchorDepth == 0 || pending.depth < g.anchorDepth {
		g.anchorDepth, g.run, g.nodes = pending.depth, firstRun, 0
	}
	if pending.depth == g.anchorDepth {
		g.anchor = pending.boards[pending.depth-1]
	}
	if g.nodes++; g.nodes > g.run {
		g.run, g.nodes = g.run+g.run/16, 0
		pending.depth = g.anchorDepth - 1
		pending.push(&g.anchor)
		g.fadeBlame()
	}
}

func (g *guard) fadeBlame() {
	if g.restarts++; g.restarts%runsRemembered == 0 {
		clear(g.blame[:])
	}
	noise := g.restarts * 0x9e3779b9
	for i, blame := range g.blame {
		noise = noise*1664525 + 1013904223
		g.blame[i] = (blame+1)/2 + noise>>16%(failureWeight-1)
	}
}

// settle places singles until none are left, and returns the constraint that
// failed or the one to guess in.
func (g *guard) settle(b *Board) (Status, int) {
	var placed [3]uint32
	for {
		status, best, changed := Solved, 0, false
		bestOptions, bestWeight := uint64(1), uint64(0)
		for constraint := range constraints {
			options, first := b.options(constraint)
			weight := uint64(g.blame[constraint]) + failureWeight
			switch {
			case options == 0:
				return Dead, constraint
			case options == 1 && placed[first.spot.band()]&first.spot.bit() == 0:
				placed[first.spot.band()] |= first.spot.bit()
				b.place(first.spot, first.digit)
				changed = true
			case options > 1 && uint64(options)*bestWeight < bestOptions*weight:
				status, best = Open, constraint
				bestOptions, bestWeight = uint64(options), weight
			}
		}
		if !changed {
			return status, best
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
