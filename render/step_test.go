package render_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
)

func candidate(cell sudoku.Cell, digit int) logic.Candidate {
	return logic.Candidate{Cell: cell, Digit: digit}
}

func TestForStepShowsEachPart(t *testing.T) {
	position := logic.Position{Puzzle: sudoku.Grid{0: 1}, Entries: sudoku.Grid{0: 9, 1: 2}}
	position.Eliminated[2] = sudoku.DigitSet{}.With(3)
	const firstBox = 1
	style := render.ForStep(position, logic.Step{
		Units:     []logic.Unit{firstBox, 99},
		Groups:    []sudoku.CellSet{sudoku.CellSet{}.With(40), sudoku.CellSet{}.With(41)},
		Because:   []logic.Candidate{{Cell: 1, Digit: 2}, {Cell: 10, Digit: 4}, {Cell: -1, Digit: 4}},
		Eliminate: []logic.Candidate{{Cell: 11, Digit: 5}, {Cell: 11, Digit: 10}},
		Place:     []logic.Candidate{{Cell: 12, Digit: 6}},
		Proof: []logic.Inference{
			{Candidate: candidate(30, 7)},
			{Candidate: candidate(31, 7), Holds: true, From: []int{0, -1, 9}},
			{Candidate: candidate(31, 8), From: []int{1, 1}},
			{Candidate: candidate(81, 8), From: []int{2}},
		},
	})
	got := []string{fmt.Sprintf("%d %d", style.Entries[:3], slices.Collect(style.Marks[2].All()))}
	for _, h := range style.Highlights {
		got = append(got, fmt.Sprintf("%02x%02x%02x %v %v", h.Color.R, h.Color.G, h.Color.B,
			slices.Collect(h.Cells.All()), slices.Collect(h.Digits.All())))
	}
	for _, link := range style.Links {
		got = append(got, fmt.Sprint(link.From, link.To, link.Strong))
	}
	want := []string{
		"[0 2 0] [4 5 6 7 8 9]",
		"fff6d5 [r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3] []",
		"cdf0ea [r5c5] []", "fbdcf0 [r5c6] []",
		"9ecbff [r1c2] []", "9ecbff [r2c2] [4]",
		"ddd0ee [r4c4] [7]", "ddd0ee [r4c5] [8]", "9ecbff [r4c5] [7]",
		"ff9e9e [r2c3] [5]", "86df93 [r2c4] [6]",
		"{r4c4 7} {r4c5 7} true", "{r4c5 7} {r4c5 8} false",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if _, err := render.Draw(position.Puzzle, style); err != nil {
		t.Error(err)
	}
}

func TestForStepShadesAFewBlockers(t *testing.T) {
	step := logic.Step{Blockers: logic.Unit(1).Cells()}
	if got := render.ForStep(logic.Position{}, step).Highlights; len(got) != 1 || got[0].Cells != step.Blockers || !got[0].Digits.Empty() {
		t.Errorf("got %v", got)
	}
	step.Blockers = step.Blockers.With(80)
	if got := render.ForStep(logic.Position{}, step).Highlights; len(got) != 0 {
		t.Errorf("with ten, got %v", got)
	}
}

func TestALinkIsAnArrowBetweenItsMarks(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		from := candidate(sudoku.Cell(rapid.IntRange(0, 80).Draw(t, "cell")), rapid.IntRange(1, 9).Draw(t, "digit"))
		offset := rapid.SampledFrom([]sudoku.Cell{0, 0, 1, 9, 10, 40, 80}).Draw(t, "step")
		to := candidate((from.Cell+offset)%81, rapid.IntRange(1, 9).Draw(t, "other"))
		link := render.Link{From: from, To: to, Strong: rapid.Bool().Draw(t, "strong")}
		picture, err := render.Draw(sudoku.Grid{}, render.Style{Links: []render.Link{link}})
		if errors.Is(err, sudoku.ErrOption) != (from == to) {
			t.Fatalf("got %v", err)
		}
		if err != nil {
			return
		}
		last := picture.Shapes[len(picture.Shapes)-4:] // a shaft, a head and two marks
		away := func(p render.Point, c logic.Candidate) float64 {
			return math.Hypot(p[0]-float64(c.Cell.Col()*48+10+(c.Digit-1)%3*14), p[1]-float64(c.Cell.Row()*48+10+(c.Digit-1)/3*14))
		}
		if last[0].Class != map[bool]string{true: "strong-link", false: "weak-link"}[link.Strong] || (last[0].Dash[0] == 0) != link.Strong ||
			away(last[0].Lines[0][0], from) > 11 || away(last[1].Lines[0][1], to) > 11 || last[2].Class != "marks" {
			t.Fatalf("got %+v", last)
		}
	})
}

func TestLinksOffTheGridAreRefused(t *testing.T) {
	for _, to := range []logic.Candidate{{Cell: 81, Digit: 1}, {Cell: -1, Digit: 1}, {Digit: 10}, {}} {
		_, err := render.Draw(sudoku.Grid{}, render.Style{Links: []render.Link{{From: candidate(4, 4), To: to}}})
		if !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("%v: got %v", to, err)
		}
	}
}
