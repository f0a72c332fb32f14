package book

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/render"
)

// A placement turns a picture's units into millimetres on a page.
type placement struct{ left, top, scale float64 }

func (at placement) of(p render.Point) (x, y float64) {
	return at.left + p[0]*at.scale, at.top + p[1]*at.scale
}

// picture prints a picture in a box of its own proportions.
func (p *pdf) picture(ctx context.Context, picture *render.Picture, b box) error {
	pixel := float64(b.width) / picture.Width
	at := placement{float64(b.x) + picture.Origin[0]*pixel, float64(b.y) + picture.Origin[1]*pixel, cmp.Or(picture.Scale, 1) * pixel}
	p.file.ClipRect(float64(b.x), float64(b.y), float64(b.width), float64(b.height), false)
	for i := range picture.Shapes {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		p.shape(&picture.Shapes[i], at)
	}
	p.file.ClipEnd()
	p.forget()
	return stop.Err(ctx)
}

func (p *pdf) shape(s *render.Shape, at placement) {
	if s.Kind == render.KindText {
		x, y := at.of(s.At)
		p.text(Length(x), Length(y), s.Text, font{Length(s.FontSize * at.scale), s.Bold, s.Fill}, s.Align)
		return
	}
	// Filling and stroking are apart, since each has its own opacity.
	if s.Fill != 0 {
		p.setFill(s.Fill)
		p.trace(s, at, "F")
	}
	if s.Stroke != 0 && s.StrokeWidth > 0 {
		p.setStroke(s, at.scale)
		p.trace(s, at, "D")
	}
}

func (p *pdf) setStroke(s *render.Shape, scale float64) {
	p.setOpacity(s.Stroke)
	p.file.SetDrawColor(p.rgb(s.Stroke))
	p.file.SetLineWidth(s.StrokeWidth * scale)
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

// trace fills ("F") or draws ("D") a path or a circle.
func (p *pdf) trace(s *render.Shape, at placement, operation string) {
	if s.Kind == render.KindCircle {
		x, y := at.of(s.At)
		p.circle(x, y, s.Radius*at.scale)
	} else {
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
	p.file.DrawPath(operation)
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
