package variant_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
)

func ExamplePosition_Enter() {
	givens, _ := variant.NewGrid(16)
	position := variant.Position{Puzzle: variant.Puzzle{Givens: givens}}
	position, err := position.Enter(variant.Cell{Row: 12, Col: 12}, 14)
	fmt.Println(position.Grid().At(variant.Cell{Row: 12, Col: 12}), err)
	_, err = position.Enter(variant.Cell{Row: 16}, 1)
	fmt.Println(errors.Is(err, sudoku.ErrOption))
	// Output:
	// 14 <nil>
	// true
}

func ExamplePosition_Combinations() {
	cage, _ := variant.ParseCells("r1c1 r1c2")
	position := variant.Position{Puzzle: variant.Puzzle{Rules: []variant.Rule{variant.Cage(14, cage...)}}}
	fmt.Println(position.Combinations(0))
	position, _ = position.Enter(variant.Cell{Col: 4}, 9)
	fmt.Println(position.Combinations(0))
	// Output:
	// [[5 9] [6 8]]
	// [[6 8]]
}

func ExamplePuzzle_Peers() {
	givens, _ := variant.NewGrid(4)
	puzzle := variant.Puzzle{Givens: givens, Rules: []variant.Rule{variant.Diagonal()}}
	fmt.Println(puzzle.Peers(variant.Cell{}))
	// Output: [r1c2 r1c3 r1c4 r2c1 r2c2 r3c1 r3c3 r4c1 r4c4]
}

func TestAMoveIsMadeOrRefused(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(variant.MinSize, variant.MaxSize).Draw(t, "size")
		number, given := rapid.IntRange(-1, size+1), cell("r2c2")
		p := variant.Position{Puzzle: variant.Puzzle{Givens: empty(size).With(given, 1)}}
		for range 5 {
			c, digit := variant.Cell{Row: number.Draw(t, "row"), Col: number.Draw(t, "column")}, number.Draw(t, "digit")
			legal := min(c.Row, c.Col, digit) >= 0 && max(c.Row, c.Col, digit-1) < size && c != given
			want := p.Grid()
			if legal {
				want = want.With(c, digit)
			}
			after, err := p.Enter(c, digit)
			if refused := errors.Is(err, sudoku.ErrOption) || errors.Is(err, sudoku.ErrDigit); refused == legal || after.Grid() != want {
				t.Fatalf("%d in %v gives %v, %v", digit, c, after.Grid(), err)
			}
			p = after
		}
	})
	misfit := variant.Position{Puzzle: variant.Puzzle{Givens: empty(16)}, Entries: variant.Grid{}.With(cell("r1c1"), 1)}
	if _, err := misfit.Enter(cell("r1c2"), 2); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("entries of another size give %v", err)
	}
}

// The plain checks of Validate share no code with the compiled groups that Peers reads.
func TestPeersAreTheCellsThatCannotRepeatADigit(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		p := varianttest.Puzzle(6, 3, 36, true, variant.KindDiagonal, variant.KindAntiKnight, variant.KindAntiKing,
			variant.KindDisjointGroups, variant.KindExtraRegion).Draw(t, "puzzle")
		c := variant.Cell{Row: rapid.IntRange(0, 5).Draw(t, "row"), Col: rapid.IntRange(0, 5).Draw(t, "column")}
		var want []variant.Cell
		for other := range empty(6).All() {
			p.Givens = empty(6).With(c, 1).With(other, 1)
			if p.Validate() != nil {
				want = append(want, other)
			}
		}
		if diff := cmp.Diff(want, p.Peers(c)); diff != "" {
			t.Fatal(diff)
		}
	})
	caged := variant.Puzzle{Rules: []variant.Rule{variant.Cage(0, cells("r1c1 r5c5")...), variant.Thermo(cells("r1c1 r6c6")...)}}
	if peers := caged.Peers(cell("r1c1")); len(peers) != 21 || !slices.Contains(peers, cell("r5c5")) {
		t.Errorf("in a cage: %v", peers)
	}
	if caged.Peers(cell("r10c1")) != nil || (variant.Puzzle{Rules: []variant.Rule{{}}}).Peers(cell("r1c1")) != nil {
		t.Error("a cell off the grid or of a malformed puzzle has peers")
	}
}

// fillings adds the digits of each way to fill some cells from a table, with no repeat and a sum.
func (tb table) fillings(found map[variant.DigitSet]bool, cage []variant.Cell, used variant.DigitSet, due int) {
	if len(cage) == 0 {
		if due == 0 {
			found[used] = true
		}
		return
	}
	for digit := range tb[cage[0]].Minus(used).All() {
		tb.fillings(found, cage[1:], used.With(digit), due-digit)
	}
}

func TestCombinationsAreThoseOfSomeFilling(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p := variant.Position{Puzzle: varianttest.Puzzle(6, 4, 36, true, variant.KindCage).Draw(t, "puzzle")}
		for range 36 {
			p.Eliminated = append(p.Eliminated, variant.DigitSet{}.With(rapid.IntRange(0, 6).Draw(t, "eliminated")))
		}
		for i, cage := range p.Puzzle.Rules {
			want, got, listed := map[variant.DigitSet]bool{}, map[variant.DigitSet]bool{}, p.Combinations(i)
			tableOf(p).fillings(want, cage.Cells, variant.DigitSet{}, cage.Values[0])
			for _, set := range listed {
				got[set] = true
			}
			if diff := cmp.Diff(want, got); diff != "" || len(listed) != len(want) {
				t.Fatal(listed, diff)
			}
		}
	})
	pair := cells("r1c1 r1c2")
	others := variant.Position{Puzzle: variant.Puzzle{Rules: []variant.Rule{variant.Thermo(pair...), variant.Cage(0, pair...)}}}
	malformed := variant.Position{Puzzle: variant.Puzzle{Rules: []variant.Rule{{Kind: variant.KindCage}}}}
	for rule := -1; rule <= 2; rule++ {
		if others.Combinations(rule) != nil || malformed.Combinations(rule) != nil {
			t.Errorf("rule %d has combinations", rule)
		}
	}
}
