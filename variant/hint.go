package variant

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/deduce"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// Hint returns the steps that the next digit needs, in order, as a [logic.Tutor] does: the
// last places it, and the others rule candidates out. Each holds once those before it are
// applied, and with any one left out, a later one would not. It uses no technique of a
// higher level than it must, and within that level looks for the digit with the shortest way.
// Where the techniques lead to no digit, it gives one step of [logic.Trial]. A game that keeps
// no pencil marks need only enter the digit.
//
// A plain 9x9 gets the very steps of the zero Tutor, with all its techniques.
//
// Mistakes come first: a position that has any gives a [*MistakeError]. A finished one
// gives [logic.ErrSolved]. The other errors are those of [Check].
//
// A hint costs one [Solve], and mostly under a millisecond more. In a Master it may take
// a second, or many on a large grid. Hints may improve between releases.
func Hint(ctx context.Context, p Position) ([]Step, error) {
	g, err := p.resume(ctx)
	if err != nil {
		return nil, err
	}
	return g.hint(ctx)
}

// Steps yields the steps that solve a puzzle: those that [Hint] gives, one hint after
// another. Each is the caller's to keep. An error, that of [Solve] or of the context,
// ends the sequence. A full grid yields nothing.
func Steps(ctx context.Context, p Puzzle) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		g, err := (&Position{Puzzle: p}).resume(ctx)
		for err == nil {
			var steps []Step
			steps, err = g.hint(ctx)
			for _, step := range steps {
				if !yield(step, nil) {
					return
				}
			}
		}
		if !errors.Is(err, logic.ErrSolved) {
			yield(Step{}, err)
		}
	}
}

// hint takes the steps to the next digit.
func (g *game) hint(ctx context.Context) ([]Step, error) {
	if g.board == nil {
		steps, err := logic.Tutor{}.Hint(ctx, g.classic)
		for _, step := range steps {
			g.classic = g.classic.Apply(step)
		}
		return convert(steps, fromClassicStep), err
	}
	if g.board.Solved() {
		return nil, logic.ErrSolved
	}
	steps, err := g.board.Hint(ctx, g.solution.cells())
	return convert(steps, g.publish), err
}

func (g *game) publish(s *deduce.Step) Step {
	step := Step{
		Technique: s.Technique, Score: float64(s.Score) / 10,
		Place: g.candidates(s.Placed), Eliminate: g.candidates(s.Struck...), Because: g.candidates(s.Because...),
		Blockers: g.cells(s.Blockers), Rules: convert(s.Rules, g.cite), Through: convert(s.Through, g.cite),
		Groups: convert(s.Sides, func(side []int) []Cell { return append([]Cell{}, g.cells(side)...) }), Sum: s.Sum,
		Combinations: convert(s.Sets, digitSetOf), Misfits: convert(s.Misfits, g.misfit),
	}
	slices.SortStableFunc(step.Eliminate, func(a, b Candidate) int { return readingOrder(a.Cell, b.Cell) })
	for _, i := range s.Groups {
		if group := g.board.Groups[i]; group.Rule == model.NoRule {
			step.Units = append(step.Units, g.unit(i))
		} else {
			step.Rules = append(step.Rules, g.cite(deduce.Citation{Rule: group.Rule, Cells: group.Cells}))
		}
	}
	if s.Technique == logic.RuleOf45 {
		step.Total = len(s.Groups) * rules.LineSum(g.size)
	}
	if s.Proof != nil {
		step.Proof = []Inference{{Candidate: step.Eliminate[0], Holds: true}}
	}
	for i, link := range s.Proof {
		nested := g.publish(link)
		conclusion := slices.Concat(nested.Place, nested.Eliminate, step.Eliminate)[0]
		step.Proof = append(step.Proof, Inference{Candidate: conclusion, Holds: nested.Place != nil, From: []int{i}, Nested: &nested})
	}
	return step
}

func (g *game) misfit(m deduce.Misfit) Misfit {
	return Misfit{Combinations: convert(m.Sets, digitSetOf), Digit: m.Digit, Blockers: g.cells(m.Blockers),
		Because: g.candidates(m.Because...)}
}

func digitSetOf(set model.Digits) DigitSet { return DigitSet{uint32(set)} }

func (g *game) cells(indexes []int) []Cell {
	return convert(indexes, func(i int) Cell { return cellAt(i, g.size) })
}

func (g *game) candidates(marks ...deduce.Marks) (list []Candidate) {
	for _, m := range marks {
		for digit := range m.Digits.All() {
			list = append(list, Candidate{cellAt(m.Cell, g.size), digit})
		}
	}
	return list
}

// cite copies the rule, so that the step is the caller's to change.
func (g *game) cite(c deduce.Citation) Citation {
	r := g.rules[c.Rule]
	switch r.Kind {
	case KindTable:
		r.Values = nil
	case KindWhispers:
		r.Values = []int{rules.WhispersGap(g.size, r.Values[0])}
	default:
	}
	return Citation{Index: c.Rule, Rule: newRule(r.Kind, r.Cells, r.Values...), Cells: g.cells(c.Cells)}
}

// convert returns a new list, which is nil if it is empty.
func convert[From, To any](list []From, one func(From) To) (converted []To) {
	converted = slices.Grow(converted, len(list))
	for _, item := range list {
		converted = append(converted, one(item))
	}
	return converted
}
