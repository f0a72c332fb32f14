package stream

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func TestResultsComeInOrderFromBoundedMemory(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		items := rapid.SliceOfN(rapid.IntRange(0, 20), 0, 400).Draw(t, "items")
		workers, maxBatch := rapid.IntRange(0, 5).Draw(t, "workers"), rapid.IntRange(1, 8).Draw(t, "maxBatch")
		var got []int
		var written atomic.Int64
		ahead, largest := 0, 0
		Stages[int, int]{
			Workers: workers, MaxBatch: maxBatch,
			Read: func(feed *Feed[int]) {
				for i, item := range items {
					ahead = max(ahead, i-int(written.Load()))
					*feed.Add() = item
					if feed.Offer(); item == 0 {
						feed.Flush()
					}
				}
			},
			Work: func(item, result *int) {
				for range *item { // some take longer, and are overtaken
					runtime.Gosched()
				}
				*result = -*item
			},
			Write: func(items, results []int) {
				largest = max(largest, len(items))
				for _, result := range results {
					got = append(got, -result)
				}
				written.Add(int64(len(items)))
			},
		}.Run()
		if !slices.Equal(got, items) {
			t.Fatalf("got %v", got)
		}
		if largest > maxBatch || ahead > maxBatch*(1+lead*max(workers-1, 0)) {
			t.Fatalf("a batch of %d, and %d items read ahead", largest, ahead)
		}
	})
}

func TestBatchesFitTheWork(t *testing.T) {
	for cost, want := range map[time.Duration]int{time.Second: 1, batchTime / 10: 10, time.Nanosecond: 64} {
		synctest.Test(t, func(t *testing.T) {
			largest := 0
			Stages[int, int]{
				MaxBatch: 64,
				Read: func(feed *Feed[int]) {
					for i := range 200 {
						*feed.Add() = i
						feed.Offer()
					}
				},
				Work:  func(_, _ *int) { time.Sleep(cost) },
				Write: func(items, _ []int) { largest = max(largest, len(items)) },
			}.Run()
			if largest != want {
				t.Errorf("at %v an item the largest batch is %d, want %d", cost, largest, want)
			}
		})
	}
}

// Each item waits for the other, so this ends only if both are worked on at once.
func TestWorkersOverlap(t *testing.T) {
	meeting, sum := make(chan int), 0
	Stages[int, int]{
		Workers: 2, MaxBatch: 1,
		Read: func(feed *Feed[int]) {
			for _, item := range []int{3, 4} {
				*feed.Add() = item
				feed.Offer()
			}
		},
		Work: func(item, result *int) {
			select {
			case meeting <- *item:
				*result = 0
			case other := <-meeting:
				*result = *item + other
			}
		},
		Write: func(_, results []int) { sum += results[0] },
	}.Run()
	if sum != 7 {
		t.Errorf("the sum is %d, want 7", sum)
	}
}
