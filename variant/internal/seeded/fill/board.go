package fill

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

type digits = model.Digits

// A board propagates a model's filters, groups and pairs: forward checking on the groups, arc
// consistency on the pairs, and hidden singles in the houses. It is apart from the engine because
// the seeds freeze what it deduces.
type board struct {
	*model.Model
	index    model.Index
	housesOf []uint64 // cell by cell, in the form of stale
	telling  []uint8  // by cell: the most candidates with which it can narrow the other cell of a pair

	possible []digits
	trail    []change
	head     int      // the first change that has not been passed on
	stale    []uint64 // a bit for each house that has changed
	holders  [model.MaxSize * model.MaxSize]uint16
}

type change struct {
	cell          int32
	before, after digits
}

func newBoard(m *model.Model) *board {
	cells := m.Size * m.Size
	b := &board{Model: m, telling: make([]uint8, cells), possible: make([]digits, cells), trail: make([]change, 0, cells*m.Size)}
	b.index.Build(m)
	words := len(b.index.Houses)/64 + 1
	b.stale, b.housesOf = make([]uint64, words), make([]uint64, cells*words)
	for i, house := range b.index.Houses {
		for _, cell := range house.Cells {
			b.housesOf[cell*words+i/64] |= 1 << (i % 64)
		}
	}
	for _, p := range m.Pairs {
		for digit := 1; digit <= m.Size; digit++ {
			b.telling[p.A] = max(b.telling[p.A], uint8((model.UpTo(m.Size) &^ p.Backward[digit]).Len()))
			b.telling[p.B] = max(b.telling[p.B], uint8((model.UpTo(m.Size) &^ p.Forward[digit]).Len()))
		}
	}
	return b
}

// load starts afresh from each cell's digits, and reports false if one has none.
func (b *board) load(possible []digits) bool {
	b.trail, b.head = b.trail[:0], 0
	for cell, set := range possible {
		b.possible[cell], b.trail = set, append(b.trail, change{int32(cell), set, set})
	}
	empties := func(f model.Filter) bool { return !b.keep(f.Cell, f.Digits) }
	return !slices.Contains(possible, 0) && !slices.ContainsFunc(b.Filters, empties)
}

// keep leaves a cell only some digits, and reports whether it has any.
func (b *board) keep(cell int, kept digits) bool {
	before := b.possible[cell]
	if before&^kept != 0 {
		b.possible[cell], b.trail = before&kept, append(b.trail, change{int32(cell), before, before & kept})
	}
	return before&kept != 0
}

// narrow goes on until nothing more follows, and reports false at a dead end.
func (b *board) narrow() bool {
	for word := 0; word < len(b.stale); {
		for ; b.head < len(b.trail); b.head++ {
			c := b.trail[b.head]
			isLatest := c.after == b.possible[c.cell] // otherwise a later change of the cell is passed on in its place
			if isLatest && !b.passOn(int(c.cell), c.after) {
				return false
			}
			word = 0
		}
		stale := b.stale[word]
		if stale == 0 {
			word++
			continue
		}
		b.stale[word] &= stale - 1
		if !b.placeHidden(b.index.Houses[64*word+bits.TrailingZeros64(stale)].Cells) {
			return false
		}
	}
	return true
}

func (b *board) passOn(cell int, now digits) bool {
	possible := b.possible
	for word, houses := range b.housesOf[cell*len(b.stale):][:len(b.stale)] {
		b.stale[word] |= houses
	}
	if now.Single() {
		// Which peers have the digit is hard to predict, so they are gathered with no branch.
		holders, count, digit := &b.holders, 0, now.Min()&31
		for _, peer := range b.index.Peers[cell] {
			holders[count] = peer
			count += int(possible[peer] >> digit & 1)
		}
		for _, peer := range holders[:count] {
			before := possible[peer]
			if before == now {
				return false
			}
			possible[peer], b.trail = before&^now, append(b.trail, change{int32(peer), before, before &^ now})
		}
	}
	if now.Len() > int(b.telling[cell]) {
		return true
	}
	for _, a := range b.index.Arcs[cell] {
		var allowed digits
		for rest := now; rest != 0 && possible[a.To]&^allowed != 0; rest &= rest - 1 {
			allowed |= a.Support[rest.Min()]
		}
		if !b.keep(a.To, allowed) {
			return false
		}
	}
	return true
}

// placeHidden places the digits that have one place in a house, unless one has none.
func (b *board) placeHidden(house []int) bool {
	var once, twice, placed digits
	possible := b.possible
	for _, cell := range house {
		set := possible[cell]
		once, twice = once|set, twice|once&set
		if !set.Single() {
			set = 0
		}
		placed |= set
	}
	if hidden := once &^ twice &^ placed; hidden != 0 {
		for _, cell := range house {
			if here := possible[cell] & hidden; here != 0 {
				b.keep(cell, here&-here)
			}
		}
	}
	return once == model.UpTo(b.Size)
}

// undo takes back all but the first so many changes.
func (b *board) undo(changes int) {
	for _, c := range slices.Backward(b.trail[changes:]) {
		b.possible[c.cell] = c.before
	}
	b.trail, b.head = b.trail[:changes], changes
	clear(b.stale)
}
