// Package tally counts the digits of many cells at once, with bitwise operations
// on any kind of vector.
//
// A tally counts in unary: entry k has the cells that hold more than k digits.
package tally

// An Adder emits the sums of tallies.
type Adder[Vector any] struct {
	And, Or func(x, y Vector) Vector
	Levels  int // count no further
}

// Add adds two tallies.
func (a Adder[Vector]) Add(t, u []Vector) []Vector {
	sum := make([]Vector, min(a.Levels, len(t)+len(u)))
	for k := len(sum) - 1; k >= 0; k-- {
		terms := 0
		include := func(term Vector) {
			if terms++; terms > 1 {
				term = a.Or(sum[k], term)
			}
			sum[k] = term
		}
		if k < len(u) {
			include(u[k])
		}
		if k < len(t) {
			include(t[k])
		}
		for i := max(0, k-len(u)); i < min(k, len(t)); i++ {
			include(a.And(t[i], u[k-1-i]))
		}
	}
	return sum
}

// Fold adds lanes in pairs, so that what is left of t and u fits one tally. Of
// each pair, the shuffle left picks one lane and right the other.
func (a Adder[Vector]) Fold(t, u []Vector, left, right func(x, y Vector) Vector) []Vector {
	shuffled := func(shuffle func(x, y Vector) Vector) []Vector {
		result := make([]Vector, len(t))
		for k := range t {
			result[k] = shuffle(t[k], u[k])
		}
		return result
	}
	return a.Add(shuffled(left), shuffled(right))
}
