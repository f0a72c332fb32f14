package variant_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

func drawnRules(t sudokutest.Failer, size int, style variant.Style, rules ...variant.Rule) render.Picture {
	t.Helper()
	givens, _ := variant.NewGrid(size)
	picture, err := variant.Draw(variant.Puzzle{Givens: givens, Rules: rules}, style)
	if err := errors.Join(err, picture.SVG(io.Discard)); err != nil {
		t.Fatalf("%v", err)
	}
	return picture
}

// writings lists a picture's texts, each with the cell that it stands in.
func writings(p render.Picture) (list []string) {
	for _, s := range p.Shapes {
		if s.Kind == render.KindText {
			list = append(list, fmt.Sprint(s.Text, " ", variant.Cell{int(math.Floor(s.At[1] / 48)), int(math.Floor(s.At[0] / 48))}))
		}
	}
	return list
}

func TestAPlainPuzzleIsDrawnAsByRender(t *testing.T) {
	classic := render.Style{
		Size: 300, Title: "T", Entries: sudoku.Grid{1: 2}, Marks: [81]sudoku.DigitSet{2: sudoku.DigitSet{}.With(3)},
		Highlights: []render.Highlight{{Cells: sudoku.CellSet{}.With(9), Digits: sudoku.DigitSet{}.With(4)}, {Cells: sudoku.CellSet{}.With(10)}},
		Links:      []render.Link{{From: logic.Candidate{Cell: 2, Digit: 3}, To: logic.Candidate{Cell: 80, Digit: 9}}},
	}
	style := variant.Style{
		Size: 300, Title: "T", Entries: variant.Grid{}.With(variant.Cell{0, 1}, 2),
		Marks:      map[variant.Cell]variant.DigitSet{{0, 2}: variant.DigitSet{}.With(3)},
		Highlights: []variant.Highlight{{Cells: []variant.Cell{{1, 0}}, Digits: variant.DigitSet{}.With(4)}, {Cells: []variant.Cell{{1, 1}}}},
		Links: []variant.Link{{From: variant.Candidate{Cell: variant.Cell{0, 2}, Digit: 3},
			To: variant.Candidate{Cell: variant.Cell{8, 8}, Digit: 9}}},
	}
	want, _ := render.Draw(sudoku.Grid{1}, classic)
	got, err := variant.Draw(variant.Puzzle{Givens: variant.Grid{}.With(variant.Cell{}, 1)}, style)
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(render.Picture{}, render.Shape{})); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

// firstSound returns the first of some layouts of Cells and Values that suits a kind.
func firstSound(kind variant.Kind, size int, cells []variant.Cell) (variant.Rule, bool) {
	givens, _ := variant.NewGrid(size)
	for _, count := range []int{len(cells), 4, 2, 1, 0} {
		for _, values := range [][]int{{2}, {5}, {3, int(variant.Down)}, {3, int(variant.DownRight)}, nil} {
			rule := variant.Rule{Kind: kind, Cells: cells[:min(count, len(cells))], Values: values}
			if _, err := variant.Draw(variant.Puzzle{Givens: givens, Rules: []variant.Rule{rule}}, variant.Style{}); err == nil {
				return rule, true
			}
		}
	}
	return variant.Rule{}, false
}

func drawableKinds() (list []variant.Kind) {
	for kind := variant.Kind(1); !strings.HasPrefix(kind.String(), "Kind("); kind++ {
		list = append(list, kind)
	}
	return list
}

func TestEveryKindHasALookOfItsOwn(t *testing.T) {
	seen := map[string]string{fmt.Sprint(drawnRules(t, 9, variant.Style{}).Shapes): "no rule"}
	for _, kind := range drawableKinds() {
		rule, _ := firstSound(kind, 9, []variant.Cell{{0, 1}, {0, 2}, {1, 2}, {1, 1}})
		shapes := drawnRules(t, 9, variant.Style{}, rule).Shapes
		for i := range shapes {
			shapes[i].Class = ""
		}
		if other, taken := seen[fmt.Sprint(shapes)]; taken {
			t.Errorf("%v looks like %s", kind, other)
		}
		seen[fmt.Sprint(shapes)] = kind.String()
	}
}

