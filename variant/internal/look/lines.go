package look

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/drawing"
)

// This file has the lines.

// The colours of lines. They are translucent, so that both show where two meet.
const (
	Grey     = 0x80808073
	Green    = 0x2ee62e99
	Orange   = 0xff8c1a99
	Purple   = 0xe83de880
	Gold     = 0xc9b82e99
	Peach    = 0xffa36699
	Teal     = 0x1ab3a08c
	Blue     = 0x2ecbff99
	lavender = 0x9985ff8c
)

const (
	thermoGrey = 0xcfcfcfff
	fineGrey   = 0x8c8c8cff
	fineWidth  = 2.2
	lineWidth  = 10
	bulbRadius = 19.5
)

// way returns the centres of a line's cells. A stay in one cell is one point.
func way(cells []Cell) (points []point) {
	for _, cell := range cells {
		points = append(points, cell.centre())
	}
	return slices.Compact(points)
}

// stroke draws through points, of which there may be only one.
func stroke(points []point, color uint32, width float64) drawing.Shape {
	if len(points) == 1 {
		return drawing.Circle(points[0], width/2).Filled(color)
	}
	return drawing.Path(points).Stroked(color, width).Rounded()
}

// Diagonal is a thin blue line from the top left corner.
func Diagonal(s *sheet, _ Rule) { s.diagonal(0, s.board.Side) }

// AntiDiagonal is one from the top right corner.
func AntiDiagonal(s *sheet, _ Rule) { s.diagonal(s.board.Side, 0) }

func (s *sheet) diagonal(top, bottom int) {
	corner := func(row, col int) point { return Cell{row, col}.vector().Times(drawing.CellSide) }
	s.add(fine, drawing.Path([]point{corner(0, top), corner(s.board.Side, bottom)}).Stroked(0x1fa3d1cc, 1.8))
}

// Line is the look of a band in a colour, with that colour's motif.
func Line(color uint32) Look {
	return func(s *sheet, r Rule) {
		points := way(r.Cells)
		s.add(coloured, stroke(points, color, lineWidth))
		if len(points) > 1 {
			s.add(coloured, motifs[color](points, deepened(color)))
		}
	}
}

// Whispers is green for the German difference and orange for the Dutch, which is one
// less. With any other it is green, and labelled.
func Whispers(s *sheet, r Rule) {
	german, color := (s.board.Side+1)/2, uint32(Green)
	switch least := r.Values[0]; least {
	case 0, german:
	case german - 1:
		color = Orange
	default:
		s.label(r.Cells[0], "≥"+strconv.Itoa(least), 0x0f7a0fff)
	}
	Line(color)(s, r)
}

// Zipper is lavender, with teeth, and a spot at its middle.
func Zipper(s *sheet, r Rule) {
	Line(lavender)(s, r)
	middle := r.Cells[(len(r.Cells)-1)/2].centre().Plus(r.Cells[len(r.Cells)/2].centre()).Times(0.5)
	s.add(coloured, drawing.Circle(middle, lineWidth).Filled(lavender))
}

// Thermo is a broad grey line from a bulb.
func Thermo(s *sheet, r Rule) {
	s.add(broad, stroke(way(r.Cells), thermoGrey, 14), stroke(way(r.Cells[:1]), thermoGrey, 2*bulbRadius))
}

// SlowThermo is a hollow thermometer.
func SlowThermo(s *sheet, r Rule) {
	const hollow = drawing.Paper
	s.add(shading, stroke(way(r.Cells), 0xb8b8b8ff, 14), stroke(way(r.Cells[:1]), 0xb8b8b8ff, 2*bulbRadius))
	s.add(broad, stroke(way(r.Cells), hollow, 9), stroke(way(r.Cells[:1]), hollow, 2*bulbRadius-5))
}

// leaving returns a line from where it first leaves a shape that it starts in. The
// shapes are left unfilled, so that highlights show in them.
func leaving(line []point, within func(point) bool) []point {
	for i := 1; i < len(line); i++ {
		if within(line[i]) {
			continue
		}
		in, out := line[i-1], line[i]
		for range 16 {
			if middle := in.Plus(out).Times(0.5); within(middle) {
				in = middle
			} else {
				out = middle
			}
		}
		return append([]point{in}, line[i:]...)
	}
	return nil
}

