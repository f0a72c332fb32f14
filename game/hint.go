package game

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant"
)

// stepsAtATime is as many as a player keeps in mind at once.
const stepsAtATime = 3

// Hint returns up to three steps on the way to the next digit, from [variant.Hint]. The first holds in
// [Game.Position] as it is after the call, and each other once those before it are applied. Show them with
// [variant.Step.Text] and [Game.Picture], at any Detail.
//
// If the last step places a digit, asking again gives the same hint. Otherwise the way is longer, and asking
// again takes these steps as read and goes on from there, so save the game after a hint too. Hint never
// changes a digit or a note, and is no move.
//
// The errors are those of variant.Hint: a [*variant.MistakeError] until the mistakes are mended, and
// [logic.ErrSolved] at the end. An error leaves the game as it was.
func (g *Game) Hint(ctx context.Context) ([]variant.Step, error) {
	way, err := variant.Hint(ctx, g.positionAsTold())
	if err != nil {
		return nil, err
	}
	g.takeAsRead()
	steps := slices.Clip(way[:min(len(way), stepsAtATime)])
	// A proof is as long as several steps, so it ends a hint, unless the digit follows at once.
	if i := slices.IndexFunc(steps, func(s variant.Step) bool { return s.Proof != nil }); 0 <= i && i+2 < len(way) {
		steps = steps[: i+1 : i+1]
	}
	if len(steps) < len(way) {
		for _, step := range steps {
			g.told = append(g.told, step.Eliminate...)
		}
	}
	return steps, nil
}

// positionAsTold is where the next hint starts. Check judges the same, so the two agree even on an edited save.
func (g *Game) positionAsTold() variant.Position {
	return g.position().Apply(variant.Step{Eliminate: g.told})
}

// takeAsRead rules out what the player was told. That joins the latest move, since to undo it alone would
// show the player no change.
func (g *Game) takeAsRead() {
	latest := new(move)
	if g.CanUndo() {
		latest = &g.undo[len(g.undo)-1]
	}
	for _, c := range g.told {
		g.edit(latest, c.Cell, func(s *square) { s.Eliminated = s.Eliminated.With(c.Digit) })
	}
	g.told = nil
	g.trim()
}

// Apply carries out the steps of a hint, as one move. It enters their digits as [Game.Enter] does. What they
// rule out leaves the notes, and later hints go on from there.
//
// It does not check that the steps are true. A cell or a digit that Enter would refuse, or the digit 0,
// gives the same error. A step that does nothing, or places several digits, is a [*sudoku.OptionError].
func (g *Game) Apply(steps ...variant.Step) error {
	if err := g.checkSteps(steps); err != nil {
		return err
	}
	var m move
	for _, step := range steps {
		for _, c := range step.Eliminate {
			g.edit(&m, c.Cell, func(s *square) { s.Notes, s.Eliminated = s.Notes.Without(c.Digit), s.Eliminated.With(c.Digit) })
		}
		for _, c := range step.Place {
			g.enter(&m, c.Cell, c.Digit)
		}
	}
	if len(m) > 0 {
		g.told = nil
	}
	g.commit(m)
	return nil
}

func (g *Game) checkSteps(steps []variant.Step) error {
	for i, step := range steps {
		if len(step.Place) > 1 {
			return search.Refuse("steps", "has %d digits to place in step %d, and a step has at most one", len(step.Place), i+1)
		}
		if len(step.Place)+len(step.Eliminate) == 0 {
			return search.Refuse("steps", "has nothing to place or to eliminate in step %d", i+1)
		}
		for _, c := range slices.Concat(step.Eliminate, step.Place) {
			if err := g.checkCandidate(c); err != nil {
				return err
			}
		}
	}
	return nil
}
