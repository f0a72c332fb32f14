// Package sudokutest holds what the tests of several packages share: a seeded
// property runner, generators of grids, the sample files and a naive solver.
package sudokutest

import (
	"flag"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
)

// Check runs a property with a fixed seed, so that a run can be repeated.
// -rapid.seed and -rapid.checks explore further.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		setFlag(t, seed, "10893")
	}
	rapid.Check(t, property)
}

// Long reports whether the environment variable SUDOKU_LONG is set, as it is in CI.
// The few tests that take seconds then do all their cases, and otherwise a sample.
func Long() bool { return os.Getenv("SUDOKU_LONG") != "" }

// CheckSample is Check for a slow property: unless Long, it tries a fifth of the cases.
func CheckSample(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if checks := flag.Lookup("rapid.checks"); !Long() && checks.Value.String() == checks.DefValue {
		setFlag(t, checks, "20")
		defer setFlag(t, checks, checks.DefValue)
	}
	Check(t, property)
}

func setFlag(t *testing.T, f *flag.Flag, value string) {
	t.Helper()
	if err := f.Value.Set(value); err != nil {
		t.Fatal(err)
	}
}

// A Failer is a *testing.T, *testing.B or *rapid.T.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Grid reads 81 characters.
func Grid(t Failer, text string) sudoku.Grid {
	t.Helper()
	var g sudoku.Grid
	if err := g.UnmarshalText([]byte(text)); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return g
}

// Collect returns up to limit grids of a sequence, in increasing order.
func Collect(t Failer, grids iter.Seq2[sudoku.Grid, error], limit int) []sudoku.Grid {
	t.Helper()
	var all []sudoku.Grid
	for g, err := range grids {
		if err != nil {
			t.Fatalf("after %d grids: %v", len(all), err)
		}
		all = append(all, g)
		if len(all) == limit {
			break
		}
	}
	Sort(all)
	return all
}

// Testdata returns the path of a file in the module's top testdata folder.
func Testdata(t Failer, name string) string {
	t.Helper()
	for _, top := range []string{".", "..", "../..", "../../..", "../../../.."} {
		if _, err := os.Stat(filepath.Join(top, "LICENSE")); err == nil {
			return filepath.Join(top, "testdata", name)
		}
	}
	t.Fatalf("the module's top folder is not above the working directory")
	return ""
}

// Outside returns the path of a file or folder of other people's data, which the
// repository does not hold. It is found under the folder that the environment
// variable SUDOKU_DATA names; without that, the test or benchmark is skipped.
func Outside(tb testing.TB, name string) string {
	tb.Helper()
	top := os.Getenv("SUDOKU_DATA")
	if top == "" {
		tb.Skip("needs outside data: set SUDOKU_DATA")
	}
	return filepath.Join(top, filepath.FromSlash(name))
}

// records returns the fields of each line that is not a comment.
func records(t Failer, path string) [][]string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	var all [][]string
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 0 && line[0] != '#' {
			all = append(all, fields)
		}
	}
	return all
}

// ReadGrids reads a file with a grid at the start of each line.
func ReadGrids(t Failer, path string) []sudoku.Grid {
	t.Helper()
	var grids []sudoku.Grid
	for _, fields := range records(t, path) {
		grids = append(grids, Grid(t, fields[0]))
	}
	return grids
}

// A HardCase is an input that hangs or fools some solver.
type HardCase struct {
	Name      string
	Grid      sudoku.Grid
	Solutions int // a million stands for at least as many
}

// HardCases reads testdata/hard.tsv.
func HardCases(t Failer) []HardCase {
	t.Helper()
	var cases []HardCase
	for _, fields := range records(t, Testdata(t, "hard.tsv")) {
		count, err := strconv.Atoi(strings.TrimPrefix(fields[1], ">="))
		if err != nil {
			t.Fatalf("%s: %v", fields[2], err)
		}
		cases = append(cases, HardCase{fields[2], Grid(t, fields[0]), count})
	}
	return cases
}
