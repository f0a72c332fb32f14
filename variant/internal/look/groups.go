package look

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/drawing"
)

// This file has the groups of cells.

const cageInset = 4

// Cage is a dashed outline with its sum, if it has one.
func Cage(s *sheet, r Rule) {
	var sum string
	if r.Values[0] != 0 {
		sum = strconv.Itoa(r.Values[0])
	}
	s.cage(r.Cells, sum)
}

// DigitalRoot is a cage labelled "DR" and the root.
func DigitalRoot(s *sheet, r Rule) { s.cage(r.Cells, "DR"+strconv.Itoa(r.Values[0])) }

// cage puts its clue in the first cell that the fewest other cages have, so that it is plain whose
// it is. One that is in pieces has a small letter in each, or they would pass for several cages.
func (s *sheet) cage(cells []Cell, clue string) {
	s.add(onGrid, s.fence(cells).Stroked(drawing.Ink, 1).Dashed(3.5, 2.5))
	if clue != "" {
		s.label(slices.MinFunc(cells, func(a, b Cell) int { return cmp.Or(s.cages[a]-s.cages[b], inReadingOrder(a, b)) }), clue, drawing.Ink)
	}
	if len(Pieces(cells)) > 1 {
		s.tints++ // for its letter alone
		s.letter(cells, 'a')
	}
}

// Table is a solid outline. The legend lists its tuples, if they fit in a line.
func Table(s *sheet, r Rule) {
	const rust = 0xb5541cff
	s.add(onGrid, s.fence(r.Cells).Stroked(rust, 1.5))

	const mostTables = 8
	s.tables++
	if s.tables > mostTables || len(r.Values) > 4*s.board.Side {
		return
	}
	var cells, tuples []string
	for _, c := range r.Cells {
		cells = append(cells, fmt.Sprintf("r%dc%d", c.Row+1, c.Col+1))
	}
	for tuple := range slices.Chunk(r.Values, len(r.Cells)) {
		var digits []string
		for _, digit := range tuple {
			digits = append(digits, s.board.Symbol(digit))
		}
		tuples = append(tuples, strings.Join(digits, "-"))
	}
	if text := strings.Join(cells, "-") + ": " + strings.Join(tuples, ", "); s.board.FitsLegend(text) {
		s.board.Legend = append(s.board.Legend, text)
	}
}

// ExtraRegion is grey or, if it is in pieces, has a tint and a small letter of its own.
func ExtraRegion(s *sheet, r Rule) {
	loops, tint := outline(r.Cells, 2.5), uint32(shadowGrey)
	if len(Pieces(r.Cells)) > 1 {
		tint = s.nextTint()
		s.letter(r.Cells, 'a')
	}
	s.add(shading, drawing.Polygon(loops...).Filled(tint))
}

// Clone gives both halves one tint and one capital. Unless one is the other moved, it
// numbers the pairs.
func Clone(s *sheet, r Rule) {
	cells, copies := r.Cells[:r.Values[0]], r.Cells[r.Values[0]:]
	tint := s.nextTint()
	s.add(shading, drawing.Polygon(outline(cells, 2.5)...).Filled(tint), drawing.Polygon(outline(copies, 2.5)...).Filled(tint))
	if slices.EqualFunc(cells, copies, func(a, b Cell) bool { return b.minus(a) == copies[0].minus(cells[0]) }) {
		s.letter(cells, 'A')
		s.letter(copies, 'A')
		return
	}
	for i, cell := range r.Cells {
		s.label(cell, s.tintsLetter('A')+strconv.Itoa(i%len(cells)+1), letterGrey)
	}
}

const letterGrey = 0x555555ff

// letter labels each piece of the group that took the last tint, since tints are alike in grey.
func (s *sheet) letter(cells []Cell, first rune) {
	for _, c := range Pieces(cells) {
		s.label(c, s.tintsLetter(first), letterGrey)
	}
}

// Pieces returns the first cell of each connected part of a group.
func Pieces(cells []Cell) (firsts []Cell) {
	left := map[Cell]bool{}
	for _, c := range cells {
		left[c] = true
	}
	var flood func(Cell)
	flood = func(c Cell) {
		delete(left, c)
		for _, side := range sides {
			if left[c.plus(side)] {
				flood(c.plus(side))
			}
		}
	}
	for _, c := range slices.SortedFunc(slices.Values(cells), inReadingOrder) {
		if left[c] {
			firsts = append(firsts, c)
			flood(c)
		}
	}
	return firsts
}

