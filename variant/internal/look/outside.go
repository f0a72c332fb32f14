package look

import (
	"strconv"

	"github.com/sudoku/sudoku/internal/drawing"
)

// This file has the clues outside the grid.

// inwards returns the step into the grid. A clue's second value is its stored
// direction, which counts clockwise from 1 for up.
func (r Rule) inwards() Cell {
	return [...]Cell{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}[r.Values[1]-1]
}

// LittleKiller is a sum with a small arrow along its diagonal.
func LittleKiller(s *sheet, r Rule) {
	at, growth := s.clue(r, 18)
	from, tip := at.Plus(r.inwards().vector().Times(11+growth/3)), at.Plus(r.inwards().vector().Times(20+growth/6))
	s.add(labels, drawing.Path([]point{from, tip}, drawing.Arrowhead(from, tip, 4.5, 8)).Stroked(drawing.Ink, 1.5).Rounded())
}

// Sandwich is a bare sum.
func Sandwich(s *sheet, r Rule) { s.clue(r, 22) }

// XSum is a sum in a circle.
func XSum(s *sheet, r Rule) {
	at, growth := s.clue(r, 18)
	s.add(onGrid, drawing.Circle(at, 17+growth/3).Stroked(fineGrey, 1.2))
}

// Skyscraper is a count in a square.
func Skyscraper(s *sheet, r Rule) {
	at, growth := s.clue(r, 18)
	s.add(onGrid, drawing.Rectangle(at, 30+growth/2, 30+growth/2).Stroked(fineGrey, 1.2))
}

// clue writes a rule's number one step before its first cell, or farther back if that
// place is taken, and returns where, and by how much its font has grown.
func (s *sheet) clue(r Rule, fontSize float64) (at point, growth float64) {
	const farthest = 5 // so many different clues can start beside one cell
	cell := r.Cells[0].minus(r.inwards())
	for steps := 1; s.outside[cell] && steps < farthest; steps++ {
		cell = cell.minus(r.inwards())
	}
	s.outside[cell] = true

	at, b, text := cell.centre(), s.board, strconv.Itoa(r.Values[0])
	size := b.Font(min(fontSize, float64(48/len(text))), min(32, float64(80/len(text))))
	reach := max(16, 0.8*size)
	b.From = point{X: min(b.From.X, at.X-reach), Y: min(b.From.Y, at.Y-reach)}
	b.To = point{X: max(b.To.X, at.X+reach), Y: max(b.To.Y, at.Y+reach)}
	s.add(labels, drawing.Label(at, text, size))
	return at, max(0, size-fontSize)
}
