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
// a telephone's keys. On larger grids that would be too small to read, so the marks
// close up, and shrink only as their number needs.
type keypad struct {
	centre        Point
	pitch         Point
	columns, rows int
}

const keys = 9

func (k keypad) fontSize() float64 { return min(13, math.Floor(2*k.pitch.Y+1)/2) }
func (k keypad) radius() float64   { return math.Ceil(k.fontSize() * 0.6) }

func (b *Board) keypad(cell int) keypad {
	places := b.Side
	if b.Side > keys {
		places = max(keys, bits.OnesCount32(uint32(b.Squares[cell].Marks)))
	}
	k := keypad{centre: b.centre(cell), columns: int(math.Ceil(math.Sqrt(float64(places))))}
	k.rows = (places + k.columns - 1) / k.columns
	room := Point{CellSide - 6, CellSide - 6} // clear of the rules
	if b.Squares[cell].Fenced {
		room = Point{CellSide - 12, CellSide - 12}
	}
	if b.Squares[cell].Labelled {
		k.centre.Y += 4
		room.Y = CellSide - 19.5
	}
	const widest = 16
	k.pitch = Point{min(widest, room.X/float64(k.columns)), min(widest, room.Y/float64(k.rows))}
	return k
}

// mark returns the centre of a pencil mark that the cell has.
func (b *Board) mark(cell, digit int) Point {
	k, place := b.keypad(cell), digit-1
	if b.Side > keys {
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
			d.add("marks", Label(b.mark(cell, digit), Symbol(digit), b.keypad(cell).fontSize()).Filled(markColor))
		}
	}
}
