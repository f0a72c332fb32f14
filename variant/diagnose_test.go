package variant_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/variant"
)

func withoutRule(p variant.Puzzle, i int) variant.Puzzle {
	p.Rules = slices.Delete(slices.Clone(p.Rules), i, i+1)
	return p
}

func withoutGiven(p variant.Puzzle, cell variant.Cell) variant.Puzzle {
	p.Givens = p.Givens.With(cell, 0)
	return p
}

func diagnose(t sudokutest.Failer, p variant.Puzzle) variant.Diagnosis {
	d, err := variant.Diagnose(context.Background(), p)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return d
}

func TestDiagnoseAgreesWithListingTheSolutions(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p := varianttest.Puzzle(4, 4, 13, true).Draw(t, "puzzle")
		solutions := varianttest.NaiveSolutions(p, 1000)
		want := variant.Diagnosis{
			Solutions: min(len(solutions), 2), Culprits: []variant.Cell{}, CulpritRules: []int{},
			Redundant: []variant.Cell{}, RedundantRules: []int{}, Open: []variant.Cell{},
		}
		keepsSolution := func(fewer variant.Puzzle) bool {
			return len(solutions) == 1 && slices.Equal(varianttest.NaiveSolutions(fewer, 2), solutions)
		}
		for cell, given := range p.Givens.All() {
			var digits variant.DigitSet
			if given == 0 {
				for _, solution := range solutions {
					digits = digits.With(solution.At(cell))
				}
			} else if keepsSolution(withoutGiven(p, cell)) {
				want.Redundant = append(want.Redundant, cell)
			}
			want.Possible = append(want.Possible, digits)
			if digits.Len() > 1 {
				want.Open = append(want.Open, cell)
			}
		}
		for i := range p.Rules {
			if keepsSolution(withoutRule(p, i)) {
				want.RedundantRules = append(want.RedundantRules, i)
			}
		}
		if diff := cmp.Diff(want, diagnose(t, p)); diff != "" {
			t.Fatalf("(-naive +Diagnose):\n%s", diff)
		}
	})
}

func TestCulpritsClashAndAreAllNeeded(t *testing.T) {
	// These make exceptions that stay when they are dropped, which a Puzzle cannot say.
	kinds := slices.DeleteFunc(varianttest.Kinds(), func(k variant.Kind) bool {
		return slices.Contains([]variant.Kind{variant.KindDifference, variant.KindRatio,
			variant.KindXV, variant.KindMaximum, variant.KindMinimum}, k)
	})
	solvable := func(p variant.Puzzle) bool { return len(varianttest.NaiveSolutions(p, 1)) > 0 }
	sudokutest.Check(t, func(t *rapid.T) {
		p := varianttest.Puzzle(4, 4, 16, false, kinds...).Filter(func(p variant.Puzzle) bool { return !solvable(p) }).Draw(t, "puzzle")
		d, core := diagnose(t, p), p
		core.Rules = nil
		for _, i := range d.CulpritRules {
			core.Rules = append(core.Rules, p.Rules[i])
		}
		for cell := range p.Givens.All() {
			if !slices.Contains(d.Culprits, cell) {
				core = withoutGiven(core, cell)
			}
		}
		if d.Solutions != 0 || solvable(core) {
			t.Fatalf("%+v does not clash", d)
		}
		for _, cell := range d.Culprits {
			if !solvable(withoutGiven(core, cell)) {
				t.Fatalf("%v is not needed in %+v", cell, d)
			}
		}
		for i := range core.Rules {
			if !solvable(withoutRule(core, i)) {
				t.Fatalf("rule %d is not needed in %+v", d.CulpritRules[i], d)
			}
		}
	})
}

