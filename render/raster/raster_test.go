package raster_test

import (
	"errors"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/raster"
)

const side = 40

func painted(t sudokutest.Failer, shapes ...render.Shape) image.Image {
	t.Helper()
	img, err := raster.Image(render.Picture{Width: side, Height: side, Shapes: shapes}, side)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return img
}

func opacity(img image.Image, x, y int) int {
	_, _, _, a := img.At(x, y).RGBA()
	return int(a >> 8)
}

// ink returns how many pixels' worth is painted, and the box around them.
func ink(img image.Image) (area float64, box image.Rectangle) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if a := opacity(img, x, y); a > 2 {
				area, box = area+float64(a)/255, box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, box
}

func distanceToSegment(x, y float64, a, b render.Point) float64 {
	dx, dy := b[0]-a[0], b[1]-a[1]
	along := min(1, max(0, ((x-a[0])*dx+(y-a[1])*dy)/max(dx*dx+dy*dy, 1e-9)))
	return math.Hypot(x-a[0]-along*dx, y-a[1]-along*dy)
}

func TestARoundStrokeCoversWhatIsNearItsLineOnce(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) render.Point {
		return render.Point{float64(rapid.IntRange(-20, 60).Draw(t, "x")), float64(rapid.IntRange(-20, 60).Draw(t, "y"))}
	})
	sudokutest.Check(t, func(t *rapid.T) {
		line, radius := rapid.SliceOfN(point, 2, 6).Draw(t, "line"), float64(rapid.IntRange(1, 12).Draw(t, "radius"))
		shape := render.Shape{
			Kind: render.KindPath, Lines: [][]render.Point{line}, Closed: rapid.Bool().Draw(t, "closed"),
			Stroke: 0x80, StrokeWidth: 2 * radius, Round: true,
		}
		img := painted(t, shape)
		if shape.Closed {
			line = append(line, line[0])
		}
		for i := range side * side {
			x, y, distance := i%side, i/side, math.Inf(1)
			for j := range line[1:] {
				distance = min(distance, distanceToSegment(float64(x)+0.5, float64(y)+0.5, line[j], line[j+1]))
			}
			if a := opacity(img, x, y); distance < radius-0.8 && a < 0x78 || distance > radius+0.8 && a > 8 || a > 0x80 {
				t.Fatalf("%d, %d is %.2f from the line, and has opacity %d", x, y, distance, a)
			}
		}
	})
}

func TestAreas(t *testing.T) {
	path := func(change func(*render.Shape), points ...render.Point) render.Shape {
		s := render.Shape{Kind: render.KindPath, Lines: [][]render.Point{points}, Stroke: 0xff, StrokeWidth: 4}
		change(&s)
		return s
	}
	open, closed := func(*render.Shape) {}, func(s *render.Shape) { s.Closed = true }
	square := []render.Point{{10, 10}, {30, 10}, {30, 30}, {10, 30}}
	for name, c := range map[string]struct {
		shape render.Shape
		want  float64
	}{
		"half pixels": {render.Shape{Kind: render.KindPath, Lines: [][]render.Point{{{1, 1}, {1.5, 1}, {1.5, 11}, {1, 11}}}, Fill: 0xff}, 5},
		"a hole": {
			render.Shape{Kind: render.KindPath, Lines: [][]render.Point{square, {{15, 15}, {15, 25}, {25, 25}, {25, 15}}}, Fill: 0xff}, 300,
		},
		"disc": {render.Shape{Kind: render.KindCircle, At: render.Point{20, 20}, Radius: 10, Fill: 0xff}, 100 * math.Pi},
		"ring": {
			render.Shape{Kind: render.KindCircle, At: render.Point{20, 20}, Radius: 10, Stroke: 0xff, StrokeWidth: 2}, 40 * math.Pi,
		},
		"far too large": {render.Shape{Kind: render.KindCircle, Radius: 1e6, Fill: 0xff}, side * side},
		"flat ends":     {path(open, square[:2]...), 80},
		"mitred frame":  {path(closed, square...), 24*24 - 16*16},
		"bevelled turn": {path(open, render.Point{10, 10}, render.Point{30, 10}, render.Point{10, 10.001}), 80},
		"dashes":        {path(func(s *render.Shape) { s.Dash = [2]float64{4, 3} }, square[:3]...), 4 * 6 * 4},
	} {
		if got, _ := ink(painted(t, c.shape)); math.Abs(got/c.want-1) > 0.01 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, got, c.want)
		}
	}
}

func TestTextStandsOnItsPoint(t *testing.T) {
	for align, want := range map[render.Align]image.Rectangle{
		render.AlignLeft: image.Rect(21, 15, 33, 30), render.AlignCenter: image.Rect(14, 15, 26, 30),
		render.AlignRight: image.Rect(7, 15, 19, 30),
	} {
		text := render.Shape{Kind: render.KindText, At: render.Point{20, 30}, Text: "H", FontSize: 20, Align: align, Fill: 0xff}
		regular, box := ink(painted(t, text))
		text.Bold = true
		if bold, _ := ink(painted(t, text)); box != want || bold <= regular {
			t.Errorf("%q: the ink is in %v, want %v; %.0f pixels, and %.0f in bold", align, box, want, regular, bold)
		}
	}
}

func TestAPuzzleKeepsItsProportionsAndColours(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	picture, _ := render.Draw(sudoku.Grid{}, render.Style{
		Size: 90, Title: "T", Highlights: []render.Highlight{{Cells: sudoku.CellSet{}.With(80), Color: red}},
	})
	img, err := raster.Image(picture, 225)
	if err != nil || img.Bounds() != image.Rect(0, 0, 225, 243) {
		t.Fatalf("got %v, %v", img, err)
	}
	if last, before := img.At(208, 226), img.At(184, 226); last != color.RGBA(red) || before != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("the last two cells are %v and %v", before, last)
	}
}

func TestRefusals(t *testing.T) {
	with := func(count int, s render.Shape) render.Picture {
		return render.Picture{Width: 10, Height: 10, Shapes: slices.Repeat([]render.Shape{s}, count)}
	}
	disc := render.Shape{Kind: render.KindCircle, Radius: 99, Fill: 0xff}
	for _, c := range []struct {
		picture render.Picture
		width   int
		want    string
	}{
		{render.Picture{}, 10, "Width is 0"},
		{with(1, disc), 0, "width is 0"},
		{with(1, disc), math.MinInt, "must be 1 or more"},
		{with(1, disc), math.MaxInt, "at most 10000"},
		{with(1, disc), 5001, "25000000 in all"},
		{render.Picture{Width: 1, Height: 1e6}, 1, "a height of 1000000"},
		{with(41, disc), 5000, "too many or too large"},
		{with(4000, render.Shape{Kind: render.KindCircle, At: render.Point{-1e5, 0}, Radius: 1e4}), 100, "too many or too large"},
		{with(1, render.Shape{Kind: render.KindText, Text: "数独", FontSize: 1}), 10, "U+6570"},
	} {
		var refused *sudoku.OptionError
		if img, err := raster.Image(c.picture, c.width); img != nil || !errors.As(err, &refused) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an OptionError with %q", err, c.want)
		}
	}
}

func BenchmarkImage(b *testing.B) {
	draft := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))[0]
	picture, _ := render.Draw(draft, render.Style{})
	for b.Loop() {
		if _, err := raster.Image(picture, 450); err != nil {
			b.Fatal(err)
		}
	}
}
