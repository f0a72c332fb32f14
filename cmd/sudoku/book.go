package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/render"
)

func runBook(ctx context.Context, c *invocation) error {
	pages := book.Book{Title: c.title, Paper: c.paper, PuzzlesPerPage: c.perPage, SolutionsPerPage: 12}
	if err := pages.Validate(); err != nil {
		return usageError(c.reason(err))
	}
	if c.writesToStdout() && isScreen(c.console.stdout) {
		return usagef("a PDF cannot be shown on a terminal: name a file with -o")
	}
	if err := c.checkOutputFile(); err != nil {
		return err
	}
	var entries shelf
	if err := (job[bookPuzzle]{batch: quickBatch, work: prepareEntry}).run(ctx, c, &entries); err != nil {
		return fmt.Errorf("%w; no book was written", err)
	}
	if len(entries) == 0 {
		return errors.New("no puzzle to print; no book was written")
	}
	section, err := entries.section()
	if err != nil {
		return err
	}
	pages.Sections = []book.Section{section}
	var pdf bytes.Buffer
	if err := book.Write(ctx, &pdf, pages); err != nil {
		return fmt.Errorf("%s; no book was written", c.reason(err))
	}
	return c.writeDocument(ctx, &pdf)
}

// bookPuzzle is one puzzle of a book.
type bookPuzzle struct {
	puzzle, solution sudoku.Grid
	level            logic.Level
}

// prepareEntry asks each level in turn, which unlike grading never needs a chain.
func prepareEntry(ctx context.Context, in *input, entry *bookPuzzle) error {
	solution, err := sudoku.Solve(ctx, in.grid)
	if err != nil {
		return err
	}
	for _, level := range levels() {
		*entry = bookPuzzle{in.grid, solution, level}
		if fits, err := level.Accept(ctx, in.grid); fits || err != nil {
			return err
		}
	}
	return nil
}

// A shelf is the sink that collects a book's puzzles, and leaves out the bad ones.
type shelf []bookPuzzle

func (*shelf) Begin(parse.Format)         {}
func (s *shelf) Result(entry *bookPuzzle) { *s = append(*s, *entry) }
func (*shelf) Failure(string)             {}
func (*shelf) Flush() error               { return nil }

// section numbers and draws the puzzles.
func (s shelf) section() (section book.Section, err error) {
	for i, p := range s {
		entry := book.Entry{Label: fmt.Sprint("Puzzle ", i+1), SolutionLabel: fmt.Sprint("Solution ", i+1), Note: p.level.String()}
		if entry.Puzzle, err = render.Draw(p.puzzle, render.Style{}); err != nil {
			return section, err
		}
		if entry.Solution, err = render.Draw(p.puzzle, render.Style{Entries: p.solution}); err != nil {
			return section, err
		}
		section.Entries = append(section.Entries, entry)
	}
	return section, nil
}
