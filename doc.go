// Package sudoku solves 9x9 Sudoku, and defines what the other packages of this
// module share: [Grid], [Options] and the errors.
//
// [Solve], [Count] and [Solutions] run on a SIMD kernel where the CPU has AVX2 or
// NEON, and on a portable one elsewhere or with the build tag purego. The rest is
// in the subpackages:
//
//   - [github.com/sudoku/sudoku/generate] completes a designer's draft to
//     a puzzle with one solution, and makes new puzzles.
//   - [github.com/sudoku/sudoku/logic] rates puzzles and gives hints.
//   - [github.com/sudoku/sudoku/parse] reads and writes puzzle files.
//   - [github.com/sudoku/sudoku/render] draws grids as SVG,
//     [github.com/sudoku/sudoku/render/raster] as images, and
//     [github.com/sudoku/sudoku/book] as a PDF for print.
//   - [github.com/sudoku/sudoku/twosol] finds puzzles with two solutions.
//   - [github.com/sudoku/sudoku/variant] does the main jobs for other sizes
//     and rules, and [github.com/sudoku/sudoku/variant/format] has their
//     files and links.
//   - [github.com/sudoku/sudoku/dlx] solves exact cover problems.
//
// # Promises
//
// No function panics, prints or changes shared state, whatever grid or options
// it is given. Every value may be used from many goroutines, except dlx.Matrix,
// game.Game and the Readers and Writers of files. No goroutine outlives a call, but
// for the last stage of a book that was stopped, and a callback's panic resurfaces on
// the caller's goroutine.
//
// Every search notices its context, which must not be nil, within about a
// millisecond of work. An optimising search that is stopped returns its best
// result so far, or the zero value, with the context's error.
//
// The API, the stored forms of values and the results of seeds stay the same in
// every later release. Error texts, and the order of solutions, may change.
package sudoku
