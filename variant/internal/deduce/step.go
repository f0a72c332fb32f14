package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/logic"
)

// Marks are some digits in a cell.
type Marks struct {
	Cell   int
	Digits digits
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

	Groups []int // of the model, which the reasoning names
	Rules  []int // of the puzzle, likewise

	Sides [][]int  // the cells inside and outside, in the rule of 45 and the law of leftovers
	Sum   int      // those inside less those outside
	Sets  []digits // a cage's combinations, unless there are many
	Proof []*Step  // of a contradiction, which supposes what it strikes; the last is a Fault

	// confined is how many of Groups have the Digits in the Cells alone. With none, the
	// pattern rests on what its Cells lack.
	confined int

	// The step can be found again by the rung's finder, as the pattern with this key.
	rung    *rung
	subject *subject
	key     uint64
}

func (s *Step) setSource(r *rung, in *subject) {
	s.rung, s.subject, s.Technique, s.Score = r, in, r.technique, r.score
}

// A trace records steps. Under one, a finder returns after its first step.
type trace struct {
	steps    []*Step
	only     uint64 // unless 0, the key of the one pattern to look at
	detailed bool   // the steps are for a player

	// What has changed since the last step.
	placed Marks
	struck []Marks
}

func (t *trace) last() *Step { return t.steps[len(t.steps)-1] }

// skips reports whether a finder must pass over the pattern with a key.
func (b *Board) skips(key uint64) bool {
	return b.trace != nil && b.trace.only != 0 && b.trace.only != key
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
	s.Blockers = b.blockers(s)
}

// premises lists the candidates whose absence from open cells makes a pattern.
func (b *Board) premises(s *Step) (absent []Marks) {
	add := func(cell int, lacking digits) {
		if b.filled[cell] == 0 || cell == s.Placed.Cell && s.Placed.Digits != 0 {
			absent = append(absent, Marks{cell, lacking & b.allowed[cell] &^ b.domain(cell)})
		}
	}
	if s.confined == 0 {
		for _, cell := range s.Cells {
			add(cell, ^s.Digits)
		}
	}
	for _, group := range s.Groups[:s.confined] {
		for _, cell := range b.Groups[group].Cells {
			if !slices.Contains(s.Cells, cell) {
				add(cell, s.Digits|s.Placed.Digits)
			}
		}
	}
	return absent
}

// blockers returns filled cells that account for the premises, none of them needless.
// For a rule they are its own filled cells.
func (b *Board) blockers(s *Step) (chosen []int) {
	earlier := func(cell int) bool { return b.filled[cell] != 0 && (cell != s.Placed.Cell || s.Placed.Digits == 0) }
	if s.Rules != nil || s.Sides != nil {
		return slices.DeleteFunc(slices.Sorted(slices.Values(s.Cells)), func(cell int) bool { return !earlier(cell) })
	}
	absent := b.premises(s)
	blocks := func(cell int, m Marks) bool { return m.Digits&b.domain(cell) != 0 && b.peers[cell].has(m.Cell) }
	for cell := range b.filled {
		if earlier(cell) && slices.ContainsFunc(absent, func(m Marks) bool { return blocks(cell, m) }) {
			chosen = append(chosen, cell)
		}
	}
	for i, cell := range slices.Backward(chosen) {
		alone := func(m Marks) bool {
			return blocks(cell, m) && !slices.ContainsFunc(chosen, func(other int) bool {
				return other != cell && b.filled[other] == b.filled[cell] && blocks(other, m)
			})
		}
		if !slices.ContainsFunc(absent, alone) {
			chosen = slices.Delete(chosen, i, i+1)
		}
	}
	return chosen
}
