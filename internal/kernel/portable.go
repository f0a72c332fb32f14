package kernel

import "math/bits"

// The portable kernel makes nearly the same deductions as the assembly's sweep.
// With no vectors to do all masks at once, it visits only those that changed.

// Tables on the nine bits of a row, or on a band's nine minirows: the three
// cells that a row and a box share.
var (
	// boxesOfRow has bit i set if the row has a cell in its box i.
	boxesOfRow = makeTable(func(row uint32) (boxes uint8) {
		for box := range 3 {
			if row>>(3*box)&7 != 0 {
				boxes |= 1 << box
			}
		}
		return boxes
	})

	// usableCells keeps the minirows that can give each row and box one place.
	usableCells = makeTable(func(minirows uint32) (cells uint32) {
		for _, box := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if minirows>>box[0]&(minirows>>(3+box[1]))&(minirows>>(6+box[2]))&1 != 0 {
				cells |= 7<<(3*box[0]) | 7<<(rowStride+3*box[1]) | 7<<(2*rowStride+3*box[2])
			}
		}
		return cells
	})

	// lockedColumns has the cells of each column that is alone in its box.
	lockedColumns = makeTable(func(columns uint32) (cells uint32) {
		for box := range 3 {
			if inBox := columns & (7 << (3 * box)); inBox&(inBox-1) == 0 {
				cells |= inBox * eachRow
			}
		}
		return cells
	})
)

func makeTable[T uint8 | uint32](entry func(uint32) T) (table [512]T) {
	for i := range table {
		table[i] = entry(uint32(i))
	}
	return table
}

// fillRows returns every cell of each row in which mask has one.
func fillRows(mask uint32) uint32 {
	carries := (mask + wholeBand) & spareBits
	return carries - carries>>9
}

// aloneInRow returns the cells of mask that are the only one in their row. No
// row may be empty.
func aloneInRow(mask uint32) uint32 { return mask &^ fillRows(mask&(mask-eachRow)) }

func columnsOf(mask uint32) uint32 {
	return (mask | mask>>rowStride | mask>>(2*rowStride)) & firstRow
}

func loadPortable(b *Board, g *Grid) bool {
	var clues [3][10]uint32 // by band and value; 0 has the empty cells
	for cell, s := range &spots {
		if g[cell] > 9 {
			return false
		}
		clues[s.band()][g[cell]] |= s.bit()
	}
	for digit := uint8(1); digit <= 9; digit++ {
		columns := columnsOf(clues[0][digit]|clues[1][digit]|clues[2][digit]) * eachRow
		for band := range clues {
			own := clues[band][digit]
			mask := own | clues[band][0]&^(fillRows(own)|columns)
			if own&((own|spareBits)-eachRow) != 0 {
				mask = 0 // two in a row: the one conflict that propagation would miss
			}
			b.masks[slot(digit, band)] = mask
		}
	}
	return true
}

func storePortable(g *Grid, solved *Board) {
	for band := range 3 {
		for digit := uint8(1); digit <= 9; digit++ {
			for mask := solved.masks[slot(digit, band)]; mask != 0; mask &= mask - 1 {
				g[firstSpot(band, mask).cell()] = digit
			}
		}
	}
}

// A position is a board being worked on.
type position struct {
	masks [3][9]uint32 // by band and digit
	seen  [3][9]uint32 // each mask as it was after its last visit
	open  [3]uint32    // the cells that are not known to be solved
	pairs [3]uint32    // the cells with two candidates
}

func (p *position) read(b *Board) {
	for band := range 3 {
		*(*[8]uint32)(p.masks[band][:]) = [8]uint32(b.masks[8*band:])
		p.masks[band][8] = b.masks[slot(9, band)]
		p.open[band] = wholeBand
		for i := range p.seen[band] {
			p.seen[band][i] = spareBits
		}
	}
}

func (p *position) write(b *Board) {
	for band := range 3 {
		*(*[8]uint32)(b.masks[8*band:]) = [8]uint32(p.masks[band][:])
		b.masks[slot(9, band)] = p.masks[band][8]
	}
}

func (p *position) propagate() Status {
	for {
		changed := false
		for band := range 3 {
			masks, seen := &p.masks[band], &p.seen[band]
			next, prev := &p.masks[(band+1)%3], &p.masks[(band+2)%3]
			for d := range 9 {
				mask := masks[d]
				if mask == seen[d] {
					continue
				}
				changed = true
				minirows := uint32(boxesOfRow[mask&firstRow]) | uint32(boxesOfRow[mask>>rowStride&firstRow])<<3 |
					uint32(boxesOfRow[mask>>(2*rowStride)&firstRow])<<6
				mask &= usableCells[minirows&511]
				if mask == 0 {
					return Dead
				}
				locked := lockedColumns[columnsOf(mask)]
				next[d] &^= locked
				prev[d] &^= locked
				solved := aloneInRow(mask)
				p.open[band] &^= solved
				for i := range masks {
					masks[i] &^= solved
				}
				masks[d], seen[d] = mask, mask
			}
		}
		if changed {
			continue
		}
		if p.open[0]|p.open[1]|p.open[2] == 0 {
			return Solved
		}
		for band := range 3 {
			masks := &p.masks[band]
			var one, two, three uint32
			for _, mask := range masks {
				three |= two & mask
				two |= one & mask
				one |= mask
			}
			if one != wholeBand {
				return Dead
			}
			p.pairs[band] = two &^ three
			if singles := p.open[band] &^ two; singles != 0 {
				changed = true
				for d, mask := range masks {
					own := mask & singles
					if own&((own|spareBits)-eachRow) != 0 {
						return Dead
					}
					masks[d] = mask&^fillRows(own) | own
				}
			}
		}
		if !changed {
			return Open
		}
	}
}

// branchSpot picks the two-candidate cell with the most open peers, or failing
// that any open cell.
func (p *position) branchSpot() spot {
	cells := p.pairs
	if cells[0]|cells[1]|cells[2] == 0 {
		cells = p.open
	}
	best := 0
	for band, mask := range cells {
		for ; mask != 0; mask &= mask - 1 {
			s := firstSpot(band, mask)
			peers := &effects[s].peers
			score := bits.OnesCount64(uint64(peers[0]&p.open[0])<<32|uint64(peers[1]&p.open[1])) + bits.OnesCount32(peers[2]&p.open[2])
			best = max(best, score<<8|int(s))
		}
	}
	return spot(best)
}

func propagatePortable(b *Board) Status {
	var p position
	p.read(b)
	status := p.propagate()
	p.write(b)
	return status
}

func explorePortable(pending *stack, limit int, last *Board) (found int) {
	var p position
	fresh := true
	for nodes := 0; nodes < portableSlice && pending.depth > 0 && found < limit; nodes++ {
		board := &pending.boards[pending.depth-1]
		seen, open := p.seen, p.open
		p.read(board)
		if !fresh {
			p.seen, p.open = seen, open
		}
		status := p.propagate()
		fresh = status != Open
		switch status {
		case Dead:
			pending.depth--
		case Solved:
			pending.depth--
			p.write(last)
			found++
		case Open:
			p.write(board)
			s := p.branchSpot()
			digit := lowestDigit(board.candidates(s))
			pending.push(board).place(s, digit)
			board.forbid(s, digit)
		}
	}
	return found
}
