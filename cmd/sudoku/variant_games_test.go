package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// miniKiller has the solution miniSolution.
func miniKiller(t *testing.T) variant.Puzzle {
	t.Helper()
	return mini(t, ".2....1..1.34...", miniCage(4))
}

func decoded[T any](t *testing.T, record string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(record), &value); err != nil {
		t.Fatalf("%v in %s", err, record)
	}
	return value
}

func TestGenerateGivesTheLibrarysVariants(t *testing.T) {
	x := []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}
	for flags, recipe := range map[string]variant.Recipe{
		"-side 6":                         {Size: 6},
		"-rules x":                        {Size: 9, Rules: x},
		"-side 6 -rules jigsaw":           {Size: 6, Jigsaw: true},
		"-side 6 -rules killer,x,X":       {Size: 6, Rules: x, Clues: []variant.Kind{variant.KindCage}},
		"-side 6 -rules arrow,thermo":     {Size: 6, Clues: []variant.Kind{variant.KindThermo, variant.KindArrow}},
		"-side 6 -rules xv -rules kropki": {Size: 6, Clues: []variant.Kind{variant.KindDifference, variant.KindRatio, variant.KindXV}},
	} {
		var want []variant.Puzzle
		for n := range uint64(2) {
			p, err := variant.New(variant.Options{Seed: 5, Level: logic.Medium}).Puzzle(t.Context(), recipe, 3+n)
			if err != nil {
				t.Fatal(err)
			}
			want = append(want, p)
		}
		if flags == "-side 6" {
			flags += " -format json" // the others need no telling
		}
		got := succeed(t, "generate -seed 5 -level medium -from 3 -n 2 -workers 2 "+flags, "")
		if diff := cmp.Diff(want, variants(t, got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", flags, diff)
		}
	}
	expect(t, command(t, "generate -seed 1 -side 9", ""), command(t, "generate -seed 1", ""))
	bare := succeed(t, "generate -seed 1 -side 6 -rules x -format line", "")
	expect(t, command(t, "count -side 6 -rules x", bare), outcomeOfRun{Stdout: "1\n"})
}

func TestALevelIsACeilingForAVariant(t *testing.T) {
	level := func(puzzle string) logic.Level {
		return decoded[variant.Rating](t, succeed(t, "grade -format json", puzzle)).Level
	}
	hard := succeed(t, "complete -rules antiknight", empty)
	if level(hard) <= logic.Medium {
		t.Fatalf("%s is no test", hard)
	}
	for _, line := range []string{"complete", "ease"} {
		if got := level(succeed(t, line+" -level medium", hard)); got > logic.Medium {
			t.Errorf("%s gave a %v puzzle", line, got)
		}
	}
	expectFailure(t, command(t, "minimize -level medium", hard), exitFailed, "impossible")
	expectFailure(t, command(t, "ease -level easy -rules x", empty), exitFailed, "more than one solution")
}

func TestAVariantsGradeIsTheLibrarys(t *testing.T) {
	want, err := variant.Grade(t.Context(), miniKiller(t))
	got := succeed(t, "grade", written(t, format.Link, miniKiller(t)))
	if decoded[variant.Rating](t, got) != want || !strings.Contains(got, `"level":"easy"`) ||
		!strings.Contains(got, `"beyond":false`) || err != nil {
		t.Errorf("got %swant %+v, %v", got, want, err)
	}
}

func TestAVariantsHintsAreTheLibrarys(t *testing.T) {
	type worded struct {
		variant.Step
		Words string `json:"text"`
	}
	type record struct{ Steps []worded }
	killer := miniKiller(t)
	spanish, _ := logic.LanguageFor("es")
	var want []worded
	for s, err := range variant.Steps(t.Context(), killer) {
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, worded{s, s.Text(spanish, logic.Full)})
	}
	input := written(t, format.JSON, killer)
	if diff := cmp.Diff(want, decoded[record](t, succeed(t, "explain -lang es", input)).Steps, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("explain (-want +got):\n%s", diff)
	}
	hinted := decoded[record](t, succeed(t, "hint -lang es", input)).Steps
	if diff := cmp.Diff(want[:len(hinted)], hinted, cmpopts.EquateEmpty()); diff != "" || len(hinted[len(hinted)-1].Place) != 1 {
		t.Errorf("hint (-want +got):\n%s", diff)
	}
	if got := succeed(t, "hint -detail nudge", written(t, format.Link, killer)); got != lines(want[0].Text(logic.Language{}, logic.Nudge)) {
		t.Errorf("the nudge is %s", got)
	}
}

