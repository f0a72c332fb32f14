package variant

import (
	"errors"
	"iter"
	"slices"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// This file translates between the public types and those of package rules. The public ones are
// defined here, since an alias would lose its methods in the documentation.

// A layout is a well-formed puzzle apart from its digits, in both vocabularies.
type layout struct {
	*rules.Layout
	size  int
	rules []Rule
}

// newLayout refuses a puzzle that is malformed or beyond the limits.
func newLayout(p *Puzzle) (*layout, error) {
	b := p.bulk()
	if err := b.check(); err != nil {
		return nil, err
	}
	block := make(cellBlock, 0, b.cells+b.regions)
	var regions [][]rules.Cell
	if p.Regions != nil {
		regions = make([][]rules.Cell, len(p.Regions))
	}
	for i, cells := range p.Regions {
		regions[i] = block.add(cells)
	}
	list := make([]rules.Rule, len(p.Rules))
	for i, r := range p.Rules {
		list[i] = rules.Rule{Kind: r.Kind.entry(), Cells: block.add(r.Cells), Values: r.Values}
	}
	l, err := rules.NewLayout(p.Givens.size(), regions, list)
	if err != nil {
		return nil, p.malformed(err)
	}
	return &layout{Layout: l, size: l.Size, rules: p.Rules}, nil
}

func (p *Puzzle) malformed(err error) error {
	var fault *rules.MalformedError
	if !errors.As(err, &fault) {
		return err
	}
	return search.Refuse("Rules", "has a fault in rule %d, %s: %s", fault.Rule+1, p.Rules[fault.Rule].Name(), fault.Reason)
}

// A cellBlock holds all the lists of one puzzle, to spare an allocation for each.
type cellBlock []rules.Cell

func (b *cellBlock) add(cells []Cell) []rules.Cell {
	start := len(*b)
	for _, c := range cells {
		*b = append(*b, rules.Cell(c))
	}
	return slices.Clip((*b)[start:])
}

// conflicts yields each fault of a grid of the layout's size.
func (l *layout) conflicts(g *Grid) iter.Seq[*ConflictError] {
	return func(yield func(*ConflictError) bool) {
		for c := range l.Conflicts(g.cells()) {
			conflict := &ConflictError{Rule: c.Rule, Name: c.House, Cells: publicCells(c.Cells)}
			if c.Rule != model.NoRule {
				conflict.Name = l.rules[c.Rule].Name()
			}
			if !yield(conflict) {
				return
			}
		}
	}
}

// entry returns nil for a value that is no kind.
func (k Kind) entry() *rules.Kind {
	if !k.known() {
		return nil
	}
	return kinds[k]
}

func publicCells(cells []rules.Cell) []Cell {
	return convert(cells, func(c rules.Cell) Cell { return Cell(c) })
}

func publicRule(r rules.Rule) Rule {
	return Rule{Kind: Kind(slices.Index(kinds[:], r.Kind)), Cells: publicCells(r.Cells), Values: append([]int(nil), r.Values...)}
}
