package seeded

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded/fill"
	"github.com/sudoku/sudoku/variant/internal/seeded/shapes"
)

const (
	largestFreeJigsaw = 13 // the greatest size on which a search can fill regions of any shape
	jigsawTries       = 400
	triesBeforeBoxes  = 16
)

// fillJigsaw gives p regions and a full grid. Some regions have no solution, and a proof
// of that can take long, so it soon goes on to others. Under tight rules hardly any have
// one, and then every other try starts from a solution with the usual boxes.
func (m *maker) fillJigsaw(ctx context.Context, p *Puzzle, candidate random.Source) error {
	hasBoxes := rules.BoxHeight(m.Size) > 1
	for try := range uint64(jigsawTries) {
		*p = *emptyPuzzle(m.Size)
		p.Rules = m.binding.Rules
		digits := candidate.Stream(digitStream).Stream(try)
		var filled bool
		var err error
		switch regions := candidate.Stream(regionStream).Stream(try); {
		case m.Symmetry != sudoku.NoSymmetry:
			filled, err = m.fillSymmetricRegions(ctx, p, regions, digits)
		case try < triesBeforeBoxes || try%2 == 1 || !hasBoxes:
			filled, err = m.fillNewRegions(ctx, p, regions, digits)
		default:
			hasBoxes, err = m.fillBoxes(ctx, p, digits)
			filled = hasBoxes && p.reshape(shapes.NewJigsaw(m.Size, m.Size/rules.BoxHeight(m.Size)))
		}
		if filled || err != nil {
			return err
		}
	}
	if m.Symmetry != sudoku.NoSymmetry {
		what := fmt.Sprintf("none of %d tries gave a jigsaw with the symmetry %v and a solution", jigsawTries, m.Symmetry)
		return search.NotFound(what, "ask for another symmetry", "use the usual boxes")
	}
	what := fmt.Sprintf("none of %d jigsaws could be filled under the rules", jigsawTries)
	return search.NotFound(what, "drop a rule", "use the usual boxes")
}

func (m *maker) fillNewRegions(ctx context.Context, p *Puzzle, regions, digits random.Source) (bool, error) {
	jigsaw, isLarge := shapes.NewJigsaw(m.Size, shapes.Bands(m.Size)), m.Size > largestFreeJigsaw
	jigsaw.Shuffle(&regions, isLarge)
	p.Regions = cellLists(jigsaw.Regions(), m.Size)
	j, err := newJudge(ctx, p)
	if err != nil {
		return false, err
	}
	if !isLarge {
		return fill.Try(ctx, j.model, p.Givens, digits)
	}
	filled, err := fill.InBands(ctx, j.model, p.Givens, digits)
	return filled && p.reshape(jigsaw), err
}

func (m *maker) fillSymmetricRegions(ctx context.Context, p *Puzzle, regions, digits random.Source) (bool, error) {
	lists := shapes.SymmetricRegions(&regions, m.Size, m.symmetry)
	if lists == nil {
		return false, stop.Err(ctx)
	}
	p.Regions = cellLists(lists, m.Size)
	j, err := newJudge(ctx, p)
	if err != nil {
		return false, err
	}
	return fill.Try(ctx, j.model, p.Givens, digits)
}

// reshape bends the regions of a full grid, and reports whether that left hardly any a
// rectangle, and broke no rule that speaks of regions.
func (p *Puzzle) reshape(jigsaw *shapes.Jigsaw) bool {
	size := p.Size
	jigsaw.TradeEquals(p.Givens)
	p.Regions = cellLists(jigsaw.Regions(), size)
	return jigsaw.Rectangles() <= size/12 && !p.isBroken()
}

// cellLists turns indexes into cells.
func cellLists(lists [][]int, size int) [][]rules.Cell {
	all, room := make([][]rules.Cell, len(lists)), make([]rules.Cell, 0, size*size)
	for i, list := range lists {
		for _, index := range list {
			room = append(room, rules.CellAt(index, size))
		}
		all[i], room = room[:len(list):len(list)], room[len(list):]
	}
	return all
}
