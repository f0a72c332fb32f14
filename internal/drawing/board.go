// Package drawing decides where everything stands in the picture of a grid, of
// any size. render.Draw and variant.Draw each describe a Board, and get its shapes.
package drawing

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
)

// CellSide is the unit of all lengths. The grid's top left corner is at 0, 0.
const CellSide = 48

const (
	margin        = 9
	titleHeight   = 36
	titleFont     = 22
	legendLeading = 18.0 / legendFont
	legendFont    = 13
	digitFont     = 32
	leastWidth    = 450 // pixels, unless a Size is given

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

	// Under and Over are a variant's clues, below and above the grid's lines. From and
	// To are two corners of what they cover, if they reach beyond the grid.
	Under, Over []Shape
	From, To    Point

	// Legend names the rules that have no shape, below the grid.
	Legend []string

	Size  int // the width in pixels, or 0
	Title string

	Numbers   bool    // 10 to 25 are written so, and not as letters
	LeastFont float64 // smaller text grows to this size, as far as its place allows
}

// A Square is what one cell holds.
type Square struct {
	Clue, Entry int
	Marks       Digits
	Region      int // a heavy line parts cells that differ in it

	// The marks make way for an outline along its edge, a label in its top left corner, and
	// clues that stand on its edges, such as dots.
	Fenced     bool
	LabelDepth float64    // from the cell's top edge
	ClueDepths [4]float64 // from its right, bottom, left and top edge
}

func (s Square) filled() bool { return s.Clue != 0 || s.Entry != 0 }

// A Highlight colours cells or, with Digits, those marks in them.
type Highlight struct {
	Cells  []int
	Digits Digits
	Color  color.NRGBA
}

// A Picture has the fields of a render.Picture.
type Picture struct {
	Width, Height, Scale float64
	Origin               [2]float64
	Shapes               []Shape
}

// Draw lays the board out. It adds the marks that are pointed at to b.Squares.
func (b *Board) Draw() Picture {
	b.revealMarks()
	side := float64(b.Side * CellSide)
	from := Point{min(0, b.From.X) - margin, min(0, b.From.Y) - margin}
	to := Point{max(side, b.To.X) + margin, max(side, b.To.Y) + margin}
	legend := b.legend(Point{side / 2, to.Y})
	to.Y += float64(len(legend)) * b.Font(legendFont, titleFont) * legendLeading
	if b.Title != "" {
		from.Y -= titleHeight
	}
	extent := to.Minus(from)

	d := Picture{Shapes: make([]Shape, 0, len(b.Squares)/2)}
	d.Width = cmp.Or(float64(b.Size), max(extent.X, leastWidth))
	d.Scale = d.Width / extent.X
	d.Height = d.Width * extent.Y / extent.X
	d.Origin = [2]float64{-from.X * d.Scale, -from.Y * d.Scale}

	d.add("", Rectangle(from.Plus(to).Times(0.5), extent.X, extent.Y).Filled(Paper))
	if b.Title != "" {
		fontSize := min(titleFont, math.Floor(side/widthInEms(b.Title)*10)/10)
		d.add("", Shape{Kind: "text", At: [2]float64{side / 2, from.Y + 31}, Text: b.Title, FontSize: fontSize, Fill: Ink})
	}
	shading, circles := b.highlights()
	d.add("highlight", shading...)
	d.add("", b.Under...)
	d.add("", b.rules()...)
	d.add("highlight", circles...)
	d.add("", b.Over...)
	d.add("legend", legend...)
	b.links(&d)
	b.digits(&d)
	b.marks(&d)
	return d
}

func (d *Picture) add(class string, shapes ...Shape) {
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

// highlights returns those that go below the shapes in Under, and those that must stay
// above them to be seen. With no such shapes, all are painted in their order.
func (b *Board) highlights() (below, above []Shape) {
	circles := &below
	if len(b.Under) > 0 {
		circles = &above
	}
	for _, h := range b.Highlights {
		fill := packed(h.Color, highlightColor)
		for _, cell := range h.Cells {
			if h.Digits == 0 {
				below = append(below, Rectangle(b.centre(cell), CellSide, CellSide).Filled(fill))
			} else if !b.Squares[cell].filled() {
				for digit := range h.Digits.All() {
					*circles = append(*circles, Circle(b.mark(cell, digit), b.keypad(cell).radius()).Filled(fill))
				}
			}
		}
	}
	return below, above
}

// packed returns c as 0xRRGGBBAA, or usual if c is the zero value.
func packed(c color.NRGBA, usual uint32) uint32 {
	return cmp.Or(uint32(c.R)<<24|uint32(c.G)<<16|uint32(c.B)<<8|uint32(c.A), usual)
}

// digits draws all the clues and then all the entries, which keeps each class together.
func (b *Board) digits(d *Picture) {
	for cell, s := range b.Squares {
		if s.Clue != 0 {
			clue := b.digit(cell, s.Clue)
			clue.Bold = true
			d.add("clues", clue)
		}
	}
	for cell, s := range b.Squares {
		if s.Clue == 0 && s.Entry != 0 {
			d.add("entries", b.digit(cell, s.Entry).Filled(entryColor))
		}
	}
}

// digit writes in the middle of a cell, or lower and to the right where a large label takes that place.
func (b *Board) digit(cell, digit int) Shape {
	const (
		usualLabel = 14 // so deep a label misses a digit
		floor      = CellSide - 5
	)
	at, size := b.centre(cell), b.Font(digitFont, 44)
	if b.hasTwoFigures() {
		size = b.Font(27, 38)
	}
	if depth := b.Squares[cell].LabelDepth; depth > usualLabel {
		size = min(size, max(b.LeastFont, math.Floor((floor-depth)/CapHeight)))
		at.X += min(3, (depth-usualLabel)/2)
		at.Y += max(0, min(depth+size*CapHeight/2, floor-size*CapHeight/2)-CellSide/2)
	}
	return Label(at, b.Symbol(digit), size)
}

// Font returns the size of a text that usually has one size, and has room for another.
func (b *Board) Font(usual, largest float64) float64 { return max(usual, min(b.LeastFont, largest)) }

func (b *Board) hasTwoFigures() bool { return b.Numbers && b.Side > 9 }

// Symbol returns what is written for a digit from 1 to 25.
func (b *Board) Symbol(digit int) string {
	if b.Numbers {
		return strconv.Itoa(digit)
	}
	return symbols[digit : digit+1]
}

// SymbolWidth is the most that a symbol takes, in ems.
func (b *Board) SymbolWidth() float64 {
	switch {
	case b.hasTwoFigures():
		return 2*FigureWidth + 0.3 // with the space that keeps two numbers apart
	case b.Side > 9:
		return 0.8
	}
	return FigureWidth + 0.1
}
