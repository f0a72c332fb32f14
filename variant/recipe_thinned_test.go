package variant_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/testkit/varianttest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

const (
	thinnedKinds = "whispers renban greater odd even quadruple littlekiller sandwich xsum skyscraper"
	recipeKinds  = "cage thermo arrow difference ratio xv " + thinnedKinds
)

func isLine(r variant.Rule) bool {
	return slices.Contains([]variant.Kind{variant.KindThermo, variant.KindArrow, variant.KindWhispers, variant.KindRenban}, r.Kind)
}

// partnersOf returns the indexes of a rule's images, and fails if one is missing. The image of a line has its kind
// and its course, and that of a bulb is a bulb.
func partnersOf(t sudokutest.Failer, s sudoku.Symmetry, size int, list []variant.Rule, i int) (partners []int) {
	for move, spot := range spotsOf(s, size, list[i]) {
		var course []variant.Cell
		for _, c := range list[i].Cells {
			course = append(course, images(s, size, c)[move])
		}
		reversed := slices.Clone(course)
		if list[i].Kind == variant.KindWhispers || list[i].Kind == variant.KindRenban {
			slices.Reverse(reversed)
		}
		k := slices.IndexFunc(list, func(r variant.Rule) bool {
			if isLine(r) || isLine(list[i]) {
				return r.Kind == list[i].Kind && (slices.Equal(r.Cells, course) || slices.Equal(r.Cells, reversed))
			}
			return spotsOf(sudoku.NoSymmetry, size, r)[0] == spot
		})
		if k < 0 {
			t.Fatalf("%+v has no partner at %v", list[i], course)
		}
		partners = append(partners, k)
	}
	return partners
}

// checkShapes holds that the regions, and the cages and lines that a recipe made, have its Symmetry.
func checkShapes(t sudokutest.Failer, r variant.Recipe, p variant.Puzzle) {
	var regions []variant.Rule
	for _, cells := range p.Regions {
		regions = append(regions, variant.Cage(0, cells...))
	}
	for _, list := range [][]variant.Rule{regions, p.Rules[len(r.Rules):]} {
		for i, rule := range list {
			if isLine(rule) || rule.Kind == variant.KindCage {
				partnersOf(t, r.Symmetry, r.Size, list, i)
			}
		}
	}
}

// mayStay reports whether Puzzle's documentation lets a clue be spare, apart from being the last of its kind.
func mayStay(r variant.Recipe, opts variant.Options, kind variant.Kind) bool {
	switch kind {
	case variant.KindSandwich, variant.KindXSum, variant.KindSkyscraper:
		return opts.Level == logic.Easy
	case variant.KindRatio:
		return slices.ContainsFunc(r.Rules, func(rule variant.Rule) bool { return rule.Kind == variant.KindNegativeRatio })
	}
	return kind == variant.KindCage
}

// checkNoneIsSpare holds that the clues are symmetric, and that the puzzle needs each orbit of them. It returns how
// many it tried.
func checkNoneIsSpare(t sudokutest.Failer, r variant.Recipe, opts variant.Options, p variant.Puzzle, solve solver) (tried int) {
	solutions, made := solve(p), p.Rules[len(r.Rules):]
	if len(solutions) != 1 {
		t.Fatalf("%+v has %d solutions", p, len(solutions))
	}
	for i, rule := range made {
		if mayStay(r, opts, rule.Kind) {
			continue
		}
		symmetry := opts.Symmetry
		if isLine(rule) {
			symmetry = r.Symmetry
		}
		orbit := partnersOf(t, symmetry, r.Size, made, i)
		left := withoutClues(variant.Puzzle{Rules: made}, orbit).Rules
		isGone := func(kind variant.Kind) bool {
			return len(cluesOf(variant.Puzzle{Rules: left}, []variant.Kind{kind})) == 0
		}
		if slices.ContainsFunc(r.Clues, isGone) {
			continue
		}
		tried++
		thinner := p
		thinner.Rules = slices.Concat(r.Rules, left)
		if slices.Equal(solve(thinner), solutions) && levelOf(t, thinner) <= opts.Level {
			t.Fatalf("%+v does not need %+v", p, rule)
		}
	}
	return tried
}

