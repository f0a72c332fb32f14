package board

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant/internal/engine/constraint"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// plainModel has rows and columns, and boxes of a height unless that is 0.
func plainModel(size, height int) *model.Model {
	m := &model.Model{Size: size, Groups: make([]model.Group, 2*size)}
	if height > 0 {
		m.Regions, m.Groups = size, make([]model.Group, 3*size)
	}
	for cell := range size * size {
		row, column := cell/size, cell%size
		houses := []int{row, size + column}
		if height > 0 {
			houses = append(houses, 2*size+row/height*height+column/(size/height))
		}
		for _, house := range houses {
			m.Groups[house].Cells = append(m.Groups[house].Cells, cell)
		}
	}
	return m
}

// erode removes random candidates from an empty grid, and hands each position to visit until that returns false.
func erode(t *rapid.T, visit func(s *Search, rng *rand.Rand, p *position) bool) {
	shape := rapid.SampledFrom([][2]int{
		{9, 3}, {16, 4}, {12, 3}, {12, 4}, {8, 2}, {6, 2}, {6, 3}, {4, 2}, {9, 0}, {5, 0}, {11, 0}, {16, 0},
	}).Draw(t, "size and box height")
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	net, s := new(constraint.Network), new(Search)
	if err := net.Build(t.Context(), plainModel(shape[0], shape[1])); err != nil {
		t.Fatal(err)
	}
	s.Build(net, Tuning{})
	if boxed := s.boxed != 0; boxed != (shape[1] > 0) {
		t.Fatalf("boxed is %v", boxed)
	}
	for p := s.full; visit(s, rng, &p); {
		for range s.size {
			slot := s.slots[rng.IntN(s.size*s.size)]
			if left := p[slot] & uint16(rng.Uint32()); left != 0 || rng.IntN(100) == 0 {
				p[slot] = left
			}
		}
	}
}

// On a CPU with no vector code, this compares the portable code with itself.
func TestVectorCodeEqualsPortableCode(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		var seen position
		erode(t, func(s *Search, rng *rand.Rand, p *position) bool {
			var got, want news
			wantP, wantSeen := *p, seen
			ok, wantOK := sweep(p, &seen, &s.geometry, &got), sweepPortable(&wantP, &wantSeen, &s.geometry, &want)
			if ok != wantOK || *p != wantP || got != want || seen != wantSeen {
				t.Fatalf("sweep gives %v, %x, %x; want %v, %x, %x", ok, got, *p, wantOK, want, wantP)
			}
			if !ok {
				return false
			}
			scale := rng.IntN(12) // from costs that saturate to small ones
			for slot := range s.costs {
				for digit := range s.costs[slot] {
					s.costs[slot][digit] = uint16(rng.Uint32())>>scale | 4
				}
			}
			var gotOutlook, wantOutlook outlook
			survey(p, &want.open, &s.prices, len(s.net.Houses), &gotOutlook)
			surveyPortable(p, &want.open, &s.prices, len(s.net.Houses), &wantOutlook)
			if gotOutlook != wantOutlook {
				t.Fatalf("survey gives %x; want %x", gotOutlook, wantOutlook)
			}
			return want.open != slotSet{}
		})
	})
}
