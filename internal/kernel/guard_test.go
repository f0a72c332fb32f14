package kernel

import (
	"context"
	"testing"
)

// Real inputs reach the guard too seldom to test its restarts, or its handing
// over, so this search is made to stall before every step. The grids lose more
// and more clues, up to many slices' worth of solutions.
func TestGuardAndKernelTakeTurnsWithoutLosingOrRepeatingASolution(t *testing.T) {
	const puzzle = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
	for _, k := range All() {
		for _, erased := range []int{0, 1, 9} {
			var g Grid
			for cell := erased; cell < len(g); cell++ {
				if puzzle[cell] != '.' {
					g[cell] = puzzle[cell] - '0'
				}
			}
			var board, solved Board
			k.Load(&board, &g)
			want, err := k.Count(context.Background(), &board, 1<<30, &solved)
			if err != nil {
				t.Fatal(err)
			}
			var search Search
			search.Start(k, &board)
			seen := map[Grid]bool{}
			for {
				search.stalled = len(seen) < 300 || len(seen)%100 == 0
				if n, err := search.Advance(context.Background(), 1, &solved); n == 0 || err != nil {
					break
				}
				if k.Store(&g, &solved); seen[g] {
					t.Fatalf("%v, %d erased: %v came twice", k, erased, g)
				}
				seen[g] = true
			}
			if len(seen) != want {
				t.Errorf("%v, %d erased: %d solutions, want %d", k, erased, len(seen), want)
			}
		}
	}
}
