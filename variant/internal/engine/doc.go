// Package engine finds the solutions of a model.
//
// Each cell has a set of candidates. Constraints remove candidates (propagation), and when
// nothing more follows a search supposes a literal (a decision). A cell with no candidate left
// is a conflict. The propagators are in package constraint.
//
// Two searches race for each solution (race.go). This package's learns a clause from each
// conflict. It starts at once, so it finishes the easy puzzles alone. Package board's learns
// only where to decide, but is many times faster on hard puzzles up to 16x16, and gets most
// of the time there.
package engine
