package variant_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// addable are the kinds of clue that Complete takes.
const addable = "difference ratio xv greater odd even quadruple sandwich littlekiller xsum skyscraper cage"

// images returns where a symmetry's turns and mirrors take a cell, which may lie outside the grid.
// It shares no code with the product.
func images(s sudoku.Symmetry, size int, cell variant.Cell) []variant.Cell {
	r, c, last := cell.Row, cell.Col, size-1
	half, quarter, back := variant.Cell{last - r, last - c}, variant.Cell{c, last - r}, variant.Cell{last - c, r}
	leftRight, topBottom := variant.Cell{r, last - c}, variant.Cell{last - r, c}
	diagonal, anti := variant.Cell{c, r}, variant.Cell{last - c, last - r}
	return append(map[sudoku.Symmetry][]variant.Cell{
		sudoku.Rotate180: {half}, sudoku.Rotate90: {half, quarter, back},
		sudoku.MirrorLeftRight: {leftRight}, sudoku.MirrorTopBottom: {topBottom}, sudoku.MirrorBoth: {leftRight, topBottom, half},
		sudoku.Diagonal: {diagonal}, sudoku.AntiDiagonal: {anti}, sudoku.BothDiagonals: {diagonal, anti, half},
		sudoku.Dihedral: {half, quarter, back, leftRight, topBottom, diagonal, anti},
	}[s], cell)
}

// spotsOf names where each turn and mirror takes a clue, and last where it stands.
func spotsOf(s sudoku.Symmetry, size int, r variant.Rule) (spots []string) {
	cells := slices.Clone(r.Cells)
	if len(r.Cells) == 1 && len(r.Values) == 2 {
		rows, cols := variant.Direction(r.Values[1]).Step()
		cells = append(cells, variant.Cell{cells[0].Row - rows, cells[0].Col - cols})
	}
	for i := range images(s, size, variant.Cell{}) {
		var names []string
		for _, c := range cells {
			names = append(names, images(s, size, c)[i].String())
		}
		slices.Sort(names)
		spots = append(spots, fmt.Sprint(r.Kind == variant.KindCage, names))
	}
	return spots
}

// withoutClues takes some rules out of a puzzle, or their sums if they are cages.
func withoutClues(p variant.Puzzle, indexes []int) variant.Puzzle {
	all := p.Rules
	p.Rules = nil
	for i, r := range all {
		if !slices.Contains(indexes, i) {
			p.Rules = append(p.Rules, r)
		} else if r.Kind == variant.KindCage {
			p.Rules = append(p.Rules, variant.Cage(0, r.Cells...))
		}
	}
	return p
}

// checkCluesAreNeeded holds that some rules of a puzzle are symmetric, and that without any orbit of
// them it would not have that one solution, or would be above the Level.
func checkCluesAreNeeded(t *rapid.T, opts variant.Options, p variant.Puzzle, clues []int) {
	solutions, size := varianttest.NaiveSolutions(p, 2), p.Givens.Size()
	if len(solutions) != 1 || opts.Level != 0 && levelOf(t, p) > opts.Level {
		t.Fatalf("%+v has %d solutions, or is above the level", p, len(solutions))
	}
	for _, i := range clues {
		partners := []int{i}
		for _, spot := range spotsOf(opts.Symmetry, size, p.Rules[i]) {
			k := slices.IndexFunc(clues, func(k int) bool { return spotsOf(sudoku.NoSymmetry, size, p.Rules[k])[0] == spot })
			if k < 0 {
				t.Fatalf("%+v has no partner at %s", p.Rules[i], spot)
			}
			if opts.Symmetry != sudoku.NoSymmetry {
				partners = append(partners, clues[k])
			}
		}
		thinner := withoutClues(p, partners)
		if slices.Equal(varianttest.NaiveSolutions(thinner, 2), solutions) && (opts.Level == 0 || levelOf(t, thinner) <= opts.Level) {
			t.Fatalf("%+v does not need the rules %v", p, partners)
		}
	}
}

// checkCompletion holds a result to all that Complete promises, and returns the indexes of its added clues.
func checkCompletion(t *rapid.T, opts variant.Options, draft, p variant.Puzzle) (added []int) {
	for i, r := range p.Rules {
		if i < len(draft.Rules) && cmp.Equal(r, draft.Rules[i], cmpopts.EquateEmpty()) {
			continue
		}
		added = append(added, i)
		if !slices.Contains(opts.Clues, r.Kind) {
			t.Fatalf("%+v was added", r)
		}
	}
	kept := withoutClues(p, added)
	if diff := cmp.Diff(draft.Rules, kept.Rules, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("the draft's rules changed:\n%s", diff)
	}
	kept.Rules = draft.Rules
	checkOnlyGains(t, draft, kept)
	checkCluesAreNeeded(t, opts, p, added)
	kept.Givens = varianttest.NaiveSolutions(p, 1)[0]
	if kept.Validate() != nil {
		t.Fatalf("%v is no solution of the draft", kept.Givens)
	}
	if !opts.NoGivens {
		checkMinimal(t, opts, p, givensOf(draft))
	} else if p.Givens != draft.Givens {
		t.Fatalf("%v has givens that %v lacks", p.Givens, draft.Givens)
	}
	return added
}

