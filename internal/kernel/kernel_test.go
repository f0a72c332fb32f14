package kernel_test

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func forEachKernel(t *testing.T, test func(*testing.T, kernel.Kernel)) {
	t.Helper()
	for _, k := range kernel.All() {
		t.Run(k.String(), func(t *testing.T) { test(t, k) })
	}
}

func load(t sudokutest.Failer, k kernel.Kernel, g sudoku.Grid) *kernel.Board {
	t.Helper()
	var b kernel.Board
	if !k.Load(&b, (*kernel.Grid)(&g)) {
		t.Fatalf("Load refused %v", g)
	}
	return &b
}

func solutions(t sudokutest.Failer, k kernel.Kernel, b *kernel.Board, limit int) []sudoku.Grid {
	t.Helper()
	var all []sudoku.Grid
	err := k.Each(context.Background(), b, func(g kernel.Grid) bool {
		all = append(all, g)
		return len(all) < limit
	})
	if err != nil {
		t.Fatalf("Each: %v", err)
	}
	sudokutest.Sort(all)
	return all
}

// The root package compares whole solution sets. Here each operation on boards
// must mean what the same change to a grid does.
func TestBoardOperationsAgreeWithNaive(t *testing.T) {
	const limit = 100
	forEachKernel(t, func(t *testing.T, k kernel.Kernel) {
		t.Helper()
		sudokutest.Check(t, func(t *rapid.T) {
			g := sudokutest.Spoiled(30, 60).Draw(t, "grid")
			all := sudokutest.NaiveSolutions(g, limit)
			if len(all) == limit {
				t.Skip("too many solutions")
			}
			cell, digit := rapid.IntRange(0, 80).Draw(t, "cell"), rapid.Uint8Range(1, 9).Draw(t, "digit")
			if len(all) > 0 && rapid.Bool().Draw(t, "right digit") {
				digit = all[0][cell]
			}
			var with, without []sudoku.Grid
			for _, s := range all {
				if s[cell] == digit {
					with = append(with, s)
				} else {
					without = append(without, s)
				}
			}
			check := func(operation string, b *kernel.Board, want []sudoku.Grid) {
				if diff := cmp.Diff(want, solutions(t, k, b, limit)); diff != "" {
					t.Fatalf("after %s (-want +got):\n%s", operation, diff)
				}
			}

			placed, forbidden, clue := kernel.Board{}, load(t, k, g), kernel.Empty()
			k.Place(&placed, forbidden, cell, digit)
			check("Place", &placed, with)
			k.Place(&clue, &clue, cell, digit)
			k.Intersect(&placed, &clue, forbidden)
			check("Intersect", &placed, with)
			forbidden.Forbid(cell, digit)
			check("Forbid", forbidden, without)
			if got := clue.Candidates(cell); got != 1<<digit {
				t.Fatalf("Candidates = %b after placing %d", got, digit)
			}

			switch status := k.Propagate(forbidden); {
			case status == kernel.Dead && len(without) > 0, status == kernel.Solved && len(without) != 1:
				t.Fatalf("Propagate = %d with %d solutions", status, len(without))
			case status != kernel.Dead:
				check("Propagate", forbidden, without)
			}
		})
	})
}

// A kernel that lost one of its rules would still be right, but slow.
func TestPropagateLeavesNoSingle(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k kernel.Kernel) {
		t.Helper()
		sudokutest.Check(t, func(t *rapid.T) {
			board := load(t, k, sudokutest.Spoiled(20, 36).Draw(t, "grid"))
			for size := 0; size != board.Size(); { // a call may stop once it solves no cell
				if size = board.Size(); k.Propagate(board) == kernel.Dead {
					return
				}
			}
			for cell := range 81 {
				row, column, box := candidatesAround(board, cell)
				own := board.Candidates(cell)
				if isSolved := own&(own-1) == 0; isSolved && own&(row|column|box) != 0 {
					t.Fatalf("the only digit of cell %d is left in a peer", cell)
				} else if !isSolved && own&^(row&column&box) != 0 {
					t.Fatalf("cell %d is a digit's only place in a unit, but has others", cell)
				}
			}
		})
	})
}

// candidatesAround returns those of the other cells of a cell's units.
func candidatesAround(board *kernel.Board, cell int) (row, column, box uint16) {
	for peer := range sudoku.Cell(cell).Peers().All() {
		digits := board.Candidates(int(peer))
		if int(peer)/9 == cell/9 {
			row |= digits
		}
		if int(peer)%9 == cell%9 {
			column |= digits
		}
		if int(peer)/27 == cell/27 && int(peer)%9/3 == cell%9/3 {
			box |= digits
		}
	}
	return row, column, box
}

func TestEveryByteInEveryCell(t *testing.T) {
	const sample = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
	base := kernel.Grid(sudokutest.Grid(t, sample))
	forEachKernel(t, func(t *testing.T, k kernel.Kernel) {
		t.Helper()
		for cell := range base {
			for value := range 256 {
				g, text := base, [81]byte([]byte(sample))
				g[cell], text[cell] = uint8(value), byte(value)

				var want sudoku.Grid
				var decoded kernel.Grid
				isGrid := want.UnmarshalText(text[:]) == nil
				if ok := k.Decode(&decoded, &text); ok != isGrid || ok && decoded != want {
					t.Fatalf("Decode(%q) = %v, %t", text, decoded, ok)
				}
				if ok := k.Encode(&text, &g); ok != (value <= 9) || ok && string(text[:]) != sudoku.Grid(g).String() {
					t.Fatalf("Encode(%v) = %q, %t", g, text, ok)
				}
				if ok := k.Load(new(kernel.Board), &g); ok != (value <= 9) {
					t.Fatalf("Load(%v) = %t", g, ok)
				}
			}
		}
	})
}
