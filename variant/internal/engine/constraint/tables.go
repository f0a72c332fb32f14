package constraint

import "github.com/sudoku/sudoku/variant/internal/model"

// A table keeps the digits of the cases that are still possible. A case is a tuple with a
// set of digits for each cell.
type table struct {
	cases []digits // one after another
	house bool     // the cells hold every digit
}

func (n *Network) addTable(t *model.Table) {
	cases := make([]digits, len(t.Tuples))
	for i, digit := range t.Tuples {
		cases[i] = 1 << digit
	}
	n.Constraints = append(n.Constraints, Constraint{Propagator: &table{cases: cases}, Cells: t.Cells})
}

func (t *table) Narrow(n *Network, candidates []digits) (_ digits, ok bool) {
	cells := len(candidates)
	both := zeroed(&n.scratch.digits, 2*cells)
	fitting, left := both[:cells], both[cells:]
cases:
	for rest := t.cases; len(rest) > 0; rest = rest[cells:] {
		for i, allowed := range rest[:cells] {
			left[i] = allowed & candidates[i]
			if left[i] == 0 {
				continue cases
			}
		}
		if t.house {
			if way, fits := share(n.All, left); fits {
				way.addTo(fitting, left)
			}
			continue
		}
		for i, d := range left {
			fitting[i] |= d
		}
	}
	copy(candidates, fitting)
	return 0, n.Spend(len(t.cases) / 64)
}
