// Package twosol finds puzzles with exactly two solutions.
//
// The two solutions of such a puzzle usually differ in 4 to 18 cells.
// [Searcher.Maximize] looks for the largest difference, [Searcher.Rival] does the
// same when one solution is given, [Searcher.Sparsest] looks for the fewest
// clues, and [Searcher.Thin] for the fewest of a given grid's. [Check] verifies a
// puzzle from any source. The difference of a pair is pair.A.Diff(pair.B).Len().
//
// The searches are open-ended. Each returns the best pair that it found within
// Options.Effort, and more Effort never gives a worse one. Within one release
// the result depends on the input, the Seed, the Effort and the constraints, and
// never on the Workers, the Solver or the platform. A search that its context
// stops returns its best pair so far, or the zero Pair, with the context's
// error. To search until a deadline, set Effort to math.MaxInt: memory does not
// grow with Effort.
package twosol
