package look

import (
	"math"

	"github.com/sudoku/sudoku/internal/drawing"
)

// A spot is a point on the grid's lines. Its marks, such as a dot and a V on one edge, stand side
// by side, since one would hide the other.
type spot struct {
	at, along point // along is one unit long
	marks     []mark
}

type mark struct {
	kind  string
	width float64
	draw  func(at point)
}

// mark puts off drawing one until all of its spot's are known.
func (s *sheet) mark(at, along point, width float64, draw func(at point)) {
	i, taken := s.spotAt[at]
	if !taken {
		i = len(s.spots)
		s.spotAt[at], s.spots = i, append(s.spots, spot{at: at, along: along})
	}
	s.spots[i].marks = append(s.spots[i].marks, mark{s.kind, width, draw})
}

// drawSpots closes marks up where they would be longer than a cell's side.
func (s *sheet) drawSpots() {
	const gap = 3
	for _, spot := range s.spots {
		length := 0.0
		for _, m := range spot.marks {
			length += m.width + gap
		}
		squeeze, start := min(1, (drawing.CellSide+2*gap)/length), -length/2
		for _, m := range spot.marks {
			s.kind = m.kind
			m.draw(spot.at.Plus(spot.along.Times(squeeze * (start + (m.width+gap)/2))))
			start += m.width + gap
		}
	}
}

// makeWay moves the pencil marks of the cells that touch a point of the grid's lines, away from a
// clue that reaches so far from there.
func (s *sheet) makeWay(at point, reach float64) {
	const deepest = 13 // beyond that the marks would be too small to read
	row, col := int(math.Round(at.Y/drawing.CellSide)), int(math.Round(at.X/drawing.CellSide))
	for _, c := range [...]Cell{{row - 1, col - 1}, {row - 1, col}, {row, col - 1}, {row, col}} {
		offset, depth := at.Minus(c.centre()), reach
		across, down := math.Abs(offset.X), math.Abs(offset.Y)
		if !s.onBoard(c) || math.Round(max(across, down)) > halfCell {
			continue
		}
		if across == down { // a corner, which two margins share
			depth /= math.Sqrt2
		}
		depths := &s.square(c).ClueDepths
		for i, distance := range [...]float64{offset.X, offset.Y, -offset.X, -offset.Y} {
			if math.Round(distance) == halfCell {
				depths[i] = max(depths[i], min(depth, deepest))
			}
		}
	}
}
