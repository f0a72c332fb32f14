package book_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// puzzleOf returns a puzzle with a few givens. Its solution is a Latin square that heeds no rule,
// which a book does not mind.
func puzzleOf(size int, rules ...variant.Rule) book.Puzzle {
	givens, _ := variant.NewGrid(size)
	solution := givens
	for cell := range givens.All() {
		digit := (cell.Row+cell.Col)%size + 1
		solution = solution.With(cell, digit)
		if (cell.Row*size+cell.Col)%7 == 1 {
			givens = givens.With(cell, digit)
		}
	}
	return book.Puzzle{Puzzle: variant.Puzzle{Givens: givens, Rules: rules}, Solution: solution, Level: logic.Medium}
}

// everyKind returns a sound rule of each kind for a 9x9 grid, and more where its values change its look.
func everyKind(t *testing.T) (rules []variant.Rule) {
	t.Helper()
	cells := []variant.Cell{at(0, 1), at(0, 2), at(1, 2), at(1, 1)}
	firstSound := func(kind variant.Kind) variant.Rule {
		for _, count := range []int{4, 2, 1, 0} {
			for _, values := range [][]int{{24}, {3}, {5}, {24, int(variant.Down)}, {3, int(variant.Down)}, {24, int(variant.DownRight)}, nil} {
				rule := variant.Rule{Kind: kind, Cells: cells[:count], Values: values}
				if _, err := variant.Draw(variant.Puzzle{Rules: []variant.Rule{rule}}, variant.Style{}); err == nil {
					return rule
				}
			}
		}
		t.Fatalf("no sound %v", kind)
		return variant.Rule{}
	}
	for kind := variant.Kind(1); !strings.HasPrefix(kind.String(), "Kind("); kind++ {
		switch kind {
		case variant.KindTable:
			rules = append(rules, variant.Table(cells[:2], [][]int{{1, 2}, {3, 9}}))
		case variant.KindClone:
			rules = append(rules, variant.Clone(cells[:2], []variant.Cell{at(4, 4), at(5, 4)}))
		case variant.KindQuadruple:
			rules = append(rules, variant.Quadruple([]int{1, 2, 3, 4}, cells...))
		case variant.KindPencilMarks:
			rules = append(rules, variant.PencilMarks(cells[1], 1, 2, 5, 8))
		default:
			rules = append(rules, firstSound(kind))
		}
	}
	return append(rules, variant.Whispers(0, cells...), variant.Whispers(4, cells...), variant.Difference(1, cells[0], cells[1]))
}

// with returns the book with those puzzles added.
func with(t *testing.T, b book.Book, by book.Grouping, puzzles ...book.Puzzle) book.Book {
	t.Helper()
	if err := b.Add(t.Context(), by, puzzles...); err != nil {
		t.Fatal(err)
	}
	return b
}

func at(row, col int) variant.Cell { return variant.Cell{Row: row, Col: col} }
