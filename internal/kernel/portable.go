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

	// followers has the cells of each column whose stack uses the next column,
	// and in its upper half those whose stack uses the column after that.
	followers = makeTable(func(columns uint32) uint64 {
		second := columns>>1&0o333 | columns<<2&0o444
		third := columns>>2&0o111 | columns<<1&0o666
		return uint64(second*eachRow) | uint64(third*eachRow)<<32
	})
)

func makeTable[T uint8 | uint32 | uint64](entry func(uint32) T) (table [512]T) {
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

// A bandState is one band of a position. Its arrays are indexed by digit less 1.
type bandState struct {
	open    uint32    // the cells that are not known to be solved
	masks   [9]uint32 // the candidates; only the bits in open count
	seen    [9]uint32 // masks&open as it was after its last visit
	placed  [9]uint32 // the solved cells
	columns [9]uint16 // the columns in use at the last visit
}

// A position is a board, with a record of what has been deduced from it.
type position [3]bandState

func (p *position) read(b *Board) {
	const never = spareBits // equal to no mask
	for band := range p {
		s := &p[band]
		*s = bandState{
			open:    wholeBand,
			seen:    [9]uint32{never, never, never, never, never, never, never, never, never},
			columns: [9]uint16{firstRow, firstRow, firstRow, firstRow, firstRow, firstRow, firstRow, firstRow, firstRow},
		}
		*(*[8]uint32)(s.masks[:]) = [8]uint32(b.masks[8*band:])
		s.masks[8] = b.masks[slot(9, band)]
	}
}

func (p *position) write(b *Board) {
	for band := range p {
		s := &p[band]
		for d := range 8 {
			b.masks[8*band+d] = s.masks[d]&s.open | s.placed[d]
		}
		b.masks[slot(9, band)] = s.masks[8]&s.open | s.placed[8]
	}
}

// stale has bit d set if digit d+1 has lost a candidate since its last visit.
func (s *bandState) stale() uint32 {
	differs := func(d int) uint32 { return (s.masks[d]&s.open - s.seen[d]) >> 31 << d }
	return differs(0) | differs(1) | differs(2) | differs(3) | differs(4) | differs(5) | differs(6) | differs(7) | differs(8)
}

// revisit applies the rules to each stale digit, and reports false if one has
// no place left.
func (s *bandState) revisit(stale uint32, next, last *bandState) bool {
	open := s.open
	for ; stale != 0; stale &= stale - 1 {
		d := bits.TrailingZeros32(stale)
		mask := s.masks[d]&open | s.placed[d]
		minirows := uint32(boxesOfRow[mask&firstRow]) | uint32(boxesOfRow[mask>>rowStride&firstRow])<<3 |
			uint32(boxesOfRow[mask>>(2*rowStride)&firstRow])<<6
		if mask &= usableCells[minirows&511]; mask == 0 {
			return false
		}
		placed := aloneInRow(mask)
		open &^= placed
		s.placed[d], s.masks[d], s.seen[d] = placed, mask, mask&open

		// A band can use a column only if the other two can take the rest of its stack.
		columns := columnsOf(mask)
		s.columns[d] = uint16(columns)
		own := bits.RotateLeft64(followers[columns], 32)
		forNext, forLast := own&followers[last.columns[d]&511], own&followers[next.columns[d]&511]
		next.masks[d] &= uint32(forNext | forNext>>32)
		last.masks[d] &= uint32(forLast | forLast>>32)
	}
	s.open = open
	return true
}

// count returns the open cells with at least one, two and three candidates.
func (s *bandState) count() (one, two, three uint32) {
	for _, mask := range &s.masks {
		three |= two & mask
		two |= one & mask
		one |= mask
	}
	return one & s.open, two & s.open, three & s.open
}

// placeSingles clears the rest of the row for each cell's only digit. Of two
// such cells in a row it keeps one, which leaves the other empty.
func (s *bandState) placeSingles(singles uint32) {
	for d, mask := range &s.masks {
		own := mask & singles
		s.masks[d] = mask&^fillRows(own) | own&^((own|spareBits)-eachRow)
	}
}

// propagate applies the rules until they find nothing. If the position stays
// open, it also returns the cells with two candidates.
func (p *position) propagate() (status Status, pairs [3]uint32) {
	for {
		for quiet, s, next, last := 0, &p[0], &p[1], &p[2]; quiet < 3; s, next, last = next, last, s {
			quiet++
			if stale := s.stale(); stale != 0 {
				if !s.revisit(stale, next, last) {
					return Dead, pairs
				}
				quiet = 0
			}
		}
		if p[0].open|p[1].open|p[2].open == 0 {
			return Solved, pairs
		}
		settled := true
		for band := range p {
			s := &p[band]
			one, two, three := s.count()
			if one != s.open {
				return Dead, pairs
			}
			if one != two {
				s.placeSingles(one &^ two)
				settled = false
			}
			pairs[band] = two &^ three
		}
		if settled {
			return Open, pairs
		}
	}
}

func propagatePortable(b *Board) Status {
	var p position
	p.read(b)
	status, _ := p.propagate()
	p.write(b)
	return status
}
