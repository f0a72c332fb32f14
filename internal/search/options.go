package search

import (
	"sync"

	"github.com/sudoku/sudoku"
)

// CheckOptions refuses the options that mean nothing to any call.
func CheckOptions(o *sudoku.Options) error {
	for _, field := range [...]struct {
		name  string
		value int
	}{{"MinClues", o.MinClues}, {"MaxClues", o.MaxClues}, {"Effort", o.Effort}, {"Workers", o.Workers}} {
		if field.value < 0 {
			return Refuse(field.name, "is %d, and cannot be negative", field.value)
		}
	}
	if o.Symmetry < sudoku.NoSymmetry || o.Symmetry > sudoku.Dihedral {
		return Refuse("Symmetry", "is %d, which names no symmetry", o.Symmetry)
	}
	return nil
}

// SerializeProgress returns o with a Progress whose calls never overlap, even
// when several goroutines search with the same options.
func SerializeProgress(o sudoku.Options) sudoku.Options {
	if report := o.Progress; report != nil {
		var mu sync.Mutex
		o.Progress = func(p sudoku.Progress) {
			mu.Lock()
			defer mu.Unlock()
			report(p)
		}
	}
	return o
}
