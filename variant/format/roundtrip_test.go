package format_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
	"pgregory.net/rapid"
)

var writable = []format.Form{format.JSON, format.FPuzzles, format.Link, format.FPuzzlesLink, format.Line, format.Block}

func allCells(size int) []variant.Cell { return slices.Concat(variant.Boxes(size)...) }

func drawGrid(t *rapid.T, size int) variant.Grid {
	g, _ := variant.NewGrid(size)
	for _, c := range rapid.SliceOfN(rapid.SampledFrom(allCells(size)), 0, 30).Draw(t, "givens") {
		g = g.With(c, size+1-rapid.IntRange(1, size).Draw(t, "digit"))
	}
	return g
}

// drawRule tries shapes until Validate takes one, so it needs no list of the kinds.
func drawRule(t *rapid.T, p variant.Puzzle, kind variant.Kind) (r variant.Rule, ok bool) {
	size := p.Givens.Size()
	cells := rapid.SliceOfNDistinct(rapid.SampledFrom(allCells(size)), 4, 4, rapid.ID).Draw(t, "cells")
	n, d := rapid.IntRange(0, size).Draw(t, "value"), rapid.IntRange(1, 8).Draw(t, "direction")
	edge := []variant.Cell{cells[0]}
	for rows, cols := variant.Direction(d).Step(); slices.Contains(allCells(size),
		variant.Cell{Row: edge[0].Row - rows, Col: edge[0].Col - cols}); {
		edge[0] = variant.Cell{Row: edge[0].Row - rows, Col: edge[0].Col - cols}
	}
	p.Givens, _ = variant.NewGrid(size)
	for _, values := range [][]int{{n, d}, {n}, {5 + n%2*5}, {1, 2, 3, n}, {2}, nil} {
		for _, cells := range [][]variant.Cell{cells, cells[:2], edge, nil} {
			p.Rules = []variant.Rule{{Kind: kind, Cells: cells, Values: values}}
			if !errors.Is(p.Validate(), sudoku.ErrOption) {
				return p.Rules[0], true
			}
		}
	}
	return r, false
}

func drawPuzzle(t *rapid.T) variant.Puzzle {
	size := rapid.OneOf(rapid.IntRange(4, 9), rapid.IntRange(4, 25)).Draw(t, "size")
	p := variant.Puzzle{Givens: drawGrid(t, size)}
	texts := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{classic, `"},"R1C1"`, "</script>\r\n# &x=1", "N4Ig", "R1C1"}))
	p.Title, p.Author, p.Description = texts.Draw(t, "title"), texts.Draw(t, "author"), texts.Draw(t, "description")
	if rapid.Bool().Draw(t, "jigsaw") {
		p.Regions = [][]variant.Cell{}
		for region := range rapid.IntRange(0, size).Draw(t, "regions") {
			p.Regions = append(p.Regions, nil)
			for row := range size {
				p.Regions[region] = append(p.Regions[region], variant.Cell{Row: row, Col: (region + row/2) % size})
			}
		}
	}
	for kind := variant.Kind(1); !strings.HasPrefix(kind.String(), "Kind("); kind++ {
		if rapid.IntRange(0, 3).Draw(t, "has") == 3 {
			if r, ok := drawRule(t, p, kind); ok {
				p.Rules = append(p.Rules, r)
			}
		}
	}
	return p
}

func TestJSONRoundTrips(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		same(t, p, readOne(t, write(t, format.JSON, p), 0))
	})
}

func TestFPuzzlesAndLinksRoundTripEveryKind(t *testing.T) {
	seen := map[variant.Kind]bool{variant.KindTable: true}
	sudokutest.Check(t, func(t *rapid.T) {
		p, form := drawPuzzle(t), rapid.SampledFrom(writable[1:4]).Draw(t, "form")
		p.Rules = slices.DeleteFunc(p.Rules, func(r variant.Rule) bool {
			return r.Kind == variant.KindTable || r.Kind == variant.KindPencilMarks && p.Givens.At(r.Cells[0]) != 0
		})
		r, count := sized(strings.NewReader(write(t, form, p)), rapid.SampledFrom([]int{0, 6}).Draw(t, "Size")), 0
		for got, err := range r.All() {
			same(t, nil, err)
			slices.SortStableFunc(got.Rules, func(a, b variant.Rule) int { return int(a.Kind - b.Kind) })
			p.Rules = append([]variant.Rule(nil), p.Rules...)
			same(t, p, got)
			same(t, nil, r.Warnings())
			same(t, form, r.Form())
			count++
		}
		same(t, 1, count)
		for _, rule := range p.Rules {
			seen[rule.Kind] = true
		}
	})
	for kind := variant.Kind(1); !strings.HasPrefix(kind.String(), "Kind("); kind++ {
		if !seen[kind] {
			t.Errorf("no %v was tried", kind)
		}
	}
}