// A solver lists up to two solutions.
type solver func(variant.Puzzle) []variant.Grid

func naively(p variant.Puzzle) []variant.Grid { return varianttest.NaiveSolutions(p, 2) }

func byEngine(p variant.Puzzle) (solutions []variant.Grid) {
	for solution, err := range variant.Solutions(context.Background(), p) {
		if err != nil || len(solutions) == 2 {
			break
		}
		solutions = append(solutions, solution)
	}
	return solutions
}

// drawThinnedRecipe draws a small recipe that has a kind, and is thinned.
func drawThinnedRecipe(t *rapid.T, name string) (variant.Recipe, variant.Options) {
	r, opts := recipe(rapid.SampledFrom([]string{"4", "4", "4 jigsaw", "5 jigsaw", "6"}).Draw(t, "grid")+" "+name), drawOptions(t)
	for _, kind := range rapid.SliceOfNDistinct(rapid.SampledFrom(kindsOf(t, recipeKinds)), 0, 2, rapid.ID).Draw(t, "more kinds") {
		if kind != r.Clues[0] {
			r.Clues = append(r.Clues, kind)
		}
	}
	if !r.Jigsaw && slices.Contains(r.Clues, variant.KindRatio) && rapid.Bool().Draw(t, "all black dots") {
		r.Rules = []variant.Rule{variant.NegativeRatio()}
	}
	hasShapes := slices.ContainsFunc(r.Clues, func(k variant.Kind) bool { return k == variant.KindCage || isLine(variant.Rule{Kind: k}) })
	if r.Jigsaw {
		r.Symmetry = rapid.SampledFrom([]sudoku.Symmetry{0, sudoku.Rotate180, sudoku.Rotate90}).Draw(t, "shapes")
	} else if hasShapes {
		r.Symmetry = sudoku.Symmetry(max(0, rapid.IntRange(-4, int(sudoku.Dihedral)).Draw(t, "shapes")))
	}
	mustBeBare := r.Symmetry == sudoku.NoSymmetry && !strings.Contains(thinnedKinds, name)
	opts.Effort, opts.NoGivens = 4, mustBeBare || rapid.IntRange(0, 7).Draw(t, "no givens") == 7
	if opts.NoGivens {
		r.Size, opts.Effort = 4, 1
	} else {
		opts.MinClues = max(3*(r.Size-4), rapid.IntRange(-30, 8).Draw(t, "least")) // with fewer, the naive solver takes seconds
	}
	return r, opts
}

func TestThinnedPuzzleIsUniqueAndSymmetricAndHasNothingSpare(t *testing.T) {
	made, tried := map[variant.Kind]int{}, 0
	sudokutest.Check(t, func(t *rapid.T) {
		r, opts := drawThinnedRecipe(t, rapid.SampledFrom(strings.Fields(recipeKinds)).Draw(t, "kind"))
		p, err := variant.New(opts).Puzzle(t.Context(), r, rapid.Uint64().Draw(t, "n"))
		var refusal *sudoku.OptionError
		if errors.Is(err, sudoku.ErrNotFound) || errors.As(err, &refusal) && refusal.Option == "NoGivens" {
			return
		} else if err != nil || opts.NoGivens && len(givensOf(p)) > 0 {
			t.Fatalf("%v, %v", p.Givens, err)
		}
		for _, kind := range r.Clues {
			made[kind]++
		}
		checkRecipe(t, r, opts, p)
		checkShapes(t, r, p)
		if opts.Level == 0 {
			opts.Level = logic.Expert
		}
		checkMinimal(t, opts, p, nil)
		tried += checkNoneIsSpare(t, r, opts, p, naively)
	})
	if (len(made) < 12 || tried < 50) && !testing.Short() {
		t.Errorf("only %d clues were tried, in puzzles of the kinds %v", tried, made)
	}
}

