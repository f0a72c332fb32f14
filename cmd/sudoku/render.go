package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/font"
	"github.com/sudoku/sudoku/render/raster"
	"github.com/sudoku/sudoku/twosol"
	"github.com/sudoku/sudoku/variant"
)

var renderVerb = &verb{
	name:    "render",
	summary: "draw one grid as SVG, PNG or PDF",
	about: `The ending of -o's name gives the type, which is otherwise SVG. -show added highlights the digits that
		-puzzle lacks, solution fills the grid in, hint colours the next step, difference shows where a grid's two
		solutions differ, or all of a variant's, and survey pencils in a draft's true candidates and circles those that
		finish it. -pick also chooses in a -puzzle file with several.`,
	examples: []string{
		"sudoku render -show hint -o hint.svg puzzle.txt",
		"sudoku render -step 3 -o step.png puzzle.txt",
		"sudoku complete drafts.txt | sudoku render -pick 1 -puzzle drafts.txt -show added",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.OneDocument, Serial: true},
	newTask: func() task { return new(renderTask) },
}

type renderTask struct {
	title      string
	size       int
	marks      bool
	dark       bool
	numbers    bool
	font       fontFlags
	show       overlay
	step       int
	teacher    puzzle.Teacher
	puzzleFile string
	pick       int
}

// An overlay is a value of -show: what is drawn besides the clues.
type overlay string

const (
	showAdded      overlay = "added"
	showSolution   overlay = "solution"
	showHint       overlay = "hint"
	showDifference overlay = "difference"
	showSurvey     overlay = "survey"
)

func (t *renderTask) define(f *flags.Set) {
	f.Text(&t.title, "title", "put `TEXT` at the top").Sets("Title")
	f.Int(&t.size, "size", 1, "be `N` pixels wide (default 450)").Sets("Size", "width")
	f.Bool(&t.marks, "marks", "pencil in every digit that the rules allow")
	f.Bool(&t.dark, "dark", "draw light on dark")
	defineNumbers(f, &t.numbers)
	t.font.define(f)
	flags.Choice(f, &t.show, "show", "point out `WHAT`: %s", flags.Named(showAdded, showSolution, showHint, showDifference, showSurvey))
	f.Int(&t.step, "step", 1, "show the `N`th step of explain, counting from 1")
	defineTutor(f, &t.teacher)
	definePuzzleFile(f, &t.puzzleFile)
	f.Int(&t.pick, "pick", 1, "draw the `N`th of several puzzles, counting from 1")
}

func (t *renderTask) run(ctx context.Context, env *run.Env) error {
	ending, err := env.Document.Ending(".svg", ".png", ".pdf")
	if err := cmp.Or(err, t.checkFlags(env)); err != nil {
		return err
	}
	face, err := t.font.load(ctx, env)
	if err != nil {
		return err
	}
	in, at, err := t.readPosition(ctx, &env.Files)
	switch {
	case errors.Is(err, run.ErrSeveral):
		return fmt.Errorf("%w; choose one with -pick", err)
	case err != nil:
		return err
	}
	env.Warn(&in, run.NotDrawn(&at.Puzzle))
	picture, err := t.picture(ctx, &at)
	if err != nil {
		return env.Located(&in, err)
	}
	if t.dark {
		picture = picture.Dark()
	}
	// A large image takes seconds to paint and to pack, and neither can be stopped.
	document, err := run.Await(ctx, func() (*bytes.Buffer, error) {
		document := new(bytes.Buffer)
		return document, encode(ctx, document, picture, face, ending)
	})
	if err != nil {
		return fmt.Errorf("%s; no picture was written", env.Reason(withFontFlag(err)))
	}
	return env.Document.Write(ctx, document)
}

func (t *renderTask) checkFlags(env *run.Env) error {
	switch {
	case t.show == showAdded && t.puzzleFile == "":
		return flags.Usagef("-show added needs -puzzle, the grid that was added to")
	case t.show != "" && t.step > 0:
		return flags.Usagef("-step and -show do not go together")
	case t.teacher.Tutor && t.step == 0 && t.show != showHint:
		return flags.Usagef("-tutor goes only with -step or -show hint")
	}
	_, err := render.Draw(sudoku.Grid{}, render.Style{Size: t.size, Title: t.title})
	return env.AsUsage(err)
}

func encode(ctx context.Context, w io.Writer, picture render.Picture, face font.Font, ending string) (err error) {
	if ending == ".pdf" {
		page := book.Section{Entries: []book.Entry{{Puzzle: picture}}}
		return book.Write(ctx, w, book.Book{Font: face, PuzzlesPerPage: 1, Sections: []book.Section{page}})
	}
	if face != (font.Font{}) {
		picture, err = face.Outline(picture)
		if err != nil {
			return err
		}
	}
	if ending != ".png" {
		return picture.SVG(w)
	}
	painted, err := raster.Image(picture, int(math.Round(picture.Width)))
	if err != nil {
		return err
	}
	return png.Encode(w, painted)
}

