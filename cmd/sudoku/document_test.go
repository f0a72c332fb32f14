package main

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestReadmePictureIsCurrent(t *testing.T) {
	drafts := sudokutest.Testdata(t, "uva10893.in")
	completed := runWith(t.Context(), nil, "complete", drafts)
	drawn := runWith(t.Context(), strings.NewReader(completed.Stdout), "render", "-pick", "1", "-puzzle", drafts, "-show", "added", "-size", "360")
	if drawn.Status != exitDone {
		t.Fatal(drawn.Stderr)
	}
	compareWithFile(t, "../../docs/completed.svg", drawn.Stdout)
}

// census counts what a picture draws.
type census struct{ clues, entries, marks, shaded, circled int }

func takeCensus(svg string) census {
	digits := func(class string) int {
		return strings.Count(regexp.MustCompile(`(?s)class="`+class+`".*?</g>`).FindString(svg), "<text")
	}
	const background = 1
	return census{digits("clues"), digits("entries"), digits("marks"), strings.Count(svg, "<rect") - background, strings.Count(svg, "<circle")}
}

func TestRender(t *testing.T) {
	inFolder(t, map[string]string{"nearly.txt": nearly, "both.txt": lines(easy, nearly)})
	for _, c := range []struct {
		flags, stdin string
		want         census
	}{
		{"", nearly, census{clues: 79}},
		{"-pick 3", lines(easy, garbled, twofold, garbled), census{clues: 77}},
		{"-marks", twofold, census{clues: 77, marks: 8}},
		{"-show solution", nearly, census{clues: 79, entries: 2}},
		{"-puzzle nearly.txt", solution, census{clues: 79, entries: 2}},
		{"-puzzle nearly.txt -show added -pick 2", lines(expert, solution), census{clues: 79, entries: 2, shaded: 2}},
		{"-puzzle both.txt -show added -pick 2", lines(expert, solution), census{clues: 79, entries: 2, shaded: 2}},
		{"-show difference", "." + twofold[1:], census{clues: 76, entries: 1, marks: 8, shaded: 4}},
		{"-show hint", nearly, census{clues: 79, marks: 2, shaded: 9, circled: 2}},
		{"-show hint -puzzle nearly.txt", "17" + nearly[2:], census{clues: 79, entries: 2, shaded: 2}},
	} {
		if got := takeCensus(succeed(t, "render "+c.flags, c.stdin)); got != c.want {
			t.Errorf("render %s drew %+v, want %+v", c.flags, got, c.want)
		}
	}
}

func TestAFailureLeavesTheFileAsItWas(t *testing.T) {
	inFolder(t, map[string]string{"old": lines(easy), "nearly.txt": nearly})
	for _, c := range []struct {
		line, stdin string
		status      int
		message     string
	}{
		{"render", lines(easy, expert), exitFailed, "stdin:2: a second puzzle, where one is expected; choose one with -pick"},
		{"render -pick 3", lines(easy, expert), exitFailed, "holds 2 puzzles"},
		{"render", garbled, exitFailed, "stdin:1"},
		{"render missing.txt", "", exitFailed, "missing.txt"},
		{"render -show solution", twofold, exitFailed, "more than one solution"},
		{"render -show difference", easy, exitFailed, "only one solution"},
		{"render -puzzle nearly.txt", expert, exitFailed, "would hide the clue"},
		{"render old", "", exitUsage, "would overwrite the input"},
		{"book ./old", "", exitUsage, "would overwrite the input"},
		{"book", twofold, exitFailed, "no book was written"},
		{"book -timeout 1ns", easy, exitFailed, "no book was written"},
	} {
		expectFailure(t, command(t, c.line+" -o old", c.stdin), c.status, c.message)
		if readFile(t, "old") != lines(easy) {
			t.Fatalf("%s changed the file", c.line)
		}
	}
	expectFailure(t, command(t, "render -o missing/new.svg", easy), exitFailed, "cannot write missing/new.svg")
	if files, err := os.ReadDir("."); len(files) != 2 {
		t.Errorf("the folder holds %v (%v)", files, err)
	}
}

func TestBookLeavesOutBadPuzzles(t *testing.T) {
	inFolder(t, nil)
	got := command(t, "book -per-page 1 -paper letter -o book.pdf", lines(easy, twofold, expert))
	expect(t, got, outcomeOfRun{Stderr: "sudoku: stdin:2: more than one solution\n", Status: exitFailed})
	if pdf := readFile(t, "book.pdf"); !strings.Contains(pdf, "/Count 3\n") || !strings.Contains(pdf, "/MediaBox [0 0 612.00 792.00]") {
		t.Error("want three pages of Letter: two puzzles and their solutions")
	}
}

func TestBookEntriesHaveTheirLevels(t *testing.T) {
	for puzzle, want := range map[string]string{easy: "easy", expert: "expert"} {
		var entry bookPuzzle
		err := prepareEntry(t.Context(), &input{grid: sudokutest.Grid(t, puzzle)}, &entry)
		if err != nil || entry.level.String() != want || entry.solution != sudokutest.NaiveSolutions(entry.puzzle, 1)[0] {
			t.Errorf("%s gave %v, %v", puzzle, entry, err)
		}
	}
}

func TestBookIsNotWrittenToAScreen(t *testing.T) {
	var shown bytes.Buffer
	if status := run(t.Context(), []string{"book"}, strings.NewReader(easy), screen{&shown}, io.Discard); status != exitUsage || shown.Len() > 0 {
		t.Errorf("status %d, and %d bytes shown", status, shown.Len())
	}
}
