package variant_test

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// Users store puzzles as seeds, so no line of testdata/seeds.txt may ever change. That is
// why there is no flag to rewrite it. A line has a call's name, and of its result the
// number of givens, the number of rules and a digest of the JSON.
func TestGoldenSeeds(t *testing.T) { checkGoldenSeeds(t, "testdata/seeds.txt", seededCalls()) }

func checkGoldenSeeds(t *testing.T, path string, calls []seededCall) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pinned := strings.Split(strings.TrimSpace(string(text)), "\n")
	if len(calls) != len(pinned) {
		t.Fatalf("%d calls have %d lines", len(calls), len(pinned))
	}
	for i, c := range calls {
		candidates := 0
		c.opts.Progress = func(sudoku.Progress) { candidates++ }
		for _, c.opts.Workers = range []int{1, 4} {
			if got := c.result(t); got != pinned[i] {
				t.Errorf("with %d workers:\n got %s\nwant %s", c.opts.Workers, got, pinned[i])
			}
			if candidates == 1 {
				break // workers start at the second
			}
		}
	}
}

type seededCall struct {
	name string
	opts variant.Options
	call call
}

func (c *seededCall) result(t *testing.T) string {
	t.Helper()
	p, err := c.call(t.Context(), variant.New(c.opts))
	if err != nil {
		t.Fatalf("%s: %v", c.name, err)
	}
	stored, err := json.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s, level %d: %d %d %.8x", c.name, c.opts.Level, len(givensOf(p)), len(p.Rules), sha256.Sum256(stored))
}

func seededCalls() (calls []seededCall) {
	add := func(name string, c call, opts variant.Options, levels ...logic.Level) {
		for _, opts.Level = range levels {
			calls = append(calls, seededCall{name, opts, c})
		}
	}
	const anyLevel, easy, medium, hard, expert, master = 0, logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master
	every := []logic.Level{anyLevel, easy, medium, hard, expert, master}
	plain := variant.Options{Seed: 1<<63 + 10893}
	filtered := variant.Options{Seed: 2026, Symmetry: sudoku.Rotate180, MinClues: 12, MaxClues: 40}
	filtered.Accept = func(_ context.Context, p variant.Puzzle) (bool, error) { return p.Givens.At(cell("r1c1"))%3 == 1, nil }

	for _, r := range []struct {
		levels  []logic.Level
		recipes []string
	}{
		{every, []string{"9", "9 diagonal antidiagonal", "9 jigsaw", "9 cage"}},
		{[]logic.Level{easy, medium}, []string{
			"6", "6 cage", "9 windoku", "9 disjointgroups", "9 antiknight", "9 antiking", "9 nonconsecutive",
			"9 thermo", "9 arrow", "9 difference ratio", "9 xv", "9 difference ratio nonconsecutive negativeratio", "9 xv negativexv",
			"9 jigsaw cage", "9 jigsaw cage thermo arrow difference ratio xv", "12 cage",
		}},
		{[]logic.Level{easy}, []string{
			"4", "4 jigsaw", "5", "7 jigsaw", "8", "12", "13 jigsaw", "16", "16 jigsaw", "16 thermo arrow", "25",
			"6 jigsaw antiking", "12 antiknight antiking", "16 windoku", // these are filled only by a later search
		}},
		{[]logic.Level{master}, []string{"10"}},
	} {
		for _, text := range r.recipes {
			add("Puzzle "+text, making(recipe(text)), migrated(plain, recipe(text)), r.levels...)
		}
	}
	fixed := recipe("6 cage thermo difference")
	fixed.Rules = []variant.Rule{variant.Cage(10, cells("r1c1 r1c2 r2c1")...), variant.Arrow(cells("r3c3"), cells("r4c4 r4c5"))}
	add("Puzzle 6 around a cage and an arrow", making(fixed), migrated(plain, fixed), anyLevel, easy)
	for _, text := range []string{"6", "9 jigsaw", "9 cage", "9 thermo"} {
		add("filtered Puzzle "+text, making(recipe(text)), filtered, anyLevel, easy)
	}

	for _, rule := range oneOfEachKind() {
		add("Complete "+rule.Kind.String(), completing(empty(6), rule), plain, anyLevel, easy)
	}
	draft := completing(empty(9).With(cell("r5c5"), 7), variant.AntiKing(), variant.Cage(20, cells("r1c1 r1c2 r2c2")...))
	add("Complete 9", draft, plain, every...)
	add("filtered Complete 9", draft, filtered, anyLevel, medium)
	add("Complete plain 9", completing(empty(9)), plain, anyLevel, hard)
	add("filtered Complete plain 9", completing(empty(9).With(cell("r1c1"), 4)), filtered, anyLevel)
	add("Complete 18", completing(empty(18).With(cell("r2c3"), 17), variant.Diagonal()), plain, easy)

	full := minimizing(grid("123456789 456789123 789123456 214365897 365897214 897214365 531642978 642978531 978531642"), cell("r5c5"))
	add("Minimize 9", full, plain, every...)
	add("filtered Minimize 9", full, filtered, anyLevel, medium)
	add("Minimize 6", minimizing(grid("321456 456321 213564 564213 132645 645132")), plain, anyLevel, easy)
	return calls
}

