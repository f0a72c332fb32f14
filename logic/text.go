package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
)

// A Detail says how much of a step [Step.Text] gives away.
type Detail int

// The depths of a hint.
const (
	Nudge Detail = iota // the technique alone
	Where               // also where to look, but no digit
	Full                // the whole reasoning, and its conclusion
)

// Text explains the step in English, on one line, with cells named like r4c5. A
// Detail below Nudge counts as Nudge, and one above Full as Full. A step with no
// known technique gives "". The wording may improve between releases.
func (s Step) Text(detail Detail) string {
	switch {
	case s.Technique == NoTechnique || !s.Technique.known():
		return ""
	case s.Technique == Trial:
		return explainTrial(&s, detail)
	case detail <= Nudge:
		return "Look for " + techniques[s.Technique].phrase + "."
	case detail == Where:
		return s.Text(Nudge) + " Focus on " + s.where() + "."
	default:
		return s.reasoning() + " So " + s.conclusion() + "."
	}
}

func (s *Step) where() string {
	switch {
	case s.Technique == BivalueGrave: // its pattern is the whole grid
		_, extras, helpers := splitDeadly(s.Because)
		return and(cellsOf(slices.Concat(extras, helpers)))
	case s.Technique == UniqueLoop || len(s.Units) == 0:
		return and(cellsOf(s.Because))
	default:
		return and(s.Units)
	}
}

func (s *Step) reasoning() string {
	switch s.Technique {
	case LastCell, HiddenSingleBox, HiddenSingleLine, NakedSingle:
		return explainSingle(s)
	case DirectPointing, DirectClaiming, Pointing, Claiming:
		return explainIntersection(s)
	case NakedPair, NakedTriplet, NakedQuad:
		return explainNakedSet(s)
	case DirectHiddenPair, DirectHiddenTriplet, HiddenPair, HiddenTriplet, HiddenQuad:
		return explainHiddenSet(s)
	case XWing, Swordfish, Jellyfish:
		return explainFish(s)
	case XYWing, XYZWing:
		return explainWing(s)
	case UniqueLoop, BivalueGrave:
		return explainDeadly(s)
	case AlignedPair, AlignedTriplet:
		return explainAlignment(s)
	case XCycle, YCycle, XChain, MixedCycle, ForcingChain:
		return explainChain(s)
	default:
		return explainForcing(s)
	}
}

// conclusion words Place and Eliminate. Cells that lose the same digits share a
// clause.
func (s *Step) conclusion() string {
	var clauses []string
	for _, c := range s.Place {
		clauses = append(clauses, fmt.Sprintf("%v is %d", c.Cell, c.Digit))
	}
	var losses []string
	losers := map[string][]sudoku.Cell{}
	for _, c := range cellsOf(s.Eliminate) {
		loss := or(digitsIn(s.Eliminate, c))
		losses, losers[loss] = appendNew(losses, loss), append(losers[loss], c)
	}
	for _, loss := range losses {
		clauses = append(clauses, and(losers[loss])+" cannot be "+loss)
	}
	return strings.Join(clauses, "; ")
}

func explainTrial(s *Step, detail Detail) string {
	const opening = "No known technique applies, so this step is a trial."
	switch {
	case detail <= Nudge:
		return opening
	case detail == Where:
		return fmt.Sprintf("%s Try the candidates of %s.", opening, s.where())
	default:
		return fmt.Sprintf("%s Of %s, only one leads to a solution: %s.", opening, and(digitsOf(s.Because)), s.conclusion())
	}
}

// at returns list[i], or the zero value: a Step may come from anywhere.
func at[T any](list []T, i int) (item T) {
	if 0 <= i && i < len(list) {
		return list[i]
	}
	return item
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// cellsOf returns the candidates' cells, in order of first appearance.
func cellsOf(candidates []Candidate) (cells []sudoku.Cell) {
	for _, c := range candidates {
		cells = appendNew(cells, c.Cell)
	}
	return cells
}

// digitsOf returns the candidates' digits, in increasing order.
func digitsOf(candidates []Candidate) (digits []int) {
	for _, c := range candidates {
		digits = appendNew(digits, c.Digit)
	}
	slices.Sort(digits)
	return digits
}

func digitsIn(candidates []Candidate, cell sudoku.Cell) []int {
	return digitsOf(slices.DeleteFunc(slices.Clone(candidates), func(c Candidate) bool { return c.Cell != cell }))
}

// withDigits names a cell and its candidates: "r4c5 (2 or 7)".
func withDigits(candidates []Candidate, cell sudoku.Cell) string {
	return fmt.Sprintf("%v (%s)", cell, or(digitsIn(candidates, cell)))
}

type listable interface {
	int | string | sudoku.Cell | Unit
}

func and[T listable](items []T) string { return join(items, " and ") }
func or[T listable](items []T) string  { return join(items, " or ") }

func join[T listable](items []T, conjunction string) string {
	var text strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			text.WriteString(conjunction)
		default:
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}
