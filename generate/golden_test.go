package generate_test

import (
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/enginetest"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// Users store puzzles as seeds, so testdata/seeds.txt may never change. That is
// why there is no flag to rewrite it.
func TestGoldenSeeds(t *testing.T) {
	want, err := os.ReadFile("testdata/seeds.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range enginetest.All() {
		for _, workers := range []int{1, 4} {
			t.Run(fmt.Sprint(e.Name, workers), func(t *testing.T) {
				t.Parallel()
				if diff := cmp.Diff(string(want), goldenSeeds(t, sudoku.Options{Solver: e.Solver, Workers: workers})); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}

func goldenSeeds(t *testing.T, base sudoku.Options) string {
	t.Helper()
	var lines []string
	for name, call := range seededCalls(t) {
		for base.Symmetry = range sudoku.Dihedral + 1 {
			plain, filtered := base, base
			filtered.Seed, filtered.MinClues, filtered.MaxClues, filtered.Accept = 1<<63+10893, 25, 36, acceptSome
			if name == "Puzzle" { // the upgrade step of CHANGELOG.md, for a seed stored when MinClues had no part in it
				filtered.Seed ^= uint64(filtered.MinClues) << 56
			}
			for kind, opts := range map[string]sudoku.Options{"plain": plain, "filtered": filtered} {
				puzzle, err := call(t.Context(), opts)
				if err != nil {
					t.Fatal(err)
				}
				lines = append(lines, fmt.Sprintln(name, opts.Symmetry, kind, puzzle))
			}
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// splitMix and the test below follow docs/spec/seeds.md, and share no code
// with the product: the page must be enough to make a seed's puzzle.
type splitMix uint64

func (s *splitMix) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (s splitMix) stream(n uint64) splitMix {
	parent := splitMix(s.next())
	for range n {
		parent.next()
	}
	return splitMix(parent.next())
}

func shuffled[T any](s splitMix, items []T) []T {
	for i := range len(items) - 1 {
		offset, _ := bits.Mul64(s.next(), uint64(len(items)-i))
		items[i], items[i+int(offset)] = items[i+int(offset)], items[i]
	}
	return items
}

func TestPuzzleFollowsItsWrittenDefinition(t *testing.T) {
	const seed, n = 2026, 359
	for symmetry := range sudoku.Dihedral + 1 {
		candidate := splitMix(seed).stream(n).stream(0)
		var orbits [][]sudoku.Cell
		for cell := range sudoku.Cell(81) {
			if orbit := partners(symmetry, cell); orbit[0] == cell {
				orbits = append(orbits, orbit)
			}
		}
		var want sudoku.Grid
		for _, cell := range slices.Concat(shuffled(candidate.stream(0), orbits)...) {
			for _, want[cell] = range shuffled(candidate.stream(1).stream(uint64(cell)), []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}) {
				if enginetest.Count(t, want, 1) == 1 {
					break
				}
			}
		}
		for _, orbit := range slices.Backward(orbits) {
			without := want
			for _, cell := range orbit {
				without[cell] = 0
			}
			if enginetest.Count(t, without, 2) == 1 {
				want = without
			}
		}
		if got, err := generate.New(sudoku.Options{Seed: seed, Symmetry: symmetry}).Puzzle(t.Context(), n); got != want {
			t.Errorf("%v: Puzzle = %v, %v; want %v", symmetry, got, err, want)
		}
	}
}

// The kernel fills a draft another way once it has met many dead ends, which
// only a few seeds in a thousand do.
func TestKernelsAgreeOnManySeeds(t *testing.T) {
	engines := enginetest.All()
	fastest := sudokutest.Collect(t, generate.New(sudoku.Options{Solver: engines[0].Solver}).Puzzles(t.Context()), 2000)
	portable := sudokutest.Collect(t, generate.New(sudoku.Options{Solver: engines[1].Solver}).Puzzles(t.Context()), 2000)
	if !slices.Equal(fastest, portable) {
		t.Error("the kernels make different puzzles")
	}
}
