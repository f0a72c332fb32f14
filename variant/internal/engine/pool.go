package engine

// Sums that all want high digits compete for them, as do little killers that cross the same
// boxes. Each alone has slack, but their total may have none; and likewise for low digits.

// addPool adds the total of the sums that lean one way: 1 for high, or -1. Cages are left
// to the balances of derive.go.
func (s *Solver) addPool(lean int) {
	pool, uses, members := &sum{}, make([]int, s.cells), 0
	for _, member := range s.model.Sums {
		if member.Weights == nil && !member.Cage && lean*(2*member.Total-len(member.Cells)*(s.model.Size+1)) > 0 {
			pool.total, members = pool.total+member.Total, members+1
			for _, cell := range member.Cells {
				uses[cell]++
			}
		}
	}
	if members < 2 {
		return
	}
	// A cell counts once in a layer for each of its uses. As a weight, that would keep it
	// out of its neighbours' part.
	layer := make(cellSet, s.words)
	for depth := 0; depth < members && s.spend(s.model.Size); depth++ {
		for cell, count := range uses {
			if count > depth {
				layer.add(cell)
			}
		}
		if depth == 0 {
			pool.cells = appendCells(pool.cells, layer)
		}
		for layer.len() > 0 {
			pool.parts = append(pool.parts, part{s.takePart(layer), worth{weight: 1}})
		}
	}
	if s.err == nil { // or layers are missing
		s.constraints = append(s.constraints, pool)
	}
}
