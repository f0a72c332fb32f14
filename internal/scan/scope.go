package scan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A note is something beside a grid that was not read, and its place.
type note struct {
	keys.Note
	line int

	// Words in free text are no part of a puzzle, and often mean something else. So
	// they are forgotten if the grid is known to have one solution.
	inProse bool
}

func (n note) String() string { return fmt.Sprintf("%s on line %d", n.What, n.line) }

// weakened returns the note for a puzzle to which it may or may not belong.
func (n note) weakened() note {
	n.Weight = min(n.Weight, keys.Unread)
	return n
}

// A scope is what stands beside the grids of a line, a record, an object or an element.
// It bears on all within it, whether it comes before or after them.
type scope struct {
	parent   *scope
	notes    []note
	layout   []byte
	boxes    []byte // the layout that keys such as "boxWidth" give
	text     string // of an object that has a rule which cannot be read
	released bool   // a puzzle from within has been yielded, so that nothing can be added to it
}

// mostNotes is enough for any message.
const mostNotes = 16

// add notes something beside the grids.
func (s *scope) add(n note, out *sequence) {
	switch {
	case n.Weight == keys.Harmless:
	case s.released && n.Weight > keys.Unread:
		out.fail(tooLate(n), Other)
	case slices.ContainsFunc(s.notes, func(old note) bool { return old.Note == n.Note }):
	case len(s.notes) < mostNotes:
		s.notes = append(s.notes, n)
	case n.Weight > s.notes[0].Weight:
		s.notes[0] = n
	}
}

func tooLate(n note) *Error {
	return OnLine(n.line).Errorf("%s bears on the rules, but the puzzles before it have been read as they stand; put it first", n.What)
}

// weigh notes a named value. If it has a grid or a map, sifting accounts for it, unless the
// name is a rule's: a map of cages is no jigsaw.
func (s *scope) weigh(key, value []byte, hasGrid bool, line int, out *sequence) {
	if hasGrid && !keys.NamesRuleButRegions(key) {
		return
	}
	side := out.grids.Side()
	switch width, isShape := keys.BoxWidth(key, value, side); {
	case !isShape:
		s.add(note{Note: keys.Weigh(key, value), line: line}, out)
	case width == 0 || s.released:
		s.add(note{Note: keys.Note{Weight: keys.Rule, What: Quote(key)}, line: line}, out)
	default:
		s.boxes = Boxes(side, width)
	}
}

// addMap notes a layout. Of two that differ, neither can be told to be a grid's.
func (s *scope) addMap(f *Find, out *sequence) {
	if s.released || s.layout != nil && !slices.Equal(s.layout, f.Layout) {
		s.add(note{Note: keys.Note{Weight: keys.Rule, What: "a further map of regions"}, line: f.Line}, out)
	}
	s.layout = f.Layout
}

// absorb takes over what an inner scope has, which has no puzzle of its own.
func (s *scope) absorb(inner *scope, line int, out *sequence) {
	for _, n := range inner.notes {
		s.add(n, out)
	}
	if inner.layout != nil {
		s.addMap(&Find{Layout: inner.layout, Line: line}, out)
	}
	if inner.boxes != nil {
		s.boxes = inner.boxes
	}
}

// heaviest returns the note that weighs most.
func (s *scope) heaviest() (heaviest note) {
	for _, n := range s.notes {
		if n.Weight > heaviest.Weight {
			heaviest = n
		}
	}
	return heaviest
}

// A ruleError is the cause for a puzzle with a rule that no reader knows in that form.
type ruleError string

func (e ruleError) Error() string {
	return "the puzzle has further rules (" + string(e) + "), in a form that cannot be read"
}

func furtherRules(n note) *Error { return &Error{OnLine(n.line), ruleError(n.What)} }

func isRefusal(err *Error) bool { return errors.As(err.Cause, new(ruleError)) }

// annotate adds a note for f alone.
func (f *Find) annotate(n note) { f.scope = &scope{parent: f.scope, notes: []note{n}} }

// within puts f and the scopes that it has into a further one.
func (f *Find) within(outer *scope) {
	link := &f.scope
	for *link != nil && *link != outer {
		link = &(*link).parent
	}
	*link = outer
}

func (f *Find) isWithin(outer *scope) bool {
	s := f.scope
	for s != nil && s != outer {
		s = s.parent
	}
	return s != nil
}

// SetBoxes notes the width of the boxes that a grid's text shows.
func (f *Find) SetBoxes(width int) {
	if side := SideOf(len(f.Cells)); side > 0 {
		f.scope = &scope{parent: f.scope, boxes: Boxes(side, width)}
	}
}

// Doubt notes something in a grid's text that may be a rule.
func (f *Find) Doubt(what string) {
	f.annotate(note{keys.Note{Weight: keys.Unread, What: what}, f.Line, true})
}

// resolve gives f the Layout, the Unread or the Err that its scopes call for. A puzzle
// that states its own rules takes nothing from them.
func (f *Find) resolve(grids GridReader) {
	var notes []note
	var boxes []byte
	for s := f.scope; s != nil && !f.statesRules(); s = s.parent {
		s.released, notes = true, append(notes, s.notes...)
		if f.Layout == nil {
			f.Layout = s.layout
		}
		if boxes == nil {
			boxes = s.boxes
		}
		f.Text = cmp.Or(f.Text, s.text)
	}
	hasMap := f.Layout != nil
	if !hasMap {
		f.Layout = boxes
	}
	f.scope = nil
	isProper := len(notes) > 0 && f.Err == nil && f.Signature == Bare && grids.IsProper(f.Cells)
	for _, n := range notes {
		switch {
		case n.AboutRegions && hasMap, n.Weight == keys.Unread && n.inProse && isProper:
		case n.Weight == keys.Unread && n.inProse:
			f.Unread = append(f.Unread, n.String())
		case n.Weight == keys.Unread:
			f.Unread = append(f.Unread, n.What)
		case f.Err == nil || !errors.As(f.Err.Cause, new(SizeError)):
			f.Err = furtherRules(n)
			return
		}
	}
}
