package chains

import (
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// lengthBonus returns L for a proof of so many nodes: a tenth for each of 4, 6,
// 8, 12, 16, 24, ... that nodes-2 exceeds.
func lengthBonus(nodes int) (bonus deduction.Score) {
	for nodes >= sizeAbove(bonus) {
		bonus++
	}
	return bonus
}

// SingleBranchBonus is the greatest L of a proof with one supposition and no chain inside,
// which can at most assert and deny each of the 729 candidates.
const SingleBranchBonus deduction.Score = 17

// sizeAbove returns the fewest nodes for which L is more than bonus.
func sizeAbove(bonus deduction.Score) int { return (4+2*int(bonus%2))<<min(bonus/2, 24) + 3 }

// appendCauses appends the claims from which a node follows directly.
func (t *trace) appendCauses(causes []claim, n node) []claim {
	cell, digit := n.claim.cell(), n.claim.digit()
	// A node's why tells its kind: the supposition, a lemma's victim, the last place in a unit, the last
	// candidate of a cell, or a denial by a weak link.
	switch {
	case n.parent < 0:
	case n.why < 0:
		causes = append(causes, t.lemmaOf(n).causes...)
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

// A tally is the size of a proof: the claims of each branch, and each different
// chain inside them once.
type tally struct {
	size  int
	inner []uint64 // the fingerprints of the chains counted so far
}

// support returns the goals and all the claims of the trace that they rest on, which is their cone in
// the implication graph, and adds its size to a tally.
func (t *trace) support(sum *tally, goals ...claim) (needed claimSet) {
	for _, goal := range goals {
		needed.add(goal)
	}
	var buffer [32]claim
	for _, n := range slices.Backward(t.nodes) { // causes come before their effects
		if !needed.has(n.claim) {
			continue
		}
		sum.size++
		for _, cause := range t.appendCauses(buffer[:0], n) {
			needed.add(cause)
		}
		if n.why < 0 {
			if l := t.lemmaOf(n); l.size > 0 && !slices.Contains(sum.inner, l.fingerprint) {
				sum.size, sum.inner = sum.size+l.size, append(sum.inner, l.fingerprint)
			}
		}
	}
	return needed
}

// appendProof appends the branch that leads to the goals.
func (t *trace) appendProof(proof []deduction.Inference, goals ...claim) []deduction.Inference {
	needed := t.support(new(tally), goals...)
	index := map[claim]int{}
	for _, n := range t.nodes {
		if !needed.has(n.claim) {
			continue
		}
		link := deduction.Inference{Candidate: n.claim.candidate(), Holds: n.claim.holds(), Unit: board.Unit(max(n.why, 0) - 1)}
		if n.why < 0 {
			link.Nested = t.lemmaOf(n).step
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

// concluding makes a claim the step's conclusion, and returns the step.
func concluding(step *deduction.Step, c claim) *deduction.Step {
	if c.holds() {
		return step.Placing(c.cell(), c.digit())
	}
	return step.Eliminating([]board.Candidate{c.candidate()})
}
