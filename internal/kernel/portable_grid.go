package kernel

func loadPortable(b *Board, g *Grid) bool {
	var clues [3][10]uint32 // by band and value; 0 has the empty cells
	for cell, s := range &spots {
		if g[cell] > 9 {
			return false
		}
		clues[s.band()][g[cell]] |= s.bit()
	}
	for digit := uint8(1); digit <= 9; digit++ {
		columns := columnsOf(clues[0][digit]|clues[1][digit]|clues[2][digit]) * eachRow
		for band := range clues {
			own := clues[band][digit]
			mask := own | clues[band][0]&^(fillRows(own)|columns)
			if own&((own|spareBits)-eachRow) != 0 {
				mask = 0 // two in a row: the one conflict that propagation would miss
			}
			b.masks[slot(digit, band)] = mask
		}
	}
	return true
}

func storePortable(g *Grid, solved *Board) {
	for band := range 3 {
		for digit := uint8(1); digit <= 9; digit++ {
			for mask := solved.masks[slot(digit, band)]; mask != 0; mask &= mask - 1 {
				g[firstSpot(band, mask).cell()] = digit
			}
		}
	}
}

func placePortable(b, from *Board, at spot, digit uint8) {
	*b = *from
	b.place(at, digit)
}

func intersectPortable(b, x, y *Board) {
	for i := range b.masks {
		b.masks[i] = x.masks[i] & y.masks[i]
	}
}
