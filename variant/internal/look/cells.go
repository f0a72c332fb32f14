package look

import (
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/drawing"
)

// This file has what stands in one cell, on an edge or on a corner.

const (
	shadowGrey = 0x00000030
	dotRadius  = 6.5
)

// PencilMarks pencils in the digits that a cell allows, unless it has marks already.
func PencilMarks(s *sheet, r Rule) {
	digits := drawing.DigitsOf(slices.Values(r.Values))
	if earlier, limited := s.allowed[r.Cells[0]]; limited {
		digits &= earlier
	}
	s.allowed[r.Cells[0]] = digits
}

// Odd is a grey disc.
func Odd(s *sheet, r Rule) {
	s.add(parity, drawing.Circle(r.Cells[0].centre(), 19).Filled(shadowGrey))
}

// Even is a grey square.
func Even(s *sheet, r Rule) {
	s.add(parity, drawing.Rectangle(r.Cells[0].centre(), 36, 36).Filled(shadowGrey))
}

// Maximum is a grey cell with greater-than signs on its sides.
func Maximum(s *sheet, r Rule) { s.extreme(r, halfCell-6, halfCell-2.5) }

// Minimum is a grey cell with less-than signs on its sides.
func Minimum(s *sheet, r Rule) { s.extreme(r, halfCell-2.5, halfCell-6) }

// extreme is given how far from the cell's centre the signs open and close.
func (s *sheet) extreme(r Rule, open, tip float64) {
	cell := r.Cells[0]
	s.shade(cell, shadowGrey)
	for i, side := range sides {
		if next := cell.plus(side); s.onBoard(next) && !s.first[placedKind{r.Kind, next}] {
			at := func(distance float64) point { return cell.centre().Plus(side.vector().Times(distance)) }
			s.add(fine, drawing.Path(drawing.Arrowhead(at(open), at(tip), 3.5, 10)).Stroked(drawing.Ink, 1.2).Rounded())
			depth := &s.square(cell).ClueDepths[i]
			*depth = max(*depth, halfCell+1-min(open, tip))
		}
	}
}

func (s *sheet) shade(c Cell, color uint32) {
	s.add(shading, drawing.Rectangle(c.centre(), drawing.CellSide, drawing.CellSide).Filled(color))
}

// The tints of indexers.
const (
	RowTint    = 0x3d8be04d
	ColumnTint = 0xe0483d4d
	BoxTint    = 0x3db8484d
)

// Shaded is the look of an indexer's cells: a tint, and in a corner a sign for where their digits
// point, which is along the column, along the row or within the box.
func Shaded(tint uint32) Look {
	return func(s *sheet, r Rule) {
		for _, cell := range r.Cells {
			s.shade(cell, tint)
			corner := func(x, y float64) point { return cell.centre().Plus(point{X: x, Y: y}) }
			sign := drawing.Rectangle(corner(17, -17), 6, 6)
			switch tint {
			case RowTint:
				sign = twoHeaded(corner(17.5, 6), corner(17.5, 20))
			case ColumnTint:
				sign = twoHeaded(corner(-20, 17.5), corner(-6, 17.5))
			}
			s.add(fine, sign.Stroked(letterGrey, 1.2).Rounded())
		}
	}
}

func twoHeaded(from, to point) drawing.Shape {
	return drawing.Path([]point{from, to}, drawing.Arrowhead(from, to, 3, 6), drawing.Arrowhead(to, from, 3, 6))
}

// WhiteDot shows its difference unless that is 1.
func WhiteDot(s *sheet, r Rule) { s.dot(r, 1, drawing.Paper, drawing.Ink) }

// BlackDot shows its ratio unless that is 2.
func BlackDot(s *sheet, r Rule) { s.dot(r, 2, drawing.Ink, drawing.Paper) }

func (s *sheet) dot(r Rule, usual int, fill, ink uint32) {
	if r.Values[0] == usual {
		s.between(r, 2*dotRadius, func(at point) { s.disc(at, dotRadius, fill) })
		return
	}
	size, text := s.board.Font(11, smallPrint), strconv.Itoa(r.Values[0])
	radius := max(dotRadius+1.5, math.Round(size*(0.4+0.15*float64(len(text)))))
	s.between(r, 2*radius, func(at point) {
		s.disc(at, radius, fill)
		s.add(labels, drawing.Label(at, text, size).Filled(ink))
	})
}

