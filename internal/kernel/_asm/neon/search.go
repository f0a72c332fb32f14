package main

import "github.com/sudoku/sudoku/internal/kernel/_asm/layout"

func emitPropagate() {
	at, status := param("b"), newScalar()
	b := newBoard().read(at)
	b.propagate()
	emit("MOVD $%d, R%d", layout.Open, status)
	jump("done", "B")
	label("dead")
	emit("MOVD $%d, R%d", layout.Dead, status)
	jump("done", "B")
	label("solved")
	emit("MOVD $%d, R%d", layout.Solved, status)
	label("done")
	b.write(at)
	returnInt("ret", status)
}

// emitCount searches with a stack in the function's own frame.
func emitCount() {
	bottom := local(layout.StackSize)
	top := compute("MOVD R%d, R%d", bottom)
	search(newBoard().read(param("b")), bottom, top)
	emit("CMP R%d, R%d", bottom, top)
	returnBool("drained", compute("CSET EQ, R%d"))
}

// emitExplore goes on with a kernel.stack, which must not be empty.
func emitExplore() {
	bottom := param("pending")
	depth := compute("MOVD %d(R%d), R%d", layout.StackSize, bottom)
	top := compute("ADD R%d<<%d, R%d, R%d", depth, layout.BoardShift, bottom)
	emit("SUB $%d, R%d", layout.BoardSize, top)
	search(newBoard().read(top), bottom, top)
	depth = compute("LSR $%d, R%d, R%d", layout.BoardShift, compute("SUB R%d, R%d, R%d", bottom, top))
	emit("MOVD R%d, %d(R%d)", depth, layout.StackSize, bottom)
}

// search explores b and then the boards from top down to bottom. It reads the
// parameters limit, nodes and last, and sets the result found. What it has not
// explored is left on the stack.
func search(b board, bottom, top scalar) {
	nodes, found := param("nodes"), compute("MOVD ZR, R%d")

	label("visit")
	open := b.propagate()
	open.remove(b.branch(top))
	emit("ADD $%d, R%d", layout.BoardSize, top)
	emit("SUBS $1, R%d", nodes)
	jump("sweep", "BGT")
	b.write(top)
	emit("ADD $%d, R%d", layout.BoardSize, top)
	jump("done", "B")

	label("solved")
	b.write(param("last"))
	emit("ADD $1, R%d", found)
	emit("CMP R%d, R%d", param("limit"), found)
	jump("done", "BGE")

	label("dead")
	emit("CMP R%d, R%d", bottom, top)
	jump("done", "BEQ")
	emit("SUBS $1, R%d", nodes)
	jump("done", "BLE")
	emit("SUB $%d, R%d", layout.BoardSize, top)
	b.read(top)
	jump("visit", "B")

	label("done")
	returnInt("found", found)
}
