package deduce

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// sidesOf names an overhang, whichever of its sides comes first.
func sidesOf(in, out []int) string {
	one, other := fmt.Sprint(in), fmt.Sprint(out)
	return min(one, other) + max(one, other)
}

// plainLeftovers follows docs/spec/levels.md for one stack, and returns "" if the law has nothing to say.
func plainLeftovers(lines, regions []model.Group) string {
	var area, covered, in, out []int
	for _, line := range lines {
		area = append(area, line.Cells...)
	}
	size := len(regions)
	for _, region := range regions {
		outside := slices.DeleteFunc(slices.Clone(region.Cells), func(cell int) bool { return slices.Contains(area, cell) })
		if 2*len(outside) < size {
			covered, out = append(covered, region.Cells...), append(out, outside...)
		}
	}
	in = slices.DeleteFunc(slices.Clone(area), func(cell int) bool { return slices.Contains(covered, cell) })
	if len(covered) != len(area) || len(in) == 0 || len(in) >= size {
		return ""
	}
	return sidesOf(slices.Sorted(slices.Values(in)), slices.Sorted(slices.Values(out)))
}

// An even size has regions that lie just half in a stack.
func TestLeftoversAreThoseOfTheDefinition(t *testing.T) {
	const size = 6
	rng := rand.New(rand.NewPCG(1, 1))
	for swaps := range 60 {
		m := plainModel(2, 3)
		regions := m.Groups[2*size:]
		for range swaps / 3 {
			a, b, i, j := regions[rng.IntN(size)].Cells, regions[rng.IntN(size)].Cells, rng.IntN(size), rng.IntN(size)
			a[i], b[j] = b[j], a[i]
		}
		want, got := map[string]bool{"": true}, map[string]bool{"": true}
		for first := range 2 * size {
			for width := 1; first%size+width <= size; width++ {
				want[plainLeftovers(m.Groups[first:first+width], regions)] = true
			}
		}
		b, _ := New(t.Context(), m)
		b.begin(t.Context())
		for _, s := range leftovers(b) {
			sides := s.overhang().step().Sides
			got[sidesOf(sides[0], sides[1])] = true
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(regions, diff)
		}
	}
}

// Two cages of 17 and 24 share r1c4 and cover the row but for r1c9. To count that cell twice would make r1c9 a 4.
func TestTheRuleOf45LeavesOutCagesThatOverlap(t *testing.T) {
	m := plainModel(3, 3)
	for i, cage := range []model.Sum{{Cells: []int{0, 1, 2, 3}, Total: 17}, {Cells: []int{4, 5, 6, 7, 3}, Total: 24}} {
		cage.Rule, cage.Cage = i, true
		m.Sums, m.Groups = append(m.Sums, cage), append(m.Groups, model.Group{Rule: i, Cells: cage.Cells})
	}
	b, _ := New(t.Context(), m)
	if _, err := b.Finishes(t.Context(), logic.Expert, make([]uint8, 81)); err != nil || b.Candidates(8) != model.UpTo(9) {
		t.Errorf("r1c9 has %b by %d sums, %v", b.Candidates(8), len(totals(b)), err)
	}
}
