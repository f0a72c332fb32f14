package scan

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A record gathers grids that belong together: those of a line, a CSV record, a JSON
// object or an XML element. It tells the puzzles from the rest. One with more than
// mostHeld grids is taken apart, as the collection that it is.
type record struct {
	finds    []Find
	scope    *scope // nil until something is noted
	layout   *Find  // its last map
	holds    bool   // finds has a puzzle
	played   bool   // it has had a player's board
	gave     bool   // puzzles from within it have been passed on already
	absent   *Error // a field that is named as the puzzle has none
	reported bool   // a field "error" has text, which tells of a failure elsewhere
}

func (r *record) reset() { *r = record{finds: r.finds[:0]} }

// beside returns the record's scope.
func (r *record) beside() *scope {
	if r.scope == nil {
		r.scope = &scope{}
	}
	return r.scope
}

func (r *record) note(n note, out *sequence) {
	if n.Weight != keys.Harmless {
		r.beside().add(n, out)
	}
}

func (r *record) add(f Find, out *sequence) {
	f.spotMap()
	if f.isMap {
		r.layout = new(Find)
		*r.layout = f
		r.beside().addMap(&f, out)
		return
	}
	if f.Role <= keys.Board && f.Err == nil && isMask(f.Cells) {
		f.Role = keys.Aside
	}
	r.played = r.played || f.Role == keys.Played
	if f.Role >= keys.Aside && r.holds || f.Role >= keys.Solution && r.gave {
		r.drop(&f, out)
		return
	}
	r.finds, r.holds = append(r.finds, f), r.holds || f.isPuzzle()
	if len(r.finds) == mostHeld {
		r.flush(out)
	}
}

// drop is for a find that is not the record's puzzle. That is no loss if it restates the
// puzzle, or is named for something else. But a link beside a grid may have the rules.
func (r *record) drop(f *Find, out *sequence) {
	isRelated := func(puzzle Find) bool {
		return puzzle.Role == keys.Puzzle && (keeps(f.Cells, puzzle.Cells) || keeps(puzzle.Cells, f.Cells))
	}
	isOtherGrid := f.Role == keys.Unnamed && f.Err == nil && !f.isFull() && !slices.ContainsFunc(r.finds, isRelated)
	if isOtherGrid || f.statesRules() && f.Role != keys.Solution && f.Role != keys.Played {
		r.note(note{Note: keys.Note{Weight: keys.Unread, What: "a second grid or link"}, line: f.Line}, out)
	}
}

// replace puts f in place of all but the first n finds.
func (r *record) replace(n int, f Find, out *sequence) {
	r.finds, r.absent = r.finds[:min(n, len(r.finds))], nil
	r.holds = slices.ContainsFunc(r.finds, func(f Find) bool { return f.isPuzzle() })
	r.add(f, out)
}

// missPuzzle notes a value that is named as the puzzle, but is none.
func (r *record) missPuzzle(value []byte, at Position, side int) {
	r.absent = at.Errorf("the puzzle is %s, not %d cells", Quote(value), side*side)
}

func (r *record) lacksPuzzle() bool { return r.absent != nil }
func (r *record) isEmpty() bool     { return len(r.finds) == 0 && !r.gave && r.layout == nil }

// giveWay is called before a puzzle leaves from within the record. Its own
// puzzles go first, and its solutions are no longer without one.
func (r *record) giveWay(out *sequence) {
	if r.holds {
		r.flush(out)
	}
	r.gave = true
}

// close passes on the record's puzzles, and makes it ready for the next.
func (r *record) close(format Format, out *sequence) {
	isUnfinished := func(f Find) bool { return f.Err == nil && !f.isFull() }
	isLinkToPuzzle := func(f Find) bool {
		return f.isLink() && f.Err == nil && f.Role != keys.Solution && f.Role != keys.Played
	}
	switch {
	case r.holds || r.gave || r.reported:
	case r.absent != nil && !r.hasFault(true) && !slices.ContainsFunc(r.finds, isLinkToPuzzle): // beside one, it is the title
		r.finds = append(r.finds[:0], Failure(r.absent, format))
	case r.layout != nil && !r.hasFault(true) && !slices.ContainsFunc(r.finds, isUnfinished):
		r.scope.layout = nil
		r.finds, r.layout.scope = r.finds[:0], r.scope
		out.add(r.layout)
	}
	r.flush(out)
	r.reset()
}

