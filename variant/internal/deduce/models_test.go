package deduce

import (
	"math/rand/v2"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A game is a random model with a grid that meets it.
type game struct {
	*model.Model
	solution []uint8
	rng      *rand.Rand
}

func plainModel(height, width int) *model.Model {
	size := height * width
	m := &model.Model{Size: size, Regions: size, Groups: make([]model.Group, 3*size)}
	for cell := range size * size {
		row, col := cell/size, cell%size
		for _, house := range []int{row, size + col, 2*size + row/height*height + col/width} {
			m.Groups[house] = model.Group{Rule: model.NoRule, Cells: append(m.Groups[house].Cells, cell)}
		}
	}
	return m
}

// newGame has boxes of a height and a width, which may be bent, and some constraints of each primitive.
func newGame(seed uint64, height, width int) *game {
	size, rng := height*width, rand.New(rand.NewPCG(seed, 0))
	g := &game{plainModel(height, width), make([]uint8, size*size), rng}
	names := rng.Perm(size)
	for cell := range g.solution {
		row, col := cell/size, cell%size
		g.solution[cell] = uint8(names[(row%height*width+row/height+col)%size] + 1)
	}
	for range rng.IntN(2) * 3 {
		a, b, i := g.Groups[2*size+rng.IntN(size)].Cells, g.Groups[2*size+rng.IntN(size)].Cells, rng.IntN(size)
		j := slices.IndexFunc(b, func(cell int) bool { return g.solution[cell] == g.solution[a[i]] })
		a[i], b[j] = b[j], a[i]
	}
	if rng.IntN(2) == 0 {
		g.addCages()
	}
	for range rng.IntN(2) * rng.IntN(2*size) {
		g.addRule()
	}
	if rng.IntN(4) == 0 {
		g.addDots()
	}
	return g
}

func (g *game) relation(allowed func(x, y int) bool) *model.Relation {
	r := new(model.Relation)
	for x := 1; x <= g.Size; x++ {
		for y := 1; y <= g.Size; y++ {
			if allowed(x, y) {
				r.Forward[x], r.Backward[y] = r.Forward[x]|1<<y, r.Backward[y]|1<<x
			}
		}
	}
	return r
}

// addDots joins the cells side by side whose digits differ by 1, so that pairs meet.
func (g *game) addDots() {
	dot := g.relation(func(x, y int) bool { return x == y+1 || y == x+1 })
	for cell, digit := range g.solution {
		for _, other := range []int{cell + 1, cell + g.Size} {
			if other < len(g.solution) && dot.Forward[digit].Has(int(g.solution[other])) {
				g.Pairs = append(g.Pairs, model.Pair{Rule: len(g.Pairs), A: cell, B: other, Relation: dot})
			}
		}
	}
}

// walk returns up to n cells, each beside the last, that are free and have different digits.
func (g *game) walk(cell, n int, free func(cell int) bool) (cells []int, set digits, total int) {
	for range 4 * n {
		if digit := int(g.solution[cell]); free(cell) && !set.Has(digit) && len(cells) < n {
			cells, set, total = append(cells, cell), set|1<<digit, total+digit
		}
		if cells == nil {
			break
		}
		cell = (cells[len(cells)-1] + []int{1, g.Size}[g.rng.IntN(2)]) % len(g.solution)
	}
	return cells, set, total
}

func (g *game) addCages() {
	var caged cellSet
	most := 2 + g.rng.IntN(6)
	for cell := range g.solution {
		if cells, _, total := g.walk(cell, 2+g.rng.IntN(most-1), func(cell int) bool { return !caged.has(cell) }); cells != nil {
			caged.add(cells...)
			g.Sums = append(g.Sums, model.Sum{Cells: cells, Total: total, Cage: true})
			if len(cells) > 1 {
				g.Groups = append(g.Groups, model.Group{Cells: cells})
			}
		}
	}
}

func (g *game) addRule() {
	cells, set, total := g.walk(g.rng.IntN(len(g.solution)), 2+g.rng.IntN(5), func(int) bool { return true })
	if len(cells) < 2 {
		return
	}
	first, second := int(g.solution[cells[0]]), int(g.solution[cells[1]])
	switch g.rng.IntN(6) {
	case 0:
		g.Groups = append(g.Groups, model.Group{Cells: cells})
	case 1:
		g.Groups = append(g.Groups, model.Group{Cells: cells, Sets: []digits{set, model.UpTo(len(cells))}})
	case 2:
		weights := slices.Repeat([]int{1}, len(cells))
		weights[0] = -1
		g.Sums = append(g.Sums, model.Sum{Cells: cells, Weights: weights, Total: total - 2*first})
	case 3:
		r := g.relation(func(x, y int) bool { return (x <= y) == (first <= second) })
		g.Pairs = append(g.Pairs, model.Pair{A: cells[0], B: cells[1], Relation: r})
	case 4:
		t := model.Table{Cells: cells[:2], Tuples: []int{first, second}}
		for range 2 * g.Size {
			t.Tuples = append(t.Tuples, 1+g.rng.IntN(g.Size))
		}
		g.Tables = append(g.Tables, t)
	case 5:
		g.Automata = append(g.Automata, model.Automaton{Cells: cells, States: 5, Next: func(place, state, digit int) int {
			state = (state + digit) % 5
			if place == len(cells)-1 && state != total%5 {
				return model.Reject
			}
			return state
		}})
	}
}

// givens keeps a share of the solution's digits.
func (g *game) givens(share float64) []uint8 {
	givens := slices.Clone(g.solution)
	for cell := range givens {
		if g.rng.Float64() >= share {
			givens[cell] = 0
		}
	}
	return givens
}
