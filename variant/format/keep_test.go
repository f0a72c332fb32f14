package format_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

func readEntry(t sudokutest.Failer, text string) (entry format.Entry) {
	t.Helper()
	count := 0
	for e, err := range format.NewReader(strings.NewReader(text)).Entries() {
		if err != nil {
			t.Fatalf("%.2000s: %v", text, err)
		}
		entry, count = e, count+1
	}
	same(t, 1, count)
	return entry
}

// ruleSet returns a puzzle's rules in an order of their own.
func ruleSet(p variant.Puzzle) (rules []string) {
	for _, r := range p.Rules {
		rules = append(rules, fmt.Sprint(r.Kind, r.Cells, r.Values))
	}
	slices.Sort(rules)
	return rules
}
