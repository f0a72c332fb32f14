package rules

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A compiler turns rules into a model, each by the compile of its kind.
type compiler struct {
	*Layout
	model     *model.Model
	rule      int   // the index of the one in hand
	spare     []int // from which lists of cells are cut
	relations map[relationKey]*model.Relation

	ctx   context.Context //nolint:containedctx // for the length of one call
	err   error
	parts int // the pairs and sums so far
}

// partsPerLook is some tens of microseconds of work. One line can have 200,000 parts.
const partsPerLook = 256

// stopped counts a part of a rule, and reports whether the context has ended.
func (c *compiler) stopped() bool {
	c.parts++
	if c.parts%partsPerLook == 0 && c.err == nil {
		c.err = stop.Err(c.ctx)
	}
	return c.err != nil
}

// A relationKey tells apart the relations of one puzzle.
type relationKey struct {
	kind  *Kind
	value int
}

// usualLines holds the cells of the rows and then the columns of each size, to be
// read only.
var usualLines = bySize(func(size int) []model.Group {
	lines := make([]model.Group, 2*size)
	for i := range size * size {
		for _, line := range [...]int{i / size, size + i%size} {
			lines[line] = model.Group{Rule: model.NoRule, Cells: append(lines[line].Cells, i)}
		}
	}
	return lines
})

// Compile returns the layout's model, which shares the tuples of its tables. The only
// error is the context's.
func (l *Layout) Compile(ctx context.Context) (*model.Model, error) {
	m := &model.Model{Size: l.Size, Regions: len(l.Regions)}
	m.Groups = append(make([]model.Group, 0, 3*l.Size+len(l.Rules)), usualLines[l.Size]()...)
	c := &compiler{Layout: l, model: m, rule: model.NoRule, ctx: ctx}
	for _, region := range l.Regions {
		c.distinct(region)
	}
	for i, r := range l.DistinctRules() {
		if err := stop.Err(ctx); err != nil {
			return nil, err
		}
		c.rule = i
		r.Kind.compile(c, r)
	}
	return m, stop.Err(ctx)
}

func (c *compiler) indexes(cells []Cell) []int {
	n := len(cells)
	if len(c.spare) < n {
		c.spare = make([]int, max(n, 3*c.Size*c.Size))
	}
	list := c.spare[:n:n]
	c.spare = c.spare[n:]
	for i, cell := range cells {
		list[i] = cell.Index(c.Size)
	}
	return list
}

func (c *compiler) filter(cell Cell, allowed func(digit int) bool) {
	f := model.Filter{Rule: c.rule, Cell: cell.Index(c.Size)}
	for digit := 1; digit <= c.Size; digit++ {
		if allowed(digit) {
			f.Digits |= 1 << digit
		}
	}
	c.model.Filters = append(c.model.Filters, f)
}

// impossible leaves one cell of the rule in hand no digit, since that rule cannot be obeyed.
func (c *compiler) impossible(cell Cell) { c.filter(cell, func(int) bool { return false }) }

// distinct makes the digits of cells differ, and form one of the sets if any is given.
func (c *compiler) distinct(cells []Cell, sets ...model.Digits) {
	if len(cells) > c.Size {
		c.impossible(cells[0])
	} else if len(cells) > 1 {
		c.model.Groups = append(c.model.Groups, model.Group{Rule: c.rule, Cells: c.indexes(cells), Sets: sets})
	}
}

// relation returns the table of a binary constraint. Rules with the same kind and value share one.
func (c *compiler) relation(value int, allowed relation) *model.Relation {
	key := relationKey{c.Rules[c.rule].Kind, value}
	if known := c.relations[key]; known != nil {
		return known
	}
	table := Tabulate(c.Size, allowed)
	if c.relations == nil {
		c.relations = map[relationKey]*model.Relation{}
	}
	c.relations[key] = table
	return table
}

// Tabulate returns a binary constraint on the digits of a size as its table.
func Tabulate(size int, allowed func(x, y int) bool) *model.Relation {
	table := new(model.Relation)
	for x := 1; x <= size; x++ {
		for y := 1; y <= size; y++ {
			if allowed(x, y) {
				table.Forward[x] |= 1 << y
				table.Backward[y] |= 1 << x
			}
		}
	}
	return table
}

func (c *compiler) pair(a, b Cell, r *model.Relation) {
	if c.stopped() {
		return
	}
	if a == b {
		c.filter(a, func(digit int) bool { return r.Forward[digit].Has(digit) })
		return
	}
	c.model.Pairs = append(c.model.Pairs, model.Pair{Rule: c.rule, A: a.Index(c.Size), B: b.Index(c.Size), Relation: r})
}

// within relates each cell of a line to those up to a distance after it.
func (c *compiler) within(distance int, line []Cell, r *model.Relation) {
	for i, a := range line {
		for _, b := range line[i+1 : min(i+1+distance, len(line))] {
			c.pair(a, b, r)
		}
	}
}

// total gives the sum of cells that are listed once each.
func (c *compiler) total(cells []Cell, total int, cage bool) {
	c.model.Sums = append(c.model.Sums, model.Sum{Rule: c.rule, Cells: c.indexes(cells), Total: total, Cage: cage})
}

// balance adds the linear equation that the left cells add up to the right ones, which are read as
// the figures of a number in that base. A base of 1 makes that their sum.
func (c *compiler) balance(left, right []Cell, base int) {
	if c.stopped() {
		return
	}
	var weights [gridCells]int32
	for _, cell := range left {
		weights[cell.Index(c.Size)]++
	}
	worth := int32(1)
	for _, cell := range slices.Backward(right) {
		weights[cell.Index(c.Size)] -= worth
		worth *= int32(base)
	}
	cancels := func(cell Cell) bool { return weights[cell.Index(c.Size)] == 0 }
	cells := slices.DeleteFunc(eachOnce(slices.Concat(left, right)), cancels)
	if len(cells) == 0 {
		return
	}
	sum := model.Sum{Rule: c.rule, Cells: c.indexes(cells), Weights: make([]int, len(cells))}
	for i, cell := range sum.Cells {
		sum.Weights[i] = int(weights[cell])
	}
	c.model.Sums = append(c.model.Sums, sum)
}

// A transition returns an automaton's next state, and whether it allows the digit at that place.
type transition = func(place, state, digit int) (int, bool)

// automaton adds a Regular constraint: read in order from the state 0, the digits of the cells must
// all be allowed, and end in a state that it accepts.
func (c *compiler) automaton(cells []Cell, states int, step transition, accepts func(state int) bool) *model.Automaton {
	last := len(cells) - 1
	c.model.Automata = append(c.model.Automata, model.Automaton{
		Rule: c.rule, Cells: c.indexes(cells), States: states,
		Next: func(place, state, digit int) int {
			if next, ok := step(place, state, digit); ok && (place < last || accepts(next)) {
				return next
			}
			return model.Reject
		},
	})
	return &c.model.Automata[len(c.model.Automata)-1]
}
