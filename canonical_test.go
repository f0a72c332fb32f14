package sudoku_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// lineOrders returns the 1,296 orders of nine lines that keep the bands whole.
func lineOrders() (orders [][9]int) {
	threes := [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for n := range 1296 {
		bands, within := threes[n%6], [3][3]int{threes[n/6%6], threes[n/36%6], threes[n/216]}
		var order [9]int
		for i := range order {
			order[i] = 3*bands[i/3] + within[i/3][i%3]
		}
		orders = append(orders, order)
	}
	return orders
}

// leastByBruteForce tries all 3,359,232 ways to move the cells. For each, the
// least renaming numbers the digits as they first appear.
func leastByBruteForce(g sudoku.Grid) sudoku.Grid {
	var transposed sudoku.Grid
	for c := range g {
		transposed[c%9*9+c/9] = g[c]
	}
	best, orders := g, lineOrders()
	for _, source := range []sudoku.Grid{g, transposed} {
		for r := range orders {
			for c := range orders {
				lowerTo(&best, &source, &orders[r], &orders[c])
			}
		}
	}
	return best
}

func lowerTo(best, source *sudoku.Grid, rows, cols *[9]int) {
	var names [10]uint8
	named, lower := uint8(0), false
	for r, row := range rows {
		for c, col := range cols {
			digit := source[9*row+col]
			if digit != 0 && names[digit] == 0 {
				named++
				names[digit] = named
			}
			lower = lower || names[digit] < best[9*r+c]
			if lower {
				best[9*r+c] = names[digit]
			} else if names[digit] > best[9*r+c] {
				return
			}
		}
	}
}

// patternedGrid draws grids rich in ties: a cell's digit depends only on some of
// its band, row, stack and column, or on sums of them; then a few cells change.
func patternedGrid() *rapid.Generator[sudoku.Grid] {
	return rapid.Custom(func(t *rapid.T) (g sudoku.Grid) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		digits, blanks := 1+r.IntN(9), r.IntN(4)
		var table [27]uint8
		for i := range table {
			if r.IntN(4) >= blanks {
				table[i] = uint8(1 + r.IntN(digits))
			}
		}
		sums := make([][4]int, 1+r.IntN(3))
		for i := range sums {
			sums[i] = [4]int{r.IntN(3), r.IntN(3), r.IntN(3), r.IntN(3)}
		}
		for c := range g {
			index := 0
			for _, w := range sums {
				index = 3*index + (w[0]*(c/27)+w[1]*(c/9)+w[2]*(c/3)+w[3]*c)%3
			}
			g[c] = table[index]
		}
		for range r.IntN(4) {
			g[r.IntN(81)] = uint8(r.IntN(10))
		}
		return g
	})
}

func gridOfAnyKind() *rapid.Generator[sudoku.Grid] {
	noise := rapid.Custom(func(t *rapid.T) sudoku.Grid {
		digit := rapid.Uint8Range(0, rapid.Uint8Range(1, 9).Draw(t, "digits"))
		return sudoku.Grid(rapid.SliceOfN(digit, 81, 81).Draw(t, "cells"))
	})
	return rapid.OneOf(sudokutest.Spoiled(0, 81), sudokutest.Draft(0, 30), sudokutest.Solution(), patternedGrid(), noise)
}