// readPosition returns the input, and the position that it makes with -puzzle.
func (t *renderTask) readPosition(ctx context.Context, files *run.Files) (in run.Input, at puzzle.Position, err error) {
	if t.puzzleFile == "" {
		in, err = files.Pick(ctx, t.pick)
		return in, puzzle.Position{Puzzle: in.Puzzle}, err
	}
	original, err := files.Original(ctx, t.puzzleFile, 0)
	if errors.Is(err, run.ErrSeveral) && t.pick > 0 {
		original, err = files.Original(ctx, t.puzzleFile, t.pick)
	}
	if err == nil {
		in, err = files.Pick(ctx, t.pick)
	}
	if err != nil {
		return in, at, err
	}
	at, err = original.Played(&in.Puzzle)
	if err != nil {
		return in, at, fmt.Errorf("%s: %w", in.Place(), err)
	}
	return in, at, nil
}

var (
	red   = color.NRGBA{R: 0xff, G: 0x9e, B: 0x9e, A: 0xff}
	green = color.NRGBA{R: 0x86, G: 0xdf, B: 0x93, A: 0xff}
)

// picture draws a position as the flags ask. Package variant draws a classic puzzle
// just as package render does.
func (t *renderTask) picture(ctx context.Context, at *puzzle.Position) (picture render.Picture, err error) {
	switch {
	case t.step > 0:
		return t.pictureOfStep(ctx, at)
	case t.show == showHint:
		return t.pictureOfHint(ctx, at)
	}
	style, board := t.style(at, t.marks), at.Board()
	switch t.show {
	case showAdded:
		style.Highlights = []variant.Highlight{{Cells: board.Diff(&at.Puzzle)}}
	case showSolution:
		var solution puzzle.Puzzle
		err = puzzle.Solver{}.Solve(ctx, &board, &solution)
		style.Entries = solution.Whole().Givens
	case showDifference:
		err = overlayDifference(ctx, &board, &style)
	case showSurvey:
		err = overlaySurvey(ctx, &board, &style)
	}
	if err != nil {
		return picture, err
	}
	return variant.Draw(at.Puzzle.Whole(), style)
}

func (t *renderTask) style(at *puzzle.Position, withMarks bool) variant.Style {
	var candidates []variant.DigitSet
	if withMarks {
		candidates = at.Whole().Candidates()
	}
	return variant.Style{Size: t.size, Title: t.title, Numbers: t.numbers, Entries: at.Entries, Marks: marksOf(candidates, at.Puzzle.Side())}
}

func marksOf(byCell []variant.DigitSet, side int) map[variant.Cell]variant.DigitSet {
	marks := map[variant.Cell]variant.DigitSet{}
	for i, digits := range byCell {
		marks[puzzle.CellAt(i, side)] = digits
	}
	return marks
}

func (t *renderTask) pictureOfStep(ctx context.Context, at *puzzle.Position) (render.Picture, error) {
	taken := 0
	for s, err := range t.teacher.Steps(ctx, at) {
		if err != nil {
			return render.Picture{}, err
		}
		taken++
		if taken == t.step {
			return s.Draw(t.size, t.title, t.numbers)
		}
	}
	return render.Picture{}, fmt.Errorf("-step is %d, but the puzzle takes %s", t.step, prose.Counted(taken, "step"))
}

// pictureOfHint shows the next step, or else the player's mistakes.
func (t *renderTask) pictureOfHint(ctx context.Context, at *puzzle.Position) (render.Picture, error) {
	steps, err := t.teacher.Hint(ctx, at)
	var mistakes *puzzle.MistakeError
	switch {
	case errors.As(err, &mistakes):
		style := t.style(at, true)
		style.Highlights = []variant.Highlight{{Cells: slices.Concat(mistakes.Conflicts, mistakes.Wrong), Color: red}}
		return variant.Draw(at.Puzzle.Whole(), style)
	case err != nil:
		return render.Picture{}, err
	}
	return steps[0].Draw(t.size, t.title, t.numbers)
}

// overlayDifference enters the digits that the solutions share, and pencils in the others. On a
// classic grid it also verifies that there are exactly two.
func overlayDifference(ctx context.Context, p *puzzle.Puzzle, style *variant.Style) error {
	if p.RequireClassic("") == nil {
		if _, err := twosol.Check(ctx, p.Grid()); err != nil {
			return err
		}
	}
	difference, err := variant.ForDifference(ctx, p.Whole())
	style.Entries, style.Marks, style.Highlights = difference.Entries, difference.Marks, difference.Highlights
	return err
}

// overlaySurvey pencils in the true candidates, and circles those that finish the puzzle.
func overlaySurvey(ctx context.Context, draft *puzzle.Puzzle, style *variant.Style) error {
	found, err := draft.Survey(ctx)
	style.Marks = marksOf(found.Possible, draft.Side())
	for _, clue := range found.Finishing {
		style.Highlights = append(style.Highlights,
			variant.Highlight{Cells: []variant.Cell{clue.Cell}, Digits: variant.DigitSet{}.With(clue.Digit), Color: green})
	}
	return err
}
