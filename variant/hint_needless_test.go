package variant_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A table is what each cell of a position holds or may take.
type table map[variant.Cell]variant.DigitSet

func tableOf(p variant.Position) table {
	tb, candidates, i := table{}, p.Candidates(), 0
	for c, digit := range p.Grid().All() {
		tb[c] = candidates[i].With(digit)
		i++
	}
	return tb
}

func patternOf(s variant.Step) (pattern table, digits variant.DigitSet) {
	pattern = table{}
	for _, c := range s.Because {
		pattern[c.Cell], digits = pattern[c.Cell].With(c.Digit), digits.With(c.Digit)
	}
	return pattern, digits
}

// confines reports whether some digits have no place in a unit but those allowed.
func (tb table) confines(digits variant.DigitSet, unit []variant.Cell, allowed func(variant.Cell) bool) bool {
	return !slices.ContainsFunc(unit, func(c variant.Cell) bool { return !allowed(c) && !tb[c].Intersect(digits).Empty() })
}

// eachFilling visits every way to fill the cells that breaks no rule among them.
func (tb table) eachFilling(p variant.Puzzle, cells []variant.Cell, visit func(variant.Grid)) {
	if len(cells) == 0 {
		if p.Validate() == nil {
			visit(p.Givens)
		}
		return
	}
	for digit := range tb[cells[0]].All() {
		p.Givens = p.Givens.With(cells[0], digit)
		tb.eachFilling(p, cells[1:], visit)
	}
}

// holds reports whether a step's premises, by their plain definition, are met in a table.
// Where that is beyond it, it asks that the step's cells be as they were when it was given.
func (tb table) holds(s variant.Step, p variant.Puzzle, given table) bool {
	pattern, digits := patternOf(s)
	var units [][]variant.Cell
	for _, u := range s.Units {
		units = append(units, u.Cells(p))
	}
	for _, cited := range s.Rules {
		units = append(units, cited.Cells)
	}
	inPattern := func(c variant.Cell) bool { return !pattern[c].Empty() }
	lacksOtherDigits := true
	for c := range pattern {
		lacksOtherDigits = lacksOtherDigits && tb[c].Minus(pattern[c]).Empty()
	}
	switch s.Technique {
	case logic.NakedSingle, logic.NakedPair, logic.NakedTriplet, logic.NakedQuad, logic.XYWing, logic.XYZWing:
		return lacksOtherDigits
	case logic.LastCell, logic.HiddenSingleBox, logic.HiddenSingleLine, logic.HiddenPair, logic.HiddenTriplet, logic.HiddenQuad:
		return tb.confines(digits, units[0], inPattern)
	case logic.Pointing, logic.Claiming:
		base := slices.IndexFunc(units, func(unit []variant.Cell) bool { return !slices.Contains(unit, s.Eliminate[0].Cell) })
		return tb.confines(digits, units[base], inPattern)
	case logic.XWing, logic.Swordfish, logic.Jellyfish:
		return tb.confines(digits, slices.Concat(units[:len(units)/2]...), inPattern)
	case logic.DirectHiddenPair, logic.DirectHiddenTriplet:
		return tb.confines(digits, units[0], inPattern) &&
			tb.confines(variant.DigitSet{}.With(s.Place[0].Digit), units[0],
				func(c variant.Cell) bool { return inPattern(c) || c == s.Place[0].Cell })
	case logic.DirectPointing:
		return tb.confines(digits, units[0], inPattern) &&
			tb.confines(digits, units[2], func(c variant.Cell) bool { return slices.Contains(units[1], c) || c == s.Place[0].Cell })
	case logic.CageCombination, logic.RuleCandidates:
		alone, met := variant.Puzzle{Givens: empty(p.Givens.Size()), Regions: p.Regions}, true
		for _, cited := range s.Rules {
			if len(cited.Rule.Cells) <= 3 && slices.Contains(exactKinds, cited.Rule.Kind) {
				alone.Rules = append(alone.Rules, cited.Rule)
			}
		}
		if len(alone.Rules) == len(s.Rules) {
			tb.eachFilling(alone, slices.Compact(slices.Concat(units...)), func(g variant.Grid) {
				met = met && !slices.ContainsFunc(s.Eliminate, func(c variant.Candidate) bool { return g.At(c.Cell) == c.Digit })
			})
			return met
		}
	case logic.Contradiction:
		return false
	default:
	}
	for c := range pattern {
		units = append(units, []variant.Cell{c})
	}
	return !slices.ContainsFunc(slices.Concat(units...), func(c variant.Cell) bool { return tb[c] != given[c] })
}

