package logic

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// This file is the border between the public types and the internal ones.

// start returns a search at the beginning of a puzzle.
func start(ctx context.Context, puzzle *sudoku.Grid) (*deduction.Search, error) {
	solution, err := sudoku.Solve(ctx, *puzzle)
	if err != nil {
		return nil, err
	}
	return &deduction.Search{Context: ctx, Board: board.New(puzzle), Solution: solution, Lemmas: lemmas}, nil
}

// resume returns a search at a player's position, if that has no mistakes.
func resume(ctx context.Context, p *Position) (*deduction.Search, error) {
	solution, err := p.solve(ctx)
	if err != nil {
		return nil, err
	}
	if m := p.mistakes(&solution); m != (Mistakes{}) {
		return nil, &MistakeError{Mistakes: m}
	}
	return &deduction.Search{Context: ctx, Board: p.board(), Solution: solution, Lemmas: lemmas}, nil
}

func (p *Position) board() board.Board {
	grid := p.Grid()
	b := board.New(&grid)
	for c, digits := range p.Eliminated {
		for digit := range digits.All() {
			b.Remove(sudoku.Cell(c), digit)
		}
	}
	return b
}

// convert returns a new list, which is nil if it is empty.
func convert[From, To any](list []From, one func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}

func publicTechnique(t *deduction.Technique) Technique {
	if t == nil {
		return NoTechnique
	}
	return Technique(t.Number)
}

// publish returns a step that was found with these cells filled.
func publish(step *deduction.Step, grid *sudoku.Grid) Step {
	public := publicStep(step)
	public.Blockers = step.Blockers(grid)
	return public
}

// publishAndEnter also enters the step's digit, if it has one.
func publishAndEnter(step *deduction.Step, grid *sudoku.Grid) Step {
	public := publish(step, grid)
	for _, c := range step.Place {
		grid[c.Cell] = uint8(c.Digit)
	}
	return public
}

func publicStep(step *deduction.Step) Step {
	candidate := func(c board.Candidate) Candidate { return Candidate(c) }
	return Step{
		Technique: publicTechnique(step.Technique),
		Score:     step.Score.Float(),
		Place:     convert(step.Place, candidate),
		Eliminate: convert(step.Eliminate, candidate),
		Because:   convert(step.Because, candidate),
		Units:     convert(step.Units, publicUnit),
		Groups:    slices.Clone(step.Groups),
		Variant:   step.Variant,
		Proof: convert(step.Proof, func(link deduction.Inference) Inference {
			public := Inference{Candidate: Candidate(link.Candidate), Holds: link.Holds, From: slices.Clone(link.From), Unit: publicUnit(link.Unit)}
			if link.Nested != nil {
				nested := publicStep(link.Nested)
				public.Nested = &nested
			}
			return public
		}),
	}
}

// outline returns a step of a known technique as wording needs it, but for its proof.
func (s *Step) outline() *deduction.Step {
	candidate := func(c Candidate) board.Candidate { return board.Candidate(c) }
	return &deduction.Step{
		Technique: s.Technique.internal(),
		Place:     convert(s.Place, candidate),
		Eliminate: convert(s.Eliminate, candidate),
		Because:   convert(s.Because, candidate),
		Units:     convert(s.Units, Unit.internal),
		Groups:    s.Groups,
		Variant:   s.Variant,
	}
}

// internal adds the proof, with the outlines of its nested steps. It goes no
// deeper, since a caller's step may even hold itself.
func (s *Step) internal() *deduction.Step {
	step := s.outline()
	step.Proof = convert(s.Proof, func(link Inference) deduction.Inference {
		inner := deduction.Inference{Candidate: board.Candidate(link.Candidate), Holds: link.Holds, From: link.From, Unit: link.Unit.internal()}
		if link.Nested != nil && link.Nested.Technique.known() {
			inner.Nested = link.Nested.outline()
		}
		return inner
	})
	return step
}
