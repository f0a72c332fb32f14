package fill

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

type digits = model.Digits

// A board narrows the cells' digits by a model's filters, groups and pairs. It is apart
// from the engine because the seeds freeze what it deduces.
type board struct {
	*model.Model
	links  []links // by cell
	houses [][]int

	possible []digits
	trail    []change
	head     int      // the first change that has not been passed on
	stale    []uint64 // a bit for each house that has changed
}

type links struct {
	groups, houses []int32
	arcs           []arc
}

// An arc is one direction of a pair.
type arc struct {
	to      int
	support *[model.MaxSize + 1]digits // by this cell's digit
}

type change struct {
	cell          int32
	before, after digits
}

func newBoard(m *model.Model) *board {
	const usual = 4 // groups of a cell
	cells := m.Size * m.Size
	b := &board{Model: m, links: make([]links, cells), possible: make([]digits, cells), trail: make([]change, 0, cells*m.Size)}
	room := make([]int32, 2*usual*cells)
	for cell := range b.links {
		b.links[cell].groups, b.links[cell].houses, room = room[:0:usual], room[usual:usual:2*usual], room[2*usual:]
	}
	b.houses = make([][]int, 0, usual*m.Size)
	for i, g := range m.Groups {
		isHouse := len(g.Cells) == m.Size
		for _, cell := range g.Cells {
			l := &b.links[cell]
			if l.groups = append(l.groups, int32(i)); isHouse {
				l.houses = append(l.houses, int32(len(b.houses)))
			}
		}
		if isHouse {
			b.houses = append(b.houses, g.Cells)
		}
	}
	b.stale = make([]uint64, len(b.houses)/64+1)
	for _, p := range m.Pairs {
		b.links[p.A].arcs = append(b.links[p.A].arcs, arc{p.B, &p.Forward})
		b.links[p.B].arcs = append(b.links[p.B].arcs, arc{p.A, &p.Backward})
	}
	return b
}

// load starts afresh from each cell's digits, and reports false if one has none.
func (b *board) load(possible []digits) bool {
	b.trail, b.head = b.trail[:0], 0
	for cell, set := range possible {
		b.possible[cell], b.trail = set, append(b.trail, change{int32(cell), set, set})
	}
	return !slices.Contains(possible, 0) && !slices.ContainsFunc(b.Filters, func(f model.Filter) bool { return !b.keep(f.Cell, f.Digits) })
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
			if c := b.trail[b.head]; c.after == b.possible[c.cell] && !b.passOn(int(c.cell), c.after) { // or a later change will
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
		if !b.placeHidden(b.houses[64*word+bits.TrailingZeros64(stale)]) {
			return false
		}
	}
	return true
}

func (b *board) passOn(cell int, now digits) bool {
	l, possible := &b.links[cell], b.possible
	for _, house := range l.houses {
		b.stale[house>>6] |= 1 << (house & 63)
	}
	if now.Single() {
		for _, group := range l.groups {
			for _, peer := range b.Groups[group].Cells {
				if possible[peer]&now != 0 && peer != cell && !b.keep(peer, ^now) {
					return false
				}
			}
		}
	}
	for _, a := range l.arcs {
		var allowed digits
		for rest := now; rest != 0 && possible[a.to]&^allowed != 0; rest &= rest - 1 {
			allowed |= a.support[rest.Min()]
		}
		if !b.keep(a.to, allowed) {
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
