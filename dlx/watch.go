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

// ended reports whether the context has.
func (w *watch) ended() bool {
	if w.err == nil {
		w.err = stop.Err(w.ctx)
	}
	return w.err != nil
}

// endedAt is ended for the given round of a loop, and looks once in each stride.
func (w *watch) endedAt(round int) bool { return round&(stride-1) == stride-1 && w.ended() }

// allocate is make, or nil once the context has ended: clearing a large slice
// takes long enough to look first.
func allocate[T any](w *watch, length, capacity int) []T {
	if w.ended() {
		return nil
	}
	return make([]T, length, capacity)
}