// flush passes on the puzzles and faults that the record holds.
func (r *record) flush(out *sequence) {
	r.gave = r.gave || r.holds
	state := sifting{
		broken: r.hasFault(!r.gave),
		named:  slices.ContainsFunc(r.finds, func(f Find) bool { return f.Role == keys.Puzzle }),
	}
	var store [4]int
	kept := store[:0]
	for i := range r.finds {
		if f := &r.finds[i]; r.holds && r.isWrongSolution(i) {
			*f = Failure(f.Start().Errorf("the solution does not have the givens of the puzzle beside it"), f.Format)
			f.Role = keys.Solution
			kept = append(kept, i)
			continue
		}
		if r.keeps(i, &state) {
			kept = append(kept, i)
		} else {
			r.drop(&r.finds[i], out)
		}
	}
	for _, i := range kept {
		r.finds[i].within(r.scope)
		out.add(&r.finds[i])
	}
	r.finds, r.holds = r.finds[:0], false
}

// sifting is what is known of a record as a whole.
type sifting struct {
	broken  bool // something that may be the puzzle is damaged
	named   bool // a find is named the puzzle
	faulted bool // an error has been kept
}

// keeps reports whether finds[i] is to be passed on.
func (r *record) keeps(i int, state *sifting) bool {
	switch f := &r.finds[i]; {
	case f.Role >= keys.Solution && !f.isFull() && (r.gave || state.broken):
		return false // whatever is wrong with a solution or a note, the puzzle is elsewhere
	case f.Err != nil:
		keep := (!state.named || f.Role == keys.Puzzle) && (!f.Vague || !r.gave && !state.faulted)
		state.faulted = state.faulted || keep
		return keep
	case f.Role == keys.Puzzle:
		return true
	case !f.isFull():
		return !state.named && (f.Role != keys.Board || !r.isPlayed(i))
	case state.broken:
		return false // a solution must not take the place of its damaged puzzle
	case f.Role >= keys.Aside && r.gave, f.Role == keys.Solution && r.gave && !r.holds:
		return false // its puzzle has gone ahead, so it cannot be checked
	}
	return !r.solves(i)
}

// hasFault reports whether something that may be the puzzle is damaged.
func (r *record) hasFault(evenVague bool) bool {
	for i := range r.finds {
		if f := &r.finds[i]; f.Err != nil && f.Role <= keys.Puzzle && (evenVague || !f.Vague) {
			return true
		}
	}
	return false
}

// solves reports whether the full grid finds[i] extends another of the record, or stands
// beside one that is not decoded yet. Of two equal grids, the first or the one so named is the puzzle.
func (r *record) solves(i int) bool {
	cells := r.finds[i].Cells
	for j := range r.finds {
		other := &r.finds[j]
		isPuzzle := j < i || other.Role == keys.Puzzle || !bytes.Equal(other.Cells, cells)
		if other.Err == nil && (other.Signature != Bare && other.Cells == nil || keeps(cells, other.Cells) && isPuzzle) {
			return true
		}
	}
	return false
}

// isWrongSolution reports whether finds[i] is a full grid that solves nothing, but is named
// a solution or has most givens of a puzzle, which an unrelated grid does not.
func (r *record) isWrongSolution(i int) bool {
	f := &r.finds[i]
	if !f.isFull() || f.Role == keys.Puzzle || f.Role > keys.Solution || r.solves(i) {
		return false
	}
	return f.Role == keys.Solution || slices.ContainsFunc(r.finds, func(other Find) bool {
		return other.isPuzzle() && !other.isFull() && keepsMost(f.Cells, other.Cells)
	})
}

// isPlayed reports whether finds[i] is another puzzle of the record, with or
// without digits added.
func (r *record) isPlayed(i int) bool {
	cells := r.finds[i].Cells
	for j := range r.finds {
		other := &r.finds[j]
		isCopy := cells != nil && bytes.Equal(other.Cells, cells) && (j < i || other.Role != keys.Board)
		if other.isPuzzle() && (continues(cells, other.Cells) || isCopy) {
			return true
		}
	}
	return false
}
