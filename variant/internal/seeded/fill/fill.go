// Package fill picks one solution of a model by a seed. Stored seeds depend on every
// choice that it makes, as docs/spec/variant-seeds.md spells them out.
package fill

import (
	"bytes"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// The dead ends that a search may meet.
const (
	briefly  = 20
	usually  = 2000
	atLength = 200_000
)

// leastRoped is the least size on which a search can fail for the size alone.
const leastRoped = 13

// Grid fills every empty cell. The cells of sums, tables and the like come first, in
// the given order. The usual boxes have that height.
//
// It returns, by cell, whether it found that those earlier in the order leave no other
// digit; or nil if there is no solution.
func Grid(ctx context.Context, m *model.Model, boxHeight int, grid []uint8, order []int, source random.Source) (forced []bool, err error) {
	forced, err = ask(ctx, m, grid, beyondSearch(m, order), source)
	if forced == nil {
		return nil, err
	}
	b, draws, start := newBoard(m), searchDraws(source, grid), possibleIn(grid, m.Size)
	found, err := b.search(ctx, start, grid, &draws, usually)
	if !found && err == nil && m.Size >= leastRoped {
		found, err = b.search(ctx, roped(start, m.Size, boxHeight), grid, &draws, usually)
		if found {
			err = b.stir(ctx, start, grid, &draws)
		}
	}
	if !found && err == nil && isSparse(grid) {
		found, err = b.search(ctx, start, grid, &draws, atLength)
	}
	if !found && err == nil {
		var asked []bool
		asked, err = ask(ctx, m, grid, ReadingOrder(m.Size), source)
		found = asked != nil
	}
	if !found || err != nil {
		return nil, err
	}
	return forced, nil
}

// ByAsking fills a grid that has a solution by questions alone. That suits one with few solutions.
func ByAsking(ctx context.Context, m *model.Model, grid []uint8, source random.Source) error {
	_, err := ask(ctx, m, grid, ReadingOrder(m.Size), source)
	return err
}

// Try is Grid with its first search alone, so false proves nothing.
func Try(ctx context.Context, m *model.Model, grid []uint8, source random.Source) (bool, error) {
	if forced, err := ask(ctx, m, grid, beyondSearch(m, ReadingOrder(m.Size)), source); forced == nil {
		return false, err
	}
	draws := searchDraws(source, grid)
	return newBoard(m).search(ctx, possibleIn(grid, m.Size), grid, &draws, usually)
}

var cellNumbers = func() (cells [model.MaxSize * model.MaxSize]int) {
	for i := range cells {
		cells[i] = i
	}
	return cells
}()

// ReadingOrder returns all cells of a size, to be read only.
func ReadingOrder(size int) []int { return cellNumbers[:size*size] }

// isSparse reports whether under a quarter of the cells are filled. Then there are
// mostly many solutions, and questions would be asked where they are hardest.
func isSparse(grid []uint8) bool { return 4*bytes.Count(grid, []uint8{0}) > 3*len(grid) }

// searchDraws returns the first stream that belongs to no cell.
func searchDraws(source random.Source, grid []uint8) random.Source {
	return source.Stream(uint64(len(grid)))
}

// beyondSearch picks the cells of the constraints that a board does not know.
func beyondSearch(m *model.Model, order []int) (picked []int) {
	var beyond [len(cellNumbers)]bool
	note := func(cells []int) {
		for _, cell := range cells {
			beyond[cell] = true
		}
	}
	for _, g := range m.Groups {
		if g.Sets != nil {
			note(g.Cells)
		}
	}
	for _, s := range m.Sums {
		note(s.Cells)
	}
	for _, t := range m.Tables {
		note(t.Cells)
	}
	for _, a := range m.Automata {
		note(a.Cells)
	}
	for _, cell := range order {
		if beyond[cell] {
			picked = append(picked, cell)
		}
	}
	return picked
}

func possibleIn(grid []uint8, size int) []digits {
	possible := make([]digits, len(grid))
	for cell, digit := range grid {
		possible[cell] = 1 << digit
		if digit == 0 {
			possible[cell] = model.UpTo(size)
		}
	}
	return possible
}

// roped gives all cells in a column of a box the same few digits. That splits the grid
// into small problems, and leaves solutions under disjoint groups and windows, where a
// search of a large grid finds none.
func roped(possible []digits, size, height int) []digits {
	possible = slices.Clone(possible)
	for cell := range possible {
		class := (cell/size/height + cell%size) % (size / height)
		possible[cell] &= model.UpTo(height) << (class * height)
	}
	return possible
}

// stir breaks up the pattern of a full grid, by placing three digits anew again and again.
func (b *board) stir(ctx context.Context, start []digits, grid []uint8, source *random.Source) error {
	possible := make([]digits, len(grid))
	for range grid {
		var loose digits
		for range 3 {
			loose |= 2 << source.Below(b.Size)
		}
		for cell, digit := range grid {
			possible[cell] = 1 << digit
			if loose.Has(int(digit)) {
				possible[cell] = loose & start[cell]
			}
		}
		if _, err := b.search(ctx, possible, grid, source, briefly); err != nil {
			return err
		}
	}
	return nil
}
