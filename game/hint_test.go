package game_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// checkHint checks that a hint is short, has no trial, and rules out only false candidates that are still there.
func checkHint(t sudokutest.Failer, g *game.Game, hint []variant.Step, solution variant.Grid) {
	t.Helper()
	if len(hint) < 1 || len(hint) > 3 {
		t.Fatalf("a hint has %d steps", len(hint))
	}
	position := g.Position()
	for _, step := range hint {
		candidates := position.Candidates()
		for _, c := range slices.Concat(step.Place, step.Eliminate) {
			isThere, isTrue := candidates[c.Cell.Row*solution.Size()+c.Cell.Col].Has(c.Digit), solution.At(c.Cell) == c.Digit
			if step.Technique == logic.Trial || !isThere || isTrue != slices.Contains(step.Place, c) {
				t.Fatalf("in %s: %s", saved(g), step.Text(logic.Language{}, logic.Full))
			}
		}
		position = position.Apply(step)
	}
}

// playByHints plays as one who applies each hint, or who only enters its digit.
func playByHints(ctx context.Context, t sudokutest.Failer, g *game.Game, applies bool) {
	t.Helper()
	solution := must(variant.Solve(ctx, g.Position().Puzzle))
	for hints := 0; !g.Solved(); hints++ {
		hint, err := g.Hint(ctx)
		if err != nil || hints > 2000 {
			t.Fatalf("hint %d: %v", hints, err)
		}
		checkHint(t, g, hint, solution)
		switch digit := hint[len(hint)-1].Place; {
		case applies:
			err = g.Apply(hint...)
		case digit != nil:
			err = g.Enter(digit[0].Cell, digit[0].Digit)
		default:
			err = g.Scan(saved(g))
		}
		if err != nil {
			t.Fatalf("%v", err)
		}
	}
	if _, err := g.Hint(ctx); !errors.Is(err, logic.ErrSolved) {
		t.Fatalf("at the end: %v", err)
	}
}

func TestHintsFinishEveryKindAndTier(t *testing.T) {
	for i, kind := range game.Kinds() {
		for tier := game.Beginner; tier <= game.Expert; tier++ {
			playByHints(t.Context(), t, start(t, kind, tier, 0), (i+int(tier))%2 == 0)
		}
	}
}

func TestHintsFinishAnyPuzzle(t *testing.T) {
	ctx := t.Context()
	sudokutest.CheckSample(t, func(t *rapid.T) {
		kind, tier := rapid.SampledFrom(game.Kinds()).Draw(t, "kind"), game.Tier(rapid.IntRange(1, 5).Draw(t, "tier"))
		p := must(game.Puzzle(ctx, kind, tier, rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "n")))
		playByHints(ctx, t, must(game.New(ctx, p)), rapid.Bool().Draw(t, "applies"))
	})
}

