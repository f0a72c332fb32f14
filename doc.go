// Package sudoku solves 9x9 Sudoku, and defines what the other packages of this
// module share: [Grid], [Options] and the errors.
package sudoku
