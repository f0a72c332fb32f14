package scan

import (
	"slices"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// mostHeld bounds the puzzles that are held back to see what else their record has.
const mostHeld = 1024

// A sequence is the queue of puzzles that the containers add to. It drops those that only
// restate the puzzle before them, and gives each what stands between it and its neighbours.
type sequence struct {
	grids GridReader
	queue []Find
	ready int // of queue, which may be yielded
	taken int // of those
	total int // puzzles so far, good or bad

	previous previous
	between  between

	// A number alone on a line before the first puzzle is their count, unless
	// later puzzles have one too: then they are ids, or UVa 989's box sizes.
	count     int
	countLine int  // 0: there is no count
	numbered  bool // a number stands before the next puzzle

	heldCells, previousCells []byte // see ownCells
}

// previous is what the last puzzle tells of the next grid.
type previous struct {
	cells  []byte // none after a bad puzzle
	marked bool
	bad    bool // and it was not named a solution
	format Format
}

// add queues f, unless it only restates the puzzle before it.
func (q *sequence) add(f *Find) {
	q.queue = append(q.queue, *f)
	q.admit()
}

func (q *sequence) addLoose(f *Find) {
	f.loose = true
	q.add(f)
}

// addPlain adds the grids of consecutive lines that have nothing but n cells each. One that
// has no bearing on its neighbours, nor they on it, is only counted by the Find before it.
func (q *sequence) addPlain(cells []byte, n, line int, as keys.Role) {
	isOrdinary := func(at int) bool {
		return at < len(cells) && !keeps(cells[at:at+n], cells[at-n:at]) && !IsLayout(cells[at:at+n])
	}
	for at := 0; at < len(cells); at, line, as = at+n, line+1, keys.Unnamed {
		q.addLoose(&Find{Cells: cells[at : at+n], Line: line, Format: OneLine, Role: as})
		f := q.waiting()
		if f == nil || f.Line != line || f.scope != nil || f.Layout != nil || !isOrdinary(at+n) {
			continue
		}
		for isOrdinary(at + 2*n) {
			at, line, f.more = at+n, line+1, f.more+1
		}
		q.total, q.previous.cells = q.total+f.more, cells[at:at+n]
	}
}

// ownCells copies the cells that are still needed, so that their memory can be used again.
func (q *sequence) ownCells() {
	q.previousCells = append(q.previousCells[:0], q.previous.cells...)
	q.previous.cells = q.previousCells
	if held := q.waiting(); held != nil {
		q.heldCells = append(q.heldCells[:0], held.Cells...)
		held.Cells = q.heldCells
	}
}

func (q *sequence) fail(err *Error, format Format) {
	f := Failure(err, format)
	q.add(&f)
}

// admit keeps or drops the find at the end of the queue.
func (q *sequence) admit() {
	last := len(q.queue) - 1
	f := &q.queue[last]
	if q.numbered && q.total > 0 {
		q.countLine = 0
	}
	q.numbered = false
	f.spotMap()
	if f.isMap {
		layout := *f
		q.queue = q.queue[:last]
		q.addMap(&layout)
		return
	}
	if f.Err == nil && q.restates(f) {
		q.previous.bad = false
		if !f.Marked {
			q.previous.cells = f.Cells
		}
		q.queue = q.queue[:last]
		return
	}
	if len(f.Cells) == samuraiSide*samuraiSide && isSamurai(f.Cells) {
		f.Err = refuseSamurai(f.Line)
	}
	if f.Err != nil {
		f.Cells = nil
	}
	q.takeBetween()
	q.previous = previous{f.Cells, f.Marked, f.Err != nil && f.Role != keys.Solution, f.Format}
	q.total++
}

// restates reports whether f is the previous puzzle's solution, a player's board or its pencil marks.
func (q *sequence) restates(f *Find) bool {
	p := &q.previous
	if !p.bad && !keeps(f.Cells, p.cells) {
		return false
	}
	counted := q.countLine > 0 && q.total < q.count && f.Role != keys.Solution
	switch {
	case counted || f.Role == keys.Puzzle:
		return false
	case p.bad: // a solution must not take the place of its damaged puzzle
		return f.Role == keys.Solution && f.isFull()
	}
	return Answers(f.Cells, p.cells) || f.Role == keys.Played && continues(f.Cells, p.cells) ||
		f.Marked && !p.marked && !isEmpty(p.cells)
}

func (q *sequence) decoded(cells []byte) {
	if q.isDrained() {
		q.previous.cells = cells
	}
}

func (q *sequence) isDrained() bool { return q.taken == len(q.queue) }

// next returns the oldest find that is ready, which is valid until the next add, or nil.
func (q *sequence) next() *Find {
	if q.taken > 0 && q.queue[q.taken-1].more > 0 {
		f := &q.queue[q.taken-1]
		f.Cells, f.Line, f.more = f.Cells[len(f.Cells):2*len(f.Cells)], f.Line+1, f.more-1
		return f
	}
	if q.taken == q.ready {
		if q.taken > 0 {
			q.queue, q.ready, q.taken = slices.Delete(q.queue, 0, q.taken), 0, 0
		}
		return nil
	}
	f := &q.queue[q.taken]
	q.taken++
	if f.scope != nil {
		f.resolve(q.grids)
	}
	return f
}

func (q *sequence) releaseAll() { q.ready = len(q.queue) }

// retract takes back the finds from within a scope that are still held.
func (q *sequence) retract(outer *scope) {
	kept := slices.DeleteFunc(q.queue[q.ready:], func(f Find) bool { return f.isWithin(outer) })
	if taken := len(q.queue) - q.ready - len(kept); taken > 0 {
		q.queue, q.total, q.previous = q.queue[:len(q.queue)-taken], q.total-taken, previous{}
	}
}

// release makes ready the finds that nothing after them can change, and reports whether
// others are left. One that states its own rules may be large, so it is never held.
func (q *sequence) release(inRecord bool) (holds bool) {
	switch n := len(q.queue); {
	case n == q.ready:
	case inRecord && n < mostHeld && !q.queue[n-1].statesRules():
	case q.waiting() != nil:
		q.ready = n - 1
	default:
		q.ready = n
	}
	return q.ready < len(q.queue)
}

// releaseBeforeWaiting is for a pipe, whose writer may wait for the answer before it sends
// more. A puzzle with one solution needs no further rule, and one on a line of its own
// seldom has a map on the next. A draft in rows is held until more comes, and so is a draft
// or a fault in an open record, which may yet prove to have a signature.
func (q *sequence) releaseBeforeWaiting(inRecord bool) {
	for ; q.ready < len(q.queue) && !q.between.hadMap && !q.between.title && len(q.between.notes) == 0; q.ready++ {
		f := &q.queue[q.ready]
		if f.Err != nil && inRecord || f.Err == nil && (inRecord || f.Tall) && !q.grids.IsProper(f.Cells) {
			return
		}
	}
}

// number notes a line that has only the number n.
func (q *sequence) number(n, line int) {
	q.numbered = true
	if q.total == 0 && q.countLine == 0 {
		q.count, q.countLine = n, line
	}
}

// checkCount is for the end of the input. Above a single grid, a number may be its side,
// or that of its boxes, as in UVa 989. A judge's own formats have a count there.
func (q *sequence) checkCount() {
	side := q.grids.Side()
	isJudged := side == 9 && q.previous.format != Other
	isSize := q.total == 1 && (q.count == side || q.count*q.count == side && !isJudged)
	if q.countLine > 0 && q.count > 0 && q.count != q.total && !isSize {
		q.fail(OnLine(q.countLine).Errorf("the count says %s, but the input has %d", Plural(q.count, "puzzle"), q.total), q.previous.format)
	}
}
