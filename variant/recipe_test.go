package variant_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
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

var clueKinds = []variant.Kind{variant.KindCage, variant.KindThermo, variant.KindArrow,
	variant.KindDifference, variant.KindRatio, variant.KindXV}

// recipe reads a size and then words: jigsaw, windoku, a symmetry after an @, kinds of clue, and rules of the whole grid.
func recipe(text string) (r variant.Recipe) {
	words := strings.Fields(text)
	r.Size, _ = strconv.Atoi(words[0])
	for _, word := range words[1:] {
		var kind variant.Kind
		switch {
		case word == "jigsaw":
			r.Jigsaw = true
		case word == "windoku":
			r.Rules = append(r.Rules, windows(r.Size)...)
		case word[0] == '@' && r.Symmetry.UnmarshalText([]byte(word[1:])) == nil:
		case kind.UnmarshalText([]byte(word)) == nil && slices.Contains(strings.Fields(recipeKinds), word):
			r.Clues = append(r.Clues, kind)
		default:
			r.Rules = append(r.Rules, variant.Rule{Kind: kind})
		}
	}
	return r
}

func windows(size int) (rules []variant.Rule) {
	side := int(math.Sqrt(float64(size)))
	for i := range (side - 1) * (side - 1) {
		window := variant.Boxes(size)[0]
		for k := range window {
			window[k].Row += 1 + i/(side-1)*(side+1)
			window[k].Col += 1 + i%(side-1)*(side+1)
		}
		rules = append(rules, variant.ExtraRegion(window...))
	}
	return rules
}

func levelOf(t sudokutest.Failer, p variant.Puzzle) logic.Level {
	rating, err := variant.Grade(context.Background(), p)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return rating.Level
}

// apart returns the distances between two cells, in rows and in columns.
func apart(a, b variant.Cell) (rows, cols int) {
	return max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col)
}

