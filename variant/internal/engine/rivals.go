package engine

import "github.com/sudoku/sudoku/variant/internal/model"

// Sums that all want high digits compete for them, as do little killers that cross the same
// boxes. Each alone has slack, but their total may have none; and likewise for low digits.

// addRivals adds the total of the sums that lean one way: 1 for high, or -1. Cages are left
// to the balances of derive.go.
func (s *Solver) addRivals(lean int) {
	var rivals []model.Sum
	for _, r := range s.model.Sums {
		if r.Weights == nil && !r.Cage && lean*(2*r.Total-len(r.Cells)*(s.model.Size+1)) > 0 {
			rivals = append(rivals, r)
		}
	}
	if len(rivals) < 2 {
		return
	}
	// A cell counts once in a layer for each of its uses. As a weight, that would keep it
	// out of its neighbours' part.
	all, uses := &sum{}, make([]int, s.cells)
	var layers []cellSet
	for _, r := range rivals {
		all.total += r.Total
		for _, cell := range r.Cells {
			if uses[cell] == len(layers) {
				layers = append(layers, make(cellSet, s.Words))
			}
			layers[uses[cell]].Add(cell)
			uses[cell]++
		}
	}
	all.cells = model.AppendCells(all.cells, layers[0])
	for _, layer := range layers {
		if !s.spend(s.model.Size) {
			return
		}
		for layer.Len() > 0 {
			all.parts = append(all.parts, part{s.takePart(layer), worth{weight: 1}})
		}
	}
	s.constraints = append(s.constraints, all)
}
