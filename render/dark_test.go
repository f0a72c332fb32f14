package render_test

import (
	"fmt"
	"log"
	"math"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
)

func ExamplePicture_Dark() {
	picture, err := render.Draw(sudoku.Grid{5, 3}, render.Style{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Shapes[0].Fill, picture.Dark().Shapes[0].Fill)
	// Output: #ffffff #1c1c1c
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b render.Color) float64 {
	luminance := func(c render.Color) float64 {
		linear := func(part uint8) float64 { return math.Pow((float64(part)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.NRGBA().R) + 0.7152*linear(c.NRGBA().G) + 0.0722*linear(c.NRGBA().B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestDarkTextShowsOnEveryHighlight(t *testing.T) {
	cell := func(c sudoku.Cell) sudoku.CellSet { return sudoku.CellSet{}.With(c) }
	mark := func(c sudoku.Cell) []logic.Candidate { return []logic.Candidate{{Cell: c, Digit: 9}} }
	style := render.ForStep(logic.Position{}, logic.Step{
		Blockers: cell(2), Groups: []sudoku.CellSet{cell(3), cell(4), cell(5)}, Because: mark(6), Eliminate: mark(7), Place: mark(8),
	})
	style.Entries[1], style.Highlights = 2, append(style.Highlights, render.Highlight{Cells: cell(9)})
	picture, err := render.Draw(sudoku.Grid{1}, style)
	if err != nil {
		t.Fatal(err)
	}
	dark := picture.Dark()
	inks, grounds := map[render.Color]bool{}, map[render.Color]bool{}
	for _, s := range dark.Shapes {
		if s.Kind == render.KindText {
			inks[s.Fill] = true
		} else if s.Class == "highlight" {
			grounds[s.Fill] = true
		}
	}
	if len(inks) != 3 || len(grounds) != 8 {
		t.Fatalf("%d colours of text, and %d of highlights", len(inks), len(grounds))
	}
	paper := dark.Shapes[0].Fill
	for ink := range inks {
		for ground := range grounds {
			if contrast(ink, paper) < 7 || contrast(ink, ground) < 2.5 || contrast(ground, paper) < 1.2 {
				t.Errorf("%v on %v has a contrast of %.1f, and that on the paper %.1f", ink, ground, contrast(ink, ground), contrast(ground, paper))
			}
		}
	}
}

func TestDarkKeepsDotsAndWhatIsNotPainted(t *testing.T) {
	const white, black = 0xffffffff, 0x000000ff
	dark := render.Picture{Shapes: []render.Shape{
		{Class: "difference", Fill: white, Stroke: black}, {Class: "ratio", Fill: black, Stroke: black}, {Stroke: 0x00000030},
	}}.Dark()
	var got []render.Color
	for _, s := range dark.Shapes {
		got = append(got, s.Fill, s.Stroke)
	}
	if want := "[#ffffff #ffffff #000000 #ffffff #00000000 #ffffff30]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
