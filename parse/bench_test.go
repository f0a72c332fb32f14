package parse_test

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/parse"
)

// BenchmarkRead times one puzzle of an endless stream.
func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, head, part string }{
		{"line", "", puzzleP + "\n" + puzzleQ + "\n"},
		{"line-crlf", "", puzzleP + "\r\n" + puzzleQ + "\r\n"},
		{"line-rated", "", "00015097c6c3 " + puzzleP + "  7.2\n"},
		{"csv", "puzzle,solution\n", puzzleP + "," + solutionP + "\n"},
		{"block", "", draw(rows(row("")), puzzleP, ".") + "\n"},
		{"hdu", "", draw(rows(row(" ")), puzzleP, "?") + "\n"},
		{"box", "", draw(framed(boxRow, boxRule), puzzleP, ".") + "\n"},
		{"json-lines", "", `{"puzzle":"` + puzzleP + "\"}\n"},
		{"json-nested", "[", draw(nested, puzzleP, "0") + ","},
		{"xml", "<opensudoku>", `<game data="` + puzzleP + "\"/>\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			n := 0
			for _, err := range parse.NewReader(repeated(c.head, c.part)).All() {
				if err != nil {
					b.Fatal(err)
				}
				if n++; n == b.N {
					break
				}
			}
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	grids := [2]sudoku.Grid{sudokutest.Grid(b, solutionP), sudokutest.Grid(b, puzzleQ)}
	for _, format := range writable {
		b.Run(format.String(), func(b *testing.B) {
			b.ReportAllocs()
			w := parse.NewWriter(io.Discard, format)
			for i := 0; b.Loop(); i++ {
				if err := w.Write(grids[i%2]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkReadAgainstSolve reads and solves the easy set by turns.
func BenchmarkReadAgainstSolve(b *testing.B) {
	text := readFile(b, sudokutest.Outside(b, "puzzles/easy.txt"))
	var grids []sudoku.Grid
	reading, solving := time.Hour, time.Hour
	for b.Loop() {
		start := time.Now()
		grids = grids[:0]
		for grid, err := range parse.NewReader(strings.NewReader(text)).All() {
			if grids = append(grids, grid); err != nil {
				b.Fatal(err)
			}
		}
		reading, start = min(reading, time.Since(start)), time.Now()
		for _, grid := range grids {
			if _, err := sudoku.Solve(b.Context(), grid); err != nil {
				b.Fatal(err)
			}
		}
		solving = min(solving, time.Since(start))
	}
	b.ReportMetric(float64(reading)/float64(len(grids)), "read-ns/puzzle")
	b.ReportMetric(float64(solving)/float64(len(grids)), "solve-ns/puzzle")
	b.ReportMetric(float64(reading)/float64(solving), "read/solve")
}
