package raster

import (
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

// letters returns the outlines of a text whose em is size pixels.
func letters(text *render.Shape, at point, size float64) (polygons [][]point, err error) {
	face := typeface.Font(text.Bold)
	em := fixed.Int26_6(face.UnitsPerEm()) // at this size, outlines come in the font's own units
	var (
		buffer sfnt.Buffer
		width  fixed.Int26_6
	)
	for _, r := range typeface.Composed(text.Text) {
		glyph, err := face.GlyphIndex(&buffer, r)
		if err != nil {
			return nil, err
		}
		segments, err := face.LoadGlyph(&buffer, glyph, em, nil)
		if err != nil {
			return nil, err
		}
		for _, segment := range segments {
			polygons = trace(polygons, segment, width, size/float64(em))
		}
		advance, err := face.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		if err != nil {
			return nil, err
		}
		width += advance
	}
	switch length := float64(width) * size / float64(em); text.Align {
	case render.AlignCenter:
		at.X -= length / 2
	case render.AlignRight:
		at.X -= length
	}
	for _, polygon := range polygons {
		for i, p := range polygon {
			polygon[i] = p.Plus(at)
		}
	}
	return polygons, nil
}

// trace adds one segment of a TrueType outline, which has no cubic curves.
func trace(polygons [][]point, segment sfnt.Segment, shift fixed.Int26_6, scale float64) [][]point {
	argument := func(i int) point {
		return point{X: float64(segment.Args[i].X + shift), Y: float64(segment.Args[i].Y)}.Times(scale)
	}
	if segment.Op == sfnt.SegmentOpMoveTo {
		return append(polygons, []point{argument(0)})
	}
	polygon := &polygons[len(polygons)-1]
	if segment.Op == sfnt.SegmentOpLineTo {
		*polygon = append(*polygon, argument(0))
		return polygons
	}
	const mostSteps = 16
	from, control, to := (*polygon)[len(*polygon)-1], argument(0), argument(1)
	bend := from.Plus(to).Minus(control.Times(2)).Length()
	steps := 1 + int(min(mostSteps, math.Sqrt(bend/(4*tolerance))))
	*polygon = drawing.Curve(*polygon, control, to, steps)
	return polygons
}
