package kernel

import "context"

// Measure is Count on the portable kernel, and also returns the work that it took,
// in nodes. That is the same on every platform, so a search that charges it to a
// budget still gives the same result everywhere.
func Measure(ctx context.Context, b *Board, limit int, last *Board) (found, nodes int, err error) {
	first := portableSearch{last: last, limit: limit, nodes: portableSlice}
	var p position
	p.read(b)
	if drained := first.visit(&p, 0); drained || first.found == limit {
		return first.found, portableSlice - first.nodes, nil
	}
	search := Search{kernel: portable, root: *b, stalled: first.found == 0}
	search.restart()
	found, err = search.Advance(ctx, limit, last)
	return found, (1 + search.slices) * portableSlice, err
}
