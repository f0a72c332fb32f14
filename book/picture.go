package book

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/render"
)

// A placement turns a picture's units into millimetres on a page.
type placement struct {
	left, top, scale float64

	// widening brings the finest stroke up to what can be printed. It is added to all, or a
	// small grid's heavy lines would be no heavier than its light ones.
	widening float64
}

func placementOf(p placedPicture) placement {
	pixel := float64(p.box.width) / p.Width
	at := placement{left: float64(p.box.x) + p.Origin[0]*pixel, top: float64(p.box.y) + p.Origin[1]*pixel, scale: cmp.Or(p.Scale, 1) * pixel}
	for i := range p.Shapes {
		if s := &p.Shapes[i]; isStroked(s) {
			at.widening = max(at.widening, float64(thinnest)-s.StrokeWidth*at.scale)
		}
	}
	return at
}

func (at placement) of(p render.Point) (x, y float64) {
	return at.left + p[0]*at.scale, at.top + p[1]*at.scale
}

func (at placement) strokeWidth(s *render.Shape) float64 { return s.StrokeWidth*at.scale + at.widening }

func isStroked(s *render.Shape) bool {
	return s.Kind != render.KindText && s.Stroke.NRGBA().A > 0 && s.StrokeWidth > 0
}

// A coat is a shape's fill, or its stroke.
type coat struct {
	shape  *render.Shape
	stroke bool
	color  render.Color
}

func (p *pdf) picture(ctx context.Context, picture placedPicture) error {
	b, f := picture.box, flattener{pdf: p, at: placementOf(picture)}
	paint := func(c coat) { p.paint(c, f.at) }
	if slices.ContainsFunc(picture.Shapes, isTranslucent) {
		paint = f.add
	}
	p.file.ClipRect(float64(b.x), float64(b.y), float64(b.width), float64(b.height), false)
	for i := range picture.Shapes {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		s := &picture.Shapes[i]
		if s.Fill.NRGBA().A > 0 {
			paint(coat{s, false, s.Fill})
		}
		if isStroked(s) {
			paint(coat{s, true, s.Stroke})
		}
	}
	p.file.ClipEnd()
	p.forget()
	return nil
}

// paint takes a coat whose colour is opaque.
func (p *pdf) paint(c coat, at placement) {
	switch s := c.shape; {
	case s.Kind == render.KindText && s.Text != "":
		x, y := at.of(s.At)
		p.text(placedText{Length(x), Length(y), s.Text, style{Length(s.FontSize * at.scale), s.Bold, c.color}, s.Align, 0}, p.familyOf(s))
	case s.Kind == render.KindText:
	case c.stroke:
		p.setStroke(s, c.color, at.strokeWidth(s), at.scale)
		p.trace(s, at)
		p.file.DrawPath("D")
	default:
		p.setFill(c.color)
		p.trace(s, at)
		p.file.DrawPath("F")
	}
}

func (p *pdf) setStroke(s *render.Shape, color render.Color, width, scale float64) {
	p.file.SetDrawColor(p.rgb(color))
	p.file.SetLineWidth(width)
	ends, corners := "butt", "miter"
	if s.Round {
		ends, corners = "round", "round"
	}
	p.file.SetLineCapStyle(ends)
	p.file.SetLineJoinStyle(corners)
	var dash []float64
	if s.Dash != [2]float64{} {
		const finest = float64(point / 100) // fpdf would write less as 0, which PDF forbids
		dash = []float64{max(s.Dash[0]*scale, finest), max(s.Dash[1]*scale, finest)}
	}
	p.file.SetDashPattern(dash, 0)
}

// trace lays down a path or a circle.
func (p *pdf) trace(s *render.Shape, at placement) {
	if s.Kind == render.KindCircle {
		x, y := at.of(s.At)
		p.circle(x, y, s.Radius*at.scale)
		return
	}
	for _, line := range s.Lines {
		p.file.MoveTo(at.of(line[0]))
		for _, point := range line[1:] {
			p.file.LineTo(at.of(point))
		}
		if s.Closed {
			p.file.ClosePath()
		}
	}
}

// circle goes clockwise from the right, as SVG does, so that dashes fall alike.
func (p *pdf) circle(x, y, radius float64) {
	const handle = 0.5523 // of the radius, for the cubic curve nearest to a quarter circle
	p.file.MoveTo(x+radius, y)
	for dx, dy, quarter := radius, 0.0, 0; quarter < 4; dx, dy, quarter = -dy, dx, quarter+1 {
		p.file.CurveBezierCubicTo(x+dx-handle*dy, y+dy+handle*dx, x-dy+handle*dx, y+dx+handle*dy, x-dy, y+dx)
	}
	p.file.ClosePath()
}
