package kernel

import "math/bits"

// Size returns the number of candidates on the board: 81 if it is solved.
func (b *Board) Size() int {
	size := bits.OnesCount32(b.masks[26])
	for i := 0; i < 26; i += 2 {
		size += bits.OnesCount64(uint64(b.masks[i]) | uint64(b.masks[i+1])<<32)
	}
	return size
}
