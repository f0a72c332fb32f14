package logic_test

import (
	"context"
	"errors"
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func tutorHint(t sudokutest.Failer, tutor logic.Tutor, p logic.Position) []logic.Step {
	t.Helper()
	steps, err := tutor.Hint(context.Background(), p)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return steps
}

func techniquesOf(steps []logic.Step) (techniques []logic.Technique) {
	for _, step := range steps {
		techniques = append(techniques, step.Technique)
	}
	return techniques
}

func TestTutorGivesWhatAPlayerWants(t *testing.T) {
	for grid, want := range map[string][]logic.Technique{
		"618.9.5244928...73735.42.895712.4.962......4184...12579...6.71.3....946.1...2.938": {logic.NakedSingle},
		".876.4..9..98.7453..4...768.4.38....9.....8.48...46...1234.85..7981...4.4....2.8.": {logic.Pointing, logic.HiddenSingleLine},
		// A second pointing would only give the ALS-XZ a victim that the digit does not need.
		".2.91...6.6...7..9..9.6...5..71..682.5.8..791...79.4532756439183..289567..6571234": {logic.Pointing, logic.ALSXZ, logic.NakedSingle},
	} {
		got := tutorHint(t, logic.Tutor{}, logic.Position{Puzzle: sudokutest.Grid(t, grid)})
		if diff := cmp.Diff(want, techniquesOf(got)); diff != "" {
			t.Errorf("%s:\n%s", grid, diff)
		}
	}
}

// reaches reports whether a step's technique still gives its conclusion in p.
func reaches(t sudokutest.Failer, p logic.Position, step logic.Step) bool {
	t.Helper()
	return slices.ContainsFunc(find(t, p, step.Technique), func(found logic.Step) bool {
		return slices.Equal(found.Place, step.Place) && containsAll(found.Eliminate, step.Eliminate)
	})
}

// checkHint checks that the steps are sound, and that the last needs them all. It
// returns the position after them.
func checkHint(t sudokutest.Failer, start logic.Position, solution *sudoku.Grid, steps []logic.Step) logic.Position {
	t.Helper()
	p := start
	for i, step := range steps {
		if err := checkStep(&p, solution, &step); err != nil || (len(step.Place) == 1) != (i == len(steps)-1) {
			t.Fatalf("%v: step %d of %v is %+v: %v", start, i, techniquesOf(steps), step, err)
		}
		without, needed := p, false
		for _, later := range steps[i+1:] {
			needed = needed || !reaches(t, without, later)
			without = without.Apply(later)
		}
		if !needed && i < len(steps)-1 {
			t.Fatalf("%v: step %d of %v is needless", start, i, techniquesOf(steps))
		}
		p = p.Apply(step)
	}
	return p
}

// teach checks every hint from a position to the solution, and returns their steps.
func teach(t sudokutest.Failer, tutor logic.Tutor, p logic.Position) (hints [][]logic.Step) {
	t.Helper()
	solution := solutionOf(t, p.Puzzle)
	for !p.Solved() {
		steps := tutorHint(t, tutor, p)
		p, hints = checkHint(t, p, &solution, steps), append(hints, steps)
	}
	wantFinished(t, p, solution)
	return hints
}

func TestTutorIsSoundAndSparingFromMidGame(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p, _ := drawMidGame(t)
		teach(t, logic.Tutor{}, p)
	})
}

// Here a step is needless only if the ALS-XZ that leans on it is replaced by one that
// rules out more.
func TestALongHintIsSparing(t *testing.T) {
	p := logic.Position{
		Puzzle:  sudokutest.Grid(t, "46.........3.1..8.......9.5.9...4...5..3....17.42....8...97.........21....5.6..32"),
		Entries: sudokutest.Grid(t, "..9.2..1.25.7.9..........2...............7.............................99........"),
	}.Apply(logic.Step{Eliminate: readStruck("315 316 424 624")})
	solution := solutionOf(t, p.Puzzle)
	checkHint(t, p, &solution, tutorHint(t, logic.Tutor{}, p))
}

func TestTutorIsSoundAndSparing(t *testing.T) {
	uses := map[logic.Technique]int{}
	for n := range *soundPuzzles {
		for _, step := range slices.Concat(teach(t, logic.Tutor{}, logic.Position{Puzzle: nthPuzzle(t, 7, n)})...) {
			uses[step.Technique]++
		}
	}
	t.Logf("steps in %d puzzles: %v", *soundPuzzles, uses)
}

