package deduce

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func drawGame(t *rapid.T) (*game, *Board) {
	box := rapid.SampledFrom([][2]int{{3, 3}, {2, 3}, {3, 3}, {2, 2}, {2, 4}, {3, 3}, {4, 4}}).Draw(t, "box")
	g := newGame(rapid.Uint64().Draw(t, "seed"), box[0], box[1])
	b, err := New(t.Context(), g.Model)
	if err != nil || !g.Holds(g.solution) {
		t.Fatalf("the game is unsound: %v", err)
	}
	return g, b
}

// closeAtRandom applies a level's finders in shuffled orders, with no note of which are idle.
func closeAtRandom(g *game, b *Board, level logic.Level) {
	var moves []func()
	for _, r := range ladder {
		for _, s := range r.subjects(b) {
			if r.score <= topScores[level] {
				moves = append(moves, func() { r.find(b, &s) })
			}
		}
	}
	for before := -1; before != b.changes; {
		before = b.changes
		g.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		for _, move := range moves {
			move()
		}
	}
}

func TestALevelEndsInOnePositionInAnyOrder(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g, b := drawGame(t)
		givens := g.givens(0.45 * g.rng.Float64())
		for level := logic.Easy; level <= logic.Expert; level++ {
			if _, err := b.Finishes(t.Context(), level, givens); err != nil {
				t.Fatal(err)
			}
			marks, filled := slices.Clone(b.marks), slices.Clone(b.filled)
			for cell, digit := range g.solution {
				if !b.domain(cell).Has(int(digit)) {
					t.Fatalf("%v lost the digit of cell %d", level, cell)
				}
			}
			b.Load(givens)
			closeAtRandom(g, b, level)
			if !slices.Equal(marks, b.marks) || !slices.Equal(filled, b.filled) {
				t.Fatalf("%v ends in\n%v %v\nand, shuffled, in\n%v %v", level, filled, marks, b.filled, b.marks)
			}
		}
	})
}

// Taking givens away while a level finishes leads to the puzzles that need all of it.
func TestOnlyTheLevelAndThoseAboveFinish(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g, b := drawGame(t)
		ceiling, givens := logic.Level(rapid.IntRange(1, 4).Draw(t, "level")), slices.Clone(g.solution)
		if g.Size > 9 {
			ceiling = logic.Easy
		}
		for _, cell := range g.rng.Perm(len(givens)) {
			givens[cell] = 0
			if ok, _ := b.Finishes(t.Context(), ceiling, givens, cell); !ok {
				givens[cell] = g.solution[cell]
			}
		}
		own, err := b.Level(t.Context(), givens, logic.Master)
		if err != nil || own > ceiling {
			t.Fatalf("the level is %v, %v, above %v", own, err, ceiling)
		}
		for level := logic.Easy; level <= logic.Expert; level++ {
			if ok, _ := b.Finishes(t.Context(), level, givens); ok != (level >= own) || ok && !slices.Equal(b.filled, g.solution) {
				t.Fatalf("%v finishes a puzzle of level %v: %v, with %v", level, own, ok, b.filled)
			}
			b.Load(givens)
			closeAtRandom(g, b, level)
			if b.Solved() != (level >= own) {
				t.Fatalf("shuffled, %v finishes a puzzle of level %v: %v", level, own, b.Solved())
			}
		}
	})
}

// Only wrong digits are ever supposed, so no check of a hint's result would see a false fault.
func TestSupposingARightDigitLeadsToNoFault(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g, b := drawGame(t)
		givens := g.givens(0.6 * g.rng.Float64())
		b.begin(t.Context())
		b.Load(givens)
		for _, cell := range g.rng.Perm(len(givens))[:4] {
			if right := (Marks{cell, 1 << g.solution[cell]}); givens[cell] == 0 {
				if _, refuted := b.refutes(right, math.MaxInt); refuted || b.err != nil {
					t.Fatalf("%v is refuted in %v: %v", right, givens, b.err)
				}
			}
		}
	})
}

func TestAPlain9x9HasTheClassicLevel(t *testing.T) {
	b, _ := New(t.Context(), plainModel(3, 3))
	seen := map[logic.Level]int{}
	for n := range uint64(1500) {
		puzzle, err := generate.New(sudoku.Options{}).Puzzle(t.Context(), n)
		if err != nil {
			t.Fatal(err)
		}
		level, _ := b.Level(t.Context(), puzzle[:], logic.Master)
		if same, err := level.Accept(t.Context(), puzzle); !same {
			t.Fatalf("%v is not %v: %v", puzzle, level, err)
		}
		seen[level]++
	}
	if len(seen) != 5 {
		t.Errorf("the puzzles lack a level: %v", seen)
	}
}

// The positions at which the levels end, in games that reach each of their limits.
func TestClosuresAreFrozen(t *testing.T) {
	for level, want := range map[logic.Level]uint32{logic.Easy: 0x2250866d, logic.Medium: 0xf432cc7a, logic.Hard: 0x89404eea,
		logic.Expert: 0x3a13a2fa} {
		var hash uint32
		for seed := range uint64(120) {
			box := [][2]int{{3, 3}, {2, 3}, {3, 3}, {3, 4}, {3, 3}, {4, 4}}[seed%6]
			g := newGame(seed, box[0], box[1])
			b, _ := New(t.Context(), g.Model)
			if _, err := b.Finishes(t.Context(), level, g.givens(float64(seed%5)/12)); err != nil {
				t.Fatal(err)
			}
			hash = crc32.Update(hash, crc32.IEEETable, fmt.Appendln(nil, b.filled, b.marks))
		}
		if hash != want {
			t.Errorf("%v ends at the checksum %#x, want %#x", level, hash, want)
		}
	}
}
