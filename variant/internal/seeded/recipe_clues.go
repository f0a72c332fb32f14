package seeded

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

// A clueKind is a kind of rule that a Recipe can have.
type clueKind struct {
	kind *rules.Kind

	// make adds the rules of the kind in a recipe that is not thinned. If it is nil, the recipe is.
	make func(*clueMaker, *clueKind)

	// readsHouse means that the rule spans a row or column, so that Easy deductions never use it: they
	// wait for a rule's last open cell, which the house fills anyway.
	readsHouse bool

	// anchors is how many givens of 81 a Master keeps until its clues are thinned. A search gets little grip on
	// some kinds, and with hardly any givens it would take long to show that one of their clues is needed.
	anchors int

	// For a line:
	law    func(size int) shapes.Law // if it is drawn on a solution
	style  shapes.Style              // if it is drawn first
	values []int
}

// clueKinds is in the order in which they are made.
var clueKinds = [...]clueKind{
	{kind: rules.Cage, make: (*clueMaker).makeCages},
	{kind: rules.Thermo, make: (*clueMaker).makeLines, law: shapes.Thermo,
		style: shapes.Style{Shortest: 3, Longest: 6, Percent: 50, Directed: true}},
	{
		kind: rules.Arrow, make: (*clueMaker).makeLines, law: shapes.Arrow, values: []int{1},
		style: shapes.Style{Shortest: 3, Longest: 4, Percent: 32, Directed: true},
	},
	{kind: rules.Whispers, style: shapes.Style{Shortest: 4, Longest: 7, Percent: 50}, values: []int{0}},
	{kind: rules.Renban, style: shapes.Style{Shortest: 3, Longest: 6, Percent: 50}},
	{kind: rules.XV, make: (*clueMaker).makeMarks},
	{kind: rules.Ratio, make: (*clueMaker).makeMarks},
	{kind: rules.Difference, make: (*clueMaker).makeMarks},
	{kind: rules.Greater},
	{kind: rules.Odd},
	{kind: rules.Even},
	{kind: rules.Quadruple},
	{kind: rules.LittleKiller, anchors: 12},
	{kind: rules.Sandwich, readsHouse: true},
	{kind: rules.XSum, readsHouse: true},
	{kind: rules.Skyscraper, readsHouse: true, anchors: 10},
}

// entryOf returns a kind's entry in clueKinds, or nil.
func entryOf(kind *rules.Kind) *clueKind {
	if i := slices.IndexFunc(clueKinds[:], func(c clueKind) bool { return c.kind == kind }); i >= 0 {
		return &clueKinds[i]
	}
	return nil
}

// CanMake reports whether a Recipe can have clues of a kind.
func CanMake(kind *rules.Kind) bool { return entryOf(kind) != nil }

// KindsMade lists the kinds that [CanMake] takes, for a message.
func KindsMade() string {
	var names []string
	for _, k := range clueKinds {
		names = append(names, k.kind.Text)
	}
	return strings.Join(names, ", ")
}

// rulesOn returns a rule of the kind on each of some lines.
func (k *clueKind) rulesOn(lines [][]int, size int) (list []rules.Rule) {
	for _, cells := range cellLists(lines, size) {
		list = append(list, rules.Rule{Kind: k.kind, Cells: cells, Values: k.values})
	}
	return list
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

func (m *maker) newClueMaker(solution []uint8, source random.Source) *clueMaker {
	c := &clueMaker{maker: m, solution: slices.Clone(solution), source: source}
	c.pen = m.newPen(c.solution)
	return c
}

// newPen returns one that keeps clear of the recipe's own lines and marks.
func (m *maker) newPen(solution []uint8) *shapes.Pen {
	pen := shapes.NewPen(m.Size, solution)
	for _, r := range m.Rules {
		switch r.Kind.Site {
		case rules.Line:
			pen.Avoid(indexesOf(r.Cells, m.Size))
		case rules.OnEdge:
			pen.Bar(r.Cells[0].Index(m.Size), r.Cells[1].Index(m.Size))
		}
	}
	return pen
}

// makeClues makes those of a recipe that is not thinned.
func (m *maker) makeClues(solution []uint8, source random.Source) *clueMaker {
	if len(m.Clues) == 0 {
		return &clueMaker{maker: m, solution: slices.Clone(solution)}
	}
	c := m.newClueMaker(solution, source)
	for _, k := range m.kinds {
		k.make(c, k)
	}
	return c
}

// addTo gives the full grid its rules, and reports whether they meet the recipe.
func (c *clueMaker) addTo(p *Puzzle) bool {
	p.Rules = c.rules()
	if c.lacksKind(p.Rules) {
		return false
	}
	return len(c.binding.Rules) == len(c.Rules) || !p.isBroken() // under a negative rule, a fixed dot with another value bans more pairs
}

// lacksKind reports whether a puzzle's rules have no clue of one of the recipe's kinds.
func (r *Recipe) lacksKind(list []rules.Rule) bool {
	return slices.ContainsFunc(r.Clues, func(kind *rules.Kind) bool {
		return !slices.ContainsFunc(list[len(r.Rules):], func(clue rules.Rule) bool { return clue.Kind == kind })
	})
}

// showsAll reports whether one of the recipe's rules says that all marks of a kind are given.
func (r *Recipe) showsAll(kind *rules.Kind) bool {
	return slices.ContainsFunc(r.Rules, func(rule rules.Rule) bool { return rule.Kind.ShowsAll == kind })
}

// linesLast moves the orbits that touch a line of the pen, if any, to the end, so that they are emptied
// first: a digit hides a bulb or the tip of an arrow.
func linesLast(pen *shapes.Pen, orbits [][]int) [][]int {
	if pen != nil {
		slices.SortStableFunc(orbits, func(a, b []int) int {
			return valueIf(slices.ContainsFunc(a, pen.Covers), 1) - valueIf(slices.ContainsFunc(b, pen.Covers), 1)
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
func (c *clueMaker) rules() []rules.Rule { return slices.Concat(c.Rules, c.cageRules(), c.others) }

func (c *clueMaker) cageRules() []rules.Rule {
	if c.cages == nil {
		return nil
	}
	cages := cellLists(c.cages.All(), c.Size)
	list, sums := make([]rules.Rule, len(cages)), make([]int, len(cages))
	for i, cells := range cages {
		for _, cell := range cells {
			sums[i] += int(c.solution[cell.Index(c.Size)])
		}
		list[i] = rules.Rule{Kind: rules.Cage, Cells: cells, Values: sums[i : i+1 : i+1]}
	}
	return list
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
	if c.Symmetry == sudoku.NoSymmetry {
		c.cages = shapes.NewCages(&c.source, c.Size, c.solution, taken, cageSizes[row])
	} else {
		c.cages = shapes.NewSymmetricCages(&c.source, c.Size, c.symmetry, c.solution, taken, cageSizes[row])
	}
}

func (c *clueMaker) makeLines(k *clueKind) {
	lines := c.pen.Draw(&c.source, k.law(c.Size), len(c.solution)/(1+len(c.Clues)))
	c.others = append(c.others, k.rulesOn(lines, c.Size)...)
}

func (c *clueMaker) makeMarks(k *clueKind) {
	all := c.showsAll(k.kind)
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
