package format_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

// at is ParseCells for names that are known to be good.
func at(names string) []variant.Cell {
	cells, err := variant.ParseCells(names)
	if err != nil {
		panic(err)
	}
	return cells
}

func grid(text string) (g variant.Grid) {
	if err := g.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return g
}

func file(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sized(in io.Reader, size int) *format.Reader {
	r := format.NewReader(in)
	r.Size = size
	return r
}

func readAll(t sudokutest.Failer, text string, size int) (puzzles []variant.Puzzle) {
	t.Helper()
	for p, err := range sized(strings.NewReader(text), size).All() {
		if err != nil {
			t.Fatalf("%.300q: %v", text, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func readOne(t sudokutest.Failer, text string, size int) variant.Puzzle {
	t.Helper()
	puzzles := readAll(t, text, size)
	if len(puzzles) != 1 {
		t.Fatalf("%.300q has %d puzzles", text, len(puzzles))
	}
	return puzzles[0]
}

func write(t sudokutest.Failer, form format.Form, puzzles ...variant.Puzzle) string {
	t.Helper()
	var out strings.Builder
	w := format.NewWriter(&out, form)
	for _, p := range puzzles {
		if err := w.Write(p); err != nil {
			t.Fatalf("%v: %v", form, err)
		}
	}
	return out.String()
}

func same[T any](t sudokutest.Failer, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

// refused checks that text yields nothing but an error on that line with that cause.
func refused(t *testing.T, text string, size, line int, cause string) error {
	t.Helper()
	var errs []error
	for _, err := range sized(strings.NewReader(text), size).All() {
		errs = append(errs, err)
	}
	var fault *parse.Error
	if len(errs) != 1 || !errors.As(errs[0], &fault) || fault.Line != line || !strings.Contains(fault.Error(), cause) {
		t.Errorf("%.200q gave %v, want one error on line %d with %q", text, errs, line, cause)
	}
	return errors.Join(errs...)
}

// hasSolution checks a full grid against the givens and every rule.
func hasSolution(t *testing.T, p variant.Puzzle, solution variant.Grid) {
	t.Helper()
	for c, digit := range p.Givens.All() {
		if digit != 0 && solution.At(c) != digit {
			t.Errorf("%q has %d at %v, and its solution %d", p.Title, digit, c, solution.At(c))
		}
	}
	if p.Givens = solution; p.Validate() != nil {
		t.Errorf("the solution of %q: %v", p.Title, p.Validate())
	}
}
