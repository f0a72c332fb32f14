package random_test

import (
	"testing"

	"github.com/sudoku/sudoku/internal/random"
)

// The values are those of SplitMix64's reference implementation.
func TestUint64IsSplitMix64(t *testing.T) {
	source := random.New(1234567)
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431} {
		if got := source.Uint64(); got != want {
			t.Errorf("output %d is %d, want %d", i, got, want)
		}
	}
}

func TestShuffleIsEven(t *testing.T) {
	const each = 1000
	counts := map[[4]int]int{}
	for n := range uint64(24 * each) {
		source, items := random.New(0).Stream(n), [4]int{0, 1, 2, 3}
		random.Shuffle(&source, items[:])
		counts[items]++
	}
	for order, count := range counts {
		if len(counts) != 24 || count < each*85/100 || count > each*115/100 {
			t.Errorf("%v came %d times among %d orders, want about %d among 24", order, count, len(counts), each)
		}
	}
}
