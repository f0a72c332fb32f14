package classic

import (
	"math/bits"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// By Hall's theorem, a unit is crowded if some of its cells have fewer digits between them.
func TestAUnitIsCrowdedIfSomeCellsLackDigits(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 8).Draw(t, "unit")
		cellAt := rapid.SampledFrom([]func(int) int{
			func(i int) int { return 9*n + i },
			func(i int) int { return 9*i + n },
			func(i int) int { return n/3*27 + n%3*3 + i/3*9 + i%3 },
		}).Draw(t, "kind")
		options := rapid.SliceOfN(rapid.SliceOfN(rapid.Uint8Range(1, 9), 2, 9), 9, 9).Draw(t, "options")
		board := kernel.Empty()
		var sets [9]uint
		for i, digits := range options {
			for _, digit := range digits {
				sets[i] |= 1 << digit
			}
			for digit := uint8(1); digit <= 9; digit++ {
				if sets[i]>>digit&1 == 0 {
					board.Forbid(cellAt(i), digit)
				}
			}
		}
		want := false
		for cells := range uint(1 << 9) {
			var union uint
			for i, set := range sets {
				union |= set * (cells >> i & 1)
			}
			want = want || bits.OnesCount(union) < bits.OnesCount(cells)
		}
		if got := isCrowded(&board); got != want {
			t.Errorf("isCrowded = %t", got)
		}
	})
}
