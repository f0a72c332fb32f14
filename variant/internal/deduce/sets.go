package deduce

import (
	"math/bits"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A view has a mask for each slot of a group, or for each digit. Naked sets, hidden
// sets and fish are one pattern in three views.
type view [model.MaxSize + 1]digits

// lockedSets visits each choice of n masks, none of them a single, that have n members
// between them, until visit returns false.
func (v *view) lockedSets(n int, visit func(chosen, union digits) bool) {
	var small digits
	for i, mask := range v {
		if !mask.Single() && mask.Len() <= n {
			small |= 1 << i
		}
	}
	v.extend(n, small, 0, 0, visit)
}

func (v *view) extend(n int, rest, chosen, union digits, visit func(chosen, union digits) bool) bool {
	missing := n - chosen.Len()
	if missing == 0 {
		return union.Len() < n || visit(chosen, union)
	}
	for ; rest.Len() >= missing; rest &= rest - 1 {
		if wider := union | v[rest.Min()]; wider.Len() <= n && !v.extend(n, rest&(rest-1), chosen|rest&-rest, wider, visit) {
			return false
		}
	}
	return true
}

// slotsByDigit returns each digit's places among some cells.
func (b *Board) slotsByDigit(cells []int) (v view) {
	for slot, cell := range cells {
		for rest := b.marks[cell]; rest != 0; rest &= rest - 1 {
			v[rest.Min()] |= 1 << slot
		}
	}
	return v
}

func pick(cells []int, slots digits) (picked []int) {
	for slot := range slots.All() {
		picked = append(picked, cells[slot])
	}
	return picked
}

// nakedPairs finds two cells that see each other and have the same two candidates.
func nakedPairs(b *Board, s *subject) {
	cell, both := s.index, b.marks[s.index]
	if both.Len() != 2 {
		return
	}
	for other := cell + 1; other < len(b.marks); other++ {
		if b.marks[other] != both || !b.peers[cell].has(other) || b.skips(uint64(other)) {
			continue
		}
		if b.strikeSeeing(both, cell, other); b.owesStep() {
			cells := []int{cell, other}
			b.record(&Step{Cells: cells, Digits: both, Groups: b.appendCover(nil, cells), key: uint64(other)})
			return
		}
	}
}

// nakedSets finds n cells of a group that have n candidates between them.
func nakedSets(n int) func(*Board, *subject) {
	return func(b *Board, group *subject) {
		var v view
		for slot, cell := range group.cells {
			v[slot] = b.marks[cell]
		}
		v.lockedSets(n, func(slots, set digits) bool {
			for slot, cell := range group.cells {
				if !slots.Has(slot) && !b.skips(uint64(slots)) {
					b.strike(cell, set)
				}
			}
			if !b.owesStep() {
				return true
			}
			b.record(&Step{Cells: pick(group.cells, slots), Digits: set, Groups: []int{group.index}, key: uint64(slots)})
			return false
		})
	}
}

// hiddenSets finds n digits that have n places in a house between them.
func hiddenSets(n int) func(*Board, *subject) {
	return hidden(n, func(b *Board, cells []int, _ *view, set, slots digits) {
		for slot := range slots.All() {
			b.strike(cells[slot], ^set)
		}
	})
}

// directHiddenSets places a digit to which a hidden set leaves one place in its house.
func directHiddenSets(n int) func(*Board, *subject) {
	return hidden(n, func(b *Board, cells []int, v *view, _, slots digits) {
		for digit, places := range v {
			if left := places &^ slots; left != 0 && left.Single() && b.marks[cells[left.Min()]].Has(digit) {
				b.place(cells[left.Min()], digit)
				return
			}
		}
	})
}

func hidden(n int, conclude func(b *Board, cells []int, v *view, set, slots digits)) func(*Board, *subject) {
	return func(b *Board, house *subject) {
		v := &b.view
		*v = b.slotsByDigit(house.cells)
		v.lockedSets(n, func(set, slots digits) bool {
			if !b.skips(uint64(set)) {
				conclude(b, house.cells, v, set, slots)
			}
			if !b.owesStep() {
				return true
			}
			b.record(&Step{Cells: pick(house.cells, slots), Digits: set, Groups: []int{house.index}, confined: 1, key: uint64(set)})
			return false
		})
	}
}

// fish finds n rows whose places for a digit lie in n columns, or the reverse. The
// subject is the digit and the direction. Groups has the bases and then the covers.
func fish(n int) func(*Board, *subject) {
	return func(b *Board, s *subject) {
		digit, firstBase := s.index/2+1, s.index%2*b.Size
		bases := b.lines[firstBase:][:b.Size]
		var v view
		for i := range bases {
			for slot, cell := range bases[i].cells {
				v[i] |= b.marks[cell] >> (digit & 31) & 1 << (slot & 31)
			}
		}
		b.work += len(b.marks)
		v.lockedSets(n, func(chosen, covers digits) bool {
			for i := range bases {
				for slot := range (v[i] & covers).All() {
					if !chosen.Has(i) && !b.skips(uint64(chosen)) {
						b.strike(bases[i].cells[slot], 1<<digit)
					}
				}
			}
			if !b.owesStep() {
				return true
			}
			step := &Step{Digits: 1 << digit, confined: n, key: uint64(chosen)}
			for i := range chosen.All() {
				step.Cells, step.Groups = append(step.Cells, pick(bases[i].cells, v[i])...), append(step.Groups, firstBase+i)
			}
			for i := range covers.All() {
				step.Groups = append(step.Groups, b.Size-firstBase+i)
			}
			b.record(step)
			return false
		})
	}
}

// wings finds a pivot with n candidates, xy or xyz, that sees the wings xz and yz.
func wings(n int) func(*Board, *subject) {
	return func(b *Board, s *subject) {
		pivot, own := s.index, b.marks[s.index]
		if own.Len() != n {
			return
		}
		b.list = b.list[:0]
		for i, word := range &b.peers[pivot] {
			for ; word != 0; word &= word - 1 {
				if cell := i*64 + bits.TrailingZeros64(word); b.marks[cell].Len() == 2 && (b.marks[cell]&own).Len() == n-1 {
					b.list = append(b.list, cell)
				}
			}
		}
		for i, left := range b.list {
			for _, right := range b.list[i+1:] {
				z, key := b.marks[left]&b.marks[right], uint64(left<<16|right)
				if z.Len() != 1 || b.marks[left]^b.marks[right] != own&^z || b.skips(key) {
					continue
				}
				holders := [...]int{left, right, pivot}
				if b.strikeSeeing(z, holders[:n]...); b.owesStep() {
					b.record(&Step{Cells: []int{pivot, left, right}, key: key})
					return
				}
			}
		}
	}
}
