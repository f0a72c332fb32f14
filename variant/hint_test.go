package variant_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// checkStep fails unless a step makes progress, and agrees with the solution.
func checkStep(t sudokutest.Failer, p variant.Position, step variant.Step, solution variant.Grid) {
	t.Helper()
	candidates, size := p.Candidates(), solution.Size()
	if len(step.Place) > 1 || (len(step.Place) == 0) == (len(step.Eliminate) == 0) {
		t.Fatalf("a step must place one digit, or else rule some out: %+v", step)
	}
	for _, c := range slices.Concat(step.Place, step.Eliminate) {
		if !candidates[c.Cell.Row*size+c.Cell.Col].Has(c.Digit) || (solution.At(c.Cell) == c.Digit) != (len(step.Place) > 0) {
			t.Fatalf("%v is no candidate, or is wrong, in: %s", c, step.Text(logic.Language{}, logic.Full))
		}
	}
}

// checkGame plays a puzzle by Steps, holds that against its Rating, and counts the techniques.
func checkGame(t sudokutest.Failer, p variant.Puzzle) map[logic.Technique]int {
	t.Helper()
	ctx := context.Background()
	solution, _ := variant.Solve(ctx, p)
	position, used, hardest := variant.Position{Puzzle: p}, map[logic.Technique]int{}, 0.0
	for step, err := range variant.Steps(ctx, p) {
		if err != nil {
			t.Fatalf("%s: %v", p.Title, err)
		}
		checkStep(t, position, step, solution)
		position, hardest = position.Apply(step), max(hardest, step.Score)
		used[step.Technique]++
	}
	rating, err := variant.Grade(ctx, p)
	agree := rating.Beyond == (used[logic.Trial] > 0) && rating.Level == levelOfScore(hardest)
	isTutored := variant.IsPlain(p) // and a Tutor has an order of its own
	if err != nil || !position.Solved() || !agree && !isTutored || rating.Level != variant.LevelOf(p) {
		t.Fatalf("%s: %+v, %v, at level %v; but the steps reach %v, with %v", p.Title, rating, err, variant.LevelOf(p), hardest, used)
	}
	return used
}

func levelOfScore(score float64) logic.Level {
	above, _ := slices.BinarySearch([]float64{1.5, 2.5, 3.4, 4.4}, score)
	return logic.Easy + logic.Level(above)
}

// dig takes givens from a full grid, in a random order, while it has one solution.
func dig(p variant.Puzzle, rng *rand.Rand, most int) variant.Puzzle {
	size := p.Givens.Size()
	for _, i := range rng.Perm(size * size)[:min(most, size*size)] {
		fewer := without(p, []variant.Cell{{Row: i / size, Col: i % size}})
		if n, _ := variant.Count(context.Background(), fewer, 2); n == 1 {
			p = fewer
		}
	}
	return p
}

// drawPosition enters some right digits, and rules out some wrong ones.
func drawPosition(p variant.Puzzle, solution variant.Grid, rng *rand.Rand) variant.Position {
	position, size := variant.Position{Puzzle: p}, solution.Size()
	entered, ruledOut := rng.Float64()*rng.Float64()/3, rng.Float64()*rng.Float64()/2
	for c, right := range solution.All() {
		var step variant.Step
		for digit := 1; digit <= size; digit++ {
			if digit == right && rng.Float64() < entered {
				step.Place = append(step.Place, variant.Candidate{Cell: c, Digit: digit})
			} else if digit != right && rng.Float64() < ruledOut {
				step.Eliminate = append(step.Eliminate, variant.Candidate{Cell: c, Digit: digit})
			}
		}
		position = position.Apply(step)
	}
	return position
}

// eachHint plays from a position to the end.
func eachHint(t sudokutest.Failer, p variant.Position, visit func(variant.Position, []variant.Step)) {
	t.Helper()
	for !p.Solved() {
		steps, err := variant.Hint(context.Background(), p)
		if err != nil || slices.IndexFunc(steps, func(s variant.Step) bool { return len(s.Place) > 0 }) != len(steps)-1 {
			t.Fatalf("want a hint whose last step alone places a digit, not %+v, %v", steps, err)
		}
		visit(p, steps)
		for _, step := range steps {
			p = p.Apply(step)
		}
	}
}

func checkFromAnyPosition(t *rapid.T, size, mostRules, mostEmpty int, kinds ...variant.Kind) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	p := varianttest.Solved(size).Draw(t, "solved")
	p.Rules = varianttest.Rules(p, mostRules, true, kinds...).Draw(t, "rules")
	solution := p.Givens
	p = dig(p, rng, mostEmpty)
	if mostEmpty <= 20 {
		if naive := varianttest.NaiveSolutions(p, 2); len(naive) != 1 || naive[0] != solution {
			t.Fatalf("the naive solutions are %v", naive)
		}
	}
	checkGame(t, p)
	eachHint(t, drawPosition(p, solution, rng), func(position variant.Position, steps []variant.Step) {
		for _, step := range steps {
			checkStep(t, position, step, solution)
			position = position.Apply(step)
		}
	})
}

func TestNoStepIsWrongForAnyKind(t *testing.T) {
	kinds := varianttest.Kinds()
	sudokutest.CheckSample(t, func(t *rapid.T) {
		for i := rapid.IntRange(0, 7).Draw(t, "first kind"); i < len(kinds); i += 8 {
			checkFromAnyPosition(t, rapid.IntRange(4, 5).Draw(t, "size"), 6, 20, kinds[i])
		}
	})
}

