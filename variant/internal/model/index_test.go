package model_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant/internal/model"
)

func TestAnIndexTellsOfItsLatestModelAlone(t *testing.T) {
	var x model.Index // built again and again
	sudokutest.Check(t, func(t *rapid.T) {
		m := &model.Model{Size: rapid.IntRange(2, 12).Draw(t, "size")}
		var houses []int
		for i := range rapid.IntRange(0, 8).Draw(t, "groups") {
			cells := rapid.SliceOfNDistinct(rapid.IntRange(0, m.Size*m.Size-1), 2, m.Size, rapid.ID).Draw(t, "cells")
			m.Groups = append(m.Groups, model.Group{Cells: cells})
			m.Pairs = append(m.Pairs, model.Pair{A: cells[0], B: cells[1], Relation: new(model.Relation)})
			if len(cells) == m.Size {
				houses = append(houses, i)
			}
		}
		x.Build(m)
		for cell := range m.Size * m.Size {
			peers, arcs := tiesOf(m, cell)
			if !slices.Equal(x.Peers[cell], peers) || !slices.Equal(model.AppendCells([]uint16{}, x.Sees[cell]), peers) {
				t.Fatalf("cell %d has the peers %v, and sees %b; want %v", cell, x.Peers[cell], x.Sees[cell], peers)
			}
			if !slices.Equal(x.Arcs[cell], arcs) {
				t.Fatalf("cell %d has the arcs %v; want %v", cell, x.Arcs[cell], arcs)
			}
		}
		var got []int
		for _, h := range x.Houses {
			got = append(got, h.Group)
			if !slices.Equal(model.AppendCells([]int{}, h.Set), slices.Sorted(slices.Values(m.Groups[h.Group].Cells))) {
				t.Fatalf("the house of group %d is %b", h.Group, h.Set)
			}
		}
		if diff := cmp.Diff(houses, got, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("houses (-want +got):\n%s", diff)
		}
	})
}

func tiesOf(m *model.Model, cell int) (peers []uint16, arcs []model.Arc) {
	for other := range m.Size * m.Size {
		hasBoth := func(g model.Group) bool { return slices.Contains(g.Cells, cell) && slices.Contains(g.Cells, other) }
		if other != cell && slices.ContainsFunc(m.Groups, hasBoth) {
			peers = append(peers, uint16(other))
		}
	}
	for _, p := range m.Pairs {
		switch cell {
		case p.A:
			arcs = append(arcs, model.Arc{To: p.B, Support: &p.Forward})
		case p.B:
			arcs = append(arcs, model.Arc{To: p.A, Support: &p.Backward})
		}
	}
	return peers, arcs
}
