package dlx

import (
	"context"

	"github.com/sudoku/sudoku/internal/stop"
)

// stride is how many rounds of a loop pass between two looks at the context. In a
// large matrix, one step of the search can take millions.
const stride = 1 << 11

// A watch looks at a search's context. Once it has an error, loops have been cut
// short and the links are of no more use.
type watch struct {
	ctx context.Context
	err error
}

func newWatch(ctx context.Context) *watch { return &watch{ctx: ctx} }

// ended reports whether the context has. Inlined, it would keep endedAt from being so.
//
//go:noinline
func (w *watch) ended() bool {
	if w.err == nil {
		w.err = stop.Err(w.ctx)
	}
	return w.err != nil
}

// endedAt is ended for the given round of a loop, and looks once in each stride.
func (w *watch) endedAt(round int) bool { return round&(stride-1) == stride-1 && w.ended() }

// quicklyCleared is the longest slice that takes under a millisecond to clear.
const quicklyCleared = 1 << 17

// allocate is make, or nil once the context has ended. Clearing a long slice cannot
// be stopped, so another goroutine does it, and need not be waited for.
func allocate[T any](w *watch, length, capacity int) []T {
	switch {
	case w.ended():
		return nil
	case capacity <= quicklyCleared:
		return make([]T, length, capacity)
	}
	made := make(chan []T, 1)
	go func() { made <- make([]T, length, capacity) }()
	select {
	case slice := <-made:
		return slice
	case <-w.ctx.Done():
		w.err = w.ctx.Err()
		return nil
	}
}
