package logic

import (
	"context"
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/chains"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// BaseScore is the lowest score of a technique's steps.
func BaseScore(t Technique) float64 { return t.internal().Base.Float() }

// FindDoublyNested returns the steps of the deepest kind, which Find gives only where
// the others have none.
func FindDoublyNested(ctx context.Context, p Position) ([]Step, error) {
	s, err := resume(ctx, &p)
	if err != nil {
		return nil, err
	}
	return convert(s.Collect(NestedChains.internal(), chains.Depths[len(chains.Depths)-1].Find), publicStep), nil
}

// Findable returns the techniques of the table that have a finder, and the rest but
// for NoTechnique.
func Findable() (classic, ofVariants []Technique) {
	for _, e := range techniques[LastCell:] {
		if e.Find != nil {
			classic = append(classic, Technique(e.Number))
		} else {
			ofVariants = append(ofVariants, Technique(e.Number))
		}
	}
	return classic, ofVariants
}

// withPremises leaves out nested chains, which take seconds to find, and share their
// premises with the other chains.
func withPremises() []Technique {
	classic, _ := Findable()
	return slices.DeleteFunc(classic, func(t Technique) bool { return t == NestedChains })
}

func TestPremisesAreMet(t *testing.T) {
	for _, lesson := range withPremises() {
		p, _, err := Example(lesson)
		if err != nil {
			t.Fatal(err)
		}
		s := &deduction.Search{Context: t.Context(), Board: p.board(), Lemmas: lemmas}
		for _, technique := range withPremises() {
			if slow := CellChains <= technique && technique <= DynamicChainsPlus; slow && technique != lesson {
				continue
			}
			for _, step := range s.All(technique.internal()) {
				if open := step.Premises().Intersect(s.Board.Where); !open.Empty() {
					t.Errorf("in the example of %v, %v are still open for: %s", lesson, open.List(), publicStep(step).Text(Full))
				}
			}
		}
	}
}

// A step's premises are enough if its finder reaches the same conclusion on a board
// that lacks nothing else.
func TestPremisesAreEnough(t *testing.T) {
	for _, lesson := range withPremises() {
		technique := lesson.internal()
		if slices.Contains([]Technique{LastCell, BivalueGrave, Trial}, lesson) {
			continue // these lean on which cells are filled
		}
		p, _, err := Example(lesson)
		if err != nil {
			t.Fatal(err)
		}
		s := &deduction.Search{Context: t.Context(), Board: p.board(), Lemmas: lemmas}
		steps := s.All(technique)
		for _, step := range steps[:min(len(steps), 3)] {
			bare := &deduction.Search{Context: t.Context(), Board: board.New(&sudoku.Grid{}), Lemmas: lemmas}
			for _, c := range step.Premises().List() {
				bare.Board.Remove(c.Cell, c.Digit)
			}
			unproved := board.SetOf(slices.Concat(step.Place, step.Eliminate))
			for _, found := range bare.All(technique) {
				unproved = unproved.Minus(board.SetOf(slices.Concat(found.Place, found.Eliminate)))
			}
			if !unproved.Empty() {
				t.Errorf("the premises do not give %v in: %s", unproved.List(), publicStep(step).Text(Full))
			}
		}
	}
}
