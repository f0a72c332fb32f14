package parallel_test

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestResultsComeInOrderAndNoJobOutlivesTheLoop(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		count, stop := rapid.Uint64Range(0, 400).Draw(t, "count"), rapid.Uint64Range(1, 500).Draw(t, "stop")
		var running atomic.Int32
		job := func(_ context.Context, i uint64) uint64 {
			running.Add(1)
			defer running.Add(-1)
			for range i % 3 {
				runtime.Gosched()
			}
			return i
		}
		var next uint64
		for got := range parallel.Map(t.Context(), rapid.IntRange(-1, 9).Draw(t, "workers"), count, job) {
			if got != next {
				t.Fatalf("got result %d, want %d", got, next)
			}
			if next++; next == stop {
				break
			}
		}
		if next != min(count, stop) || running.Load() != 0 {
			t.Fatalf("%d results, with %d jobs still running", next, running.Load())
		}
	})
}

func TestALaterJobNeverHoldsBackAResult(t *testing.T) {
	for due := range uint64(20) {
		job := func(ctx context.Context, i uint64) uint64 {
			if runtime.Gosched(); i > due {
				<-ctx.Done()
			}
			return i
		}
		for got := range parallel.Map(t.Context(), 3, math.MaxUint64, job) {
			if got > due {
				t.Errorf("got result %d before the loop ended", got)
			}
			if got >= due {
				break
			}
		}
	}
}

func TestAPanicCancelsTheRestAndReachesTheCaller(t *testing.T) {
	for culprit := range uint64(4) {
		var started atomic.Int32
		job := func(ctx context.Context, i uint64) uint64 {
			for started.Add(1); started.Load() < 4; {
				runtime.Gosched()
			}
			if i == culprit {
				panic(i)
			}
			<-ctx.Done()
			return i
		}
		func() {
			defer func() {
				if cause := recover(); cause != culprit {
					t.Errorf("recovered %v, want %d", cause, culprit)
				}
			}()
			for got := range parallel.Map(t.Context(), 4, math.MaxUint64, job) {
				t.Errorf("got result %d after a panic", got)
			}
		}()
	}
}
