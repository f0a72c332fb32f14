package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// Marks are some digits in a cell.
type Marks struct {
	Cell   int
	Digits digits
}

// A Citation is a rule of the puzzle, and those of its cells that a step is about.
type Citation struct {
	Rule  int
	Cells []int
}

// A Step is one deduction.
type Step struct {
	Technique logic.Technique
	Score     int // in tenths

	Placed Marks // with no digit if it places none
	Struck []Marks
	Fault  bool // it shows that a supposition is false: a cell, a house or a rule has no way left

	Cells    []int  // of the pattern
	Digits   digits // of the pattern; 0 for all that the cells have
	Because  []Marks
	Blockers []int

	Groups  []int      // of the model, which the reasoning names
	Rules   []Citation // likewise
	Through []Citation // the rules by which its cells see each other, or lack a candidate

	Sides   [][]int  // the cells inside and outside, in the rule of 45 and the law of leftovers
	Sum     int      // those inside less those outside
	Sets    []digits // a cage's combinations, unless there are many
	Misfits []Misfit // why its other combinations do not fit
	Proof   []*Step  // of a contradiction, which supposes what it strikes; the last is a Fault

	// confined tells what the pattern rests on. If it is n, the Digits have no place in the first
	// n Groups outside the Cells, as in a hidden set. If it is 0, the Cells have no other digits,
	// as in a naked set.
	confined int

	// The step can be found again by the rung's finder, as the pattern with this key.
	rung    *rung
	subject *subject
	key     uint64

	// within, unless nil, has the only cells that the step may strike when it is found again.
	within []int
}

// setSource notes the rung and the subject that gave a step.
func (s *Step) setSource(r *rung, in *subject) {
	s.rung, s.subject, s.Technique, s.Score = r, in, r.technique, r.score
}

// A trace records steps. Under one, a finder returns after its first step. Every finder keeps the same
// protocol: it passes over a pattern if the board skips its key, and otherwise places or strikes, asks
// owesStep, and if so calls record and returns.
type trace struct {
	steps    []*Step
	only     *Step // unless nil, the one to find again
	detailed bool  // the steps are for a player

	// Under a dry trace, steps are recorded but not taken. A finder would then find the same
	// again, so known has the keys of the patterns to pass over.
	dry   bool
	known []uint64

	// What has changed since the last step.
	placed Marks
	struck []Marks
}

func (t *trace) last() *Step { return t.steps[len(t.steps)-1] }

// skips reports whether a finder must pass over the pattern with a key.
func (b *Board) skips(key uint64) bool {
	t := b.trace
	return t != nil && (t.only != nil && t.only.key != key || slices.Contains(t.known, key))
}

// owesStep reports whether a finder must now record a step and return.
func (b *Board) owesStep() bool {
	return b.trace != nil && (b.trace.placed.Digits != 0 || b.trace.struck != nil || b.broken)
}

// fail notes that the board has no solution.
func (b *Board) fail() {
	b.broken = true
	b.changes++
}

// lost returns the candidates that a cell or a house has run out of, in a step that is a fault.
func (b *Board) lost(s *Step) (marks []Marks) {
	if s.confined == 0 {
		return []Marks{{s.Cells[0], model.UpTo(b.Size)}}
	}
	for _, cell := range b.Groups[s.Groups[0]].Cells {
		marks = append(marks, Marks{cell, s.Digits})
	}
	return marks
}

// record makes a step of the changes since the last one. For a player, it adds the pattern's
// candidates and what they lean on.
func (b *Board) record(s *Step) {
	t := b.trace
	s.Placed, s.Struck, s.Fault = t.placed, t.struck, b.broken
	t.steps, t.placed, t.struck = append(t.steps, s), Marks{}, nil
	if !t.detailed {
		return
	}
	for _, cell := range s.Cells {
		marks := Marks{cell, b.domain(cell)}
		if s.Digits != 0 {
			marks.Digits &= s.Digits
		}
		s.Because = append(s.Because, marks)
	}
	if s.Fault && !s.isOfRule() {
		s.Because = b.lost(s)
		return
	}
	s.Blockers = b.blockers(s)
	s.Through = b.through(s)
}
