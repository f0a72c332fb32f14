package chains

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// An argument is the outline of a proof. A search weighs thousands, and only those
// that it keeps are traced again and written out.
type argument struct {
	technique  *deduction.Technique
	size       int
	conclusion claim
	links      links
	cases      [9]claim // the suppositions, and then zeros
	goal       claim    // that each case leads to, or zero if it leads to a contradiction
	unit       board.Unit
	cycle      bool
}

func (a *argument) score() deduction.Score {
	return a.technique.Base + depthBonus(a.links) + lengthBonus(a.size)
}

// victims returns what the argument rules out. Inside a trace, a digit is placed by
// ruling out the rest of its cell.
func (a *argument) victims(b *board.Board) []board.Candidate {
	if a.conclusion.holds() {
		return b.ListCell(a.conclusion.cell(), ^board.Bit(a.conclusion.digit()))
	}
	return []board.Candidate{a.conclusion.candidate()}
}

// step writes the argument out, in the position where it was found.
func (a *argument) step(s *deduction.Search) *deduction.Step {
	if s.ResultsOnly {
		return a.stepWith(nil)
	}
	memory := workspaces.Get().(*workspace)
	defer workspaces.Put(memory)
	t := &memory.trace
	var proof []deduction.Inference
	for _, supposed := range a.cases {
		if supposed == 0 {
			break
		}
		t.follow(s, supposed, a.links, &s.Board.Where, anyLength)
		if a.goal != 0 {
			proof = t.appendProof(proof, a.goal)
		} else {
			proof = t.appendProof(proof, t.last(), t.last().opposite())
		}
	}
	return a.stepWith(proof)
}

// stepWith returns the argument's step with a proof, or with none.
func (a *argument) stepWith(proof []deduction.Inference) *deduction.Step {
	step := concluding(provedStep(a.technique, a.size, proof), a.conclusion)
	step.Score = a.score()
	if a.unit != board.NoUnit {
		step.Units = []board.Unit{a.unit}
	}
	return step
}

// anySize is more than the size of a proof.
const anySize = math.MaxInt32

// records holds the best argument for each conclusion so far. It is a sparse set, so it is emptied in
// constant time.
type records struct {
	list    []argument
	index   [claims]int16 // into list; stale entries point at another conclusion, so a reset is free
	ceiling int           // no argument of this size is wanted
}

func (r *records) reset() { r.list, r.ceiling = r.list[:0], anySize }

func (r *records) of(conclusion claim) *argument {
	if i := int(r.index[conclusion]); i < len(r.list) && r.list[i].conclusion == conclusion {
		return &r.list[i]
	}
	return nil
}

// toBeat returns the size that an argument for the conclusion must stay below.
func (r *records) toBeat(conclusion claim) int {
	if a := r.of(conclusion); a != nil {
		return min(a.size, r.ceiling)
	}
	return r.ceiling
}

func (r *records) put(a *argument) {
	if old := r.of(a.conclusion); old != nil {
		*old = *a
		return
	}
	r.index[a.conclusion] = int16(len(r.list))
	r.list = append(r.list, *a)
}

// easiestFirst returns a copy of the arguments.
func (r *records) easiestFirst() []argument {
	list := slices.Clone(r.list)
	slices.SortStableFunc(list, func(a, b argument) int {
		return cmp.Or(cmp.Compare(a.score(), b.score()), cmp.Compare(a.size, b.size))
	})
	return list
}
