package parse

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku"
)

// maxRecord bounds the grids that a record holds back. A larger one is taken
// apart, as the collection that it is.
const maxRecord = 1024

// A record gathers grids that belong together: those of a line, a CSV record,
// a JSON object or an XML element. It tells the puzzles from the rest.
type record struct {
	finds    []find
	holds    bool   // finds has a puzzle
	played   bool   // it has had a player's board
	gave     bool   // puzzles from within it have been passed on already
	absent   *Error // a field that is named as the puzzle has none
	reported bool   // see excuse
	layout   []byte // of a jigsaw, which its puzzles are then
}

func (r *record) reset() { *r = record{finds: r.finds[:0]} }

func (f *find) isPuzzle() bool {
	return f.err == nil && (f.role == rolePuzzle || f.role <= roleBoard && !isFull(&f.grid))
}

// isMask reports whether grid only flags cells with a 1, as many as a puzzle has clues.
func isMask(grid *sudoku.Grid) bool {
	ones := bytes.Count(grid[:], []byte{1})
	return ones >= fewestClues && ones+bytes.Count(grid[:], []byte{0}) == len(grid)
}

func (r *record) add(f find, out *results) {
	if f.role <= roleBoard && f.err == nil && isMask(&f.grid) {
		f.role = roleAside
	}
	if layout := f.layout(); layout != nil && f.role != rolePuzzle {
		if f.role = roleAside; !isBoxes(layout) {
			r.layout = layout
		}
	}
	r.played = r.played || f.role == rolePlayed
	if f.role >= roleAside && r.holds || f.role >= roleSolution && r.gave {
		return
	}
	r.finds, r.holds = append(r.finds, f), r.holds || f.isPuzzle()
	if len(r.finds) == maxRecord {
		r.flush(out)
	}
}

// replace puts f in place of all but the first n finds.
func (r *record) replace(n int, f find, out *results) {
	r.finds, r.absent = r.finds[:min(n, len(r.finds))], nil
	r.holds = slices.ContainsFunc(r.finds, func(f find) bool { return f.isPuzzle() })
	r.add(f, out)
}

// missPuzzle notes a value that is named as the puzzle, but is none.
func (r *record) missPuzzle(value []byte, at position) {
	r.absent = errorAt(at.line, at.column, "the puzzle is %s, not 81 cells", quote(value))
}

func (r *record) lacksPuzzle() bool { return r.absent != nil }
func (r *record) isEmpty() bool     { return len(r.finds) == 0 && !r.gave }

// excuse notes text in a field "error", which tells of a failure elsewhere.
func (r *record) excuse() { r.reported = true }

// giveWay is called before a puzzle leaves from within the record. Its own
// puzzles go first, and its solutions are no longer without one.
func (r *record) giveWay(out *results) {
	if r.holds {
		r.flush(out)
	}
	r.gave = true
}

// close passes on the record's puzzles, and makes it ready for the next.
func (r *record) close(format Format, out *results) {
	if r.absent != nil && !r.holds && !r.gave && !r.reported && !r.hasFault(true) {
		r.finds = append(r.finds[:0], failure(r.absent, format))
	}
	r.flush(out)
	r.reset()
}

// flush passes on the puzzles and faults that the record holds.
func (r *record) flush(out *results) {
	r.gave = r.gave || r.holds
	broken := r.hasFault(!r.gave)
	named := slices.ContainsFunc(r.finds, func(f find) bool { return f.role == rolePuzzle })
	faulted := false
	for i := range r.finds {
		var keep bool
		switch f := &r.finds[i]; {
		case f.role >= roleSolution && !f.isFull() && (r.gave || broken):
			// Whatever is wrong with a solution or a note, the puzzle is elsewhere.
		case f.err != nil:
			keep = (!named || f.role == rolePuzzle) && (!f.vague || !r.gave && !faulted)
			faulted = faulted || keep
		case f.role == rolePuzzle:
			keep = true
		case !f.isFull():
			keep = !named && (f.role != roleBoard || !r.isPlayed(i))
		case broken:
			// A solution must not take the place of its damaged puzzle.
		case f.role >= roleAside && r.gave, f.role == roleSolution && r.gave && !r.holds:
			// Its puzzle has gone ahead, so it cannot be checked.
		default:
			keep = !r.solves(i)
		}
		if f := r.finds[i]; keep {
			if r.layout != nil && f.isPuzzle() {
				f = refuseJigsaw(position{line: f.line}, f.grid.String()+string(r.layout))
			}
			out.add(&f)
		}
	}
	r.finds, r.holds = r.finds[:0], false
}

// hasFault reports whether something that may be the puzzle is damaged.
func (r *record) hasFault(evenVague bool) bool {
	for i := range r.finds {
		if f := &r.finds[i]; f.err != nil && f.role <= rolePuzzle && (evenVague || !f.vague) {
			return true
		}
	}
	return false
}

// solves reports whether the full grid finds[i] extends another of the record.
// Of two equal grids, the first or the one so named is the puzzle.
func (r *record) solves(i int) bool {
	grid := &r.finds[i].grid
	for j := range r.finds {
		other := &r.finds[j]
		if other.err == nil && keeps(grid, &other.grid) && (j < i || other.role == rolePuzzle || other.grid != *grid) {
			return true
		}
	}
	return false
}

// isPlayed reports whether finds[i] is another puzzle of the record, with or
// without digits added.
func (r *record) isPlayed(i int) bool {
	grid := &r.finds[i].grid
	for j := range r.finds {
		other := &r.finds[j]
		if other.isPuzzle() && continues(grid, &other.grid) || other.isPuzzle() && other.grid == *grid && (j < i || other.role != roleBoard) {
			return true
		}
	}
	return false
}
