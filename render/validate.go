package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/search"
)

const (
	mostShapes = 100_000
	mostParts  = 1_000_000 // points, dashes and characters together
	farthest   = 1e6
	smallest   = 1e-3
)

// Validate reports why the picture cannot be drawn, as a [*sudoku.OptionError].
// Every back end calls it, so a picture may come from anyone. The limits are:
//
//   - Width, Height, a Scale that is not 0, a circle's Radius, a text's FontSize
//     and both parts of a Dash lie between 0.001 and a million;
//   - no other number is beyond a million, nor a StrokeWidth negative;
//   - Title, Class and Text are UTF-8, with no control character and at most 200
//     characters;
//   - there are at most 100,000 shapes, with a million points, dashes and
//     characters in all.
func (p Picture) Validate() error {
	for _, field := range []struct{ option, fault string }{
		{"Width", lengthFault(p.Width)},
		{"Height", lengthFault(p.Height)},
		{"Title", drawing.TextFault(p.Title, drawing.LongestText)},
		{"Origin", pointFault(p.Origin)},
		{"Scale", lengthFault(cmp.Or(p.Scale, 1))},
	} {
		if field.fault != "" {
			return search.Refuse(field.option, "%s", field.fault)
		}
	}
	if len(p.Shapes) > mostShapes {
		return search.Refuse("Shapes", "number %d, and the most is %d", len(p.Shapes), mostShapes)
	}
	parts := 0.0
	for i := range p.Shapes {
		if fault := p.Shapes[i].fault(); fault != "" {
			return search.Refuse("Shapes", "has at index %d a shape whose %s", i, fault)
		}
		parts += p.Shapes[i].parts()
		if parts > mostParts {
			return search.Refuse("Shapes", "hold more than %d points, dashes and characters", mostParts)
		}
	}
	return nil
}

// The functions named fault return what is wrong, or else nothing.

func lengthFault(length float64) string {
	if smallest <= length && length <= farthest { // false for NaN
		return ""
	}
	return fmt.Sprintf("is %g, and must be from %g to a million", length, smallest)
}

func pointFault(points ...Point) string {
	if i := slices.IndexFunc(points, func(p Point) bool { return !(max(math.Abs(p[0]), math.Abs(p[1])) <= farthest) }); i >= 0 {
		return fmt.Sprintf("has %v, which is not within a million of 0", points[i])
	}
	return ""
}

// about puts a field's JSON name before its fault.
func about(name, fault string) string {
	if fault == "" {
		return ""
	}
	return name + " " + fault
}

func (s *Shape) fault() string {
	class := about("class", drawing.TextFault(s.Class, drawing.LongestText))
	switch s.Kind {
	case KindPath:
		return cmp.Or(class, s.linesFault(), s.strokeFault())
	case KindCircle:
		return cmp.Or(class, about("centre", pointFault(s.At)), about("radius", lengthFault(s.Radius)), s.strokeFault())
	case KindText:
		return cmp.Or(class, about("place", pointFault(s.At)), s.textFault())
	}
	return fmt.Sprintf("kind is %.20q, and must be path, circle or text", s.Kind)
}

func (s *Shape) linesFault() string {
	for _, line := range s.Lines {
		if len(line) < 2 {
			return "line has fewer than two points"
		}
		if fault := pointFault(line...); fault != "" {
			return about("line", fault)
		}
	}
	return ""
}

func (s *Shape) strokeFault() string {
	if !(0 <= s.StrokeWidth && s.StrokeWidth <= farthest) {
		return fmt.Sprintf("stroke width is %g, and must be from 0 to a million", s.StrokeWidth)
	}
	if s.Dash == [2]float64{} {
		return ""
	}
	return cmp.Or(about("dash", lengthFault(s.Dash[0])), about("gap", lengthFault(s.Dash[1])))
}

func (s *Shape) textFault() string {
	if s.Align != AlignCenter && s.Align != AlignLeft && s.Align != AlignRight {
		return fmt.Sprintf("alignment is %.20q, and must be left, right or empty", s.Align)
	}
	return cmp.Or(about("text", drawing.TextFault(s.Text, drawing.LongestText)), about("font size", lengthFault(s.FontSize)))
}

// parts counts the points, dashes and characters of a sound shape.
func (s *Shape) parts() float64 {
	count, length := 0, 0.0
	switch s.Kind {
	case KindText:
		return float64(utf8.RuneCountInString(s.Text))
	case KindCircle:
		length = 2 * math.Pi * s.Radius
	case KindPath:
		for _, line := range s.Lines {
			count += len(line)
			for i, to := range line {
				if from := line[(i+len(line)-1)%len(line)]; i > 0 || s.Closed {
					length += math.Hypot(to[0]-from[0], to[1]-from[1])
				}
			}
		}
	}
	if period := s.Dash[0] + s.Dash[1]; period > 0 {
		return float64(count) + length/period
	}
	return float64(count)
}
