package main

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// These tests follow a setter's f-puzzles file through the verbs.

const (
	fog     = `"foglight":["R1C1"]`
	drawing = `"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#CFCFCF","width":0.25}]`
)

// setterFile returns the f-puzzles file of some givens, with more keys.
func setterFile(t *testing.T, givens string, keys ...string) string {
	t.Helper()
	plain := written(t, format.FPuzzles, mini(t, givens))
	return strings.Replace(plain, "{", "{"+strings.Join(append(keys, ""), ","), 1)
}

func stating(digits string) string {
	return `"solution":[` + strings.Join(strings.Split(digits, ""), ",") + "]"
}

func onlyEntry(t *testing.T, text string) (entry format.Entry) {
	t.Helper()
	read := 0
	for e, err := range format.NewReader(strings.NewReader(text)).Entries() {
		if err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		entry = e
		read++
	}
	if read != 1 {
		t.Fatalf("%d puzzles in:\n%s", read, text)
	}
	return entry
}

func TestALinkHasTheSolutionWhereverTheVerbKnowsIt(t *testing.T) {
	killer, draft := written(t, format.JSON, miniKiller(t)), written(t, format.JSON, mini(t, empty[:16], miniCage(4)))
	stale := setterFile(t, empty[:16], stating(miniSolution))
	for line, inputs := range map[string][]string{
		"complete": {twofold, draft, stale}, "complete -fewest": {twofold}, "complete -n 2": {easy},
		"minimize": {easy, killer}, "ease -level easy": {expert, killer}, "pattern": {heart}, "pattern -fewest": {nearly},
		"generate -seed 1": {""}, "generate -seed 1 -fewest -effort 9": {""}, "generate -seed 1 -side 6 -rules killer": {""},
		"solve": {easy, killer}, "solve -all": {easy, killer}, "grade": {easy, killer}, "check": {easy, killer},
		"survey": {easy, killer}, "hint": {easy, killer}, "explain": {easy, killer},
		"shuffle": {setterFile(t, easy, stating(solution))}, "canon": {setterFile(t, easy, stating(solution))},
		"convert": {setterFile(t, easy, stating(solution))},
	} {
		for _, input := range inputs {
			for _, form := range []string{"link", "fpuzzles"} {
				got := onlyEntry(t, succeed(t, line+" -format "+form, input))
				want, err := variant.Solve(t.Context(), got.Puzzle())
				if got.Solution != want || err != nil {
					t.Errorf("%s -format %s on %.20s states %v, and has %v (%v)", line, form, input, got.Solution, want, err)
				}
			}
		}
	}
}

func TestALinkHasNoSolutionThatIsUnprovedOrWrong(t *testing.T) {
	const leftOut, described = "solution does not solve", `"ruleset":"Normal rules apply."`
	wrong := miniSolution[:14] + "12"
	for _, c := range []struct{ line, stdin, warning string }{
		{"convert", easy, ""},
		{"check", twofold, ""},
		{"survey", twofold, ""},
		{"twosol -effort 1", twofold, ""},
		{"convert", setterFile(t, empty[:16], stating(wrong)), leftOut},
		{"convert", setterFile(t, "2"+empty[:15], stating(miniSolution), described), leftOut},
		{"convert -rules x", setterFile(t, empty[:16], stating(miniSolution), described), leftOut},
	} {
		got := command(t, c.line+" -format link", c.stdin)
		if stated := onlyEntry(t, got.Stdout).Solution; stated != (variant.Grid{}) || !strings.Contains(got.Stderr, c.warning) {
			t.Errorf("%s on %.60s states %v, and says %q", c.line, c.stdin, stated, got.Stderr)
		}
	}
	for _, file := range []string{setterFile(t, empty[:16], stating(miniSolution)), setterFile(t, empty[:16], stating(wrong), described)} {
		if got := succeed(t, "convert -format link", file); onlyEntry(t, got).Solution != onlyEntry(t, file).Solution {
			t.Errorf("convert lost the solution of %s", file)
		}
	}
	if got := succeed(t, "convert -format json", setterFile(t, easy, stating(solution))); strings.Contains(got, "solution") {
		t.Errorf("a puzzle's JSON gives its solution away: %s", got)
	}
}

