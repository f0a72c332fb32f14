package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
)

// lengthBonus returns L for a proof of so many nodes: a tenth for each of 4, 6,
// 8, 12, 16, 24, ... that nodes-2 exceeds.
func lengthBonus(nodes int) (bonus score) {
	for limit := 4; nodes-2 > limit; bonus++ {
		if bonus%2 == 0 {
			limit += limit / 2
		} else {
			limit += limit / 3
		}
	}
	return bonus
}

// appendCauses appends the claims from which a node follows directly.
func (t *trace) appendCauses(causes []claim, n node) []claim {
	cell, digit := n.claim.cell(), n.claim.digit()
	switch {
	case n.parent < 0:
	case n.why < 0:
		causes = appendPremises(causes, t.board, t.lemmas[-1-n.why])
	case n.why > 0:
		for c := range t.board.Where[digit].Intersect(Unit(n.why).internal().Cells()).Without(cell).All() {
			causes = append(causes, denial(c, digit))
		}
	case n.claim.holds():
		for other := range (t.board.Marks[cell] &^ board.Bit(digit)).All() {
			causes = append(causes, denial(cell, other))
		}
	default:
		causes = append(causes, t.nodes[n.parent].claim)
	}
	return causes
}

// appendPremises appends the denials that turn b into a position with the
// lemma's pattern.
func appendPremises(causes []claim, b *board.Board, lemma *Step) []claim {
	var cells, scope sudoku.CellSet
	var digits board.Mask
	for _, c := range lemma.Because {
		cells, digits = cells.With(c.Cell), digits|board.Bit(c.Digit)
	}
	switch unit := func(i int) sudoku.CellSet { return lemma.Units[i].internal().Cells() }; lemma.Technique {
	case NakedPair:
		scope, digits = cells, ^digits
	case HiddenPair:
		scope = unit(0).Minus(cells)
	case XWing:
		scope = unit(0).Union(unit(1)).Minus(cells)
	default:
		scope = unit(0).Minus(unit(1))
	}
	for _, c := range marksIn(b, scope, digits) {
		causes = append(causes, denial(c.Cell, c.Digit))
	}
	return causes
}

// support returns the goals and all the claims of the trace that they rest on,
// and how many those are.
func (t *trace) support(goals ...claim) (needed claimSet, size int) {
	for _, goal := range goals {
		needed.add(goal)
	}
	var buffer [32]claim
	for _, n := range slices.Backward(t.nodes) { // causes come before their effects
		if needed.has(n.claim) {
			size++
			for _, cause := range t.appendCauses(buffer[:0], n) {
				needed.add(cause)
			}
		}
	}
	return needed, size
}

// appendProof appends the branch that leads to the goals.
func (t *trace) appendProof(proof []Inference, goals ...claim) []Inference {
	needed, _ := t.support(goals...)
	index := map[claim]int{}
	for _, n := range t.nodes {
		if !needed.has(n.claim) {
			continue
		}
		link := Inference{Candidate: n.claim.candidate(), Holds: n.claim.holds(), Unit: Unit(max(n.why, 0))}
		if n.why < 0 {
			link.Nested = t.lemmas[-1-n.why]
		}
		for _, cause := range t.appendCauses(nil, n) {
			link.From = append(link.From, index[cause])
		}
		slices.Sort(link.From)
		index[n.claim] = len(proof)
		proof = append(proof, link)
	}
	return proof
}

// provedStep returns a step with no conclusion yet, which highlights its proof.
func provedStep(t Technique, nodes int, proof []Inference) *Step {
	step := newStep(t, nil).scoring(techniques[t].base + lengthBonus(nodes))
	step.Proof = proof
	for _, link := range proof {
		step.Because = appendNew(step.Because, link.Candidate)
	}
	return step
}

func (s *Step) concluding(c claim) *Step {
	if c.holds() {
		return s.placing(c.cell(), c.digit())
	}
	return s.eliminating([]Candidate{c.candidate()})
}

func (i *Inference) text() string {
	if i.Holds {
		return fmt.Sprintf("%v is %d", i.Candidate.Cell, i.Candidate.Digit)
	}
	return fmt.Sprintf("%v is not %d", i.Candidate.Cell, i.Candidate.Digit)
}

// explainProof words each branch as a sentence. If a link rests on more than the
// one before it, all are numbered so that it can name its causes.
func explainProof(proof []Inference) string {
	numbered := false
	for i, link := range proof {
		numbered = numbered || len(link.From) > 0 && !slices.Equal(link.From, []int{i - 1})
	}
	var text strings.Builder
	for i, link := range proof {
		switch {
		case i == 0:
			text.WriteString("If ")
		case len(link.From) == 0:
			text.WriteString(". If ")
		case len(proof[i-1].From) == 0:
			text.WriteString(", then ")
		case numbered:
			text.WriteString("; ")
		default:
			text.WriteString(", so ")
		}
		if numbered {
			fmt.Fprintf(&text, "[%d] ", i+1)
		}
		text.WriteString(link.text())
		if reason := link.reason(numbered); reason != "" {
			fmt.Fprintf(&text, " (%s)", reason)
		}
	}
	return text.String() + "."
}

func (i *Inference) reason(numbered bool) string {
	var parts []string
	switch {
	case len(i.From) == 0:
		return ""
	case i.Nested != nil && i.Nested.Technique.known():
		parts = append(parts, techniques[i.Nested.Technique].phrase+" in "+and(cellsOf(i.Nested.Because)))
	case i.Unit != 0:
		parts = append(parts, fmt.Sprintf("last place in %v", i.Unit))
	case i.Holds:
		parts = append(parts, "last candidate")
	}
	if numbered {
		var causes []string
		for _, from := range i.From {
			causes = append(causes, fmt.Sprintf("[%d]", from+1))
		}
		parts = append(parts, "by "+and(causes))
	}
	return strings.Join(parts, ", ")
}
