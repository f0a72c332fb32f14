package kernel

import "encoding/binary"

// Converting a grid to or from text by the cell takes longer than solving an easy
// one, so the kernel does that too. In Go, a grid is ten words of eight cells and
// one last cell.
const (
	lastCell = 80
	eachByte = 0x0101010101010101 // times n: n in every byte
)

func decodePortable(g *Grid, text *[81]byte) bool {
	last := decodeWord(uint64(text[lastCell])) & 0xff
	g[lastCell] = uint8(last)
	bad := aboveNine(last)
	for i := 0; i <= lastCell-8; i += 8 {
		cells := decodeWord(binary.LittleEndian.Uint64(text[i : i+8]))
		binary.LittleEndian.PutUint64(g[i:i+8], cells)
		bad |= aboveNine(cells)
	}
	return bad&(0x80*eachByte) == 0
}

func encodePortable(text *[81]byte, g *Grid) bool {
	last := uint64(g[lastCell])
	text[lastCell] = byte(encodeWord(last))
	bad := aboveNine(last)
	for i := 0; i <= lastCell-8; i += 8 {
		cells := binary.LittleEndian.Uint64(g[i : i+8])
		binary.LittleEndian.PutUint64(text[i:i+8], encodeWord(cells))
		bad |= aboveNine(cells)
	}
	return bad&(0x80*eachByte) == 0
}

// aboveNine sets the top bit of some byte if any byte of word is above 9. Its
// other bits mean nothing.
func aboveNine(word uint64) uint64 { return word + (0x7f-9)*eachByte | word }

// zeroCells has 1 in each byte of cells that is 0. All must be below 0x80.
func zeroCells(cells uint64) uint64 { return ^(cells + 0x7f*eachByte) >> 7 & eachByte }

// decodeWord turns digits and dots into cells. Any other character gives a value
// above 9.
func decodeWord(text uint64) uint64 {
	cells := text ^ '0'*eachByte
	notDots := text ^ '.'*eachByte
	dots := zeroCells(notDots&(0x7f*eachByte)) & ^(notDots >> 7)
	return cells &^ (dots * 0xff)
}

func encodeWord(cells uint64) uint64 { return cells + '0'*eachByte - zeroCells(cells)*('0'-'.') }
