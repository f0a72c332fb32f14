package engine

import "github.com/sudoku/sudoku/variant/internal/engine/board"

// A tuning says when a Solver changes its ways. No result depends on it, so tests take it to
// extremes: small models would seldom reach the board, a restart or a full database.
type tuning struct {
	// Clause learning has a Solver to itself for patience conflicts in all, and each race for
	// headStart. Then the searches take turns, if the grid is small enough for the board.
	patience, headStart             int
	conflictsPerTurn, probesPerTurn int
	mostBoardSize                   int

	board board.Tuning

	relaxAfter int // probes for each cell

	firstRestart, restartUnit int // in conflicts; the first is early, since a matching finishes many puzzles

	leastClauses, clausesGrowth, mostClauses int // the database's limit, which grows with each reduction
}

// usualTuning was measured on published puzzles, and on drafts.
var usualTuning = tuning{
	patience: 15, headStart: 1, conflictsPerTurn: 8, probesPerTurn: 2048,
	mostBoardSize: board.MaxSize,
	board:         board.Tuning{DiveShare: 0.03, Lingering: 30, Grant: 64},
	relaxAfter:    100,
	firstRestart:  8, restartUnit: 200,
	leastClauses: 500, clausesGrowth: 20, mostClauses: 30_000,
}
