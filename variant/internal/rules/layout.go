package rules

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/internal/search"
)

// A Layout is a well-formed puzzle apart from its digits. It has what one rule
// needs to know of the regions and of the other rules, and is only read once it is built.
type Layout struct {
	Size    int
	Regions [][]Cell // each in reading order
	Rules   []Rule
	marks   [gridCells]mark // by the cell's index
	region  [gridCells]int8 // by the cell's index: 1 + its region's, or 0 for none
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

// A MalformedError says what is wrong with a malformed rule.
type MalformedError struct {
	Rule   int // its index
	Reason string
}

func (f *MalformedError) Error() string { return fmt.Sprintf("rule %d: %s", f.Rule+1, f.Reason) }

// NewLayout takes nil regions for the usual boxes. The error is a [*MalformedError], or a
// *sudoku.OptionError for malformed regions.
func NewLayout(size int, regions [][]Cell, rules []Rule) (*Layout, error) {
	l := &Layout{Size: size, Rules: rules}
	if err := l.setRegions(regions); err != nil {
		return nil, err
	}
	for i, r := range rules {
		if reason := l.fault(r); reason != "" {
			return nil, &MalformedError{i, reason}
		}
		l.mark(r)
	}
	return l, nil
}

// With returns the layout with other rules, which must be well formed.
func (l *Layout) With(rules []Rule) *Layout {
	other := &Layout{Size: l.Size, Regions: l.Regions, Rules: rules, region: l.region}
	for _, r := range rules {
		other.mark(r)
	}
	return other
}

// HasUsualBoxes reports whether the regions are the [Boxes], in their order.
func (l *Layout) HasUsualBoxes() bool {
	return slices.EqualFunc(l.Regions, usualBoxes[l.Size](), slices.Equal)
}

// IsClassic reports whether the layout is that of plain 9x9 Sudoku, with its boxes in
// any order.
func (l *Layout) IsClassic() bool {
	if l.Size != ClassicSize || len(l.Rules) > 0 || len(l.Regions) != ClassicSize {
		return false
	}
	return !slices.ContainsFunc(usualBoxes[ClassicSize](), func(box []Cell) bool {
		return !slices.Equal(box, l.Regions[l.RegionOf(box[0])])
	})
}

func (l *Layout) setRegions(regions [][]Cell) error {
	if regions == nil {
		regions = usualBoxes[l.Size]()
	}
	if len(regions) > l.Size {
		return search.Refuse("Regions", "has %d regions, and a %[2]dx%[2]d grid has room for %[2]d", len(regions), l.Size)
	}
	l.Regions = slices.Clone(regions)
	for i, cells := range regions {
		if len(cells) != l.Size {
			return search.Refuse("Regions", "has %d cells in region %d, which needs %d", len(cells), i+1, l.Size)
		}
		for _, c := range cells {
			if !c.On(l.Size) {
				return search.Refuse("Regions", "has %v in region %d, off the %[3]dx%[3]d grid", c, i+1, l.Size)
			}
			if other := l.RegionOf(c); other >= 0 {
				return search.Refuse("Regions", "has %v in region %d and again in region %d", c, other+1, i+1)
			}
			l.region[c.Index(l.Size)] = int8(i + 1)
		}
		if !slices.IsSortedFunc(cells, ReadingOrder) {
			l.Regions[i] = slices.SortedFunc(slices.Values(cells), ReadingOrder)
		}
	}
	return nil
}

// RegionOf returns the index of a cell's region, or -1.
func (l *Layout) RegionOf(c Cell) int { return int(l.region[c.Index(l.Size)]) - 1 }

func (l *Layout) mark(r Rule) {
	switch m := r.Kind.mark; m {
	case 0:
	case isMaximum, isMinimum:
		l.marks[r.Cells[0].Index(l.Size)] |= m
	default:
		if owner, side := sideOf(r.Cells[0], r.Cells[1], m); side != 0 {
			l.marks[owner.Index(l.Size)] |= side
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

func (l *Layout) has(c Cell, m mark) bool { return l.marks[c.Index(l.Size)]&m != 0 }

// The moves of a rule on all pairs of cells. Each pair is listed from one end.
var (
	sideMoves   = []Cell{{0, 1}, {1, 0}}
	kingMoves   = []Cell{{1, -1}, {1, 1}} // the others stay in a row or column
	knightMoves = []Cell{{1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

// Edges yields the cells side by side, in reading order.
func (l *Layout) Edges() iter.Seq2[Cell, Cell] { return l.pairs(sideMoves, 0) }

// OpenEdges yields the cells side by side, in reading order, that have no mark between them which
// excludes one of this kind: no dot for a dot, and no X or V for one of those.
func (l *Layout) OpenEdges(kind *Kind) iter.Seq2[Cell, Cell] { return l.pairs(sideMoves, kind.mark) }

// IsMarked reports whether a dot, an X or a V lies between two cells.
func (l *Layout) IsMarked(a, b Cell) bool { return l.has(sideOf(a, b, dotRight|xvRight)) }

// pairs yields the cells that are one of the moves apart, unless a mark lies
// between them: dotRight or xvRight stands for either side, and 0 for no mark.
func (l *Layout) pairs(moves []Cell, unless mark) iter.Seq2[Cell, Cell] {
	return func(yield func(a, b Cell) bool) {
		for row := range l.Size {
			for col := range l.Size {
				for _, move := range moves {
					a := Cell{row, col}
					if b := a.Plus(move); b.On(l.Size) && !l.has(sideOf(a, b, unless)) && !yield(a, b) {
						return
					}
				}
			}
		}
	}
}

// Ray returns the cells from first to the edge of the grid.
func (l *Layout) Ray(first Cell, d Direction) []Cell {
	cells := make([]Cell, 0, l.Size)
	for c := first; c.On(l.Size); c = c.Plus(directionSteps[d]) {
		cells = append(cells, c)
	}
	return cells
}

// DistinctRules yields the rules and their indexes, less the repeats of one that
// covers the whole grid, which would cost much and add nothing.
func (l *Layout) DistinctRules() iter.Seq2[int, Rule] {
	return func(yield func(int, Rule) bool) {
		var seen []*Kind
		for i, r := range l.Rules {
			if r.Kind.Site == WholeGrid {
				if slices.Contains(seen, r.Kind) {
					continue
				}
				seen = append(seen, r.Kind)
			}
			if !yield(i, r) {
				return
			}
		}
	}
}

// Alters reports whether a rule of a kind changes what the layout's other rules mean, as a dot makes
// an exception to "all dots are given". Dropping a rule of any other kind can only add solutions.
func (l *Layout) Alters(kind *Kind) bool {
	heeds := func(r Rule) bool { return r.Kind.ShowsAll != nil && r.Kind.ShowsAll.mark == kind.mark }
	return kind.mark != 0 && (kind.Site == InCell || slices.ContainsFunc(l.Rules, heeds))
}

// CellsOf returns the cells that a rule lists or, for a clue outside the grid, those that it looks along.
func (l *Layout) CellsOf(r Rule) []Cell {
	if r.Kind.Site == Outside {
		return l.seenBy(r)
	}
	return r.Cells
}
