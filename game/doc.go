// Package game is all that a Sudoku app needs, behind one door for every kind of puzzle.
//
// [Puzzle] makes the n-th puzzle of a [Kind] and a [Tier], the same one in every release. A [Game]
// holds a player's digits, notes and history, gives hints and pictures, and is saved as JSON or in
// SQL. Neither a puzzle nor a save holds the solution, so both can be sent to the player.
//
// Package game/bridge offers the same to phones and browsers. For other rules, sizes or levels, make
// a puzzle with package variant and pass it to [New].
//
// Errors match those of package sudoku.
package game