// inPill returns the test for being within a bulb's radius of a segment.
func inPill(from, to point) func(point) bool {
	return func(p point) bool {
		axis, offset := to.Minus(from), p.Minus(from)
		along := (offset.X*axis.X + offset.Y*axis.Y) / max(1, axis.X*axis.X+axis.Y*axis.Y)
		return offset.Minus(axis.Times(min(1, max(0, along)))).Length() < bulbRadius
	}
}

// pill returns the outline of that.
func pill(from, to point) drawing.Shape {
	if from == to {
		return drawing.Circle(from, bulbRadius)
	}
	const steps = 16
	var loop []point
	for _, end := range [][2]point{{from, to}, {to, from}} {
		outwards := end[1].Towards(end[0]).Times(bulbRadius)
		for step := range steps + 1 {
			sin, cos := math.Sincos(math.Pi * float64(step) / steps)
			loop = append(loop, end[0].Plus(outwards.Times(sin)).Minus(outwards.Right().Times(cos)))
		}
	}
	return drawing.Polygon(loop)
}

// Arrow is a circle or a pill, from which a fine grey arrow leaves. A pill whose digits are not
// in reading order has their place values.
func Arrow(s *sheet, r Rule) {
	if cells := r.Cells[:r.Values[0]]; !slices.IsSortedFunc(cells, inReadingOrder) {
		for i, cell := range cells {
			s.label(cell, "×1"+strings.Repeat("0", len(cells)-1-i), letterGrey)
		}
	}
	bulb, shaft := way(r.Cells[:r.Values[0]]), way(r.Cells[r.Values[0]:])
	nearest := slices.MinFunc(bulb, func(a, b point) int { return cmp.Compare(a.Minus(shaft[0]).Length(), b.Minus(shaft[0]).Length()) })
	first, last := bulb[0], bulb[len(bulb)-1]
	if len(bulb) == 3 && bulb[1] != first.Plus(last).Times(0.5) { // bent, so two pills share its middle
		if nearest == first {
			first, last = last, first
		}
		s.add(fine, pill(first, bulb[1]).Stroked(fineGrey, fineWidth))
		first = bulb[1]
	}
	s.add(fine, pill(first, last).Stroked(fineGrey, fineWidth))
	if line := leaving(slices.Compact(append([]point{nearest}, shaft...)), inPill(first, last)); line != nil {
		head := drawing.Arrowhead(line[len(line)-2], line[len(line)-1], 8, 15)
		s.add(fine, drawing.Path(line, head).Stroked(fineGrey, fineWidth).Rounded())
	}
}

// Between is a grey line between two circles.
func Between(s *sheet, r Rule) { s.span(r, ring, 0xb3b3b3ff, 4) }

// Lockout is a blue line between two diamonds.
func Lockout(s *sheet, r Rule) { s.span(r, diamond, 0x6b8cd9ff, 4) }

// DoubleArrow is a fine line that points at a circle at each end.
func DoubleArrow(s *sheet, r Rule) {
	if line := s.span(r, ring, fineGrey, fineWidth); line != nil {
		last := len(line) - 1
		heads := drawing.Path(drawing.Arrowhead(line[1], line[0], 7, 13), drawing.Arrowhead(line[last-1], line[last], 7, 13))
		s.add(fine, heads.Stroked(fineGrey, fineWidth).Rounded())
	}
}

// An end is a shape around a point, and the test for being within it.
type end func(centre point) (drawing.Shape, func(point) bool)

func ring(centre point) (drawing.Shape, func(point) bool) {
	return pill(centre, centre), inPill(centre, centre)
}

func diamond(centre point) (drawing.Shape, func(point) bool) {
	const reach = halfCell - 2
	var corners []point
	for _, side := range sides {
		corners = append(corners, centre.Plus(side.vector().Times(reach)))
	}
	return drawing.Polygon(corners), func(p point) bool { return math.Abs(p.X-centre.X)+math.Abs(p.Y-centre.Y) < reach }
}

// span draws a line between two ends, and returns the part that shows.
func (s *sheet) span(r Rule, shape end, color uint32, width float64) []point {
	line := way(r.Cells)
	for _, cell := range []Cell{r.Cells[0], r.Cells[len(r.Cells)-1]} {
		outline, within := shape(cell.centre())
		s.add(fine, outline.Stroked(color, fineWidth))
		line = leaving(line, within)
		slices.Reverse(line)
	}
	if line != nil {
		s.add(fine, drawing.Path(line).Stroked(color, width))
	}
	return line
}
