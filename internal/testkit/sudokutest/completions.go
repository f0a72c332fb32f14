package sudokutest

import (
	"cmp"
	"context"
	"slices"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
)

// NearlyUnique draws a draft that has at most 40 solutions, and mostly more than
// one. Its empty cells are whole orbits, and sometimes one cell more.
func NearlyUnique(orbits [][]sudoku.Cell) *rapid.Generator[sudoku.Grid] {
	const mostSolutions, mostEmpty = 40, 38
	return rapid.Custom(func(t *rapid.T) sudoku.Grid {
		solution := Solution().Draw(t, "solution")
		r := drawRand(t)
		groups := slices.Clone(orbits)
		r.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
		// Emptying all the cells of a few digits soon leaves several solutions.
		slices.SortStableFunc(groups, func(a, b []sudoku.Cell) int { return int(solution[a[0]]) - int(solution[b[0]]) })
		groups = slices.Insert(groups, 0, []sudoku.Cell{sudoku.Cell(r.IntN(81))})[r.IntN(2):]
		draft, fewestClues := solution, 81-mostEmpty+r.IntN(14)
		for _, cells := range groups {
			without := draft
			for _, cell := range cells {
				without[cell] = 0
			}
			if without.Clues().Len() < fewestClues {
				break
			}
			if n, err := sudoku.Count(t.Context(), without, mostSolutions+1); err == nil && n <= mostSolutions {
				draft = without
			}
		}
		return draft
	})
}

// AcceptThird is an Options.Accept that takes about one puzzle in three.
func AcceptThird(_ context.Context, puzzle sudoku.Grid) (bool, error) {
	sum := 0
	for cell, digit := range puzzle {
		sum += int(digit) * (cell%7 + 1)
	}
	return sum%3 == 0, nil
}

// NaiveFewest returns the fewest clues of a puzzle that has one solution, keeps
// the draft, consists of whole orbits, and passes the bounds and Accept; or 82 if
// there is none. It tries every set of orbits on every solution of the draft.
func NaiveFewest(draft sudoku.Grid, orbits [][]sudoku.Cell, opts sudoku.Options) int {
	solutions := NaiveSolutions(draft, 1000)
	for clues := opts.MinClues; clues <= cmp.Or(opts.MaxClues, 81); clues++ {
		if someUnion(orbits, &draft, nil, clues, func(cells []sudoku.Cell) bool { return SinglesOut(solutions, cells, opts) }) {
			return clues
		}
	}
	return 82
}

// someUnion reports whether a test passes for some way to add count cells, in
// whole orbits, that leaves out no clue of the draft.
func someUnion(orbits [][]sudoku.Cell, draft *sudoku.Grid, cells []sudoku.Cell, count int, test func([]sudoku.Cell) bool) bool {
	var optional [][]sudoku.Cell
	for _, orbit := range orbits {
		if slices.ContainsFunc(orbit, draft.Clues().Has) {
			cells, count = append(cells, orbit...), count-len(orbit)
		} else {
			optional = append(optional, orbit)
		}
	}
	if count <= 0 {
		return count == 0 && test(cells)
	}
	for i, orbit := range optional {
		if someUnion(optional[i+1:], new(sudoku.Grid), append(cells, orbit...), count-len(orbit), test) {
			return true
		}
	}
	return false
}

// SinglesOut reports whether some solution's digits in the cells are a puzzle
// that no other solution fits, and that passes Accept.
func SinglesOut(solutions []sudoku.Grid, cells []sudoku.Cell, opts sudoku.Options) bool {
	fits := make(map[sudoku.Grid]int, len(solutions))
	for i := range solutions {
		var puzzle sudoku.Grid
		for _, cell := range cells {
			puzzle[cell] = solutions[i][cell]
		}
		fits[puzzle]++
	}
	for puzzle, count := range fits {
		if count > 1 {
			continue
		}
		if opts.Accept == nil {
			return true
		}
		if ok, err := opts.Accept(context.Background(), puzzle); ok && err == nil {
			return true
		}
	}
	return false
}

// Constraints draws Options with a Symmetry, and often MinClues or Accept, and a
// NearlyUnique draft for them. orbitsOf gives a symmetry's orbits.
func Constraints(t *rapid.T, orbitsOf func(sudoku.Symmetry) [][]sudoku.Cell) (sudoku.Options, sudoku.Grid) {
	opts := sudoku.Options{Seed: rapid.Uint64().Draw(t, "seed")}
	if rapid.Bool().Draw(t, "symmetric") {
		opts.Symmetry = sudoku.Symmetry(rapid.IntRange(1, 9).Draw(t, "symmetry"))
	}
	draft := NearlyUnique(orbitsOf(opts.Symmetry)).Draw(t, "draft")
	if rapid.Bool().Draw(t, "bounded") {
		opts.MinClues = min(draft.Clues().Len()+rapid.IntRange(0, 3).Draw(t, "least added"), 81)
	}
	if rapid.Bool().Draw(t, "filtered") {
		opts.Accept = AcceptThird
	}
	return opts, draft
}