// drawClueDraft draws a small draft, with some cages that lack their sums, and options that it does not refuse.
func drawClueDraft(t *rapid.T, kinds []variant.Kind) (variant.Puzzle, variant.Options) {
	size := rapid.SampledFrom([]int{4, 4, 4, 5, 6}).Draw(t, "size")
	draft, opts := varianttest.Puzzle(size, 2, 24, true).Draw(t, "draft"), drawOptions(t)
	opts.Clues, opts.NoGivens, opts.Effort = kinds, rapid.Bool().Draw(t, "no givens"), 10
	for i := 0; slices.Contains(kinds, variant.KindCage) && i < size*size-1; i += 2 {
		if a, b := (variant.Cell{i / size, i % size}), (variant.Cell{i / size, i%size + 1}); b.Col < size {
			draft.Rules = append(draft.Rules, variant.Cage(0, a, b))
		}
	}
	fixes := map[variant.Kind]variant.Kind{
		variant.KindNonConsecutive: variant.KindDifference, variant.KindNegativeDifference: variant.KindDifference,
		variant.KindNegativeRatio: variant.KindRatio, variant.KindNegativeXV: variant.KindXV,
	}
	draft.Rules = slices.DeleteFunc(draft.Rules, func(r variant.Rule) bool { return slices.Contains(kinds, fixes[r.Kind]) })
	return draft, opts
}

func drawKinds(t *rapid.T, least int) []variant.Kind {
	return rapid.SliceOfNDistinct(rapid.SampledFrom(kindsOf(t, addable)), least, 4, rapid.ID).Draw(t, "kinds")
}

// wantsGivens reports whether an error only says that a draft cannot do without.
func wantsGivens(opts variant.Options, err error) bool {
	return opts.NoGivens && (errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, sudoku.ErrImpossible))
}

func TestCompleteWithEachKindOfClueAndWithMixes(t *testing.T) {
	for _, name := range append(strings.Fields(addable), "a mix", "another mix") {
		t.Run(name, func(t *testing.T) {
			added := 0
			sudokutest.CheckSample(t, func(t *rapid.T) {
				kinds := drawKinds(t, 2+len(name)/10)
				if !strings.HasSuffix(name, "mix") {
					kinds = kindsOf(t, name)
				}
				draft, opts := drawClueDraft(t, kinds)
				p, err := variant.New(opts).Complete(t.Context(), draft)
				if err == nil {
					added += len(checkCompletion(t, opts, draft, p))
				} else if !wantsGivens(opts, err) {
					t.Fatal(err)
				}
			})
			if added == 0 && !testing.Short() {
				t.Error("no clue was ever added")
			}
		})
	}
}

// A dot of one colour lifts the other colour's negative rule where it stands, so removing it can
// lose the solution, and adding it can gain another.
func TestCluesThatMakeExceptionsToANegativeRule(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		draft, opts := variant.Puzzle{Givens: empty(5).With(cell("r1c1"), 1).With(cell("r1c2"), 3),
			Rules: []variant.Rule{variant.NegativeRatio()}}, drawOptions(t)
		opts.Clues, opts.Effort = kindsOf(t, "difference"), 4
		for _, call := range []func(variant.Generator, context.Context, variant.Puzzle) (variant.Puzzle, error){
			variant.Generator.Complete, variant.Generator.Fewest,
		} {
			p, err := call(variant.New(opts), t.Context(), draft)
			if err != nil {
				t.Fatal(err)
			}
			checkCompletion(t, opts, draft, p)
		}
	})
}

