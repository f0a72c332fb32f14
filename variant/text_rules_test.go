package variant_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func ExamplePuzzle_RulesText() {
	line, _ := variant.ParseCells("r1c1 r1c2 r1c3")
	puzzle := variant.Puzzle{Rules: []variant.Rule{variant.Whispers(0, line...), variant.Ratio(2, line[0], line[1])}}
	for _, sentence := range puzzle.RulesText(logic.Language{}) {
		fmt.Println(sentence)
	}
	// Output:
	// Every row, column and box holds each of the digits 1 to 9 once.
	// Neighbours on a whispers line (green) differ by at least 5.
	// A black dot joins a digit and its double.
	// Not all black dots are necessarily given.
}

func TestEveryKindHasItsRulesInEveryLanguage(t *testing.T) {
	solved, seen := varianttest.Solved(6).Example(1), map[string]variant.Kind{}
	for _, kind := range varianttest.Kinds() {
		p := variant.Puzzle{Givens: empty(6), Regions: solved.Regions}
		p.Rules = varianttest.Rules(solved, 1, false, kind).Filter(func(list []variant.Rule) bool { return len(list) > 0 }).Example(1)
		if kind == variant.KindNegativeDifference { // which says nothing without a dot
			p.Rules = append(p.Rules, variant.Difference(1, cell("r1c1"), cell("r1c2")))
		}
		for _, language := range languages() {
			sentences := p.RulesText(language)
			text := strings.Join(sentences, " ")
			if len(sentences) < 2 || strings.ContainsAny(text, "{}") || seen[text] != 0 {
				t.Errorf("%v has %q, as has %v", kind, text, seen[text])
			}
			seen[text] = kind
		}
	}
}

func TestRulesSayWhatThisPuzzleNeeds(t *testing.T) {
	a, b, c := cell("r1c1"), cell("r1c2"), cell("r1c3")
	white, black := variant.Difference(1, a, b), variant.Ratio(2, b, c)
	const dots = "A white dot joins consecutive digits. A black dot joins a digit and its double. "
	for _, example := range []struct {
		rules []variant.Rule
		want  string
	}{
		{[]variant.Rule{black, white}, dots + "Not all dots are necessarily given."},
		{[]variant.Rule{variant.NegativeRatio(), white}, dots + "All black dots are given. Not all white dots are necessarily given."},
		{[]variant.Rule{variant.NonConsecutive(), variant.NegativeRatio(), white, black}, dots +
			"All white dots are given: digits side by side with no dot are not consecutive. All black dots are given."},
		{[]variant.Rule{variant.NonConsecutive()}, "Digits side by side are never consecutive."},
		{[]variant.Rule{variant.Difference(3, a, b), variant.NegativeDifference()},
			"The digits at a white dot differ by the number on it, or by 1 if it has none. All white dots are given."},
		{[]variant.Rule{variant.XV(5, a, b)}, "The digits at an X add up to 10, and those at a V to 5. Not every X and V is necessarily given."},
		{[]variant.Rule{variant.Diagonal(), variant.AntiDiagonal()}, "No digit repeats on either diagonal."},
		{[]variant.Rule{variant.Whispers(5, a, b), variant.Whispers(0, b, c), variant.Whispers(4, a, c), variant.Whispers(2, a, c)},
			"Neighbours on a whispers line (green) differ by at least 5. Neighbours on a Dutch whispers line (orange) differ by at least 4. " +
				"Neighbours on a line marked ≥ differ by at least the number on it."},
		{[]variant.Rule{variant.Cage(0, a, b)}, "The digits in a dashed cage with no number differ."},
		{[]variant.Rule{variant.Lockout(a, b, c)},
			"The two diamonds of a lockout line differ by at least 4, and its other digits lie strictly outside their range."},
		{[]variant.Rule{variant.Entropic(a, b, c)},
			"Any three cells in a row on an entropic line (peach) hold a low, a middle and a high digit: 1–3, 4–6 and 7–9."},
	} {
		if got := strings.Join(variant.Puzzle{Rules: example.rules}.RulesText(logic.Language{})[1:], " "); got != example.want {
			t.Errorf("got  %s\nwant %s", got, example.want)
		}
	}
	for want, p := range map[string]variant.Puzzle{
		"Every row, column and box holds each of the digits 1 to G once. The digits above 9 are letters, from A for 10.": {Givens: empty(16)},

		"Every row and column holds each of the digits 1 to 5 once.":                  {Givens: empty(5)},
		"Every row and column holds each of the digits 1 to 9 once.":                  {Regions: [][]variant.Cell{}},
		"Every row, column and outlined region holds each of the digits 1 to 9 once.": {Regions: variant.Boxes(9)[1:]},

		"": {Rules: []variant.Rule{{}}},
	} {
		if got := strings.Join(p.RulesText(logic.Language{}), " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAHintOnASignSaysWhichCellIsGreater(t *testing.T) {
	draft := variant.Puzzle{Rules: []variant.Rule{variant.Greater(cell("r1c2"), cell("r1c1"))}}
	for step := range variant.Deduce(t.Context(), draft) {
		const want = "Elimination by a rule: Consider the sign between r1c2 and r1c1. r1c2 is greater than r1c1. " +
			"So r1c1 cannot be 9; r1c2 cannot be 1."
		if got := step.Text(logic.Language{}, logic.Full); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		return
	}
	t.Error("no step")
}

func TestRulesTextExplainsPiecesAndPillsWhereThereAreAny(t *testing.T) {
	const pieces, pill = "same small letter are one cage", "form one number"
	for i, c := range []struct {
		rule variant.Rule
		want string
	}{
		{variant.Cage(9, cells("r1c1 r2c2")...), pieces}, {variant.DigitalRoot(9, cells("r1c1 r1c3")...), pieces},
		{variant.Cage(9, cells("r1c1 r2c2 r1c2")...), ""}, {variant.Arrow(cells("r1c1"), cells("r2c1 r3c1")), ""},
		{variant.Arrow(cells("r1c1 r1c2"), cells("r2c1 r3c1")), pill},
	} {
		text := strings.Join(variant.Puzzle{Rules: []variant.Rule{c.rule}}.RulesText(logic.Language{}), " ")
		if strings.Contains(text, pieces) != (c.want == pieces) || strings.Contains(text, pill) != (c.want == pill) {
			t.Errorf("%d: want %q in: %s", i, c.want, text)
		}
	}
}
