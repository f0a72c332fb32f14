package parse_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
)

// checkSlowly compares a text that arrives a byte at a time with the same at once. A slow pipe's puzzle
// is yielded before more is waited for, so a rule that comes later is reported in another place.
func checkSlowly(t *testing.T, text string) {
	t.Helper()
	atOnce, slowly := readText(text), readAll(iotest.OneByteReader(strings.NewReader(text)))
	isAboutRules := func(result string) bool {
		return strings.Contains(result, "further rules") || strings.Contains(result, "may be a rule") || strings.Contains(result, "on the rules")
	}
	for i := range min(len(atOnce), len(slowly)) {
		if atOnce[i] != slowly[i] && (isAboutRules(atOnce[i]) || isAboutRules(slowly[i])) {
			atOnce, slowly = atOnce[:i], slowly[:i]
			break
		}
	}
	if diff := cmp.Diff(atOnce, slowly); diff != "" {
		t.Fatalf("(-at once +a byte at a time):\n%s", diff)
	}
}

// FuzzReader checks that any input gives cells in range or errors with a place,
// whichever way it arrives, and that what was read can be written and read back.
func FuzzReader(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*/*.*")
	for _, path := range paths {
		if filepath.Ext(path) != ".want" {
			f.Add(readFile(f, path))
		}
	}
	for _, family := range families {
		f.Add(family.save([]string{puzzleP}, []string{solutionP}))
	}
	f.Add("{\"grid\":[[{\x00}]]}")
	f.Fuzz(func(t *testing.T, text string) {
		var grids []sudoku.Grid
		var good []string
		lines, results := 1+strings.Count(text, "\n")+strings.Count(text, "\r"), 0
		r := parse.NewReader(strings.NewReader(text))
		for grid, err := range r.All() {
			results++
			var bad *parse.Error
			switch {
			case err == nil && !errors.Is(grid.Validate(), sudoku.ErrDigit) && 1 <= r.Line() && r.Line() <= lines:
				grids, good = append(grids, grid), append(good, grid.String())
			case !errors.As(err, &bad) || grid != sudoku.Grid{} || bad.Line < 0 || bad.Line > lines || bad.Column < 0:
				t.Fatalf("line %d gave %v, %v", r.Line(), grid, err)
			}
		}
		if results == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
		checkSlowly(t, text)
		if format := writable[len(text)%len(writable)]; len(grids) > 0 {
			if diff := cmp.Diff(good, readText(write(t, format, grids...))); diff != "" {
				t.Fatalf("%v (-written +read):\n%s", format, diff)
			}
		}
	})
}
