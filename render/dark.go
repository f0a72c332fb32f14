package render

import (
	"math"
	"slices"
)

// Dark returns the picture in a dark theme, and leaves p as it is. Each colour keeps its
// hue and its opacity, while light ones become dark and dark ones light: white paper is
// then #1c1c1c. The dots of Kropki stay white and black, since their rules name them so.
func (p Picture) Dark() Picture {
	p.Shapes = slices.Clone(p.Shapes)
	for i := range p.Shapes {
		s := &p.Shapes[i]
		s.Stroke = s.Stroke.dark()
		if s.Class != "difference" && s.Class != "ratio" {
			s.Fill = s.Fill.dark()
		}
	}
	return p
}

// dark turns a colour's luma over, and keeps its chroma.
func (c Color) dark() Color {
	const (
		paper, ink = 0x1c, 0xff
		gamma      = 0.85 // below 1, since a faint tint is harder to see on black than on white
	)
	if c == 0 {
		return 0
	}
	parts := c.NRGBA()
	luma := float64(299*int(parts.R)+587*int(parts.G)+114*int(parts.B)) / 1000
	shift := paper + (ink-paper)*math.Pow(1-luma/0xff, gamma) - luma
	moved := func(part uint8) Color { return Color(min(max(math.Round(float64(part)+shift), 0), 0xff)) }
	return moved(parts.R)<<24 | moved(parts.G)<<16 | moved(parts.B)<<8 | Color(parts.A)
}
