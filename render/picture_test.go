package render_test

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/raster"
)

// everyField pins the stored form.
const everyField = `{"width":40,"height":20,"title":"A","origin":[2,4],"scale":2,"shapes":[` +
	`{"kind":"path","lines":[[[0,0],[1.5,0],[1,1]],[[5,5],[6,6]]],"closed":true,` +
	`"stroke":"#01020333","strokewidth":2,"round":true,"dash":[3,1]},` +
	`{"kind":"circle","class":"a\"b","at":[1,2],"radius":3,"fill":"#ff0000"},` +
	`{"kind":"text","at":[4,5],"text":"1\u003c2","fontsize":6,"bold":true,"align":"right","fill":"#000000"}]}`

func TestGoldenPictureAsJSONAndSVG(t *testing.T) {
	var picture render.Picture
	if err := json.Unmarshal([]byte(everyField), &picture); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(picture); err != nil || string(again) != everyField {
		t.Errorf("got %s, %v", again, err)
	}
	var svg strings.Builder
	if err := picture.SVG(&svg); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`width="40" height="20" viewBox="-1 -2 20 10"`,
		`<path d="M0 0L1.5 0L1 1ZM5 5L6 6Z" fill="none" stroke="#010203" stroke-opacity="0.2" stroke-width="2" ` +
			`stroke-linecap="round" stroke-linejoin="round" stroke-dasharray="3 1"/>`,
		`<g class="a&#34;b" fill="#ff0000" fill-opacity="1">` + "\n" + `<circle cx="1" cy="2" r="3"/>`,
		`<text x="4" y="5" font-size="6" font-weight="bold" text-anchor="end" fill="#000000" fill-opacity="1">1&lt;2</text>`,
	} {
		if !strings.Contains(svg.String(), want) {
			t.Errorf("no %s in:\n%s", want, &svg)
		}
	}
}