// exactKinds are some whose steps, on up to three cells, rule out all that trying every way does.
var exactKinds = []variant.Kind{variant.KindCage, variant.KindDifference, variant.KindRatio, variant.KindXV}

func TestAHintHoldsNoNeedlessStep(t *testing.T) {
	rng, omissions := rand.New(rand.NewPCG(1, 1)), 0
	check := func(start variant.Position, steps []variant.Step) {
		if len(steps) == 1 || slices.ContainsFunc(steps, func(s variant.Step) bool { return s.Proof != nil }) {
			return
		}
		var given []table
		for i, p := 0, start; i < len(steps); i, p = i+1, p.Apply(steps[i]) {
			given = append(given, tableOf(p))
			if !given[i].holds(steps[i], p.Puzzle, given[i]) {
				t.Fatalf("its premises are not met: %s", steps[i].Text(logic.Language{}, logic.Full))
			}
		}
		for omitted := range len(steps) - 1 {
			p, missed := start, false
			for i, step := range steps {
				if i != omitted {
					missed = missed || i > omitted && !tableOf(p).holds(step, p.Puzzle, given[i])
					p = p.Apply(step)
				}
			}
			omissions++
			if !missed {
				t.Fatalf("step %d of %d is needless: %s", omitted+1, len(steps), steps[omitted].Text(logic.Language{}, logic.Full))
			}
		}
	}
	for i, g := range gradedGames(t) {
		if i%4 != 1 && g.Title != "kropki" && !sudokutest.Long() {
			continue
		}
		solution, _ := variant.Solve(t.Context(), g.Puzzle)
		eachHint(t, variant.Position{Puzzle: g.Puzzle}, check)
		eachHint(t, drawPosition(g.Puzzle, solution, rng), check)
	}
	t.Log(omissions, "omissions")
	if omissions < 100 {
		t.Error("too few hints have several steps")
	}
}

// A proof is told link by link, so each must follow from the supposition and those before it.
func TestEachLinkOfAProofHolds(t *testing.T) {
	links := 0
	for _, g := range gradedGames(t) {
		if g.level != logic.Master {
			continue
		}
		position := variant.Position{Puzzle: g.Puzzle}
		for step := range variant.Steps(t.Context(), g.Puzzle) {
			if step.Proof != nil {
				supposed := position.Apply(variant.Step{Place: step.Eliminate})
				for _, link := range step.Proof[1:] {
					links++
					if !tableOf(supposed).bears(*link.Nested, g.Puzzle) {
						t.Fatalf("%+v does not follow in: %s", link.Nested, step.Text(logic.Language{}, logic.Full))
					}
					supposed = supposed.Apply(*link.Nested)
				}
			}
			position = position.Apply(step)
		}
	}
	if links < 20 {
		t.Errorf("only %d links", links)
	}
}

// bears is holds for a link of a proof. A dead end in a cell or a unit has lost all its pattern.
func (tb table) bears(link variant.Step, p variant.Puzzle) bool {
	left := func(c variant.Candidate) bool { return tb[c.Cell].Has(c.Digit) }
	if len(link.Place)+len(link.Eliminate) == 0 && link.Technique < logic.LastInRule {
		return !slices.ContainsFunc(link.Because, left)
	}
	gone := func(c variant.Candidate) bool { return !left(c) }
	return !slices.ContainsFunc(slices.Concat(link.Because, link.Place, link.Eliminate), gone) && tb.holds(link, p, tb)
}