func TestASettersFileComesBackWhole(t *testing.T) {
	for line, puzzles := range map[string][]string{
		"convert": {easy, empty, miniSolution}, "complete": {twofold, empty[:16]}, "minimize": {easy, miniSolution},
		"ease -level easy": {expert}, "complete -fewest": {twofold}, "complete -n 2": {easy}, "canon -unique": {easy},
		"pattern": {nearly},
	} {
		for _, givens := range puzzles {
			file := setterFile(t, givens, fog, drawing)
			for _, flags := range []string{"", " -format json", " -format link"} {
				got := command(t, line+flags+" -ignore-unread", file)
				back := succeed(t, "convert -format fpuzzles", got.Stdout)
				for _, part := range []string{fog, drawing, `"title":"Mini"`} {
					if !strings.Contains(back, part) || got.Status != exitDone || strings.Contains(got.Stderr, "warning") {
						t.Errorf("%s%s lost %s: %+v", line, flags, part, got)
					}
				}
				if flags == "" && !strings.Contains(got.Stdout, `"grid"`) {
					t.Errorf("%s gave no f-puzzles file: %s", line, got.Stdout)
				}
			}
		}
	}
}

func TestWhatIsUnreadStopsASearchUnlessTheGridIsItsWitness(t *testing.T) {
	inFolder(t, nil)
	for _, line := range []string{
		"solve", "solve -all", "count", "complete", "complete -fewest", "complete -n 2", "check", "survey", "grade", "hint", "explain",
		"ease -level easy", "minimize", "canon", "shuffle", "twosol", "pattern", "render -show survey", "book", "convert -format line",
	} {
		for _, draft := range []string{twofold, clash} {
			expectFailure(t, command(t, line, setterFile(t, draft, drawing)), exitFailed, "-ignore-unread")
		}
	}
	expectFailure(t, command(t, "minimize", setterFile(t, easy, drawing)), exitFailed, "-ignore-unread")
	for _, line := range []string{"solve", "solve -solver dlx", "count", "grade", "grade -nested", "hint", "check", "complete -fewest"} {
		got := command(t, line+" -format line", setterFile(t, expert, drawing))
		if want := succeed(t, line, expert); got.Stdout != want || !strings.Contains(got.Stderr, "may be a rule") {
			t.Errorf("%s gave %+v, want %s and a warning", line, got, want)
		}
	}
}

func TestNothingOfAFileIsLeftOutInSilence(t *testing.T) {
	for _, line := range []string{
		"convert -format line", "complete -format box", "minimize -format csv", "shuffle", "canon -format link",
		"twosol -goal blanks -effort 9", "render", "book",
	} {
		expectFailure(t, command(t, line, setterFile(t, easy, fog)), exitDone, `leaves out the file's "foglight"`)
	}
	expectFailure(t, command(t, "convert -format line", setterFile(t, easy, `"source":"a friend"`)), exitDone, `"source"`)
	expectFailure(t, command(t, "render -ignore-unread", setterFile(t, easy, drawing)), exitDone, `leaves out the file's "line"`)
	if got := command(t, "render", setterFile(t, easy, `"source":"a friend"`)); got.Stderr != "" {
		t.Errorf("a note that no picture shows gave %q", got.Stderr)
	}
	if got := command(t, "render", succeed(t, "complete -with xsum", sample(t, "tulip.json"))); got.Stderr != "" {
		t.Errorf("rules that the picture shows gave %q", got.Stderr)
	}
	described := miniKiller(t)
	described.Description = "Cages give sums."
	for _, form := range []format.Form{format.FPuzzles, format.Link} {
		if got := command(t, "render", written(t, form, described)); got.Stderr != "" {
			t.Errorf("a file with nothing but rules and words gave %q", got.Stderr)
		}
	}
}

func TestTheFlagSuppliesARuleThatOnlyTheDescriptionHas(t *testing.T) {
	draft := `{"givens":"1...............","description":"Anti-knight rules apply."}`
	expectFailure(t, command(t, "complete", draft), exitFailed, "anti-knight")
	expectFailure(t, command(t, "complete -rules antiking", draft), exitFailed, "anti-knight")
	if got := succeed(t, "count -format line", succeed(t, "complete -rules antiknight", draft)); got != "1\n" {
		t.Errorf("the completed draft has %q solutions", got)
	}
}
