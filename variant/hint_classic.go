package variant

import (
	"context"
	"iter"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

// Package logic knows more techniques than the deductions on variants, so a plain 9x9 gets its
// hints and its rating from there. This file translates between the two vocabularies.

const classicSide = 9

// isPlain reports whether a puzzle is a classic one, with its boxes numbered as usual.
func (p *Puzzle) isPlain() bool {
	if p.Givens.size() != classicSide || len(p.Rules) > 0 {
		return false
	}
	sameCells := func(region, box []Cell) bool {
		return slices.Equal(slices.SortedFunc(slices.Values(region), readingOrder), box)
	}
	return p.Regions == nil || slices.EqualFunc(p.Regions, Boxes(classicSide), sameCells)
}

// classic returns a well-formed position of a plain puzzle.
func (p *Position) classic() logic.Position {
	grid := p.Grid()
	position := logic.Position{Puzzle: sudoku.Grid(p.Puzzle.Givens.cells()), Entries: sudoku.Grid(grid.cells())}
	for i, digits := range p.Eliminated {
		for digit := range digits.All() {
			position.Eliminated[i] = position.Eliminated[i].With(digit)
		}
	}
	return position
}

// deduceClassic yields, until there is none, a step of the earliest technique in a Tutor's
// order that holds in every solution.
func deduceClassic(ctx context.Context, p logic.Position) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		order := slices.DeleteFunc(logic.Techniques(), logic.Technique.NeedsUniqueness)
		for i := 0; i < len(order) && !p.Solved(); {
			steps, err := logic.Find(ctx, p, order[i])
			switch {
			case err != nil:
				yield(Step{}, err)
				return
			case len(steps) == 0:
				i++
			case !yield(fromClassicStep(steps[0]), nil):
				return
			default:
				p, i = p.Apply(steps[0]), 0
			}
		}
	}
}

func fromClassicStep(s logic.Step) Step {
	cell := func(c sudoku.Cell) Cell { return Cell{Row: c.Row(), Col: c.Col()} }
	cells := func(set sudoku.CellSet) []Cell { return convert(slices.Collect(set.All()), cell) }
	candidate := func(c logic.Candidate) Candidate { return Candidate{cell(c.Cell), c.Digit} }
	return Step{
		Technique: s.Technique, Score: s.Score, Variant: s.Variant,
		Place: convert(s.Place, candidate), Eliminate: convert(s.Eliminate, candidate), Because: convert(s.Because, candidate),
		Blockers: cells(s.Blockers), Units: convert(s.Units, fromClassicUnit), Groups: convert(s.Groups, cells),
		Proof: convert(s.Proof, func(i logic.Inference) Inference {
			link := Inference{Candidate: candidate(i.Candidate), Holds: i.Holds, From: i.From, Unit: fromClassicUnit(i.Unit)}
			if i.Nested != nil {
				nested := fromClassicStep(*i.Nested)
				link.Nested = &nested
			}
			return link
		}),
	}
}

// classic returns the step as far as its text needs it. That is no deeper than the outlines
// of its nested steps, which is as well, since a caller's step may even hold itself.
func (s *Step) classic() logic.Step {
	step := s.classicOutline()
	step.Proof = convert(s.Proof, func(i Inference) logic.Inference {
		link := logic.Inference{Candidate: i.Candidate.classic(), Holds: i.Holds, From: i.From, Unit: i.Unit.classic()}
		if i.Nested != nil {
			nested := i.Nested.classicOutline()
			link.Nested = &nested
		}
		return link
	})
	return step
}

func (s *Step) classicOutline() logic.Step {
	candidates := func(list []Candidate) []logic.Candidate { return convert(list, Candidate.classic) }
	return logic.Step{
		Technique: s.Technique, Variant: s.Variant, Units: convert(s.Units, Unit.classic),
		Place: candidates(s.Place), Eliminate: candidates(s.Eliminate), Because: candidates(s.Because),
		Groups: convert(s.Groups, func(cells []Cell) (set sudoku.CellSet) {
			for _, c := range cells {
				set = set.With(sudoku.Cell(c.index(classicSide)))
			}
			return set
		}),
	}
}

func (c Candidate) classic() logic.Candidate {
	return logic.Candidate{Cell: sudoku.Cell(c.Cell.index(classicSide)), Digit: c.Digit}
}

// classicSorts is the order in which package logic numbers its units, from 1.
var classicSorts = []int{boxUnit, columnUnit, rowUnit}

func fromClassicUnit(u logic.Unit) Unit {
	if u == 0 {
		return 0
	}
	return unitOf(classicSorts[(u-1)/classicSide], int(u-1)%classicSide)
}

func (u Unit) classic() logic.Unit {
	sort := slices.Index(classicSorts, u.sort())
	if !u.known() || sort < 0 || u.index() >= classicSide {
		return 0
	}
	return logic.Unit(1 + sort*classicSide + u.index())
}
