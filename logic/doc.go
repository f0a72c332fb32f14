// Package logic solves Sudoku as a person does, one explained step at a time.
//
// For a game, a [Tutor] gives the way to the next digit from a player's own
// [Position], [Check] finds their mistakes, and a [Language] words both. For a
// lesson, [Example] has a position for each [Technique], [Find] lists its instances,
// and [Showcase] makes a generator produce puzzles that call for it.
//
// [Grade] rates a puzzle, and [Level.Accept], [Between], [WorkBetween] and [Needs]
// make a generator produce puzzles of a difficulty. [Hint] and [Steps] give the steps
// that a rating rests on.
//
// Scores are on the scale of Sudoku Explainer 1.2.1: each Technique has a score, the
// rater always takes the easiest [Step], and a puzzle's score is that of its hardest
// step. Scores up to 4.4, and so every [Level], are the same in every release and for
// every shuffled copy of a puzzle.
//
// Every function is safe for concurrent use. Those that take a context, but for Find,
// need a puzzle with exactly one solution, and otherwise return the error of
// [sudoku.Solve]. They return the context's error within about a millisecond.
package logic
