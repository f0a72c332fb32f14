package twosol

import (
	"context"
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search/classic"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func image(m *mirror, g sudoku.Grid) (moved sudoku.Grid) {
	for cell, digit := range g {
		moved[m.cell[cell]] = m.digit[digit]
	}
	return moved
}

func TestMirrorKeepsTheRulesAndUndoesItself(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		source := random.New(rapid.Uint64().Draw(t, "seed"))
		m := rapid.SampledFrom(mirrorKinds[:]).Draw(t, "kind").draw(&source)
		g := sudokutest.Solution().Draw(t, "grid")
		if moved := image(&m, g); moved.Validate() != nil || moved == g || image(&m, moved) != g {
			t.Fatalf("%v has the image %v", g, moved)
		}
	})
}

func TestFingerprint(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g := sudokutest.Draft(17, 30).Draw(t, "draft")
		shuffled, other := g.Shuffle(rapid.Uint64().Draw(t, "shuffle")), g
		other[slices.IndexFunc(g[:], func(digit uint8) bool { return digit != 0 })] = 0
		if fingerprint(&g) != fingerprint(&shuffled) || fingerprint(&g) == fingerprint(&other) {
			t.Fatalf("%v should hash like %v and unlike %v", g, shuffled, other)
		}
	})
}

func TestPoolKeepsTheCheapestDraftsOnce(t *testing.T) {
	p, source := newPool(maxMemory), random.New(1)
	var want []uint16
	for range poolSize + 5000 {
		d := draft{cost: uint16(source.Below(maxCost)), fingerprint: source.Uint64()}
		p.offer(&d)
		if p.offer(&d) {
			t.Fatalf("%x was pooled twice", d.fingerprint)
		}
		want = append(want, d.cost)
	}
	slices.Sort(want)
	var got []uint16
	for _, d := range p.take(nil, len(want), &source) {
		got = append(got, d.cost)
	}
	if !slices.Equal(got, want[:poolSize]) {
		t.Errorf("took %d drafts that are not the cheapest %d", len(got), poolSize)
	}
}

// A backwardSolver lists the first solutions of the kernel in reverse.
type backwardSolver struct{}

func (backwardSolver) Solutions(ctx context.Context, g sudoku.Grid) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		var held []sudoku.Grid
		flush := func() bool {
			for _, s := range slices.Backward(held) {
				if !yield(s, nil) {
					return false
				}
			}
			held = held[:0]
			return true
		}
		for s, err := range sudoku.Solutions(ctx, g) {
			if err != nil {
				yield(s, err)
				return
			}
			held = append(held, s)
			if len(held) == 16 && !flush() {
				return
			}
		}
		flush()
	}
}

// followUpDrafts runs a short mirrored stage and its follow-up, and returns the latter's drafts.
func followUpDrafts(t *testing.T, kind mirrorKind, solver sudoku.Solver) []draft {
	t.Helper()
	s, source := newClimb(&sudoku.Options{Solver: solver}, 2*batchSize+16), random.New(7)
	plain := strategy{engine: s.engine, mirror: identity(), size: followUpSize}
	first := stage{climb: s, strategy: plain, steps: 2 * batchSize, pool: newPool(1 << 10)}
	first.followUp = &stage{climb: s, strategy: plain, steps: batchSize, pool: newPool(1 << 10)}
	if err := first.strategy.fitMirror(t.Context(), kind, &source); err != nil || !first.strategy.mirrored {
		t.Fatalf("no mirror fits the empty grid: %v", err)
	}
	for st := &first; st != nil; st = st.followUp {
		if err := st.run(t.Context(), &source); err != nil {
			t.Fatal(err)
		}
	}
	return first.followUp.pool.take(nil, poolSize, &source)
}

func TestStagesRateDraftsTrulyOnAnyEngine(t *testing.T) {
	for _, kind := range mirrorKinds {
		drafts := followUpDrafts(t, kind, nil)
		if diff := cmp.Diff(drafts, followUpDrafts(t, kind, backwardSolver{}),
			cmp.Comparer(func(a, b draft) bool { return a == b })); diff != "" {
			t.Errorf("%+v: the order of solutions matters:\n%s", kind, diff)
		}
		if len(drafts) < 100 {
			t.Errorf("%+v: only %d drafts", kind, len(drafts))
		}
		for _, d := range drafts {
			// Counting both of a pair that lead may double the solutions, and a loosening adds one.
			n, err := classic.New(nil).Count(t.Context(), d.clues, maxSolutions+1, nil)
			clues := d.clues.Clues().Len()
			if err != nil || n < 2 || n > maxSolutions || int(d.cost) < cost(clues, n) || int(d.cost) > cost(clues, 2*n)+1 {
				t.Fatalf("%+v: %v has %d solutions and costs %d: %v", kind, d.clues, n, d.cost, err)
			}
		}
	}
}