func TestEveryKindHasALookOfItsOwnInGrey(t *testing.T) {
	seen := map[string]variant.Kind{}
	for _, kind := range drawableKinds() {
		rule, _ := firstSound(kind, 9, []variant.Cell{{0, 1}, {0, 2}, {1, 2}, {1, 1}})
		rules := []variant.Rule{rule}
		if kind == variant.KindWhispers {
			rules = []variant.Rule{variant.Whispers(5, rule.Cells...), variant.Whispers(4, rule.Cells...), rule}
		}
		for _, rule := range rules {
			shapes := drawnRules(t, 9, variant.Style{}, rule).Shapes
			for i := range shapes {
				// Only white and black are told from the greys.
				s := &shapes[i]
				for _, color := range []*render.Color{&s.Fill, &s.Stroke} {
					if *color != 0 && *color != 0xffffffff && *color != 0x1a1a1aff {
						*color = 0x808080ff
					}
				}
				s.Class = ""
			}
			if other, taken := seen[fmt.Sprint(shapes)]; taken {
				t.Errorf("%v looks like %v", kind, other)
			}
			seen[fmt.Sprint(shapes)] = kind
		}
	}
}

func TestSumsKeepClearOfTheGridAndOfDigits(t *testing.T) {
	for _, size := range []float64{0, 16, 22, 26} {
		style := variant.Style{MinFontSize: size, Entries: variant.Grid{}.With(variant.Cell{}, 8)}
		shapes := drawnRules(t, 9, style, variant.Cage(45, variant.Cell{})).Shapes
		sum, digit := shapes[len(shapes)-2], shapes[len(shapes)-1]
		left, top := sum.At[0]-0.56*sum.FontSize, sum.At[1]-0.72*sum.FontSize
		if min(left, top) < 4 || sum.FontSize != max(12, size) || digit.FontSize < size || digit.At[1] > 45 ||
			digit.At[1]-0.72*digit.FontSize < sum.At[1]-0.5 {
			t.Errorf("at %g: %+v and %+v", size, sum, digit)
		}
	}
}

func TestNoClueHidesAnother(t *testing.T) {
	a, b := variant.Cell{0, 0}, variant.Cell{0, 1}
	corner := []variant.Cell{{3, 3}, {3, 4}, {4, 3}, {4, 4}}
	for _, rules := range [][]variant.Rule{
		{variant.Difference(1, a, b), variant.Ratio(2, b, a)},
		{variant.XV(5, a, b), variant.Difference(1, a, b), variant.Ratio(2, a, b)},
		{variant.Quadruple([]int{1}, corner...), variant.Quadruple([]int{2}, corner...)},
		{variant.Cage(10, corner[3], variant.Cell{4, 5}), variant.Quadruple([]int{1, 2, 3, 4}, corner...)},
	} {
		// Each clue stands on a disc, but a sum, which is taken for one around its first figure.
		var discs []render.Shape
		for _, s := range drawnRules(t, 9, variant.Style{}, rules...).Shapes {
			if s.Text == "10" {
				s.Kind, s.At, s.Radius = render.KindCircle, render.Point{s.At[0] - 3, s.At[1] - 4}, 4
			}
			if s.Kind != render.KindCircle {
				continue
			}
			for _, other := range discs {
				if math.Hypot(s.At[0]-other.At[0], s.At[1]-other.At[1]) < s.Radius+other.Radius-2 {
					t.Errorf("%+v lies on %+v", s, other)
				}
			}
			discs = append(discs, s)
		}
		if len(discs) != len(rules) {
			t.Errorf("%v has %d clues", rules, len(discs))
		}
	}
}