func TestSVGIsDrawAndThenThePictures(t *testing.T) {
	clues, style := sudoku.Grid{5}, render.Style{Size: 333, Title: "T", Entries: sudoku.Grid{1: 2}}
	var direct, byWayOfJSON bytes.Buffer
	var sent render.Picture
	picture, err := render.Draw(clues, style)
	text, _ := json.Marshal(picture)
	if err := errors.Join(err, json.Unmarshal(text, &sent), sent.SVG(&byWayOfJSON), render.SVG(&direct, clues, style)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(direct.String(), byWayOfJSON.String()); diff != "" {
		t.Error(diff)
	}
}

func TestColorRefusesOtherText(t *testing.T) {
	for _, text := range []string{"", "red", "ff0000", "#f00", "#ff00", "#ff000g", "#ff0000ff00"} {
		if c := render.Color(7); !errors.Is(c.UnmarshalText([]byte(text)), sudoku.ErrOption) || c != 7 {
			t.Errorf("%q gave %v", text, c)
		}
	}
}

// backEnds returns each back end's error, and the SVG.
func backEnds(ctx context.Context, p render.Picture) (errs [3]error, svg []byte) {
	var out bytes.Buffer
	errs[0] = p.SVG(&out)
	_, errs[1] = raster.Image(p, 16)
	errs[2] = book.Write(ctx, io.Discard, book.Book{Sections: []book.Section{{Entries: []book.Entry{{Puzzle: p}}}}})
	return errs, out.Bytes()
}

func TestEveryBackEndRefusesAMalformedPicture(t *testing.T) {
	line := [][]render.Point{{{0, 0}, {1e6, 0}}}
	of := func(shapes ...render.Shape) render.Picture {
		return render.Picture{Width: 1, Height: 1, Shapes: shapes}
	}
	for want, picture := range map[string]render.Picture{
		"width is 0":            {},
		"height is nan":         {Width: 1, Height: math.NaN()},
		"title holds u+0000":    {Width: 1, Height: 1, Title: "\x00"},
		"origin has [0 +inf]":   {Width: 1, Height: 1, Origin: render.Point{0, math.Inf(1)}},
		"scale is -1":           {Width: 1, Height: 1, Scale: -1},
		"number 100001":         of(make([]render.Shape, 100_001)...),
		"kind is \"square\"":    of(render.Shape{Kind: "square"}),
		"class is not utf-8":    of(render.Shape{Kind: render.KindPath, Class: "\xff"}),
		"fewer than two points": of(render.Shape{Kind: render.KindPath, Lines: [][]render.Point{{}}}),
		"line has [nan 0]":      of(render.Shape{Kind: render.KindPath, Lines: [][]render.Point{{{0, 0}, {math.NaN(), 0}}}}),
		"stroke width is -1":    of(render.Shape{Kind: render.KindPath, StrokeWidth: -1}),
		"gap is 0":              of(render.Shape{Kind: render.KindPath, Dash: [2]float64{1, 0}}),
		"points, dashes":        of(render.Shape{Kind: render.KindPath, Lines: line, Dash: [2]float64{0.1, 0.1}}),
		"dashes and characters": of(render.Shape{Kind: render.KindCircle, Radius: 1e6, Dash: [2]float64{1, 1}}),
		"radius is 0":           of(render.Shape{Kind: render.KindCircle}),
		"centre has [2e+06 0]":  of(render.Shape{Kind: render.KindCircle, Radius: 1, At: render.Point{2e6, 0}}),
		"font size is 0":        of(render.Shape{Kind: render.KindText}),
		"alignment is \"top\"":  of(render.Shape{Kind: render.KindText, FontSize: 1, Align: "top"}),
		"201 characters":        of(render.Shape{Kind: render.KindText, FontSize: 1, Text: strings.Repeat("é", 201)}),
	} {
		errs, svg := backEnds(t.Context(), picture)
		for i, err := range errs {
			var refused *sudoku.OptionError
			if !errors.As(err, &refused) || !strings.Contains(strings.ToLower(err.Error()), want) || len(svg) > 0 {
				t.Errorf("back end %d: got %v, want an OptionError with %q", i, err, want)
			}
		}
	}
}

func TestEveryBackEndTakesAPictureAtTheLimits(t *testing.T) {
	length := rapid.SampledFrom([]float64{1e-3, 1, 7.5, 1e6})
	coordinate := rapid.SampledFrom([]float64{-1e6, -1, 0, 5e-324, 1, 7.5, 1e6})
	point := rapid.Custom(func(t *rapid.T) render.Point { return render.Point{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")} })
	shape := rapid.Custom(func(t *rapid.T) render.Shape {
		return render.Shape{
			Kind:  rapid.SampledFrom([]render.Kind{render.KindPath, render.KindCircle, render.KindText}).Draw(t, "kind"),
			Lines: rapid.SliceOfN(rapid.SliceOfN(point, 2, 4), 0, 2).Draw(t, "lines"), Closed: rapid.Bool().Draw(t, "closed"),
			At: point.Draw(t, "at"), Radius: length.Draw(t, "radius"), Round: rapid.Bool().Draw(t, "round"),
			Text: rapid.SampledFrom([]string{"", " ", "<8>"}).Draw(t, "text"), FontSize: length.Draw(t, "font"),
			Fill: 0x80, Stroke: 0xff, StrokeWidth: math.Abs(coordinate.Draw(t, "stroke")),
			Dash: rapid.SampledFrom([][2]float64{{}, {1e-3, 1e6}, {1e6, 1e-3}}).Draw(t, "dash"),
		}
	})
	sudokutest.Check(t, func(t *rapid.T) {
		side := length.Draw(t, "side")
		errs, svg := backEnds(t.Context(), render.Picture{
			Width: side, Height: side, Origin: point.Draw(t, "origin"), Scale: length.Draw(t, "scale"),
			Shapes: rapid.SliceOfN(shape, 1, 8).Draw(t, "shapes"),
		})
		if err := errors.Join(append(errs[:], xml.Unmarshal(svg, new(struct{})))...); err != nil {
			t.Fatal(err)
		}
	})
}
