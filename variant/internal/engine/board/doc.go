// Package board is the engine's impact-based search, for grids up to 16x16.
//
// It is plain backtracking with cheap steps. A position is small enough to copy, so there is no trail.
// A probe places one candidate in a copy, and propagates: a sweep of all houses at once, in vector
// instructions where the CPU has them, then the pairs, and then the constraints that are awake.
//
// Each probe also measures its candidate's impact: how much of the search it left. A survey of the
// position then picks the cell, or the places of a digit in a house, whose candidates have left least
// in total. The search tries one of them. If that is refuted, it removes it and picks afresh.
//
// For example, let a cell have two candidates that each tend to leave half of the search, and another
// cell three that each leave a tenth. The second is picked, though it has more.
//
//	position.go, sweep.go              the layout; singles and locked candidates
//	rules.go, agenda.go, propagate.go  pairs and constraints
//	impacts.go, survey.go              where to decide
//	board.go, dives.go                 the search, and the restarts that open it
package board
