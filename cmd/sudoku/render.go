package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/raster"
)

func runRender(ctx context.Context, c *invocation) error {
	kind, err := c.checkOutput(svgFile, pngFile, pdfFile)
	if err != nil {
		return err
	}
	if _, err := render.Draw(sudoku.Grid{}, render.Style{Size: c.size, Title: c.title}); err != nil {
		return c.asUsage(err)
	}
	switch {
	case c.show == showAdded && c.puzzleFile == "":
		return usagef("-show added needs -puzzle, the grid that was added to")
	case c.show != "" && c.step > 0:
		return usagef("-step and -show do not go together")
	case c.tutor && c.step == 0 && c.show != showHint:
		return usagef("-tutor goes only with -step or -show hint")
	}
	in, at, err := c.readPosition(ctx)
	if errors.Is(err, errSeveral) {
		return fmt.Errorf("%w; choose one with -pick", err)
	} else if err != nil {
		return err
	}
	picture, err := c.picture(ctx, &at)
	if err != nil {
		return c.located(&in, err)
	}
	// A large image takes seconds to paint and to pack, and neither can be stopped.
	document, err := await(ctx, func() (*bytes.Buffer, error) {
		document := new(bytes.Buffer)
		return document, encode(ctx, document, picture, kind)
	})
	if err != nil {
		return fmt.Errorf("%s; no picture was written", c.reason(err))
	}
	return c.writeDocument(ctx, document)
}

func encode(ctx context.Context, w io.Writer, picture render.Picture, kind fileType) error {
	switch kind {
	case pngFile:
		painted, err := raster.Image(picture, int(math.Round(picture.Width)))
		if err != nil {
			return err
		}
		return png.Encode(w, painted)
	case pdfFile:
		return book.Write(ctx, w, book.Book{PuzzlesPerPage: 1, Sections: []book.Section{{Entries: []book.Entry{{Puzzle: picture}}}}})
	}
	return picture.SVG(w)
}

func (c *invocation) readPosition(ctx context.Context) (input, position, error) {
	if c.puzzleFile == "" {
		in, err := c.readOne(ctx, c.inputFiles(), asPuzzles, c.pick)
		return in, position{puzzle: in.puzzle}, err
	}
	original, err := c.readPuzzleFlag(ctx, 0)
	if errors.Is(err, errSeveral) && c.pick > 0 {
		original, err = c.readPuzzleFlag(ctx, c.pick)
	}
	if err != nil {
		return original, position{}, err
	}
	in, err := c.readOne(ctx, c.inputFiles(), asPuzzles, c.pick)
	if err != nil {
		return in, position{}, err
	}
	at, err := played(&original.puzzle, &in.puzzle)
	if err != nil {
		return in, at, c.located(&in, err)
	}
	return in, at, nil
}
