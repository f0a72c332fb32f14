package sudoku_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/sudokutest"
)

// checkSet compares a set with a map under random changes, also out of range.
func checkSet[M ~int, S interface {
	With(M) S
	Without(M) S
	Has(M) bool
	Len() int
}](t *rapid.T, lowest, highest M, all func(S) []M) {
	var set S
	model := map[M]bool{}
	for range 60 {
		member := M(rapid.IntRange(-70, 150).Draw(t, "member"))
		if rapid.Bool().Draw(t, "remove") {
			set = set.Without(member)
			delete(model, member)
		} else if set = set.With(member); lowest <= member && member <= highest {
			model[member] = true
		}
		if set.Has(member) != model[member] || set.Len() != len(model) {
			t.Fatalf("%v: Has(%d) = %t and Len = %d; want %v", set, member, set.Has(member), set.Len(), model)
		}
	}
	if diff := cmp.Diff(slices.Sorted(maps.Keys(model)), all(set)); diff != "" {
		t.Fatalf("All (-want +got):\n%s", diff)
	}
}

func TestSetsBehaveLikeMaps(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		checkSet(t, 0, 80, func(s sudoku.CellSet) []sudoku.Cell { return slices.Collect(s.All()) })
		checkSet(t, 1, 9, func(s sudoku.DigitSet) []int { return slices.Collect(s.All()) })
	})
}

func TestDiffAndClues(t *testing.T) {
	anyGrid := rapid.SliceOfN(rapid.SampledFrom([]uint8{0, 0, 1, 9, 128, 255}), 81, 81)
	sudokutest.Check(t, func(t *rapid.T) {
		a, b := sudoku.Grid(anyGrid.Draw(t, "a")), sudoku.Grid(anyGrid.Draw(t, "b"))
		for c := range sudoku.Cell(81) {
			if a.Diff(b).Has(c) != (a[c] != b[c]) || a.Clues().Has(c) != (a[c] != 0) {
				t.Fatalf("%v: Diff is %v and Clues %v", c, a.Diff(b), a.Clues())
			}
		}
	})
}

func TestCellAt(t *testing.T) {
	for row := -2; row < 11; row++ {
		for col := -2; col < 11; col++ {
			c, ok := sudoku.CellAt(row, col)
			if ok != (min(row, col) >= 0 && max(row, col) < 9) || ok && (c.Row() != row || c.Col() != col) {
				t.Errorf("CellAt(%d, %d) = %v, %t", row, col, c, ok)
			}
		}
	}
	for cell, box := range map[sudoku.Cell]int{0: 0, 8: 2, 21: 1, 27: 3, 40: 4, 62: 8, 72: 6} {
		if cell.Box() != box {
			t.Errorf("%v is in box %d, want %d", cell, cell.Box(), box)
		}
	}
}