// migrated takes the upgrade step of CHANGELOG.md, for a seed that was stored when the cells of a
// recipe's rules had no part in it.
func migrated(opts variant.Options, r variant.Recipe) variant.Options {
	placed := slices.DeleteFunc(slices.Clone(r.Rules), func(rule variant.Rule) bool { return len(rule.Cells) == 0 })
	if len(placed) > 0 {
		text, _ := json.Marshal(placed)
		digest := fnv.New64a()
		digest.Write(text)
		opts.Seed ^= digest.Sum64()
	}
	return opts
}

// oneOfEachKind returns rules that a 6x6 grid can obey, each alone. What a kind compiles
// to decides how a draft is filled, so all of them are pinned.
func oneOfEachKind() []variant.Rule {
	a, b, line := cell("r1c3"), cell("r2c3"), cells("r2c2 r2c3 r3c4 r4c4")
	return []variant.Rule{
		variant.Diagonal(), variant.AntiDiagonal(), variant.AntiKnight(), variant.AntiKing(), variant.DisjointGroups(),
		variant.NonConsecutive(), variant.NegativeDifference(), variant.NegativeRatio(), variant.NegativeXV(),
		variant.Difference(2, a, b), variant.Ratio(3, a, b), variant.XV(5, a, b), variant.PencilMarks(a, 2, 5),
		variant.Odd(b), variant.Even(b), variant.Maximum(b), variant.Minimum(b),
		variant.RowIndexer(a, b), variant.ColumnIndexer(a, b), variant.BoxIndexer(a, b),
		variant.Cage(13, cells("r2c2 r2c3 r3c3 r3c4")...), variant.DigitalRoot(4, a, b, cell("r2c4")),
		variant.ExtraRegion(cells("r2c2 r2c3 r2c4 r3c2 r3c3 r3c4")...), variant.Clone(cells("r1c1 r1c2"), cells("r4c4 r4c5")),
		variant.Quadruple([]int{1, 3, 3}, cells("r2c3 r2c4 r3c3 r3c4")...), variant.Table([]variant.Cell{a, b}, [][]int{{1, 2}, {3, 6}, {5, 4}}),
		variant.Thermo(line...), variant.SlowThermo(line...), variant.Palindrome(line...), variant.Whispers(3, line...),
		variant.Renban(line...), variant.Nabner(line[:3]...), variant.Entropic(line...), variant.Modular(line...),
		variant.Between(line...), variant.Lockout(line...), variant.Arrow(line[:1], line[1:]), variant.DoubleArrow(line...),
		variant.Zipper(line...), variant.RegionSum(line...),
		variant.LittleKiller(12, a, variant.DownRight), variant.Sandwich(7, a, variant.Down),
		variant.XSum(9, a, variant.Down), variant.Skyscraper(3, a, variant.Down),
	}
}
