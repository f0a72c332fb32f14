package sudoku_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

type set[M, S comparable] interface {
	With(M) S
	Without(M) S
	Union(S) S
	Intersect(S) S
	Minus(S) S
	Has(M) bool
	Len() int
	Empty() bool
	First() M
	All() iter.Seq[M]
}

// drawSet changes a set and a map alike, also with members out of range.
func drawSet[M ~int, S interface {
	comparable
	set[M, S]
}](t *rapid.T, lowest, highest M) (s S, model map[M]bool) {
	model = map[M]bool{}
	members := rapid.OneOf(rapid.IntRange(int(lowest), int(highest)), rapid.IntRange(-70, 150))
	for range rapid.IntRange(0, 60).Draw(t, "changes") {
		member := M(members.Draw(t, "member"))
		if rapid.Bool().Draw(t, "remove") {
			s = s.Without(member)
			delete(model, member)
		} else if s = s.With(member); lowest <= member && member <= highest {
			model[member] = true
		}
		if s.Has(member) != model[member] {
			t.Fatalf("%v: Has(%d) = %t", s, member, s.Has(member))
		}
	}
	return s, model
}

func checkSets[M ~int, S interface {
	comparable
	set[M, S]
}](t *rapid.T, lowest, highest M) {
	a, inA := drawSet[M, S](t, lowest, highest)
	b, inB := drawSet[M, S](t, lowest, highest)
	check := func(name string, got S, holds func(M) bool) {
		var want []M
		first := lowest - 1
		for member := highest; member >= lowest; member-- {
			if holds(member) {
				want, first = slices.Insert(want, 0, member), member
			}
		}
		if diff := cmp.Diff(want, slices.Collect(got.All())); diff != "" {
			t.Fatalf("%s of %v and %v (-want +got):\n%s", name, a, b, diff)
		}
		if got.Len() != len(want) || got.Empty() != (want == nil) || got.First() != first {
			t.Fatalf("%v: Len = %d, Empty = %t and First = %d", got, got.Len(), got.Empty(), got.First())
		}
	}
	check("the first", a, func(m M) bool { return inA[m] })
	check("Union", a.Union(b), func(m M) bool { return inA[m] || inB[m] })
	check("Intersect", a.Intersect(b), func(m M) bool { return inA[m] && inB[m] })
	check("Minus", a.Minus(b), func(m M) bool { return inA[m] && !inB[m] })
}

func TestSetsBehaveLikeMaps(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		checkSets[sudoku.Cell, sudoku.CellSet](t, 0, 80)
		checkSets[int, sudoku.DigitSet](t, 1, 9)
	})
}

func sees(a, b sudoku.Cell) bool {
	onGrid := min(a, b) >= 0 && max(a, b) < 81
	return onGrid && a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
}

func TestPeers(t *testing.T) {
	for a := sudoku.Cell(-2); a < 84; a++ {
		for b := range sudoku.Cell(81) {
			if a.Peers().Has(b) != sees(a, b) {
				t.Errorf("%v and %v: the peers are %v", a, b, a.Peers())
			}
		}
	}
}

func TestCandidatesAreWhatNoPeerHolds(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g := sudokutest.Spoiled(0, 81).Draw(t, "grid")
		g[rapid.IntRange(0, 80).Draw(t, "cell")] = rapid.Uint8().Draw(t, "value")
		candidates := g.Candidates()
		for c := range sudoku.Cell(81) {
			for digit := 1; digit <= 9; digit++ {
				want := g[c] == 0
				for other := range sudoku.Cell(81) {
					want = want && (!sees(c, other) || int(g[other]) != digit)
				}
				if candidates[c].Has(digit) != want {
					t.Fatalf("%v: %v has the candidates %v", g, c, candidates[c])
				}
			}
		}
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
