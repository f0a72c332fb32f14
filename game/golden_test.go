package game_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/game"
)

// Each line has a kind, a tier, a seed, n, the givens, and the start of the SHA-256 of the puzzle's JSON.
func TestGoldenPuzzles(t *testing.T) {
	var got []string
	for _, kind := range game.Kinds() {
		for tier := game.Beginner; tier <= game.Expert; tier++ {
			for _, c := range [][2]uint64{{1, 0}, {math.MaxUint64 - 2026, 1 << 40}} {
				p := must(game.Puzzle(t.Context(), kind, tier, c[0], c[1]))
				got = append(got, fmt.Sprintf("%s %v %d %d %v %.8x", kind, tier, c[0], c[1], p.Givens, sha256.Sum256(must(json.Marshal(p)))))
			}
		}
	}
	want := strings.FieldsFunc(string(must(os.ReadFile("testdata/tiers.txt"))), func(r rune) bool { return r == '\n' || r == '\r' })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