func TestBareGridsRoundTrip(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size, form := rapid.IntRange(4, 25).Draw(t, "size"), rapid.SampledFrom(writable[4:]).Draw(t, "form")
		var puzzles []variant.Puzzle
		for range rapid.IntRange(1, 3).Draw(t, "count") {
			g := drawGrid(t, size)
			if puzzles = append(puzzles, variant.Puzzle{Givens: g}); rapid.Bool().Draw(t, "then full") {
				fill := rapid.IntRange(1, size).Draw(t, "fill")
				for c, digit := range g.All() {
					if digit == 0 {
						g = g.With(c, fill)
					}
				}
				puzzles = append(puzzles, variant.Puzzle{Givens: g})
			}
		}
		same(t, puzzles, readAll(t, write(t, form, puzzles...), size))
	})
}

func TestAFormThatWouldLoseARuleIsRefused(t *testing.T) {
	c := at("r1c1")
	for _, lossy := range []struct {
		forms []format.Form
		p     variant.Puzzle
	}{
		{writable[1:], variant.Puzzle{Rules: []variant.Rule{variant.Table(c, [][]int{{1}})}}},
		{writable[1:], variant.Puzzle{Rules: []variant.Rule{variant.PencilMarks(c[0], 1), variant.PencilMarks(c[0], 2)}}},
		{writable[1:], variant.Puzzle{Givens: grid(classic), Rules: []variant.Rule{variant.PencilMarks(c[0], 1)}}},
		{writable[4:], variant.Puzzle{Rules: []variant.Rule{variant.AntiKing()}}},
		{writable[4:], variant.Puzzle{Regions: [][]variant.Cell{}}},
		{[]format.Form{format.Other, -1, 99}, variant.Puzzle{}},
	} {
		for _, form := range lossy.forms {
			var out strings.Builder
			var refusal *sudoku.OptionError
			w := format.NewWriter(&out, form)
			if err := w.Write(lossy.p); !errors.As(err, &refusal) || refusal.Option != "Form" || out.Len() > 0 {
				t.Errorf("%v gave %v and wrote %q", form, err, out.String())
			}
			same(t, slices.Contains(writable, form), w.Write(variant.Puzzle{}) == nil)
		}
	}
}

type brokenPipe struct{}

var errPipe = errors.New("broken pipe")

func (brokenPipe) Write([]byte) (int, error) { return 0, errPipe }

func TestWritersErrors(t *testing.T) {
	closed, broken := format.NewWriter(&strings.Builder{}, format.JSON), format.NewWriter(brokenPipe{}, format.Link)
	same(t, nil, closed.Close())
	malformed := variant.Puzzle{Rules: []variant.Rule{{Kind: variant.KindArrow}}}
	for i, err := range []error{
		closed.Write(variant.Puzzle{}), broken.Write(malformed), new(format.Writer).Close(),
		format.NewWriter(nil, format.JSON).Write(variant.Puzzle{}),
	} {
		if !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("call %d gave %v", i, err)
		}
	}
	if !errors.Is(broken.Write(variant.Puzzle{}), errPipe) || !errors.Is(broken.Close(), errPipe) {
		t.Error("the underlying error is lost")
	}
}

func TestGoldenFormNames(t *testing.T) {
	for i, name := range []string{"json", "fpuzzles", "link", "fpuzzleslink", "line", "block"} {
		var form format.Form
		same(t, nil, form.UnmarshalText([]byte(strings.ToUpper(name))))
		text, _ := writable[i].MarshalText()
		same(t, []string{name, name}, []string{form.String(), string(text)})
	}
	if err := new(format.Form).UnmarshalText([]byte("scl")); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("got %v", err)
	}
}
