package main

import "github.com/sudoku/sudoku/internal/kernel/_asm/layout"

// A scalarSet is a cell set in two general registers: bands 0 and 1, and band 2.
// A bit's index is its spot.
type scalarSet struct{ low, high scalar }

// set copies the cells, and returns a number that is 0 if there are none.
func (s scalarSet) set(cells vector) scalar {
	emit("FMOVD F%d, R%d", cells, s.low)
	emit("VMOV V%d.S[2], R%d", cells, s.high)
	return compute("ORR R%d, R%d, R%d", s.low, s.high)
}

// branch guesses. It leaves the board with the guess made, and writes the board
// of all other cases to later. It returns the guess's cell.
func (b board) branch(later scalar) vector {
	comment("Guess in a cell with two digits, or else three, or else any.")
	digits := b.count(3)
	open, choices := digits[1], scalarSet{newScalar(), newScalar()}
	isPair := choices.set(andNot(open, digits[2]))
	jump("choose", "CBNZ R%d,", isPair)
	jump("choose", "CBNZ R%d,", choices.set(andNot(open, b.count(4)[3])))
	choices.set(open)

	label("choose")
	emit("VMOV ZR, V%d.S[3]", open) // so that band 2 counts once
	choices.keepFirstIfFew(open)
	effect := mostOpenPeers(choices, open)
	cell := spread(cellOf(effect))

	comment("Guess the cell's highest digit below 9.")
	present := byDigit(func(i int) vector {
		held := func(i int) vector { return and(b[i], cell[i]) }
		if i == nine {
			return overlap(repeatLane(greatestLane(held(nine)), 0), all(layout.WholeBand))
		}
		return overlap(or(or(held(i), held(i+halves)), held(i+2*halves)), all(layout.WholeBand))
	})
	low, high := digitsOf(0), digitsOf(1)
	digit := repeatLane(greatestLane(greatest(and(present[0], low), and(present[1], high))), 0)
	guess := [halves]vector{equal(digit, low), equal(digit, high)}

	peers := spread(peersOf(effect))

	jump("pair", "CBNZ R%d,", isPair)
	for i := range nine {
		andNot(b[i], and(guess[i%halves], cell[i])).write(later, 16*i)
	}
	b[nine].write(later, 16*nine)
	jump("guess", "B")

	label("pair")
	for i := range nine {
		andNot(b[i], choose(guess[i%halves], cell[i], and(present[i], peers[i]))).write(later, 16*i)
	}
	andNot(b[nine], and(present[nine], peers[nine])).write(later, 16*nine)

	label("guess")
	for i := range nine {
		b[i].remove(choose(guess[i%halves], peers[i], cell[i]))
	}
	b[nine].remove(cell[nine])
	return cell[nine]
}

// mostOpenPeers returns the effect of the choice whose guess reaches furthest. It
// takes the 96 bits in one loop, since the end of each loop is mispredicted.
func mostOpenPeers(choices scalarSet, open vector) scalar {
	table := effects()
	highTable := compute("ADD $%d, R%d, R%d", 64<<layout.EffectShift, table)
	best, bestScore := compute("MOVD ZR, R%d"), compute("MOVD ZR, R%d")
	takeHighIfZero := func() {
		emit("CSEL EQ, R%d, R%d, R%d", choices.high, choices.low, choices.low)
		emit("CSEL EQ, ZR, R%d, R%d", choices.high, choices.high)
		emit("CSEL EQ, R%d, R%d, R%d", highTable, table, table)
	}
	emit("CMP $0, R%d", choices.low)
	takeHighIfZero()

	label("score")
	effect := effectAt(table, compute("CLZ R%d, R%d", compute("RBIT R%d, R%d", choices.low)))
	score := countBits(and(peersOf(effect), open))
	emit("CMP R%d, R%d", bestScore, score)
	emit("CSEL HS, R%d, R%d, R%d", score, bestScore, bestScore)
	emit("CSEL HS, R%d, R%d, R%d", effect, best, best)
	emit("ANDS R%d, R%d", compute("SUB $1, R%d, R%d", choices.low), choices.low)
	takeHighIfZero()
	jump("score", "CBNZ R%d,", choices.low)
	return best
}

// keepFirstIfFew spares most of the scoring in the endgame, by keeping only the
// first choice of each register: x & -x.
func (s scalarSet) keepFirstIfFew(open vector) {
	emit("CMP $%d, R%d", layout.Endgame, countBits(open))
	for _, cells := range []scalar{s.low, s.high} {
		emit("AND R%d, R%d", compute("CNEG LT, R%d, R%d", cells), cells)
	}
}
