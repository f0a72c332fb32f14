package logic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// Famous puzzles, which Sudoku Explainer rates 10.6, 11.6 and 11.8.
const (
	platinumBlonde = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6..."
	easterMonster  = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
	harderMonster  = "1.......2.9.4...5...6...7...5.3.4.......6........58.4...2...6...3...9.8.7.......1"
)

func ExampleGradeNested() {
	var puzzle sudoku.Grid
	if err := puzzle.UnmarshalText([]byte(".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...")); err != nil {
		log.Fatal(err)
	}
	rating, err := logic.GradeNested(context.Background(), puzzle, sudoku.Options{Workers: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rating.Score, rating.Hardest, rating.Beyond)
	// Output: 10.5 nested-chains false
}

func gradeNested(t *testing.T, puzzle sudoku.Grid, opts sudoku.Options) logic.Rating {
	t.Helper()
	rating, err := logic.GradeNested(t.Context(), puzzle, opts)
	if err != nil {
		t.Fatal(err)
	}
	return rating
}

func TestGradeNestedIsGradeWhereThatFinishes(t *testing.T) {
	for n := range uint64(200) {
		puzzle := nthPuzzle(t, 12, n)
		if diff := cmp.Diff(logic.MustGrade(t, puzzle), gradeNested(t, puzzle, sudoku.Options{})); diff != "" {
			t.Errorf("%v:\n%s", puzzle, diff)
		}
	}
}

func TestGradeNestedGivesThePublishedScore(t *testing.T) {
	if got := gradeNested(t, sudokutest.Grid(t, easterMonster), sudoku.Options{Workers: 2}); math.Abs(got.Score-11.6) > 0.15 || got.Beyond {
		t.Errorf("got %+v, want about 11.6", got)
	}
}

func TestWorkersChangeNeitherRatingNorProgress(t *testing.T) {
	var ratings []logic.Rating
	var reports [2][]sudoku.Progress
	for i, workers := range []int{0, 3} {
		record := func(p sudoku.Progress) { reports[i] = append(reports[i], p) }
		ratings = append(ratings, gradeNested(t, sudokutest.Grid(t, platinumBlonde), sudoku.Options{Workers: workers, Progress: record}))
	}
	if ratings[0] != ratings[1] || !slices.Equal(reports[0], reports[1]) {
		t.Errorf("got %+v, with %d and %d reports", ratings, len(reports[0]), len(reports[1]))
	}
	last := reports[0][len(reports[0])-1]
	if !slices.IsSortedFunc(reports[0], func(a, b sudoku.Progress) int { return a.Done - b.Done }) || last.Done == 0 ||
		last.Done > last.Total {
		t.Errorf("progress ends with %+v", last)
	}
}

func TestGradeNestedStopsWhereverItIsCancelled(t *testing.T) {
	puzzle := sudokutest.Grid(t, easterMonster)
	for looks := 1; looks < 20_000; looks *= 3 {
		ctx := sudokutest.EndsAfter(looks)
		if got, err := logic.GradeNested(ctx, puzzle, sudoku.Options{}); !errors.Is(err, context.Canceled) || -ctx.Left > 50 {
			t.Errorf("after %d looks and %d more: %+v, %v", looks, -ctx.Left, got, err)
		}
	}
}

func TestGradeNestedRefusesWhatItCannotHonour(t *testing.T) {
	for want, opts := range map[string]sudoku.Options{
		"Workers": {Workers: -1}, "Effort": {Effort: 1}, "Symmetry": {Symmetry: sudoku.Rotate90},
		"MinClues": {MinClues: 20}, "MaxClues": {MaxClues: 30}, "Accept": {Accept: logic.Easy.Accept},
	} {
		var refused *sudoku.OptionError
		if _, err := logic.GradeNested(t.Context(), puzzle, opts); !errors.As(err, &refused) || refused.Option != want {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestGradeAndItsFiltersGoOnToNestedChains(t *testing.T) {
	puzzle := sudokutest.Grid(t, platinumBlonde)
	got := logic.MustGrade(t, puzzle)
	if got.Score != 10.5 || got.Hardest != logic.NestedChains || got.Beyond || got != gradeNested(t, puzzle, sudoku.Options{Workers: 2}) {
		t.Errorf("got %+v, want 10.5 by nested chains", got)
	}
	checkFilters(t, puzzle, logic.Trial)
	if passes, err := logic.Between(9.5, 10.4)(t.Context(), puzzle); passes || err != nil {
		t.Errorf("up to 10.4: %v, %v", passes, err)
	}
}

// A search asks its context as it goes, so the looks measure its work.
func TestFiltersStopOnceTheirAnswerIsKnown(t *testing.T) {
	puzzle := sudokutest.Grid(t, platinumBlonde)
	looks := func(filter func(context.Context, sudoku.Grid) (bool, error)) int {
		ctx := sudokutest.EndsAfter(math.MaxInt32)
		if _, err := filter(ctx, puzzle); err != nil {
			t.Fatal(err)
		}
		return math.MaxInt32 - ctx.Left
	}
	whole := looks(logic.Needs(logic.NestedChains))
	for name, filter := range map[string]func(context.Context, sudoku.Grid) (bool, error){
		"Master": logic.Master.Accept, "from 9.5": logic.Between(9.5, math.Inf(1)), "up to 9.4": logic.Between(1, 9.4),
		"a forcing chain": logic.Needs(logic.ForcingChain), "little work": logic.WorkBetween(0, 1),
	} {
		if got := looks(filter); got > whole/4 {
			t.Errorf("%s took %d looks, and the whole rating %d", name, got, whole)
		}
	}
}

// checkNestedWay solves a puzzle by hints, but takes all the nested chains in place
// of a trial, up to so many times. It checks those, and counts their links by technique.
func checkNestedWay(t *testing.T, puzzle sudoku.Grid, times int, inside map[logic.Technique]int) {
	t.Helper()
	p := logic.Position{Puzzle: puzzle}
	for !p.Solved() && times > 0 {
		hint, err := logic.Hint(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		if hint.Technique != logic.Trial {
			p = p.Apply(hint)
			continue
		}
		times--
		steps := find(t, p, logic.NestedChains)
		checkNestedSteps(t, p, steps, inside)
		for _, step := range steps {
			p = p.Apply(step)
		}
	}
}

func checkNestedSteps(t *testing.T, p logic.Position, steps []logic.Step, inside map[logic.Technique]int) {
	t.Helper()
	solution := solutionOf(t, p.Puzzle)
	for _, step := range steps {
		err := checkStep(&p, &solution, &step)
		if c := slices.Concat(step.Place, step.Eliminate)[0]; err != nil || !concludes(&p, &step, c, step.Place != nil) {
			t.Fatalf("%v: %v in %s", p, err, step.Text(logic.Full))
		}
		for _, link := range step.Proof {
			if link.Nested != nil {
				inside[link.Nested.Technique]++
			}
		}
	}
}

// No known puzzle needs them, so this asks for them where easier ones would do.
func TestDoublyNestedProofsCheck(t *testing.T) {
	if !sudokutest.Long() {
		t.Skip("takes seconds: set SUDOKU_LONG")
	}
	p, inside := logic.Position{Puzzle: sudokutest.Grid(t, easterMonster)}, map[logic.Technique]int{}
	steps, err := logic.FindDoublyNested(t.Context(), p)
	checkNestedSteps(t, p, steps, inside)
	t.Log(len(steps), inside)
	if err != nil || inside[logic.NestedChains] == 0 {
		t.Errorf("no proof has nested chains inside: %v", err)
	}
}

func TestNestedProofsCheck(t *testing.T) {
	inside := map[logic.Technique]int{}
	checkNestedWay(t, sudokutest.Grid(t, platinumBlonde), 1, inside)
	checkNestedWay(t, sudokutest.Grid(t, easterMonster), 2, inside)
	want := []logic.Technique{logic.ForcingChain, logic.CellChains, logic.UnitChains}
	if sudokutest.Long() {
		checkNestedWay(t, sudokutest.Grid(t, harderMonster), 8, inside)
		want = append(want, logic.DynamicChains)
	}
	for _, technique := range want {
		if inside[technique] == 0 {
			t.Errorf("no proof has %v inside: %v", technique, inside)
		}
	}
}

func TestNestedProofsCheckOnRatedPuzzles(t *testing.T) {
	inside := map[logic.Technique]int{}
	for i, puzzle := range sudokutest.ReadGrids(t, sudokutest.Outside(t, "rated-high.txt")) {
		if i%10 == 6 {
			checkNestedWay(t, puzzle, math.MaxInt, inside)
		}
	}
	t.Log(inside)
}
