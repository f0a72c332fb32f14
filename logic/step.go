package logic

import "github.com/sudoku/sudoku"

// A Candidate is a digit, from 1 to 9, in a cell.
type Candidate struct {
	Cell  sudoku.Cell `json:"cell"`
	Digit int         `json:"digit"`
}

func (c Candidate) valid() bool { return uint(c.Cell) < 81 && 1 <= c.Digit && c.Digit <= 9 }

// A Step is one deduction. It places a digit or rules candidates out. Its
// fields hold all that [Step.Text] needs, so it survives a trip through JSON.
type Step struct {
	_         struct{}
	Technique Technique `json:"technique"`
	Score     float64   `json:"score"`

	// Place holds the digit to enter, if any. The candidates that the rules
	// then forbid are not listed in Eliminate.
	Place []Candidate `json:"place,omitempty"`

	// Eliminate holds the candidates to rule out, if any.
	Eliminate []Candidate `json:"eliminate,omitempty"`

	// Because is the pattern to highlight.
	Because []Candidate `json:"because,omitempty"`

	// Blockers holds the filled cells that the reasoning leans on: those whose
	// digits keep other candidates out of the pattern, such as the ones that leave a
	// hidden single its only place. None of them is needless. What was ruled out by
	// hand or by an earlier step has no blocker.
	Blockers sudoku.CellSet `json:"blockers,omitzero"`

	// Units holds the rows, columns and boxes that the reasoning names, if any.
	Units []Unit `json:"units,omitempty"`

	// Groups holds the parts of the pattern that a picture should tell apart: the
	// two colors of a SimpleColoring, the fins of a finned fish, the core and the two
	// wings of a SueDeCoq, or the almost locked sets.
	Groups []sudoku.CellSet `json:"groups,omitempty"`

	// Variant is the type of a UniqueLoop or a BivalueGrave (1 to 4), of a
	// SimpleColoring (1 is a trap, 2 a wrap) or of an ALSXZ (its links, 1 or 2).
	Variant int `json:"variant,omitempty"`

	// Proof holds the links of a cycle, of chains, or of a named pattern that is a
	// chain, one branch after another. Each branch begins with a supposition.
	Proof []Inference `json:"proof,omitempty"`
}

// An Inference is one link of a proof: under its branch's supposition, a
// candidate is true or is false.
type Inference struct {
	_         struct{}
	Candidate Candidate `json:"candidate"`
	Holds     bool      `json:"holds"` // whether the cell takes the digit

	// From holds the indices in the Proof of the earlier inferences that this
	// one follows from. A supposition has none.
	From []int `json:"from,omitempty"`

	// Unit is set if the candidate holds as the digit's last place in that unit.
	Unit Unit `json:"unit,omitempty"`

	// Nested is set if the link is a step of its own, which is open once the
	// inferences in From are granted.
	Nested *Step `json:"nested,omitempty"`
}
