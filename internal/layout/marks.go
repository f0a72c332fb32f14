package layout

import (
	"iter"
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

// A keypad is the square of places for one cell's marks.
type keypad struct {
	centre  Point
	columns int
	pitch   float64
}

func (k keypad) fontSize() float64 { return k.pitch - 1 }
func (k keypad) radius() float64   { return k.pitch/2 + 1 }

func (b *Board) keypad(cell int) keypad {
	const room = CellSide - 6 // clear of the rules
	return keypad{b.centre(cell), 3, room / 3}
}

// mark returns the centre of a pencil mark. They lie like a telephone's keys.
func (b *Board) mark(cell, digit int) Point {
	k, place := b.keypad(cell), digit-1
	middle := float64(k.columns-1) / 2
	return k.centre.Plus(Point{float64(place%k.columns) - middle, float64(place/k.columns) - middle}.Times(k.pitch))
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

func (b *Board) marks(d *Drawing) {
	for cell, s := range b.Squares {
		if s.filled() {
			continue
		}
		for digit := range s.Marks.All() {
			d.add("marks", Label(b.mark(cell, digit), Symbol(digit), b.keypad(cell).fontSize()).Filled(markColor))
		}
	}
}
