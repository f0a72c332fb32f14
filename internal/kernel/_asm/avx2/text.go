package main

import "github.com/mmcloughlin/avo/build"

// emitConversion writes a function that converts 81 bytes. Its step returns the
// converted bytes, and the cells, which must all be at most 9.
func emitConversion(name string, step func(from vector) (to, cells vector)) {
	begin(name, "(to, from *byte) bool")
	to, from := pointer("to"), pointer("from")
	highest := read(all(0))
	for _, start := range chunks {
		converted, cells := step(read(from.Offset(start)))
		build.VMOVDQU(converted, to.Offset(start))
		highest = binary(build.VPMAXUB, highest, cells)
	}
	returnAtMostNine(highest)
	leave()
}

func emitDecode() {
	emitConversion("decodeAVX2", func(text vector) (to, cells vector) {
		dots := binary(build.VPCMPEQB, text, all('.'*eachByte))
		cells = notAnd(dots, xor(text, all('0'*eachByte)))
		return cells, cells
	})
}

func emitEncode() {
	emitConversion("encodeAVX2", func(cells vector) (to, _ vector) {
		characters := table("characters", 32, func(i int) uint8 { return ".123456789!!!!!!"[i%16] })
		return binary(build.VPSHUFB, read(characters), cells), cells
	})
}
