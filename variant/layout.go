package variant

import (
	"iter"
	"slices"
	"sync"
)

// A layout is a well-formed puzzle apart from its digits. It has what one rule
// needs to know of the regions and of the other rules.
type layout struct {
	size    int
	regions [][]Cell // each in reading order; not to be changed
	rules   []Rule
	marks   [maxCells]mark // by the cell's index
	region  [maxCells]int8 // by the cell's index: 1 + its region's, or 0 for none
}

// A mark is something drawn in a cell, or on its right or lower side, that makes
// an exception to another rule.
type mark uint8

const (
	dotRight mark = 1 << iota
	dotBelow
	xvRight
	xvBelow
	isMaximum
	isMinimum
)

// usualBoxes holds the Boxes of each size, to be read only.
var usualBoxes = bySize(Boxes)

// bySize builds a value for each size when it is first needed.
func bySize[T any](build func(size int) T) (values [MaxSize + 1]func() T) {
	for size := range values {
		values[size] = sync.OnceValue(func() T { return build(size) })
	}
	return values
}

// newLayout refuses a puzzle that is malformed or beyond the limits.
func newLayout(p *Puzzle) (*layout, error) {
	if err := p.bulk().check(); err != nil {
		return nil, err
	}
	l := &layout{size: p.Givens.size(), rules: p.Rules}
	if err := l.setRegions(p.Regions); err != nil {
		return nil, err
	}
	for i, r := range p.Rules {
		if fault := l.fault(r); fault != "" {
			return nil, refuse("Rules", "has a fault in rule %d, %s: %s", i+1, r.Name(), fault)
		}
		l.mark(r)
	}
	return l, nil
}

func (l *layout) setRegions(regions [][]Cell) error {
	if regions == nil {
		regions = usualBoxes[l.size]()
	}
	if len(regions) > l.size {
		return refuse("Regions", "has %d regions, and a %[2]dx%[2]d grid has room for %[2]d", len(regions), l.size)
	}
	l.regions = slices.Clone(regions)
	for i, cells := range regions {
		if len(cells) != l.size {
			return refuse("Regions", "has %d cells in region %d, which needs %d", len(cells), i+1, l.size)
		}
		for _, c := range cells {
			if !c.on(l.size) {
				return refuse("Regions", "has %v in region %d, off the %[3]dx%[3]d grid", c, i+1, l.size)
			}
			if other := l.regionOf(c); other >= 0 {
				return refuse("Regions", "has %v in region %d and again in region %d", c, other+1, i+1)
			}
			l.region[c.index(l.size)] = int8(i + 1)
		}
		if !slices.IsSortedFunc(cells, readingOrder) {
			l.regions[i] = slices.SortedFunc(slices.Values(cells), readingOrder)
		}
	}
	return nil
}

// regionOf returns the index of a cell's region, or -1.
func (l *layout) regionOf(c Cell) int { return int(l.region[c.index(l.size)]) - 1 }

func (l *layout) mark(r Rule) {
	switch m := kinds[r.Kind].mark; m {
	case 0:
	case isMaximum, isMinimum:
		l.marks[r.Cells[0].index(l.size)] |= m
	default:
		if owner, side := sideOf(r.Cells[0], r.Cells[1], m); side != 0 {
			l.marks[owner.index(l.size)] |= side
		}
	}
}

// sideOf returns the cell that keeps a mark between a and b, and the mark's bit,
// given the bit for a right side. It is 0 unless the cells are side by side.
func sideOf(a, b Cell, right mark) (owner Cell, side mark) {
	if b.Row < a.Row || b.Col < a.Col {
		a, b = b, a
	}
	switch b {
	case Cell{a.Row, a.Col + 1}:
		return a, right
	case Cell{a.Row + 1, a.Col}:
		return a, right << 1
	}
	return a, 0
}

func (l *layout) has(c Cell, m mark) bool { return l.marks[c.index(l.size)]&m != 0 }

// The moves of a rule on all pairs of cells. Each pair is listed from one end.
var (
	sideMoves   = []Cell{{0, 1}, {1, 0}}
	kingMoves   = []Cell{{1, -1}, {1, 1}} // the others stay in a row or column
	knightMoves = []Cell{{1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

// pairs yields the cells that are one of the moves apart, unless a mark lies
// between them: dotRight or xvRight stands for either side, and 0 for no mark.
func (l *layout) pairs(moves []Cell, unless mark) iter.Seq2[Cell, Cell] {
	return func(yield func(a, b Cell) bool) {
		for row := range l.size {
			for col := range l.size {
				for _, move := range moves {
					a := Cell{row, col}
					if b := a.plus(move); b.on(l.size) && !l.has(sideOf(a, b, unless)) && !yield(a, b) {
						return
					}
				}
			}
		}
	}
}

// ray returns the cells from first to the edge of the grid.
func (l *layout) ray(first Cell, d Direction) []Cell {
	cells := make([]Cell, 0, l.size)
	for c := first; c.on(l.size); c = c.plus(directionSteps[d]) {
		cells = append(cells, c)
	}
	return cells
}

// distinctRules yields the rules and their indexes, less the repeats of one that
// covers the whole grid, which would cost much and add nothing.
func (l *layout) distinctRules() iter.Seq2[int, Rule] {
	return func(yield func(int, Rule) bool) {
		var seen [kindCount]bool
		for i, r := range l.rules {
			if !seen[r.Kind] && !yield(i, r) {
				return
			}
			seen[r.Kind] = len(r.Cells) == 0
		}
	}
}
