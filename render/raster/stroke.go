package raster

import (
	"iter"
	"math"
	"slices"
)

const (
	tolerance  = 0.03 // pixels by which a polygon may stray from its curve
	mitreLimit = 4
)

// A pen turns lines into the polygons that their stroke covers.
type pen struct {
	radius    float64
	round     bool
	dash, gap float64
}

func (p pen) outlines(lines [][]point, closed bool) iter.Seq[[]point] {
	return func(yield func([]point) bool) {
		for _, line := range lines {
			if closed {
				line = append(slices.Clip(line), line[0])
			}
			for piece := range p.dashes(line) {
				if !yield(p.outline(piece, closed && p.dash == 0)) {
					return
				}
			}
		}
	}
}

// dashes returns the parts of a line that are inked.
func (p pen) dashes(line []point) iter.Seq[[]point] {
	if p.dash == 0 {
		return slices.Values([][]point{line})
	}
	return func(yield func([]point) bool) {
		piece, inked, left := []point{line[0]}, true, p.dash
		for i, to := range line[1:] {
			step := to.Minus(line[i])
			length := step.Length()
			for left < length {
				turn := line[i].Plus(step.Times(left / length))
				if inked && !yield(append(piece, turn)) {
					return
				}
				if piece, inked = []point{turn}, !inked; inked {
					left += p.dash
				} else {
					left += p.gap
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
func (p pen) outline(line []point, loop bool) (polygon []point) {
	line = slices.CompactFunc(slices.Clone(line), func(a, b point) bool { return a.Minus(b).Length() < 1e-9 })
	if len(line) == 1 {
		if p.round {
			return arc(nil, line[0], point{X: p.radius}, 2*math.Pi)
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
		case p.round:
			polygon = arc(polygon, line[last], end, math.Pi)
		default:
			polygon = append(polygon, line[last].Plus(end))
		}
		slices.Reverse(line)
	}
	return polygon
}

// left returns the step from a segment to the left edge of its stroke.
func (p pen) left(from, to point) point { return from.Towards(to).Right().Times(-p.radius) }

// corner continues the left edge of a stroke past a point.
func (p pen) corner(polygon []point, before, at, after point) []point {
	in, out := p.left(before, at), p.left(at, after)
	turn := math.Atan2(in.X*out.Y-in.Y*out.X, in.X*out.X+in.Y*out.Y) // clockwise
	mitre := 1 / math.Cos(turn/2)
	tip := at.Plus(in.Plus(out).Times(mitre * mitre / 2))
	if turn < 0 && turn > -math.Pi {
		// On the inside the two edges cross at the tip, if they are long enough.
		if overlap := p.radius * math.Tan(-turn/2); 2*overlap <= min(at.Minus(before).Length(), after.Minus(at).Length()) {
			return append(polygon, tip)
		}
		return append(polygon, at.Plus(in), at, at.Plus(out))
	}
	switch {
	case p.round:
		return arc(polygon, at, in, math.Abs(turn))
	case mitre <= mitreLimit:
		return append(polygon, tip)
	}
	return append(polygon, at.Plus(in), at.Plus(out))
}

// arc appends the points that a spoke passes as it turns clockwise about a centre.
func arc(polygon []point, centre, spoke point, angle float64) []point {
	const finest = math.Pi / 256
	steps := math.Ceil(angle / max(finest, math.Sqrt(8*tolerance/spoke.Length())))
	for step := 0.0; step <= steps; step++ {
		sin, cos := math.Sincos(angle * step / max(steps, 1))
		polygon = append(polygon, centre.Plus(spoke.Times(cos)).Plus(spoke.Right().Times(sin)))
	}
	return polygon
}