func isConnected(group []variant.Cell) bool {
	reached := []variant.Cell{group[0]}
	for i := 0; i < len(reached); i++ {
		for _, c := range group {
			if rows, cols := apart(c, reached[i]); rows+cols == 1 && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) == len(group)
}

// checkRecipe holds all that Puzzle promises, but for uniqueness and minimality.
func checkRecipe(t sudokutest.Failer, r variant.Recipe, opts variant.Options, p variant.Puzzle) {
	if level := levelOf(t, p); level != opts.Level && (opts.Level != 0 || level == logic.Master) {
		t.Fatalf("the level is %v", level)
	}
	if diff := cmp.Diff(r.Rules, p.Rules[:len(r.Rules)], cmpopts.EquateEmpty()); diff != "" || p.Givens.Size() != r.Size {
		t.Fatalf("the size is %d, and the rules differ by %s", p.Givens.Size(), diff)
	}
	var made []variant.Kind
	for _, rule := range p.Rules[len(r.Rules):] {
		made = append(made, rule.Kind)
	}
	slices.Sort(made)
	if !slices.Equal(slices.Compact(made), slices.Sorted(slices.Values(r.Clues))) {
		t.Fatalf("the clues are %v", made)
	}
	if givens := len(givensOf(p)); givens < opts.MinClues || givens > 0 && isBareKiller(r, opts) {
		t.Fatalf("there are %d givens", givens)
	}
	checkRegions(t, r, p)
	checkCages(t, r, opts, p)
	checkLines(t, r, p)
}

func isBareKiller(r variant.Recipe, opts variant.Options) bool {
	return slices.Contains(r.Clues, variant.KindCage) && opts.Level != logic.Easy && opts.MinClues == 0
}

func checkRegions(t sudokutest.Failer, r variant.Recipe, p variant.Puzzle) {
	if r.Jigsaw && len(p.Regions) != r.Size || !r.Jigsaw && p.Regions != nil {
		t.Fatalf("there are %d regions", len(p.Regions))
	}
	whole := 0
	for _, region := range p.Regions {
		if !isConnected(region) {
			t.Fatalf("the region %v is not connected", region)
		}
		if slices.ContainsFunc(variant.Boxes(r.Size), func(box []variant.Cell) bool { return slices.Equal(box, region) }) {
			whole++
		}
	}
	if whole > r.Size/12 && (whole > 1 || r.Symmetry == sudoku.NoSymmetry) {
		t.Fatalf("%d boxes are whole", whole)
	}
}

func checkCages(t sudokutest.Failer, r variant.Recipe, opts variant.Options, p variant.Puzzle) {
	covered := map[variant.Cell]bool{}
	var cages, usual int
	for _, rule := range p.Rules {
		if rule.Kind == variant.KindDigitalRoot { // a fixed cage of another kind
			for _, c := range rule.Cells {
				covered[c] = true
			}
		}
		if rule.Kind != variant.KindCage {
			continue
		}
		if !isConnected(rule.Cells) || slices.ContainsFunc(rule.Cells, func(c variant.Cell) bool { return covered[c] }) {
			t.Fatalf("the cage %v is not connected, or overlaps another", rule.Cells)
		}
		for _, c := range rule.Cells {
			covered[c] = true
		}
		cages++
		if 2 <= len(rule.Cells) && len(rule.Cells) <= 5 {
			usual++
		}
	}
	// Lone cells may outnumber the other cages where they stand in for givens, or lie on the axes of a small grid.
	mayHaveMany := opts.NoGivens && opts.Level == logic.Easy || r.Symmetry != sudoku.NoSymmetry && r.Size < 9
	if slices.Contains(r.Clues, variant.KindCage) && (len(covered) != r.Size*r.Size || 2*usual <= cages && !mayHaveMany) {
		t.Fatalf("%d cages cover %d cells, and %d have two to five", cages, len(covered), usual)
	}
}

// checkLines holds that lines go from cell to cell, and that no two lines or marks meet.
// Two marks may, if all of a kind must be shown.
func checkLines(t sudokutest.Failer, r variant.Recipe, p variant.Puzzle) {
	showsAll := slices.ContainsFunc(r.Rules, func(rule variant.Rule) bool {
		return variant.KindNonConsecutive <= rule.Kind && rule.Kind <= variant.KindNegativeXV
	})
	used := map[variant.Cell]bool{} // in half cells
	use := func(a, b variant.Cell) {
		point := variant.Cell{Row: a.Row + b.Row, Col: a.Col + b.Col}
		if rows, cols := apart(a, b); used[point] || max(rows, cols) > 1 {
			t.Fatalf("a clue leaps or meets another between %v and %v", a, b)
		}
		used[point] = true
	}
	for i, rule := range p.Rules {
		if i < len(r.Rules) && !slices.Contains(clueKinds, rule.Kind) { // these may lie anywhere
			continue
		}
		switch rule.Kind {
		case variant.KindThermo, variant.KindArrow, variant.KindWhispers, variant.KindRenban:
			for i, c := range rule.Cells {
				use(c, c)
				if i > 0 {
					use(c, rule.Cells[i-1])
				}
			}
		case variant.KindOdd, variant.KindEven:
			use(rule.Cells[0], rule.Cells[0])
		case variant.KindQuadruple:
			use(rule.Cells[0], rule.Cells[3])
		case variant.KindDifference, variant.KindRatio, variant.KindXV, variant.KindGreater:
			if !showsAll {
				use(rule.Cells[0], rule.Cells[1])
			}
		}
	}
}

func TestPuzzleIsUniqueAndObeysItsRecipeAndLevel(t *testing.T) {
	made := map[logic.Level]int{}
	sudokutest.Check(t, func(t *rapid.T) {
		r, opts := variant.Recipe{Size: rapid.IntRange(4, 6).Draw(t, "size"), Jigsaw: rapid.Bool().Draw(t, "jigsaw")}, drawOptions(t)
		r.Clues = rapid.SliceOfNDistinct(rapid.SampledFrom(clueKinds), 0, 3, rapid.ID).Draw(t, "clues")
		if rapid.Bool().Draw(t, "has rules") {
			others := slices.DeleteFunc(varianttest.Kinds(), func(k variant.Kind) bool { return slices.Contains(clueKinds, k) })
			solved := varianttest.Solved(r.Size).Filter(func(p variant.Puzzle) bool { return p.Regions == nil }).Draw(t, "solved")
			r.Rules = varianttest.Rules(solved, 2, true, others...).Draw(t, "rules")
		}
		opts.Effort, opts.MinClues = 6, max(0, rapid.IntRange(-40, 10).Draw(t, "least"))
		p, err := variant.New(opts).Puzzle(context.Background(), r, rapid.Uint64().Draw(t, "n"))
		if errors.Is(err, sudoku.ErrNotFound) || errors.Is(err, sudoku.ErrImpossible) && r.Size == 4 && opts.Level > logic.Easy {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		made[opts.Level]++
		checkRecipe(t, r, opts, p)
		if opts.Level == 0 {
			opts.Level = logic.Expert
		}
		checkMinimal(t, opts, p, nil)
	})
	if len(made) < 5 && !testing.Short() { // rapid then tries too few cases to meet each level
		t.Errorf("the puzzles made, by level, are only %v", made)
	}
}

func checkMakes(t *testing.T, text string, level logic.Level) {
	t.Helper()
	t.Run(text+" "+level.String(), func(t *testing.T) {
		r, opts := recipe(text), variant.Options{Level: level}
		p, err := variant.New(opts).Puzzle(t.Context(), r, 0)
		if err != nil {
			t.Fatal(err)
		}
		checkRecipe(t, r, opts, p) // Grade refuses a puzzle with several solutions
	})
}

func TestPuzzleHasEveryLevelOfTheUsualRecipes(t *testing.T) {
	for _, text := range []string{
		"6", "9", "10", "9 diagonal antidiagonal", "9 jigsaw", "9 cage", "9 thermo", "9 arrow", "9 difference ratio", "9 xv",
		"9 difference ratio nonconsecutive negativeratio", "9 xv negativexv", "9 jigsaw cage thermo arrow difference ratio xv",
	} {
		for level := range logic.Master + 1 {
			if sudokutest.Long() || int(level) == len(text)%6 {
				checkMakes(t, text, level)
			}
		}
	}
}

func TestPuzzleHasEverySize(t *testing.T) {
	for size := variant.MinSize; size <= variant.MaxSize; size++ {
		for i, words := range []string{"", "jigsaw", "diagonal antidiagonal", "antiknight", "nonconsecutive", "cage thermo arrow xv"} {
			if (size > 7 || i < 2) && (sudokutest.Long() || size%6 == i && size < 20) {
				checkMakes(t, strconv.Itoa(size)+" "+words, logic.Easy)
			}
		}
	}
}

func TestPuzzleKeepsItsCluesOffTheFixedOnes(t *testing.T) {
	r, opts := recipe("6 cage thermo difference"), variant.Options{}
	r.Rules = []variant.Rule{
		variant.Cage(10, cells("r1c1 r1c2 r2c1")...), variant.Arrow(cells("r3c3"), cells("r4c4 r4c5")),
		variant.Ratio(2, cell("r6c1"), cell("r6c2")),
	}
	for n := range uint64(20) {
		p, err := variant.New(opts).Puzzle(t.Context(), r, n)
		if err != nil {
			t.Fatal(err)
		}
		checkRecipe(t, r, opts, p)
		p.Rules[0].Cells[0].Row++
		if r.Rules[0].Cells[0] != cell("r1c1") {
			t.Fatal("the puzzle shares its cells with the recipe")
		}
	}
}

// Puzzle refuses the other levels. Renaming the digits changes no level, so the first row is 1234.
// ambiguousSets tells, by a set of cells, whether emptying them leaves a 4x4 grid another solution.
func ambiguousSets(solution variant.Grid, solutions []variant.Grid) *[1 << 16]bool {
	var ambiguous [1 << 16]bool
	for _, other := range solutions {
		differing := 0
		for _, c := range solution.Diff(other) {
			differing |= 1 << (4*c.Row + c.Col)
		}
		ambiguous[differing] = other != solution
	}
	for bit := 1; bit < len(ambiguous); bit *= 2 {
		for set := range ambiguous {
			ambiguous[set|bit] = ambiguous[set|bit] || ambiguous[set]
		}
	}
	return &ambiguous
}

func TestEveryPlain4x4PuzzleIsEasy(t *testing.T) {
	var solutions []variant.Grid
	for solution := range variant.Solutions(t.Context(), variant.Puzzle{Givens: empty(4)}) {
		solutions = append(solutions, solution)
	}
	graded := 0
	for _, solution := range solutions {
		if !strings.HasPrefix(solution.String(), "1234") || !sudokutest.Long() && graded > 0 {
			continue
		}
		ambiguous := ambiguousSets(solution, solutions)
		for set := range ambiguous {
			p, minimal := variant.Puzzle{Givens: solution}, !ambiguous[set]
			for i := 0; i < 16 && minimal; i++ {
				minimal = set>>i&1 != 0 || ambiguous[set|1<<i]
				if set>>i&1 != 0 {
					p.Givens = p.Givens.With(variant.Cell{Row: i / 4, Col: i % 4}, 0)
				}
			}
			if minimal {
				graded++
				if levelOf(t, p) != logic.Easy {
					t.Fatalf("%v is not easy", p.Givens)
				}
			}
		}
	}
	if graded < 100 {
		t.Errorf("only %d puzzles were graded", graded)
	}
}

func TestTiersThatShareASeedShareNoSolution(t *testing.T) {
	seen := map[variant.Grid]string{}
	for _, text := range []string{"9", "9 cage", "9 thermo", "9 xv", "9 xv negativexv"} {
		for _, opts := range []variant.Options{{}, {Level: logic.Easy}, {MinClues: 40}, {Symmetry: sudoku.Rotate180}} {
			p, err := variant.New(opts).Puzzle(t.Context(), recipe(text), 0)
			solution, solveErr := variant.Solve(t.Context(), p)
			if other, shared := seen[solution]; shared || errors.Join(err, solveErr) != nil {
				t.Errorf("%s, %+v: %v, %v; the solution is that of %q", text, opts, err, solveErr, other)
			}
			seen[solution] = text
		}
	}
}

func TestRecipesWithRulesOfOneKindHaveUnrelatedSolutions(t *testing.T) {
	asterisk := variant.Recipe{Rules: []variant.Rule{variant.ExtraRegion(cells("r2c5 r3c3 r3c7 r5c2 r5c5 r5c8 r7c3 r7c7 r8c5")...)}}
	const days = 20
	differing := 0
	for day := range uint64(days) {
		var solutions [2]variant.Grid
		for i, r := range []variant.Recipe{recipe("9 windoku"), asterisk} {
			p, err := variant.New(variant.Options{Level: logic.Easy}).Puzzle(t.Context(), r, day)
			if err != nil {
				t.Fatal(err)
			}
			solutions[i], _ = variant.Solve(t.Context(), p)
		}
		differing += len(solutions[0].Diff(solutions[1]))
	}
	if differing < 70*days { // chance gives 72
		t.Errorf("the solutions differ in only %d cells a day", differing/days)
	}
}
