package sudoku

import "context"

// Options configure the searches of packages generate and twosol, and
// logic.GradeNested. The zero value works. A call honours a constraint or refuses
// it with [ErrOption]; it never ignores one. Negative numbers are always refused.
type Options struct {
	_ struct{}

	// Seed picks among the possible results. Every value is as good as any
	// other; none means "random".
	Seed uint64

	// Symmetry is the symmetry of the result's pattern of clues.
	Symmetry Symmetry

	// MinClues and MaxClues bound the result's number of clues, the caller's
	// own included. 0 is no bound.
	MinClues, MaxClues int

	// Accept, if set, is asked about each puzzle that meets the other
	// constraints, such as logic.Medium.Accept. Its answer must depend on the
	// puzzle alone. Its error ends the call, and its panic resurfaces on the
	// caller's goroutine. With several Workers it is called concurrently.
	Accept func(ctx context.Context, puzzle Grid) (bool, error)

	// Effort bounds a search, in steps that each method defines. 0 is that
	// method's default.
	Effort int

	// Workers is the number of goroutines that search. It never changes the
	// result. 0 and 1 search on the caller's goroutine.
	Workers int

	// Progress, if set, is called as a search goes on, which waits for it. The
	// calls never overlap, even if goroutines share a Generator or Searcher, so
	// it must be quick and must not call that same value.
	Progress func(Progress)

	// Solver does the solving; nil is the built-in kernel, which is far faster
	// than any Solver can be. With several Workers it is called concurrently. A
	// grid that it yields twice, or that is no solution, ends the call with an
	// [*OptionError].
	Solver Solver
}

// Progress tells how far a search has come.
type Progress struct {
	_     struct{}
	Done  int  `json:"done"`  // steps taken
	Total int  `json:"total"` // the most steps that the search will take
	Best  Grid `json:"best"`  // the best valid puzzle so far, or the empty grid
}
