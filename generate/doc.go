// Package generate makes puzzles that have exactly one solution: it completes a
// designer's draft, generates from nothing, removes needless clues, fills a
// pattern or a shape, softens a puzzle, and says what a draft lacks or has wrong.
//
// # Seeds
//
// The results of Complete, Completions, Minimize, Ease, Puzzle and Puzzles are
// defined by their arguments, the Options and the rules of Sudoku. They are the
// same with every Solver and any number of Workers, on every platform and in
// every later release, so a puzzle can be stored as its seed. Each tries numbered
// candidates, and returns the first that passes the clue bounds and Accept.
// Effort, the number of candidates, only decides between that result and
// [sudoku.ErrNotFound].
//
// Fewest, Pattern and Shape are open-ended searches. They repeat exactly within one
// release, and may find better results in the next.
//
// # Errors
//
// Every method may return [sudoku.ErrOption] for Options that it cannot honour,
// the context's error, and those of Accept and Solver. Clue bounds that no
// puzzle can meet match both [sudoku.ErrOption] and [sudoku.ErrImpossible].
// Where a method that tries candidates finds a proof that none can pass, it stops
// early with [sudoku.ErrImpossible], which never matches [sudoku.ErrNotFound].
package generate
