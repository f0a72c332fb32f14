package main

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/variant/format"
)

func TestHelpExamplesRun(t *testing.T) {
	inFolder(t, map[string]string{
		"puzzle.txt":  lines(easy),
		"heart.txt":   heart,
		"date.txt":    ".25" + empty[3:],
		"board.txt":   lines(nearly),
		"puzzles.txt": lines(easy, nearly),
		"drafts.txt":  sample(t, "uva10893.in"),
		"killer.json": written(t, format.JSON, mini(t, empty[:16], miniCage(4))),
	})
	for _, v := range verbs {
		help := succeed(t, "help "+v.name, "")
		if flagHelp := succeed(t, v.name+" -h", ""); flagHelp != help {
			t.Errorf("%s -h differs from its help:\n%s", v.name, flagHelp)
		}
		_, examples, found := strings.Cut(help, "\nExample:\n")
		if !found || !strings.Contains(examples, "sudoku "+v.name) {
			t.Errorf("%s has no example:\n%s", v.name, help)
		}
		for example := range strings.Lines(strings.ReplaceAll(examples, "-timeout 1s", "-effort 20")) {
			piped := ""
			for stage := range strings.SplitSeq(example, "|") {
				line, ours := strings.CutPrefix(strings.TrimSpace(stage), "sudoku ")
				if !ours {
					continue
				}
				got := command(t, line, piped)
				diagnosed := v.name == "check" && strings.Contains(got.Stdout, "still open")
				piped = got.Stdout
				if got.Status != exitDone && !diagnosed {
					t.Errorf("%s: %+v", example, got)
				}
			}
		}
	}
}

func TestHelpMarksTheFlagsThatRefuseVariants(t *testing.T) {
	for verb, want := range map[string]int{"complete": 3, "generate": 4, "solve": 1, "pattern": 0} {
		if got := strings.Count(strings.Join(strings.Fields(succeed(t, "help "+verb, "")), " "), "classic 9x9 only"); got != want {
			t.Errorf("the help of %s marks %d flags, want %d", verb, got, want)
		}
	}
}

func TestVersionNamesTheKernel(t *testing.T) {
	if got := succeed(t, "version", ""); !strings.Contains(got, " "+kernel.Fastest().String()+" kernel") {
		t.Errorf("got %q", got)
	}
}
