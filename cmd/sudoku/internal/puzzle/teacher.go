package puzzle

import (
	"context"
	"errors"
	"iter"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// A Step is a deduction in a puzzle of either kind. In JSON it is the library's Step,
// with its text.
type Step interface {
	Gist() *StepGist
	Draw(size int, title string, numbers bool) (render.Picture, error) // on the board before it
}

// A StepGist is what the steps of both kinds have.
type StepGist struct {
	Technique logic.Technique `json:"-"`
	Score     float64         `json:"-"`
	Words     string          `json:"text,omitempty"`
}

// Gist gives a Step that embeds g its method.
func (g *StepGist) Gist() *StepGist { return g }

// IsBound reports whether the Score is only a lower bound: no technique gave the step.
func (g *StepGist) IsBound() bool { return g.Technique == logic.Trial }

type classicStep struct {
	logic.Step
	StepGist
	before logic.Position
}

func (s *classicStep) Draw(size int, title string, _ bool) (render.Picture, error) {
	style := render.ForStep(s.before, s.Step)
	style.Size, style.Title = size, title
	return render.Draw(s.before.Puzzle, style)
}

type variantStep struct {
	variant.Step
	StepGist
	before variant.Position
}

func (s *variantStep) Draw(size int, title string, numbers bool) (render.Picture, error) {
	style := variant.ForStep(s.before, s.Step)
	style.Size, style.Title, style.Numbers = size, title, numbers
	return variant.Draw(s.before.Puzzle, style)
}

// A Teacher finds and words steps.
type Teacher struct {
	Tutor    bool // it takes a tutor's steps in place of a rater's
	Language logic.Language
	Detail   logic.Detail
}

// Tutors reports whether a puzzle gets a tutor's steps. A variant has no others.
func (t Teacher) Tutors(p *Puzzle) bool { return t.Tutor || p.variant != nil }

// Hint gives the next step, or a tutor's way to the next digit. For a player's mistakes,
// the error is a *MistakeError.
func (t Teacher) Hint(ctx context.Context, p *Position) ([]Step, error) {
	switch {
	case p.Puzzle.variant != nil:
		steps, err := variant.Hint(ctx, p.Whole())
		return takeEach(steps, t.variantSteps(p.Whole())), t.wordMistakes(err)
	case t.Tutor:
		steps, err := logic.Tutor{}.Hint(ctx, p.classic())
		return takeEach(steps, t.classicSteps(p.classic())), t.wordMistakes(err)
	}
	step, err := logic.Hint(ctx, p.classic())
	if err != nil {
		return nil, t.wordMistakes(err)
	}
	return []Step{t.classicSteps(p.classic())(step)}, nil
}

// Steps gives those that finish a position, whose entries it takes for true.
func (t Teacher) Steps(ctx context.Context, p *Position) iter.Seq2[Step, error] {
	switch board := p.Board(); {
	case board.variant != nil:
		return convert(variant.Steps(ctx, *board.variant), t.variantSteps(p.Whole()))
	case t.Tutor:
		return convert(logic.Tutor{}.Steps(ctx, board.grid), t.classicSteps(p.classic()))
	default:
		return convert(logic.Steps(ctx, board.grid), t.classicSteps(p.classic()))
	}
}

// An Impasse is where logic leaves a draft.
type Impasse struct {
	Found      variant.Grid       `json:"-"`          // the givens, and the digits of the steps
	Open       Cells              `json:"open"`       // none if the draft is solved
	Candidates []variant.DigitSet `json:"candidates"` // that are left, for each cell
}

// Deduce gives the steps that hold in every solution of a draft, and where they end.
func (t Teacher) Deduce(ctx context.Context, draft *Puzzle) ([]Step, *Impasse, error) {
	at := variant.Position{Puzzle: draft.Whole()}
	steps, take := []Step{}, t.variantSteps(at)
	for s, err := range variant.Deduce(ctx, at.Puzzle) {
		if err != nil {
			return nil, nil, err
		}
		steps, at = append(steps, take(s)), at.Apply(s)
	}
	end := &Impasse{Found: at.Grid(), Candidates: at.Candidates()}
	for cell, digit := range end.Found.All() {
		if digit == 0 {
			end.Open = append(end.Open, cell)
		}
	}
	return steps, end, nil
}

// classicSteps returns a function that takes the steps from a position, one after another.
func (t Teacher) classicSteps(at logic.Position) func(logic.Step) Step {
	return func(s logic.Step) Step {
		taken := &classicStep{s, StepGist{s.Technique, s.Score, t.Language.Text(s, t.Detail)}, at}
		at = at.Apply(s)
		return taken
	}
}

// variantSteps is the same for a variant.
func (t Teacher) variantSteps(at variant.Position) func(variant.Step) Step {
	return func(s variant.Step) Step {
		taken := &variantStep{s, StepGist{s.Technique, s.Score, s.Text(t.Language, t.Detail)}, at}
		at = at.Apply(s)
		return taken
	}
}

func takeEach[S any](steps []S, take func(S) Step) (taken []Step) {
	for _, s := range steps {
		taken = append(taken, take(s))
	}
	return taken
}

// A MistakeError has a player's mistakes, in a puzzle of either kind.
type MistakeError struct {
	Conflicts Cells `json:"conflicts"`
	Wrong     Cells `json:"wrong"`
	BadMarks  Cells `json:"badmarks"`
	text      string
}

// Error words the mistakes for the player.
func (m *MistakeError) Error() string { return m.text }

func (t Teacher) wordMistakes(err error) error {
	var (
		inClassic *logic.MistakeError
		inVariant *variant.MistakeError
	)
	switch {
	case errors.As(err, &inClassic):
		m := inClassic.Mistakes
		return &MistakeError{CellsOf(m.Conflicts), CellsOf(m.Wrong), CellsOf(m.BadMarks), t.Language.Mistakes(m)}
	case errors.As(err, &inVariant):
		m := inVariant.Mistakes
		return &MistakeError{m.Conflicts, m.Wrong, m.BadMarks, m.Text(t.Language)}
	}
	return err
}
