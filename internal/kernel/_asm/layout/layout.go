// Package layout has the numbers that the generators share. Most mirror what the
// kernel's board.go, tables.go and search.go define and explain.
package layout

// The bits of a band.
const (
	RowStride = 10
	FirstRow  = 1<<9 - 1
	EachRow   = 1 | 1<<RowStride | 1<<(2*RowStride)
	WholeBand = FirstRow * EachRow
	SpareBits = EachRow << 9

	// FirstCells has the first cell of each minirow: the three cells that a row
	// and a box share.
	FirstCells = 0o111 * EachRow
)

// The sizes of the kernel's types.
const (
	BoardShift  = 7
	BoardSize   = 1 << BoardShift
	StackSize   = 82 * BoardSize // the depth follows the boards
	EffectShift = 5              // an effect has 16 bytes of peers, and 16 of the cell itself
)

// The values of kernel.Status.
const (
	Dead = iota
	Solved
	Open
)

// Endgame is the number of open cells below which choosing a guess with care
// costs more than it saves.
const Endgame = 40

// Spot returns 32 times a cell's band, plus its bit.
func Spot(cell int) int { return cell/27*32 + cell%27/9*RowStride + cell%9 }

// UpperStart is where the last 16 of a band's 27 cells start.
const UpperStart = 27 - 16

// CellOfBit is a byte shuffle that puts each value of a band in the byte whose
// index is its bit. Bits 0 to 15 pick from the band's first 16 cells, and the
// rest from its last 16.
func CellOfBit(bit int) uint8 {
	if uint32(WholeBand)>>bit&1 == 0 {
		return 0x80 // gives 0
	}
	return uint8(bit - bit/RowStride - bit/16*UpperStart)
}
