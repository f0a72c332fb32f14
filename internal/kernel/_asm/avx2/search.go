package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/sudoku/sudoku/internal/kernel/_asm/layout"
)

func emitPropagate() {
	begin("propagateAVX2", "(b *byte) int")
	at := pointer("b")
	b := newBoard().read(at)
	status := build.GP64()
	b.propagate()
	build.MOVQ(operand.U32(layout.Open), status)
	build.JMP(label("done"))
	build.Label("dead")
	build.MOVQ(operand.U32(layout.Dead), status)
	build.JMP(label("done"))
	build.Label("solved")
	build.MOVQ(operand.U32(layout.Solved), status)
	build.Label("done")
	b.write(at)
	build.Store(status, build.ReturnIndex(0))
	leave()
}

// emitCount searches with a stack in the function's own frame.
func emitCount() {
	begin("countAVX2", "(b *byte, limit, nodes int, last *byte) (found int, drained bool)")
	bottom, top := build.GP64(), build.GP64()
	build.LEAQ(build.AllocLocal(layout.StackSize+64).Offset(63), bottom)
	build.ANDQ(operand.I8(-64), bottom)
	build.MOVQ(bottom, top)
	search(newBoard().read(pointer("b")), bottom, top)
	done := build.GP8()
	build.CMPQ(top, bottom)
	build.SETEQ(done)
	build.Store(done, build.Return("drained"))
	leave()
}

// emitExplore goes on with a kernel.stack, which must not be empty.
func emitExplore() {
	begin("exploreAVX2", "(pending *byte, limit, nodes int, last *byte) (found int)")
	bottom, top := integer("pending"), build.GP64()
	depth := operand.Mem{Base: bottom, Disp: layout.StackSize}
	build.IMUL3Q(operand.U32(layout.BoardSize), depth, top)
	build.LEAQ(operand.Mem{Base: bottom, Index: top, Scale: 1, Disp: -layout.BoardSize}, top)
	search(newBoard().read(operand.Mem{Base: top}), bottom, top)
	build.SUBQ(bottom, top)
	build.SHRQ(operand.U8(layout.BoardShift), top)
	build.MOVQ(top, depth)
	leave()
}

// search explores b and then the boards from top down to bottom. It reads the
// parameters limit, nodes and last, and sets the result found. What it has not
// explored is left on the stack.
func search(b board, bottom, top reg.Register) {
	nodes, found := integer("nodes"), build.GP64()
	build.XORQ(found, found)

	build.Label("visit")
	open := b.propagate()
	build.VPANDN(open, b.branch(operand.Mem{Base: top}), open)
	build.ADDQ(operand.U32(layout.BoardSize), top)
	build.DECQ(nodes)
	build.JG(label("sweep"))
	b.write(operand.Mem{Base: top})
	build.ADDQ(operand.U32(layout.BoardSize), top)
	build.JMP(label("done"))

	build.Label("solved")
	b.write(pointer("last"))
	build.INCQ(found)
	build.CMPQ(found, integer("limit"))
	build.JGE(label("done"))

	build.Label("dead")
	build.CMPQ(top, bottom)
	build.JEQ(label("done"))
	build.DECQ(nodes)
	build.JLE(label("done"))
	build.SUBQ(operand.U32(layout.BoardSize), top)
	b.read(operand.Mem{Base: top})
	build.JMP(label("visit"))

	build.Label("done")
	build.Store(found, build.Return("found"))
}