func TestItIsPlainWhichCellsAClueIsFor(t *testing.T) {
	a, b, c := variant.Cell{0, 0}, variant.Cell{0, 1}, variant.Cell{1, 0}
	for want, rules := range map[string][]variant.Rule{
		"[3 r1c2 DR4 r2c1]":      {variant.Cage(3, a, b), variant.DigitalRoot(4, a, c)},
		"[3 r1c2 a r1c2 a r2c1]": {variant.Cage(3, b, c)},
		"[×10 r1c2 ×1 r1c1]":     {variant.Arrow([]variant.Cell{b, a}, []variant.Cell{c})},
		"[]":                     {variant.Arrow([]variant.Cell{a, b}, []variant.Cell{c})},
	} {
		if got := fmt.Sprint(writings(drawnRules(t, 9, variant.Style{}, rules...))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	var split []variant.Rule
	for i := range 36 {
		split = append(split, variant.Cage(0, variant.Cell{i / 9, i % 9}, variant.Cell{i/9 + 5, i % 9}))
	}
	letters := map[string]bool{}
	for _, s := range drawnRules(t, 9, variant.Style{}, split...).Shapes {
		letters[s.Text] = true
	}
	if delete(letters, ""); len(letters) != len(split) {
		t.Errorf("%d cages in pieces have the letters %v", len(split), letters)
	}
}

func TestLabelsKeepToTheirCell(t *testing.T) {
	for size := 12.0; size <= 26; size++ {
		for _, s := range drawnRules(t, 9, variant.Style{MinFontSize: size}, variant.Cage(17, variant.Cell{}, variant.Cell{1, 1})).Shapes {
			if s.Text == "a" && s.At[0] < 56 && (s.At[0]+0.3*size > 48 || s.At[1] > 46) {
				t.Errorf("at %g: %+v", size, s)
			}
		}
	}
}

func TestNoLineIsAPlainBandButAThermometer(t *testing.T) {
	for kind := variant.KindPalindrome; kind <= variant.KindRegionSum; kind++ {
		rule, _ := firstSound(kind, 9, []variant.Cell{{0, 1}, {0, 2}, {1, 2}, {1, 1}})
		if kind == variant.KindWhispers {
			rule.Values = []int{0}
		}
		if added := len(drawnRules(t, 9, variant.Style{}, rule).Shapes) - len(drawnRules(t, 9, variant.Style{}).Shapes); added < 2 {
			t.Errorf("%v has no motif", kind)
		}
	}
}

// distanceTo returns how far a shape's ink is from that of a figure.
func distanceTo(figure, s render.Shape) float64 {
	points := slices.Concat(s.Lines...)
	if s.Kind == render.KindCircle {
		points = append(points, s.At)
	}
	nearest := math.Inf(1)
	for _, p := range points {
		across := math.Abs(p[0]-figure.At[0]) - 0.28*figure.FontSize
		down := max(p[1]-figure.At[1], figure.At[1]-0.72*figure.FontSize-p[1])
		nearest = min(nearest, math.Hypot(max(0, across), max(0, down))-s.Radius-s.StrokeWidth/2)
	}
	return nearest
}

func TestPencilMarksKeepClearOfCluesOnTheEdges(t *testing.T) {
	type c = variant.Cell
	extreme := func(rule func(c) variant.Rule) func(a, b c) variant.Rule {
		return func(a, _ c) variant.Rule { return rule(a) }
	}
	clues := []func(a, b c) variant.Rule{
		func(a, b c) variant.Rule { return variant.Difference(1, a, b) }, func(a, b c) variant.Rule { return variant.Ratio(3, a, b) },
		func(a, b c) variant.Rule { return variant.XV(10, a, b) }, variant.Greater, extreme(variant.Maximum), extreme(variant.Minimum),
		func(_, b c) variant.Rule {
			return variant.Quadruple([]int{1, 2, 3}, b, c{b.Row, b.Col + 1}, c{b.Row + 1, b.Col}, c{b.Row + 1, b.Col + 1})
		},
	}
	style := variant.Style{Marks: variant.ForStep(variant.Position{}, variant.Step{}).Marks}
	sudokutest.Check(t, func(t *rapid.T) {
		var rules []variant.Rule
		for _, next := range rapid.SliceOfNDistinct(rapid.SampledFrom([]c{{0, 1}, {1, 0}, {1, 2}, {2, 1}}), 1, 4, rapid.ID).Draw(t, "sides") {
			rules = append(rules, rapid.SampledFrom(clues).Draw(t, "clue")(c{1, 1}, next))
		}
		shapes := drawnRules(t, 9, style, rules...).Shapes
		marks := slices.DeleteFunc(slices.Clone(shapes), func(s render.Shape) bool { return s.Class != "marks" })
		for _, s := range shapes {
			if !slices.ContainsFunc(rules, func(r variant.Rule) bool { return r.Kind.String() == s.Class }) || s.Closed {
				continue
			}
			if i := slices.IndexFunc(marks, func(mark render.Shape) bool { return distanceTo(mark, s) < 0.5 || mark.FontSize < 9 }); i >= 0 {
				t.Fatalf("%+v is tiny, or touches %+v", marks[i], s)
			}
		}
	})
}

func TestNumbersTablesAndSigns(t *testing.T) {
	a, b := variant.Cell{0, 0}, variant.Cell{0, 1}
	rules := []variant.Rule{
		variant.Table([]variant.Cell{a, b}, [][]int{{1, 12}, {3, 4}}), variant.PencilMarks(variant.Cell{5, 5}, 10), variant.Greater(a, b),
	}
	picture := drawnRules(t, 12, variant.Style{Numbers: true}, rules...)
	if got, want := writings(picture), []string{"r1c1-r1c2: 1-12, 3-4 r13c7", "10 r6c6"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	sign := picture.Shapes[slices.IndexFunc(picture.Shapes, func(s render.Shape) bool { return s.Class == "greater" && s.Round })].Lines[0]
	if open, tip := sign[0][0], sign[1][0]; open >= 48 || tip <= 48 {
		t.Errorf("the sign %v does not open towards the greater cell", sign)
	}
}

func TestAnyRulesAreDrawnWithinThePicture(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 6, 9, 11}).Draw(t, "size")
		cell := rapid.Custom(func(t *rapid.T) variant.Cell {
			return variant.Cell{rapid.IntRange(0, 3).Draw(t, "row"), rapid.IntRange(0, size-1).Draw(t, "col")}
		})
		var rules []variant.Rule
		for _, kind := range rapid.SliceOfN(rapid.SampledFrom(drawableKinds()), 1, 12).Draw(t, "kinds") {
			if rule, ok := firstSound(kind, size, rapid.SliceOfN(cell, 1, 6).Draw(t, "cells")); ok {
				rules = append(rules, rule)
			}
		}
		line := rapid.SliceOfN(cell, 4, 6).Draw(t, "arrow")
		style := variant.Style{MinFontSize: rapid.Float64Range(0, 60).Draw(t, "font"), Numbers: rapid.Bool().Draw(t, "numbers")}
		bulb := rapid.IntRange(1, 3).Draw(t, "bulb")
		p := drawnRules(t, size, style, append(rules, variant.Arrow(line[:bulb], line[bulb:]))...)
		for _, s := range p.Shapes {
			for _, point := range append(slices.Concat(s.Lines...), s.At) {
				if x, y := p.Origin[0]+point[0]*p.Scale, p.Origin[1]+point[1]*p.Scale; min(x, y, p.Width-x, p.Height-y) < -0.1 {
					t.Fatalf("%+v is outside %g by %g", s, p.Width, p.Height)
				}
			}
		}
	})
}

