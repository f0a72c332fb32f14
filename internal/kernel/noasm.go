//go:build !amd64 || purego

package kernel

// No Kernel calls these: they only let the dispatch compile.

const hasAVX2 = false

func decodeAVX2(*Grid, *[81]byte) bool               { return false }
func encodeAVX2(*[81]byte, *Grid) bool               { return false }
func loadAVX2(*Board, *Grid) bool                    { return false }
func storeAVX2(*Grid, *Board)                        {}
func placeAVX2(_, _ *Board, _, _ int)                {}
func intersectAVX2(_, _, _ *Board)                   {}
func propagateAVX2(*Board) Status                    { return Dead }
func countAVX2(*Board, int, int, *Board) (int, bool) { return 0, false }
func exploreAVX2(*stack, int, int, *Board) int       { return 0 }
