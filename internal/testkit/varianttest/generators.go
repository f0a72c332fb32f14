package varianttest

import (
	"errors"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

// Kinds lists every kind of rule.
func Kinds() (list []variant.Kind) {
	for kind := variant.Kind(1); ; kind++ {
		if _, err := kind.MarshalText(); err != nil {
			return list
		}
		list = append(list, kind)
	}
}

func drawRand(t *rapid.T) *rand.Rand {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
}

// Solved generates full grids of a size, with no rules. The regions are the usual ones,
// scattered ones, some of those, or none.
func Solved(size int) *rapid.Generator[variant.Puzzle] {
	return rapid.Custom(func(t *rapid.T) variant.Puzzle {
		rng := drawRand(t)
		boxes := variant.Boxes(size)
		height := boxes[0][size-1].Row + 1
		width := size / height
		rows, cols, names := shuffledInBlocks(rng, size, height), shuffledInBlocks(rng, size, width), rng.Perm(size)
		digits := make([]int, size*size)
		for i := range digits {
			row := rows[i/size]
			digits[i] = names[(row%height*width+row/height+cols[i%size])%size] + 1
		}
		var p variant.Puzzle
		p.Givens, _ = variant.NewGrid(size, digits...)
		if rng.IntN(3) > 0 {
			return p
		}
		for range size { // two cells with the same digit can change regions
			a, b, i := boxes[rng.IntN(size)], boxes[rng.IntN(size)], rng.IntN(size)
			j := slices.IndexFunc(b, func(c variant.Cell) bool { return p.Givens.At(c) == p.Givens.At(a[i]) })
			a[i], b[j] = b[j], a[i]
		}
		p.Regions = boxes[:min(size, rng.IntN(4*size))]
		return p
	})
}

func shuffledInBlocks(rng *rand.Rand, size, block int) (order []int) {
	for _, b := range rng.Perm(size / block) {
		for _, i := range rng.Perm(block) {
			order = append(order, b*block+i)
		}
	}
	return order
}

// Rules generates up to most well-formed rules of the kinds, or of any. If obeyed is
// set, the full grid of solved obeys them.
func Rules(solved variant.Puzzle, most int, obeyed bool, kinds ...variant.Kind) *rapid.Generator[[]variant.Rule] {
	if len(kinds) == 0 {
		kinds = Kinds()
	}
	return rapid.Custom(func(t *rapid.T) []variant.Rule {
		rng, p := drawRand(t), solved
		var rules []variant.Rule
		for range 1 + rng.IntN(most) {
			kind := kinds[rng.IntN(len(kinds))]
			for range 60 {
				r := randomRule(rng, kind, p.Givens)
				p.Rules = slices.Concat(solved.Rules, rules, []variant.Rule{r})
				err := p.Validate()
				if err == nil || !obeyed && !errors.Is(err, sudoku.ErrOption) {
					rules = append(rules, r)
					break
				}
				if len(r.Cells) == 0 {
					break
				}
			}
		}
		return rules
	})
}

// Puzzle generates puzzles of a size with up to mostRules rules of the kinds, or of
// any, and up to mostEmpty empty cells. If solvable is set, they have a solution.
func Puzzle(size, mostRules, mostEmpty int, solvable bool, kinds ...variant.Kind) *rapid.Generator[variant.Puzzle] {
	return rapid.Custom(func(t *rapid.T) variant.Puzzle {
		p := Solved(size).Draw(t, "solved")
		p.Rules = Rules(p, mostRules, solvable, kinds...).Draw(t, "rules")
		rng := drawRand(t)
		for _, i := range rng.Perm(size * size)[:min(size*size, mostEmpty-rng.IntN(mostEmpty/2+1))] {
			p.Givens = p.Givens.With(variant.Cell{Row: i / size, Col: i % size}, 0)
		}
		return p
	})
}

// walk returns n cells, each touching the one before. Now and then it may revisit one.
func walk(rng *rand.Rand, size, n int) []variant.Cell {
	cells := []variant.Cell{{Row: rng.IntN(size), Col: rng.IntN(size)}}
	for len(cells) < n {
		last := cells[len(cells)-1]
		next := variant.Cell{Row: min(max(last.Row+rng.IntN(3)-1, 0), size-1), Col: min(max(last.Col+rng.IntN(3)-1, 0), size-1)}
		if !slices.Contains(cells, next) || rng.IntN(20) == 0 {
			cells = append(cells, next)
		}
	}
	return cells
}

// randomRule returns a rule that is often well formed, and often true of the grid.
func randomRule(rng *rand.Rand, kind variant.Kind, g variant.Grid) variant.Rule {
	size := g.Size()
	digit := func() int { return 1 + rng.IntN(size) }
	r := variant.Rule{Kind: kind, Cells: walk(rng, size, 1+rng.IntN(6))}
	sum := 0
	for _, c := range r.Cells {
		sum += g.At(c)
	}
	shape := func(cells int, values ...int) { r.Cells, r.Values = walk(rng, size, cells), values }
	switch {
	case kind <= variant.KindNegativeXV:
		r.Cells = nil
	case kind == variant.KindGreater:
		shape(2)
	case kind == variant.KindXV:
		shape(2, 5+5*rng.IntN(2))
	case kind <= variant.KindRatio:
		shape(2, 1+rng.IntN(3))
	case kind == variant.KindPencilMarks:
		shape(1, digit(), digit(), digit())
	case kind <= variant.KindMinimum:
		shape(1)
	case kind == variant.KindCage:
		r.Values = []int{[]int{sum, sum, sum + 1, 0}[rng.IntN(4)]}
	case kind == variant.KindDigitalRoot:
		r.Values = []int{(sum+8+rng.IntN(2))%9 + 1}
	case kind == variant.KindClone:
		r.Values = []int{len(r.Cells)}
		r.Cells = append(r.Cells, walk(rng, size, len(r.Cells))...)
	case kind == variant.KindQuadruple:
		shape(4, []int{digit(), digit(), digit(), digit()}[:rng.IntN(5)]...)
	case kind == variant.KindTable:
		for range rng.IntN(12) {
			for _, c := range r.Cells {
				r.Values = append(r.Values, []int{g.At(c), digit()}[rng.IntN(2)])
			}
		}
	case kind == variant.KindWhispers:
		r.Values = []int{rng.IntN(size)}
	case kind == variant.KindArrow:
		r.Values = []int{[]int{1, 1, 1, 2, 2, 3}[rng.IntN(6)]}
	case kind >= variant.KindLittleKiller:
		d := variant.Direction(1 + 2*rng.IntN(4))
		if kind == variant.KindLittleKiller {
			d++
		}
		rows, cols := d.Step()
		first := r.Cells[0]
		for min(first.Row-rows, first.Col-cols) >= 0 && max(first.Row-rows, first.Col-cols) < size {
			first = variant.Cell{Row: first.Row - rows, Col: first.Col - cols}
		}
		r.Cells, r.Values = []variant.Cell{first}, []int{rng.IntN(digit()*(size+1)/2 + 2), int(d)}
	}
	return r
}
