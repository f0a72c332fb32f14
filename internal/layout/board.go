// Package layout decides where everything stands in the picture of a grid, of
// any size. render.Draw and variant.Draw each describe a Board, and get its shapes.
package layout

import (
	"cmp"
	"image/color"
	"math"
)

// CellSide is the unit of all lengths. The grid's top left corner is at 0, 0.
const CellSide = 48

const (
	margin      = 9
	titleHeight = 36
	titleFont   = 22
	digitFont   = 32
	leastWidth  = 450 // pixels, unless a Size is given

	entryColor     = 0x1451b4ff
	highlightColor = 0xffe58aff

	symbols = ".123456789ABCDEFGHIJKLMNOP"
)

// A Board is a grid and all that is drawn on it. Cells are numbered in reading
// order, from 0. The caller has checked it.
type Board struct {
	Side       int
	Squares    []Square // one for each cell
	Highlights []Highlight
	Links      []Link

	Size  int // the width in pixels, or 0
	Title string
}

// A Square is what one cell holds.
type Square struct {
	Clue, Entry int
	Marks       Digits
	Region      int // a heavy line parts cells that differ in it
}

func (s Square) filled() bool { return s.Clue != 0 || s.Entry != 0 }

// A Highlight colours cells or, with Digits, those marks in them.
type Highlight struct {
	Cells  []int
	Digits Digits
	Color  color.NRGBA
}

// A Drawing has the fields of a render.Picture.
type Drawing struct {
	Width, Height, Scale float64
	Origin               [2]float64
	Shapes               []Shape
}

// Draw lays the board out. It adds the marks that are pointed at to b.Squares.
func (b *Board) Draw() Drawing {
	b.revealMarks()
	side := float64(b.Side * CellSide)
	from, to := Point{-margin, -margin}, Point{side + margin, side + margin}
	if b.Title != "" {
		from.Y -= titleHeight
	}
	extent := to.Minus(from)

	d := Drawing{Shapes: make([]Shape, 0, len(b.Squares)/2)}
	d.Width = cmp.Or(float64(b.Size), max(extent.X, leastWidth))
	d.Scale = d.Width / extent.X
	d.Height = d.Width * extent.Y / extent.X
	d.Origin = [2]float64{-from.X * d.Scale, -from.Y * d.Scale}

	d.add("", Rectangle(from.Plus(to).Times(0.5), extent.X, extent.Y).Filled(Paper))
	if b.Title != "" {
		fontSize := min(titleFont, math.Floor(side/widthInEms(b.Title)*10)/10)
		d.add("", Shape{Kind: "text", At: [2]float64{side / 2, from.Y + 31}, Text: b.Title, FontSize: fontSize, Fill: Ink})
	}
	b.highlights(&d)
	d.add("", b.rules()...)
	b.links(&d)
	b.digits(&d)
	b.marks(&d)
	return d
}

func (d *Drawing) add(class string, shapes ...Shape) {
	for _, shape := range shapes {
		shape.Class = cmp.Or(shape.Class, class)
		d.Shapes = append(d.Shapes, shape)
	}
}

// Centre returns the middle of a cell, which may lie outside the grid.
func Centre(row, col int) Point {
	return Point{(float64(col) + 0.5) * CellSide, (float64(row) + 0.5) * CellSide}
}

func (b *Board) centre(cell int) Point { return Centre(cell/b.Side, cell%b.Side) }

func (b *Board) highlights(d *Drawing) {
	for _, h := range b.Highlights {
		fill := packed(h.Color, highlightColor)
		for _, cell := range h.Cells {
			if h.Digits == 0 {
				d.add("highlight", Rectangle(b.centre(cell), CellSide, CellSide).Filled(fill))
			} else if !b.Squares[cell].filled() {
				for digit := range h.Digits.All() {
					d.add("highlight", Circle(b.mark(cell, digit), b.keypad(cell).radius()).Filled(fill))
				}
			}
		}
	}
}

// packed returns c as 0xRRGGBBAA, or usual if c is the zero value.
func packed(c color.NRGBA, usual uint32) uint32 {
	return cmp.Or(uint32(c.R)<<24|uint32(c.G)<<16|uint32(c.B)<<8|uint32(c.A), usual)
}

// digits draws all the clues and then all the entries, which keeps each class together.
func (b *Board) digits(d *Drawing) {
	for cell, s := range b.Squares {
		if s.Clue != 0 {
			clue := Label(b.centre(cell), Symbol(s.Clue), digitFont)
			clue.Bold = true
			d.add("clues", clue)
		}
	}
	for cell, s := range b.Squares {
		if s.Clue == 0 && s.Entry != 0 {
			d.add("entries", Label(b.centre(cell), Symbol(s.Entry), digitFont).Filled(entryColor))
		}
	}
}

// Symbol returns the character for a digit from 1 to 25.
func Symbol(digit int) string { return symbols[digit : digit+1] }