// The naive solver cannot take a 9x9 draft with no givens, where the search does the refuting.
func TestDiagnoseAgreesWithCountOnBrokenDrafts(t *testing.T) {
	kinds := []variant.Kind{
		variant.KindCage, variant.KindThermo, variant.KindArrow, variant.KindRenban, variant.KindWhispers, variant.KindZipper,
		variant.KindBetween, variant.KindModular, variant.KindEntropic, variant.KindPalindrome, variant.KindOdd, variant.KindQuadruple,
	}
	sudokutest.Check(t, func(t *rapid.T) {
		isBroken := func(p variant.Puzzle) bool { return countOf(t, p, 1) == 0 }
		solved := varianttest.Solved(9).Filter(func(p variant.Puzzle) bool { return p.Regions == nil }).Draw(t, "solved")
		draft := variant.Puzzle{Rules: varianttest.Rules(solved, 6, true, kinds...).Draw(t, "rules")}
		for !isBroken(draft) {
			draft.Rules = append(draft.Rules, varianttest.Rules(solved, 3, false, kinds...).Draw(t, "more")...)
		}
		d := diagnose(t, draft)
		var core variant.Puzzle
		for _, i := range d.CulpritRules {
			core.Rules = append(core.Rules, draft.Rules[i])
		}
		if d.Solutions != 0 || !isBroken(core) {
			t.Fatalf("%+v does not clash", d)
		}
		for i := range core.Rules {
			if isBroken(withoutRule(core, i)) {
				t.Fatalf("rule %d is not needed in %+v", d.CulpritRules[i], d)
			}
		}
	})
}

func countOf(t sudokutest.Failer, p variant.Puzzle, limit int) int {
	count, err := variant.Count(context.Background(), p, limit)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return count
}

// manyCages returns a puzzle whose one solution only the last of its n cages makes unique.
func manyCages(n int) variant.Puzzle {
	p := variant.Puzzle{Givens: grid("712..9358 365287194 498513672 924156837 576398241 183724965 231975486 647832519 859..1723")}
	for i := range n - 1 {
		a, b := variant.Cell{1 + i%7, i / 7 % 9}, variant.Cell{1 + i%7, (i/7 + 1 + i/63%8) % 9}
		p.Rules = append(p.Rules, variant.Cage(p.Givens.At(a)+p.Givens.At(b), a, b))
	}
	p.Rules = append(p.Rules, variant.Cage(6, cells("r1c3 r1c4")...))
	return p
}

func TestDiagnoseFindsTheFewRulesThatMatterAmongMany(t *testing.T) {
	p := manyCages(1000)
	if spare := diagnose(t, p).RedundantRules; len(spare) != 999 || spare[998] != 998 {
		t.Errorf("%d rules are spare, want the first 999", len(spare))
	}
	p.Rules[500] = variant.Cage(8, cells("r1c3 r1c4")...)
	if culprits := diagnose(t, p).CulpritRules; !slices.Equal(culprits, []int{500, 999}) {
		t.Errorf("the culprits are %v", culprits)
	}
}

func BenchmarkDiagnoseManyCages(b *testing.B) {
	for _, n := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for p := manyCages(n); b.Loop(); {
				diagnose(b, p)
			}
		})
	}
}

func TestDigitsAcrossADotAreNotBlamedForAFaultElsewhere(t *testing.T) {
	a, b, far := variant.Cell{0, 0}, variant.Cell{0, 1}, variant.Cell{8, 8}
	d := diagnose(t, variant.Puzzle{
		Givens: variant.Grid{}.With(a, 1).With(b, 2),
		Rules:  []variant.Rule{variant.Difference(1, a, b), variant.NonConsecutive(), variant.Odd(far), variant.Even(far)},
	})
	got, err := json.Marshal(d)
	const want = `{"solutions":0,"culprits":[],"culpritrules":[2,3],"redundant":[],"redundantrules":[],"open":[],"possible":[]}`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func ExampleDiagnose() {
	cells, _ := variant.ParseCells("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2")
	draft := variant.Puzzle{Rules: []variant.Rule{
		variant.Cage(3, cells[:2]...),
		variant.Thermo(cells[4:]...),
		variant.Cage(4, cells[2:4]...), // needs the 1 too
	}}
	d, err := variant.Diagnose(context.Background(), draft)
	fmt.Println(d.Solutions, err)
	for _, i := range d.CulpritRules {
		fmt.Println(draft.Rules[i].Name())
	}
	// Output:
	// 0 <nil>
	// the cage from r1c1 to r1c2
	// the cage from r1c3 to r1c4
}