func TestMinimizeRemovesEveryNeedlessClueAndLine(t *testing.T) {
	removable := kindsOf(t, addable+" thermo whispers renban arrow")
	sudokutest.Check(t, func(t *rapid.T) {
		opts, kinds := drawOptions(t), rapid.SliceOfNDistinct(rapid.SampledFrom(removable), 1, 4, rapid.ID).Draw(t, "kinds")
		opts.Symmetry, opts.Clues, opts.NoGivens = sudoku.NoSymmetry, kinds, rapid.Bool().Draw(t, "no givens")
		full := varianttest.Solved(4).Draw(t, "solved")
		full.Rules = varianttest.Rules(full, 40, true, append(kinds, variant.KindPalindrome)...).Draw(t, "rules")
		p, err := variant.New(opts).Minimize(t.Context(), full, nil)
		if bare := without(full, givensOf(full)); wantsGivens(opts, err) {
			if len(varianttest.NaiveSolutions(bare, 2)) == 1 && (opts.Level == 0 || levelOf(t, bare) <= opts.Level) {
				t.Fatalf("%v, though the rules suffice", err)
			}
			return
		}
		if err != nil || opts.NoGivens && len(givensOf(p)) > 0 || !slices.Equal(varianttest.NaiveSolutions(p, 2), []variant.Grid{full.Givens}) {
			t.Fatalf("Minimize = %+v, %v", p, err)
		}
		checkMinimal(t, opts, p, nil)
		checkCluesAreNeeded(t, opts, p, cluesOf(p, kinds))
		others := func(p variant.Puzzle) []variant.Rule { return withoutClues(p, cluesOf(p, kinds)).Rules }
		if diff := cmp.Diff(others(full), others(p), cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("the other rules changed:\n%s", diff)
		}
	})
}

func cluesOf(p variant.Puzzle, kinds []variant.Kind) (clues []int) {
	for i, r := range p.Rules {
		if slices.Contains(kinds, r.Kind) && (r.Kind != variant.KindCage || r.Values[0] != 0) {
			clues = append(clues, i)
		}
	}
	return clues
}

func TestMinimizeRemovesWholeOrbitsOfClues(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		opts, full := drawOptions(t), varianttest.Solved(4).Draw(t, "solved")
		opts.Clues = kindsOf(t, "greater")
		for a, digit := range full.Givens.All() {
			for _, b := range []variant.Cell{{a.Row - 1, a.Col}, {a.Row + 1, a.Col}, {a.Row, a.Col - 1}, {a.Row, a.Col + 1}} {
				if other := full.Givens.At(b); other != 0 && other < digit {
					full.Rules = append(full.Rules, variant.Greater(a, b))
				}
			}
		}
		p, err := variant.New(opts).Minimize(t.Context(), full, nil)
		if err != nil {
			t.Fatal(err)
		}
		checkMinimal(t, opts, p, nil)
		checkCluesAreNeeded(t, opts, p, cluesOf(p, opts.Clues))
	})
}

func TestCompletionsDifferAndBeginWithCompletes(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		draft, opts := drawClueDraft(t, drawKinds(t, 0))
		first, firstErr := variant.New(opts).Complete(t.Context(), draft)
		opts.Workers = rapid.IntRange(0, 3).Draw(t, "workers")
		opts.Clues = rapid.Permutation(slices.Concat(opts.Clues, opts.Clues)).Draw(t, "the same kinds")
		var seen []variant.Puzzle
		for p, err := range variant.New(opts).Completions(t.Context(), draft) {
			if len(seen) == 0 && (!cmp.Equal(p, first) || fmt.Sprint(err) != fmt.Sprint(firstErr)) {
				t.Fatalf("the first is %+v, %v; Complete gives %+v, %v", p, err, first, firstErr)
			}
			if slices.ContainsFunc(seen, func(earlier variant.Puzzle) bool { return cmp.Equal(p, earlier) }) {
				t.Fatalf("%+v came twice", p)
			}
			if err == nil {
				checkCompletion(t, opts, draft, p)
			}
			seen = append(seen, p)
			if len(seen) == 4 {
				break
			}
		}
		if len(seen) == 0 {
			t.Fatal("nothing was yielded")
		}
	})
}

func TestCompletionsEndWhenAllAreFound(t *testing.T) {
	// Either digit in any of four cells finishes it.
	draft, count := variant.Puzzle{Givens: grid(".2.4 .4.2 2143 4321")}, 0
	for _, err := range (variant.Generator{}).Completions(t.Context(), draft) {
		if err != nil {
			t.Fatal(err)
		}
		count++
	}
	if count != 8 {
		t.Errorf("%d completions, want 8", count)
	}
}

