package chains

import (
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// lengthBonus returns L for a proof of so many nodes: a tenth for each of 4, 6,
// 8, 12, 16, 24, ... that nodes-2 exceeds.
func lengthBonus(nodes int) (bonus deduction.Score) {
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
		for _, c := range t.lemmas[-1-n.why].causes {
			causes = append(causes, denial(c.Cell, c.Digit))
		}
	case n.why > 0:
		for c := range t.board.Where[digit].Intersect(board.Unit(n.why - 1).Cells()).Without(cell).All() {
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
func (t *trace) appendProof(proof []deduction.Inference, goals ...claim) []deduction.Inference {
	needed, _ := t.support(goals...)
	index := map[claim]int{}
	for _, n := range t.nodes {
		if !needed.has(n.claim) {
			continue
		}
		link := deduction.Inference{Candidate: n.claim.candidate(), Holds: n.claim.holds(), Unit: board.Unit(max(n.why, 0) - 1)}
		if n.why < 0 {
			link.Nested = t.lemmas[-1-n.why].step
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
func provedStep(t *deduction.Technique, nodes int, proof []deduction.Inference) *deduction.Step {
	step := &deduction.Step{Technique: t, Score: t.Base + lengthBonus(nodes), Proof: proof}
	var listed board.Candidates
	for _, link := range proof {
		if !listed.Has(link.Candidate) {
			listed.Add(link.Candidate)
			step.Because = append(step.Because, link.Candidate)
		}
	}
	return step
}

func concluding(step *deduction.Step, c claim) *deduction.Step {
	if c.holds() {
		return step.Placing(c.cell(), c.digit())
	}
	return step.Eliminating([]board.Candidate{c.candidate()})
}
