package scan

import "github.com/sudoku/sudoku/internal/scan/keys"

// between is what stands between the puzzles of a text, outside any record: labels,
// titles and maps. Nothing there says whether it belongs to the puzzle before it or to
// the one after. A map goes to the one before unless that has its own. A note between
// two puzzles goes to both, but refuses neither.
type between struct {
	notes   []note // since the last puzzle
	layout  *Find  // a map whose puzzle is still to come
	heading *note  // bears on all further puzzles
	title   bool   // the heading has come since the last puzzle
	hadMap  bool

	unpaired    int // the line of the last puzzle, if a map may still follow it
	unpairedBad bool
}

// waiting returns the last puzzle, if it is still held and a map or a note may follow it.
func (q *sequence) waiting() *Find { return q.waitingAt(len(q.queue) - 1) }

func (q *sequence) waitingAt(i int) *Find {
	if i < q.ready {
		return nil
	}
	if f := &q.queue[i]; f.loose && f.Err == nil && f.Signature == Bare {
		return f
	}
	return nil
}

// noteBetween adds a note for the puzzles next to it, and if it lasts for all later ones.
func (q *sequence) noteBetween(n note, lasts bool) {
	if b := &q.between; len(b.notes) < mostNotes {
		b.notes = append(b.notes, n)
	}
	if weak := n.weakened(); lasts {
		q.between.heading = &weak
	}
}

// noteTitle adds a note for all later puzzles or, if none comes, for the last.
func (q *sequence) noteTitle(n note) { q.between.heading, q.between.title = &n, true }

// takeBetween gives the find at the end of the queue what has come since the one before it.
func (q *sequence) takeBetween() {
	b, last := &q.between, len(q.queue)-1
	f := &q.queue[last]
	if b.heading != nil {
		f.annotate(*b.heading)
	}
	for _, n := range b.notes {
		if before := q.waitingAt(last - 1); before != nil {
			n = n.weakened()
			before.annotate(n)
		}
		f.annotate(n)
	}
	b.notes, b.title, b.unpaired, b.unpairedBad = b.notes[:0], false, 0, f.Err != nil
	switch {
	case b.layout != nil && f.Layout == nil:
		f.Layout, f.Line = b.layout.Layout, min(f.Line, b.layout.Line)
		q.notePair(b.layout.Line)
		b.layout = nil
	case f.loose && f.Layout == nil && f.Signature == Bare && (f.scope == nil || f.scope.layout == nil):
		b.unpaired = f.Line
	}
}

// notePair notes a map that was given to its neighbour. It may be meant for later grids too.
func (q *sequence) notePair(line int) {
	q.between.hadMap = true
	q.between.heading = &note{keys.Note{Weight: keys.Unread, What: "the map of regions", AboutRegions: true}, line, true}
}

// addMap takes a layout that is in no record with a puzzle.
func (q *sequence) addMap(f *Find) {
	b := &q.between
	before := q.waiting()
	switch {
	case !f.loose:
		q.endMap()
		alone := f.alone()
		q.add(&alone)
	case b.unpaired == 0:
		q.endMap()
		f.Cells = append([]byte(nil), f.Cells...)
		b.layout = f
	case before != nil:
		before.Layout = f.Layout
		q.notePair(f.Line)
		for _, n := range b.notes {
			before.annotate(n)
		}
		b.notes, b.title = b.notes[:0], false
	case !b.unpairedBad:
		const cause = "this map of regions came after the puzzle of line %d had been read without it; send both on one line"
		q.fail(OnLine(f.Line).Errorf(cause, b.unpaired), Other)
		q.notePair(f.Line)
	}
	b.unpaired = 0
}

// endMap passes on a map for which no puzzle has come.
func (q *sequence) endMap() {
	if f := q.between.layout; f != nil {
		q.between.layout = nil
		alone := f.alone()
		q.add(&alone)
	}
}

// finish is for the end of the input, where all that is left belongs to the last puzzle.
func (q *sequence) finish() {
	q.endMap()
	notes := q.between.notes
	if q.between.title {
		notes = append(notes, *q.between.heading)
	}
	last := q.waiting()
	q.between = between{}
	for _, n := range notes {
		switch {
		case last != nil:
			last.annotate(n)
		case n.Weight > keys.Unread && q.total > 0 && !q.previous.bad:
			q.fail(tooLate(n), Other)
		case q.total == 0:
			q.fail(OnLine(n.line).Errorf("no puzzle: found %s, but no grid; rules in this form cannot be read", n.What), Other)
		}
	}
}
