package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// These tests finish drafts with other clues than givens, as a setter does.

var kindsByName = map[string][]variant.Kind{
	"kropki": {variant.KindDifference, variant.KindRatio}, "xv": {variant.KindXV}, "greater": {variant.KindGreater},
	"oddeven": {variant.KindOdd, variant.KindEven}, "quadruple": {variant.KindQuadruple}, "sandwich": {variant.KindSandwich},
	"littlekiller": {variant.KindLittleKiller}, "xsum": {variant.KindXSum}, "skyscraper": {variant.KindSkyscraper},
	"sums": {variant.KindCage},
}

func onScreen(t *testing.T, line, stdin string) (shown, said string) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := execute(t.Context(), strings.Fields(line), strings.NewReader(stdin),
		run.Screen{Writer: &stdout}, &stderr); status != exitDone {
		t.Fatalf("sudoku %s: status %d: %s", line, status, &stderr)
	}
	return stdout.String(), stderr.String()
}

func cell(row, col int) variant.Cell { return variant.Cell{Row: row - 1, Col: col - 1} }

func samePuzzles(t *testing.T, line, got string, want ...variant.Puzzle) {
	t.Helper()
	if diff := cmp.Diff(want, variants(t, got), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", line, diff)
	}
}

func TestWithGivesTheLibrarysClues(t *testing.T) {
	draft := mini(t, empty[:16], miniCage(0), variant.Cage(0, cell(4, 3), cell(4, 4)))
	lists := map[string][]variant.Kind{"ratio,ODD": {variant.KindRatio, variant.KindOdd}}
	for name, kinds := range kindsByName {
		lists[name] = kinds
	}
	for list, kinds := range lists {
		want, err := variant.New(variant.Options{Seed: 3, Clues: kinds}).Complete(t.Context(), draft)
		if err != nil {
			t.Fatal(err)
		}
		got := succeed(t, "complete -seed 3 -with "+list, written(t, format.JSON, draft))
		samePuzzles(t, list, got, want)
		wantAdded := slices.DeleteFunc(slices.Clone(want.Rules), func(r variant.Rule) bool {
			return r.Kind == variant.KindCage && r.Values[0] == 0
		})
		if added := decoded[struct{ AddedRules []variant.Rule }](t, got).AddedRules; !cmp.Equal(added, wantAdded, cmpopts.EquateEmpty()) {
			t.Errorf("%s lists %v as added, want %v", list, added, wantAdded)
		}
	}
}

func TestAddedRulesAreNeverPartedFromTheirGrid(t *testing.T) {
	for _, c := range []struct{ line, stdin string }{
		{"complete", twofold}, {"complete -n 2", twofold}, {"complete -fewest -effort 2", twofold}, {"ease -level easy", expert},
		{"complete -side 4 -rules x", empty[:16]}, {"complete", succeed(t, "convert -format csv", twofold)},
	} {
		line := c.line + " -with greater,quadruple -no-givens"
		got := variants(t, succeed(t, line, c.stdin))[0]
		if n, err := variant.Count(t.Context(), got, 2); n != 1 || !strings.Contains(c.stdin, got.Givens.String()) {
			t.Errorf("%s gave %v, with %d solutions (%v)", line, got, n, err)
		}
		expectFailure(t, command(t, line+" -format line", c.stdin), exitFailed, "holds only the givens")
	}
}

func TestMinimizeListsTheRulesThatItRemoves(t *testing.T) {
	dot, thermo := variant.Difference(1, cell(1, 1), cell(1, 2)), variant.Thermo(cell(1, 1), cell(1, 2), cell(1, 3))
	inFolder(t, map[string]string{"all.txt": miniSolution})
	full := written(t, format.JSON, mini(t, miniSolution, dot, miniCage(4), thermo, dot))
	for list, c := range map[string]struct{ left, removed []variant.Rule }{
		"kropki":      {[]variant.Rule{miniCage(4), thermo}, []variant.Rule{dot, dot}},
		"sums,thermo": {[]variant.Rule{dot, miniCage(0), dot}, []variant.Rule{miniCage(4), thermo}},
	} {
		got := succeed(t, "minimize -side 4 -keep all.txt -with "+list, full)
		samePuzzles(t, list, got, mini(t, miniSolution, c.left...))
		if removed := decoded[struct{ RemovedRules []variant.Rule }](t, got).RemovedRules; !cmp.Equal(removed, c.removed) {
			t.Errorf("%s lists %v as removed", list, removed)
		}
	}
	expectFailure(t, command(t, "minimize -no-givens", full), exitFailed, "impossible")
	expectFailure(t, command(t, "minimize -no-givens", easy), exitFailed, "impossible")
}

