package drawing

import (
	"iter"
	"math"
	"slices"
)

// Tolerance is how far a polygon may stray from its curve. It suits lengths in pixels or points.
const Tolerance = 0.03

const mitreLimit = 4

// A Pen turns lines into the polygons that their stroke covers.
type Pen struct {
	Radius    float64
	Round     bool
	Dash, Gap float64
}

// Outlines are to be filled together, by the nonzero rule.
func (p Pen) Outlines(lines [][]Point, closed bool) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		for _, line := range lines {
			if closed {
				line = append(slices.Clip(line), line[0])
			}
			for piece := range p.dashes(line) {
				if !yield(p.outline(piece, closed && p.Dash == 0)) {
					return
				}
			}
		}
	}
}

// dashes returns the parts of a line that are inked.
func (p Pen) dashes(line []Point) iter.Seq[[]Point] {
	if p.Dash == 0 {
		return slices.Values([][]Point{line})
	}
	return func(yield func([]Point) bool) {
		piece, inked, left := []Point{line[0]}, true, p.Dash
		for i, to := range line[1:] {
			step := to.Minus(line[i])
			length := step.Length()
			for left < length {
				turn := line[i].Plus(step.Times(left / length))
				if inked && !yield(append(piece, turn)) {
					return
				}
				if piece, inked = []Point{turn}, !inked; inked {
					left += p.Dash
				} else {
					left += p.Gap
				}
			}
			piece, left = append(piece, to), left-length
		}
		if inked {
			yield(piece)
		}
	}
}

// outline goes up one side of a line and down the other. A loop ends on its first point.
func (p Pen) outline(line []Point, loop bool) (polygon []Point) {
	line = slices.CompactFunc(slices.Clone(line), func(a, b Point) bool { return a.Minus(b).Length() < 1e-9 })
	if len(line) == 1 {
		if p.Round {
			return Ring(line[0], p.Radius)
		}
		return nil
	}
	for range 2 {
		last := len(line) - 1
		start := line[0].Plus(p.left(line[0], line[1]))
		polygon = append(polygon, start)
		for i := 1; i < last; i++ {
			polygon = p.corner(polygon, line[i-1], line[i], line[i+1])
		}
		switch end := p.left(line[last-1], line[last]); {
		case loop:
			polygon = append(p.corner(polygon, line[last-1], line[last], line[1]), start)
		case p.Round:
			polygon = arc(polygon, line[last], end, math.Pi)
		default:
			polygon = append(polygon, line[last].Plus(end))
		}
		slices.Reverse(line)
	}
	return polygon
}

// left returns the step from a segment to the left edge of its stroke.
func (p Pen) left(from, to Point) Point { return from.Towards(to).Right().Times(-p.Radius) }

// corner continues the left edge of a stroke past a point.
func (p Pen) corner(polygon []Point, before, at, after Point) []Point {
	in, out := p.left(before, at), p.left(at, after)
	turn := math.Atan2(in.X*out.Y-in.Y*out.X, in.X*out.X+in.Y*out.Y) // clockwise
	mitre := 1 / math.Cos(turn/2)
	tip := at.Plus(in.Plus(out).Times(mitre * mitre / 2))
	if turn < 0 && turn > -math.Pi {
		// On the inside the two edges cross at the tip, if they are long enough.
		if overlap := p.Radius * math.Tan(-turn/2); 2*overlap <= min(at.Minus(before).Length(), after.Minus(at).Length()) {
			return append(polygon, tip)
		}
		return append(polygon, at.Plus(in), at, at.Plus(out))
	}
	switch {
	case p.Round:
		return arc(polygon, at, in, math.Abs(turn))
	case mitre <= mitreLimit:
		return append(polygon, tip)
	}
	return append(polygon, at.Plus(in), at.Plus(out))
}

// Ring returns a circle as a polygon.
func Ring(centre Point, radius float64) []Point { return arc(nil, centre, Point{X: radius}, 2*math.Pi) }

// arc appends the points that a spoke passes as it turns clockwise about a centre.
func arc(polygon []Point, centre, spoke Point, angle float64) []Point {
	const finest = math.Pi / 256
	steps := math.Ceil(angle / max(finest, math.Sqrt(8*Tolerance/spoke.Length())))
	for step := 0.0; step <= steps; step++ {
		sin, cos := math.Sincos(angle * step / max(steps, 1))
		polygon = append(polygon, centre.Plus(spoke.Times(cos)).Plus(spoke.Right().Times(sin)))
	}
	return polygon
}
