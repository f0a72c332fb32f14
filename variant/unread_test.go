package variant_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

func errorOf[T any](_ T, err error) error { return err }

func lastError[T any](results func(func(T, error) bool)) (last error) {
	for _, err := range results {
		last = err
	}
	return last
}

// searchErrors returns the error of each call that searches a puzzle, by the call's name.
func searchErrors(ctx context.Context, p variant.Puzzle) map[string]error {
	var g variant.Generator
	return map[string]error{
		"Solve":       errorOf(variant.Solve(ctx, p)),
		"Count":       errorOf(variant.Count(ctx, p, 1)),
		"Solutions":   lastError(variant.Solutions(ctx, p)),
		"Diagnose":    errorOf(variant.Diagnose(ctx, p)),
		"Grade":       errorOf(variant.Grade(ctx, p)),
		"Steps":       lastError(variant.Steps(ctx, p)),
		"Hint":        errorOf(variant.Hint(ctx, variant.Position{Puzzle: p})),
		"Check":       errorOf(variant.Check(ctx, variant.Position{Puzzle: p})),
		"Complete":    errorOf(g.Complete(ctx, p)),
		"Completions": lastError(g.Completions(ctx, p)),
		"Fewest":      errorOf(g.Fewest(ctx, p)),
		"Survey":      errorOf(variant.Survey(ctx, p, 1)),
		"Minimize":    errorOf(g.Minimize(ctx, p, nil)),
	}
}

func TestUnreadNeedsOneSolution(t *testing.T) {
	for givens, unique := range map[string]bool{
		"................": false,
		"11..............": false,
		"12....3....4....": false,
		"1234341221434...": true,
	} {
		p := variant.Puzzle{Unread: []string{"line"}}
		if err := p.Givens.UnmarshalText([]byte(givens)); err != nil {
			t.Fatal(err)
		}
		for call, err := range searchErrors(t.Context(), p) {
			var refusal *sudoku.OptionError
			refused := errors.As(err, &refusal) && refusal.Option == "Unread" && strings.Contains(refusal.Reason, `"line"`)
			if want := !unique || call == "Minimize"; refused != want || !want && err != nil {
				t.Errorf("%s(%s) = %v; want a refusal: %t", call, givens, err, want)
			}
		}
	}
}

func TestUnreadAndExtraAreKept(t *testing.T) {
	const stored = `{"givens":"1234341221434...","unread":["line"],"extra":{"fogofwar":["R1C1"]}}`
	var p variant.Puzzle
	if err := json.Unmarshal([]byte(stored), &p); err != nil {
		t.Fatal(err)
	}
	completed, err := variant.Generator{}.Complete(t.Context(), p)
	if text, _ := json.Marshal(completed); err != nil || string(text) != stored {
		t.Errorf("Complete = %s, %v; want %s", text, err, stored)
	}
	p.Unread = nil
	minimal, err := variant.Generator{}.Minimize(t.Context(), p, nil)
	if diff := cmp.Diff(p.Extra, minimal.Extra); err != nil || diff != "" {
		t.Errorf("Minimize: %v\n%s", err, diff)
	}
	for _, large := range []variant.Puzzle{{Unread: make([]string, variant.MaxUnread+1)}, {Extra: make([]byte, variant.MaxExtra+1)}} {
		if err := large.Validate(); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("Validate past a limit = %v", err)
		}
	}
}
