package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite testdata/golden and the pictures in docs")

func compareWithFile(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(readFile(t, path), got); diff != "" {
		t.Errorf("%s is out of date; if the change is meant, run the test with -update (-file +got):\n%s", path, diff)
	}
}

// TestGolden pins each verb's records in every format. The open-ended searches get
// inputs with only one answer, or have their digits masked.
func TestGolden(t *testing.T) {
	for name, c := range map[string]struct {
		line, stdin string
		mask        bool
	}{
		"solve":           {line: "solve", stdin: lines(easy, clash, twofold, garbled, nearly)},
		"canon-unique":    {line: "canon -unique", stdin: lines(easy, garbled, expert, easy)},
		"shuffle":         {line: "shuffle -seed 7", stdin: lines(easy, garbled)},
		"solve-all":       {line: "solve -all", stdin: lines(easy, clash)},
		"complete-n":      {line: "complete -n 2", stdin: lines(twofold, clash, easy)},
		"survey":          {line: "survey", stdin: lines(twofold, clash, nearly, empty[:27]+solution[27:])},
		"ease":            {line: "ease -level medium", stdin: lines(expert, twofold, easy)},
		"pattern-fewest":  {line: "pattern -fewest", stdin: lines(nearly, empty), mask: true},
		"hint-tutor":      {line: "hint -tutor", stdin: lines(solution, nearly, twofold)},
		"count":           {line: "count -limit 5", stdin: lines(easy, clash, twofold, empty, garbled)},
		"complete":        {line: "complete", stdin: lines(twofold, clash, easy)},
		"complete-fewest": {line: "complete -fewest", stdin: lines(easy, clash)},
		"check":           {line: "check", stdin: lines(clash, twofold, nearly, expert, garbled)},
		"generate":        {line: "generate -seed 1 -n 2"},
		"generate-miss":   {line: "generate -seed 1 -max-clues 17 -effort 2"},
		"pattern":         {line: "pattern", stdin: lines(nearly, empty), mask: true},
		"minimize":        {line: "minimize -min-clues 77", stdin: lines(nearly, twofold)},
		"canon":           {line: "canon", stdin: lines(easy, garbled)},
		"convert":         {line: "convert", stdin: lines(easy, garbled, clash)},
		"twosol":          {line: "twosol -effort 1", stdin: lines(twofold, easy)},
		"grade":           {line: "grade", stdin: lines(expert, twofold)},
		"hint":            {line: "hint", stdin: lines(solution, nearly, twofold)},
		"hint-nudge":      {line: "hint -detail nudge", stdin: lines(nearly)},
		"explain":         {line: "explain", stdin: lines(solution, nearly, twofold)},
	} {
		t.Run(name, func(t *testing.T) {
			var transcript strings.Builder
			for _, form := range []string{"line", "csv", "json", "block", "box"} {
				line := c.line + " -format " + form
				got := command(t, line, c.stdin)
				if c.mask {
					got.Stdout = maskGrids(got.Stdout)
				}
				fmt.Fprintf(&transcript, "$ sudoku %s\n%s", line, got.Stdout)
				if form == "line" {
					fmt.Fprintf(&transcript, "-- standard error --\n%s", got.Stderr)
				}
				fmt.Fprintf(&transcript, "-- exit status %d --\n\n", got.Status)
			}
			compareWithFile(t, filepath.Join("testdata", "golden", name+".txt"), maskReasons(transcript.String()))
		})
	}
}

// maskReasons hides the wording of errors and messages, which is not stable.
func maskReasons(text string) string {
	text = regexp.MustCompile(`(?m)^(# error: |,+|sudoku: (?:stdin:\d+|puzzle \d+)(?::\d+)?: )[^,\n].*`).ReplaceAllString(text, "$1<reason>")
	return regexp.MustCompile(`(?m)^{"error":".+"}$`).ReplaceAllString(text, `{"error":"<reason>"}`)
}

func maskGrids(text string) string {
	return regexp.MustCompile(`[1-9.]{9,}|\|.*\|`).ReplaceAllStringFunc(text, func(cells string) string {
		return regexp.MustCompile(`[1-9]`).ReplaceAllString(cells, "x")
	})
}

func TestGoldenMistakes(t *testing.T) {
	golden, err := filepath.Abs(filepath.Join("testdata", "golden", "hint-puzzle.txt"))
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, map[string]string{"puzzle.txt": expert})
	boards := lines("44"+expert[2:], "2"+expert[1:], "7"+expert[1:])
	var transcript strings.Builder
	for _, form := range []string{"line", "csv", "json"} {
		line := "hint -puzzle puzzle.txt -detail where -format " + form
		fmt.Fprintf(&transcript, "$ sudoku %s\n%s\n", line, succeed(t, line, boards))
	}
	compareWithFile(t, golden, transcript.String())
}