// atALongWay returns a game in which a move has been made, and whose next digit takes over six steps.
func atALongWay(t *testing.T) (*game.Game, []variant.Step) {
	t.Helper()
	for n := uint64(0); ; n++ {
		for g := start(t, game.Killer, game.Expert, n); !g.Solved(); {
			way := must(variant.Hint(t.Context(), g.Position()))
			if len(way) > 6 && g.CanUndo() {
				return g, way
			}
			if err := g.Apply(way...); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestALongWayComesInPartsAndItsLastPartStays(t *testing.T) {
	g, way := atALongWay(t)
	g.AutoNotes()
	before, seen := g.Position(), pageOf(g)
	hint := must(g.Hint(t.Context()))
	if diff := cmp.Diff(way[:3], hint) + cmp.Diff(before, g.Position()); diff != "" {
		t.Fatal(diff)
	}
	for hint[len(hint)-1].Place == nil {
		hint = must(g.Hint(t.Context()))
	}
	if diff := cmp.Diff(hint, must(g.Hint(t.Context()))) + cmp.Diff(seen, pageOf(g)); diff != "" {
		t.Error(diff)
	}
	told := g.Position()
	if g.Undo(); !cmp.Equal(before, g.Position()) {
		t.Error("Undo keeps what the hints ruled out")
	}
	if g.Redo(); !cmp.Equal(told, g.Position()) || cmp.Equal(told, before) {
		t.Error("Redo does not bring back what the hints ruled out")
	}
}

func TestApplyIsOneMoveThatRubsOutNotes(t *testing.T) {
	g, way := atALongWay(t)
	g.AutoNotes()
	before, seen := g.Position(), pageOf(g)
	digit := way[len(way)-1].Place[0]
	for _, bad := range [][]variant.Candidate{{{Cell: cell("r10c1"), Digit: 1}}, {{Cell: digit.Cell}}, {digit, digit}, nil} {
		if err := g.Apply(way[0], variant.Step{Place: bad}); !refused(err) || !cmp.Equal(seen, pageOf(g)) {
			t.Fatalf("placing %v gives %v", bad, err)
		}
	}
	if err := g.Apply(way...); err != nil || !slices.Equal(g.Notes(), g.Position().Candidates()) {
		t.Fatalf("the notes are not the candidates: %v", err)
	}
	g.Undo()
	if diff := cmp.Diff(before, g.Position()) + cmp.Diff(seen, pageOf(g)); diff != "" {
		t.Error(diff)
	}
}

func TestAProofEndsAHint(t *testing.T) {
	recipe := variant.Recipe{Size: 6, Clues: []variant.Kind{variant.KindThermo}}
	proofs := 0
	for n := range uint64(6) {
		g := must(game.New(t.Context(), must(variant.New(variant.Options{Level: logic.Master}).Puzzle(t.Context(), recipe, n))))
		for !g.Solved() {
			hint := must(g.Hint(t.Context()))
			if i := slices.IndexFunc(hint, func(s variant.Step) bool { return s.Proof != nil }); i >= 0 {
				proofs++
				if rest := hint[i+1:]; len(rest) > 0 && rest[0].Place == nil {
					t.Fatalf("%v follows a proof", rest[0].Technique)
				}
			}
			if err := g.Apply(hint...); err != nil {
				t.Fatal(err)
			}
		}
	}
	if proofs == 0 {
		t.Error("no hint has a proof")
	}
}

func TestWrongDigitsStopHintsAndWrongNotesDoNot(t *testing.T) {
	g := start(t, game.Classic, game.Easy, 0)
	hint := must(g.Hint(t.Context()))
	c, wrong := hint[0].Place[0].Cell, hint[0].Place[0].Digit%9+1
	if err := g.Note(c, wrong); err != nil || !must(g.Check(t.Context())).Empty() || !cmp.Equal(hint, must(g.Hint(t.Context()))) {
		t.Errorf("a note counts: %v", err)
	}
	if err := g.Enter(c, wrong); err != nil {
		t.Fatal(err)
	}
	var mistake *variant.MistakeError
	found := must(g.Check(t.Context()))
	if _, err := g.Hint(t.Context()); !errors.As(err, &mistake) || !slices.Contains(slices.Concat(found.Conflicts, found.Wrong), c) {
		t.Errorf("Hint gives %v, and Check %v", err, found)
	}
}

func TestCheckFindsWhatStopsAHintInAnEditedSave(t *testing.T) {
	for _, edit := range []string{`"told":[{"cell":"r4c4","digit":1}]`, `"cells":[{"cell":"r4c4","eliminated":[1]}]`} {
		var g game.Game
		if err := g.Scan(`{"puzzle":{"givens":"123434122143432."},` + edit + `}`); err != nil {
			t.Fatal(err)
		}
		var mistake *variant.MistakeError
		found := must(g.Check(t.Context()))
		if _, err := g.Hint(t.Context()); !errors.As(err, &mistake) || !slices.Equal(found.BadMarks, []variant.Cell{cell("r4c4")}) {
			t.Errorf("with %s, Hint gives %v, and Check %v", edit, err, found)
		}
	}
}

func TestAStoppedHintChangesNothing(t *testing.T) {
	g, _ := atALongWay(t)
	must(g.Hint(t.Context()))
	before := saved(g)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Hint(ctx); !errors.Is(err, context.Canceled) || saved(g) != before {
		t.Errorf("got %v and %s", err, saved(g))
	}
}

func digitsDrawn(g *game.Game, detail logic.Detail, hint ...variant.Step) (texts []string) {
	for _, shape := range must(g.Picture(detail, hint...)).Shapes {
		if shape.Text != "" {
			texts = append(texts, string(must(json.Marshal(shape))))
		}
	}
	return texts
}

func TestAPictureGivesAwayNoMoreThanItsDetail(t *testing.T) {
	for _, kind := range []game.Kind{game.Classic, game.Killer} {
		for g := start(t, kind, game.Expert, 0); !g.Solved(); {
			hint := must(g.Hint(t.Context()))
			step, plain, where := hint[len(hint)-1], g.Style(logic.Full), g.Style(logic.Where, hint...)
			shaded := where.Highlights[0].Cells
			switch {
			case !cmp.Equal(plain, g.Style(logic.Nudge, hint...)):
				t.Fatal("a nudge shows")
			case !slices.Equal(digitsDrawn(g, logic.Nudge), digitsDrawn(g, logic.Where, hint...)) || len(shaded) == 0:
				t.Fatalf("%v shows a digit, or shades %v", step.Technique, shaded)
			case step.Technique == logic.HiddenSingleBox && len(shaded) != 9:
				t.Fatalf("a hidden single shades %v", shaded)
			}
			before := g.Position()
			for _, earlier := range hint[:len(hint)-1] {
				before = before.Apply(earlier)
			}
			if diff := cmp.Diff(variant.ForStep(before, step), g.Style(logic.Full, hint...)); diff != "" {
				t.Fatal(diff)
			}
			if err := g.Apply(hint...); err != nil {
				t.Fatal(err)
			}
		}
	}
}
