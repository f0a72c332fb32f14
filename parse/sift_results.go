package parse

import (
	"slices"

	"github.com/sudoku/sudoku"
)

// A find is a grid that a reader has come upon, or something that was meant to
// be one.
type find struct {
	grid   sudoku.Grid
	err    *Error
	source string // see Reader.Source
	line   int
	format Format
	role   role
	blanks blankSet // that its fields or items use
	marked bool     // it came as pencil marks
	vague  bool     // err is about something that may as well be an id or a hash
}

func failure(err *Error, format Format) find { return find{err: err, line: err.Line, format: format} }

func (f *find) isFull() bool { return f.err == nil && isFull(&f.grid) }

// results is the sequence of puzzles that the readers add to.
type results struct {
	queue []find
	taken int // from queue
	total int // puzzles so far, good or bad

	previous       sudoku.Grid // empty after a bad puzzle
	previousMarked bool
	previousFormat Format
	previousBad    bool // and it was not named a solution

	// A number alone on a line before the first puzzle is their count, unless
	// later puzzles have one too: then they are ids, or UVa 989's box sizes.
	count     int
	countLine int  // 0: there is no count
	numbered  bool // a number stands before the next puzzle
}

// add queues f, unless it only restates the puzzle before it.
func (r *results) add(f *find) {
	if f.err == nil && f.blanks&blankMinusOne != 0 && f.blanks&blankZero != 0 {
		f.err = errorAt(f.line, 0, "the grid has both -1 and 0, so its digits may count from 0; write them as 1 to 9")
	}
	r.queue = append(r.queue, *f)
	r.admit()
}

// addPlain adds a line of 81 characters, and reports whether they were digits
// and dots. It decodes them in place, because a copy costs as much again.
func (r *results) addPlain(text *[81]byte, line int, as role) bool {
	n := len(r.queue)
	r.queue = slices.Grow(r.queue, 1)[:n+1]
	f := &r.queue[n]
	if !decodePlain(&f.grid, text) {
		r.queue = r.queue[:n]
		return false
	}
	f.err, f.source, f.line, f.format, f.role, f.marked, f.vague = nil, "", line, Line, as, false, false
	r.admit()
	return true
}

// admit keeps or drops the find at the end of the queue.
func (r *results) admit() {
	f := &r.queue[len(r.queue)-1]
	if r.numbered && r.total > 0 {
		r.countLine = 0
	}
	r.numbered = false
	if f.err != nil {
		f.grid = sudoku.Grid{}
	} else if keeps(&f.grid, &r.previous) && r.restates(f) {
		if r.previousBad = false; !f.marked {
			r.previous = f.grid
		}
		r.queue = r.queue[:len(r.queue)-1]
		return
	}
	r.previous, r.previousMarked, r.previousFormat = f.grid, f.marked, f.format
	r.previousBad = f.err != nil && f.role != roleSolution
	r.total++
}

// restates reports whether f, which keeps the previous puzzle's clues, is its
// solution, a player's board or its pencil marks.
func (r *results) restates(f *find) bool {
	counted := r.countLine > 0 && r.total < r.count && f.role != roleSolution
	if counted || f.role == rolePuzzle {
		return false
	}
	if r.previousBad { // a solution must not take the place of its damaged puzzle
		return f.role == roleSolution && f.isFull()
	}
	return answers(&f.grid, &r.previous) || f.role == rolePlayed && continues(&f.grid, &r.previous) || f.marked && !r.previousMarked && r.previous != sudoku.Grid{}
}

func (r *results) fail(err *Error, format Format) {
	f := failure(err, format)
	r.add(&f)
}

// next returns the oldest find, which is valid until the next add, or nil.
func (r *results) next() *find {
	if r.taken == len(r.queue) {
		r.queue, r.taken = r.queue[:0], 0
		return nil
	}
	r.taken++
	return &r.queue[r.taken-1]
}

// number notes a line that has only the number n.
func (r *results) number(n, line int) {
	if r.numbered = true; r.total == 0 && r.countLine == 0 {
		r.count, r.countLine = n, line
	}
}

// checkCount is for the end of the input. Above a single grid, 9 may be its side,
// and 3 its box size, as in UVa 989.
func (r *results) checkCount() {
	isSize := r.total == 1 && (r.count == 9 || r.count == 3 && r.previousFormat == Other)
	if r.countLine > 0 && r.count > 0 && r.count != r.total && !isSize {
		r.fail(errorAt(r.countLine, 0, "the count says %s, but the input has %d", plural(r.count, "puzzle"), r.total), r.previousFormat)
	}
}
