package board

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine/constraint"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// rules are all that narrows a position beside the sweep.
type rules struct {
	geometry
	net *constraint.Network

	fans   [256][]fan // by slot
	linked slotSet    // the slots that have fans
	bans   map[relation]*banTable

	tiers      [tiers]tier
	sinceGrant int         // in probes
	wakes      [256]agenda // by slot

	seen       position // as the fans and the agenda last knew it
	candidates []model.Digits
	arounds    [][]uint8 // lists of slots, made when first needed
	weight     int       // the steps that one round may take, beyond the propagators' own
}

// A rule is a constraint, laid out in a position.
type rule struct {
	constraint.Propagator
	slots   []uint8
	holders int
	around  []uint16 // by a set of holders: 1 + the index in arounds of the slots that see them all
}

// mostHolders bounds the length of a rule's around.
const mostHolders = 9

// A fan is up to four cells that one relation ties to a cell. It repeats one to make up the number.
type fan struct {
	bans *banTable
	to   [4]uint8
}

// A relation has, by a digit, those that the other cell of a pair may hold.
type relation [MaxSize + 1]model.Digits

// A banTable has, for the low and the high byte of a cell's candidates, the digits that none of
// them allows in the other cell.
type banTable [2][256]uint16

// build lays out a network's constraints, unless the context ends.
func (r *rules) build(net *constraint.Network) {
	r.net, r.linked, r.arounds, r.weight = net, slotSet{}, r.arounds[:0], 0
	r.layOut(net.Model, net.Houses)
	clear(r.wakes[:])
	for i := range r.tiers {
		r.tiers[i].reset()
	}
	swept := 2 * net.Model.Size
	if r.boxed != 0 {
		swept += net.Model.Size
	}
	for _, h := range net.Houses[swept:] {
		r.addRule(constraint.Constraint{Propagator: house{}, Cells: h.Cells, Holders: len(h.Cells)}, cheap, false)
	}
	for i, c := range net.Constraints {
		tier := dear
		if _, ok := c.Propagator.(*constraint.Hall); ok {
			tier = cheap
		}
		if !net.Spend(1 + len(c.Cells)/16) {
			return
		}
		r.addRule(c, tier, i >= net.Stated)
	}
	r.linkPairs()
}

func (r *rules) addRule(c constraint.Constraint, tier int, redundant bool) {
	added := rule{Propagator: c.Propagator, slots: make([]uint8, len(c.Cells))}
	if c.Holders <= mostHolders {
		added.holders = c.Holders
	}
	bit := r.tiers[tier].add(added, redundant)
	for i, cell := range c.Cells {
		added.slots[i] = r.slots[cell]
		r.wakes[r.slots[cell]][tier] |= bit
	}
	r.candidates = slices.Grow(r.candidates[:0], len(c.Cells))
}

// linkPairs makes fans of the pairs, and of the peers that the sweep does not know.
func (r *rules) linkPairs() {
	if r.bans == nil || len(r.bans) > 64 {
		r.bans = map[relation]*banTable{}
	}
	var anything relation
	for digit := range anything {
		anything[digit] = ^model.Digits(0)
	}
	differ, links := r.banTable(anything, true), 0
	var cuts [MaxSize * MaxSize]cut
	for cell := range r.net.Peers {
		cuts[cell] = r.cutOf(r.slots[cell])
	}
	for cell, peers := range r.net.Peers {
		from := r.slots[cell]
		r.fans[from] = r.fans[from][:0]
		for _, peer := range peers {
			if !r.sweeps(cuts[cell], cuts[peer]) {
				r.link(from, r.slots[peer], differ)
			}
		}
		for _, arc := range r.net.Arcs[cell] {
			if !r.net.Spend(1) {
				return
			}
			r.link(from, r.slots[arc.To], r.banTable(relation(arc.Support[:]), r.net.Sees[cell].Has(arc.To)))
		}
		links += len(r.fans[from])
	}
	r.weight = links / 256
}

// banTable returns the table of a relation, between peers or other cells.
func (r *rules) banTable(allowed relation, peers bool) *banTable {
	for digit := range allowed {
		if peers {
			allowed[digit] &^= 1 << digit
		}
	}
	table := r.bans[allowed]
	if table == nil {
		table = new(banTable)
		for half := range table {
			table[half][0] = 0xffff
			for set := 1; set < 256; set++ {
				digit := 8*half + bits.TrailingZeros(uint(set)) + 1
				table[half][set] = table[half][set&(set-1)] &^ uint16(allowed[digit]>>1)
			}
		}
		r.bans[allowed] = table
	}
	return table
}

func (r *rules) link(from, to uint8, bans *banTable) {
	r.linked.add(from)
	fans := r.fans[from]
	for i := len(fans) - 1; i >= max(0, len(fans)-8); i-- {
		if f := &fans[i]; f.bans == bans && f.to[2] == f.to[3] {
			f.to = [4]uint8{to, f.to[0], f.to[1], f.to[2]}
			return
		}
	}
	r.fans[from] = append(fans, fan{bans, [4]uint8{to, to, to, to}})
}

// A house is one that the sweep does not know, such as a diagonal or a jigsaw's region. It places hidden singles.
type house struct{}

func (house) Narrow(n *constraint.Network, candidates []model.Digits) (required model.Digits, ok bool) {
	var once, twice model.Digits
	for _, d := range candidates {
		once, twice = once|d, twice|once&d
	}
	for i, d := range candidates {
		if hidden := d &^ twice; hidden != 0 {
			d = hidden & -hidden
		}
		candidates[i] = d
	}
	return n.All, once == n.All
}