// canonicalVectors never change. TestCanonicalVectors derives them afresh.
var canonicalVectors = []struct{ name, grid, want string }{
	{
		"puzzle",
		"1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
		"........1.....2.34..4...56...5..36...1..7....8..9.......6..4.2..9.8.....7...1....",
	},
	{
		"sparse",
		"...1...........1....2......1...........................1.........................",
		"..........................1.........................1.......2.......1.....1......",
	},
	{
		"empty",
		".................................................................................",
		".................................................................................",
	},
	{
		"full",
		"974236158638591742125487936316754289742918563589362417867125394253649871491873625",
		"123456789457189236689723145261938457835647921974512368312875694546391872798264513",
	},
	{
		"full-symmetric",
		"123456789456789123789123456231564897564897231897231564312645978645978312978312645",
		"123456789456789123789123456231564897564897231897231564312645978645978312978312645",
	},
	{
		"conflicting",
		".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..",
		".......12..1.2345..6.5.478....1.2.....9..58...8.7....449565...86.5......83.2.19..",
	},
	{
		"latin-square",
		"123456789234567891345678912456789123567891234678912345789123456891234567912345678",
		"123456789234567891345678912456789123567891234678912345789123456891234567912345678",
	},
	{
		"slow-by-hill-climbing",
		"349349463349349453349349473934934379934934349934934349493493954493493934493493954",
		"111222333222333111333111222111222333222333111333111222111222333222333111334155456",
	},
}

func TestCanonicalVectors(t *testing.T) {
	for _, v := range canonicalVectors {
		g := sudokutest.Grid(t, v.grid)
		if got := g.Canonical().String(); got != v.want {
			t.Errorf("%s: Canonical() = %s, want %s", v.name, got, v.want)
		}
		if !sudokutest.Long() {
			continue
		}
		if least := leastByBruteForce(g).String(); least != v.want {
			t.Errorf("%s: brute force gives %s, want %s", v.name, least, v.want)
		}
	}
}

var bruteForceGrids = flag.Int("canonical.grids", 4, "random grids on which to check Canonical against brute force")

func TestCanonicalMatchesBruteForce(t *testing.T) {
	for seed := range *bruteForceGrids {
		g := gridOfAnyKind().Example(seed)
		if got, want := g.Canonical(), leastByBruteForce(g); got != want {
			t.Errorf("Canonical(%v) = %v, want %v", g, got, want)
		}
	}
}

func TestCanonicalIgnoresShuffles(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g, seed := gridOfAnyKind().Draw(t, "grid"), rapid.Uint64().Draw(t, "seed")
		want := g.Canonical()
		for _, h := range []sudoku.Grid{g, want, g.Shuffle(seed), g.Shuffle(seed + 1), g.Shuffle(seed + 2)} {
			if got := h.Canonical(); got != want || bytes.Compare(got[:], h[:]) > 0 {
				t.Fatalf("Canonical(%v) = %v, want %v and nothing above the input", h, got, want)
			}
		}
		if got, want := digitCounts(want), digitCounts(g); got != want {
			t.Fatalf("the digits of the canonical form occur %v times, want %v", got, want)
		}
	})
}

// digitCounts returns the number of empty cells, then of each digit, sorted.
func digitCounts(g sudoku.Grid) (counts [10]int) {
	for _, digit := range g {
		counts[digit]++
	}
	slices.Sort(counts[1:])
	return counts
}

func TestCanonicalAndShuffleKeepBadDigits(t *testing.T) {
	for _, g := range []sudoku.Grid{{0: 10, 1: 5}, {3: 7, 80: 255}} {
		if g.Canonical() != g || g.Shuffle(1) != g {
			t.Errorf("%v: Canonical gives %v and Shuffle %v; want no change", g, g.Canonical(), g.Shuffle(1))
		}
	}
}

func TestCanonicalAndShuffleAllocateNothing(t *testing.T) {
	g := sudokutest.Grid(t, canonicalVectors[0].grid)
	if allocs := testing.AllocsPerRun(5, func() { g = g.Shuffle(1).Canonical() }); allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
}

func BenchmarkCanonical(b *testing.B) {
	for _, v := range canonicalVectors {
		g := sudokutest.Grid(b, v.grid)
		b.Run(v.name, func(b *testing.B) {
			for b.Loop() {
				g.Canonical()
			}
		})
	}
}

func ExampleGrid_Canonical() {
	a := sudoku.Grid{0: 5, 1: 3, 12: 5}
	b := sudoku.Grid{80: 2, 71: 8, 34: 2}
	fmt.Println(a.Canonical() == b.Canonical())
	fmt.Println(a.Canonical())
	// Output:
	// true
	// .......................................................................1....12...
}
