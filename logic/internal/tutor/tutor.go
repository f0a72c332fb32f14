// Package tutor finds the way to the next digit: by the easiest techniques of an
// order that it is given, then in few steps, and with no step to spare.
//
// It explores (explore.go) what those techniques rule out until a digit can be
// placed, and traces premises back to a short plan. The plan's steps were found on
// other boards than the player will see, so it then walks them, and finds each anew.
package tutor

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// An Order lists techniques, easiest first.
type Order []*deduction.Technique

// Hint returns the steps to the next digit, of which the last places it, or nil if
// the techniques lead to none. It leaves the board as it was.
func (o Order) Hint(s *deduction.Search) ([]*deduction.Step, error) {
	for _, t := range o {
		if !t.Is(deduction.Places) {
			break
		}
		if step := s.First(t); step != nil { // most hints
			return []*deduction.Step{step}, s.Err()
		}
	}
	start := s.Board
	defer func() { s.Board = start }()

	// One step of a plan can spoil the pattern of the next. Planning then goes on from there.
	var way []move
	for !arrives(way) {
		plan := explore(s, o)
		if err := s.Err(); err != nil || plan == nil {
			return nil, err
		}
		way = append(way, walk(s, plan, findAgain)...)
	}
	var steps []*deduction.Step
	for _, m := range prune(s, &start, way) {
		steps = append(steps, m.Step)
	}
	return steps, s.Err()
}

// Finishes reports whether hints solve the puzzle, and takes them.
func (o Order) Finishes(s *deduction.Search) (bool, error) {
	for !s.Solved() {
		steps, err := o.Hint(s)
		if err != nil || steps == nil {
			return false, err
		}
		for _, step := range steps {
			step.Apply(&s.Board)
		}
	}
	return true, nil
}

// A move is a step, and the candidates of the board on which it was found.
type move struct {
	*deduction.Step
	foundOn *board.Candidates
}

func arrives(way []move) bool { return len(way) > 0 && way[len(way)-1].Place != nil }

// prune drops each move without which the later ones can still be made.
func prune(s *deduction.Search, start *board.Board, way []move) []move {
	for i := len(way) - 2; i >= 0; i-- {
		shorter := slices.Delete(slices.Clone(way), i, i+1)
		s.Board = *start
		if !arrives(walk(s, shorter, keepIfItHolds)) {
			continue
		}
		s.Board = *start
		if walked := walk(s, shorter, findAgain); arrives(walked) {
			way, i = walked, len(walked)-1
		}
	}
	return way
}

// A renewal returns a step that does the work of a plan's first move on the search's
// board, or nil.
type renewal func(s *deduction.Search, plan []move) *deduction.Step

// walk makes the moves of a plan, as far as they can be renewed. A renewed move may rule
// out more than it did, and so leave a later one nothing to do.
func walk(s *deduction.Search, plan []move, renew renewal) (made []move) {
	for i, m := range plan {
		if m.Place == nil && board.SetOf(m.Eliminate).Intersect(s.Board.Where).Empty() {
			continue
		}
		if now := s.Board.Where; now != *m.foundOn {
			m = (move{renew(s, plan[i:]), &now})
			if m.Step == nil {
				break
			}
		}
		m.Apply(&s.Board)
		made = append(made, m)
	}
	return made
}

// findAgain prefers what the finder gives, which lists all that a pattern now has
// and rules out.
func findAgain(s *deduction.Search, plan []move) *deduction.Step {
	return cmp.Or(search(s, plan), trimmed(&s.Board, plan[0]))
}

// keepIfItHolds spares the finder where it can.
func keepIfItHolds(s *deduction.Search, plan []move) *deduction.Step {
	if step := trimmed(&s.Board, plan[0]); step != nil {
		return step
	}
	return search(s, plan)
}

// search returns an instance of the first move's technique that does its work. In
// order of preference, that reaches its whole conclusion on the same pattern, or on
// another, or rules out just what the later moves need of it.
func search(s *deduction.Search, plan []move) *deduction.Step {
	m := plan[0]
	victims, pattern := board.SetOf(m.Eliminate).Intersect(s.Board.Where), board.SetOf(m.Because)
	var needed board.Candidates
	for _, later := range plan[1:] {
		needed = needed.Union(later.Premises())
	}
	var whole, enough *deduction.Step
	for _, step := range s.All(m.Technique) {
		switch spared := victims.Minus(board.SetOf(step.Eliminate)); {
		case !slices.Equal(step.Place, m.Place) || !spared.Intersect(needed).Empty():
		case !spared.Empty():
			enough = cmp.Or(enough, step)
		case slices.Equal(step.Units, m.Units) && pattern.Minus(board.SetOf(step.Because)).Empty():
			return step
		default:
			whole = cmp.Or(whole, step)
		}
	}
	return cmp.Or(whole, enough)
}

// trimmed returns the move's own step, less the victims that are gone, if its
// pattern and premises hold.
func trimmed(b *board.Board, m move) *deduction.Step {
	step := *m.Step
	step.Eliminate = board.SetOf(m.Eliminate).Intersect(b.Where).List()
	whole := board.SetOf(m.Because).Union(board.SetOf(m.Place)).Minus(b.Where).Empty()
	if !whole || !m.Premises().Intersect(b.Where).Empty() {
		return nil
	}
	return &step
}
