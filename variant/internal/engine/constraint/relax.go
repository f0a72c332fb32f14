package constraint

import (
	"math"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// Sums that all want high digits compete for them, as do little killers that cross the same
// boxes. Each alone has slack, but together they may have none. A linear relaxation sees that.
//
// Let each candidate be a variable that is 0 or 1. Then "this cell has one digit", "this house has
// that digit once" and each sum are linear equations, and so is any weighted total of them (a
// surrogate constraint). Under given weights each candidate has a worth, and the worths of a
// solution add up to a known total. If the best candidates of all cells exceed that total by some
// slack, no candidate can fall short of its cell's best by more. That is reduced-cost fixing.
//
// The weights come from Newton's method, on its way to the fractional solution of greatest
// entropy. Rough weights only remove less, so no result depends on the floating point.

const (
	newtonSteps   = 16
	gradientSteps = 80
	damping       = 1e-3 // 1e-4 is not stable
	rounding      = 1e-9 // a generous bound on the relative error of a total
)

// A relaxation has a row for each equation, and a column for each candidate.
type relaxation struct {
	totals  []float64 // by row
	columns []column  // cell by cell
}

type column struct {
	cell, digit int
	entries     []entry
	share       float64 // its value in the fractional solution
}

type entry struct {
	row         int
	coefficient float64
}

// Relax removes the candidates that the sums and houses rule out together, and reports false if
// they have no solution. If the context ends, it removes only some.
func (n *Network) Relax(candidates []model.Digits) bool {
	if len(n.Model.Sums) == 0 {
		return true
	}
	r := n.newRelaxation(candidates)
	for range newtonSteps {
		weights := r.newtonStep(&n.Meter)
		if n.Err != nil {
			break
		}
		if moved, ok := r.fix(weights, candidates); !ok || moved < 0.05 {
			return ok // or every candidate has found its share
		}
	}
	return true
}

func (n *Network) newRelaxation(candidates []digits) *relaxation {
	m, r := n.Model, new(relaxation)
	middle := (m.Size + 1) / 2 // digits count from here, which keeps the rows nearly orthogonal
	houses, sums := make([][]int, len(candidates)), make([][]entry, len(candidates))
	for range len(candidates) + len(n.Houses)*m.Size {
		r.totals = append(r.totals, 1)
	}
	for i, h := range n.Houses {
		for _, cell := range h.Cells {
			houses[cell] = append(houses[cell], len(candidates)+i*m.Size-1)
		}
	}
	// Any of the equations will do, so a model with very many sums gives only its first.
	for i, terms := 0, 0; i < len(m.Sums) && terms < 8*len(candidates); i++ {
		s, total := &m.Sums[i], float64(m.Sums[i].Total)
		for j, cell := range s.Cells {
			total -= float64(middle) * float64(s.Weight(j))
			sums[cell] = append(sums[cell], entry{len(r.totals), float64(s.Weight(j))})
		}
		r.totals, terms = append(r.totals, total), terms+len(s.Cells)
	}
	for cell := 0; cell < len(candidates) && n.Spend(m.Size); cell++ {
		for digit := range candidates[cell].All() {
			entries := append(make([]entry, 0, 1+len(houses[cell])+len(sums[cell])), entry{cell, 1})
			for _, row := range houses[cell] {
				entries = append(entries, entry{row + digit, 1})
			}
			for _, e := range sums[cell] {
				entries = append(entries, entry{e.row, e.coefficient * float64(digit-middle)})
			}
			r.columns = append(r.columns, column{cell, digit, entries, 1 / float64(candidates[cell].Len())})
		}
	}
	return r
}

// newtonStep returns the weights w with (A S Aᵀ + damping) w = totals - A s, where A is the matrix
// and S the diagonal of the shares s. It finds them by conjugate gradients, scaled by the diagonal.
func (r *relaxation) newtonStep(meter *Meter) []float64 {
	rows := len(r.totals)
	block := make([]float64, 5*rows)
	weights, residual, direction := block[:rows], block[rows:2*rows], block[2*rows:3*rows]
	image, diagonal := block[3*rows:4*rows], block[4*rows:]
	copy(residual, r.totals)
	for _, c := range r.columns {
		for _, e := range c.entries {
			residual[e.row] -= e.coefficient * c.share
			diagonal[e.row] += e.coefficient * e.coefficient * c.share
		}
	}
	for i := range diagonal {
		diagonal[i] = 1 / (diagonal[i] + damping)
	}
	for step, before := 0, 1.0; step < gradientSteps && meter.Spend(len(r.columns)/8); step++ {
		var size, curvature float64
		for i, x := range residual {
			size += x * x * diagonal[i]
		}
		if size < 1e-14 {
			break
		}
		for i, turn := 0, size/before; i < rows; i++ {
			direction[i] = residual[i]*diagonal[i] + direction[i]*turn
			image[i] = damping * direction[i]
		}
		r.multiply(image, direction)
		for i, x := range direction {
			curvature += x * image[i]
		}
		for i, length := 0, size/curvature; i < rows; i++ {
			weights[i] += direction[i] * length
			residual[i] -= image[i] * length
		}
		before = size
	}
	return weights
}

// multiply adds A S Aᵀ x to a vector.
func (r *relaxation) multiply(to, x []float64) {
	for i := range r.columns {
		c := &r.columns[i]
		flow := c.worth(x) * c.share
		for _, e := range c.entries {
			to[e.row] += e.coefficient * flow
		}
	}
}

func (c *column) worth(weights []float64) (total float64) {
	for _, e := range c.entries {
		total += e.coefficient * weights[e.row]
	}
	return total
}

// fix removes what some weights rule out, and moves the shares along them. It returns the
// greatest move, and reports false if there is no solution. No test passes on a NaN.
func (r *relaxation) fix(weights []float64, candidates []digits) (moved float64, ok bool) {
	best := make([]float64, len(candidates))
	for cell := range best {
		best[cell] = math.Inf(-1)
	}
	var slack float64
	for _, c := range r.columns {
		best[c.cell] = max(best[c.cell], c.worth(weights))
		for _, e := range c.entries {
			slack += rounding * math.Abs(e.coefficient*weights[e.row])
		}
	}
	for _, worth := range best {
		slack += worth
	}
	for row, total := range r.totals {
		slack += rounding*math.Abs(total*weights[row]) - total*weights[row]
	}
	if slack < 0 {
		return 0, false
	}
	kept := r.columns[:0]
	for _, c := range r.columns {
		worth := c.worth(weights)
		if best[c.cell]-worth > slack {
			candidates[c.cell] &^= 1 << c.digit
			continue
		}
		c.share *= math.Exp(min(max(worth, -3), 1))
		kept, moved = append(kept, c), max(moved, math.Abs(worth))
	}
	r.columns = kept
	return moved, true
}
