// Package raster paints a [render.Picture] as an image, for image/png or any other
// encoder. It is apart from package render because it links the Go fonts.
package raster

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

const (
	longestSide = 10_000
	mostPixels  = 25_000_000
	mostWork    = 1e9 // in pixels filled
	mostPoints  = 2_000_000
	edgeCost    = 4 // pixels filled in the time that an edge takes to cross one
)

type point = drawing.Point

// Image paints the picture so many pixels wide, antialiased. The height keeps the
// picture's proportions, and what no shape covers is transparent.
//
// The error is a [*sudoku.OptionError], for:
//
//   - a picture that [render.Picture.Validate] refuses;
//   - text that the Go fonts lack. They have Latin, Greek and Cyrillic letters, and
//     package font sets the rest in a font of your own;
//   - a width below 1, a side above 10,000 pixels, or more than 25 million in all;
//   - shapes so many and so large that they would take more than a few seconds: their
//     bounding boxes may cover a billion pixels, and their outlines have two million
//     points.
//
// All that is checked before anything is painted. A puzzle takes some milliseconds
// at a width of 450.
func Image(picture render.Picture, width int) (image.Image, error) {
	if err := picture.Validate(); err != nil {
		return nil, err
	}
	pixel := float64(width) / picture.Width
	height := max(1, math.Round(picture.Height*pixel))
	if width < 1 {
		return nil, search.Refuse("width", "is %d, and must be 1 or more", width)
	}
	if max(float64(width), height) > longestSide || float64(width)*height > mostPixels {
		return nil, search.Refuse("width", "is %d, for a height of %.0f; an image has at most %d pixels a side, and %d in all",
			width, height, longestSide, mostPixels)
	}
	s := scene{
		bounds: image.Rect(0, 0, width, int(height)),
		origin: point{X: picture.Origin[0], Y: picture.Origin[1]}.Times(pixel),
		scale:  cmp.Or(picture.Scale, 1) * pixel,
	}
	for i := range picture.Shapes {
		if err := s.add(&picture.Shapes[i]); err != nil {
			return nil, err
		}
	}
	return s.paint(), nil
}

// A scene is a picture reduced to filled polygons, in pixels.
type scene struct {
	bounds image.Rectangle
	origin point
	scale  float64

	layers []layer
	points int
	work   float64
}

// A layer is polygons that are filled together, so that a translucent line is no
// darker where it crosses itself.
type layer struct {
	polygons [][]point
	box      image.Rectangle
	color    render.Color
}

func (s *scene) place(p render.Point) point {
	return point{X: p[0], Y: p[1]}.Times(s.scale).Plus(s.origin)
}

func (s *scene) add(shape *render.Shape) error {
	var lines [][]point
	switch shape.Kind {
	case render.KindText:
		var builtIn typeface.Face
		if fault := builtIn.Fault(shape.Text, "font.Font.Outline"); fault != "" {
			return search.Refuse("picture", "%s", fault)
		}
		at, anchor := s.place(shape.At), drawing.Anchor(string(shape.Align))
		return s.fill(slices.Values(builtIn.Outline(shape.Text, shape.Bold, shape.FontSize*s.scale, drawing.Tolerance, at, anchor)), shape.Fill)
	case render.KindCircle:
		lines = [][]point{drawing.Ring(s.place(shape.At), shape.Radius*s.scale)}
	case render.KindPath:
		for _, line := range shape.Lines {
			placed := make([]point, len(line))
			for i, p := range line {
				placed[i] = s.place(p)
			}
			lines = append(lines, placed)
		}
	}
	if err := s.fill(slices.Values(lines), shape.Fill); err != nil || shape.Stroke == 0 || shape.StrokeWidth == 0 {
		return err
	}
	pen := drawing.Pen{Radius: shape.StrokeWidth * s.scale / 2, Round: shape.Round,
		Dash: shape.Dash[0] * s.scale, Gap: shape.Dash[1] * s.scale}
	return s.fill(pen.Outlines(lines, shape.Closed || shape.Kind == render.KindCircle), shape.Stroke)
}

// fill adds a layer, and counts what it will cost.
func (s *scene) fill(polygons iter.Seq[[]point], color render.Color) error {
	l := layer{color: color}
	for polygon := range polygons {
		s.points += len(polygon)
		if s.points > mostPoints {
			break
		}
		polygon = clip(polygon, s.bounds)
		for i, p := range polygon {
			x, y := int(p.X), int(p.Y)
			l.box = l.box.Union(image.Rect(x, y, x+1, y+1))
			s.work += edgeCost * p.Minus(polygon[(i+1)%len(polygon)]).Length()
		}
		if len(polygon) > 0 {
			l.polygons = append(l.polygons, polygon)
		}
	}
	l.box = l.box.Intersect(s.bounds)
	if color != 0 && !l.box.Empty() {
		s.layers = append(s.layers, l)
		s.work += float64(l.box.Dx() * l.box.Dy())
	}
	if s.work > mostWork || s.points > mostPoints {
		return search.Refuse("picture", "has too many or too large shapes to paint at a width of %d", s.bounds.Dx())
	}
	return nil
}

func (s *scene) paint() *image.RGBA {
	painted := image.NewRGBA(s.bounds)
	var coverage vector.Rasterizer
	for _, l := range s.layers {
		coverage.Reset(l.box.Dx(), l.box.Dy())
		within := func(p point) (x, y float32) {
			return float32(p.X - float64(l.box.Min.X)), float32(p.Y - float64(l.box.Min.Y))
		}
		for _, polygon := range l.polygons {
			coverage.MoveTo(within(polygon[len(polygon)-1]))
			for _, p := range polygon {
				coverage.LineTo(within(p))
			}
		}
		coverage.Draw(painted, l.box, image.NewUniform(l.color), image.Point{})
	}
	return painted
}
