package logic_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func cellsOf(candidates []logic.Candidate) (cells sudoku.CellSet) {
	for _, c := range candidates {
		cells = cells.With(c.Cell)
	}
	return cells
}

func TestTextOfAnyStepIsOneLine(t *testing.T) {
	candidate := rapid.Custom(func(t *rapid.T) logic.Candidate {
		return logic.Candidate{Cell: sudoku.Cell(rapid.IntRange(-1, 82).Draw(t, "cell")), Digit: rapid.IntRange(-1, 10).Draw(t, "digit")}
	})
	unit := rapid.Map(rapid.IntRange(-1, 28), func(u int) logic.Unit { return logic.Unit(u) })
	inference := rapid.Custom(func(t *rapid.T) logic.Inference {
		return logic.Inference{
			Candidate: candidate.Draw(t, "candidate"), Holds: rapid.Bool().Draw(t, "holds"), Unit: unit.Draw(t, "unit"),
			From:   rapid.SliceOfN(rapid.IntRange(-2, 9), 0, 2).Draw(t, "from"),
			Nested: rapid.SampledFrom([]*logic.Step{nil, {}}).Draw(t, "nested"),
		}
	})
	sudokutest.Check(t, func(t *rapid.T) {
		candidates := rapid.SliceOfN(candidate, 0, 6)
		step := logic.Step{
			Place: candidates.Draw(t, "place"), Eliminate: candidates.Draw(t, "eliminate"), Because: candidates.Draw(t, "because"),
			Units: rapid.SliceOfN(unit, 0, 3).Draw(t, "units"), Variant: rapid.IntRange(0, 5).Draw(t, "variant"),
			Groups: rapid.SliceOfN(rapid.Map(candidates, cellsOf), 0, 3).Draw(t, "groups"),
			Proof:  rapid.SliceOfN(inference, 0, 4).Draw(t, "proof"),
		}
		all := allTechniques()
		for step.Technique = -1; step.Technique <= slices.Max(all)+1; step.Technique++ {
			known := slices.Contains(all, step.Technique)
			for detail := logic.Nudge - 1; detail <= logic.Full+1; detail++ {
				text := step.Text(detail)
				if (text != "") != known || strings.ContainsAny(text, "\n%{}") || text != step.Text(min(max(detail, logic.Nudge), logic.Full)) {
					t.Fatalf("%v at detail %d: %q", step.Technique, detail, text)
				}
			}
		}
	})
}
