// Package variant handles Sudoku of any size from 4 to 25 under any rules:
// killer, jigsaw, X, thermometers, arrows, and all else that f-puzzles knows.
//
// A [Puzzle] is a [Grid] of givens, its regions, and a list of [Rule] values, each
// made by a constructor such as [Cage] or [Thermo]. [Table] states a rule of your
// own. Package variant/format reads and writes other programs' files and links.
//
//   - For a setter, [Generator.Complete] adds the givens, dots or other clues that a
//     draft needs. [Diagnose] says what is wrong with one, and [Survey] what is still open.
//   - For a game, [Generator.Puzzle] makes a puzzle from a [Recipe], a seed and a
//     level. [Hint] and [Check] help a player, and [Draw] makes the picture.
//   - [Solve], [Count], [Solutions] and [Grade] take any puzzle.
//
// Errors match those of package sudoku. All functions are safe for concurrent
// use, and none changes its arguments.
package variant
