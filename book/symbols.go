package book

import (
	"slices"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// This file has the symbols before rules. They come from what a kind draws, so a new kind has one too.

// A sampled is what a rule's symbol and sentence depend on.
type sampled struct {
	kind        variant.Kind
	value, size int
}

// sample returns the sentence and the symbol of a short rule like r. It is the zero value for a
// rule that has no cells or draws nothing there, and for one whose writing tells it from others.
func (e *editor) sample(r variant.Rule, size int) Rule {
	key := sampled{r.Kind, phrases.At(r.Values, 0), size}
	if cached, done := e.samples[key]; done || len(r.Cells) == 0 {
		return cached
	}
	var sample Rule
	givens, _ := variant.NewGrid(size) // that of a sound puzzle
	bare := variant.Puzzle{Givens: givens}
	for row := []variant.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 3}}; len(row) > 0; row = row[:len(row)-1] {
		r.Cells = row
		alone := variant.Puzzle{Givens: givens, Rules: []variant.Rule{r}}
		whole, err := variant.Draw(alone, variant.Style{})
		if err != nil { // the kind takes fewer cells
			continue
		}
		shapes := slices.DeleteFunc(whole.Shapes, func(s render.Shape) bool { return s.Class != r.Kind.String() })
		if len(shapes) > 0 && !slices.ContainsFunc(shapes, func(s render.Shape) bool { return s.Kind == render.KindText }) {
			language := e.language(size)
			sample = Rule{Symbol: cutOut(shapes, len(row)), Text: phrases.At(alone.RulesText(language), len(bare.RulesText(language)))}
		}
		break
	}
	e.samples[key] = sample
	return sample
}

// cutOut makes a symbol of the shapes on so many cells from r2c2, at a scale that fits them in.
func cutOut(shapes []render.Shape, cells int) render.Picture {
	const width, height = symbolWidth * drawing.CellSide / symbolHeight, drawing.CellSide
	middle := render.Point{drawing.CellSide * (1 + float64(cells)/2), drawing.CellSide * 1.5}
	reach := width / 2
	for _, s := range shapes {
		points := slices.Concat(s.Lines...)
		if s.Kind == render.KindCircle {
			points = append(points, s.At)
		}
		for _, p := range points {
			reach = max(reach, max(p[0]-middle[0], middle[0]-p[0])+s.Radius+s.StrokeWidth/2)
		}
	}
	scale := width / 2 / reach
	return render.Picture{
		Width: width, Height: height, Scale: scale, Shapes: shapes,
		Origin: render.Point{width/2 - scale*middle[0], height/2 - scale*middle[1]},
	}
}
