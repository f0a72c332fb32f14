package board

import (
	"math/bits"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// propagate narrows a position until nothing more follows, and returns its open cells. It
// reports false on a conflict, or if the context has ended. Whatever is the same in seen
// must have been propagated already.
//
// There is no trail and no queue of events: comparing the position with seen tells what has changed.
func (r *rules) propagate(p *position) (open slotSet, ok bool) {
	var awake agenda
	var tell news
	for r.net.Spend(1+r.weight) && sweep(p, &r.seen, &r.geometry, &tell) {
		for i, word := range tell.changed {
			for ; word != 0; word &= word - 1 {
				w := &r.wakes[uint8(64*i)+lowest(word)]
				awake[cheap] |= w[cheap]
				awake[dear] |= w[dear]
			}
		}
		lost := r.applyFans(p, &tell.changed)
		for tier := cheap; tier < tiers && (tier == cheap || lost == 0); tier++ {
			more, ok := r.applyAll(p, &r.tiers[tier], awake[tier])
			if !ok {
				return tell.open, false
			}
			lost, awake[tier] = lost|more, 0
		}
		if lost == 0 {
			return tell.open, true
		}
	}
	return tell.open, false
}

// applyAll runs the constraints of a tier that are awake, and returns the digits that any cell has lost.
func (r *rules) applyAll(p *position, t *tier, awake uint64) (lost uint16, ok bool) {
	for awake &^= t.resting; awake != 0; awake &= awake - 1 {
		bit := lowest(awake) & 63
		for i := range t.queues[bit] {
			more, ok := r.apply(p, &t.queues[bit][i])
			if !ok {
				t.credit[bit] += conflictPay
				return 0, false
			}
			lost |= more
			t.charge(bit, more != 0)
		}
	}
	return lost, true
}

// applyFans passes the changed cells on to their pairs, and returns the digits that any has lost.
func (r *rules) applyFans(p *position, changed *slotSet) (lost uint16) {
	for i, word := range changed {
		for word &= r.linked[i]; word != 0; word &= word - 1 {
			slot := uint8(64*i) + lowest(word)
			x, fans := p[slot], r.fans[slot]
			for j := range fans {
				f := &fans[j]
				banned := f.bans[0][uint8(x)] & f.bans[1][x>>8]
				if banned == 0 {
					continue
				}
				a, b, c, d := &p[f.to[0]], &p[f.to[1]], &p[f.to[2]], &p[f.to[3]]
				lost |= (*a | *b | *c | *d) & banned
				*a, *b, *c, *d = *a&^banned, *b&^banned, *c&^banned, *d&^banned
			}
		}
	}
	return lost
}

// apply runs a propagator, and returns the digits that any cell has lost.
func (r *rules) apply(p *position, c *rule) (lost uint16, ok bool) {
	candidates := r.candidates[:len(c.slots)]
	var borrow uint32
	for i, slot := range c.slots {
		candidates[i], borrow = model.Digits(p[slot])<<1, borrow|(uint32(p[slot])-1)
	}
	if borrow>>31 != 0 { // a cell is empty
		return 0, false
	}
	required, ok := c.Narrow(r.net, candidates)
	if !ok || !r.net.Spend(1) {
		return 0, false
	}
	for i, slot := range c.slots {
		left := uint16(candidates[i] >> 1)
		lost |= p[slot] ^ left
		p[slot] = left
	}
	if required != 0 {
		lost |= r.clearAround(p, c, candidates[:c.holders], required)
	}
	return lost, true
}

// clearAround takes each required digit that has two or three places among the holders from
// the cells that see all those places. With more places it costs more than it tells.
func (r *rules) clearAround(p *position, c *rule, holders []model.Digits, required model.Digits) (lost uint16) {
	var once, twice, thrice, often model.Digits
	for _, d := range holders {
		once, twice, thrice, often = once|d, twice|once&d, thrice|twice&d, often|thrice&d
	}
	for required &= twice &^ often; required != 0; required &= required - 1 {
		digit, places := required&-required, uint32(0)
		for i, d := range holders {
			places |= uint32(d&digit) << (i & 15)
		}
		var had uint16
		bit := uint16(digit >> 1)
		for _, slot := range r.around(c, places>>(bits.TrailingZeros32(uint32(digit))&31)) {
			had |= p[slot]
			p[slot] &^= bit
		}
		lost |= had & bit
	}
	return lost
}

// around returns the slots that see some of a rule's holders, by their bits.
func (r *rules) around(c *rule, places uint32) []uint8 {
	if c.around == nil {
		c.around = make([]uint16, 1<<c.holders)
	}
	if c.around[places] == 0 {
		if len(r.arounds) == 1<<16-1 {
			return nil
		}
		var words [len(slotSet{})]uint64
		common := model.CellSet(words[:r.net.Words])
		copy(common, r.net.Sees[r.cells[c.slots[bits.TrailingZeros32(places)]]])
		for i := range model.Digits(places).All() {
			for j, word := range r.net.Sees[r.cells[c.slots[i]]] {
				common[j] &= word
			}
		}
		slots := make([]uint8, 0, common.Len())
		for _, cell := range model.AppendCells(make([]uint16, 0, 64), common) {
			slots = append(slots, r.slots[cell])
		}
		r.arounds = append(r.arounds, slots)
		c.around[places] = uint16(len(r.arounds))
	}
	return r.arounds[c.around[places]-1]
}
