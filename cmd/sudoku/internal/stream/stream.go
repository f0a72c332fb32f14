// Package stream works through an endless sequence on several goroutines, in
// bounded memory, and hands over the results in order.
//
// An item may take less time than one channel operation, so items travel in
// batches. Each worker reads a batch, works on it and writes what is due: no
// goroutine only reads or writes, and n workers keep n cores busy.
package stream

import (
	"iter"
	"slices"
	"sync"
	"time"
)

const (
	maxWorkers = 256              // more would only take memory
	lead       = 16               // batches that each further worker may run ahead
	batchTime  = time.Millisecond // long beside a hand-over, short to a person
)

// Stages are the three steps of each item.
type Stages[In, Out any] struct {
	// Read adds every item to the feed. It returns early to stop the stream.
	Read func(*Feed[In])

	// Work is called concurrently. It must set all of the result, which is reused.
	Work func(*In, *Out)

	// Write gets the batches in order. Its calls never overlap.
	Write func([]In, []Out)

	Workers int

	// MaxBatch bounds how many results wait for each other. Below it, a batch is
	// as large as Work can finish in about a millisecond.
	MaxBatch int
}

// A Feed gathers items into batches.
type Feed[In any] struct {
	items    []In
	size     int
	handOver func(struct{}) bool
}

// Add returns the place of one more item, to spare a copy. The caller must set all
// of it, as it is reused.
func (f *Feed[In]) Add() *In {
	n := len(f.items)
	f.items = slices.Grow(f.items, 1)[:n+1]
	return &f.items[n]
}

// Offer sends off the items so far if they fill a batch. Read calls it after each
// item that need not share a batch with the next.
func (f *Feed[In]) Offer() {
	if len(f.items) >= f.size {
		f.Flush()
	}
}

// Flush sends off the items so far. Read calls it before it may block.
func (f *Feed[In]) Flush() {
	if len(f.items) > 0 {
		f.handOver(struct{}{})
	}
}

type batch[In, Out any] struct {
	number  uint64
	items   []In
	results []Out
}

type stream[In, Out any] struct {
	Stages[In, Out]

	reading sync.Mutex
	feed    Feed[In]
	resume  func() (struct{}, bool) // runs Read until it has filled the feed
	read    uint64

	mu       sync.Mutex
	freed    sync.Cond
	free     []*batch[In, Out] // a stack, so that few batches are in the cache
	finished map[uint64]*batch[In, Out]
	written  uint64
}

// Run returns when Read has returned and all its items are written.
func (stages Stages[In, Out]) Run() {
	s := &stream[In, Out]{Stages: stages, finished: map[uint64]*batch[In, Out]{}}
	s.freed.L = &s.mu
	others := min(max(s.Workers, 1), maxWorkers) - 1
	for range 1 + lead*others {
		s.free = append(s.free, new(batch[In, Out]))
	}
	// The workers go on until Read returns, so no hand-over is ever refused.
	s.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		s.feed.handOver = yield
		s.Read(&s.feed)
		s.feed.Flush()
	})
	var workers sync.WaitGroup
	for range others {
		workers.Go(s.work)
	}
	s.work()
	workers.Wait()
}

func (s *stream[In, Out]) work() {
	for size := 1; ; {
		b := s.take()
		if !s.fill(b, size) {
			s.mu.Lock()
			s.release(b)
			s.mu.Unlock()
			return
		}
		count, start := len(b.items), time.Now()
		if cap(b.results) < count {
			b.results = make([]Out, cap(b.items))
		}
		b.results = b.results[:count]
		for i := range b.items {
			s.Work(&b.items[i], &b.results[i])
		}
		fitting := batchTime * time.Duration(count) / max(time.Since(start), time.Microsecond)
		size = max(1, min(int(fitting), 2*size, s.MaxBatch))
		s.finish(b)
	}
}

func (s *stream[In, Out]) take() *batch[In, Out] {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.free) == 0 {
		s.freed.Wait()
	}
	b := s.free[len(s.free)-1]
	s.free = s.free[:len(s.free)-1]
	return b
}

// release is called with mu held.
func (s *stream[In, Out]) release(b *batch[In, Out]) {
	s.free = append(s.free, b)
	s.freed.Signal()
}

func (s *stream[In, Out]) fill(b *batch[In, Out], size int) bool {
	s.reading.Lock()
	defer s.reading.Unlock()
	s.feed.items, s.feed.size = b.items[:0], size
	_, ok := s.resume()
	b.items, b.number = s.feed.items, s.read
	s.read++
	return ok
}

// finish writes b if it is due, and the batches that waited for it. Otherwise it
// leaves b to the worker that has the batch before.
func (s *stream[In, Out]) finish(b *batch[In, Out]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finished[b.number] = b
	for s.finished[s.written] != nil {
		due := s.finished[s.written]
		delete(s.finished, s.written)
		s.mu.Unlock()
		s.Write(due.items, due.results)
		s.mu.Lock()
		s.written++
		s.release(due)
	}
}
