package main

// emitConversion writes a function that converts 81 bytes. Its step returns the
// converted bytes, and the cells, which must all be at most 9.
func emitConversion(step func(from vector) (to, cells vector)) {
	to, from := param("to"), param("from")
	var grid []vector
	for _, start := range chunks {
		converted, cells := step(read(from, start))
		converted.write(to, start)
		grid = append(grid, cells)
	}
	returnAtMostNine(grid)
}

func emitDecode() {
	emitConversion(func(text vector) (to, cells vector) {
		cells = andNot(xor(text, all('0'*eachByte)), equalBytes(text, all('.'*eachByte)))
		return cells, cells
	})
}

func emitEncode() {
	emitConversion(func(cells vector) (to, _ vector) {
		return lookUp(resident([16]byte([]byte(".123456789!!!!!!"))), cells), cells
	})
}
