// Package parallel runs numbered jobs on several goroutines and hands over
// their results in order, so that the number of workers changes only the time.
package parallel

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

const (
	maxWorkers = 256 // more would only take memory
	lead       = 32  // how many jobs for each worker may run ahead of the consumer
)

// Map yields job(ctx, i) for i from 0 to count-1, in order. With fewer than two
// workers the jobs run on the caller's goroutine. Otherwise that only waits, so
// that no slow job holds back a result that is due.
//
// Jobs may run ahead of the loop. When it ends, their context is cancelled and
// Map waits for them. A job's panic resurfaces on the caller's goroutine. Map
// itself never looks at ctx: a job reports it, and the loop ends on that.
func Map[T any](ctx context.Context, workers int, count uint64, job func(context.Context, uint64) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		workers := int(min(uint64(max(workers, 1)), count, maxWorkers))
		if workers < 2 {
			for i := uint64(0); i < count && yield(job(ctx, i)); {
				i++
			}
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		p := &pool[T]{count: count, slots: make([]slot[T], workers*lead), cancel: cancel}
		p.job = func(i uint64) T { return job(ctx, i) }
		p.due.L, p.room.L = &p.mu, &p.mu
		defer p.finish()
		for range workers {
			p.workers.Go(p.work)
		}
		for range count {
			if result, ok := p.next(); !ok || !yield(result) {
				return
			}
		}
	}
}

type slot[T any] struct {
	result T
	ready  bool
}

type pool[T any] struct {
	job     func(uint64) T
	count   uint64
	cancel  context.CancelFunc
	workers sync.WaitGroup

	mu       sync.Mutex
	due      sync.Cond // the consumer waits for its result
	room     sync.Cond // workers wait for a free slot
	slots    []slot[T] // a ring, holding the jobs from consumed to started
	consumed uint64
	started  uint64
	stopped  bool
	rethrow  func() // repeats the panic or Goexit that ended a worker
}

// workOrWait runs the next job, or else waits for room. It is called with
// mu held, and leaves it held even if the job panics.
func (p *pool[T]) workOrWait() {
	i := p.started
	if i == p.count || i-p.consumed == uint64(len(p.slots)) {
		p.room.Wait()
		return
	}
	p.started++
	var result T
	p.unlocked(func() { result = p.job(i) })
	p.slots[i%uint64(len(p.slots))] = slot[T]{result, true}
	if i == p.consumed {
		p.due.Signal()
		p.unlocked(runtime.Gosched) // with every core busy, the consumer would wait for a time slice
	}
}

func (p *pool[T]) unlocked(f func()) {
	p.mu.Unlock()
	defer p.mu.Lock()
	f()
}

// next waits for the next result in order.
func (p *pool[T]) next() (result T, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	s := &p.slots[p.consumed%uint64(len(p.slots))]
	for !s.ready && !p.stopped {
		p.due.Wait()
	}
	if p.stopped {
		return result, false
	}
	result, *s = s.result, slot[T]{}
	p.consumed++
	p.room.Signal()
	return result, true
}

func (p *pool[T]) work() {
	p.mu.Lock()
	returned := false
	defer func() {
		if cause := recover(); !returned && p.rethrow == nil {
			p.rethrow = runtime.Goexit
			if cause != nil {
				p.rethrow = func() { panic(cause) }
			}
			p.stop()
		}
		p.mu.Unlock()
	}()
	for !p.stopped {
		p.workOrWait()
	}
	returned = true
}

// stop is called with mu held.
func (p *pool[T]) stop() {
	p.stopped = true
	p.cancel()
	p.due.Signal()
	p.room.Broadcast()
}

func (p *pool[T]) finish() {
	p.mu.Lock()
	p.stop()
	p.mu.Unlock()
	p.workers.Wait()
	if p.rethrow != nil {
		p.rethrow()
	}
}