func TestFewestIsACompletionAndNoLargerThanCompletes(t *testing.T) {
	smaller := 0
	sudokutest.CheckSample(t, func(t *rapid.T) {
		draft, opts := drawClueDraft(t, drawKinds(t, 0))
		first, err := variant.New(opts).Complete(t.Context(), draft)
		if wantsGivens(opts, err) {
			return
		}
		p, err := variant.New(opts).Fewest(t.Context(), draft)
		if err != nil {
			t.Fatal(err)
		}
		bulk := func(p variant.Puzzle) []int { return []int{len(givensOf(p)), len(checkCompletion(t, opts, draft, p))} }
		switch slices.Compare(bulk(p), bulk(first)) {
		case 1:
			t.Fatalf("%+v is larger than %+v", p, first)
		case -1:
			smaller++
		}
		opts.Workers = 3
		if again, err := variant.New(opts).Fewest(t.Context(), draft); !cmp.Equal(p, again) {
			t.Fatalf("with workers it is %+v, %v", again, err)
		}
	})
	if smaller == 0 && !testing.Short() {
		t.Error("Fewest never improved on Complete")
	}
}

func TestFewestHonoursTheBoundsAndReturnsItsBestWhenStopped(t *testing.T) {
	draft := variant.Puzzle{Givens: empty(6)}
	hasCorner := func(_ context.Context, p variant.Puzzle) (bool, error) { return p.Givens.At(cell("r1c1")) != 0, nil }
	p, err := variant.New(variant.Options{MaxClues: 9, Accept: hasCorner}).Fewest(t.Context(), draft)
	if err != nil || len(givensOf(p)) > 9 || p.Givens.At(cell("r1c1")) == 0 {
		t.Errorf("Fewest = %v, %v", p.Givens, err)
	}
	if _, err := variant.New(variant.Options{MaxClues: 6, Effort: 8}).Fewest(t.Context(), draft); !errors.Is(err, sudoku.ErrNotFound) {
		t.Errorf("with too few givens: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, err = variant.New(variant.Options{Progress: func(sudoku.Progress) { cancel() }}).Fewest(ctx, draft)
	if !errors.Is(err, context.Canceled) || countOf(t, p, 2) != 1 {
		t.Errorf("when stopped: %v, %v", p.Givens, err)
	}
}

func TestBadCluesAreRefusedByName(t *testing.T) {
	with := func(kinds string) variant.Options { return variant.Options{Clues: kindsOf(t, kinds)} }
	bare := func(opts variant.Options) variant.Options {
		opts.NoGivens = true
		return opts
	}
	full := grid("1234341221434321")
	thinning := func(rules ...variant.Rule) call {
		return func(ctx context.Context, g variant.Generator) (variant.Puzzle, error) {
			return g.Minimize(ctx, variant.Puzzle{Givens: full, Rules: rules}, nil)
		}
	}
	fewest := func(ctx context.Context, g variant.Generator) (variant.Puzzle, error) {
		return g.Fewest(ctx, variant.Puzzle{Givens: empty(4)})
	}
	symmetricOdd := with("odd")
	symmetricOdd.Symmetry = sudoku.Rotate180
	for _, c := range []struct {
		opts variant.Options
		call call
		want error
		text string
	}{
		{with("thermo"), completing(empty(6)), sudoku.ErrOption, "Clues has thermo"},
		{with("antiknight"), completing(empty(6)), sudoku.ErrOption, "Clues has antiknight"},
		{with("table"), thinning(), sudoku.ErrOption, "Clues has table"},
		{variant.Options{Clues: []variant.Kind{99, 0}}, completing(empty(6)), sudoku.ErrOption, "Clues has Kind(99)"},
		{with("ratio difference"), completing(empty(6), variant.NonConsecutive()), sudoku.ErrOption, "Clues has difference"},
		{with("ratio"), completing(empty(6), variant.NegativeRatio()), sudoku.ErrOption, "Clues has ratio"},
		{with("xv"), completing(empty(6), variant.NegativeXV()), sudoku.ErrOption, "Clues has xv"},
		{with("difference"), thinning(variant.NegativeDifference()), sudoku.ErrOption, "Clues has difference"},
		{with("xv"), making(recipe("6")), sudoku.ErrOption, "Clues has xv"},
		{symmetricOdd, thinning(variant.Odd(cell("r1c1"))), sudoku.ErrOption, "the odd cell at r1c1 has no partner"},
		{bare(variant.Options{}), minimizing(full, cell("r1c1")), sudoku.ErrOption, "keep has r1c1"},
		{bare(variant.Options{MinClues: 1}), minimizing(full), sudoku.ErrOption, "MinClues"},
		{bare(variant.Options{MinClues: 1}), making(recipe("6 cage")), sudoku.ErrOption, "MinClues"},
		{bare(variant.Options{}), making(recipe("6")), sudoku.ErrOption, "NoGivens"},
		{bare(variant.Options{}), minimizing(full), sudoku.ErrImpossible, "allow givens"},
		{bare(variant.Options{}), completing(empty(6)), sudoku.ErrImpossible, "add a kind of clue"},
		{bare(with("cage")), completing(empty(6)), sudoku.ErrImpossible, "cages that have no sum"},
		{bare(with("odd even")), completing(empty(6)), sudoku.ErrNotFound, "add a kind of clue such as quadruple"},
		{bare(variant.Options{Effort: 300, Clues: kindsOf(t, "odd")}), fewest, sudoku.ErrNotFound, "none of 300 candidates"},
		{variant.Options{MinClues: 9, Clues: kindsOf(t, "greater")}, completing(empty(4)), sudoku.ErrNotFound, "none of 250 candidates"},
		{variant.Options{MaxClues: 1, Clues: kindsOf(t, "odd")}, thinning(variant.Odd(cell("r1c1"))), sudoku.ErrNotFound,
			"none of 250 candidates had a number of givens within the bounds, which count no other clue"},
		{bare(with("greater")), completing(empty(16)), sudoku.ErrOption, "Level must be from easy to expert for so open a 16x16"},
		{bare(with("littlekiller")), completing(empty(12)), sudoku.ErrOption, "unless givens are allowed"},
		{bare(with("xv")), completing(empty(10)), sudoku.ErrNotFound, "none of 100 candidates"},
		{bare(variant.Options{MinClues: 1, Clues: kindsOf(t, "quadruple")}), completing(empty(6)), sudoku.ErrImpossible, "gets no more"},
	} {
		if _, err := c.call(t.Context(), variant.New(c.opts)); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.text) {
			t.Errorf("%v; want %v with %q", err, c.want, c.text)
		}
	}
}

func TestPuzzleWithNoGivens(t *testing.T) {
	for text, level := range map[string]logic.Level{"6 cage": logic.Medium, "6 difference ratio thermo": logic.Medium, "10 cage": logic.Easy} {
		p, err := variant.New(variant.Options{NoGivens: true, Level: level}).Puzzle(t.Context(), recipe(text), 0)
		if err != nil || len(givensOf(p)) > 0 || levelOf(t, p) != level {
			t.Errorf("%s: %v, %v", text, p.Givens, err)
		}
	}
}

// Most solutions of these drafts have too few Xs and Vs.
func TestAGivenIsTheLastResort(t *testing.T) {
	for i, draft := range readDrafts(t)[:3] {
		p, err := variant.New(variant.Options{Clues: kindsOf(t, "xv")}).Complete(t.Context(), draft)
		if err != nil || p.Givens != draft.Givens {
			t.Errorf("draft %d gets %v, %v", i, p.Givens, err)
		}
	}
}

func TestNoAddedClueSharesAPlaceOrPassesForPartOfALine(t *testing.T) {
	line := cells("r2c1 r2c2 r3c2 r3c3")
	draft := variant.Puzzle{Givens: empty(6), Rules: []variant.Rule{
		variant.Renban(line...), variant.Difference(2, cell("r1c1"), cell("r1c2")), variant.Maximum(cell("r4c4")),
	}}
	barred := []string{"[r2c1]", "[r3c3]", "[r4c4]", "[r1c1 r1c2]", "[r2c1 r2c2]", "[r2c2 r3c2]", "[r3c2 r3c3]"}
	for _, kinds := range []string{"odd even", "greater"} {
		added := 0
		for seed := range uint64(20) {
			p, err := variant.New(variant.Options{Clues: kindsOf(t, kinds), Seed: seed}).Complete(t.Context(), draft)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range p.Rules[len(draft.Rules):] {
				added++
				if slices.Contains(barred, strings.TrimPrefix(spotsOf(sudoku.NoSymmetry, 6, r)[0], "false ")) {
					t.Fatalf("%+v was added", r)
				}
			}
		}
		if added == 0 {
			t.Errorf("no %s was added", kinds)
		}
	}
}

func TestAStoppedCallWithCluesGivesItsResultOrTheContextsError(t *testing.T) {
	g := variant.New(variant.Options{Clues: kindsOf(t, "xv sandwich"), Symmetry: sudoku.Rotate180})
	want, err := g.Complete(t.Context(), twoThermos())
	if err != nil {
		t.Fatal(err)
	}
	for looks := 0; ; looks += 1 + looks/8 {
		p, err := g.Complete(sudokutest.EndsAfter(looks), twoThermos())
		if err == nil && looks > 0 && cmp.Equal(p, want) {
			return
		}
		if !errors.Is(err, context.Canceled) || !cmp.Equal(p, variant.Puzzle{}) {
			t.Fatalf("stopped after %d looks, it gives %+v, %v", looks, p, err)
		}
	}
}
