package variant_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// checkSameStep compares a step with a classic one as JSON, and in all its texts after a trip through that.
func checkSameStep(t *testing.T, got variant.Step, want logic.Step) {
	t.Helper()
	gotJSON, _ := json.Marshal(got)
	wantJSON, _ := json.Marshal(want)
	var asClassic logic.Step
	var read variant.Step
	if err := errors.Join(json.Unmarshal(gotJSON, &asClassic), json.Unmarshal(gotJSON, &read)); err != nil {
		t.Fatal(err)
	}
	if again, _ := json.Marshal(asClassic); string(again) != string(wantJSON) {
		t.Fatalf("got %s\nwant %s", gotJSON, wantJSON)
	}
	for _, language := range languages() {
		for detail := logic.Nudge; detail <= logic.Full; detail++ {
			if diff := cmp.Diff(language.Text(want, detail), read.Text(language, detail)); diff != "" {
				t.Fatal(diff)
			}
		}
	}
}

func TestAPlain9x9HasTheClassicHintsAndRating(t *testing.T) {
	for n := range uint64(10) {
		classic, _ := generate.New(sudoku.Options{Accept: (logic.Master - logic.Level(n%5/4)).Accept}).Puzzle(t.Context(), n)
		var p variant.Puzzle
		p.Givens, _ = variant.FromClassic(classic)
		if n%2 == 1 {
			p.Regions = variant.Boxes(9)
		}
		var hinted, yielded []variant.Step
		position := logic.Position{Puzzle: classic}
		eachHint(t, variant.Position{Puzzle: p}, func(_ variant.Position, steps []variant.Step) {
			want, _ := logic.Tutor{}.Hint(t.Context(), position)
			if len(steps) != len(want) {
				t.Fatalf("%v has %d steps, want %d", position, len(steps), len(want))
			}
			for i, step := range want {
				checkSameStep(t, steps[i], step)
				position = position.Apply(step)
			}
			hinted = append(hinted, steps...)
		})
		for step := range variant.Steps(t.Context(), p) {
			yielded = append(yielded, step)
		}
		if !reflect.DeepEqual(hinted, yielded) {
			t.Errorf("the steps of %v are not its hints", classic)
		}
		got, err := variant.Grade(t.Context(), p)
		want, _ := logic.Grade(t.Context(), classic)
		if fmt.Sprint(got) != fmt.Sprint(want) || err != nil {
			t.Errorf("%v has %+v, %v; want %+v", classic, got, err, want)
		}
	}
}

func TestEveryTechniqueHasALesson(t *testing.T) {
	for technique := logic.LastCell; technique <= logic.Contradiction; technique++ {
		position, step, err := variant.Example(technique)
		if err != nil || step.Technique != technique {
			t.Errorf("%v has a step of %v, %v", technique, step.Technique, err)
			continue
		}
		solution, _ := variant.Solve(t.Context(), position.Puzzle)
		checkStep(t, position, step, solution)
		if _, err := variant.Draw(position.Puzzle, variant.ForStep(position, step)); err != nil {
			t.Error(err)
		}
		if _, classic, err := logic.Example(technique); err == nil {
			checkSameStep(t, step, classic)
		}
	}
	for _, none := range []logic.Technique{logic.NoTechnique, -1, logic.Contradiction + 1} {
		if _, _, err := variant.Example(none); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("%v gives %v", none, err)
		}
	}
}

func ExampleExample() {
	position, step, err := variant.Example(logic.Leftovers)
	fmt.Println(position.Puzzle.Givens.Size(), step.Technique, err)
	fmt.Println(step.Text(logic.Language{}, logic.Nudge))
	// Output:
	// 6 leftovers <nil>
	// Compare some rows or columns with the regions that lie mostly in them.
}
