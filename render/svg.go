package render

import (
	"bytes"
	"cmp"
	"html"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
)

// SVG writes a picture of the clues in a style: it is [Draw] and then
// [Picture.SVG], and has their errors.
//
// A puzzle takes some tens of microseconds and about 2 KB, or 10 KB with all its
// pencil marks.
func SVG(w io.Writer, clues sudoku.Grid, style Style) error {
	picture, err := Draw(clues, style)
	if err != nil {
		return err
	}
	return picture.writeSVG(w) // what Draw made is sound, and needs no limits
}

// SVG writes the picture as an SVG element. It has no script, style sheet, id or
// link, so any number can stand in one HTML page. Neighbouring shapes with the same
// Class and paint share a group of that class. The viewer's fonts draw the text.
//
// A nil w, or a picture that [Picture.Validate] refuses, is a [*sudoku.OptionError],
// and nothing is written. Otherwise SVG calls w.Write once and returns its error.
func (p Picture) SVG(w io.Writer) error {
	if err := p.Validate(); err != nil {
		return err
	}
	return p.writeSVG(w)
}

func (p *Picture) writeSVG(w io.Writer) error {
	if w == nil {
		return search.Refuse("w", "is nil")
	}
	var out svg
	scale := cmp.Or(p.Scale, 1)
	out.write(`<svg xmlns="http://www.w3.org/2000/svg"`)
	out.attribute("width", max(1, math.Round(p.Width)))
	out.attribute("height", max(1, math.Round(p.Height)))
	out.attribute("viewBox", -p.Origin[0]/scale, -p.Origin[1]/scale, p.Width/scale, p.Height/scale)
	out.write(` role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">`, "\n")
	out.write("<title>", html.EscapeString(cmp.Or(p.Title, "Sudoku")), "</title>\n")
	for rest := p.Shapes; len(rest) > 0; {
		rest = out.group(rest)
	}
	// A page's scripts may count on finding these three.
	for _, class := range []string{"clues", "entries", "marks"} {
		if !slices.ContainsFunc(p.Shapes, func(s Shape) bool { return s.Class == class }) {
			out.write(`<g class="`, class, `"></g>`, "\n")
		}
	}
	out.write("</svg>\n")
	_, err := out.text.WriteTo(w)
	return err
}

type svg struct{ text bytes.Buffer }

func (out *svg) write(parts ...string) {
	for _, part := range parts {
		out.text.WriteString(part)
	}
}

// numbers writes each without the noise in its last bits, and 0 without a sign.
func (out *svg) numbers(values ...float64) {
	for i, x := range values {
		if i > 0 {
			out.write(" ")
		}
		if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
			out.text.Write(strconv.AppendInt(out.text.AvailableBuffer(), int64(x), 10))
		} else {
			out.text.Write(strconv.AppendFloat(out.text.AvailableBuffer(), x, 'g', 7, 64))
		}
	}
}

func (out *svg) attribute(name string, values ...float64) {
	out.write(" ", name, `="`)
	out.numbers(values...)
	out.write(`"`)
}

// group writes the first shape with those that follow in its class and paint, and
// returns the others. A shape with no class stands alone.
func (out *svg) group(shapes []Shape) (rest []Shape) {
	class, shared := shapes[0].Class, paintOf(&shapes[0])
	if class == "" {
		out.open(&shapes[0])
		out.paint(shared)
		out.close(&shapes[0])
		return shapes[1:]
	}
	out.write(`<g class="`, html.EscapeString(class), `"`)
	out.paint(shared)
	out.write(">\n")
	for ; len(shapes) > 0 && shapes[0].Class == class && paintOf(&shapes[0]) == shared; shapes = shapes[1:] {
		out.open(&shapes[0])
		out.close(&shapes[0])
	}
	out.write("</g>\n")
	return shapes
}

// open begins a shape's element, with the attributes that place it.
func (out *svg) open(s *Shape) {
	switch {
	case s.Kind == KindText:
		out.write("<text")
		out.attribute("x", s.At[0])
		out.attribute("y", s.At[1])
	case s.Kind == KindCircle:
		out.write("<circle")
		out.attribute("cx", s.At[0])
		out.attribute("cy", s.At[1])
		out.attribute("r", s.Radius)
	case s.isRectangle():
		from, to := s.Lines[0][0], s.Lines[0][2]
		out.write("<rect")
		out.attribute("x", from[0])
		out.attribute("y", from[1])
		out.attribute("width", to[0]-from[0])
		out.attribute("height", to[1]-from[1])
	default:
		out.write(`<path d="`)
		for _, line := range s.Lines {
			command := "M"
			for _, point := range line {
				out.write(command)
				out.numbers(point[:]...)
				command = "L"
			}
			if s.Closed {
				out.write("Z")
			}
		}
		out.write(`"`)
	}
}

func (out *svg) close(s *Shape) {
	if s.Kind == KindText {
		out.write(">", html.EscapeString(s.Text), "</text>\n")
	} else {
		out.write("/>\n")
	}
}

// isRectangle reports whether a path is what SVG's rect traces: clockwise from the
// top left.
func (s *Shape) isRectangle() bool {
	if !s.Closed || len(s.Lines) != 1 || len(s.Lines[0]) != 4 {
		return false
	}
	from, to := s.Lines[0][0], s.Lines[0][2]
	return from[0] < to[0] && from[1] < to[1] && s.Lines[0][1] == Point{to[0], from[1]} && s.Lines[0][3] == Point{from[0], to[1]}
}

// A paint is the part of a shape that a group's members inherit.
type paint struct {
	fill, stroke          Color
	strokeWidth, fontSize float64
	dash                  [2]float64
	round, bold           bool
	align                 Align
}

func paintOf(s *Shape) paint {
	if s.Kind == KindText {
		return paint{fill: s.Fill, fontSize: s.FontSize, bold: s.Bold, align: s.Align}
	}
	return paint{fill: s.Fill, stroke: s.Stroke, strokeWidth: s.StrokeWidth, dash: s.Dash, round: s.Round}
}

func (out *svg) paint(p paint) {
	if p.fontSize != 0 {
		weight := "normal" // or it would be the surrounding page's
		if p.bold {
			weight = "bold"
		}
		out.attribute("font-size", p.fontSize)
		out.write(` font-weight="`, weight, `"`)
	}
	switch p.align {
	case AlignLeft:
		out.write(` text-anchor="start"`)
	case AlignRight:
		out.write(` text-anchor="end"`)
	}
	if p.fill == 0 {
		out.write(` fill="none"`)
	} else {
		out.color("fill", p.fill)
	}
	if p.stroke != 0 {
		out.color("stroke", p.stroke)
		out.attribute("stroke-width", p.strokeWidth)
	}
	if p.round {
		out.write(` stroke-linecap="round" stroke-linejoin="round"`)
	}
	if p.dash != [2]float64{} {
		out.attribute("stroke-dasharray", p.dash[:]...)
	}
}

// color writes the opacity apart, since SVG 1.1 has no #rrggbbaa.
func (out *svg) color(name string, c Color) {
	out.write(" ", name, `="`, (c | opaque).String(), `"`)
	out.attribute(name+"-opacity", math.Round(float64(uint8(c))/opaque*1000)/1000)
}
