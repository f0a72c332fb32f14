// Package dlx solves exact-cover problems with Dancing Links, as described by
// Donald Knuth in The Art of Computer Programming, section 7.2.2.1.
//
// A problem has items, and options that each cover some of them. A solution is
// a set of options that covers every primary item exactly once and every
// secondary item at most once. Seen as a [Matrix], the items are the columns
// and the options are the rows. Tilings, queens and Sudoku are such problems.
//
// [Solver] solves Sudoku this way. It shares no search code with the functions
// of package sudoku, which are faster, so each can check the other.
package dlx
