package variant_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func generated(t *testing.T, text string, level logic.Level, count uint64) (puzzles []variant.Puzzle) {
	t.Helper()
	for n := range count {
		p, err := variant.New(variant.Options{Seed: 1, Level: level}).Puzzle(t.Context(), recipe(text), n)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// setsWithSum lists, by trying every set, those of n digits up to a size that have a sum.
func setsWithSum(size, n, sum int) (sets []variant.DigitSet) {
	for mask := range 1 << size {
		set, total := variant.DigitSet{}, 0
		for digit := 1; digit <= size; digit++ {
			if mask>>(digit-1)&1 == 1 {
				set, total = set.With(digit), total+digit
			}
		}
		if set.Len() == n && total == sum {
			sets = append(sets, set)
		}
	}
	return sets
}

// rulesOut reports whether a misfit's reason is true in a table, and excludes a set from a cage.
func (tb table) rulesOut(m variant.Misfit, cage []variant.Cell, set variant.DigitSet) bool {
	if len(m.Combinations) > 0 && !slices.Contains(m.Combinations, set) {
		return false
	}
	if m.Digit != 0 {
		return set.Has(m.Digit) && !slices.ContainsFunc(cage, func(c variant.Cell) bool { return tb[c].Has(m.Digit) })
	}
	pattern, digits := patternOf(variant.Step{Because: m.Because})
	for c, stated := range pattern {
		if tb[c] != stated {
			return false
		}
	}
	return digits.Intersect(set).Len() < len(pattern)
}

// checkBlockers checks that a misfit's blockers alone keep its digit out of a cage, and are shown.
func checkBlockers(t *testing.T, p variant.Position, step variant.Step, m variant.Misfit) {
	t.Helper()
	alone := variant.Position{Puzzle: p.Puzzle, Entries: empty(p.Puzzle.Givens.Size())}
	alone.Puzzle.Givens = alone.Entries
	text := step.Text(logic.Language{}, logic.Full)
	for _, c := range m.Blockers {
		alone.Entries = alone.Entries.With(c, p.Grid().At(c))
		if p.Grid().At(c) != m.Digit || !slices.Contains(step.Blockers, c) || !strings.Contains(text, c.String()) {
			t.Fatalf("%v is a wrong blocker, or is not shown, in: %s", c, text)
		}
	}
	for _, c := range step.Rules[0].Cells {
		if p.Grid().At(c) == 0 && tableOf(alone)[c].Has(m.Digit) {
			t.Fatalf("%v leave %d in %v: %s", m.Blockers, m.Digit, c, text)
		}
	}
}

// checkReasons checks that each set with a cage's sum is either kept by a step or has a true reason.
func checkReasons(t *testing.T, p variant.Position, step variant.Step) (blocked int) {
	t.Helper()
	cage, tb := step.Rules[0].Rule, tableOf(p)
	for _, set := range setsWithSum(p.Puzzle.Givens.Size(), len(cage.Cells), cage.Values[0]) {
		if step.Technique == logic.RequiredDigit && set.Has(step.Because[0].Digit) {
			continue
		}
		kept := slices.Contains(step.Combinations, set)
		if kept == slices.ContainsFunc(step.Misfits, func(m variant.Misfit) bool { return tb.rulesOut(m, cage.Cells, set) }) {
			t.Fatalf("%v is kept: %v, in: %s", set, kept, step.Text(logic.Language{}, logic.Full))
		}
	}
	for _, m := range step.Misfits {
		if m.Blockers != nil {
			checkBlockers(t, p, step, m)
			blocked++
		}
	}
	return blocked
}

func TestACageStepSaysWhyEachOtherCombinationDoesNotFit(t *testing.T) {
	blocked := 0
	for _, p := range slices.Concat(generated(t, "9 cage", logic.Hard, 6), generated(t, "9 cage", logic.Expert, 4),
		generated(t, "12 cage", logic.Medium, 1)) {
		position := variant.Position{Puzzle: p}
		for step := range variant.Steps(t.Context(), p) {
			if step.Combinations != nil || step.Technique == logic.RequiredDigit {
				blocked += checkReasons(t, position, step)
			}
			position = position.Apply(step)
		}
	}
	if blocked < 20 {
		t.Errorf("only %d reasons have blockers", blocked)
	}
}

func TestTheTextOfACageHasItsReasons(t *testing.T) {
	draft := variant.Puzzle{Givens: empty(9).With(cell("r1c5"), 9), Rules: []variant.Rule{variant.Cage(14, cells("r1c1 r1c2")...)}}
	for step := range variant.Deduce(t.Context(), draft) {
		const want = "Cage combination: Only one combination fits: the 14 cage at r1c1 holds 6 and 8. " +
			"5+9 does not fit: 9 has no place there, because of r1c5. So r1c1 and r1c2 cannot be 1, 2, 3, 4, 5 or 7."
		if got := step.Text(logic.Language{}, logic.Full); got != want || !slices.Equal(step.Blockers, cells("r1c5")) {
			t.Errorf("got %q with the blockers %v\nwant %q", got, step.Blockers, want)
		}
		return
	}
	t.Error("no step")
}

// The cells' digits follow the combinations that do not fit, and must not seem to be about those.
func TestTheTextOfACageSaysWhichDigitsItMeans(t *testing.T) {
	draft := variant.Puzzle{
		Givens: empty(9).With(cell("r1c5"), 2).With(cell("r5c2"), 7), Rules: []variant.Rule{variant.Cage(8, cells("r1c1 r1c2")...)},
	}
	for step := range variant.Deduce(t.Context(), draft) {
		const want = "2+6 does not fit: 2 has no place there, because of r1c5. Of the digits that fit, r1c2 is 1, 3 or 5."
		if got := step.Text(logic.Language{}, logic.Full); !strings.Contains(got, want) {
			t.Errorf("got %q\nwant %q in it", got, want)
		}
		return
	}
	t.Error("no step")
}

// Taking the easiest steps until a digit comes gives a median of 9 steps here, and long sums in a sixth.
func TestKillerHintsAreShort(t *testing.T) {
	var longest []int
	var sums, longSums int
	for _, p := range generated(t, "9 cage", logic.Hard, 15) {
		most := 0
		eachHint(t, variant.Position{Puzzle: p}, func(_ variant.Position, steps []variant.Step) {
			most = max(most, len(steps))
			for _, step := range steps {
				if step.Technique == logic.RuleOf45 && step.Score == 1.6 {
					sums++
					longSums += min(1, len(slices.Concat(step.Groups...))/5)
				}
			}
		})
		longest = append(longest, most)
	}
	slices.Sort(longest)
	if median := longest[len(longest)/2]; median > 5 || 20*longSums > sums {
		t.Errorf("the longest hints have %v steps, and %d of %d sums have five cells or more", longest, longSums, sums)
	}
}

func TestTheConclusionOfASumHasTheLetterAndTheNumber(t *testing.T) {
	draft := variant.Puzzle{Givens: empty(12).With(cell("r1c1"), 3), Rules: []variant.Rule{variant.Cage(14, cells("r1c1 r1c2")...)}}
	for step := range variant.Deduce(t.Context(), draft) {
		if got := step.Text(logic.Language{}, logic.Full); !strings.HasSuffix(got, "So r1c2 is B (11).") {
			t.Errorf("got %q", got)
		}
		return
	}
	t.Error("no step")
}

func TestSumsAbove9x9HaveNumbers(t *testing.T) {
	letter, number, seen := regexp.MustCompile(`\b[B-G]\b|\bA\+|\+A\b`), regexp.MustCompile(`\+1[0-2]\b`), false
	for step := range variant.Steps(t.Context(), generated(t, "12 cage", logic.Medium, 1)[0]) {
		if step.Technique == logic.CageCombination || step.Technique == logic.RuleOf45 || step.Technique == logic.LastInRule {
			reasoning, _, _ := strings.Cut(step.Text(logic.Language{}, logic.Full), " So ")
			seen = seen || number.MatchString(reasoning)
			if letter.MatchString(reasoning) {
				t.Errorf("a sum has a letter: %s", reasoning)
			}
		}
	}
	if !seen {
		t.Error("no combination has a digit above 9")
	}
}
