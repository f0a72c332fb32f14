package patterns

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// This file has the patterns of twins: cells with the same two candidates.

func twinsOf(b *board.Board, c sudoku.Cell, pairs sudoku.CellSet) sudoku.CellSet {
	for digit := range b.Marks[c].All() {
		pairs = pairs.Intersect(b.Where[digit])
	}
	return pairs.Without(c)
}

// WWings finds twins xy that each see one end of a conjugate of x. They cannot both
// be x, so one is y.
func WWings(s *deduction.Search) {
	b := &s.Board
	var room [board.Units]conjugate
	pairs := b.WithMarks(2)
	for left := range pairs.All() {
		pairs = pairs.Without(left)
		for right := range twinsOf(b, left, pairs).Minus(left.Peers()).All() {
			for y := range b.Marks[left].All() {
				x, victims := (b.Marks[left] &^ board.Bit(y)).First(), b.List(left.Peers().Intersect(right.Peers()), board.Bit(y))
				if victims == nil {
					continue
				}
				for _, pair := range appendConjugates(room[:0], b, x) {
					for _, bridge := range pair.both() {
						if left.Peers().Has(bridge.from) && right.Peers().Has(bridge.to) {
							reportChain(s, slices.Clone(victims), cellLink(left, y, x), bridge.link(x), cellLink(right, x, y))
						}
					}
				}
			}
		}
	}
}

// RemotePairs finds the shortest paths of four, six or more twins, each of which sees
// the next. They alternate, so a cell that sees an odd and an even one loses both digits.
func RemotePairs(s *deduction.Search) {
	b := &s.Board
	pairs := b.WithMarks(2)
	for first := range pairs.All() {
		unreached := twinsOf(b, first, pairs)
		if unreached.Len() < 3 || s.Err() != nil {
			continue
		}
		for queue := [][]sudoku.Cell{{first}}; len(queue) > 0; queue = queue[1:] {
			path, last := queue[0], queue[0][len(queue[0])-1]
			if len(path) >= 4 && len(path)%2 == 0 && first < last {
				reportRemotePair(s, path)
			}
			for next := range unreached.Intersect(last.Peers()).All() {
				queue = append(queue, append(slices.Clone(path), next))
			}
			unreached = unreached.Minus(last.Peers())
		}
	}
}

func reportRemotePair(s *deduction.Search, path []sudoku.Cell) {
	digits := s.Board.Marks[path[0]]
	pair := [2]int{digits.First(), (digits & (digits - 1)).First()}
	var links []strongLink
	var seeing, cells sudoku.CellSet
	for i, c := range path {
		links, cells = append(links, cellLink(c, pair[i%2], pair[1-i%2])), cells.With(c)
		for j := i + 3; j < len(path); j += 2 { // neighbours are a naked pair
			seeing = seeing.Union(c.Peers().Intersect(path[j].Peers()))
		}
	}
	if victims := s.Board.List(seeing.Minus(cells), digits); victims != nil {
		reportChain(s, victims, links...)
	}
}