func TestCompleteListsAndSearchesAVariant(t *testing.T) {
	draft := mini(t, empty[:16], miniCage(4))
	generator := variant.New(variant.Options{Clues: kindsByName["kropki"], NoGivens: true, Effort: 30})
	var listed []variant.Puzzle
	for p, err := range generator.Completions(t.Context(), draft) {
		if err != nil || len(listed) == 3 {
			break
		}
		listed = append(listed, p)
	}
	fewest, _ := generator.Fewest(t.Context(), draft)
	for flags, want := range map[string][]variant.Puzzle{"-n 3": listed, "-fewest": {fewest}} {
		got := succeed(t, "complete -with kropki -no-givens -effort 30 "+flags, written(t, format.JSON, draft))
		if samePuzzles(t, flags, got, want...); strings.Contains(got, "lowerbound") {
			t.Errorf("%s claims a proof: %s", flags, got)
		}
	}
}

func TestAnInterruptedSearchOfAVariantWritesItsBestLink(t *testing.T) {
	needPreemption(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	progress := run.Screen{Writer: writerFunc(func(p []byte) (int, error) {
		if bytes.Contains(p, []byte("step")) {
			interrupt()
		}
		return len(p), nil
	})}
	var stdout strings.Builder
	draft := strings.NewReader(written(t, format.Link, mini(t, empty[:36], miniCage(4))))
	status := execute(ctx, strings.Fields("complete -fewest -timeout 1m"), draft, &stdout, progress)
	best := onlyEntry(t, stdout.String())
	if solutions := varianttest.NaiveSolutions(best.Puzzle(), 2); !slices.Equal(solutions, []variant.Grid{best.Solution}) ||
		status != exitFailed {
		t.Errorf("it states %v, and has %v; status %d", best.Solution, solutions, status)
	}
}

func TestAStoppedSurveyClaimsOnlyWhatItKnows(t *testing.T) {
	killer := mini(t, empty[:36], miniCage(4))
	draft := puzzle.New(&killer)
	partial, _ := draft.Survey(t.Context())
	partial.Finishing = nil
	for looks, seen := int64(0), false; ; looks += 1 + looks/8 {
		ctx := &stopper{Context: t.Context()}
		ctx.looks.Store(looks)
		switch got, err := draft.Survey(ctx); {
		case err == nil && seen:
			return
		case err == nil:
			t.Fatal("no stop came between the true candidates and the end")
		case cmp.Equal(got, partial):
			seen = true
		case got.Possible != nil:
			t.Fatalf("after %d looks: %+v", looks, got)
		}
	}
}

func TestAScreenShowsAChangeAndNotItsFile(t *testing.T) {
	inFolder(t, map[string]string{"keep.txt": "." + miniSolution[1:]})
	full := mini(t, miniSolution, miniCage(4), variant.Sandwich(5, cell(1, 1), variant.Right), variant.Odd(cell(1, 3)),
		variant.Difference(1, cell(1, 1), cell(1, 2)), variant.Quadruple([]int{1, 4}, cell(1, 1), cell(1, 2), cell(2, 1), cell(2, 2)),
		variant.Ratio(2, cell(1, 2), cell(2, 2)), variant.XV(5, cell(1, 2), cell(1, 3)),
		variant.Greater(cell(4, 1), cell(3, 1)), variant.Greater(cell(4, 2), cell(4, 3)), variant.Greater(cell(2, 2), cell(3, 2)))
	for list, want := range map[string]string{
		"sums,sandwich,oddeven,quadruple,difference": `# +-------+-------+
# |[.]  2 V 3   4 |
# |     * |       |
# | 3   4 | 1   2 |
# +-----v-+-------+
# | 2   1 | 4   3 |
# | ^     |       |
# | 4   3 > 2   1 |
# +-------+-------+
# Removed 6 clues:
#   given: r1c1=1
#   cage: 4 from r1c1 to r2c1
#   sandwich: 5 at r1c1 going right
#   odd cell: r1c3
#   white dot (o): r1c1-r1c2
#   quadruple: [1 4] around r1c1-r2c2
# For the whole puzzle, send the output to a file, or give -format link.
`,
		"greater,xv": "#   V: r1c2-r1c3\n#   greater-than sign: r4c1>r3c1, r4c2>r4c3, r2c2>r3c2\n",
	} {
		if got, _ := onScreen(t, "minimize -side 4 -keep keep.txt -with "+list, written(t, format.JSON, full)); !strings.Contains(got, want) {
			t.Errorf("%s showed\n%swant\n%s", list, got, want)
		}
	}
	for _, file := range []string{setterFile(t, twofold, fog), written(t, format.Link, mini(t, empty[:16], miniCage(4)))} {
		shown, said := onScreen(t, "complete", file)
		if !strings.Contains(shown, "#   given: r") || !strings.Contains(shown, "-format link") || strings.Contains(shown, "{") || said != "" {
			t.Errorf("it showed\n%sand said %q", shown, said)
		}
		if shown, _ := onScreen(t, "complete -format link", file); onlyEntry(t, shown).Variant == nil || !strings.Contains(shown, "# Added ") {
			t.Errorf("-format link showed\n%s", shown)
		}
	}
}

func TestExplainSaysWhereADraftIsStuck(t *testing.T) {
	draft := "." + twofold[1:]
	expectFailure(t, command(t, "explain", draft), exitFailed, "-draft shows")
	const stuck = "Logic is stuck after 1 step, with 4 cells open. | The fewest candidates are in r1c4 r1c5 r9c4 r9c5."
	for flags, want := range map[string]string{
		"-format line": "So r1c1 is 7. | " + stuck + "\n", "-format csv": stuck, "": "# [7] - - | 46 46 - | - - -\n",
		"-format json": `"open":["r1c4","r1c5","r9c4","r9c5"],"candidates":[[],[],[],[4,6],`,
	} {
		if got := succeed(t, "explain -draft "+flags, draft); !strings.Contains(got, want) {
			t.Errorf("%s gave\n%swant %s", flags, got, want)
		}
	}
	if got := succeed(t, "explain -draft -format line", written(t, format.JSON, miniKiller(t))); !strings.HasSuffix(got, "one solution.\n") {
		t.Errorf("got %s", got)
	}
	if got := onlyEntry(t, succeed(t, "explain -draft -format link", draft)); got.Solution != (variant.Grid{}) {
		t.Errorf("a draft's link states %v", got.Solution)
	}
	expectFailure(t, command(t, "explain -draft", clash), exitFailed, "r1c1 r1c2")
}

func TestCheckTellsRulesApart(t *testing.T) {
	across := variant.Cage(3, cell(1, 1), cell(1, 2))
	got := succeed(t, "check -format box", written(t, format.JSON, mini(t, miniSolution, miniCage(4), across, miniCage(4))))
	const want = "the cage from r1c1 to r2c1 (rule 1), the cage from r1c1 to r1c2, the cage from r1c1 to r2c1 (rule 3)"
	if !strings.Contains(strings.ReplaceAll(got, "\n#", ""), want) {
		t.Errorf("got\n%s", got)
	}
}

func TestGenerateTakesEveryKindOfClue(t *testing.T) {
	lists := map[string][]variant.Kind{"whispers": {variant.KindWhispers}, "renban": {variant.KindRenban}}
	for name, kinds := range kindsByName {
		lists[name] = kinds
	}
	for name, kinds := range lists {
		want, _ := variant.New(variant.Options{Seed: 1}).Puzzle(t.Context(), variant.Recipe{Size: 6, Clues: kinds}, 0)
		for _, flag := range []string{"-rules ", "-with "} {
			samePuzzles(t, flag+name, succeed(t, "generate -seed 1 -side 6 "+flag+name, ""), want)
		}
	}
	recipe := variant.Recipe{Size: 6, Clues: kindsByName["sums"], Symmetry: sudoku.Rotate180}
	want, _ := variant.New(variant.Options{Seed: 1, NoGivens: true}).Puzzle(t.Context(), recipe, 0)
	samePuzzles(t, "-shapes", succeed(t, "generate -seed 1 -side 6 -rules killer,sums -shapes rotate180 -no-givens", ""), want)
}

func TestTierGivesTheGamesPuzzles(t *testing.T) {
	sides := map[game.Kind]string{game.Classic: "", game.Mini: "-side 6", game.Large: "-side 16"}
	for _, kind := range game.Kinds() {
		flags, plain := sides[kind]
		if !plain {
			flags = fmt.Sprint("-rules ", kind)
		}
		want, _ := game.Puzzle(t.Context(), kind, game.Beginner, 4, 2)
		samePuzzles(t, flags, succeed(t, "generate -tier beginner -seed 4 -from 2 -format json "+flags, ""), want)
	}
	want, _ := game.Puzzle(t.Context(), game.Classic, game.Medium, 4, 0)
	expect(t, command(t, "generate -tier medium -seed 4", ""), outcomeOfRun{Stdout: lines(want.Givens.String())})
}

func TestRecordsReadBackWithNothingUnread(t *testing.T) {
	inFolder(t, map[string]string{"puzzle.txt": expert})
	killer := written(t, format.JSON, mini(t, ".2....1..1.34...", miniCage(4), variant.Difference(1, cell(1, 1), cell(1, 2))))
	draft := written(t, format.JSON, mini(t, empty[:16], miniCage(0)))
	unique, drafts := []string{expert, killer}, []string{twofold, draft}
	for line, inputs := range map[string][]string{
		"solve": unique, "count": drafts, "complete": drafts, "complete -fewest -effort 2": drafts, "complete -with sums,greater": drafts,
		"survey": drafts, "check": slices.Concat(unique, drafts), "minimize -with kropki,sums": unique, "ease -level easy": unique,
		"grade": unique, "hint": unique, "hint -tutor": unique, "explain": unique, "explain -draft": slices.Concat(unique, drafts),
		"hint -puzzle puzzle.txt": {"44" + expert[2:]}, "twosol -effort 1": {twofold}, "pattern -fewest": {nearly}, "canon": {expert},
	} {
		for _, input := range inputs {
			for _, form := range []string{"json", "csv"} {
				got := command(t, line+" -format "+form, input)
				if form == "csv" && strings.Contains(got.Stderr, "holds only the givens") {
					continue
				}
				if back := onlyEntry(t, got.Stdout).Puzzle(); back.Unread != nil || back.Extra != nil {
					t.Errorf("%s -format %s reads back with %q and %s:\n%s", line, form, back.Unread, back.Extra, got.Stdout)
				}
			}
		}
	}
}

func TestErrorsNameFlagsAndNoGoFields(t *testing.T) {
	lawful := written(t, format.JSON, mini(t, empty[:16], variant.NegativeXV()))
	for _, c := range []struct{ line, stdin, want string }{
		{"complete -with xv", lawful, ": -with has xv"},
		{"complete -with thermo", twofold, ": -with has thermo"},
		{"complete -no-givens", twofold, "(see -with)"},
		{"generate -seed 1 -with kropki -no-givens -min-clues 3", "", ": -min-clues is 3"},
		{"solve", `{"givens":"................","rules":[{"kind":"thermo","cells":["r9c9"]}]}`, `"rules" has a fault in rule 1`},
	} {
		got := command(t, c.line, c.stdin)
		if got.Status == exitDone || !strings.Contains(got.Stderr, c.want) || strings.Contains(got.Stderr, sudoku.ErrOption.Error()) {
			t.Errorf("%s gave %+v", c.line, got)
		}
	}
}

func TestATimeoutWithCluesSuggestsALevel(t *testing.T) {
	draft := `{"givens":"` + strings.Repeat(".", 256) + `"}`
	for line, advised := range map[string]bool{"-with xsum": true, "-with xsum -level expert": false} {
		var stdout, stderr bytes.Buffer
		execute(t.Context(), strings.Fields("complete -timeout 20ms "+line), strings.NewReader(draft), &stdout, &stderr)
		if said := stderr.String(); !strings.Contains(said, "time") || strings.Contains(said, "with a -level") != advised {
			t.Errorf("%s: %s", line, said)
		}
	}
}