func TestABareBoardTakesItsSideAndRulesFromThePuzzle(t *testing.T) {
	killer := miniKiller(t)
	inFolder(t, map[string]string{"killer.json": written(t, format.JSON, killer), "classic.txt": easy})
	got := succeed(t, "hint -puzzle killer.json -format json", "3"+empty[:3]+"2"+empty[:11])
	if !strings.Contains(got, `"mistakes":{"conflicts":["r1c1","r2c1"],"wrong":[],"badmarks":[]}`) ||
		!cmp.Equal(variants(t, got)[0].Rules, killer.Rules) {
		t.Errorf("got %s", got)
	}
	expect(t, command(t, "hint -puzzle killer.json", miniSolution), outcomeOfRun{Stdout: lines(logic.ErrSolved.Error())})
	for _, verb := range []string{"hint", "render"} {
		expectFailure(t, command(t, verb+" -puzzle classic.txt", written(t, format.Link, killer)),
			exitFailed, "stdin:1: the board has a side of 4")
		expectFailure(t, command(t, verb+" -puzzle killer.json", written(t, format.Link, mini(t, miniSolution, miniCage(5)))),
			exitFailed, "that -puzzle lacks")
	}
}

func TestAVariantsSurveyAgreesWithItsSolutions(t *testing.T) {
	for _, givens := range []string{empty[:16], ".2.......1......", "12....1..1.34..."} {
		draft := mini(t, givens, miniCage(4))
		holding := map[variant.Candidate]int{}
		for _, solution := range varianttest.NaiveSolutions(draft, 100) {
			for _, cell := range solution.Diff(draft.Givens) {
				holding[variant.Candidate{Cell: cell, Digit: solution.At(cell)}]++
			}
		}
		got := decoded[struct {
			True      int
			Finishing []variant.Candidate
			Possible  []variant.DigitSet
		}](t, succeed(t, "survey", written(t, format.JSON, draft)))
		for clue, n := range holding {
			if !got.Possible[clue.Cell.Row*4+clue.Cell.Col].Has(clue.Digit) || slices.Contains(got.Finishing, clue) != (n == 1) {
				t.Errorf("%s: %v is in %d solutions, but the survey is %v", givens, clue, n, got)
			}
		}
		if got.True != len(holding) {
			t.Errorf("%s has %d true candidates, not %d", givens, len(holding), got.True)
		}
	}
}

func TestRenderDrawsAVariantWithItsRules(t *testing.T) {
	killer := written(t, format.Link, miniKiller(t))
	inFolder(t, map[string]string{"killer.txt": killer})
	for _, c := range []struct {
		flags, stdin   string
		entries, marks int
	}{
		{"", killer, 0, 0},
		{"-show solution", killer, 11, 0},
		{"-show survey", killer, 0, 11},
		{"-show added -puzzle killer.txt", "1" + empty[:15], 1, 0},
		{"-marks -puzzle killer.txt", ".." + miniSolution[2:], 10, 1},
		{"-show hint -puzzle killer.txt", ".." + miniSolution[2:], 10, 1},
		{"-step 11", killer, 10, 1},
	} {
		svg := succeed(t, "render "+c.flags, c.stdin)
		if got := takeCensus(svg); got.clues != 5 || got.entries != c.entries || got.marks != c.marks || !strings.Contains(svg, `class="cage"`) {
			t.Errorf("render %s drew %+v", c.flags, got)
		}
	}
}

func TestABookHoldsVariantsBesideClassicPuzzles(t *testing.T) {
	killer := miniKiller(t)
	mini := book.Puzzle{Puzzle: killer, Solution: varianttest.NaiveSolutions(killer, 1)[0], Level: logic.Easy}
	want := wantBook(t, book.Book{Monochrome: true}, book.Together, mini, mini, rated(t, expert, logic.Expert))
	if got := command(t, "book -sort", lines(expert)+written(t, format.Link, killer, killer)); got != (outcomeOfRun{Stdout: want}) {
		t.Errorf("the book differs from the library's; status %d, %s", got.Status, got.Stderr)
	}
}
