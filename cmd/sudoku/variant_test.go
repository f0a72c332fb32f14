package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

const miniSolution = "1234341221434321"

func mini(t *testing.T, givens string, rules ...variant.Rule) variant.Puzzle {
	t.Helper()
	p := variant.Puzzle{Rules: rules, Title: "Mini"}
	if err := p.Givens.UnmarshalText([]byte(givens)); err != nil {
		t.Fatal(err)
	}
	return p
}

func miniCage(sum int) variant.Rule {
	return variant.Cage(sum, variant.Cell{Row: 0, Col: 0}, variant.Cell{Row: 1, Col: 0})
}

func written(t *testing.T, form format.Form, puzzles ...variant.Puzzle) string {
	t.Helper()
	var text strings.Builder
	w := format.NewWriter(&text, form)
	for _, p := range puzzles {
		if err := w.Write(p); err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

func variants(t *testing.T, text string) (all []variant.Puzzle) {
	t.Helper()
	for p, err := range format.NewReader(strings.NewReader(text)).All() {
		if err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		all = append(all, p)
	}
	return all
}

func TestVariantsFlowThroughTheVerbs(t *testing.T) {
	draft := mini(t, empty[:16], miniCage(4))
	for _, form := range []format.Form{format.JSON, format.FPuzzles, format.Link} {
		input := written(t, form, draft)
		expect(t, command(t, "convert", input), outcomeOfRun{Stdout: input})
		expect(t, command(t, "count -format line", input), outcomeOfRun{Stdout: "48\n"}) // a sixth of all 288
		for _, flags := range []string{"", " -format json", " -format fpuzzles", " -format link"} {
			made := succeed(t, "minimize"+flags, succeed(t, "complete -seed 2"+flags, input))
			want, err := variant.New(variant.Options{Seed: 2}).Complete(t.Context(), draft)
			if diff := cmp.Diff([]variant.Puzzle{want}, variants(t, made)); diff != "" || err != nil {
				t.Errorf("%v%s: %v (-want +got):\n%s", form, flags, err, diff)
			}
			solved, _ := variant.Solve(t.Context(), want)
			expect(t, command(t, "solve -format line", succeed(t, "grade"+flags, made)), outcomeOfRun{Stdout: lines(solved.String())})
		}
	}
}

func TestAFormatNeverLosesARule(t *testing.T) {
	killer := written(t, format.JSON, mini(t, "."+miniSolution[1:], miniCage(4)))
	const all, undrawn = "line csv block hdu box", "line csv"
	for verb, forms := range map[string]string{
		"convert": all, "complete": all, "minimize": all, "ease -level easy": all, "grade": undrawn, "survey": undrawn, "solve": "csv",
	} {
		for form := range strings.FieldsSeq(forms) {
			got := command(t, verb+" -format "+form, killer+lines(easy))
			if expectFailure(t, got, exitFailed, `stdin:1: -format `+form+` holds only the givens`); len(grids(t, got.Stdout)) != 1 {
				t.Errorf("%s -format %s wrote:\n%s", verb, form, got.Stdout)
			}
		}
	}
}

func TestFindingsShowAVariantsGivensOnlyAsAComment(t *testing.T) {
	link := written(t, format.Link, mini(t, "."+miniSolution[1:], miniCage(4)))
	for _, line := range []string{"grade -format box", "hint -format block", "explain", "survey"} {
		got := succeed(t, line, link)
		if strings.Count(got, "\n#")+1 != strings.Count(got, "\n") || !strings.Contains(got, "# | .  2 | 3  4 |") {
			t.Errorf("%s wrote:\n%s", line, got)
		}
	}
}

func TestBareGridsTakeTheirSideAndRulesFromFlags(t *testing.T) {
	for flags, want := range map[string]string{
		"": "288", "-rules x": "48", "-rules X,x": "48", "-rules disjoint": "168", "-rules antiknight": "24",
		"-rules antiking": "0", "-rules nonconsecutive": "0", "-rules windoku": "168",
	} {
		if got := succeed(t, "count -side 4 "+flags, empty[:16]); got != lines(want) {
			t.Errorf("%s gave %s, want %s", flags, got, want)
		}
	}
	// The rules stay with a new puzzle unless the user asks for less.
	made, bare := succeed(t, "complete -rules windoku", empty), succeed(t, "complete -rules windoku -format line", empty)
	for line, stdin := range map[string]string{"count": made, "count -rules windoku": made, "count -rules windoku ": bare} {
		expect(t, command(t, line+" -limit 2 -format line", stdin), outcomeOfRun{Stdout: "1\n"})
	}
	got := variants(t, made)[0].Rules
	if len(got) != 4 || puzzle.Cells(got[3].Cells).String() != "r6c6 r6c7 r6c8 r7c6 r7c7 r7c8 r8c6 r8c7 r8c8" {
		t.Errorf("windoku is %v", got)
	}
	expectFailure(t, command(t, "count -side 6 -rules windoku", empty[:36]), exitFailed, "needs square boxes")
	expectFailure(t, command(t, "solve", strings.Repeat(miniSolution, 16)), exitFailed, "-side ")
}

func TestClueBoundsSuitTheSide(t *testing.T) {
	draft := written(t, format.JSON, mini(t, empty[:16], miniCage(4)))
	for _, verb := range []string{"complete", "complete -n 2", "complete -fewest -effort 9", "minimize", "ease -level expert"} {
		expectFailure(t, command(t, verb+" -max-clues 3", easy), exitUsage, "-max-clues is 3")
		got := variants(t, succeed(t, verb+" -max-clues 3", draft))[0]
		if len(got.Givens.Diff(variant.Grid{})) > 3 {
			t.Errorf("%s gave %v", verb, got.Givens)
		}
		if verb == "complete -fewest -effort 9" { // the rest need one solution
			draft = written(t, format.JSON, got)
		}
	}
	expectFailure(t, command(t, "complete -side 25", strings.Repeat(".", 625)), exitFailed, "-level must be from easy to expert")
}

func TestMinimizeKeepsAVariantsCells(t *testing.T) {
	inFolder(t, map[string]string{"keep.txt": miniSolution[:8] + empty[:8], "classic.txt": easy})
	got := succeed(t, "minimize -side 4 -keep keep.txt", miniSolution)
	if !strings.HasPrefix(got, miniSolution[:8]) || !strings.Contains(got, ".") {
		t.Errorf("got %s", got)
	}
	expectFailure(t, command(t, "minimize -keep classic.txt", written(t, format.JSON, mini(t, miniSolution))), exitFailed, "-keep one of 9")
}

func TestVariantsAreRefusedByName(t *testing.T) {
	killer := written(t, format.Link, mini(t, miniSolution, miniCage(4)))
	for _, verb := range []string{"canon", "shuffle", "twosol", "pattern"} {
		expectFailure(t, command(t, verb, killer), exitFailed,
			`stdin:1: `+verb+` takes only classic 9x9 Sudoku, and this is a variant with the rule "cage"`)
	}
	for _, line := range []string{
		"minimize -technique x-wing", "complete -score 3", "solve -solver dlx", "grade -nested",
	} {
		expectFailure(t, command(t, line, killer), exitFailed, strings.Fields(line)[1]+" is only for classic")
	}
}

func TestALinkOpensAClassicPuzzle(t *testing.T) {
	link := succeed(t, "convert -format link", easy)
	if !strings.HasPrefix(link, "https://sudokupad.app/") || succeed(t, "grade", link) != succeed(t, "grade", easy) {
		t.Errorf("got %s", link)
	}
	titled := variants(t, link)[0]
	titled.Title = "Easy & <short>"
	if got := variants(t, succeed(t, "minimize", written(t, format.Link, titled))); got[0].Title != titled.Title {
		t.Errorf("the title became %q", got[0].Title)
	}
}

func TestDrawingsAreReported(t *testing.T) {
	plain := succeed(t, "convert -format fpuzzles", easy)
	drawn := strings.Replace(plain, "{", `{"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#CFCFCF","width":0.25}],`, 1)
	for _, verb := range []string{"solve", "render", "book"} {
		expectFailure(t, command(t, verb, drawn), exitDone, "stdin:1: warning: ")
	}
}

func TestDrawnGridsOfMixedSizesStayApart(t *testing.T) {
	small := written(t, format.JSON, mini(t, "."+miniSolution[1:]))
	for _, form := range []string{"block", "box"} {
		got := succeed(t, "solve -format "+form, small+lines(easy)+small+lines(nearly))
		if strings.Count(got, "\n\n") != 3 || strings.Contains(got, "\n\n\n") {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestGoldenVariants(t *testing.T) {
	killers := written(t, format.JSON, mini(t, "12....1..1.34...", miniCage(4)),
		mini(t, miniSolution, miniCage(5)), mini(t, "1"+empty[:15], miniCage(4)))
	var transcript strings.Builder
	for _, verb := range []string{"solve", "count", "complete", "minimize", "check", "convert", "survey"} {
		for _, line := range []string{verb, verb + " -format line", verb + " -format box"} {
			fmt.Fprintf(&transcript, "$ sudoku %s\n%s\n", line, command(t, line, killers).Stdout)
		}
		for _, form := range []string{"line", "csv", "json", "block", "box"} {
			line := verb + " -side 4 -format " + form
			fmt.Fprintf(&transcript, "$ sudoku %s\n%s\n", line, command(t, line, "1.3...12.1.34...").Stdout)
		}
	}
	compareWithFile(t, filepath.Join("testdata", "golden", "variants.txt"), maskReasons(transcript.String()))
}

func TestRecordsOfAnotherSideReadBackAsTheirPuzzles(t *testing.T) {
	const puzzle, bad = "1.3...12.1.34...", "11.............."
	for verb, want := range map[string]string{
		"convert": lines(puzzle, miniSolution, bad, puzzle), "complete": lines(puzzle, miniSolution, puzzle),
	} {
		for _, form := range []string{"line", "block", "hdu", "box", "csv", "json", "fpuzzles", "link"} {
			records := command(t, verb+" -side 4 -format "+form, lines(puzzle, miniSolution+" # puzzle", bad, puzzle)).Stdout
			got := command(t, "convert -side 4 -format line", records)
			if strings.ReplaceAll(got.Stdout, " # puzzle", "") != want || got.Status != exitDone {
				t.Errorf("%s -format %s wrote\n%swhich reads as %+v", verb, form, records, got)
			}
		}
	}
}

func TestCheckNamesAVariantsGivensAndRules(t *testing.T) {
	for _, c := range []struct {
		draft           variant.Puzzle
		record, caption string
		status          int
	}{
		{mini(t, "4"+empty[:15], variant.DisjointGroups(), miniCage(4)),
			`"unsolvable","cells":["r1c1"],"ruleindices":[1]}`, "clash: the cage from r1c1 to r2c1", exitFailed},
		{mini(t, empty[:16], miniCage(4), miniCage(5)), `"unsolvable","cells":[],"ruleindices":[0,1]}`, "whatever the clues", exitFailed},
		{mini(t, ".2.4.4.221434321", miniCage(4)), `"multiple","cells":["r1c1","r1c3","r2c1","r2c3"],"ruleindices":[]}`,
			"4 cells are still open", exitFailed},
		{mini(t, miniSolution, miniCage(4)), `"r4c4"],"ruleindices":[0]}`, "could go: the cage from r1c1 to r2c1", exitDone},
		{mini(t, "1.3..4........21", miniCage(0)), `"minimal","cells":[],"ruleindices":[0]}`, "no given is needless", exitDone},
		{mini(t, "1.3..4........21"), `"minimal","cells":[],"ruleindices":[]}`, "every clue is needed", exitDone},
	} {
		for line, want := range map[string]string{"check": c.record, "check -format box": c.caption} {
			if got := command(t, line, written(t, format.JSON, c.draft)); !strings.Contains(got.Stdout, want) || got.Status != c.status {
				t.Errorf("%s gave %+v, want %s", line, got, want)
			}
		}
	}
}
