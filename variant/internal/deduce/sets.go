package deduce

import "math/bits"

// Naked sets, hidden sets and fish are one pattern in three views. Each is a Hall set: n things
// that have only n options between them, and so use those up. The things and their options are
// cells and digits, digits and cells, or the rows and the columns of one digit.

// lockedSets visits each choice of n masks, none of them a single, that have n members
// between them, until visit returns false.
func (v *view) lockedSets(size, n int, visit func(chosen, union digits) bool) {
	// Only a mask of two to n members can be part of such a set.
	var small digits
	for i, mask := range v[:size+1] {
		if !mask.Single() && mask.Len() <= n {
			small |= 1 << i
		}
	}
	if small.Len() >= n {
		v.extend(n, small, 0, 0, visit)
	}
}

// extend adds masks from rest to those chosen, as long as their union has at most n members.
func (v *view) extend(n int, rest, chosen, union digits, visit func(chosen, union digits) bool) bool {
	missing := n - chosen.Len()
	if missing == 0 {
		// With fewer than n members the board has no solution, which a simpler finder will show.
		return union.Len() < n || visit(chosen, union)
	}
	for ; rest.Len() >= missing; rest &= rest - 1 {
		if wider := union | v[rest.Min()]; wider.Len() <= n && !v.extend(n, rest&(rest-1), chosen|rest&-rest, wider, visit) {
			return false
		}
	}
	return true
}

// pick returns the cells in some slots.
func pick(cells []int, slots digits) (picked []int) {
	for slot := range slots.All() {
		picked = append(picked, cells[slot])
	}
	return picked
}

// nakedPairs finds two cells that see each other and have the same two candidates.
func nakedPairs(b *Board, _ *subject) {
	cells := b.bivalueCells()
	for i, cell := range cells {
		both := b.marks[cell]
		for _, other := range cells[i+1:] {
			key := uint64(cell<<16 | other)
			if b.marks[other] != both || both.Single() || !b.Sees[cell].Has(other) || b.skips(key) {
				continue
			}
			b.strikeSeeing(both, cell, other)
			if b.owesStep() {
				pair := []int{cell, other}
				b.record(&Step{Cells: pair, Digits: both, Groups: b.appendCover(nil, pair), key: key})
				return
			}
		}
	}
	b.work += len(cells) * len(cells) / 8
}

// bivalueCells lists those that have two candidates, in the board's scratch.
func (b *Board) bivalueCells() []int {
	b.list = b.list[:0]
	for cell, marks := range b.marks {
		if marks.Len() == 2 {
			b.list = append(b.list, cell)
		}
	}
	return b.list
}

// nakedSets finds n cells of a group that have n candidates between them.
func nakedSets(n int) func(*Board, *subject) {
	return func(b *Board, group *subject) {
		var v view
		for slot, cell := range group.cells {
			v[slot] = b.marks[cell]
		}
		v.lockedSets(b.Size, n, func(slots, set digits) bool {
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
		// The set's slots are taken, so another digit has only its places outside them.
		for digit, places := range v[:b.Size+1] {
			if left := places &^ slots; left != 0 && left.Single() && b.marks[cells[left.Min()]].Has(digit) {
				b.place(cells[left.Min()], digit)
				return
			}
		}
	})
}

// hidden returns a finder that draws a conclusion from each hidden set of n digits.
func hidden(n int, conclude func(b *Board, cells []int, v *view, set, slots digits)) func(*Board, *subject) {
	return func(b *Board, house *subject) {
		v := &b.viewOf(house).places
		v.lockedSets(b.Size, n, func(set, slots digits) bool {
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

// fish finds n rows whose places for a digit lie in n columns, or the reverse. Groups has
// the bases and then the covers.
func fish(n int) func(*Board, *subject) {
	return func(b *Board, _ *subject) {
		lines := b.refresh(b.lines)
		for digit := 1; digit <= b.Size; digit++ {
			for _, firstBase := range [...]int{0, b.Size} { // the rows, and then the columns
				var v view
				for base := range b.Size {
					v[base] = lines[firstBase+base].places[digit]
				}
				if b.fishIn(&v, n, digit, firstBase) || b.stopped(n*n*b.Size) {
					return
				}
			}
		}
	}
}

// fishIn looks at a digit's places in each base line, and reports whether it recorded a step.
func (b *Board) fishIn(v *view, n, digit, firstBase int) (recorded bool) {
	bases := b.lines[firstBase:][:b.Size]
	v.lockedSets(b.Size, n, func(chosen, covers digits) bool {
		key := uint64(digit)<<40 | uint64(firstBase)<<32 | uint64(chosen)
		if b.skips(key) {
			return true
		}
		for base := range bases {
			for slot := range (v[base] & covers).All() {
				if !chosen.Has(base) {
					b.strike(bases[base].cells[slot], 1<<digit)
				}
			}
		}
		if !b.owesStep() {
			return true
		}
		step := &Step{Digits: 1 << digit, confined: n, key: key}
		for base := range chosen.All() {
			step.Cells = append(step.Cells, pick(bases[base].cells, v[base])...)
			step.Groups = append(step.Groups, firstBase+base)
		}
		for cover := range covers.All() {
			step.Groups = append(step.Groups, b.Size-firstBase+cover)
		}
		b.record(step)
		recorded = true
		return false
	})
	return recorded
}

// wings finds a pivot with n candidates, xy or xyz, that sees the bivalue cells xz and yz. Whichever
// digit the pivot takes, one of those that have z holds it.
func wings(n int) func(*Board, *subject) {
	return func(b *Board, _ *subject) {
		var bivalue cellSet
		bivalue.add(b.bivalueCells()...)
		for pivot, own := range b.marks {
			if own.Len() == n && (b.wingsAround(pivot, &bivalue) || b.stopped(4*b.Size)) {
				return
			}
		}
	}
}

// wingsAround tries each two bivalue peers of a pivot, and reports whether it recorded a step.
func (b *Board) wingsAround(pivot int, bivalue *cellSet) bool {
	// A wing shares all but one of the pivot's digits: x or y, and in an XYZ-wing also z.
	own := b.marks[pivot]
	b.list = b.list[:0]
	for i, word := range b.Sees[pivot] {
		for word &= bivalue[i]; word != 0; word &= word - 1 {
			if cell := i*64 + bits.TrailingZeros64(word); b.marks[cell].Len() == 2 && (b.marks[cell]&own).Len() == own.Len()-1 {
				b.list = append(b.list, cell)
			}
		}
	}
	for i, left := range b.list {
		for _, right := range b.list[i+1:] {
			// The wings must share just z, and have the pivot's other two digits between them.
			z, key := b.marks[left]&b.marks[right], uint64(pivot)<<32|uint64(left<<16|right)
			if z.Len() != 1 || b.marks[left]^b.marks[right] != own&^z || b.skips(key) {
				continue
			}
			// The pivot has z only in an XYZ-wing, and then counts as a third holder.
			holders := [...]int{left, right, pivot}
			b.strikeSeeing(z, holders[:own.Len()]...)
			if b.owesStep() {
				b.record(&Step{Cells: []int{pivot, left, right}, key: key})
				return true
			}
		}
	}
	return false
}