func (s *sheet) disc(at point, radius float64, fill uint32) {
	s.add(labels, drawing.Circle(at, radius).Filled(fill).Stroked(drawing.Ink, 1.2))
	s.makeWay(at, radius+0.6)
}

// XV is the letter, on a gap in the grid's line.
func XV(s *sheet, r Rule) {
	size := s.board.Font(16, smallPrint)
	s.between(r, size, func(at point) {
		letter := drawing.Label(at, map[int]string{5: "V", 10: "X"}[r.Values[0]], size)
		letter.Bold = true
		s.add(labels, drawing.Circle(at, size/2-0.5).Filled(drawing.Paper), letter)
		s.makeWay(at, size/2-0.5)
	})
}

// Greater is a sign that opens towards the greater cell, across a gap in the grid's line. The gap
// is no wider than the line, so that the cells' colours reach the sign.
func Greater(s *sheet, r Rule) {
	const length, opening, gap = 9, 14, 22
	towards := r.Cells[0].centre().Towards(r.Cells[1].centre())
	along := towards.Right().Times(gap / 2)
	s.between(r, opening+4, func(at point) {
		sign := drawing.Arrowhead(at, at.Plus(towards.Times(length/2.0)), length, opening)
		s.add(onGrid, drawing.Path([]point{at.Minus(along), at.Plus(along)}).Stroked(drawing.Paper, 3.6))
		s.add(labels, drawing.Path(sign).Stroked(drawing.Ink, 2.4).Rounded())
		s.makeWay(at, length/2.0+2)
	})
}

// between has a mark drawn where the way from a rule's first cell to its second leaves the first.
// Unless the two are side by side, it draws that way too.
func (s *sheet) between(r Rule, width float64, draw func(at point)) {
	a, b := r.Cells[0], r.Cells[1]
	step := b.minus(a)
	if !slices.Contains(sides[:], step) {
		s.tie(a.centre(), b.centre())
	}
	at := a.centre().Plus(step.vector().Times(halfCell / float64(max(step.Row, -step.Row, step.Col, -step.Col))))
	s.mark(at, a.centre().Towards(b.centre()).Right(), width, draw)
}

// tie joins a clue to a cell that it does not touch.
func (s *sheet) tie(from, to point) {
	s.add(fine, drawing.Path([]point{from, to}).Stroked(fineGrey, 1.2).Dashed(2, 2))
}

// Quadruple is a circle of digits, on the corner that its cells share.
func Quadruple(s *sheet, r Rule) {
	var at point
	for _, cell := range r.Cells {
		at = at.Plus(cell.centre().Times(0.25))
	}
	if slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.centre().Minus(at).Length() > 1.5*halfCell }) {
		at = r.Cells[0].centre().Plus(point{X: halfCell, Y: halfCell}) // where it hides no digit
		for _, cell := range r.Cells {
			s.tie(at, cell.centre())
		}
	}
	size := s.board.Font(11, smallPrint)
	pitch := point{X: size * s.board.SymbolWidth(), Y: size * 0.86}
	rows := slices.Collect(slices.Chunk(slices.Sorted(slices.Values(r.Values)), 2))
	reach := point{X: pitch.X * float64(min(2, len(r.Values))), Y: pitch.Y * float64(len(rows))}.Length() / 2
	radius := max(13, math.Round(reach))
	below := Cell{int(math.Round(at.Y / drawing.CellSide)), int(math.Round(at.X / drawing.CellSide))}
	s.labelWidth[below] = max(s.labelWidth[below], radius-2)
	s.mark(at, point{X: 1}, 2*radius, func(at point) {
		s.disc(at, radius, drawing.Paper)
		for i, row := range rows {
			for j, digit := range row {
				offset := point{X: pitch.X * (float64(j) - float64(len(row)-1)/2), Y: pitch.Y * (float64(i) - float64(len(rows)-1)/2)}
				s.add(labels, drawing.Label(at.Plus(offset), s.board.Symbol(digit), size))
			}
		}
	})
}
