package main

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

const heart = `.##...##.
#..#.#..#
#...#...#
#.##.##.#
#.......#
.#.###.#.
..#...#..
#..#.#..#
##..#..##
`

func cellsOf(shape string) (cells sudoku.CellSet) {
	for i, mark := range strings.ReplaceAll(shape, "\n", "") {
		if mark != '.' {
			cells = cells.With(sudoku.Cell(i))
		}
	}
	return cells
}

func TestPatternFillsADrawnShapeAroundKeptDigits(t *testing.T) {
	inFolder(t, map[string]string{"date.txt": ".25...14." + empty[9:], "outside.txt": "1" + empty[1:]})
	puzzle := grids(t, succeed(t, "pattern -keep date.txt", heart))[0]
	if puzzle.Clues() != cellsOf(heart) || !strings.HasPrefix(puzzle.String(), ".25...14.") || len(sudokutest.NaiveSolutions(puzzle, 2)) != 1 {
		t.Errorf("got %v", puzzle)
	}
	expectFailure(t, command(t, "pattern -keep outside.txt", heart), exitFailed, "-keep has a clue in r1c1")
}

func TestMinimizeKeepsCells(t *testing.T) {
	inFolder(t, map[string]string{"heart.txt": heart})
	clues := grids(t, succeed(t, "minimize -keep heart.txt", solution))[0].Clues()
	if !cellsOf(heart).Minus(clues).Empty() || clues.Len() > 45 {
		t.Errorf("the clues are %v", clues)
	}
}

func TestSolveAll(t *testing.T) {
	draft := empty[:18] + solution[18:]
	var want []string
	for _, solved := range sudokutest.NaiveSolutions(sudokutest.Grid(t, draft), 1000) {
		want = append(want, solved.String())
	}
	for _, solver := range []string{"fast", "dlx"} {
		got := strings.Fields(succeed(t, "solve -all -solver "+solver, draft))
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" || len(want) < 2 {
			t.Errorf("%s (-want +got):\n%s", solver, diff)
		}
	}
	if got := command(t, "solve -all -limit 3", lines(empty, twofold)); strings.Count(got.Stdout, "\n") != 3+2 || got.Stderr != "" {
		t.Errorf("got %+v", got)
	}
}

func TestSolveAllHasNoLimitOfItsOwn(t *testing.T) {
	listed := 0
	stdout := writerFunc(func(p []byte) (int, error) {
		if listed > defaultLimit {
			return 0, io.ErrClosedPipe
		}
		listed += bytes.Count(p, []byte("\n"))
		return len(p), nil
	})
	execute(t.Context(), []string{"solve", "-all"}, strings.NewReader(empty), stdout, io.Discard)
	if listed <= defaultLimit {
		t.Errorf("it ended after %d solutions", listed)
	}
}

func TestCanonUniqueKeepsTheOriginals(t *testing.T) {
	originals := lines(expert, easy)
	copies := succeed(t, "shuffle -seed 3", originals)
	if want := sudokutest.Grid(t, easy).Shuffle(3); grids(t, copies)[1] != want {
		t.Errorf("shuffle gave\n%swant %v last", copies, want)
	}
	expect(t, command(t, "canon -unique -workers 2", originals+copies+originals), outcomeOfRun{Stdout: originals})
}

func TestScoreNarrowsALevel(t *testing.T) {
	for flags, want := range map[string]struct{ lo, hi float64 }{
		"-score 2.6": {2.6, 2.6}, "-score 4.5-5": {4.5, 5}, "-level expert -score 4-": {4, 4.4},
	} {
		for _, puzzle := range grids(t, succeed(t, "generate -seed 1 -n 2 "+flags, "")) {
			if rating, err := logic.Grade(t.Context(), puzzle); rating.Score < want.lo || rating.Score > want.hi || err != nil {
				t.Errorf("%s gave a score of %v (%v)", flags, rating.Score, err)
			}
		}
	}
	expectFailure(t, command(t, "generate -seed 1 -score 1.3-1.4", ""), exitFailed, "no puzzle scores")
}

func TestLevelsGiveTheLibrarysPuzzles(t *testing.T) {
	for _, level := range levels {
		var want []sudoku.Grid
		for n := range uint64(5) {
			puzzle, _ := generate.New(sudoku.Options{Seed: 1, Accept: level.Accept}).Puzzle(t.Context(), n)
			want = append(want, puzzle)
		}
		if got := grids(t, succeed(t, "generate -seed 1 -n 5 -level "+level.String(), "")); !cmp.Equal(got, want) {
			t.Errorf("%v gave %v, want %v", level, got, want)
		}
	}
}

func TestPatternAddsWhatAShapeLacks(t *testing.T) {
	letter := strings.Repeat("##.......\n", 7) + strings.Repeat("######...\n", 2)
	expectFailure(t, command(t, "pattern", letter), exitFailed, "-fewest adds")
	got := command(t, "pattern -fewest -effort 2000", letter)
	puzzle := grids(t, got.Stdout)[0]
	expectFailure(t, got, exitDone, "added "+prose.Counted(puzzle.Clues().Minus(cellsOf(letter)).Len(), "clue"))
	if !cellsOf(letter).Minus(puzzle.Clues()).Empty() || len(sudokutest.NaiveSolutions(puzzle, 2)) != 1 {
		t.Errorf("got %v", puzzle)
	}
}

func TestSurveyOfTheReadmesDraft(t *testing.T) {
	draft := grids(t, sample(t, "uva10893.in"))[0].String()
	expect(t, command(t, "survey -format line", draft), outcomeOfRun{Stdout: draft + " 199 149 r6c1=7 r6c9=9\n"})
}

func TestCompleteListsDifferentPuzzles(t *testing.T) {
	got := command(t, "complete -n 20 -effort 200", twofold)
	expectFailure(t, got, exitDone, "found only 8 completions")
	puzzles := strings.Fields(got.Stdout)
	first := succeed(t, "complete", twofold)
	if lines(puzzles[0]) != first || len(slices.Compact(slices.Sorted(slices.Values(puzzles)))) != 8 {
		t.Errorf("got\n%swant eight, from %s", got.Stdout, first)
	}
}

func TestEaseTakesALevelAsItsCeiling(t *testing.T) {
	got := grids(t, succeed(t, "ease -level hard", lines(expert, easy)))
	rating, err := logic.Grade(t.Context(), got[0])
	level, clues := rating.Level, sudokutest.Grid(t, expert)
	if level > logic.Hard || err != nil || !got[0].Diff(clues).Intersect(clues.Clues()).Empty() || got[1].String() != easy {
		t.Errorf("got %v, of which the first is %v (%v)", got, level, err)
	}
}