// drawTutor draws some techniques in any order, mostly after the singles.
func drawTutor(t *rapid.T) logic.Tutor {
	quick := slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool {
		return logic.MixedCycle <= t && t <= logic.DynamicChainsPlus || t >= logic.ALSXZ // these have thousands of instances on an open board
	})
	techniques := rapid.Permutation(quick).Draw(t, "order")[:rapid.IntRange(0, 12).Draw(t, "techniques")]
	if rapid.IntRange(0, 4).Draw(t, "with singles") < 4 {
		techniques = slices.Concat(logic.Techniques()[:4], techniques)
	}
	return logic.Tutor{Techniques: techniques}
}

func collectSteps(t sudokutest.Failer, tutor logic.Tutor, puzzle sudoku.Grid) (steps []logic.Step) {
	t.Helper()
	for step, err := range tutor.Steps(context.Background(), puzzle) {
		if err != nil {
			t.Fatalf("%v", err)
		}
		steps = append(steps, step)
	}
	return steps
}

func accepts(t sudokutest.Failer, filter func(context.Context, sudoku.Grid) (bool, error), puzzle sudoku.Grid) bool {
	t.Helper()
	ok, err := filter(context.Background(), puzzle)
	if err != nil {
		t.Fatalf("%v: %v", puzzle, err)
	}
	return ok
}

func TestALimitedTutorUsesOnlyItsTechniques(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		tutor, puzzle := drawTutor(t), drawPuzzle(t)
		hinted := slices.Concat(teach(t, tutor, logic.Position{Puzzle: puzzle})...)
		used := techniquesOf(hinted)
		for _, technique := range used {
			if technique != logic.Trial && !slices.Contains(tutor.Techniques, technique) {
				t.Fatalf("it uses %v", technique)
			}
		}
		if steps := collectSteps(t, tutor, puzzle); !reflect.DeepEqual(steps, hinted) {
			t.Fatalf("Steps differs from the hints:\n%s", cmp.Diff(hinted, steps))
		}
		if ok := accepts(t, tutor.Accept, puzzle); ok == slices.Contains(used, logic.Trial) {
			t.Fatalf("Accept gives %v for the steps %v", ok, used)
		}
	})
}

func TestTutorPrefersEasyTechniquesAndThenFewSteps(t *testing.T) {
	order, longHints := logic.Techniques(), 0
	for _, puzzle := range puzzlesOf(t, logic.Between(2.6, 7.2), 60) {
		p := logic.Position{Puzzle: puzzle}
		for _, steps := range teach(t, logic.Tutor{}, p) {
			hardest := 0
			for _, step := range steps {
				hardest = max(hardest, slices.Index(order, step.Technique))
			}
			if easier := tutorHint(t, logic.Tutor{Techniques: order[:hardest]}, p); easier[0].Technique != logic.Trial {
				t.Errorf("%v: got %v, though %v will do", p, techniquesOf(steps), techniquesOf(easier))
			}
			if len(steps) > 2 {
				longHints++
				wantNoShortcut(t, p, order[:hardest+1])
			}
			for _, step := range steps {
				p = p.Apply(step)
			}
		}
	}
	if longHints == 0 {
		t.Error("no hint had more than two steps")
	}
}

// wantNoShortcut fails if one step of the techniques leaves a single.
func wantNoShortcut(t *testing.T, p logic.Position, techniques []logic.Technique) {
	t.Helper()
	singles := logic.Tutor{Techniques: logic.Techniques()[:4]}
	for _, technique := range techniques {
		for _, step := range find(t, p, technique) {
			if len(step.Place) > 0 || tutorHint(t, singles, p.Apply(step))[0].Technique != logic.Trial {
				t.Errorf("%v: the hint is long, though this is enough: %s", p, step.Text(logic.Full))
			}
		}
	}
}

// The techniques up to 4.4 finish the same puzzles in any order.
func TestTutorAgreesWithTheLevels(t *testing.T) {
	tutor := logic.Tutor{Techniques: slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return t > logic.XYZWing })}
	for n := range uint64(300) {
		if puzzle := nthPuzzle(t, 8, n); accepts(t, tutor.Accept, puzzle) == accepts(t, logic.Master.Accept, puzzle) {
			t.Errorf("%v: the tutor disagrees with its level", puzzle)
		}
	}
}

func TestTechniquesHasEachOnceAndIsTheCallers(t *testing.T) {
	want := slices.DeleteFunc(allTechniques(), func(t logic.Technique) bool { return t == logic.Trial || t == logic.NestedChains })
	clear(logic.Techniques())
	if diff := cmp.Diff(want, slices.Sorted(slices.Values(logic.Techniques()))); diff != "" {
		t.Error(diff)
	}
}

