package model

import "slices"

// An Index says which cells a model ties to each cell. It is only read once it is built.
type Index struct {
	Words int // in a CellSet

	// A cell's peers are the other cells of its groups. It sees them, so it cannot hold the same digit.
	Sees  []CellSet  // by cell
	Peers [][]uint16 // by cell: the same, in rising order

	Houses []House // in the order of the model's groups: rows, columns, regions, and those of rules
	Arcs   [][]Arc // by cell, in the order of the model's pairs

	// The lists are cut from a few blocks, since allocation would take as long as solving an easy puzzle.
	setBlock  []uint64
	peerBlock []uint16
	earlier   []uint64 // setBlock before the last Build
}

// A House is a group that holds every digit.
type House struct {
	Group int // its index in the model
	Cells []int
	Set   CellSet
}

// An Arc is one direction of a pair.
type Arc struct {
	To      int
	Support *[MaxSize + 1]Digits // by the digit of the cell that it starts from: those that To may hold
}

// Build makes x the index of a model. It uses the memory that x has, if any.
func (x *Index) Build(m *Model) {
	cells := m.Size * m.Size
	x.Words = (cells + 63) / 64
	x.Sees, x.Peers, x.Arcs = resized(x.Sees, cells), resized(x.Peers, cells), resized(x.Arcs, cells)
	x.Houses = slices.Grow(x.Houses[:0], 3*m.Size)
	for i, g := range m.Groups {
		if len(g.Cells) == m.Size {
			x.Houses = append(x.Houses, House{Group: i, Cells: g.Cells})
		}
	}
	x.earlier = append(x.earlier[:0], x.setBlock...)
	x.setBlock = resized(x.setBlock, (cells+len(x.Houses))*x.Words)
	clear(x.setBlock)
	for i := range x.Houses {
		h := &x.Houses[i]
		h.Set = x.setAt(cells + i)
		h.Set.Add(h.Cells...)
	}
	x.findPeers(m)
	for cell := range x.Arcs {
		x.Arcs[cell] = x.Arcs[cell][:0]
	}
	for _, p := range m.Pairs {
		x.Arcs[p.A] = append(x.Arcs[p.A], Arc{p.B, &p.Forward})
		x.Arcs[p.B] = append(x.Arcs[p.B], Arc{p.A, &p.Backward})
	}
}

func (x *Index) findPeers(m *Model) {
	for cell := range x.Sees {
		x.Sees[cell] = x.setAt(cell)
	}
	var words [MaxWords]uint64
	group := CellSet(words[:x.Words])
	for _, g := range m.Groups {
		clear(group)
		group.Add(g.Cells...)
		for i, word := range group {
			for _, cell := range g.Cells {
				x.setBlock[cell*len(group)+i] |= word
			}
		}
	}
	for cell, seen := range x.Sees {
		seen.Remove(cell)
	}
	if slices.Equal(x.setBlock, x.earlier) {
		return // models that follow one another mostly have the same groups
	}
	lists := slices.Grow(x.peerBlock[:0], 3*m.Size*len(x.Sees))
	for cell, seen := range x.Sees {
		from := len(lists)
		lists = AppendCells(lists, seen)
		x.Peers[cell] = lists[from:]
	}
	x.peerBlock = lists
}

func (x *Index) setAt(i int) CellSet { return x.setBlock[i*x.Words:][:x.Words] }

// resized gives a list a length, and leaves in it whatever its memory held.
func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// SeesAll reports whether some cells are all peers of a cell.
func (x *Index) SeesAll(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !x.Sees[cell].Has(other) })
}

// Distinct reports whether cells all see each other.
func (x *Index) Distinct(cells []int) bool {
	for i, cell := range cells {
		if !x.SeesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}
