package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/parse"
)

// All but expert and empty come from the one solution.
const (
	solution = "712469358365287194498513672924156837576398241183724965231975486647832519859641723"
	easy     = "712.6.358.652.71.4..8513672924.56.375.6...2411.372.9.5..19754866.783.519859.4..23"
	nearly   = "..2469358365287194498513672924156837576398241183724965231975486647832519859641723"
	twofold  = "712..9358365287194498513672924156837576398241183724965231975486647832519859..1723"
	clash    = "772.6.358.652..1.4..8513672924.56.375.6...2411.372.9.5..19754866..83.519859.4..23"
	expert   = "..4.9..1.8....6....5...1....4..3.9.........3....4..7823.8.1..7.....78...6....23.."
	empty    = "................................................................................."
	garbled  = "712.6.358.652.71.4..8513672924.56.375.6...2411.372.9.5..19754866.783.519859.4..2"
)

const exitDone, exitFailed, exitUsage = 0, 1, 2

func lines(texts ...string) string { return strings.Join(texts, "\n") + "\n" }

// An outcomeOfRun is all that a user sees.
type outcomeOfRun struct {
	Stdout, Stderr string
	Status         int
}

func runWith(ctx context.Context, stdin io.Reader, args ...string) outcomeOfRun {
	var stdout, stderr bytes.Buffer
	status := execute(ctx, args, stdin, &stdout, &stderr)
	return outcomeOfRun{stdout.String(), stderr.String(), status}
}

// command runs a command line whose arguments hold no spaces.
func command(t *testing.T, line, stdin string) outcomeOfRun {
	t.Helper()
	return runWith(t.Context(), strings.NewReader(stdin), strings.Fields(line)...)
}

func succeed(t *testing.T, line, stdin string) string {
	t.Helper()
	got := command(t, line, stdin)
	if got.Status != exitDone {
		t.Fatalf("sudoku %s: status %d: %s", line, got.Status, got.Stderr)
	}
	return got.Stdout
}

