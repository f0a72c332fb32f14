package parse_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
)

// A puzzle with its solution, and another puzzle.
const (
	puzzleP   = "6..48...7..4..3....2.....1........2.31....5..5...273....1.78....6.3.....78...5..."
	solutionP = "635481297174293856928756413847539621312864579596127348251678934469312785783945162"
	puzzleQ   = "..325......2..93....51...79..6...............7.43.5..2.3..4..272..9..6.45.....9.3"
)

// readAll returns each grid as 81 characters, and each error as its text.
func readAll(r io.Reader) []string {
	var got []string
	for grid, err := range parse.NewReader(r).All() {
		var bad *parse.Error
		switch {
		case errors.As(err, &bad) && grid == sudoku.Grid{}:
			got = append(got, bad.Error())
		case err != nil:
			got = append(got, fmt.Sprintf("%T: %v", err, err))
		default:
			got = append(got, grid.String())
		}
	}
	return got
}

func readText(text string) []string { return readAll(strings.NewReader(text)) }

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// samples returns the files in dir that have their puzzles in a .want beside them.
func samples(tb testing.TB, dir string) map[string][]string {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*"))
	wants := map[string][]string{}
	for _, path := range paths {
		want := strings.TrimSuffix(path, filepath.Ext(path)) + ".want"
		if _, err := os.Stat(want); err == nil && want != path {
			wants[path] = strings.Fields(readFile(tb, want))
		}
	}
	if len(wants) == 0 {
		tb.Fatalf("no samples in %s", dir)
	}
	return wants
}

// draw fills a picture of a grid: each '@' takes the next cell, and blank stands
// for an empty one.
func draw(picture, cells, blank string) string {
	var out strings.Builder
	for _, char := range picture {
		switch {
		case char != '@':
			out.WriteRune(char)
			continue
		case cells[0] == '.':
			out.WriteString(blank)
		default:
			out.WriteByte(cells[0])
		}
		cells = cells[1:]
	}
	return out.String()
}

// row is the picture of nine cells with sep between them.
func row(sep string) string { return strings.Repeat("@"+sep, 8) + "@" }

func repeat(n int, part, sep string) string { return strings.Repeat(part+sep, n-1) + part }

// rows is the picture of nine lines.
func rows(line string) string { return strings.Repeat(line+"\n", 9) }

// bands is the picture of nine lines with a rule after the third and the sixth.
func bands(line, rule string) string { return repeat(3, strings.Repeat(line+"\n", 3), rule+"\n") }

func framed(line, rule string) string { return rule + "\n" + bands(line, rule) + rule + "\n" }

// labelled is the picture of nine lines, each with a label in place of '§'.
func labelled(picture, labels string) string {
	for _, label := range labels {
		picture = strings.Replace(picture, "§", string(label), 1)
	}
	return picture
}

// Shorthands for tables of cases.
const p, s, q = puzzleP, solutionP, puzzleQ

var (
	emptyGrid = strings.Repeat(".", 81)
	playedP   = s[:20] + p[20:] // a player's board
)

// marksOnly returns a puzzle in which each empty cell has two pencil marks or more.
func marksOnly(tb testing.TB) string {
	tb.Helper()
	return strings.Fields(readFile(tb, "testdata/forms/pencilmark-grid.want"))[0]
}

func zeros(cells string) string { return strings.ReplaceAll(cells, ".", "0") }

func block(cells string) string  { return draw(rows(row("")), cells, ".") }
func spaced(cells string) string { return draw(rows(row(" ")), cells, ".") }
func box(cells string) string    { return draw(framed(boxRow, boxRule), cells, ".") }
func sheet(cells string) string  { return draw(rows(row(",")), cells, "") }

// swap replaces the first from in text, which must have one.
func swap(text, from, to string) string {
	if !strings.Contains(text, from) {
		panic("no " + from + " in " + text)
	}
	return strings.Replace(text, from, to, 1)
}

func lines(each ...string) string { return strings.Join(each, "\n") + "\n" }

func gives(results ...string) []string { return results }
