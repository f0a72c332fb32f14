package main

import (
	"context"
	"errors"
	"iter"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// A step is a deduction in a puzzle of either kind. In JSON it is the library's Step,
// with its text.
type step interface {
	gist() *stepGist
	draw(size int, title string) (render.Picture, error) // on the board before it
}

type stepGist struct {
	technique logic.Technique
	score     float64
	Words     string `json:"text,omitempty"`
}

func (g *stepGist) gist() *stepGist { return g }

type classicStep struct {
	logic.Step
	stepGist
	before logic.Position
}

func (s *classicStep) draw(size int, title string) (render.Picture, error) {
	style := render.ForStep(s.before, s.Step)
	style.Size, style.Title = size, title
	return render.Draw(s.before.Puzzle, style)
}

type variantStep struct {
	variant.Step
	stepGist
	before variant.Position
}

func (s *variantStep) draw(size int, title string) (render.Picture, error) {
	style := variant.ForStep(s.before, s.Step)
	style.Size, style.Title = size, title
	return variant.Draw(s.before.Puzzle, style)
}

// A teacher finds and words steps, as -tutor, -lang and -detail say.
type teacher struct {
	tutor    bool // a variant has no other steps than a tutor's
	language logic.Language
	detail   logic.Detail
}

// classicSteps returns a function that takes the steps from a position, one after another.
func (t teacher) classicSteps(at logic.Position) func(logic.Step) step {
	return func(s logic.Step) step {
		taken := &classicStep{s, stepGist{s.Technique, s.Score, t.language.Text(s, t.detail)}, at}
		at = at.Apply(s)
		return taken
	}
}

// variantSteps is the same for a variant.
func (t teacher) variantSteps(at variant.Position) func(variant.Step) step {
	return func(s variant.Step) step {
		taken := &variantStep{s, stepGist{s.Technique, s.Score, s.Text(t.language, t.detail)}, at}
		at = at.Apply(s)
		return taken
	}
}

// next gives a hint. For a player's mistakes, the error is a *mistakes.
func (t teacher) next(ctx context.Context, p *position) ([]step, error) {
	if p.puzzle.variant != nil {
		steps, err := variant.Hint(ctx, p.whole())
		return takeEach(steps, t.variantSteps(p.whole())), t.wordMistakes(err)
	} else if t.tutor {
		steps, err := logic.Tutor{}.Hint(ctx, p.classic())
		return takeEach(steps, t.classicSteps(p.classic())), t.wordMistakes(err)
	}
	one, err := logic.Hint(ctx, p.classic())
	if err != nil {
		return nil, t.wordMistakes(err)
	}
	return []step{t.classicSteps(p.classic())(one)}, nil
}

// all gives the steps that finish a position, whose entries it takes for true.
func (t teacher) all(ctx context.Context, p *position) iter.Seq2[step, error] {
	switch board := p.board(); {
	case board.variant != nil:
		return takeAll(variant.Steps(ctx, *board.variant), t.variantSteps(p.whole()))
	case t.tutor:
		return takeAll(logic.Tutor{}.Steps(ctx, board.grid), t.classicSteps(p.classic()))
	default:
		return takeAll(logic.Steps(ctx, board.grid), t.classicSteps(p.classic()))
	}
}

func takeEach[S any](steps []S, take func(S) step) (taken []step) {
	for _, s := range steps {
		taken = append(taken, take(s))
	}
	return taken
}

func takeAll[S any](steps iter.Seq2[S, error], take func(S) step) iter.Seq2[step, error] {
	return func(yield func(step, error) bool) {
		steps(func(s S, err error) bool {
			if err != nil {
				return yield(nil, err)
			}
			return yield(take(s), nil)
		})
	}
}

// mistakes are a player's, in a puzzle of either kind.
type mistakes struct {
	Conflicts cellList `json:"conflicts"`
	Wrong     cellList `json:"wrong"`
	BadMarks  cellList `json:"badmarks"`
	text      string
}

func (m *mistakes) Error() string { return m.text }

func (t teacher) wordMistakes(err error) error {
	if e := new(logic.MistakeError); errors.As(err, &e) {
		m := e.Mistakes
		return &mistakes{listCells(m.Conflicts), listCells(m.Wrong), listCells(m.BadMarks), t.language.Mistakes(m)}
	}
	if e := new(variant.MistakeError); errors.As(err, &e) {
		m := e.Mistakes
		return &mistakes{m.Conflicts, m.Wrong, m.BadMarks, m.Text(t.language)}
	}
	return err
}