func TestACagesOutlineEnclosesItsCellsAlone(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		var cells []variant.Cell
		for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, 15), 1, 16, rapid.ID).Draw(t, "cells") {
			cells = append(cells, variant.Cell{i / 4, i % 4})
		}
		shapes := drawnRules(t, 4, variant.Style{}, variant.Cage(0, cells...)).Shapes
		outline := shapes[slices.IndexFunc(shapes, func(s render.Shape) bool { return s.Class == "cage" })]
		// A point is in the cage if all within 3 units of it is. Try the cells' centres,
		// sides and corners, by the crossings of a ray to the left.
		for i := range 9 * 9 {
			x, y := float64(i%9*24), float64(i/9*24)
			want, crossings := true, 0
			for _, near := range [][2]float64{{x - 3, y - 3}, {x + 3, y - 3}, {x - 3, y + 3}, {x + 3, y + 3}} {
				want = want && slices.Contains(cells, variant.Cell{int(math.Floor(near[1] / 48)), int(math.Floor(near[0] / 48))})
			}
			for _, loop := range outline.Lines {
				for j, a := range loop {
					if b := loop[(j+1)%len(loop)]; a[0] < x && (a[1] < y) != (b[1] < y) {
						crossings++
					}
				}
			}
			if crossings%2 == 1 != want || outline.Class != "cage" || outline.Dash[0] == 0 {
				t.Fatalf("at %g, %g: %+v", x, y, outline)
			}
		}
	})
}

