package render

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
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
		return refuse("w", "is nil")
	}
	var out svg
	scale := cmp.Or(p.Scale, 1)
	out.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%s %s %s %s"`, max(p.Width, 1), max(p.Height, 1),
		number(-p.Origin[0]/scale), number(-p.Origin[1]/scale), number(p.Width/scale), number(p.Height/scale))
	out.printf(` role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">` + "\n")
	out.printf("<title>%s</title>\n", html.EscapeString(cmp.Or(p.Title, "Sudoku")))
	for rest := p.Shapes; len(rest) > 0; {
		rest = out.group(rest)
	}
	// A page's scripts may count on finding these three.
	for _, class := range []string{"clues", "entries", "marks"} {
		if !slices.ContainsFunc(p.Shapes, func(s Shape) bool { return s.Class == class }) {
			out.printf(`<g class="%s"></g>`+"\n", class)
		}
	}
	out.printf("</svg>\n")
	_, err := out.text.WriteTo(w)
	return err
}

type svg struct{ text bytes.Buffer }

func (out *svg) printf(format string, args ...any) { fmt.Fprintf(&out.text, format, args...) }

// number writes x without the noise in its last bits, and 0 without a sign.
func number(x float64) string {
	if x == math.Trunc(x) {
		return strconv.FormatInt(int64(x), 10)
	}
	return strconv.FormatFloat(x, 'g', 7, 64)
}

// group writes the first shape with those that follow in its class and paint, and
// returns the others.
func (out *svg) group(shapes []Shape) (rest []Shape) {
	class, shared := shapes[0].Class, paintOf(&shapes[0])
	if class == "" {
		out.element(&shapes[0], shared.attributes())
		return shapes[1:]
	}
	out.printf(`<g class="%s"%s>`+"\n", html.EscapeString(class), shared.attributes())
	for ; len(shapes) > 0 && shapes[0].Class == class && paintOf(&shapes[0]) == shared; shapes = shapes[1:] {
		out.element(&shapes[0], "")
	}
	out.printf("</g>\n")
	return shapes
}

func (out *svg) element(s *Shape, attributes string) {
	switch {
	case s.Kind == KindText:
		out.printf(`<text x="%s" y="%s"%s>%s</text>`+"\n", number(s.At[0]), number(s.At[1]), attributes, html.EscapeString(s.Text))
	case s.Kind == KindCircle:
		out.printf(`<circle cx="%s" cy="%s" r="%s"%s/>`+"\n", number(s.At[0]), number(s.At[1]), number(s.Radius), attributes)
	case s.isRectangle():
		from, to := s.Lines[0][0], s.Lines[0][2]
		out.printf(`<rect x="%s" y="%s" width="%s" height="%s"%s/>`+"\n", number(from[0]), number(from[1]), number(to[0]-from[0]), number(to[1]-from[1]), attributes)
	default:
		out.printf(`<path%s d="`, attributes)
		for _, line := range s.Lines {
			command := "M"
			for _, point := range line {
				out.text.WriteString(command + number(point[0]) + " " + number(point[1]))
				command = "L"
			}
			if s.Closed {
				out.text.WriteString("Z")
			}
		}
		out.printf(`"/>` + "\n")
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

func (p paint) attributes() string {
	var out svg
	if p.fontSize != 0 {
		weight := "normal" // or it would be the surrounding page's
		if p.bold {
			weight = "bold"
		}
		out.printf(` font-size="%s" font-weight="%s"`, number(p.fontSize), weight)
	}
	switch p.align {
	case AlignLeft:
		out.printf(` text-anchor="start"`)
	case AlignRight:
		out.printf(` text-anchor="end"`)
	}
	if p.fill == 0 {
		out.printf(` fill="none"`)
	} else {
		out.color("fill", p.fill)
	}
	if p.stroke != 0 {
		out.color("stroke", p.stroke)
		out.printf(` stroke-width="%s"`, number(p.strokeWidth))
	}
	if p.round {
		out.printf(` stroke-linecap="round" stroke-linejoin="round"`)
	}
	if p.dash != [2]float64{} {
		out.printf(` stroke-dasharray="%s %s"`, number(p.dash[0]), number(p.dash[1]))
	}
	return out.text.String()
}

// color writes the opacity apart, since SVG 1.1 has no #rrggbbaa.
func (out *svg) color(attribute string, c Color) {
	out.printf(` %[1]s="%[2]v" %[1]s-opacity="%.3[3]g"`, attribute, c|opaque, float64(uint8(c))/opaque)
}
