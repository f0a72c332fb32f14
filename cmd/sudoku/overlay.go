package main

import (
	"context"
	"errors"
	"fmt"
	"image/color"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/twosol"
)

// This file has what render can draw besides the clues.

// An overlay is a value of -show.
type overlay string

const (
	showAdded      overlay = "added"
	showSolution   overlay = "solution"
	showHint       overlay = "hint"
	showDifference overlay = "difference"
	showSurvey     overlay = "survey"
)

func (o overlay) String() string { return string(o) }

var (
	red   = color.NRGBA{R: 0xff, G: 0x9e, B: 0x9e, A: 0xff}
	green = color.NRGBA{R: 0x86, G: 0xdf, B: 0x93, A: 0xff}
)

func (c *invocation) style(ctx context.Context, p logic.Position) (style render.Style, err error) {
	board := p.Grid()
	style.Entries = p.Entries
	if c.marks {
		style.Marks = board.Candidates()
	}
	switch {
	case c.step > 0:
		return c.styleOfStep(ctx, p)
	case c.show == showHint:
		return c.styleOfHint(ctx, p)
	case c.show == showAdded:
		style.Highlights = []render.Highlight{{Cells: board.Diff(p.Puzzle)}}
	case c.show == showSolution:
		style.Entries, err = sudoku.Solve(ctx, board)
	case c.show == showDifference:
		err = overlayDifference(ctx, board, &style)
	case c.show == showSurvey:
		err = overlaySurvey(ctx, board, &style)
	}
	return style, err
}

// overlayDifference enters the digits that two solutions share, and pencils in
// both where they differ.
func overlayDifference(ctx context.Context, g sudoku.Grid, style *render.Style) error {
	pair, err := twosol.Check(ctx, g)
	differing := pair.A.Diff(pair.B)
	style.Entries, style.Highlights = pair.A, []render.Highlight{{Cells: differing}}
	for cell := range differing.All() {
		style.Entries[cell] = 0
		style.Marks[cell] = sudoku.DigitSet{}.With(int(pair.A[cell])).With(int(pair.B[cell]))
	}
	return err
}

// overlaySurvey pencils in the true candidates, and circles those that finish the puzzle.
func overlaySurvey(ctx context.Context, draft sudoku.Grid, style *render.Style) error {
	found, err := survey(ctx, puzzle{grid: draft})
	style.Marks = found.Possible
	for _, clue := range found.Finishing {
		style.Highlights = append(style.Highlights,
			render.Highlight{Cells: sudoku.CellSet{}.With(clue.Cell), Digits: sudoku.DigitSet{}.With(clue.Digit), Color: green})
	}
	return err
}

func (c *invocation) styleOfHint(ctx context.Context, p logic.Position) (render.Style, error) {
	steps, err := c.nextSteps(ctx, p)
	var mistaken *logic.MistakeError
	if errors.As(err, &mistaken) {
		wrong := mistaken.Mistakes.Conflicts.Union(mistaken.Mistakes.Wrong)
		return render.Style{Entries: p.Entries, Marks: p.Grid().Candidates(), Highlights: []render.Highlight{{Cells: wrong, Color: red}}}, nil
	} else if err != nil {
		return render.Style{}, err
	}
	return render.ForStep(p, steps[0]), nil
}

// styleOfStep shows a step of explain, on the board as the steps before it leave it.
func (c *invocation) styleOfStep(ctx context.Context, p logic.Position) (render.Style, error) {
	taken := 0
	for step, err := range c.allSteps(ctx, p.Grid()) {
		if taken++; taken == c.step || err != nil {
			return render.ForStep(p, step), err
		}
		p = p.Apply(step)
	}
	return render.Style{}, fmt.Errorf("-step is %d, but the puzzle takes %s", c.step, counted(taken, "step"))
}