func TestNoStepIsWrongUnderMixedRules(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		checkFromAnyPosition(t, rapid.SampledFrom([]int{6, 6, 6, 7, 8, 9}).Draw(t, "size"), 16, 64)
	})
}

func TestStepsAreTheHintsInTurnAndSurviveJSON(t *testing.T) {
	for _, g := range gradedGames(t) {
		if g.Title != "killer" && g.Title != "thermo" && g.Title != "table" {
			continue
		}
		var hinted, yielded, read []variant.Step
		eachHint(t, variant.Position{Puzzle: g.Puzzle}, func(_ variant.Position, steps []variant.Step) { hinted = append(hinted, steps...) })
		for step := range variant.Steps(t.Context(), g.Puzzle) {
			yielded = append(yielded, step)
		}
		if !reflect.DeepEqual(hinted, yielded) {
			t.Fatalf("%s (-Hint +Steps):\n%s", g.Title, cmp.Diff(hinted, yielded))
		}
		data, err := json.Marshal(hinted)
		err = errors.Join(err, json.Unmarshal(data, &read))
		if err != nil || !reflect.DeepEqual(hinted, read) {
			t.Fatalf("%s, through JSON: %v\n%s", g.Title, err, cmp.Diff(hinted, read))
		}
	}
}

func TestAStepIsTheCallersToChange(t *testing.T) {
	p := miniKiller()
	for step := range variant.Steps(t.Context(), p) {
		for _, cited := range slices.Concat(step.Rules, step.Through) {
			clear(cited.Rule.Cells)
			clear(cited.Rule.Values)
			clear(cited.Cells)
		}
	}
	if diff := cmp.Diff(miniKiller(), p); diff != "" {
		t.Error(diff)
	}
}

func TestWhatAGameRefuses(t *testing.T) {
	killer := miniKiller()
	solution, _ := variant.Solve(t.Context(), killer)
	for name, c := range map[string]struct {
		variant.Position
		want error
	}{
		"zero":       {variant.Position{}, sudoku.ErrMultiple},
		"clash":      {variant.Position{Puzzle: variant.Puzzle{Givens: grid("11..............")}}, sudoku.ErrNoSolution},
		"bad rule":   {variant.Position{Puzzle: variant.Puzzle{Rules: []variant.Rule{{}}}}, sudoku.ErrOption},
		"entries":    {variant.Position{Puzzle: killer, Entries: variant.Grid{}.With(cell("r1c1"), 9)}, sudoku.ErrOption},
		"eliminated": {variant.Position{Puzzle: killer, Eliminated: make([]variant.DigitSet, 81)}, sudoku.ErrOption},
	} {
		_, hintErr := variant.Hint(t.Context(), c.Position)
		_, checkErr := variant.Check(t.Context(), c.Position)
		errs := []error{hintErr, checkErr}
		if c.Puzzle.Title != killer.Title {
			_, gradeErr := variant.Grade(t.Context(), c.Puzzle)
			for _, err := range variant.Steps(t.Context(), c.Puzzle) {
				errs = append(errs, err, gradeErr)
			}
		}
		if slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, c.want) }) || c.Solved() {
			t.Errorf("%s gives %v, want %v", name, errs, c.want)
		}
		if malformed := errors.Is(c.want, sudoku.ErrOption); (c.Candidates() == nil) != malformed {
			t.Errorf("%s has the candidates %v", name, c.Candidates())
		}
	}
	if _, err := variant.Hint(t.Context(), variant.Position{Puzzle: killer, Entries: solution}); !errors.Is(err, logic.ErrSolved) {
		t.Errorf("a finished game gives %v", err)
	}
	for step, err := range variant.Steps(t.Context(), variant.Puzzle{Givens: solution}) {
		t.Errorf("a full grid yields %v, %v", step, err)
	}
}

// Wherever the context ends, the result is its error, and never a hint or a rating cut short.
func TestHintAndGradeStopAtAnyPoint(t *testing.T) {
	for _, g := range gradedGames(t) {
		if g.level != logic.Master {
			continue
		}
		position := variant.Position{Puzzle: g.Puzzle}
		eachHint(t, position, func(p variant.Position, steps []variant.Step) {
			if slices.ContainsFunc(steps, func(s variant.Step) bool { return s.Proof != nil }) {
				position = p
			}
		})
		for name, call := range map[string]func(context.Context) error{
			"Hint":  func(ctx context.Context) error { _, err := variant.Hint(ctx, position); return err },
			"Grade": func(ctx context.Context) error { _, err := variant.Grade(ctx, g.Puzzle); return err },
		} {
			whole := sudokutest.EndsAfter(math.MaxInt)
			if err := call(whole); err != nil {
				t.Fatal(err)
			}
			asked := math.MaxInt - whole.Left
			for left := asked - 1; left >= 0; left -= 1 + (asked-left)/4 {
				ctx := sudokutest.EndsAfter(left)
				if err := call(ctx); !errors.Is(err, context.Canceled) || ctx.Left < -3 {
					t.Fatalf("%s of %s, stopped after %d of %d questions, asks %d more and gives %v", name, g.Title, left, asked, -ctx.Left, err)
				}
			}
		}
	}
}
