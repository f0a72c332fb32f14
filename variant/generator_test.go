package variant_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A call is a method of a Generator with its arguments.
type call func(context.Context, variant.Generator) (variant.Puzzle, error)

func making(r variant.Recipe) call {
	return func(ctx context.Context, g variant.Generator) (variant.Puzzle, error) { return g.Puzzle(ctx, r, 7) }
}

func completing(givens variant.Grid, rules ...variant.Rule) call {
	return func(ctx context.Context, g variant.Generator) (variant.Puzzle, error) {
		return g.Complete(ctx, variant.Puzzle{Givens: givens, Rules: rules})
	}
}

func minimizing(givens variant.Grid, keep ...variant.Cell) call {
	return func(ctx context.Context, g variant.Generator) (variant.Puzzle, error) {
		return g.Minimize(ctx, variant.Puzzle{Givens: givens}, keep)
	}
}

func rejectAll(context.Context, variant.Puzzle) (bool, error) { return false, nil }

func TestGeneratorErrors(t *testing.T) {
	type options = variant.Options
	var (
		full    = grid("1234341221434321")
		minimal = grid("1......2..4..3..")
		master  = grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
		errOurs = errors.New("ours")
	)
	for name, c := range map[string]struct {
		opts   options
		call   call
		want   error
		option string
	}{
		"negative effort":          {options{Effort: -1}, making(recipe("6")), sudoku.ErrOption, "Effort"},
		"unknown symmetry":         {options{Symmetry: 99}, completing(empty(6)), sudoku.ErrOption, "Symmetry"},
		"unknown level":            {options{Level: 6}, minimizing(full), sudoku.ErrOption, "Level"},
		"crossed bounds":           {options{MinClues: 9, MaxClues: 8}, making(recipe("6")), sudoku.ErrImpossible, "MinClues"},
		"more givens than cells":   {options{MinClues: 37}, making(recipe("6")), sudoku.ErrImpossible, "MinClues"},
		"two digits with no given": {options{MaxClues: 4}, making(recipe("6 jigsaw antiknight")), sudoku.ErrImpossible, "MaxClues"},
		"a 16-clue classic":        {options{MaxClues: 16}, completing(empty(9)), sudoku.ErrImpossible, "MaxClues"},
		"a 16-clue jigsaw":         {options{MaxClues: 16, Level: logic.Master}, making(recipe("9 jigsaw")), nil, ""},
		"few givens and a rule":    {options{MaxClues: 4}, making(recipe("6 nonconsecutive")), nil, ""},
		"size":                     {options{}, making(recipe("26")), sudoku.ErrOption, "Size"},
		"kind of clue":             {options{}, making(variant.Recipe{Clues: []variant.Kind{variant.KindClone}}), sudoku.ErrOption, "Clues"},
		"rule off the grid":        {options{}, making(variant.Recipe{Size: 4, Rules: windows(9)}), sudoku.ErrOption, "Rules"},
		"anti-king 4x4":            {options{}, making(recipe("4 antiking")), sudoku.ErrImpossible, "Rules"},
		"anti-king 4x4 jigsaw":     {options{}, making(recipe("4 jigsaw antiking")), sudoku.ErrNotFound, ""},
		"4x4 expert":               {options{Level: logic.Expert}, making(recipe("4")), sudoku.ErrImpossible, "Level"},
		"4x4 X expert":             {options{Level: logic.Expert, Effort: 50}, making(recipe("4 diagonal antidiagonal")), sudoku.ErrNotFound, ""},
		"large with no level":      {options{}, completing(empty(17)), sudoku.ErrOption, "Level"},
		"large master":             {options{Level: logic.Master}, minimizing(empty(25)), sudoku.ErrOption, "Level"},
		"conflict":                 {options{}, completing(full.With(cell("r1c1"), 2)), sudoku.ErrNoSolution, ""},
		"hidden contradiction":     {options{}, completing(empty(4), variant.AntiKing()), sudoku.ErrNoSolution, ""},
		"too many stay":            {options{MaxClues: 5}, completing(grid("123434..........")), sudoku.ErrImpossible, ""},
		"no room to add":           {options{MaxClues: 4}, completing(grid("1234............")), sudoku.ErrImpossible, ""},
		"only one completion":      {options{Accept: rejectAll}, completing(minimal), sudoku.ErrImpossible, ""},
		"all rejected":             {options{Accept: rejectAll, Effort: 9}, completing(empty(4)), sudoku.ErrNotFound, ""},
		"keep off the grid":        {options{}, minimizing(full, cell("r5c1")), sudoku.ErrOption, "keep"},
		"several solutions":        {options{}, minimizing(empty(4)), sudoku.ErrMultiple, ""},
		"lacks the symmetry":       {options{Symmetry: sudoku.Rotate180}, minimizing(full.With(cell("r1c1"), 0)), sudoku.ErrOption, "Symmetry"},
		"above the ceiling":        {options{Level: logic.Expert}, minimizing(master), sudoku.ErrImpossible, ""},
		"nothing can go":           {options{MinClues: 9}, minimizing(minimal), sudoku.ErrImpossible, ""},
		"too many kept":            {options{MaxClues: 3}, minimizing(full, cells("r1c1 r1c2 r1c3 r1c4")...), sudoku.ErrImpossible, ""},
		"the filter's error": {
			options{Accept: func(context.Context, variant.Puzzle) (bool, error) { return true, errOurs }}, making(recipe("4")), errOurs, "",
		},
	} {
		p, err := c.call(t.Context(), variant.New(c.opts))
		var refusal *sudoku.OptionError
		if !errors.Is(err, c.want) || errors.As(err, &refusal) != (c.option != "") || refusal != nil && refusal.Option != c.option {
			t.Errorf("%s: got %v, want %v about %q", name, err, c.want, c.option)
		}
		if err != nil && !cmp.Equal(p, variant.Puzzle{}) {
			t.Errorf("%s: an error comes with %v", name, p)
		}
	}
}