func expect(t *testing.T, got, want outcomeOfRun) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func expectFailure(t *testing.T, got outcomeOfRun, status int, message string) {
	t.Helper()
	if got.Status != status || !strings.Contains(got.Stderr, message) {
		t.Errorf("got status %d and %q, want %d and %q", got.Status, got.Stderr, status, message)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func sample(t *testing.T, name string) string {
	t.Helper()
	return readFile(t, sudokutest.Testdata(t, name))
}

// inFolder moves the test to a new folder with these files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func grids(t *testing.T, text string) (all []sudoku.Grid) {
	t.Helper()
	for g, err := range parse.NewReader(strings.NewReader(text)).All() {
		if err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		all = append(all, g)
	}
	return all
}

func TestSolveAnswersTheJudge(t *testing.T) {
	for _, solver := range []string{"fast", "dlx"} {
		got := command(t, "solve -solver "+solver, sample(t, "hdu1426.in"))
		expect(t, got, outcomeOfRun{Stdout: sample(t, "hdu1426.out")})
	}
}

func TestCompleteAnswersTheJudge(t *testing.T) {
	drafts := sample(t, "uva10893.in")
	for _, line := range []string{"complete", "complete -fewest -effort 20"} {
		answer := succeed(t, line, drafts)
		if shape := regexp.MustCompile(`^([1-9.]{9}\n){9}\n([1-9.]{9}\n){9}$`); !shape.MatchString(answer) {
			t.Fatalf("%s is not in the judge's format:\n%s", line, answer)
		}
		for i, puzzle := range grids(t, answer) {
			draft := grids(t, drafts)[i]
			if added := puzzle.Diff(draft).Len(); added != puzzle.Clues().Len()-draft.Clues().Len() {
				t.Errorf("%s changed the draft %v to %v", line, draft, puzzle)
			}
			if n := len(sudokutest.NaiveSolutions(puzzle, 2)); n != 1 {
				t.Errorf("%s gave %v, with %d solutions", line, puzzle, n)
			}
		}
	}
}

func TestFailuresNameTheirPlaceAndTheRestIsDone(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": lines(twofold, easy), "-b.txt": lines(easy, clash), "none.txt": ""})
	got := command(t, "solve a.txt missing.txt -workers 2 none.txt - -- -b.txt", lines(easy))
	want := lines("# error: more than one solution", solution, solution, solution, "# error: "+sudokutest.Grid(t, clash).Validate().Error())
	if got.Stdout != want || got.Status != exitFailed {
		t.Errorf("got status %d and\n%swant 1 and\n%s", got.Status, got.Stdout, want)
	}
	places := regexp.MustCompile(`(?m)^sudoku: (\S+): .*\n`).ReplaceAllString(got.Stderr, "$1 ")
	if want := "a.txt:1 missing.txt none.txt -b.txt:2 "; places != want {
		t.Errorf("the messages are about %q, want %q", places, want)
	}
}

func TestAPuzzleInPlaceOfAFile(t *testing.T) {
	expectFailure(t, command(t, "solve "+easy, ""), exitFailed, "echo PUZZLE | sudoku solve")
}

func TestWrongUsage(t *testing.T) {
	for line, message := range map[string]string{
		"":                                     "Usage: sudoku VERB",
		"resolve":                              `unknown verb "resolve"`,
		"-format line solve":                   "the verb comes before -format",
		"help resolve":                         "unknown verb",
		"version 2":                            "no arguments",
		"solve -colour":                        "solve does not take -colour",
		"solve - -seed 1":                      "solve does not take -seed",
		"grade -solver dlx":                    "grade does not take -solver",
		"solve -format other":                  "want line, block, hdu, box, csv, json, fpuzzles or link",
		"solve -format":                        "needs an argument",
		"solve -workers 0":                     "1 or more",
		"solve -timeout 5":                     "such as 10s",
		"count -limit 99999999999999999999":    "at most",
		"generate puzzles.txt":                 "reads no input",
		"generate -seed -1":                    "from 0 to",
		"generate -max-clues 16":               "-max-clues is 16",
		"complete -min-clues 30 -max-clues 25": "-min-clues is 30, which is above the upper bound of 25",
		"generate -from 18446744073709551615 -n 2":   "last puzzle",
		"twosol -symmetry rotate180":                 "-symmetry",
		"twosol -max-clues 30":                       "-max-clues",
		"hint -puzzle -":                             "standard input cannot hold both",
		"render -show added":                         "needs -puzzle",
		"render -title \x01":                         "-title holds U+0001",
		"book -title 数独":                             "U+6570",
		"book -per-page 3":                           "want 1, 2, 4, 6, 9 or 12",
		"book -paper 6x9":                            "such as 6x9in",
		"book -paper a5 -gutter 6in":                 "-gutter would leave",
		"book -paper 3x3in -solutions-per-page 50":   "-solutions-per-page is 50",
		"book -margin 0":                             "above zero",
		"book -o book.png":                           "cannot write .png files, only .pdf",
		"render -o x.JPG":                            "only .svg, .png or .pdf",
		"render -step 1 -show hint":                  "do not go together",
		"hint -lang tlh":                             "want en, es",
		"render -tutor":                              "only with -step",
		"generate -technique trial":                  "x-wing, ",
		"solve -side 26":                             "from 4 to 25",
		"solve -rules x,killer":                      "-rules killer is only for generate",
		"solve -rules x,":                            "want x, windoku",
		"generate -rules killer -format line":        `would lose the rest of a variant with the rule "cage"`,
		"generate -rules jigsaw -format csv":         "regions of its own",
		"generate -side 6 -rules windoku":            "needs square boxes",
		"generate -side 4 -rules antiking -n 3":      "-rules cannot be obeyed",
		"generate -side 4 -level expert -format csv": "-level is expert",
		"generate -side 6 -fewest":                   "-fewest is only for classic",
		"canon -side 16":                             "canon does not take -side",
		"complete -with dots":                        "want kropki, xv, greater",
		"complete -with xv -technique x-wing":        "goes with neither -with nor -no-givens",
		"complete -rules kropki":                     "use complete -with kropki",
		"explain -draft -tutor":                      "do not go together",
		"generate -no-givens":                        "-no-givens needs",
		"generate -no-givens -fewest":                "goes with neither",
		"generate -shapes rotate90":                  "-shapes ",
		"generate -shapes rotate90 -fewest":          "do not go together",
		"generate -tier master":                      "want beginner, easy, medium, hard or expert",
		"generate -tier easy -level easy -effort 9":  "does not go with -level or -effort",
		"generate -tier easy -rules x,killer":        "-tier is only for a -side of 6, 9 or 16",
		"generate -tier easy -side 6 -rules killer":  "-tier is only for",
		"generate -tier easy -rules arrow":           "-tier is only for",
		"ease":                                       "needs a goal",
		"complete -n 2 -fewest":                      "1 with -fewest",
		"solve -limit 2":                             "only with -all",
		"generate -score 5-4":                        "from low to high",
		"generate -score nan":                        "from low to high",
		"generate -level easy -score 3-4":            "no score in common",
		"pattern -keep -":                            "standard input cannot hold both -keep",
	} {
		t.Run(line, func(t *testing.T) {
			got := command(t, line, lines(easy))
			expectFailure(t, got, exitUsage, message)
			if got.Stdout != "" {
				t.Errorf("it wrote %q", got.Stdout)
			}
		})
	}
}

func TestGenerate(t *testing.T) {
	drawn := command(t, "generate -n 3", "")
	seed, ok := strings.CutPrefix(drawn.Stderr, "sudoku: using ")
	if !ok {
		t.Fatalf("the seed is not in %q", drawn.Stderr)
	}
	expect(t, command(t, "generate -n 3 -workers 2 -solver dlx "+seed, ""), outcomeOfRun{Stdout: drawn.Stdout})
	expect(t, command(t, "generate -from 2 "+seed, ""), outcomeOfRun{Stdout: strings.SplitAfter(drawn.Stdout, "\n")[2]})

	missed := command(t, "generate -n 2 -seed 1 -max-clues 18 -effort 3", "")
	expectFailure(t, missed, exitFailed, "puzzle 1: ")
	if strings.Count(missed.Stdout, "# error: ") != 2 || strings.Count(missed.Stderr, "-fewest") != 2 {
		t.Errorf("want two misses that point to -fewest, got %+v", missed)
	}
}

func TestWrongUsageNeedsNoInput(t *testing.T) {
	for line, message := range map[string]string{
		"pattern -max-clues 9": "-max-clues is 9", "twosol -goal blanks -max-clues 9": "-max-clues is 9",
		"complete -score 3 -max-clues 9": "-max-clues is 9", "minimize -min-clues 9 -max-clues 8": "-min-clues is 9",
		"complete -with antiknight": "-with has antiknight",
	} {
		expectFailure(t, runWith(t.Context(), nil, strings.Fields(line)...), exitUsage, message)
	}
}

func TestAnOptionThatOneInputBreaksFailsThatInputAlone(t *testing.T) {
	got := command(t, "minimize -symmetry rotate180", lines(easy, "# puzzle", solution))
	expectFailure(t, got, exitFailed, "stdin:1: -symmetry ")
	if len(grids(t, got.Stdout)) != 1 {
		t.Errorf("got %q", got.Stdout)
	}
}

func TestConstraintsReachTheSearch(t *testing.T) {
	const constraints = " -level medium -symmetry rotate180 -min-clues 28 -max-clues 32 -seed 5"
	for verb, stdin := range map[string]string{"generate": "", "complete": empty, "minimize": solution} {
		output := succeed(t, verb+constraints, stdin)
		puzzle := grids(t, output)[0]
		clues := puzzle.Clues()
		for cell := range clues.All() {
			if !clues.Has(80 - cell) {
				t.Errorf("%s: %v is not symmetric", verb, puzzle)
			}
		}
		if grade := succeed(t, "grade", output); clues.Len() < 28 || clues.Len() > 32 || !strings.Contains(grade, " medium ") {
			t.Errorf("%s gave %d clues: %s", verb, clues.Len(), grade)
		}
		if succeed(t, verb+constraints+" -seed 6", stdin) == output {
			t.Errorf("%s ignores -seed", verb)
		}
	}
}

func TestPatternFillsTheCells(t *testing.T) {
	pattern := regexp.MustCompile("[1-9]").ReplaceAllString(easy, "1")
	puzzle := grids(t, succeed(t, "pattern", pattern))[0]
	if puzzle.Clues() != sudokutest.Grid(t, easy).Clues() || len(sudokutest.NaiveSolutions(puzzle, 2)) != 1 {
		t.Errorf("%v is no puzzle on the cells of %s", puzzle, pattern)
	}
}

func TestTwosolChoosesItsSearch(t *testing.T) {
	search := func(flags string, stdin io.Reader) (fields []string) {
		got := runWith(t.Context(), stdin, strings.Fields("twosol -effort 5 "+flags)...)
		fields = strings.Fields(got.Stdout)
		if len(fields) != 4 || got.Status != exitDone {
			t.Fatalf("twosol %s gave %+v", flags, got)
		}
		if n := len(sudokutest.NaiveSolutions(sudokutest.Grid(t, fields[0]), 3)); n != 2 {
			t.Errorf("%s has %d solutions", fields[0], n)
		}
		return fields
	}
	scratch := search("", strings.NewReader(""))
	if typed := search("", run.Keyboard{Reader: strings.NewReader(twofold)}); !cmp.Equal(typed, scratch) {
		t.Errorf("at a terminal it gave %v, and with no input %v", typed, scratch)
	}
	if rival := search("", strings.NewReader(solution)); rival[1] != solution {
		t.Errorf("A is %s, not the input", rival[1])
	}
	if sparse := search("-goal blanks -effort 300", strings.NewReader("")); strings.Count(sparse[0], ".") <= strings.Count(scratch[0], ".") {
		t.Errorf("%s has no more blanks than %s", sparse[0], scratch[0])
	}
	for _, unique := range []string{solution, easy} {
		thin := search("-goal blanks -effort 300", strings.NewReader(unique))
		puzzle, from := sudokutest.Grid(t, thin[0]), sudokutest.Grid(t, unique)
		if !puzzle.Diff(from).Intersect(puzzle.Clues()).Empty() || thin[1] != solution {
			t.Errorf("%s was thinned to %v", unique, thin)
		}
	}
}
