package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/color"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/twosol"
)

// An overlay is a value of -show.
type overlay string

const (
	showAdded      overlay = "added"
	showSolution   overlay = "solution"
	showHint       overlay = "hint"
	showDifference overlay = "difference"
)

func (o overlay) String() string { return string(o) }

func runRender(ctx context.Context, c *invocation) error {
	style := render.Style{Size: c.size, Title: c.title}
	var svg bytes.Buffer
	if err := render.SVG(&svg, sudoku.Grid{}, style); err != nil {
		return usageError(c.reason(err))
	}
	if c.show == showAdded && c.puzzleFile == "" {
		return usagef("-show added needs -puzzle, the grid that was added to")
	}
	if err := c.checkOutputFile(); err != nil {
		return err
	}
	in, position, err := c.readPosition(ctx)
	if errors.Is(err, errSeveral) {
		return fmt.Errorf("%w; choose one with -pick", err)
	} else if err != nil {
		return err
	}
	style.Entries = position.Entries
	if c.marks || c.show == showHint {
		style.Marks = candidates(board(position))
	}
	if err := c.overlay(ctx, position, &style); err != nil {
		return c.located(&in, err)
	}
	svg.Reset()
	if err := render.SVG(&svg, position.Puzzle, style); err != nil {
		return c.located(&in, err)
	}
	return c.writeDocument(ctx, &svg)
}

func (c *invocation) readPosition(ctx context.Context) (input, logic.Position, error) {
	if c.puzzleFile == "" {
		in, err := c.readOne(ctx, c.inputFiles(), c.pick)
		return in, logic.Position{Puzzle: in.grid}, err
	}
	puzzle, err := c.readPuzzleFlag(ctx, 0)
	if errors.Is(err, errSeveral) && c.pick > 0 {
		puzzle, err = c.readPuzzleFlag(ctx, c.pick)
	}
	if err != nil {
		return puzzle, logic.Position{}, err
	}
	in, err := c.readOne(ctx, c.inputFiles(), c.pick)
	return in, logic.Position{Puzzle: puzzle.grid, Entries: in.grid}, err
}

// board returns the clues and the entries in one grid.
func board(p logic.Position) sudoku.Grid {
	for cell := range p.Puzzle.Clues().All() {
		p.Entries[cell] = p.Puzzle[cell]
	}
	return p.Entries
}

// candidates returns the digits that no peer of each cell holds.
func candidates(g sudoku.Grid) (marks [81]sudoku.DigitSet) {
	for cell := range sudoku.Cell(len(g)) {
		for digit := 1; digit <= 9; digit++ {
			marks[cell] = marks[cell].With(digit)
		}
		for peer := range g.Clues().All() {
			if peer.Row() == cell.Row() || peer.Col() == cell.Col() || peer.Box() == cell.Box() {
				marks[cell] = marks[cell].Without(int(g[peer]))
			}
		}
	}
	return marks
}

func (c *invocation) overlay(ctx context.Context, p logic.Position, style *render.Style) (err error) {
	switch c.show {
	case showAdded:
		style.Highlights = []render.Highlight{{Cells: board(p).Diff(p.Puzzle)}}
	case showSolution:
		style.Entries, err = sudoku.Solve(ctx, board(p))
	case showHint:
		style.Highlights, err = hintHighlights(ctx, p)
	case showDifference:
		err = overlayDifference(ctx, board(p), style)
	}
	return err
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

func hintHighlights(ctx context.Context, p logic.Position) (highlights []render.Highlight, err error) {
	var (
		pale  = color.NRGBA{R: 0xff, G: 0xf6, B: 0xd5, A: 0xff}
		blue  = color.NRGBA{R: 0x9e, G: 0xcb, B: 0xff, A: 0xff}
		red   = color.NRGBA{R: 0xff, G: 0x9e, B: 0x9e, A: 0xff}
		green = color.NRGBA{R: 0x86, G: 0xdf, B: 0x93, A: 0xff}
	)
	step, err := logic.Hint(ctx, p)
	var mistaken *logic.MistakeError
	if errors.As(err, &mistaken) {
		m := mistaken.Mistakes
		return []render.Highlight{{Cells: m.Conflicts, Color: red}, {Cells: m.Wrong, Color: red}}, nil
	}
	for _, unit := range step.Units {
		highlights = append(highlights, render.Highlight{Cells: unit.Cells(), Color: pale})
	}
	filled := board(p).Clues()
	mark := func(candidates []logic.Candidate, tint color.NRGBA) {
		for _, candidate := range candidates {
			h := render.Highlight{Cells: sudoku.CellSet{}.With(candidate.Cell), Color: tint}
			if !filled.Has(candidate.Cell) {
				h.Digits = h.Digits.With(candidate.Digit)
			}
			highlights = append(highlights, h)
		}
	}
	mark(step.Because, blue)
	mark(step.Eliminate, red)
	mark(step.Place, green)
	return highlights, err
}
