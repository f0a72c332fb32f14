package variant

import "context"

// ModelHolds reports whether the full grid of a well-formed puzzle meets its model.
func ModelHolds(p Puzzle) bool {
	l, _ := newLayout(&p)
	m, _ := l.Compile(context.Background())
	return m.Holds(p.Givens.cells())
}
