package variant

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/shapes"
)

// A clueKind is a kind of rule that a Recipe can make from a solution.
type clueKind struct {
	kind Kind
	make func(*clueMaker, *clueKind)

	// For a line:
	law    func(size int) shapes.Law
	values []int

	// For a mark between two cells:
	value    func(low, high int) int // 0 if their digits have no such mark
	allShown []Kind                  // the rules which say that none is left out
}

// clueKinds is in the order in which they are made, and listed in a puzzle.
var clueKinds = [...]clueKind{
	{kind: KindCage, make: (*clueMaker).makeCages},
	{kind: KindThermo, make: (*clueMaker).makeLines, law: shapes.Thermo},
	{kind: KindArrow, make: (*clueMaker).makeLines, law: shapes.Arrow, values: []int{1}},
	{kind: KindXV, make: (*clueMaker).makeMarks, allShown: []Kind{KindNegativeXV},
		value: func(low, high int) int { return valueIf(low+high == 5 || low+high == 10, low+high) }},
	{kind: KindRatio, make: (*clueMaker).makeMarks, allShown: []Kind{KindNegativeRatio},
		value: func(low, high int) int { return valueIf(high == 2*low, 2) }},
	{kind: KindDifference, make: (*clueMaker).makeMarks, allShown: []Kind{KindNonConsecutive, KindNegativeDifference},
		value: func(low, high int) int { return valueIf(high == low+1, 1) }},
}

func valueIf(holds bool, value int) int {
	if holds {
		return value
	}
	return 0
}

func (r *Recipe) checkClues() error {
	for _, kind := range r.Clues {
		if !slices.ContainsFunc(clueKinds[:], func(c clueKind) bool { return c.kind == kind }) {
			return refuse("Clues", "has %v, and only cage, thermo, arrow, difference, ratio and xv can be made from a solution", kind)
		}
	}
	return nil
}

// showsAllFor reports whether a kind of rule says that all of the recipe's marks are
// shown. Then any solution can obey it.
func (r *Recipe) showsAllFor(rule Kind) bool {
	return slices.ContainsFunc(clueKinds[:], func(c clueKind) bool {
		return slices.Contains(c.allShown, rule) && slices.Contains(r.Clues, c.kind)
	})
}

// A clueMaker makes the rules of one candidate.
type clueMaker struct {
	*maker
	solution []uint8
	source   random.Source

	cages  *shapes.Cages
	others []Rule
	pen    *shapes.Pen
	marked layout // has the marks alone
}

func (m *maker) makeClues(solution []uint8, source random.Source) *clueMaker {
	c := &clueMaker{maker: m, solution: slices.Clone(solution), source: source}
	if len(m.Clues) == 0 {
		return c
	}
	c.pen, c.marked = shapes.NewPen(m.Size, c.solution), layout{size: m.Size, marks: m.binding.marks}
	for _, r := range m.Rules {
		if KindThermo <= r.Kind && r.Kind <= KindRegionSum {
			c.pen.Avoid(indexesOf(r.Cells, m.Size))
		} else if KindDifference <= r.Kind && r.Kind <= KindXV {
			c.pen.Bar(r.Cells[0].index(m.Size), r.Cells[1].index(m.Size))
		}
	}
	for i := range clueKinds {
		if k := &clueKinds[i]; slices.Contains(m.Clues, k.kind) {
			k.make(c, k)
		}
	}
	return c
}

// addTo gives the full grid its rules, and reports whether they meet the recipe.
func (c *clueMaker) addTo(p *Puzzle) bool {
	p.Rules = c.rules()
	lacks := func(kind Kind) bool {
		return !slices.ContainsFunc(p.Rules[len(c.Rules):], func(r Rule) bool { return r.Kind == kind })
	}
	if slices.ContainsFunc(c.Clues, lacks) {
		return false
	}
	return len(c.binding.rules) == len(c.Rules) || !p.isBroken() // a fixed dot can add to what "all" means
}

// linesLast moves the orbits that touch a line to the end, so that they are emptied
// first: a digit hides a bulb or the tip of an arrow.
func (c *clueMaker) linesLast(orbits [][]int) [][]int {
	if c.pen != nil {
		slices.SortStableFunc(orbits, func(a, b []int) int {
			return valueIf(slices.ContainsFunc(a, c.pen.Covers), 1) - valueIf(slices.ContainsFunc(b, c.pen.Covers), 1)
		})
	}
	return orbits
}

func indexesOf(cells []Cell, size int) []int {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = c.index(size)
	}
	return indexes
}

// rules returns the recipe's rules and the clues.
func (c *clueMaker) rules() (rules []Rule) {
	for _, r := range c.Rules {
		rules = append(rules, newRule(r.Kind, r.Cells, r.Values...))
	}
	if c.cages != nil {
		cages := cellLists(c.cages.All(), c.Size)
		sums := make([]int, len(cages))
		rules = slices.Grow(rules, len(cages)+len(c.others))
		for i, cells := range cages {
			for _, cell := range cells {
				sums[i] += int(c.solution[cell.index(c.Size)])
			}
			rules = append(rules, Rule{Kind: KindCage, Cells: cells, Values: sums[i : i+1 : i+1]})
		}
	}
	return append(rules, c.others...)
}

// cageSizes holds the sizes at which cages aim, from fine to coarse. A level draws from
// three lists, since the rules too decide which of them suits it.
var cageSizes = [...][]int{
	{2, 2, 2, 3, 3},
	{2, 2, 3, 3, 4},
	{2, 2, 3, 3, 3, 4, 4, 5},
	{2, 3, 3, 4, 4, 5},
	{3, 4, 4, 5, 5},
}

var finestCages = [...]int{logic.Hard: 1, logic.Expert: 2, logic.Master: 2}

func (c *clueMaker) makeCages(*clueKind) {
	taken := make([]bool, len(c.solution))
	for _, r := range c.Rules {
		if r.Kind == KindCage || r.Kind == KindDigitalRoot {
			for _, cell := range r.Cells {
				taken[cell.index(c.Size)] = true
			}
		}
	}
	row := 0
	if c.Size <= classicSize {
		row = finestCages[c.opts.Level] + c.source.Below(3)
	}
	c.cages = shapes.NewCages(&c.source, c.Size, c.solution, taken, cageSizes[row])
}

func (c *clueMaker) makeLines(k *clueKind) {
	lines := c.pen.Draw(&c.source, k.law(c.Size), len(c.solution)/(1+len(c.Clues)))
	for _, cells := range cellLists(lines, c.Size) {
		c.others = append(c.others, newRule(k.kind, cells, k.values...))
	}
}

func (c *clueMaker) makeMarks(k *clueKind) {
	all := slices.ContainsFunc(c.Rules, func(r Rule) bool { return slices.Contains(k.allShown, r.Kind) })
	for a, b := range c.marked.pairs(sideMoves, kinds[k.kind].mark) {
		i, j := a.index(c.Size), b.index(c.Size)
		value := k.value(int(min(c.solution[i], c.solution[j])), int(max(c.solution[i], c.solution[j])))
		if value != 0 && (all || c.isFree(a, b) && c.source.Below(3+len(c.Clues)) < 3) {
			r := newRule(k.kind, []Cell{a, b}, value)
			c.marked.mark(r)
			c.others = append(c.others, r)
		}
	}
}

// isFree reports whether no line or mark lies between two cells that are side by side.
func (c *clueMaker) isFree(a, b Cell) bool {
	return !c.pen.Joins(a.index(c.Size), b.index(c.Size)) && !c.marked.has(sideOf(a, b, dotRight|xvRight))
}
