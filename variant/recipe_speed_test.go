package variant_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// BenchmarkThinnedPuzzle makes 9x9 puzzles of each kind of clue and each symmetric shape, at each level.
func BenchmarkThinnedPuzzle(b *testing.B) {
	for _, text := range thinnedRecipes {
		for level := logic.Easy; level <= logic.Master; level++ {
			benchmarkRecipe(b, text, variant.Options{Level: level})
		}
	}
}

// BenchmarkPuzzleWithNoGivens has the kinds that can soon do without.
func BenchmarkPuzzleWithNoGivens(b *testing.B) {
	for _, text := range []string{"difference ratio", "greater", "quadruple",
		"xsum", "thermo", "whispers renban difference ratio @rotate180"} {
		benchmarkRecipe(b, text, variant.Options{NoGivens: true})
	}
}

func benchmarkRecipe(b *testing.B, text string, opts variant.Options) {
	b.Helper()
	name := strings.ReplaceAll(text, " @", ",")
	if opts.Level != 0 {
		name += "/" + opts.Level.String()
	}
	b.Run(name, func(b *testing.B) {
		g, r := variant.New(opts), recipe("9 "+text)
		reportMedian(b, func(n int) error {
			_, err := g.Puzzle(b.Context(), r, uint64(n))
			return err
		})
	})
}
