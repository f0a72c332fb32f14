package board

// The sweep applies naked singles, hidden singles and locked candidates to all rows, columns and
// boxes at once, with no branch on the data. It works on segments: the cells that a line
// shares with a box.
//
// A digit is sure to be in a segment if it is placed there, or has no other place in the line or
// in the box. It then leaves the other segments of both. If it has one place in the segment,
// it goes there. This file is the portable sweep, and the specification of the assembly.

// A news is what a sweep has to tell.
type news struct {
	changed slotSet // since the last look
	open    slotSet // the cells with several candidates
}

// lanes are four slots of a position, one from each stack.
type lanes uint64

const (
	lowBits  lanes = 0x0001_0001_0001_0001
	highBits       = lowBits << 15
)

func (p *position) word(i int) lanes {
	w := (*[4]uint16)(p[i&63*4:])
	return lanes(uint64(w[0]) | uint64(w[1])<<16 | uint64(w[2])<<32 | uint64(w[3])<<48)
}

func (p *position) setWord(i int, x lanes) {
	w := (*[4]uint16)(p[i&63*4:])
	w[0], w[1], w[2], w[3] = uint16(x), uint16(x>>16), uint16(x>>32), uint16(x>>48)
}

// used returns the high bit of each lane that is not empty.
func (x lanes) used() lanes { return (x&^highBits + ^highBits | x) & highBits }

// filled returns all bits of each lane that is not empty.
func (x lanes) filled() lanes { return x.used() >> 15 * 0xffff }

// spare returns each lane without its least digit.
func (x lanes) spare() lanes { return x & (x | highBits - lowBits) }

// others gives each lane the digits of the other three.
func (x lanes) others() lanes { return x<<16 | x>>48 | x<<32 | x>>32 | x<<48 | x>>16 }

// nibble returns a bit for each lane that is not empty.
func (x lanes) nibble() uint64 { return uint64(x.used()) * (1 | 1<<15 | 1<<30 | 1<<45) >> 60 }

// A tally has the digits that occur at least once, and at least twice.
type tally struct{ once, twice lanes }

func (t tally) with(x lanes) tally { return tally{t.once | x, t.twice | t.once&x} }

// without returns the digits that occur in some other member than x.
func (t tally) without(x lanes) lanes { return t.twice | t.once&^x }

// segments are one segment in each stack.
type segments struct {
	tally       // of the cells' candidates
	sure  lanes // the digits that must be there
}

// A cutting has all segments of a position.
type cutting struct {
	across [4][4]segments // by band and row
	down   [4][4]segments // by band and word
}

// sweepPortable sweeps until nothing changes, or until a conflict, which it reports as false. It
// then tells how the position differs from seen, and makes seen the same.
func sweepPortable(p, seen *position, g *geometry, tell *news) (ok bool) {
	for again := true; again; again = again && ok {
		var c cutting
		if ok = c.cut(p, g); ok {
			again, ok = c.eliminate(p, g)
		}
	}
	*tell = news{}
	for row := range g.span * g.span {
		var changed, open uint64
		for k := range g.span {
			x := p.word(4*row + k)
			changed |= (x ^ seen.word(4*row+k)).nibble() << (4 * k & 63)
			open |= x.spare().nibble() << (4 * k & 63)
		}
		tell.changed[row/4&3] |= changed << (16 * row & 63)
		tell.open[row/4&3] |= open << (16 * row & 63)
	}
	*seen = *p
	return ok
}

// cut finds the segments and their sure digits, and reports false if a house lacks a digit.
func (c *cutting) cut(p *position, g *geometry) bool {
	var missing lanes
	var columns [4]tally
	boxed := lanes(g.boxed)
	for band := range g.span {
		across, down := c.across[band&3][:g.span], c.down[band&3][:g.span]
		var boxByRows, boxByColumns tally
		for r := range across {
			var row segments
			first := 4 * (band*g.span + r)
			for k := range down {
				x := p.word(first + k)
				placed := x &^ x.spare().filled()
				row = segments{row.with(x), row.sure | placed}
				down[k] = segments{down[k].with(x), down[k].sure | placed}
			}
			rest := row.once.others()
			missing |= g.full.word(first) &^ (row.once | rest)
			row.sure |= row.once &^ rest
			across[r], boxByRows = row, boxByRows.with(row.once)
		}
		for k := range down {
			boxByColumns, columns[k&3] = boxByColumns.with(down[k].once), columns[k&3].with(down[k].once)
		}
		missing |= g.full.word(4*band*g.span) &^ boxByRows.once & boxed
		for i := range down {
			across[i].sure |= across[i].once &^ boxByRows.twice & boxed
			down[i].sure |= down[i].once &^ boxByColumns.twice & boxed
		}
	}
	for k, column := range columns[:g.span] {
		missing |= g.full.word(k) &^ column.once
		for band := range g.span {
			s := &c.down[band&3][k&3]
			s.sure |= s.once &^ column.twice
		}
	}
	return missing == 0
}

// eliminate acts on the sure digits, and reports false if a cell is left with none, or must hold two.
func (c *cutting) eliminate(p *position, g *geometry) (changed, ok bool) {
	var columns [4]tally // of sure digits, as are the others here
	for band := range g.span {
		for k, s := range c.down[band&3][:g.span] {
			columns[k&3] = columns[k&3].with(s.sure)
		}
	}
	var lost, bad lanes
	boxed := lanes(g.boxed)
	for band := range g.span {
		across, down := c.across[band&3][:g.span], c.down[band&3][:g.span]
		var boxByRows, boxByColumns tally
		for i := range down {
			boxByRows, boxByColumns = boxByRows.with(across[i].sure), boxByColumns.with(down[i].sure)
		}
		var banned, hidden [4]lanes // by word
		for k, s := range down {
			banned[k&3], hidden[k&3] = columns[k&3].without(s.sure)|boxByColumns.without(s.sure)&boxed, s.sure&^s.twice
		}
		for r, s := range across {
			rowBanned, rowHidden := s.sure.others()|boxByRows.without(s.sure)&boxed, s.sure&^s.twice
			for k := range down {
				i := 4*(band*g.span+r) + k
				x := p.word(i)
				must := x & (rowHidden | hidden[k&3])
				left := x &^ (rowBanned | banned[k&3] | must.filled()&^must)
				lost, bad = lost|(x^left), bad|must.spare()|g.full.word(i)&^left.filled()
				p.setWord(i, left)
			}
		}
	}
	return lost != 0, bad == 0
}
