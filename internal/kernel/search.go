package kernel

import (
	"context"

	"github.com/sudoku/sudoku/internal/stop"
)

// The number of nodes between two looks at the context: each is under a
// millisecond of work. The assembly cannot be preempted, so its slice also
// bounds how long the garbage collector waits.
const (
	assemblySlice = 3000
	portableSlice = 1000
	guardedSlice  = 100
)

// A stack holds the boards that a search has yet to visit. No two share a
// solution. Each but the top one was left behind by placing a digit in another
// cell, so 82 are enough.
type stack struct {
	boards [82]Board
	depth  int
}

func (s *stack) push(b *Board) *Board {
	top := &s.boards[s.depth]
	*top = *b
	s.depth++
	return top
}

// A Search lists the solutions of a board, each once, in no promised order. It
// has its kernel explore the stack, one slice of nodes at a time.
// It takes 12 KB, and can be used again.
type Search struct {
	pending stack
	root    Board
	kernel  Kernel
	guard   guard
	slices  int  // how many it has visited
	found   bool // some solution has been counted, so the search cannot start over
	stalled bool // a whole slice found nothing: the guard takes over until it does
}

// Start begins a search of b on the kernel k.
func (s *Search) Start(k Kernel, b *Board) {
	s.root, s.kernel, s.found, s.stalled = *b, k, false, false
	s.guard = guard{}
	s.restart()
}

func (s *Search) restart() {
	s.pending.depth = 0
	s.pending.push(&s.root)
}

// Advance counts up to limit further solutions, and stores the last in last.
// It returns fewer when none are left, or with the context's error.
func (s *Search) Advance(ctx context.Context, limit int, last *Board) (int, error) {
	total := 0
	for total < limit && s.pending.depth > 0 {
		if err := stop.Err(ctx); err != nil {
			return total, err
		}
		s.slices++
		var found int
		if s.stalled {
			found = s.guard.explore(s.kernel, &s.pending, last)
		} else {
			found = s.kernel.explore(&s.pending, limit-total, last)
			if found == 0 && !s.found && s.pending.depth > 0 {
				s.restart() // the guard does better from the top than under our guesses
			}
		}
		total += found
		s.found = s.found || found > 0
		s.stalled = found == 0
	}
	return total, nil
}
