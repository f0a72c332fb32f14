package variant_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// Like seeds.txt, testdata/clue-seeds.txt may gain lines at its end, and no line may ever change.
func TestGoldenSeedsOfClues(t *testing.T) {
	checkGoldenSeeds(t, "testdata/clue-seeds.txt", callsWithClues(t))
}

func callsWithClues(t *testing.T) (calls []seededCall) {
	t.Helper()
	add := func(name, kinds string, c call, opts variant.Options) {
		opts.Seed, opts.Clues = 1<<63+10893, kindsOf(t, kinds)
		calls = append(calls, seededCall{fmt.Sprintf("%s with [%s], %v, no givens %t", name, kinds, opts.Symmetry, opts.NoGivens), opts, c})
	}
	small := twoThermos()
	small.Givens = small.Givens.With(cell("r6c1"), 2)
	small.Rules = append(small.Rules, variant.Difference(1, cell("r1c5"), cell("r1c6")))
	for _, cage := range []string{"r1c3 r1c4", "r6c3 r6c4", "r2c3 r2c4 r3c3", "r5c3 r5c4 r4c4"} {
		small.Rules = append(small.Rules, variant.Cage(0, cells(cage)...))
	}
	inSmall := completing(small.Givens, small.Rules...)
	for _, kinds := range append(strings.Fields(addable), "difference ratio xv", addable) {
		add("Complete 6", kinds, inSmall, variant.Options{})
		add("Complete 6", kinds, inSmall, variant.Options{Level: logic.Medium})
		add("Complete 6", kinds, inSmall, variant.Options{Symmetry: sudoku.Rotate180})
	}
	for symmetry := range sudoku.Dihedral + 1 {
		add("Complete 6", "difference ratio xv littlekiller", inSmall, variant.Options{Symmetry: symmetry, NoGivens: true})
	}
	lines := readDrafts(t)[2]
	for _, kinds := range []string{"difference ratio", "xv", "greater", "quadruple", "sandwich", "xsum"} {
		add("Complete 9", kinds, completing(lines.Givens, lines.Rules...), variant.Options{NoGivens: true})
	}
	add("Complete 9", "difference ratio", completing(lines.Givens, lines.Rules...), variant.Options{NoGivens: true, Level: logic.Hard})
	add("Complete 9", "xv", completing(lines.Givens, lines.Rules...), variant.Options{Symmetry: sudoku.Rotate180})
	add("Complete 9", "odd even", completing(lines.Givens, lines.Rules...), variant.Options{})
	add("Complete 9", "quadruple", completing(empty(9)), variant.Options{MinClues: 1, Level: logic.Easy})
	add("Complete 10", "quadruple", completing(empty(10)), variant.Options{})
	add("Complete 6 under a negative rule", "difference", completing(empty(6), variant.NegativeRatio()), variant.Options{})
	add("Complete 12", "difference ratio", completing(empty(12)), variant.Options{Level: logic.Easy, Symmetry: sudoku.Rotate180})
	add("Complete 6 around a sign", "", completing(empty(6), variant.Greater(cell("r2c2"), cell("r2c3"))), variant.Options{})
	add("third of Completions 6", "xv", thirdCompletion(small), variant.Options{})

	rich, err := variant.Generator{}.Puzzle(t.Context(), recipe("6 cage thermo arrow difference ratio xv"), 0)
	if err != nil {
		t.Fatal(err)
	}
	rich.Givens, _ = variant.Solve(t.Context(), rich)
	thinning := func(ctx context.Context, g variant.Generator) (variant.Puzzle, error) {
		return g.Minimize(ctx, rich, nil)
	}
	for _, kinds := range []string{"cage", "thermo arrow", "cage thermo arrow difference ratio xv"} {
		add("Minimize 6", kinds, thinning, variant.Options{NoGivens: true})
		add("Minimize 6", kinds, thinning, variant.Options{Level: logic.Easy})
	}
	for _, kinds := range []string{"difference", "ratio quadruple", "greater", "odd", "even", "skyscraper"} {
		add("Complete 13", kinds, completing(empty(13)), variant.Options{})
	}
	add("Complete 16", "difference ratio", completing(empty(16)), variant.Options{Symmetry: sudoku.Rotate180})
	add("Complete 14 in cages", "cage", completing(empty(14), dominoCages(14)...), variant.Options{})
	for _, kinds := range []string{"littlekiller", "littlekiller sandwich", "littlekiller xsum"} {
		add("Complete 10", kinds, completing(empty(10)), variant.Options{})
	}
	return calls
}

func thirdCompletion(draft variant.Puzzle) call {
	return func(ctx context.Context, g variant.Generator) (p variant.Puzzle, err error) {
		count := 0
		for p, err = range g.Completions(ctx, draft) {
			count++
			if count == 3 {
				break
			}
		}
		return p, err
	}
}
