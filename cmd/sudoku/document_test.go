package main

import (
	"context"
	"errors"
	"image/png"
	"math"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
)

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
		{"-show survey", "." + twofold[1:], census{clues: 76, marks: 9, circled: 8}},
		{"-show hint -puzzle nearly.txt", "17" + nearly[2:], census{clues: 79, entries: 2, shaded: 2}},
	} {
		if got := takeCensus(succeed(t, "render "+c.flags, c.stdin)); got != c.want {
			t.Errorf("render %s drew %+v, want %+v", c.flags, got, c.want)
		}
	}
}

func TestRenderDrawsAStepOnTheBoardBeforeIt(t *testing.T) {
	position := logic.Position{Puzzle: sudokutest.Grid(t, nearly)}
	for _, ways := range [][]string{{"-show hint", "-step 1"}, {"-step 2"}} {
		step, err := logic.Hint(t.Context(), position)
		var want strings.Builder
		if err := errors.Join(err, render.SVG(&want, position.Puzzle, render.ForStep(position, step))); err != nil {
			t.Fatal(err)
		}
		for _, flags := range ways {
			expect(t, command(t, "render "+flags, nearly), outcomeOfRun{Stdout: want.String()})
		}
		position = position.Apply(step)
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
		{"render -puzzle nearly.txt", expert, exitFailed, "would hide the given"},
		{"render -step 3", nearly, exitFailed, "the puzzle takes 2 steps"},
		{"book -intro missing.txt", easy, exitFailed, "missing.txt: "},
		{"book -intro old", easy, exitUsage, "would overwrite the input"},
		{"render old", "", exitUsage, "would overwrite the input"},
		{"book ./old", "", exitUsage, "would overwrite the input"},
		{"book", twofold, exitFailed, "no book was written"},
		{"book nearly.txt missing.txt", "", exitFailed, "old stays as it was"},
		{"book", lines(easy, garbled), exitFailed, "old stays as it was"},
		{"book", lines(easy, twofold), exitFailed, "old stays as it was"},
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

func TestRenderWritesTheTypeThatTheNameSays(t *testing.T) {
	inFolder(t, nil)
	for name, start := range map[string]string{
		"x.png": "\x89PNG", "X.PNG": "\x89PNG", "x.pdf": "%PDF", "x.svg": "<svg", "x.tmp": "<svg", "x": "<svg",
	} {
		expect(t, command(t, "render -size 90 -o "+name, easy), outcomeOfRun{})
		if got := readFile(t, name); !strings.HasPrefix(got, start) {
			t.Errorf("%s begins with %.9q", name, got)
		}
	}
	if got, err := png.DecodeConfig(strings.NewReader(readFile(t, "x.png"))); got.Width != 90 || err != nil {
		t.Errorf("the width is %d (%v)", got.Width, err)
	}
}

// A stopper ends its context at the nth look at it.
type stopper struct {
	context.Context
	looks atomic.Int64
}

func (s *stopper) Err() error {
	if s.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStopAtAnyMomentLeavesTheOldFile(t *testing.T) {
	inFolder(t, map[string]string{"old": "old"})
	runFor := func(looks int64, line string) (status int, taken int64) {
		ctx := &stopper{Context: t.Context()}
		ctx.looks.Store(looks)
		status = runWith(ctx, strings.NewReader(easy), strings.Fields(line)...).Status
		return status, looks - ctx.looks.Load()
	}
	for _, verb := range []string{"book", "render"} {
		status, all := runFor(math.MaxInt64, verb+" -o new")
		if status != exitDone || all < 2 {
			t.Fatalf("%s: status %d after %d looks", verb, status, all)
		}
		for before := int64(1); before <= all; before += 1 + before/4 { // most closely near the end
			if status, _ := runFor(all-before, verb+" -o old"); status != exitFailed || readFile(t, "old") != "old" {
				t.Fatalf("%s, stopped %d looks before its end: status %d, or a new file", verb, before, status)
			}
		}
	}
}
