package main

import "github.com/sudoku/sudoku/internal/kernel/_asm/layout"

// propagate sweeps the board until no cell is newly solved. It jumps to "dead"
// or "solved", or falls through if the board needs a guess, with the open cells.
// A caller that keeps those up to date may jump back in at "sweep".
func (b board) propagate() (wasOpen vector) {
	wasOpen = copyOf(all(layout.WholeBand))
	label("sweep")

	comment("A digit's minirows, and then its columns, must fit together.")
	b.keepUsableMinirows()
	b.keepUsableColumns()
	jump("dead", "CBZ R%d,", firstLane(leastLane(fold(least, b[:]...))))

	comment("Each cell needs a digit, and none can serve two.")
	digits := b.count(2)
	several, empty := digits[1], xor(digits[0], all(layout.WholeBand))
	alone := each(func(i int) vector { return aloneInRow(b[i]) })
	taken := alone.count(1)[0]
	takenTwice := xor(taken, alone.sum())
	jumpIfAny(or(empty, takenTwice), "dead")

	// The next two rules start from the same board, so that neither waits for
	// the other. A sweep's time is that of its longest chain of instructions.
	comment("A cell's only digit leaves the rest of its row.")
	for i, cells := range spread(several) {
		b[i].keep(orEmptyRows(andNot(b[i], cells)))
	}

	comment("A digit's only place in a row is closed to the other digits.")
	for i, cells := range spread(taken) {
		b[i].replace(cells, alone[i])
	}

	open := andNot(several, taken)
	jumpIfNone(open, "filled")
	jumpIfNone(xor(wasOpen, open), "stuck")
	wasOpen.set(open)
	jump("sweep", "B")

	label("filled")
	b.verify()
	label("stuck")
	return wasOpen
}

// aloneInRow returns the cells of masks that are the only one in their row.
// Subtracting 1 clears a row's first cell; if others remain, a carry undoes that.
// An empty row spoils the next, but then the board is dead anyway.
func aloneInRow(masks vector) vector {
	less := subtract(masks, all(layout.EachRow))
	carries := and(add(and(masks, less), all(layout.WholeBand)), all(layout.SpareBits))
	return andNot(masks, addRight(less, carries, 9))
}

// turn rotates groups of three things, each of some bits, so that each thing's
// place has the next one, or the last. firsts has the first thing of each group.
func turn(x vector, bits int, firsts uint32) (next, last vector) {
	return choose(all(firsts|firsts<<bits), right(x, bits), left(x, 2*bits)),
		choose(all(firsts), right(x, 2*bits), left(x, bits))
}

// shared has the bits for which two lines can share out two places, given
// whether each line can take the next place and the last one.
func shared(next1, last1, next2, last2 vector) vector {
	return or(and(next1, last2), and(last1, next2))
}

// keepUsableColumns keeps a column in a band only if the other two bands can
// take the other two columns of its stack.
func (b board) keepUsableColumns() {
	otherColumns := func(masks vector) (next, last vector) { return turn(columns(masks), 1, layout.FirstCells) }
	for half := range halves {
		var next, last [3]vector
		for band, masks := range b.bands(half) {
			next[band], last[band] = otherColumns(masks)
		}
		for band, masks := range b.bands(half) {
			one, other := (band+1)%3, (band+2)%3
			masks.keep(shared(next[one], last[one], next[other], last[other]))
		}
	}
	next, last := otherColumns(b[nine])
	b[nine].keep(nextBand(shared(next, last, nextBand(next), nextBand(last))))
}

// keepUsableMinirows keeps a minirow only if the band's other two rows can take
// its other two boxes. One bit of a minirow says whether it is in use, so its
// three bits test the three bands at once.
func (b board) keepUsableMinirows() {
	for half := range halves {
		bands := b.bands(half)
		used := choose(all(3*layout.FirstCells), right(minirows(bands[1]), 1), minirows(bands[2]))
		used.replace(all(layout.FirstCells), right(minirows(bands[0]), 2))
		usable := usableMinirows(used)
		for band, masks := range bands {
			masks.keep(fillMinirows(usable, band))
		}
	}
	b[nine].keep(fillMinirows(usableMinirows(minirows(b[nine])), 2))
}

func usableMinirows(used vector) vector {
	next, last := turn(used, 3, 7*layout.EachRow)
	return turnRows(shared(next, last, turnRows(next, 1), turnRows(last, 1)), 1)
}

// verify jumps to "solved" or "dead" for a board with one digit in each cell.
// With 81 candidates in all, no digit is twice in a unit if each is in all.
func (b board) verify() {
	comment("Every digit must be in every row, box and column.")
	inAll := func(f func(i int) vector) vector {
		result := f(0)
		for i := 1; i < len(b); i++ {
			result.keep(f(i))
		}
		return result
	}
	used := each(func(i int) vector { return columns(b[i]) })
	boxes := right(inAll(func(i int) vector { return minirows(used[i]) }), 2)
	inGrid := used.inAnyBand()
	cols := fold(and, inGrid[0], inGrid[1], inGrid[nine])
	rows := inAll(func(i int) vector { return add(b[i], all(layout.WholeBand)) })
	missing := or(andNot(all(layout.FirstCells), boxes), andNot(all(layout.WholeBand), cols))
	jumpIfNone(or(missing, andNot(all(layout.SpareBits), rows)), "solved")
	jump("dead", "B")
}

// inAnyBand gives each band of a digit the union of all three.
func (b board) inAnyBand() board {
	return byDigit(func(i int) vector {
		if i == nine {
			return or(b[nine], nextBand(or(b[nine], nextBand(b[nine]))))
		}
		return fold(or, b.bands(i)...)
	})
}
