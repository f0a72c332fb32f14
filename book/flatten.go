package book

import (
	"math"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/render"
)

// A flattener prints a picture's translucent coats in opaque colours, since printers refuse
// transparency. Such a coat is painted as it looks on paper. Then, clipped to its outline, the
// coats below it are painted again as they look through it. So both lines show where two cross.
// Only where three translucent coats meet is the colour not exact.
type flattener struct {
	pdf   *pdf
	at    placement
	below []flatCoat
	work  int // coats compared and points painted again
}

type flatCoat struct {
	coat
	from, to render.Point // the corners of its bounding box
	points   int
}

const (
	white render.Color = 0xffffffff

	// mostWork is far beyond what a puzzle needs. After it, a coat hides what is below it.
	mostWork = 500_000
)

func isTranslucent(s render.Shape) bool {
	return s.Fill.NRGBA().A%0xff != 0 || s.Stroke.NRGBA().A%0xff != 0
}

func (f *flattener) add(c coat) {
	flat := f.bounded(c)
	flat.color = blend(c.color, white)
	f.pdf.paint(flat.coat, f.at)
	if c.color.NRGBA().A < 0xff && c.shape.Kind != render.KindText {
		f.showThrough(flat, c.color)
	}
	if flat.color != white || len(f.below) > 0 { // white on bare paper changes nothing
		f.below = append(f.below, flat)
	}
}

func (f *flattener) showThrough(top flatCoat, color render.Color) {
	clipped := false
	for i := 0; i < len(f.below) && f.work < mostWork; i++ {
		under := f.below[i]
		f.work++
		if under.from[0] >= top.to[0] || top.from[0] >= under.to[0] || under.from[1] >= top.to[1] || top.from[1] >= under.to[1] {
			continue
		}
		if !clipped {
			f.pdf.file.RawWriteStr("q")
			f.clipTo(top.coat)
			clipped = true
		}
		under.color = blend(color, under.color)
		f.pdf.paint(under.coat, f.at)
		f.work += under.points
	}
	if clipped {
		f.pdf.file.RawWriteStr("Q")
		f.pdf.forget()
	}
}

// blend returns how an opaque colour looks through another.
func blend(top, under render.Color) render.Color {
	opacity, blended := top&0xff, render.Color(0xff)
	for shift := 8; shift < 32; shift += 8 {
		blended |= ((top>>shift&0xff)*opacity + (under>>shift&0xff)*(0xff-opacity) + 0x7f) / 0xff << shift
	}
	return blended
}

func (f *flattener) bounded(c coat) flatCoat {
	s, far := c.shape, math.Inf(1)
	flat := flatCoat{coat: c, from: render.Point{far, far}, to: render.Point{-far, -far}}
	pen := 0.0
	if c.stroke {
		pen = f.at.strokeWidth(s) / f.at.scale / 2
		if !s.Round {
			pen *= 4 // for mitres
		}
	}
	include := func(p render.Point, across, down float64) {
		flat.from = render.Point{min(flat.from[0], p[0]-across), min(flat.from[1], p[1]-down)}
		flat.to = render.Point{max(flat.to[0], p[0]+across), max(flat.to[1], p[1]+down)}
		flat.points++
	}
	switch s.Kind {
	case render.KindText:
		include(s.At, s.FontSize*float64(len(s.Text)), s.FontSize)
	case render.KindCircle:
		include(s.At, s.Radius+pen, s.Radius+pen)
	case render.KindPath:
		for _, line := range s.Lines {
			for _, p := range line {
				include(p, pen, pen)
			}
		}
	}
	return flat
}

// clipTo keeps painting within a coat. PDF clips to fills alone, so a stroke is outlined.
func (f *flattener) clipTo(c coat) {
	s, file := c.shape, f.pdf.file
	file.MoveTo(0, 0) // a coat may cover nothing
	if !c.stroke {
		f.pdf.trace(s, f.at)
		file.RawWriteStr("W n")
		return
	}
	const unit = float64(point) // which suits the pen's tolerance
	inPoints := func(p render.Point) drawing.Point {
		x, y := f.at.of(p)
		return drawing.Point{X: x / unit, Y: y / unit}
	}
	var lines [][]drawing.Point
	scale := f.at.scale / unit
	if s.Kind == render.KindCircle {
		lines = append(lines, drawing.Ring(inPoints(s.At), s.Radius*scale))
	} else {
		for _, line := range s.Lines {
			placed := make([]drawing.Point, len(line))
			for i, p := range line {
				placed[i] = inPoints(p)
			}
			lines = append(lines, placed)
		}
	}
	pen := drawing.Pen{Radius: f.at.strokeWidth(s) / unit / 2, Round: s.Round, Dash: s.Dash[0] * scale, Gap: s.Dash[1] * scale}
	for polygon := range pen.Outlines(lines, s.Closed || s.Kind == render.KindCircle) {
		f.work += len(polygon)
		if f.work > mostWork {
			break
		}
		for i, p := range polygon {
			if i == 0 {
				file.MoveTo(p.X*unit, p.Y*unit)
			} else {
				file.LineTo(p.X*unit, p.Y*unit)
			}
		}
	}
	file.RawWriteStr("W n")
}