func TestPuzzleHasEveryLevelOfEachThinnedKind(t *testing.T) {
	for i, text := range thinnedRecipes {
		for level := logic.Easy; level <= logic.Master; level++ {
			if !sudokutest.Long() && int(level) != 1+i%5 {
				continue
			}
			t.Run(text+" "+level.String(), func(t *testing.T) {
				r, opts := recipe("9 "+text), variant.Options{Level: level}
				p, err := variant.New(opts).Puzzle(t.Context(), r, 1)
				if err != nil {
					t.Fatal(err)
				}
				checkRecipe(t, r, opts, p)
				checkShapes(t, r, p)
				if sudokutest.Long() {
					checkNoneIsSpare(t, r, opts, p, byEngine)
				}
			})
		}
	}
}

func TestPuzzleWithEverySymmetryOfShapes(t *testing.T) {
	for s := sudoku.Rotate180; s <= sudoku.Dihedral; s++ {
		for _, text := range []string{"8 jigsaw", "9 cage", "9 thermo", "8 whispers", "10 renban arrow", "10 cage"} {
			r, opts := recipe(text+" @"+s.String()), variant.Options{}
			p, err := variant.New(opts).Puzzle(t.Context(), r, 0)
			if err != nil {
				t.Fatalf("%s, %v: %v", text, s, err)
			}
			checkShapes(t, r, p)
			checkRegions(t, r, p)
			checkLines(t, r, p)
		}
	}
}

func TestLinesAreMostlyStraightAndEvenlySpread(t *testing.T) {
	const puzzles = 12
	for _, text := range []string{"9 thermo @rotate180", "9 whispers"} {
		var joints, bends, emptyBoxes int
		for n := range uint64(puzzles) {
			p, err := variant.New(variant.Options{Level: logic.Medium}).Puzzle(t.Context(), recipe(text), n)
			if err != nil {
				t.Fatal(err)
			}
			boxes := map[int]bool{}
			for _, line := range p.Rules {
				for _, c := range line.Cells {
					boxes[c.Row/3*3+c.Col/3] = true
				}
				joints, bends = joints+len(line.Cells)-2, bends+countBends(line.Cells)
			}
			emptyBoxes += 9 - len(boxes)
		}
		if 3*bends > joints || emptyBoxes > puzzles {
			t.Errorf("%s: %d of %d joints bend, and %d boxes have no line", text, bends, joints, emptyBoxes)
		}
	}
}

func countBends(line []variant.Cell) (bends int) {
	for i := 2; i < len(line); i++ {
		if a, b, c := line[i-2], line[i-1], line[i]; a.Row+c.Row != 2*b.Row || a.Col+c.Col != 2*b.Col {
			bends++
		}
	}
	return bends
}

func TestEasySandwichHasEachClueOnce(t *testing.T) {
	for _, s := range []sudoku.Symmetry{sudoku.NoSymmetry, sudoku.Rotate180, sudoku.Dihedral} {
		p, err := variant.New(variant.Options{Level: logic.Easy, Symmetry: s}).Puzzle(t.Context(), recipe("9 sandwich"), 0)
		if err != nil || len(p.Rules) != 18 {
			t.Errorf("%v: %d clues, %v", s, len(p.Rules), err)
		}
	}
}

func TestThinnedPuzzleKeepsOffTheFixedRules(t *testing.T) {
	for _, text := range []string{"6 renban greater odd quadruple", "10 whispers xv"} {
		r, opts := recipe(text), variant.Options{Level: logic.Medium}
		r.Rules = []variant.Rule{variant.Arrow(cells("r3c3"), cells("r4c4 r4c5")), variant.Ratio(2, cell("r6c1"), cell("r6c2"))}
		for n := range uint64(4) {
			p, err := variant.New(opts).Puzzle(t.Context(), r, n)
			if err != nil {
				t.Fatal(err)
			}
			checkRecipe(t, r, opts, p)
		}
	}
}

