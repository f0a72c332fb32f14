package deduce

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A cellSet is the memory of a [model.CellSet] on any grid, so that it can be a plain value.
type cellSet [model.MaxWords]uint64

func (s *cellSet) has(cell int) bool { return model.CellSet(s[:]).Has(cell) }
func (s *cellSet) add(cells ...int)  { model.CellSet(s[:]).Add(cells...) }

// A geometry is what the finders need to know of a model.
type geometry struct {
	*model.Model
	model.Index          // who sees whom
	allowed     []digits // by cell: what its filters allow
	region      []int8   // by cell: 1 + the index of its region, or 0

	crossings [][2 * model.MaxSize]digits // by region and line: the region's slots in it; made when first needed
	arms      [][]arm                     // by cell; likewise

	// The subjects of the finders.
	regions, lines, otherHouses, houses, wideGroups []subject
	constraints, cages, setRules, otherRules        []subject
	whole                                           [1]subject
	totals, leftovers, hubs                         []subject // derived when first needed
	hasTotals, hasLeftovers                         bool
}

// A subject is where a finder looks.
type subject struct {
	cells []int
	index int // of a group, or of a rule of the puzzle
	rule  constraint
	house int // for a house, its place among them
}

// newGeometry sorts the groups: the houses first, and then the others that have room for a naked
// triplet.
func newGeometry(ctx context.Context, m *model.Model) (*geometry, error) {
	size := m.Size
	g := &geometry{Model: m, allowed: make([]digits, size*size)}
	g.Build(&model.Model{Size: size, Groups: m.Groups}) // without the pairs, which may be millions
	for cell := range g.allowed {
		g.allowed[cell] = model.UpTo(size)
	}
	for _, f := range m.Filters {
		g.allowed[f.Cell] &= f.Digits
	}
	g.wideGroups = make([]subject, 0, 3*size+2)
	// The rows, columns and regions are the model's first groups, so each list below is a slice of one.
	var small []subject
	for i, group := range m.Groups {
		if s := (subject{cells: group.Cells, index: i, house: len(g.wideGroups)}); len(s.cells) == size {
			g.wideGroups = append(g.wideGroups, s)
		} else if len(s.cells) > 3 {
			small = append(small, s)
		}
	}
	houses := len(g.wideGroups)
	g.wideGroups = append(g.wideGroups, small...)
	g.houses = g.wideGroups[:houses]
	g.lines, g.regions, g.otherHouses = g.houses[:2*size], g.houses[2*size:2*size+m.Regions], g.houses[2*size:]
	g.region = make([]int8, size*size)
	for i := range g.regions {
		for _, cell := range g.regions[i].cells {
			g.region[cell] = int8(i + 1)
		}
	}
	return g, g.listRules(ctx)
}

// listRules makes a subject of each constraint. The cages come first, and then the other rules with
// combinations, so that the shorter lists are prefixes of the whole.
func (g *geometry) listRules(ctx context.Context) error {
	list := make([]subject, 0, len(g.Sums)+len(g.Pairs))
	add := func(rule int, cells []int, c constraint) {
		list = append(list, subject{cells: cells, index: rule, rule: c})
	}
	addSums := func(cages bool) {
		for i := range g.Sums {
			if s := &g.Sums[i]; s.Cage == cages {
				add(s.Rule, s.Cells, (*sum)(s))
			}
		}
	}
	addSums(true)
	cages := len(list)
	for i := range g.Groups {
		if group := &g.Groups[i]; group.Sets != nil {
			add(group.Rule, group.Cells, (*choiceOfSets)(group))
		}
	}
	withSets := len(list)
	addSums(false)
	for i := range g.Tables {
		add(g.Tables[i].Rule, g.Tables[i].Cells, (*table)(&g.Tables[i]))
	}
	for i := range g.Automata {
		add(g.Automata[i].Rule, g.Automata[i].Cells, &automaton{Automaton: &g.Automata[i]})
	}
	g.otherRules = slices.Clone(list[cages:])

	// A player follows a thermometer to its end in one step, so pairs that join up make a chain.
	pairs, start := make(chain, len(g.Pairs)), 0
	for i, p := range g.Pairs {
		if i%1024 == 0 && stop.Err(ctx) != nil {
			break
		}
		pairs[i] = pair{p.Relation, [2]int{p.A, p.B}, g.Sees[p.A].Has(p.B)}
		add(p.Rule, pairs[i].cells[:], &pairs[i])
		last := len(g.otherRules) - 1
		continues := i > 0 && p.Rule == g.Pairs[i-1].Rule && p.A == g.Pairs[i-1].B
		if continues && !slices.Contains(g.otherRules[last].cells, p.B) {
			g.otherRules[last] = subject{cells: append(g.otherRules[last].cells, p.B), index: p.Rule, rule: pairs[start : i+1]}
		} else {
			g.otherRules, start = append(g.otherRules, list[len(list)-1]), i
		}
	}
	g.constraints, g.cages, g.setRules = list, list[:cages], list[:withSets]
	return stop.Err(ctx)
}
