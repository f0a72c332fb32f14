package constraint

import "github.com/sudoku/sudoku/variant/internal/model"

// mostSets is the most sets of digits that a cage goes through. No cage has more up to
// 10x10. With more, the bounds of its sum say nearly as much.
const mostSets = 32

// A combination is cells that see each other, and hold one of some sets of digits. It tries
// each set as far as singles tell.
type combination []digits

func (n *Network) addCombination(cells []int, sets []digits) {
	if n.fitsHall(len(cells)) {
		if h := sharedHall(sets, len(cells)); h != nil {
			n.add(h, cells)
			return
		}
	}
	n.add(combination(sets), cells)
}

func (c combination) Narrow(_ *Network, candidates []digits) (required digits, ok bool) {
	var open, fitting [model.MaxSize + 1]digits
	var placed, union, anywhere digits
	count := 0
	for _, d := range candidates {
		open[count], union = d, union|d
		if !d.Single() {
			count, d = count+1, 0
		}
		placed |= d
	}
	if placed.Len()+count < len(candidates) {
		return 0, false
	}
	required = union
	for _, set := range c {
		if set&^union|placed&^set != 0 {
			continue
		}
		switch way, fits := share(set&^placed, open[:count]); {
		case !fits:
			continue
		case way.naked|way.hidden == 0: // as is usual, and then each cell keeps all it has of the set
			anywhere |= way.set
		default:
			way.addTo(fitting[:count], open[:count])
		}
		required, ok = required&set, true
	}
	count = 0
	for i, d := range candidates {
		if !d.Single() {
			candidates[i] = fitting[count] | d&anywhere
			count++
		}
	}
	return required, ok
}

// A sharing is a set of digits for as many cells, with the singles among them.
type sharing struct {
	set    digits
	naked  digits // all that some cell has of the set
	hidden digits // with one place
}

// share reports whether cells can share out a set, as far as singles tell.
func share(set digits, candidates []digits) (_ sharing, fits bool) {
	var once, twice, naked, clash digits
	for _, d := range candidates {
		d &= set
		once, twice = once|d, twice|once&d
		if d == 0 {
			clash = set
		}
		d = lone(d)
		naked, clash = naked|d, clash|naked&d
	}
	return sharing{set, naked, once &^ twice}, once == set && clash == 0
}

// addTo adds to fitting the digits that each cell could hold.
func (way sharing) addTo(fitting, candidates []digits) {
	for i, d := range candidates {
		d &= way.set
		kept := d&^way.naked | lone(d)
		if hidden := d & way.hidden; hidden != 0 {
			kept = hidden
		}
		fitting[i] |= kept
	}
}
