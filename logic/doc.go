// Package logic solves Sudoku as a person does, one explained step at a time.
//
// [Grade] rates a puzzle, and [Level.Accept], [Between] and [Needs] make a
// generator produce puzzles of a difficulty. [Hint] gives a player the easiest
// next [Step] from their own [Position], [Check] finds their mistakes, and
// [Steps] explains a whole solution.
//
// Scores are on the scale of Sudoku Explainer 1.2.1: each [Technique] has a
// score, the solver always takes the easiest step, and a puzzle's score is that
// of its hardest step. Scores up to 4.4, and so every [Level], are the same in
// every release and for every shuffled copy of a puzzle.
//
// Every function is safe for concurrent use. Those that take a context need a
// puzzle with exactly one solution, and otherwise return the error of
// [sudoku.Solve]. They return the context's error within about a millisecond.
package logic
