package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/sudoku/sudoku/internal/kernel/_asm/layout"
)

// A scalarSet is a cell set in two general registers: bands 0 and 1, and band 2.
// A bit's index is its spot.
type scalarSet struct{ low, high reg.GPVirtual }

func newScalarSet() scalarSet { return scalarSet{build.GP64(), build.GP64()} }

func (s scalarSet) set(cells vector) scalarSet {
	half := cells.(reg.VecVirtual).AsX()
	build.VMOVQ(half, s.low)
	build.VPEXTRD(operand.U8(2), half, s.high.As32())
	return s
}

// branch guesses. It leaves the board with the guess made, and writes the board
// of all other cases to later. It returns the guess's cell.
func (b board) branch(later operand.Mem) vector {
	build.Comment("Guess in a cell with two digits, or else three, or else any.")
	digits := b.count(3)
	open, choices := newScalarSet().set(digits[1]), newScalarSet()
	isPair := build.GP64()
	choices.set(notAnd(digits[2], digits[1]))
	build.MOVQ(choices.low, isPair)
	build.ORQ(choices.high, isPair)
	build.JNZ(label("choose"))
	digits = b.count(4)
	choices.set(notAnd(digits[3], digits[2]))
	build.VPTEST(digits[2], digits[3])
	build.CMOVQCS(open.low, choices.low)
	build.CMOVQCS(open.high, choices.high)

	build.Label("choose")
	choices.keepFirstIfFew(open)
	effect := effectOf(mostOpenPeers(choices, open))
	cell := each(func(i int) vector { return readSpread(effect.Offset(16), i) })

	build.Comment("Find the cell's two lowest digits. Only the second can be 9.")
	absent := equal(or(or(and(b[0], cell[0]), and(b[1], cell[1])), and(b[2], cell[2])), all(0))
	present, first, second := build.GP64(), build.GP64(), build.GP64()
	build.VMOVMSKPS(absent, present.As32())
	build.XORL(operand.U32(0x1ff), present.As32())
	build.TZCNTL(present.As32(), first.As32())
	build.BLSRL(present.As32(), present.As32())
	build.TZCNTL(present.As32(), second.As32())
	guess := digitLanes(first)

	build.TESTQ(isPair, isPair)
	build.JNZ(label("pair"))
	each(func(i int) vector { return notAnd(and(guess[i], cell[i]), b[i]) }).write(later)
	build.JMP(label("guess"))

	build.Label("pair")
	other := digitLanes(second)
	for i := range b {
		build.VMOVDQU(notAnd(choose(other[i], readSpread(effect, i), cell[i]), b[i]), later.Offset(32*i))
	}

	build.Label("guess")
	for i := range nine {
		build.VPANDN(b[i], choose(guess[i], readSpread(effect, i), cell[i]), b[i])
	}
	build.VPANDN(b[nine], cell[nine], b[nine])
	return cell[nine]
}

// mostOpenPeers returns the spot of the choice whose guess reaches furthest. It
// takes the 96 bits in one loop, since the end of each loop is mispredicted.
func mostOpenPeers(choices, open scalarSet) reg.Register {
	best, effects := build.GP64(), build.GP64()
	build.XORL(best.As32(), best.As32())
	build.LEAQ(operand.NewDataAddr(operand.Symbol{Name: "·effects"}, 0), effects)

	build.Label("score")
	spot, score, rest := build.GP64(), build.GP64(), build.GP64()
	build.TZCNTQ(choices.high, rest)
	build.ADDL(operand.U8(64), rest.As32())
	build.TZCNTQ(choices.low, spot)
	build.CMOVLCS(rest.As32(), spot.As32())
	build.SHLL(operand.U8(layout.EffectShift), spot.As32())
	peers := operand.Mem{Base: effects, Index: spot, Scale: 1}
	build.MOVQ(peers, score)
	build.MOVL(peers.Offset(8), rest.As32())
	build.ANDQ(open.low, score)
	build.ANDL(open.high.As32(), rest.As32())
	build.POPCNTQ(score, score)
	build.POPCNTL(rest.As32(), rest.As32())
	build.ADDL(rest.As32(), score.As32())
	build.SHLL(operand.U8(16), score.As32())
	build.ORL(spot.As32(), score.As32())
	build.CMPL(score.As32(), best.As32())
	build.CMOVLHI(score.As32(), best.As32())

	build.BLSRQ(choices.high, rest)
	build.BLSRQ(choices.low, choices.low) // carry: it was empty already
	build.CMOVQCS(rest, choices.high)
	build.MOVQ(choices.low, rest)
	build.ORQ(choices.high, rest)
	build.JNZ(label("score"))

	build.MOVWLZX(best.As16(), best.As32())
	build.SHRL(operand.U8(layout.EffectShift), best.As32())
	return best
}

// keepFirstIfFew spares most of the scoring in the endgame, by keeping only the
// first choice of each register.
func (s scalarSet) keepFirstIfFew(open scalarSet) {
	count, first := build.GP64(), build.GP64()
	build.POPCNTQ(open.low, count)
	build.POPCNTQ(open.high, first)
	build.ADDQ(first, count)
	build.BLSIQ(s.low, first)
	firstHigh := build.GP64()
	build.BLSIQ(s.high, firstHigh)
	build.CMPQ(count, operand.U8(layout.Endgame))
	build.CMOVQLT(first, s.low)
	build.CMOVQLT(firstHigh, s.high)
}
