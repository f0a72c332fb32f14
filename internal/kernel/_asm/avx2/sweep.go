package main

import (
	"github.com/mmcloughlin/avo/build"

	"github.com/sudoku/sudoku/internal/kernel/_asm/layout"
)

// propagate sweeps the board until no cell is newly solved. It jumps to "dead"
// or "solved", or falls through if the board needs a guess, with the open cells.
// A caller that keeps those up to date may jump back in at "sweep".
func (b board) propagate() (wasOpen vector) {
	wasOpen = read(all(layout.WholeBand))
	build.Label("sweep")

	build.Comment("A digit's minirows, and then its columns, must fit together.")
	b.keepUsableMinirows()
	b.keepUsableColumns()
	deadIfAny(equal(least(least(b[0], b[1]), least(b[2], b[3])), all(0)))

	build.Comment("Each cell needs a digit.")
	digits := b.count(2)
	deadIfAny(xor(digits[0], all(layout.WholeBand)))
	several := digits[1]

	// The next two rules start from the same board, so that neither waits for
	// the other. A sweep's time is that of its longest chain of instructions.
	alone := each(func(i int) vector { return aloneInRow(b[i]) })
	claims := alone.count(2)
	taken, takenTwice := claims[0], claims[1]

	build.Comment("A cell's only digit leaves the rest of its row.")
	b.keep(func(i int) vector { return orEmptyRows(notAnd(spread(several, i), b[i])) })

	build.Comment("A digit's only place in a row is closed to the other digits.")
	for i := range b {
		build.VPOR(notAnd(spread(taken, i), b[i]), alone[i], b[i])
	}
	deadIfAny(takenTwice)

	open := notAnd(taken, several)
	build.VPTEST(open, open)
	build.JZ(label("filled"))
	build.VPTEST(wasOpen, open) // carry: every cell that was open still is
	build.JCS(label("stuck"))
	build.VMOVDQA(open, wasOpen)
	build.JMP(label("sweep"))

	build.Label("filled")
	b.verify()
	build.Label("stuck")
	return wasOpen
}

func deadIfAny(x vector) {
	build.VPTEST(x, x)
	build.JNZ(label("dead"))
}

// aloneInRow returns the cells of masks that are the only one in their row. An
// empty row spoils the next, but then the board is dead anyway.
func aloneInRow(masks vector) vector {
	return notAnd(fillRows(and(masks, subtract(masks, all(layout.EachRow)))), masks)
}

// orEmptyRows returns masks and every cell of its empty rows, with junk in the
// spare bits. Adding 511 fills an empty row. Any other it leaves one short, with a
// carry to make that up.
func orEmptyRows(masks vector) vector {
	sum := add(masks, all(layout.WholeBand))
	return add(sum, right(and(sum, all(layout.SpareBits)), 9))
}

// keepUsableColumns keeps a column in a band only if the other two bands can
// take the other two columns of its stack.
func (b board) keepUsableColumns() {
	var second, third board // whether the stack's next column, and the one after it, is in use
	for i := range b {
		used := columns(b[i])
		second[i] = or(and(right(used, 1), all(0o333)), and(left(used, 2), all(0o444)))
		third[i] = or(and(right(used, 2), all(0o111)), and(left(used, 1), all(0o666)))
	}
	b.keep(func(i int) vector {
		nextSecond, lastSecond := second[(i+1)%3], second[(i+2)%3]
		nextThird, lastThird := third[(i+1)%3], third[(i+2)%3]
		if i == nine {
			nextSecond, lastSecond = otherBands(second[nine])
			nextThird, lastThird = otherBands(third[nine])
		}
		usable := or(and(nextSecond, lastThird), and(nextThird, lastSecond))
		return multiply(usable, all(layout.EachRow))
	})
}

// keepUsableMinirows keeps a minirow only if the band's other two rows can take
// its other two boxes. One bit of a minirow says whether it is in use, so its
// three bits test the three bands at once.
func (b board) keepUsableMinirows() {
	inUse := func(masks vector, bit int) vector {
		used := masks
		for other := range 3 {
			if other < bit {
				used = or(used, left(masks, bit-other))
			} else if other > bit {
				used = or(used, right(masks, other-bit))
			}
		}
		return and(used, all(layout.FirstCells<<bit))
	}
	bands := usableMinirows(or(or(inUse(b[0], 0), inUse(b[1], 1)), inUse(b[2], 2)))
	usable := board{bands, bands, bands, usableMinirows(inUse(b[nine], 0))}
	b.keep(func(i int) vector {
		bit := i % 3
		flags := and(usable[i], all(layout.FirstCells<<bit))
		first := flags
		if bit > 0 {
			first = right(flags, bit)
		}
		return subtract(left(flags, 3-bit), first) // 8-1: all three cells
	})
}

// usableMinirows leaves junk in the bits above the band.
func usableMinirows(used vector) vector {
	const firstBox = 0o007 * layout.EachRow
	nextRow := func(x vector) vector { return or(right(x, layout.RowStride), left(x, 2*layout.RowStride)) }
	nextBox := or(and(right(used, 3), all(firstBox|firstBox<<3)), and(left(used, 6), all(firstBox<<6)))
	lastBox := or(and(right(used, 6), all(firstBox)), and(left(used, 3), all(firstBox<<3|firstBox<<6)))
	return nextRow(or(and(nextBox, nextRow(lastBox)), and(lastBox, nextRow(nextBox))))
}

// verify jumps to "solved" or "dead" for a board with one digit in each cell.
// With 81 candidates in all, no digit is twice in a unit if each is in all.
func (b board) verify() {
	build.Comment("Every digit must be in every row, box and column.")
	used := each(func(i int) vector { return columns(b[i]) })
	rows, boxes := add(b[0], all(layout.WholeBand)), vector(nil)
	for i := range b {
		inBoxes := or(or(used[i], right(used[i], 1)), right(used[i], 2))
		if i > 0 {
			rows, inBoxes = and(rows, add(b[i], all(layout.WholeBand))), and(inBoxes, boxes)
		}
		boxes = inBoxes
	}
	next, last := otherBands(used[nine])
	cols := and(or(or(used[0], used[1]), used[2]), or(or(used[nine], next), last))
	missing := or(notAnd(rows, all(layout.SpareBits)), or(notAnd(boxes, all(0o111)), notAnd(cols, all(layout.FirstRow))))
	deadIfAny(missing)
	build.JMP(label("solved"))
}