func TestCluesAreWrittenInTheirPlaces(t *testing.T) {
	at := func(row, col int) variant.Cell { return variant.Cell{row - 1, col - 1} }
	rules := []variant.Rule{
		variant.Cage(17, at(3, 1), at(2, 3), at(2, 2)), variant.Cage(0, at(5, 5)), variant.DigitalRoot(4, at(6, 6)),
		variant.Difference(1, at(7, 1), at(7, 2)), variant.Ratio(3, at(8, 1), at(8, 2)), variant.XV(5, at(9, 1), at(9, 2)),
		variant.Whispers(0, at(4, 1), at(4, 2)), variant.Whispers(2, at(5, 1), at(5, 2)),
		variant.Sandwich(0, at(1, 2), variant.Down), variant.XSum(20, at(1, 2), variant.Down), variant.Skyscraper(3, at(4, 16), variant.Left),
		variant.LittleKiller(30, at(16, 3), variant.UpRight),
		variant.PencilMarks(at(10, 1), 1, 2, 16), variant.PencilMarks(at(10, 1), 2, 3, 16), variant.PencilMarks(at(11, 1), 1, 2),
		variant.AntiKing(), variant.AntiKnight(), variant.AntiKing(),
	}
	style := variant.Style{Marks: map[variant.Cell]variant.DigitSet{at(11, 1): variant.DigitSet{}.With(2)}}
	want := []string{
		"17 r2c2", "a r2c2", "a r3c1", "DR4 r6c6", "≥2 r5c1", "0 r0c2", "20 r-1c2", "3 r4c17", "30 r17c2", "3 r8c2", "V r9c2",
		"Anti-king · Anti-knight r18c9", "2 r10c1", "G r10c1", "2 r11c1",
	}
	if diff := cmp.Diff(want, writings(drawnRules(t, 16, style, rules...))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if p := drawnRules(t, 25, variant.Style{NoLegend: true}, variant.AntiKing()); len(writings(p)) > 0 || p.Width != 1218 || p.Height != 1218 {
		t.Errorf("with no legend: %g by %g, with %q", p.Width, p.Height, writings(p))
	}
}

func TestTheLegendAllowsForDots(t *testing.T) {
	for want, rules := range map[string][]variant.Rule{
		"Non-consecutive":              {variant.NonConsecutive(), variant.Odd(cell("r1c1"))},
		"Consecutive only across dots": {variant.NonConsecutive(), variant.Ratio(2, cell("r1c1"), cell("r1c2"))},
	} {
		if got := writings(drawnRules(t, 9, variant.Style{}, rules...)); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHeavyLinesFollowTheRegions(t *testing.T) {
	givens, _ := variant.NewGrid(4)
	picture, err := variant.Draw(variant.Puzzle{Givens: givens, Regions: [][]variant.Cell{{{0, 0}, {0, 1}, {0, 2}, {1, 0}}}}, variant.Style{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string // in cells
	for _, line := range picture.Shapes[len(picture.Shapes)-1].Lines {
		got = append(got, fmt.Sprintf("%.0f%.0f-%.0f%.0f", math.Abs(line[0][0])/48, math.Abs(line[0][1])/48, line[1][0]/48, line[1][1]/48))
	}
	slices.Sort(got)
	if want := []string{"00-04", "00-40", "02-12", "04-44", "11-12", "11-31", "30-31", "40-44"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDrawRefuses(t *testing.T) {
	givens, _ := variant.NewGrid(4)
	first, five := variant.Cell{}, variant.DigitSet{}.With(5)
	puzzle := variant.Puzzle{Givens: givens.With(first, 1)}
	for want, style := range map[string]variant.Style{
		"Size is -1":                {Size: -1},
		"MinFontSize is NaN":        {MinFontSize: math.NaN()},
		"Title holds U+000A":        {Title: "a\nb"},
		"Entries is a 9x9 grid":     {Entries: variant.Grid{}.With(variant.Cell{1, 1}, 1)},
		"would hide the given 1":    {Entries: givens.With(first, 2)},
		"Marks has a cell":          {Marks: map[variant.Cell]variant.DigitSet{{4, 0}: {}}},
		"or a digit":                {Marks: map[variant.Cell]variant.DigitSet{first: five}},
		"Highlights has at index 0": {Highlights: []variant.Highlight{{Cells: []variant.Cell{{0, -1}}}}},
		"Highlights has at index 1": {Highlights: []variant.Highlight{{}, {Digits: five}}},
		"Links has at index 0":      {Links: []variant.Link{{From: variant.Candidate{Digit: 1}, To: variant.Candidate{Digit: 5}}}},
	} {
		var refused *sudoku.OptionError
		if _, err := variant.Draw(puzzle, style); !errors.As(err, &refused) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an OptionError with %q", err, want)
		}
	}
	puzzle.Rules = []variant.Rule{variant.Thermo(first)}
	if _, err := variant.Draw(puzzle, variant.Style{}); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("a malformed rule: got %v", err)
	}
}
