package main

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"iter"
	"slices"

	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/twosol"
	"github.com/sudoku/sudoku/variant"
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

// picture draws a position as the flags ask. Package variant draws a classic puzzle
// just as package render does.
func (c *invocation) picture(ctx context.Context, p *position) (picture render.Picture, err error) {
	style := variant.Style{Size: c.size, Title: c.title, Entries: p.entries, Marks: map[variant.Cell]variant.DigitSet{}}
	if c.marks {
		style.Marks = marksOf(p.whole().Candidates(), p.puzzle.side())
	}
	board, teach := p.board(), teacher{tutor: c.tutor}
	switch {
	case c.step > 0:
		return c.pictureOfStep(teach.all(ctx, p))
	case c.show == showHint:
		var steps []step
		if steps, err = teach.next(ctx, p); err == nil {
			return steps[0].draw(c.size, c.title)
		} else if mistaken := new(mistakes); errors.As(err, &mistaken) {
			style.Marks, err = marksOf(p.whole().Candidates(), board.side()), nil
			style.Highlights = []variant.Highlight{{Cells: slices.Concat(mistaken.Conflicts, mistaken.Wrong), Color: red}}
		}
	case c.show == showAdded:
		style.Highlights = []variant.Highlight{{Cells: board.diff(&p.puzzle)}}
	case c.show == showSolution:
		board, err = c.onlySolution(ctx, &board)
		style.Entries = board.whole().Givens
	case c.show == showDifference:
		err = overlayDifference(ctx, &board, &style)
	case c.show == showSurvey:
		err = c.overlaySurvey(ctx, &board, &style)
	}
	if err != nil {
		return picture, err
	}
	return variant.Draw(p.puzzle.whole(), style)
}

func marksOf(byCell []variant.DigitSet, side int) map[variant.Cell]variant.DigitSet {
	marks := map[variant.Cell]variant.DigitSet{}
	for i, digits := range byCell {
		marks[cellAt(i, side)] = digits
	}
	return marks
}

// overlayDifference enters the digits that two solutions share, and pencils in
// both where they differ.
func overlayDifference(ctx context.Context, p *puzzle, style *variant.Style) error {
	if p.variant != nil {
		return onlyClassic("-show difference", p)
	}
	pair, err := twosol.Check(ctx, p.grid)
	a, b := (&puzzle{grid: pair.A}).whole().Givens, (&puzzle{grid: pair.B}).whole().Givens
	style.Entries, style.Highlights = a, []variant.Highlight{{Cells: a.Diff(b)}}
	for _, cell := range a.Diff(b) {
		style.Entries = style.Entries.With(cell, 0)
		style.Marks[cell] = variant.DigitSet{}.With(a.At(cell)).With(b.At(cell))
	}
	return err
}

// overlaySurvey pencils in the true candidates, and circles those that finish the puzzle.
func (c *invocation) overlaySurvey(ctx context.Context, draft *puzzle, style *variant.Style) error {
	found, err := c.survey(ctx, draft)
	style.Marks = marksOf(found.Possible, draft.side())
	for _, clue := range found.Finishing {
		style.Highlights = append(style.Highlights,
			variant.Highlight{Cells: []variant.Cell{clue.Cell}, Digits: variant.DigitSet{}.With(clue.Digit), Color: green})
	}
	return err
}

func (c *invocation) pictureOfStep(steps iter.Seq2[step, error]) (render.Picture, error) {
	taken := 0
	for s, err := range steps {
		if taken++; err != nil {
			return render.Picture{}, err
		} else if taken == c.step {
			return s.draw(c.size, c.title)
		}
	}
	return render.Picture{}, fmt.Errorf("-step is %d, but the puzzle takes %s", c.step, counted(taken, "step"))
}
