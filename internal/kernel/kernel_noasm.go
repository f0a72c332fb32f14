//go:build !(amd64 || arm64) || purego

package kernel

var names = [...]string{portable: "portable"}

func supported() []Kernel { return []Kernel{portable} }

func (Kernel) decode(g *Grid, text *[81]byte) bool        { return decodePortable(g, text) }
func (Kernel) encode(text *[81]byte, g *Grid) bool        { return encodePortable(text, g) }
func (Kernel) load(b *Board, g *Grid) bool                { return loadPortable(b, g) }
func (Kernel) store(g *Grid, solved *Board)               { storePortable(g, solved) }
func (Kernel) place(b, from *Board, at spot, digit uint8) { placePortable(b, from, at, digit) }
func (Kernel) intersect(b, x, y *Board)                   { intersectPortable(b, x, y) }
func (Kernel) propagate(b *Board) Status                  { return propagatePortable(b) }

func (Kernel) count(b *Board, limit int, last *Board) (found int, drained bool) {
	return countPortable(b, limit, last)
}

func (Kernel) explore(pending *stack, limit int, last *Board) (found int) {
	return explorePortable(pending, limit, last)
}
