package format_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

func TestARulesetIsExactAndLeavesAgain(t *testing.T) {
	c := at("r1c1 r1c2 r1c3")
	white, black := variant.Difference(1, c[0], c[1]), variant.Ratio(2, c[1], c[2])
	for said, rules := range map[string][]variant.Rule{
		"differ by at least 5.":                     {variant.Whispers(0, c...)},
		"at least 5, or by at least the number":     {variant.Whispers(0, c...), variant.Whispers(4, c[1:]...)},
		"differ by at least 4, and the digits":      {variant.Lockout(c...)},
		"Not all white dots are necessarily given.": {white, black, variant.NegativeRatio()},
		"Not all black dots are necessarily given.": {white, black},
		"All white dots are given.":                 {variant.NonConsecutive(), white},
		"All black dots are given.":                 {variant.NonConsecutive(), variant.NegativeRatio(), white, black},
		"Not all of them are necessarily given.":    {variant.XV(5, c[0], c[1])},
	} {
		for _, description := range []string{"", "Enjoy."} {
			text := write(t, format.FPuzzles, variant.Puzzle{Rules: rules, Description: description})
			back := readOne(t, text, 0)
			if !strings.Contains(text, said) || back.Description != description || back.Unread != nil {
				t.Errorf("want %q in %s; it comes back with %q and %q", said, text[len(text)-400:], back.Description, back.Unread)
			}
		}
	}
}

func TestGoldenRulesetsOfEarlierReleasesLeaveToo(t *testing.T) {
	const rules = `"difference":[{"cells":["R1C1","R1C2"]}],"whispers":[{"lines":[["R2C1","R2C2"]]}],`
	const words = `Digits at a white dot differ by 1, or by the number on it.\n` +
		`Neighbours on a green line differ by at least half the greatest digit, or by at least the number on it.`
	for before, want := range map[string]string{`Every row, column and region holds the digits 1 to 4.\n`: "", `Enjoy.\n\n`: "Enjoy."} {
		same(t, want, readOne(t, fpuzzle(rules+`"ruleset":"`+before+words+`"`), 0).Description)
	}
}