func TestTrialComesLastEvenIfListedFirst(t *testing.T) {
	tutor := logic.Tutor{Techniques: []logic.Technique{logic.Trial, logic.HiddenSingleBox}}
	if got := tutorHint(t, tutor, logic.Position{Puzzle: puzzle}); got[0].Technique != logic.HiddenSingleBox {
		t.Errorf("got %v", techniquesOf(got))
	}
}

func TestATechniqueWithNoStepsIsRefused(t *testing.T) {
	ctx, p := t.Context(), logic.Position{Puzzle: puzzle}
	for _, technique := range []logic.Technique{-1, logic.NoTechnique, 1000} {
		tutor := logic.Tutor{Techniques: []logic.Technique{logic.HiddenSingleBox, technique}}
		_, _, exampleErr := logic.Example(technique)
		for i, err := range []error{
			errorOf(tutor.Hint(ctx, p)), errorOf(tutor.Accept(ctx, puzzle)), lastError(tutor.Steps(ctx, puzzle)),
			errorOf(logic.Find(ctx, p, technique)), errorOf(logic.Showcase(technique)(ctx, puzzle)), exampleErr,
		} {
			if refused := new(sudoku.OptionError); !errors.As(err, &refused) {
				t.Errorf("call %d with %v: %v", i, technique, err)
			}
		}
	}
	for technique := logic.Skyscraper; technique <= logic.ALSXYWing; technique++ {
		if _, err := logic.Needs(technique)(ctx, puzzle); !errors.Is(err, sudoku.ErrOption) || !strings.Contains(err.Error(), "Showcase") {
			t.Errorf("Needs of %v: %v", technique, err)
		}
	}
}

func TestShowcaseIsWhatSinglesLackAndOneTechniqueAdds(t *testing.T) {
	singles, passed := logic.Techniques()[:4], 0
	for n := range uint64(150) {
		puzzle := nthPuzzle(t, 9, n)
		stuck := !accepts(t, logic.Tutor{Techniques: singles}.Accept, puzzle)
		for _, technique := range []logic.Technique{logic.Pointing, logic.XWing, logic.XYWing, logic.Skyscraper, logic.UniqueLoop} {
			tutor := logic.Tutor{Techniques: append(slices.Clone(singles), technique)}
			want := stuck && accepts(t, tutor.Accept, puzzle)
			if got := accepts(t, logic.Showcase(technique), puzzle); got != want {
				t.Errorf("%v, %v: got %v", puzzle, technique, got)
			}
			if want {
				passed++
			}
		}
	}
	if passed == 0 {
		t.Error("no puzzle passed")
	}
}

var masters = flag.Uint64("masters", 0, "the number of Master puzzles that TestReportOnMasters measures")

// TestReportOnMasters prints the figures of docs/games.md.
func TestReportOnMasters(t *testing.T) {
	if *masters == 0 {
		t.Skip("needs -masters")
	}
	general := func(t logic.Technique) bool { return logic.AlignedPair <= t && t <= logic.DynamicChainsPlus }
	named := logic.Tutor{Techniques: slices.DeleteFunc(logic.Techniques(), general)}
	var byName, byDefault int
	var tutors, raters []int // the steps to each digit
	lengths := func(list []int, steps []logic.Step) []int {
		n := 0
		for _, step := range steps {
			n++
			if len(step.Place) > 0 {
				list, n = append(list, n), 0
			}
		}
		return list
	}
	for _, puzzle := range puzzlesOf(t, logic.Master.Accept, *masters) {
		taught := collectSteps(t, logic.Tutor{}, puzzle)
		var rated []logic.Step
		walk(t, puzzle, func(_ logic.Position, step logic.Step) { rated = append(rated, step) })
		tutors, raters = lengths(tutors, taught), lengths(raters, rated)
		if accepts(t, named.Accept, puzzle) {
			byName++
		}
		if !slices.ContainsFunc(techniquesOf(taught), general) {
			byDefault++
		}
	}
	t.Logf("of %d puzzles, named patterns finish %d; the default order takes no general chain in %d", *masters, byName, byDefault)
	for name, list := range map[string][]int{"Tutor": tutors, "Steps": raters} {
		digits := len(list)
		list = slices.Sorted(slices.Values(slices.DeleteFunc(list, func(n int) bool { return n == 1 })))
		sum := 0
		for _, n := range list {
			sum += n
		}
		t.Logf("%s: %.2f steps a digit; %d of %d digits take several: mean %.1f, 99th percentile %d, most %d",
			name, float64(sum+digits-len(list))/float64(digits), len(list), digits, float64(sum)/float64(len(list)), list[len(list)*99/100],
			list[len(list)-1])
	}
}
