package engine

import (
	"math/rand/v2"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A builder makes a random model around a planted solution.
type builder struct {
	*rand.Rand
	model.Model
	planted []uint8
}

// randomModel returns a model with few enough solutions to list, and those. Some have none.
func randomModel(rng *rand.Rand, size int) (*model.Model, [][]uint8) {
	b := &builder{Rand: rng, Model: model.Model{Size: size}}
	b.plant()
	kinds := []func(){b.addPairs, b.addCage, b.addSets, b.addSum, b.addTable, b.addAutomaton, b.addHouse, b.addCases, b.addKiller}
	b.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	kinds = kinds[:1+b.IntN(4)]
	for range size + b.IntN(2*size) {
		kinds[b.IntN(len(kinds))]()
	}
	if len(b.Sums) > 0 && b.IntN(4) == 0 {
		b.Sums[b.IntN(len(b.Sums))].Total++
	}
	// Filters of a few digits shrink the search, but leave less to propagation than givens would.
	for {
		solutions, done := bruteForce(&b.Model)
		if done {
			return &b.Model, solutions
		}
		for _, cell := range b.Perm(size * size)[:size*size/3] {
			kept := b.someDigits() | 1<<b.planted[cell]
			b.Filters = append(b.Filters, model.Filter{Rule: model.NoRule, Cell: cell, Digits: kept})
		}
	}
}

// plant picks the solution and its houses: boxes, scattered regions, or none.
func (b *builder) plant() {
	size, height := b.Size, 1
	for h := 2; h*h <= size; h++ {
		if size%h == 0 {
			height = h
		}
	}
	width, names := size/height, b.Perm(size)
	houses := make([][]int, 3*size)
	for cell := range size * size {
		row, column := cell/size, cell%size
		b.planted = append(b.planted, uint8(names[(row%height*width+row/height+column)%size]+1))
		for _, house := range []int{row, size + column, 2*size + row/height*height + column/width} {
			houses[house] = append(houses[house], cell)
		}
	}
	b.Regions = size
	switch b.IntN(6) {
	case 0:
		b.Regions = 0
	case 1: // two cells with the same digit can change regions
		for range 3 {
			one, other, i := houses[2*size+b.IntN(size)], houses[2*size+b.IntN(size)], b.IntN(size)
			j := slices.IndexFunc(other, func(cell int) bool { return b.planted[cell] == b.planted[one[i]] })
			one[i], other[j] = other[j], one[i]
		}
	}
	for _, cells := range houses[:2*size+b.Regions] {
		b.Groups = append(b.Groups, model.Group{Rule: model.NoRule, Cells: cells})
	}
}

func (b *builder) someDigits() digits { return digits(b.Uint32()) & model.UpTo(b.Size) }

// near returns up to so many cells that lie close together, so that many see each other.
func (b *builder) near(most int) (cells []int) {
	row, column := b.IntN(b.Size), b.IntN(b.Size)
	for range most {
		if cell := row*b.Size + column; !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
		if b.IntN(2) == 0 {
			row = (row + 1) % b.Size
		} else {
			column = (column + b.Size - 1 + 2*b.IntN(2)) % b.Size
		}
	}
	return cells
}

// differing drops the cells whose planted digit came before, and returns the digits too.
func (b *builder) differing(cells []int) (kept []int, set digits) {
	for _, cell := range cells {
		if !set.Has(int(b.planted[cell])) {
			kept, set = append(kept, cell), set|1<<b.planted[cell]
		}
	}
	return kept, set
}

func (b *builder) addPairs() {
	relation := new(model.Relation)
	allow := func(x, y int) {
		relation.Forward[x] |= 1 << y
		relation.Backward[y] |= 1 << x
	}
	for x := 1; x <= b.Size; x++ {
		for y := 1; y <= b.Size; y++ {
			if b.IntN(4) > 0 {
				allow(x, y)
			}
		}
	}
	for range 3 {
		cells := b.near(2)
		allow(int(b.planted[cells[0]]), int(b.planted[cells[1]]))
		b.Pairs = append(b.Pairs, model.Pair{A: cells[0], B: cells[1], Relation: relation})
	}
}

func (b *builder) addCage() { b.cage(b.near(2 + b.IntN(9))) }

func (b *builder) cage(cells []int) {
	cells, _ = b.differing(cells)
	if len(cells) > 1 {
		b.Groups = append(b.Groups, model.Group{Cells: cells})
	}
	b.total(model.Sum{Cells: cells, Cage: true})
}

// addKiller covers most of two rows with cages, from which innies and outies follow.
func (b *builder) addKiller() {
	if len(b.Sums) > b.Size {
		return
	}
	row := b.IntN(b.Size - 1)
	var cells []int
	for i := range 2 * b.Size {
		cells = append(cells, (row+i%2)*b.Size+i/2)
	}
	for cage := range slices.Chunk(append(cells, (row+2)%b.Size*b.Size+b.Size-1), 3+b.IntN(2)) {
		b.cage(cage)
	}
}

func (b *builder) total(sum model.Sum) {
	for i, cell := range sum.Cells {
		sum.Total += sum.Weight(i) * int(b.planted[cell])
	}
	b.Sums = append(b.Sums, sum)
}

func (b *builder) addSum() {
	sum := model.Sum{Cells: b.near(1 + b.IntN(3+b.IntN(2)*b.IntN(20)))}
	if weights := [][]int{nil, {1, -1}, {1, 1, -1, 2, -3, -10}}[b.IntN(3)]; weights != nil {
		for range sum.Cells {
			sum.Weights = append(sum.Weights, weights[b.IntN(len(weights))])
		}
	}
	b.total(sum)
}

func (b *builder) addSets() {
	cells, planted := b.differing(b.near(3 + b.IntN(6)))
	if len(cells) < 2 {
		return
	}
	sets := []digits{planted}
	for range b.IntN(25) {
		var set digits
		for _, digit := range b.Perm(b.Size)[:len(cells)] {
			set |= 2 << digit
		}
		if !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	b.Groups = append(b.Groups, model.Group{Cells: cells, Sets: sets})
}

func (b *builder) addHouse() {
	cells, _ := b.differing(b.Perm(len(b.planted)))
	if b.IntN(4) > 0 {
		cells = cells[:2]
	}
	b.Groups = append(b.Groups, model.Group{Cells: cells})
}

func (b *builder) addTable() {
	t := model.Table{Cells: b.near(2 + b.IntN(3))}
	for range b.Size * b.Size * len(t.Cells) {
		t.Tuples = append(t.Tuples, 1+b.IntN(b.Size))
	}
	for _, cell := range t.Cells {
		t.Tuples = append(t.Tuples, int(b.planted[cell]))
	}
	b.Tables = append(b.Tables, t)
}

func (b *builder) addAutomaton() {
	const states = 4
	cells := b.near(2 + b.IntN(6))
	next := make([][states][model.MaxSize + 1]int, len(cells))
	state := 0
	for place, cell := range cells {
		for from := range states {
			for digit := range b.Size + 1 {
				next[place][from][digit] = b.IntN(states+1) - 1 // model.Reject is -1
			}
		}
		next[place][state][b.planted[cell]] = b.IntN(states)
		state = next[place][state][b.planted[cell]]
	}
	b.Automata = append(b.Automata, model.Automaton{
		Cells: cells, States: states, Next: func(place, state, digit int) int { return next[place][state][digit] },
	})
}

// addCases says how far apart a row or column has two digits, as an automaton and as its cases.
func (b *builder) addCases() {
	cells := b.Groups[b.IntN(2*b.Size)].Cells
	from := b.IntN(b.Size - 1)
	gap := 1 + b.IntN(b.Size-1-from)
	ends := digits(1<<b.planted[cells[from]] | 1<<b.planted[cells[from+gap]])
	next := func(_, since, digit int) int { // since counts the cells from the first end on
		switch isEnd := ends.Has(digit); {
		case since == 0 && !isEnd || since > gap:
			return since
		case since > 0 && isEnd != (since == gap):
			return model.Reject
		}
		return since + 1
	}
	cases := func() (all []digits) {
		for first := range b.Size - gap {
			one := slices.Repeat([]digits{model.UpTo(b.Size) &^ ends}, b.Size)
			one[first], one[first+gap] = ends, ends
			all = append(all, one...)
		}
		return all
	}
	b.Automata = append(b.Automata, model.Automaton{Cells: cells, States: gap + 2, Next: next, Cases: cases})
}
