package variant

import (
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

// A lesson names a generated puzzle whose hints use a technique. Seeds are frozen, so this
// is as good as the puzzle itself.
type lesson struct {
	recipe Recipe
	level  logic.Level
	number uint64
}

// lessonOn has small grids, on which a newcomer sees the whole pattern at a glance.
func lessonOn(t logic.Technique) (l lesson, ok bool) {
	killer, thermo := Recipe{Size: 6, Clues: []Kind{KindCage}}, Recipe{Size: 6, Clues: []Kind{KindThermo}}
	l, ok = map[logic.Technique]lesson{
		logic.LastInRule:      {killer, logic.Medium, 0},
		logic.RuleOf45:        {killer, logic.Medium, 0},
		logic.CageCombination: {killer, logic.Medium, 2},
		logic.RequiredDigit:   {killer, logic.Hard, 1},
		logic.RuleCandidates:  {thermo, logic.Medium, 0},
		logic.Leftovers:       {Recipe{Size: 6, Jigsaw: true}, logic.Hard, 6},
		logic.Contradiction:   {thermo, logic.Master, 2},
	}[t]
	return l, ok
}

// Example returns a position for a lesson on t, and a step of t that holds there. The
// techniques of variants have a position from a 6x6 game, and the others that of
// [logic.Example]. It takes milliseconds. The example may change between releases.
//
// [logic.NoTechnique], or a value that is none of the constants, is [sudoku.ErrOption].
func Example(t logic.Technique) (Position, Step, error) {
	l, ok := lessonOn(t)
	if !ok {
		return classicExample(t)
	}
	ctx := context.Background()
	puzzle, err := New(Options{Level: l.level}).Puzzle(ctx, l.recipe, l.number)
	if err != nil {
		return Position{}, Step{}, err
	}
	position := Position{Puzzle: puzzle}
	for step, err := range Steps(ctx, puzzle) {
		if err != nil || step.Technique == t {
			return position, step, err
		}
		position = position.Apply(step)
	}
	return Position{}, Step{}, fmt.Errorf("the example of %v: %w", t, sudoku.ErrNotFound)
}

func classicExample(t logic.Technique) (Position, Step, error) {
	classic, step, err := logic.Example(t)
	if err != nil {
		return Position{}, Step{}, err
	}
	var p Position
	copy(p.Puzzle.Givens.cells(), classic.Puzzle[:])
	copy(p.Entries.cells(), classic.Entries[:])
	var marks logic.Step
	for c, digits := range classic.Eliminated {
		for digit := range digits.All() {
			marks.Eliminate = append(marks.Eliminate, logic.Candidate{Cell: sudoku.Cell(c), Digit: digit})
		}
	}
	return p.Apply(fromClassicStep(marks)), fromClassicStep(step), nil
}