func TestBadRecipesAreRefusedAtOnce(t *testing.T) {
	bare := variant.Options{NoGivens: true}
	for _, c := range []struct {
		recipe variant.Recipe
		opts   variant.Options
		want   error
		text   string
	}{
		{variant.Recipe{Clues: []variant.Kind{variant.KindZipper}}, variant.Options{}, sudoku.ErrOption, "Clues has zipper"},
		{variant.Recipe{Jigsaw: true, Symmetry: -1}, variant.Options{}, sudoku.ErrOption, "Recipe.Symmetry is -1"},
		{variant.Recipe{Jigsaw: true, Symmetry: sudoku.Dihedral + 1}, variant.Options{}, sudoku.ErrOption, "names no symmetry"},
		{recipe("9 greater @rotate180"), variant.Options{}, sudoku.ErrOption, "no cages, lines or jigsaw"},
		{recipe("14 jigsaw @rotate180"), variant.Options{}, sudoku.ErrOption, "at most 13x13"},
		{recipe("6 jigsaw @rotate90"), variant.Options{}, sudoku.ErrImpossible, "no 6x6 jigsaw"},
		{recipe("11 jigsaw @dihedral"), variant.Options{}, sudoku.ErrImpossible, "no 11x11 jigsaw"},
		{recipe("4 jigsaw @dihedral"), variant.Options{}, sudoku.ErrNotFound, "another symmetry"},
		{recipe("6 odd even"), bare, sudoku.ErrImpossible, "low digits from high"},
		{recipe("6 whispers renban difference nonconsecutive"), bare, sudoku.ErrImpossible, "low digits from high"},
		{recipe("9 xv"), bare, sudoku.ErrImpossible, "under every X and V"},
		{recipe("6 xv negativexv jigsaw"), bare, sudoku.ErrImpossible, "under every X and V"},
		{recipe("9 renban odd antiknight"), bare, sudoku.ErrImpossible, "low digits from high"},
		{recipe("9 thermo @rotate180"), bare, sudoku.ErrOption, "from its image"},
		{recipe("9 greater"), variant.Options{NoGivens: true, Level: logic.Easy}, sudoku.ErrImpossible, "a digit to start from"},
		{recipe("10 sandwich"), variant.Options{NoGivens: true, Effort: 1}, sudoku.ErrNotFound, "allow givens"},
	} {
		_, err := variant.New(c.opts).Puzzle(t.Context(), c.recipe, 0)
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.text) {
			t.Errorf("%v; want %v with %q", err, c.want, c.text)
		}
	}
}

// Two solutions are related if they are alike, or if one renames the digits of the other. Either way, the cells
// with one digit in the first mostly have one digit in the second.
func TestRecipesThatShareASeedHaveUnrelatedSolutions(t *testing.T) {
	solutions := map[string]variant.Grid{}
	for _, text := range []string{
		"9 cage", "9 cage @rotate180", "9 cage @rotate90", "9 jigsaw", "9 jigsaw @rotate180", "9 thermo", "9 thermo @rotate180",
		"9 quadruple", "9 quadruple odd", "9 difference ratio", "9 littlekiller",
	} {
		for _, opts := range []variant.Options{{}, {Symmetry: sudoku.Rotate180}, {NoGivens: true}} {
			if opts.NoGivens && !slices.Contains([]string{"cage", "quadruple", "difference"}, strings.Fields(text)[1]) {
				continue
			}
			p, err := variant.New(opts).Puzzle(t.Context(), recipe(text), 3)
			solution, solveErr := variant.Solve(t.Context(), p)
			if err = errors.Join(err, solveErr); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			name := fmt.Sprint(text, " ", opts.Symmetry, " ", opts.NoGivens)
			for other, earlier := range solutions {
				pairs := map[[2]int]bool{}
				for c, digit := range solution.All() {
					pairs[[2]int{digit, earlier.At(c)}] = true
				}
				if len(pairs) < 38 { // chance gives 53
					t.Errorf("%s and %s pair their digits in only %d ways", name, other, len(pairs))
				}
			}
			solutions[name] = solution
		}
	}
}
