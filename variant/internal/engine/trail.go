package engine

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A trailer has the candidates of the clause-learning search, and the trail of how they came about.
type trailer struct {
	possible []digits // by cell
	root     []digits // the same before any decision

	trail    []event
	head     int   // the first event that has not been propagated
	levels   []int // where in the trail each decision begins
	conflict event // the change that would have emptied a cell

	// The houses and then the constraints are numbered from the cheapest up, and the lowest
	// one that is awake runs next.
	houses    []house
	awake     []uint64
	wakes     [][]wake // by cell
	wakeBlock []wake   // from which those are cut

	gathered []digits // the candidates that a propagator is given
	holders  [model.MaxSize * model.MaxSize]uint16
}

// An event narrowed a cell from before to the part of it that is in kept.
type event struct {
	cell         int32
	before, kept digits
	why          reason
}

// A reason is enough to work out later why an event happened, which is seldom needed (lazy
// explanation). The zero value is that of a fact or a decision.
type reason struct {
	kind  reasonKind
	index int32
}

type reasonKind uint8

const (
	decided      reasonKind = iota
	byPeer                  // the cell index holds the digit
	byHouse                 // the house index has no other place for the digit
	byPlaces                // the cell sees all the digit's places in the house index
	byArc                   // index is the other cell, and its arc
	byClause                // index is a learnt clause
	byConstraint            // index is a constraint, all of whose cells are to blame
)

const cellBits = 10 // of a byArc index

// reset gives every cell all digits.
func (t *trailer) reset(all digits) {
	t.trail, t.head, t.levels = t.trail[:0], 0, t.levels[:0]
	zeroed(&t.root, len(t.wakes))
	for cell := range zeroed(&t.possible, len(t.wakes)) {
		t.possible[cell] = all
	}
}

// restrict keeps only some of a cell's digits, or records a conflict if none is left.
func (t *trailer) restrict(cell int, kept digits, why reason) bool {
	before := t.possible[cell]
	return before&^kept == 0 || t.change(event{int32(cell), before, kept, why})
}

func (t *trailer) change(e event) bool {
	if e.before&e.kept == 0 {
		t.conflict = e
		return false
	}
	t.possible[e.cell] = e.before & e.kept
	t.trail = append(t.trail, e)
	return true
}

// keep restricts each of some cells to its own digits.
func (t *trailer) keep(cells []int, kept []digits, why reason) bool {
	for i, cell := range cells {
		if !t.restrict(cell, kept[i], why) {
			return false
		}
	}
	return true
}

// fail records a conflict among some cells.
func (t *trailer) fail(cells []int, why reason) bool { return t.restrict(cells[0], 0, why) }

// settle makes the present state, which rests on no decision, the root.
func (t *trailer) settle() {
	copy(t.root, t.possible)
	t.trail, t.head = t.trail[:0], 0
}

// backtrack undoes all but the first so many decisions.
func (t *trailer) backtrack(level int) {
	if level >= len(t.levels) {
		return
	}
	for _, e := range slices.Backward(t.trail[t.levels[level]:]) {
		t.possible[e.cell] = e.before
	}
	t.head, t.trail, t.levels = t.levels[level], t.trail[:t.levels[level]], t.levels[:level]
	clear(t.awake)
}
