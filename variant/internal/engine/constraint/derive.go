package constraint

import (
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file adds constraints that the rules imply. It lays an area whose digits are
// known, some whole rows, say, over pieces whose sums or digits are known too. What
// sticks out on either side must balance: a killer's innies and outies, and a
// jigsaw's leftovers.

// mostSticking is the most cells in a balance of sums, and on each side in one of digits.
// Larger ones cost more than they tell.
const mostSticking = 6

// A piece is some cells and their sum.
type piece struct {
	cells cellSet
	count int
	total int
}

// A deriver collects the balances, each once.
type deriver struct {
	*Network
	inside, outside cellSet // the balance in hand
	seen            map[uint64]bool
	sums            []model.Sum
}

// Derive adds the redundant constraints. If the context ends, it adds only some.
func (n *Network) Derive() {
	m := n.Model
	d := deriver{Network: n, inside: make(cellSet, n.Words), outside: make(cellSet, n.Words), seen: map[uint64]bool{}}
	houseSum := m.Size * (m.Size + 1) / 2
	houses, cages := make([]piece, 0, len(n.Houses)), make([]piece, 0, len(m.Sums))
	for _, h := range n.Houses {
		houses = append(houses, piece{h.Set, m.Size, houseSum})
	}
	covered := make(cellSet, n.Words)
	for _, sum := range m.Sums {
		if sum.Weights == nil && !slices.ContainsFunc(sum.Cells, covered.Has) {
			cage := piece{make(cellSet, n.Words), len(sum.Cells), sum.Total}
			cage.cells.Add(sum.Cells...)
			covered.AddSet(cage.cells)
			cages = append(cages, cage)
		}
	}
	rows, columns, regions := houses[:m.Size], houses[m.Size:2*m.Size], houses[2*m.Size:2*m.Size+m.Regions]
	area := piece{cells: make(cellSet, n.Words)}
	for _, family := range [...][]piece{rows, columns, regions} {
		for first := 0; first < len(family) && len(cages) > 0 && n.Spend(m.Size*len(cages)/8); first++ {
			clear(area.cells)
			area.total = 0
			for _, house := range family[first:] {
				area.add(house)
				d.balanceSum(area, cages, func(in, all int) bool { return 2*in > all }, mostSticking)
				d.balanceSum(area, cages, func(in, all int) bool { return in == all }, mostSticking)
				d.balanceSum(area, cages, func(in, _ int) bool { return in > 0 }, mostSticking)
			}
		}
	}
	for i := 0; i < len(houses) && len(cages) > 0; i++ {
		d.balanceSum(houses[i], cages, func(in, all int) bool { return in == all }, m.Size-1)
	}
	for _, family := range [...][]piece{rows, columns} {
		clear(area.cells)
		for i, house := range family {
			area.add(house)
			d.balanceDigits(area, i+1, regions)
		}
	}
	slices.SortStableFunc(d.sums, func(a, b model.Sum) int { return len(a.Cells) - len(b.Cells) })
	for i := range d.sums {
		n.addSum(&d.sums[i])
	}
	n.addCliques()
}

func (p *piece) add(other piece) {
	p.total += other.total
	p.cells.AddSet(other.cells)
}

// overlay sets inside and outside to what is left of an area and of the pieces that
// are taken, by how many of their cells lie in it. It returns the inside's sum less
// the outside's, the number of pieces, and the number of cells left.
func (d *deriver) overlay(area piece, pieces []piece, takes func(in, all int) bool) (total, taken, left int) {
	copy(d.inside, area.cells)
	clear(d.outside)
	total = area.total
	for _, p := range pieces {
		if takes(area.cells.Shares(p.cells), p.count) {
			total, taken = total-p.total, taken+1
			for i, word := range p.cells {
				d.inside[i] &^= word
				d.outside[i] |= word &^ area.cells[i]
			}
		}
	}
	for i := range d.inside {
		left += bits.OnesCount64(d.inside[i] | d.outside[i])
	}
	return total, taken, left
}

// isNew tells the balance in hand from earlier ones by a hash. A collision only loses
// a constraint that the search can do without.
func (d *deriver) isNew() bool {
	var hash uint64
	for i := range d.inside {
		hash = bits.RotateLeft64((hash^d.inside[i]^d.outside[i])*0x9e3779b97f4a7c15, 29)
	}
	isNew := !d.seen[hash]
	d.seen[hash] = true
	return isNew
}

func (d *deriver) balanceSum(area piece, cages []piece, takes func(in, all int) bool, most int) {
	total, _, left := d.overlay(area, cages, takes)
	if left == 0 && total != 0 && d.isNew() {
		d.addCombination([]int{0}, nil) // with no set: a contradiction
	}
	if left == 0 || left > most || !d.isNew() {
		return
	}
	sum := model.Sum{Cells: model.AppendCells(make([]int, 0, left), d.inside), Total: total}
	inside := len(sum.Cells)
	sum.Cells = model.AppendCells(sum.Cells, d.outside)
	if inside == 0 {
		sum.Total = -total
	} else if inside < left {
		sum.Weights = slices.Concat(slices.Repeat([]int{1}, inside), slices.Repeat([]int{-1}, left-inside))
	}
	d.sums = append(d.sums, sum)
}

// balanceDigits compares so many lines with as many regions.
func (d *deriver) balanceDigits(area piece, lines int, regions []piece) {
	_, taken, left := d.overlay(area, regions, func(in, all int) bool { return 2*in > all })
	if taken == lines && left > 0 && left <= 2*mostSticking && d.isNew() {
		in, out := model.AppendCells([]int(nil), d.inside), model.AppendCells([]int(nil), d.outside)
		d.Constraints = append(d.Constraints,
			Constraint{leftovers{}, slices.Concat(in, out), len(in)}, Constraint{leftovers{}, slices.Concat(out, in), len(out)})
	}
}

// leftovers are cells whose first half holds the same digits as the second. It narrows the first.
type leftovers struct{}

func (leftovers) Narrow(_ *Network, candidates []digits) (required digits, ok bool) {
	half := len(candidates) / 2
	var union digits
	for _, d := range candidates[half:] {
		union, required = union|d, required|lone(d)
	}
	for i := range half {
		candidates[i] &= union
	}
	return required, true
}

// addCliques lists the sets of each small group whose cells are all tied by pairs, as on a
// nabner line. Any set that fits the cells in some order will do.
func (n *Network) addCliques() {
	for _, g := range n.Model.Groups {
		if g.Sets != nil || len(g.Cells) < 3 || !n.fitsHall(len(g.Cells)) || !n.Spend(1) {
			continue
		}
		beside, tied := n.besideIn(g.Cells)
		if !tied {
			continue
		}
		var sets []digits
		var extend func(set, from digits)
		extend = func(set, from digits) {
			if set.Len() == len(g.Cells) {
				sets = append(sets, set)
				return
			}
			for digit := range from.All() {
				extend(set|1<<digit, from&beside[digit]&^upTo(digit))
			}
		}
		extend(0, n.All)
		n.addCombination(g.Cells, sets)
	}
}

// besideIn reports whether every two cells are a pair. It returns, by digit, those that some pair allows beside it.
func (n *Network) besideIn(cells []int) (beside [10]digits, tied bool) {
	for _, a := range cells {
		n.Spend(len(n.Arcs[a]) / 16)
		for _, b := range cells {
			i := slices.IndexFunc(n.Arcs[a], func(arc model.Arc) bool { return arc.To == b })
			if i < 0 && a != b {
				return beside, false
			}
			for digit := 1; digit < len(beside) && i >= 0; digit++ {
				beside[digit] |= n.Arcs[a][i].Support[digit]
			}
		}
	}
	return beside, true
}
