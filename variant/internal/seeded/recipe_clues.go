package seeded

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

// A clueKind is a kind of rule that a Recipe can make from a solution.
type clueKind struct {
	kind *rules.Kind
	make func(*clueMaker, *clueKind)

	// For a line:
	law    func(size int) shapes.Law
	values []int
}

// clueKinds is in the order in which they are made, and listed in a puzzle.
var clueKinds = [...]clueKind{
	{kind: rules.Cage, make: (*clueMaker).makeCages},
	{kind: rules.Thermo, make: (*clueMaker).makeLines, law: shapes.Thermo},
	{kind: rules.Arrow, make: (*clueMaker).makeLines, law: shapes.Arrow, values: []int{1}},
	{kind: rules.XV, make: (*clueMaker).makeMarks},
	{kind: rules.Ratio, make: (*clueMaker).makeMarks},
	{kind: rules.Difference, make: (*clueMaker).makeMarks},
}

// CanMake reports whether a Recipe can make rules of a kind from a solution.
func CanMake(kind *rules.Kind) bool {
	return slices.ContainsFunc(clueKinds[:], func(c clueKind) bool { return c.kind == kind })
}

func valueIf(holds bool, value int) int {
	if holds {
		return value
	}
	return 0
}

// A clueMaker makes the rules of one candidate.
type clueMaker struct {
	*maker
	solution []uint8
	source   random.Source

	cages  *shapes.Cages
	others []rules.Rule
	pen    *shapes.Pen
}

func (m *maker) makeClues(solution []uint8, source random.Source) *clueMaker {
	c := &clueMaker{maker: m, solution: slices.Clone(solution), source: source}
	if len(m.Clues) == 0 {
		return c
	}
	c.pen = shapes.NewPen(m.Size, c.solution)
	for _, r := range m.Rules {
		switch r.Kind.Site {
		case rules.Line:
			c.pen.Avoid(indexesOf(r.Cells, m.Size))
		case rules.OnEdge:
			c.pen.Bar(r.Cells[0].Index(m.Size), r.Cells[1].Index(m.Size))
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
	lacks := func(kind *rules.Kind) bool {
		return !slices.ContainsFunc(p.Rules[len(c.Rules):], func(r rules.Rule) bool { return r.Kind == kind })
	}
	if slices.ContainsFunc(c.Clues, lacks) {
		return false
	}
	return len(c.binding.Rules) == len(c.Rules) || !p.isBroken() // under a negative rule, a fixed dot with another value bans more pairs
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

func indexesOf(cells []rules.Cell, size int) []int {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = c.Index(size)
	}
	return indexes
}

// rules returns the recipe's rules and the clues.
func (c *clueMaker) rules() []rules.Rule {
	list := slices.Clone(c.Rules)
	if c.cages != nil {
		cages := cellLists(c.cages.All(), c.Size)
		sums := make([]int, len(cages))
		list = slices.Grow(list, len(cages)+len(c.others))
		for i, cells := range cages {
			for _, cell := range cells {
				sums[i] += int(c.solution[cell.Index(c.Size)])
			}
			list = append(list, rules.Rule{Kind: rules.Cage, Cells: cells, Values: sums[i : i+1 : i+1]})
		}
	}
	return append(list, c.others...)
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
		if r.Kind.Site == rules.Caged {
			for _, cell := range r.Cells {
				taken[cell.Index(c.Size)] = true
			}
		}
	}
	row := 0
	if c.Size <= rules.ClassicSize {
		row = finestCages[c.opts.Level] + c.source.Below(3)
	}
	c.cages = shapes.NewCages(&c.source, c.Size, c.solution, taken, cageSizes[row])
}

func (c *clueMaker) makeLines(k *clueKind) {
	lines := c.pen.Draw(&c.source, k.law(c.Size), len(c.solution)/(1+len(c.Clues)))
	for _, cells := range cellLists(lines, c.Size) {
		c.others = append(c.others, rules.Rule{Kind: k.kind, Cells: cells, Values: k.values})
	}
}

func (c *clueMaker) makeMarks(k *clueKind) {
	all := slices.ContainsFunc(c.Rules, func(r rules.Rule) bool { return r.Kind.ShowsAll == k.kind })
	marked := c.With(slices.Concat(c.Rules, c.others))
	for a, b := range marked.OpenEdges(k.kind) {
		i, j := a.Index(c.Size), b.Index(c.Size)
		value := k.kind.ValueBetween(int(c.solution[i]), int(c.solution[j]))
		isFree := !c.pen.Joins(i, j) && !marked.IsMarked(a, b)
		if value != 0 && (all || isFree && c.source.Below(3+len(c.Clues)) < 3) {
			c.others = append(c.others, rules.Rule{Kind: k.kind, Cells: []rules.Cell{a, b}, Values: []int{value}})
		}
	}
}