// tintsLetter goes on from z as a spreadsheet's columns do, so that no two groups share one.
func (s *sheet) tintsLetter(first rune) (name string) {
	const letters = "abcdefghjkmnpqrstuvwxyz" // i, l and o would pass for figures
	for n := s.tints; n > 0; n = (n - 1) / len(letters) {
		name = string(first+rune(letters[(n-1)%len(letters)]-'a')) + name
	}
	return name
}

func (s *sheet) nextTint() uint32 {
	tints := [...]uint32{0xf2a33c, 0x3db8b0, 0xa66be0, 0x9cc42e, 0xf06ba8, 0x4d7ff0, 0xf0d800, 0x9c6644, 0xe03d3d}
	s.tints++
	return tints[(s.tints-1)%len(tints)]<<8 | 0x59
}

func inReadingOrder(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// label writes in a cell's top left corner, after any label that is there, or at its foot if it would
// reach the next cell. It stands on a patch of paper, which parts it from the grid's lines and from its cage's.
func (s *sheet) label(c Cell, text string, color uint32) {
	const inset, padding = 2.8, 1.6
	ems := 0.0
	for _, r := range text {
		ems += drawing.FigureWidth
		if r > '9' {
			ems += 0.16
		}
	}
	size := s.board.Font(12, min(smallPrint, math.Floor((drawing.CellSide-inset)/ems)))
	width, height := size*ems+2*padding, size*drawing.CapHeight+padding+size/15
	taken, y := s.labelWidth, inset-halfCell+height/2
	if taken[c] > 0 && inset+taken[c]+width > drawing.CellSide {
		taken, y = s.footWidth, -y-padding
	}
	middle := c.centre().Plus(point{X: inset - halfCell + taken[c] + width/2, Y: y})
	label := drawing.Label(middle.Plus(point{Y: padding / 2}), text, size).Filled(color)
	label.Bold = true // unlike the marks beside it
	s.add(labels, drawing.Rectangle(middle, width, height).Filled(drawing.Paper), label)
	taken[c] = min(taken[c]+width+2, drawing.CellSide)
	s.square(c).LabelDepth = max(s.square(c).LabelDepth, inset+height)
}

// fence returns an outline that lies inside those that its cells have already.
func (s *sheet) fence(cells []Cell) drawing.Shape {
	const deepest = 3
	depth := 0
	for _, cell := range cells {
		depth = max(depth, s.outlines[cell])
	}
	for _, cell := range cells {
		s.outlines[cell] = depth + 1
		s.square(cell).Fenced = true
	}
	return drawing.Polygon(outline(cells, cageInset+2.5*float64(depth%deepest))...)
}

// outline returns the loops around some cells, a distance inside their edge. It walks
// each with the cells on its right hand, so a hole goes the other way round.
func outline(cells []Cell, inset float64) (loops [][]point) {
	inside := map[Cell]bool{}
	for _, cell := range cells {
		inside[cell] = true
	}
	type edge struct {
		cell    Cell
		heading int // an index into sides
	}
	leftOf := func(heading int) int { return (heading + 3) % 4 }
	walked := map[edge]bool{}
	for _, cell := range cells {
		for heading := range sides {
			var loop []point
			for e := (edge{cell, heading}); !walked[e] && !inside[e.cell.plus(sides[leftOf(e.heading)])]; {
				walked[e] = true
				forward, left := sides[e.heading], sides[leftOf(e.heading)]
				beside := e.cell.centre().Plus(left.vector().Times(halfCell - inset))
				switch ahead := e.cell.plus(forward); {
				case !inside[ahead]:
					loop = append(loop, beside.Plus(forward.vector().Times(halfCell-inset)))
					e.heading = (e.heading + 1) % 4
				case inside[ahead.plus(left)]:
					loop = append(loop, beside.Plus(forward.vector().Times(halfCell+inset)))
					e = edge{ahead.plus(left), leftOf(e.heading)}
				default:
					e.cell = ahead
				}
			}
			if loop != nil {
				loops = append(loops, loop)
			}
		}
	}
	return loops
}