func TestWorkersChangeNeitherResultNorProgress(t *testing.T) {
	inCorner := func(_ context.Context, p variant.Puzzle) (bool, error) { return p.Givens.At(cell("r1c1")) == 3, nil }
	solution := grid("321456456321213564564213132645645132")
	for _, c := range []call{making(recipe("6 jigsaw thermo")), completing(empty(6), variant.Diagonal()), minimizing(solution)} {
		var results [2]variant.Puzzle
		var steps [2]int
		for i, workers := range []int{0, 4} {
			opts := variant.Options{Seed: 2, Accept: inCorner, Workers: workers, Effort: 500, Progress: func(p sudoku.Progress) {
				steps[i]++
				if p.Done != steps[i] || p.Total != 500 {
					t.Errorf("report %d is %+v", steps[i], p)
				}
			}}
			var err error
			results[i], err = c(t.Context(), variant.New(opts))
			if err != nil || results[i].Givens.At(cell("r1c1")) != 3 {
				t.Fatal(results[i], err)
			}
		}
		if diff := cmp.Diff(results[0], results[1]); diff != "" || steps[0] != steps[1] || steps[0] < 2 {
			t.Errorf("after %v candidates: %s", steps, diff)
		}
	}
}

func TestGeneratorStopsAtItsDeadline(t *testing.T) {
	for name, c := range map[string]call{
		"killer":   making(recipe("25 cage")),
		"jigsaw":   making(recipe("23 jigsaw nonconsecutive")),
		"windoku":  making(recipe("25 windoku")),
		"small":    making(recipe("4")),
		"complete": completing(empty(25), variant.AntiKnight()),
		"minimize": minimizing(grid("1234341221434321")),
	} {
		for _, wait := range []time.Duration{0, 10 * time.Millisecond} {
			ctx, cancel := context.WithTimeout(t.Context(), wait)
			opts := variant.Options{Level: logic.Easy, Accept: rejectAll, Effort: 1 << 30, Workers: 2}
			if _, err := c(ctx, variant.New(opts)); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s gives %v", name, err)
			}
			cancel()
		}
	}
}
