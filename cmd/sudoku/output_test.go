package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

func TestOutputTakesTheInputsForm(t *testing.T) {
	for _, form := range []string{"line", "block", "hdu", "box", "csv", "json"} {
		input := succeed(t, "convert -format "+form, lines(easy, expert))
		want := succeed(t, "solve -format "+form, input)
		if got := succeed(t, "solve", input); got != want {
			t.Errorf("input in %s gave\n%s", form, got)
		}
	}
}

func TestABadFirstPuzzleDoesNotDecideTheForm(t *testing.T) {
	inFolder(t, map[string]string{"bad.txt": lines(garbled), "good.txt": sample(t, "hdu1426.in")})
	want := succeed(t, "solve good.txt", "")
	for _, line := range []string{"solve bad.txt good.txt", "solve missing.txt good.txt"} {
		if got := command(t, line, ""); got.Stdout != want {
			t.Errorf("%s gave\n%s", line, got.Stdout)
		}
	}
}

func TestFormOnAScreenAndInAPipe(t *testing.T) {
	for _, c := range []struct{ line, stdin, onScreen, inPipe string }{
		{"generate -seed 1", "", "box", "line"},
		{"solve", easy, "line", "line"},
		{"solve", `<opensudoku><game data="` + strings.ReplaceAll(easy, ".", "0") + `"/></opensudoku>`, "box", "line"},
		{"check", easy, "box", "line"},
		{"twosol -effort 1", twofold, "box", "line"},
		{"explain", nearly, "box", "box"},
		{"check -format csv", easy, "csv", "csv"},
	} {
		var shown bytes.Buffer
		execute(t.Context(), strings.Fields(c.line), strings.NewReader(c.stdin), run.Screen{Writer: &shown}, io.Discard)
		if shown.String() != succeed(t, c.line+" -format "+c.onScreen, c.stdin) {
			t.Errorf("%s on a screen is not in %s:\n%s", c.line, c.onScreen, &shown)
		}
		if piped := succeed(t, c.line, c.stdin); piped != succeed(t, c.line+" -format "+c.inPipe, c.stdin) {
			t.Errorf("%s in a pipe is not in %s:\n%s", c.line, c.inPipe, piped)
		}
	}
}

// One verb's output is the next one's input, whatever else its records hold.
func TestRecordsReadBackAsTheirPuzzles(t *testing.T) {
	for line, stdin := range map[string]string{
		"complete": lines(twofold, easy), "complete -fewest": lines(easy, expert), "generate -seed 1 -n 2": "",
		"minimize": lines(easy, solution), "convert": lines(easy, solution, empty), "check": lines(easy, expert),
		"grade": lines(easy, expert), "survey": lines(twofold, empty), "ease -level easy": lines(expert, easy),
		"complete -n 3": twofold, "shuffle": lines(easy, expert), "canon -unique": lines(easy, expert, easy),
		"twosol -effort 1": lines(twofold, twofold),
	} {
		var want []string
		for record := range strings.Lines(succeed(t, line+" -format line", stdin)) {
			want = append(want, record[:len(easy)])
		}
		for _, form := range []string{"line", "block", "hdu", "box", "csv", "json", "fpuzzles", "link"} {
			got := command(t, "convert -format line", succeed(t, line+" -format "+form, stdin))
			if diff := cmp.Diff(lines(want...), strings.ReplaceAll(got.Stdout, " # puzzle", "")); diff != "" {
				t.Errorf("%s -format %s (-want +got):\n%s", line, form, diff)
			}
		}
	}
}

func TestCSVWithoutRecordsHasItsHeader(t *testing.T) {
	expect(t, command(t, "generate -n 0 -seed 1 -format csv", ""), outcomeOfRun{Stdout: "puzzle,clues,error\n"})
}

func TestCountSaysWhenItsOwnLimitWasReached(t *testing.T) {
	got := command(t, "count", empty)
	expect(t, got, outcomeOfRun{Stdout: "1000000+\n", Stderr: "sudoku: stdin:1: stopped counting at 1000000; raise -limit to go on\n"})
	expect(t, command(t, "count -limit 1000000", empty), outcomeOfRun{Stdout: "1000000\n"})
}

func TestAScreenMarksTheAddedDigits(t *testing.T) {
	for line, want := range map[string]int{"complete": 1, "complete -fewest": 1, "complete -format box": 1, "complete -format line": 0} {
		var shown bytes.Buffer
		execute(t.Context(), strings.Fields(line), strings.NewReader(twofold), run.Screen{Writer: &shown}, io.Discard)
		piped := succeed(t, line, twofold)
		if strings.Count(shown.String(), "[") != want || strings.Contains(piped, "[") || !cmp.Equal(grids(t, shown.String()), grids(t, piped)) {
			t.Errorf("%s showed\n%sand piped\n%s", line, &shown, piped)
		}
	}
}

func TestAFullGridInABoxIsNotTakenForASolution(t *testing.T) {
	boxes := succeed(t, "check -format box", lines(easy, "# puzzle", solution))
	if got := grids(t, boxes); len(got) != 2 {
		t.Errorf("%d grids read back from:\n%s", len(got), boxes)
	}
}
