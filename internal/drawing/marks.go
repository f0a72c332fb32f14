package drawing

import (
	"iter"
	"math"
	"math/bits"
)

const markColor = 0x444444ff

// Digits is a set in which bit d stands for the digit d.
type Digits uint32

// DigitsOf collects digits from 1 to 25.
func DigitsOf(digits iter.Seq[int]) (set Digits) {
	for digit := range digits {
		set |= 1 << digit
	}
	return set
}

// All returns the digits in rising order.
func (s Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(bits.TrailingZeros32(uint32(rest))); {
			rest &= rest - 1
		}
	}
}

// A keypad is the places for one cell's marks. Up to 9x9 each digit has its own, like
// a telephone's keys. On larger grids, and in large print, that would be too small to
// read, so the marks close up, and shrink only as their number needs.
type keypad struct {
	centre        Point
	pitch         Point
	columns, rows int
	closedUp      bool
	fontSize      float64
}

const keys = 9

func (k keypad) radius() float64 { return math.Ceil(k.fontSize * 0.6) }

func (b *Board) keypad(cell int) keypad {
	count := bits.OnesCount32(uint32(b.Squares[cell].Marks))
	k := b.keypadOf(cell, max(min(b.Side, keys), count))
	k.closedUp = b.Side > keys
	if k.fontSize < b.LeastFont {
		k = b.keypadOf(cell, max(1, count))
		k.closedUp = true
	}
	return k
}

func (b *Board) keypadOf(cell, places int) keypad {
	k := keypad{centre: b.centre(cell), columns: int(math.Ceil(math.Sqrt(float64(places))))}
	k.rows = (places + k.columns - 1) / k.columns
	right, bottom, left, top := b.Squares[cell].margins()
	room := Point{CellSide - left - right, CellSide - top - bottom}
	k.centre = k.centre.Plus(Point{left - right, top - bottom}.Times(0.5))
	widest := max(16, b.LeastFont)
	k.pitch = Point{min(widest, room.X/float64(k.columns)), min(widest, room.Y/float64(k.rows))}
	across := math.Floor(2*k.pitch.X/b.SymbolWidth()) / 2
	k.fontSize = min(across, b.Font(min(13, math.Floor(2*k.pitch.Y+1)/2), math.Floor(k.pitch.Y/0.8)))
	return k
}

// margins returns how far the marks keep from each edge.
func (s *Square) margins() (right, bottom, left, top float64) {
	usual := 3.0 // clear of the rules
	if s.Fenced {
		usual = 6
	}
	bottom, top = usual, usual
	if s.LabelDepth > 0 {
		bottom, top = 5.5, s.LabelDepth
	}
	return max(usual, s.ClueDepths[0]), max(bottom, s.ClueDepths[1]), max(usual, s.ClueDepths[2]), max(top, s.ClueDepths[3])
}

// mark returns the centre of a pencil mark that the cell has.
func (b *Board) mark(cell, digit int) Point {
	k, place := b.keypad(cell), digit-1
	if k.closedUp {
		place = bits.OnesCount32(uint32(b.Squares[cell].Marks) & (1<<digit - 1))
	}
	column, row := float64(place%k.columns)-float64(k.columns-1)/2, float64(place/k.columns)-float64(k.rows-1)/2
	return k.centre.Plus(Point{column * k.pitch.X, row * k.pitch.Y})
}

// revealMarks pencils in every mark that something points at.
func (b *Board) revealMarks() {
	for _, h := range b.Highlights {
		for _, cell := range h.Cells {
			b.Squares[cell].Marks |= h.Digits
		}
	}
	for _, link := range b.Links {
		b.Squares[link.From.Cell].Marks |= 1 << link.From.Digit
		b.Squares[link.To.Cell].Marks |= 1 << link.To.Digit
	}
}

func (b *Board) marks(d *Picture) {
	for cell, s := range b.Squares {
		if s.filled() {
			continue
		}
		for digit := range s.Marks.All() {
			d.add("marks", Label(b.mark(cell, digit), b.Symbol(digit), b.keypad(cell).fontSize).Filled(markColor))
		}
	}
}
