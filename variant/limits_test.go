package variant_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

func TestJSONPastALimitIsRefusedBeforeItIsBuilt(t *testing.T) {
	list := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for name, fields := range map[string]string{
		"rules":        `"rules":` + list("{}", 50_000),
		"null rules":   `"RULES":` + list("null", 50_000),
		"repeated key": strings.Repeat(`"rules":`+list(`{"kind":"odd"}`, 1000)+",", 11) + `"rules":[]`,
		"cells":        `"rules":[{"kind":"thermo","cells":` + list(`"r1c1"`, variant.MaxRuleCells+1) + `}]`,
		"values":       `"rules":[{"kind":"table","values":` + list("1", variant.MaxRuleValues+1) + `}]`,
		"regions":      `"regions":` + list("[]", variant.MaxRuleCells+1),
		"unread":       `"unread":` + list(`"\"]"`, 50_000),
	} {
		data := []byte(`{"givens":"................",` + fields + "}")
		var err error
		allocations := testing.AllocsPerRun(1, func() { err = new(variant.Puzzle).UnmarshalJSON(data) })
		if !errors.Is(err, sudoku.ErrOption) || allocations > 25 {
			t.Errorf("%s: %v, after %v allocations", name, err, allocations)
		}
	}
}

func TestWhatIsSavedCanBeLoaded(t *testing.T) {
	mini, a := empty(4), cell("r1c1")
	withRules := func(rules ...variant.Rule) variant.Position {
		return variant.Position{Puzzle: variant.Puzzle{Givens: mini, Rules: rules}}
	}
	withExtra := func(extra string) variant.Position {
		return variant.Position{Puzzle: variant.Puzzle{Extra: json.RawMessage(extra)}}
	}
	for name, c := range map[string]struct {
		position variant.Position
		saved    bool
	}{
		"most rules":       {withRules(slices.Repeat([]variant.Rule{variant.Odd(a)}, variant.MaxRules)...), true},
		"too many rules":   {withRules(slices.Repeat([]variant.Rule{variant.Odd(a)}, variant.MaxRules+1)...), false},
		"most cells":       {withRules(variant.Thermo(make([]variant.Cell, variant.MaxRuleCells)...)), true},
		"no kind":          {withRules(variant.Rule{}), false},
		"extra":            {withExtra(`{"text":[1]}`), true},
		"extra list":       {withExtra(`[1]`), false},
		"extra cut short":  {withExtra(`{"a"`), false},
		"extra that grows": {withExtra(`{"a":"` + strings.Repeat("<", variant.MaxExtra/5) + `"}`), false},
		"entries":          {variant.Position{Entries: mini.With(a, 1)}, false},
		"eliminated":       {variant.Position{Eliminated: make([]variant.DigitSet, 16)}, false},
	} {
		data, err := json.MarshalIndent(c.position, "", " ")
		if !c.saved {
			if !errors.Is(err, sudoku.ErrOption) {
				t.Errorf("%s is saved with %v", name, err)
			}
			continue
		}
		loaded := variant.Position{Entries: mini.With(a, 2)} // which must not linger
		if err := errors.Join(err, json.Unmarshal(data, &loaded)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		again, _ := json.MarshalIndent(loaded, "", " ")
		if !cmp.Equal(string(data), string(again)) {
			t.Errorf("%s changed", name)
		}
	}
}
