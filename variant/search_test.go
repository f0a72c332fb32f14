package variant_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
)

// fewLooks bounds a search without a clock: it looks at its context every 16 guesses or sooner.
const fewLooks = 2000

// onTheEngine returns a classic grid with a rule that says nothing, which keeps it from
// the classic kernel.
func onTheEngine(t sudokutest.Failer, g sudoku.Grid) variant.Puzzle {
	givens, err := variant.FromClassic(g)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return variant.Puzzle{Givens: givens, Rules: []variant.Rule{variant.ExtraRegion(variant.Cell{0, 0}, variant.Cell{0, 1})}}
}

func blank(size int, rules ...variant.Rule) variant.Puzzle {
	return variant.Puzzle{Givens: empty(size), Rules: rules}
}

func TestHardDraftsHaveNoSlowTail(t *testing.T) {
	for _, c := range sudokutest.HardCases(t) {
		for seed := range uint64(5) {
			got, err := variant.Count(sudokutest.EndsAfter(fewLooks), onTheEngine(t, c.Grid.Shuffle(seed)), 2)
			if want := min(c.Solutions, 2); got != want || err != nil {
				t.Errorf("%s, shuffled by %d: Count = %d, %v; want %d", c.Name, seed, got, err, want)
			}
		}
	}
}

// These searches are too long for the naive solver, and long enough to learn and restart.
func TestSparseDraftsHaveTheClassicCounts(t *testing.T) {
	const limit = 200
	sudokutest.Check(t, func(t *rapid.T) {
		draft := sudokutest.Spoiled(14, 30).Draw(t, "draft")
		want, _ := sudoku.Count(context.Background(), draft, limit)
		if got, err := variant.Count(sudokutest.EndsAfter(fewLooks), onTheEngine(t, draft), limit); got != want || err != nil {
			t.Fatalf("Count = %d, %v; want %d", got, err, want)
		}
	})
}

func TestEmptyGridsHaveTheKnownCounts(t *testing.T) {
	latin := blank(5)
	latin.Regions = [][]variant.Cell{}
	for name, c := range map[string]struct {
		puzzle variant.Puzzle
		want   int
	}{
		"4x4":           {blank(4), 288},
		"5x5 Latin":     {latin, 161_280},
		"6x6 X":         {blank(6, variant.Diagonal(), variant.AntiDiagonal()), 8640},
		"4x4 anti-king": {blank(4, variant.AntiKing()), 0},
	} {
		if got, err := variant.Count(t.Context(), c.puzzle, 1_000_000); got != c.want || err != nil {
			t.Errorf("%s: Count = %d, %v; want %d", name, got, err, c.want)
		}
	}
}

func TestPigeonholesAreSeenAtOnce(t *testing.T) {
	for _, size := range []int{16, 25} {
		// Half the cells of a row, and one more, share half the digits.
		inRow, inColumns := blank(size), blank(size)
		inColumns.Regions = [][]variant.Cell{} // boxes would cut the pigeonhole into small ones
		var lower, allBut1 []int
		for digit := 2; digit <= size; digit++ {
			lower, allBut1 = append(lower, digit/2), append(allBut1, digit)
		}
		for i := range size/2 + 1 {
			inRow.Rules = append(inRow.Rules, variant.PencilMarks(variant.Cell{size - 1, i}, lower...))
			// The same for the rows and columns in which there may be a 1.
			for col := 0; col < size; col += 2 {
				inColumns.Rules = append(inColumns.Rules, variant.PencilMarks(variant.Cell{i, col}, allBut1...))
			}
		}
		for name, p := range map[string]variant.Puzzle{"cells and digits": inRow, "rows and columns": inColumns} {
			if got, err := variant.Count(sudokutest.EndsAfter(fewLooks), p, 1); got != 0 || err != nil {
				t.Errorf("%s on %dx%[2]d: Count = %d, %v; want 0", name, size, got, err)
			}
		}
	}
}

// The three middle diagonals have seven cells in each of three boxes, and four more. So
// their total is from 88 to 162, though each alone has much slack.
func TestSumsThatCompeteForDigitsAreSeenAtOnce(t *testing.T) {
	for sums, want := range map[[3]int]int{{54, 55, 54}: 0, {29, 29, 29}: 0, {52, 52, 52}: 1, {31, 32, 31}: 1} {
		p := blank(9)
		for i, first := range []variant.Cell{{1, 0}, {0, 0}, {0, 1}} {
			p.Rules = append(p.Rules, variant.LittleKiller(sums[i], first, variant.DownRight))
		}
		if got, err := variant.Count(sudokutest.EndsAfter(fewLooks), p, 1); got != want || err != nil {
			t.Errorf("%v: Count = %d, %v; want %d", sums, got, err, want)
		}
	}
}

func TestASearchStopsAtAnyLook(t *testing.T) {
	p := miniKiller()
	p.Rules = append(p.Rules[:2], variant.Skyscraper(2, variant.Cell{3, 0}, variant.Right),
		variant.Renban(variant.Cell{2, 2}, variant.Cell{2, 3}))
	want, _ := variant.Count(t.Context(), p, 100)
	for looks := 0; ; looks++ {
		ctx := sudokutest.EndsAfter(looks)
		got, err := variant.Count(ctx, p, 100)
		if ctx.Left >= 0 {
			if got != want || err != nil || looks <= want {
				t.Errorf("Count = %d, %v, with %d looks; want %d, and a look for each", got, err, looks, want)
			}
			return
		}
		if !errors.Is(err, context.Canceled) || got > want {
			t.Fatalf("stopped at look %d: Count = %d, %v", looks, got, err)
		}
	}
}

// allocated measures a call's work with no clock.
func allocated(call func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestALongLineIsLeftHalfSetUpWhenTheContextEnds(t *testing.T) {
	line := make([]variant.Cell, variant.MaxRuleCells)
	for i := range line {
		line[i] = variant.Cell{i / 24 % 25, i % 24}
	}
	for _, rule := range []variant.Rule{variant.Modular(line...), variant.Palindrome(line...), variant.Zipper(line...)} {
		p := variant.Puzzle{Givens: empty(25), Rules: []variant.Rule{rule}}
		var err error
		used := allocated(func() { _, err = variant.Count(sudokutest.EndsAfter(1), p, 1) })
		if used > 4<<20 || !errors.Is(err, context.Canceled) {
			t.Errorf("%v: %d bytes, %v", rule.Kind, used, err)
		}
	}
}

func TestSolvingTakesLittleMemory(t *testing.T) {
	for size, most := range map[int]uint64{9: 2 << 20, 25: 200 << 20} {
		var err error
		p := blank(size, variant.Diagonal())
		if used := allocated(func() { _, err = variant.Solve(t.Context(), p) }); used > most || !errors.Is(err, sudoku.ErrMultiple) {
			t.Errorf("an empty %dx%[1]d: %d bytes, %v", size, used, err)
		}
	}
}
