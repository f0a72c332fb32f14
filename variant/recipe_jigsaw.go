package variant

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku/internal/random"
	classic "github.com/sudoku/sudoku/internal/search/engine"
	"github.com/sudoku/sudoku/variant/internal/fill"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/shapes"
)

// largestFreeJigsaw is the greatest size on which a search can fill any regions.
var largestFreeJigsaw = 9

var jigsawEnds = 200
var jigsawTries int

// fillJigsaw gives p regions and a full grid. Some regions have no solution, and a proof
// of that can take long, so it soon goes on to others.
func (m *maker) fillJigsaw(ctx context.Context, p *Puzzle, candidate random.Source) error {
	tries := 200_000 / (m.Size * m.Size)
	for try := range uint64(tries) {
		jigsawTries++
		if filled, err := m.tryJigsaw(ctx, p, candidate.Stream(regionStream).Stream(try), candidate.Stream(digitStream).Stream(try)); filled || err != nil {
			return err
		}
	}
	return classic.NotFound(fmt.Sprintf("none of %d jigsaws could be filled under the rules", tries), "drop a rule", "use the usual boxes")
}

func (m *maker) tryJigsaw(ctx context.Context, p *Puzzle, regionSource, digitSource random.Source) (bool, error) {
	jigsaw, isLarge := shapes.NewJigsaw(m.Size), m.Size > largestFreeJigsaw
	jigsaw.Shuffle(&regionSource, isLarge)
	*p = Puzzle{Givens: emptyGrid(m.Size), Regions: cellLists(jigsaw.Regions(), m.Size), Rules: m.binding.rules}
	_, rules, err := p.compiled(ctx)
	if err != nil {
		return false, err
	}
	grid := p.Givens.cells()
	if !isLarge {
		return fill.Try(ctx, rules, grid, digitSource, jigsawEnds)
	}
	if filled, err := fill.InBands(ctx, rules, grid, digitSource, jigsawEnds); !filled {
		return false, err
	}
	inBands := p.Regions
	jigsaw.BreakBands(grid)
	if p.Regions = cellLists(jigsaw.Regions(), m.Size); len(p.Rules) > 0 && p.isBroken() {
		p.Regions = inBands // a rule speaks of the regions
	}
	return true, nil
}

func (p *Puzzle) compiled(ctx context.Context) (*layout, *model.Model, error) {
	l, err := newLayout(p)
	if err != nil {
		return nil, nil, err
	}
	m, err := l.compile(ctx)
	return l, m, err
}

// cellLists turns indexes into cells.
func cellLists(lists [][]int, size int) [][]Cell {
	all, room := make([][]Cell, len(lists)), make([]Cell, 0, size*size)
	for i, list := range lists {
		for _, index := range list {
			room = append(room, cellAt(index, size))
		}
		all[i], room = room[:len(list):len(list)], room[len(list):]
	}
	return all
}
