package sudoku

import (
	"context"
	"iter"
)

// A Solver lists solutions; dlx.Solver is one. The interface will never gain a
// method.
type Solver interface {
	// Solutions keeps the promises of the function [Solutions].
	Solutions(ctx context.Context, g Grid) iter.Seq2[Grid, error]
}

// A Completer adds clues to a draft until it has one solution;
// generate.Generator is one. The interface will never gain a method.
type Completer interface {
	// Complete returns a puzzle with one solution that holds the draft's clues.
	Complete(ctx context.Context, draft Grid) (Grid, error)
}

// A Maximizer looks for a puzzle whose two solutions differ in many cells;
// twosol.Searcher is one. The interface will never gain a method.
type Maximizer interface {
	// Maximize returns the best pair found whose Puzzle holds keep's clues.
	Maximize(ctx context.Context, keep Grid) (Pair, error)
}

// A Pair is a puzzle that has exactly the two solutions A and B.
type Pair struct {
	Puzzle Grid `json:"puzzle"`
	A      Grid `json:"a"`
	B      Grid `json:"b"`
}
