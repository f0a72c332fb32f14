package chains

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// Premises returns the candidates that a proof passes over: the other digits of a
// cell, or places in a unit, that neither a link's causes nor a split's cases name.
func Premises(step *deduction.Step) (premises board.Candidates) {
	for _, link := range step.Proof {
		var others board.Candidates
		switch {
		case link.Nested != nil:
			others = link.Nested.Premises()
		case link.Holds && len(link.From) > 0:
			others = alternatives(link.Candidate, link.Unit)
		default:
			continue
		}
		// What the proof itself denies need not be gone beforehand.
		for _, from := range link.From {
			cause := step.Proof[from]
			others[cause.Digit] = others[cause.Digit].Without(cause.Cell)
		}
		premises = premises.Union(others)
	}
	// A case split also needs its cases to be the only ones, unless they are a candidate and its denial.
	if cases := step.Suppositions(); len(cases) > 1 && cases[0] != cases[1] {
		u := board.NoUnit
		if len(step.Units) > 0 {
			u = step.Units[0]
		}
		premises = premises.Union(alternatives(cases[0], u).Minus(board.SetOf(cases)))
	}
	return premises
}

// alternatives returns a candidate's other places in a unit, or with NoUnit the
// other digits of its cell.
func alternatives(c board.Candidate, u board.Unit) board.Candidates {
	if u == board.NoUnit {
		return board.Cross(sudoku.CellSet{}.With(c.Cell), ^board.Bit(c.Digit))
	}
	return board.Cross(u.Cells().Without(c.Cell), board.Bit(c.Digit))
}
