package deduce

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// Four different digits that add up to 10 are 1 to 4, where bounds alone would allow up to 7.
// Which sums have their combinations tried is part of the frozen levels.
func TestWhichSumsHaveCombinations(t *testing.T) {
	inRow, apart := []int{0, 1, 2, 3}, []int{0, 1, 2, 40}
	for name, c := range map[string]struct {
		model.Sum
		greatest int
	}{
		"all weigh 1":        {model.Sum{Cells: inRow, Total: 10}, 4},
		"all weigh -1":       {model.Sum{Cells: inRow, Weights: slices.Repeat([]int{-1}, 4), Total: -10}, 4},
		"all weigh 2":        {model.Sum{Cells: inRow, Weights: slices.Repeat([]int{2}, 4), Total: 20}, 7},
		"all weigh -2":       {model.Sum{Cells: inRow, Weights: slices.Repeat([]int{-2}, 4), Total: -20}, 7},
		"the signs differ":   {model.Sum{Cells: inRow, Weights: []int{1, 1, 1, -1}, Total: 0}, 7},
		"one sees no others": {model.Sum{Cells: apart, Total: 10}, 7},
	} {
		m := plainModel(3, 3)
		m.Sums = []model.Sum{c.Sum}
		b, _ := New(t.Context(), m)
		if _, err := b.Finishes(t.Context(), logic.Medium, make([]uint8, 81)); err != nil || b.Candidates(0) != model.UpTo(c.greatest) {
			t.Errorf("%s: the first cell has %b, %v; want 1 to %d", name, b.Candidates(0), err, c.greatest)
		}
	}
}

func TestTheLeastAndTheGreatestSumHaveOneCombination(t *testing.T) {
	for sum, want := range map[int][]model.Digits{5: nil, 6: {0b1110}, 24: {0b111 << 7}, 25: nil} {
		if got := Combinations(slices.Repeat([]model.Digits{model.UpTo(9)}, 3), sum); !slices.Equal(got, want) {
			t.Errorf("%d has %b, want %b", sum, got, want)
		}
	}
}
