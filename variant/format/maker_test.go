package format_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

func TestPublishedSudokuMakerLinksMeetTheirVerdicts(t *testing.T) {
	for i, line := range lines(file(t, sudokutest.Outside(t, "variants/sudokumaker.tsv")))[1:] {
		fields := strings.Split(line, "\t")
		verdict, traits, _ := strings.Cut(fields[0], ":")
		if verdict == "refuse" {
			_ = refused(t, fields[2], 0, 1, "only a square with the digits 1 to its size")
			continue
		}
		entry := readEntry(t, fields[2])
		p := entry.Puzzle()
		isDrawn := func(what string) bool { return !strings.Contains(what, "description") } // one says that all Vs are given, only in words
		same(t, strings.Contains(traits, "drawings"), slices.ContainsFunc(p.Unread, isDrawn))
		var extra map[string]json.RawMessage
		_ = json.Unmarshal(p.Extra, &extra) // it may be empty
		same(t, strings.Contains(traits, "fog"), extra["foglight"] != nil)
		if fields[1] != "-" {
			same(t, fields[1], entry.Solution.String())
			hasSolution(t, p, entry.Solution)
		}
		var link strings.Builder
		if err := format.NewWriter(&link, format.Link).WriteSolved(p, entry.Solution); err != nil {
			t.Logf("line %d: %v", i+2, err)
			same(t, true, strings.Contains(err.Error(), "cannot hold"))
		} else {
			again := readEntry(t, link.String())
			same(t, entry.Solution, again.Solution)
			same(t, len(p.Unread) > 0, len(again.Variant.Unread) > 0)
			same(t, ruleSet(p), ruleSet(*again.Variant))
		}
		p.Unread = nil
		count, err := variant.Count(t.Context(), p, 2)
		same(t, nil, err)
		if want, ok := map[string]int{"unique": 1, "many": 2}[verdict]; ok {
			same(t, want, count)
		} else { // the tables of its three rules on 2x2 squares are small enough as one
			t.Logf("line %d: %s, and it is read, with %d solutions or more", i+2, verdict, count)
		}
	}
}
