package board

import (
	"math/bits"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// MaxSize is the greatest size of a grid: a cell's candidates fit 16 bits, and a row one vector.
const MaxSize = 16

// A position has the candidates of every cell, with the digit d as bit d-1. Each row has 16
// slots, in four words. A word has one cell from each stack of boxes, so that the cells which a
// row shares with a box lie in the same lane of successive words. These are the columns of 9x9:
//
//	0 3 6 -   1 4 7 -   2 5 8 -   - - - -
//
// Each band of boxes has three rows, or four on grids that need it. Slots with no cell are 0.
type position [256]uint16

// A slotSet has a bit for each slot of a position.
type slotSet [4]uint64

func (s *slotSet) add(slot uint8) { s[slot>>6] |= 1 << (slot & 63) }

func lowest(word uint64) uint8 { return uint8(bits.TrailingZeros64(word)) }

// A geometry lays a model's cells out in a position. The assembly reads its first fields.
type geometry struct {
	full  position // every digit in every cell
	boxed uint64   // all ones if the regions are boxes, which the sweep may then rely on
	span  int      // 3 or 4: the number of bands, of rows in a band, and of words in use in a row

	slots  [MaxSize * MaxSize]uint8 // by cell
	cells  [256]uint8               // by slot
	height int                      // of a box; without boxes the grid is cut up all the same
	width  int
}

func (g *geometry) layOut(m *model.Model, houses []model.House) {
	*g = geometry{span: 3}
	if m.Size > 9 {
		g.span = 4
	}
	g.height, g.width = g.span, g.span
	if height, width, ok := boxShape(m, houses); ok {
		g.height, g.width, g.boxed = height, width, ^uint64(0)
		g.span = max(3, height, width)
	}
	for row := range m.Size {
		first := 16 * (row/g.height*g.span + row%g.height)
		for column := range m.Size {
			cell, slot := row*m.Size+column, uint8(first+column%g.width*4+column/g.width)
			g.slots[cell], g.cells[slot], g.full[slot] = slot, uint8(cell), 1<<m.Size-1
		}
	}
}

// boxShape reports whether the regions are boxes of at most four by four, and returns their shape.
func boxShape(m *model.Model, houses []model.House) (height, width int, ok bool) {
	if m.Regions != m.Size {
		return 0, 0, false
	}
	regions := houses[2*m.Size : 3*m.Size]
	for _, h := range regions {
		for h.Set.Has(0) && width < m.Size && h.Set.Has(width) {
			width++
		}
	}
	if width == 0 || width > 4 || m.Size%width != 0 || m.Size/width > 4 {
		return 0, 0, false
	}
	height = m.Size / width
	for _, h := range regions {
		top, left := h.Cells[0]/m.Size/height*height, h.Cells[0]%m.Size/width*width
		for i := range m.Size {
			if !h.Set.Has((top+i/width)*m.Size + left + i%width) {
				return 0, 0, false
			}
		}
	}
	return height, width, true
}

// A cut says where a slot lies: in which row, band, stack and word of its row.
type cut struct{ row, band, stack, word uint8 }

func (g *geometry) cutOf(slot uint8) cut {
	return cut{slot / 16, slot / 16 / uint8(g.span), slot % 4, slot % 16 / 4}
}

// sweeps reports whether the sweep keeps the digits of two cells apart.
func (g *geometry) sweeps(a, b cut) bool {
	sameLine := a.row == b.row || a.stack == b.stack && a.word == b.word
	if a.band == b.band && a.stack == b.stack {
		return g.boxed != 0
	}
	return sameLine
}
