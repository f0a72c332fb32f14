package parse_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/parse"
)

var writable = []parse.Format{parse.Line, parse.Block, parse.HDU, parse.Box, parse.CSV, parse.JSON}

func write(t sudokutest.Failer, format parse.Format, grids ...sudoku.Grid) string {
	t.Helper()
	var out strings.Builder
	w := parse.NewWriter(&out, format)
	for _, grid := range grids {
		if err := w.Write(grid); err != nil {
			t.Fatalf("Write: %v", err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatalf("Close: %v", err)
	}
	return out.String()
}

// drawSequence draws grids that tempt a reader: empty ones, invalid ones, rows
// that look like headers, and full grids that extend the grid before them.
func drawSequence(t *rapid.T) []sudoku.Grid {
	var grids []sudoku.Grid
	var grid sudoku.Grid
	for range rapid.IntRange(1, 8).Draw(t, "grids") {
		switch rapid.IntRange(0, 5).Draw(t, "kind") {
		case 0:
			grid = sudoku.Grid{}
		case 1:
			grid = sudokutest.Spoiled(0, 81).Draw(t, "draft")
		case 2:
			for c := range grid {
				grid[c] = max(grid[c], 1)
			}
		case 3:
			for row := range rapid.IntRange(1, 9).Draw(t, "rows") {
				copy(grid[9*row:], []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9})
			}
		case 4:
			grid[rapid.IntRange(0, 80).Draw(t, "cell")] = 0
		}
		grids = append(grids, grid)
	}
	return grids
}

func TestRoundTrip(t *testing.T) {
	for _, format := range writable {
		t.Run(format.String(), func(t *testing.T) {
			sudokutest.Check(t, func(t *rapid.T) {
				want := drawSequence(t)
				text := write(t, format, want...)
				var got []sudoku.Grid
				r := parse.NewReader(strings.NewReader(text))
				for grid, err := range r.All() {
					if got = append(got, grid); err != nil || r.Format() != format {
						t.Fatalf("got %v in format %v from\n%s", err, r.Format(), text)
					}
				}
				if !cmp.Equal(want, got) {
					t.Fatalf("wrote %v, read %v from\n%s", want, got, text)
				}
			})
		})
	}
}

func TestWrittenText(t *testing.T) {
	block, hdu, box := rows(row("")), rows(row(" ")), framed(boxRow, boxRule)
	for format, picture := range map[parse.Format]string{
		parse.Line:  line81 + "\n" + line81 + " # puzzle\n" + line81 + "\n",
		parse.Block: block + "\n# puzzle\n" + block + "\n" + block,
		parse.HDU:   hdu + "\n# puzzle\n" + hdu + "\n" + hdu,
		parse.Box:   box + "\n# puzzle\n" + box + "\n" + box,
		parse.CSV:   "puzzle\n" + strings.Repeat(line81+"\n", 3),
		parse.JSON:  strings.Repeat(`{"puzzle":"`+line81+"\"}\n", 3),
	} {
		blank := "."
		if format == parse.HDU {
			blank = "?"
		}
		got := write(t, format, sudokutest.Grid(t, puzzleP), sudokutest.Grid(t, solutionP), sudokutest.Grid(t, puzzleQ))
		if diff := cmp.Diff(draw(picture, puzzleP+solutionP+puzzleQ, blank), got); diff != "" {
			t.Errorf("%v (-want +got):\n%s", format, diff)
		}
	}
}

func TestWriterRefusesValuesAboveNine(t *testing.T) {
	var out strings.Builder
	w := parse.NewWriter(&out, parse.Line)
	for cell := range 81 {
		for value := 10; value < 256; value++ {
			var grid sudoku.Grid
			grid[cell] = uint8(value)
			if err := w.Write(grid); !errors.Is(err, sudoku.ErrDigit) {
				t.Fatalf("%d in cell %d: got %v, want ErrDigit", value, cell, err)
			}
		}
	}
	if err := w.Write(sudoku.Grid{}); err != nil || out.Len() != 82 {
		t.Errorf("then a good grid gave %v and %q", err, out.String())
	}
}

type failsOnce struct{ calls int }

func (w *failsOnce) Write(p []byte) (int, error) {
	if w.calls++; w.calls == 1 {
		return 0, errBroken
	}
	return len(p), nil
}

func TestWriterErrors(t *testing.T) {
	for name, c := range map[string]struct {
		w    *parse.Writer
		want error
	}{
		"zero value":     {&parse.Writer{}, sudoku.ErrOption},
		"nil writer":     {parse.NewWriter(nil, parse.Line), sudoku.ErrOption},
		"Other":          {parse.NewWriter(io.Discard, parse.Other), sudoku.ErrOption},
		"unknown format": {parse.NewWriter(io.Discard, -1), sudoku.ErrOption},
		"broken stream":  {parse.NewWriter(&failsOnce{}, parse.Box), errBroken},
	} {
		for _, err := range []error{c.w.Write(sudoku.Grid{}), c.w.Write(sudoku.Grid{}), c.w.Close()} {
			if !errors.Is(err, c.want) {
				t.Errorf("%s: got %v, want %v", name, err, c.want)
			}
		}
	}
	w := parse.NewWriter(io.Discard, parse.CSV)
	if closeErr, err := w.Close(), w.Write(sudoku.Grid{}); closeErr != nil || !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("Close gave %v, and then Write %v", closeErr, err)
	}
}

func TestFormatText(t *testing.T) {
	for i, name := range []string{"other", "line", "block", "hdu", "box", "csv", "json"} {
		var format parse.Format
		err := format.UnmarshalText([]byte(strings.ToUpper(name)))
		text, marshalErr := format.MarshalText()
		if err != nil || marshalErr != nil || format != parse.Format(i) || string(text) != name {
			t.Errorf("%s: got %d, %v, then %q, %v", name, format, err, text, marshalErr)
		}
	}
	format := parse.Format(99)
	_, err := format.MarshalText()
	if !errors.Is(err, sudoku.ErrOption) ||
		!errors.Is(format.UnmarshalText([]byte("xml")), sudoku.ErrOption) || format.String() != "Format(99)" {
		t.Errorf("an unknown format gave %v and became %v", err, format)
	}
}
