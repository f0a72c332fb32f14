package sudoku_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// These vectors never change. A separate program computed them from the
// definition in Shuffle's comment.
func TestShuffleVectors(t *testing.T) {
	g := sudokutest.Grid(t, "2564891733746159829817234565932748617128.6549468591327635147298127958634849362715")
	for seed, want := range map[uint64]string{
		0:                    "316479258492.51763875623491647192835983745126521368947269517384758934612134286579",
		1:                    "938427651276519843415386927653791284821654739794832516542.63178389175462167248395",
		2:                    "379864152148352697265719483531428769687591234492637518956243871723.86945814975326",
		3:                    "5637942818743215969128653473562879147219436584985167322374581696891324.5145679823",
		10893:                "61534982779216835.438257961264915738359782146187634295576823419921476583843591672",
		18446744073709551615: "8143672597354928616925814735892763144768135923219.4786953648127267135948148729635",
	} {
		if got := g.Shuffle(seed).String(); got != want {
			t.Errorf("Shuffle(%d) = %s, want %s", seed, got, want)
		}
	}
}

func TestShuffleTakesSolutionsAlong(t *testing.T) {
	const all = math.MaxInt
	sudokutest.Check(t, func(t *rapid.T) {
		g, seed := sudokutest.Spoiled(36, 81).Draw(t, "grid"), rapid.Uint64().Draw(t, "seed")
		want := sudokutest.NaiveSolutions(g, all)
		for i := range want {
			want[i] = want[i].Shuffle(seed)
		}
		sudokutest.Sort(want)
		if diff := cmp.Diff(want, sudokutest.NaiveSolutions(g.Shuffle(seed), all)); diff != "" {
			t.Fatalf("solutions (-want +got):\n%s", diff)
		}
	})
}

// A shuffling is the change that a seed makes, recovered from outside.
type shuffling struct {
	transposed bool
	rows, cols [9]int // where each cell of the diagonal goes
	digits     [9]uint8
}

func shufflingOf(seed uint64) (s shuffling) {
	follow := func(from sudoku.Cell, digit uint8) (sudoku.Cell, uint8) {
		var g sudoku.Grid
		g[from] = digit
		g = g.Shuffle(seed)
		digit = slices.Max(g[:])
		return sudoku.Cell(slices.Index(g[:], digit)), digit
	}
	for i := range 9 {
		to, digit := follow(sudoku.Cell(10*i), uint8(i+1))
		s.rows[i], s.cols[i], s.digits[i] = to.Row(), to.Col(), digit
	}
	neighbour, _ := follow(1, 1)
	s.transposed = neighbour.Row() != s.rows[0]
	return s
}

func TestShuffleIsUniform(t *testing.T) {
	const seeds = 30_000
	shufflings := make([]shuffling, seeds)
	for seed := range shufflings {
		shufflings[seed] = shufflingOf(uint64(seed))
	}
	for _, part := range []struct {
		name   string
		values int
		of     func(shuffling) shuffling
	}{
		{"rows", 1296, func(s shuffling) shuffling { return shuffling{rows: s.rows} }},
		{"columns", 1296, func(s shuffling) shuffling { return shuffling{cols: s.cols} }},
		{"digits 1 to 3", 504, func(s shuffling) shuffling { clear(s.digits[3:]); return shuffling{digits: s.digits} }},
		{"digits 7 to 9", 504, func(s shuffling) shuffling { clear(s.digits[:6]); return shuffling{digits: s.digits} }},
		{"one of each", 2 * 729, func(s shuffling) shuffling {
			return shuffling{s.transposed, [9]int{s.rows[0]}, [9]int{s.cols[0]}, [9]uint8{s.digits[4]}}
		}},
	} {
		tally := map[shuffling]float64{}
		for _, s := range shufflings {
			tally[part.of(s)]++
		}
		expected, chiSquare := seeds/float64(part.values), 0.0
		for _, n := range tally {
			chiSquare += (n - expected) * (n - expected) / expected
		}
		freedom := float64(part.values - 1)
		if sigmas := (chiSquare - freedom) / math.Sqrt(2*freedom); len(tally) != part.values || math.Abs(sigmas) > 4 {
			t.Errorf("%s: %d of %d values, chi-square %.1f deviations off", part.name, len(tally), part.values, sigmas)
		}
	}
}

func BenchmarkShuffle(b *testing.B) {
	g := sudokutest.Solution().Example(1)
	for seed := uint64(0); b.Loop(); seed++ {
		g.Shuffle(seed)
	}
}

func ExampleGrid_Shuffle() {
	draft := sudoku.Grid{0: 5, 1: 3, 12: 5}
	disguised := draft.Shuffle(2026)
	fmt.Println(disguised)
	fmt.Println(disguised.Canonical() == draft.Canonical())
	// Output:
	// ...................8.............................................7........8......
	// true
}
