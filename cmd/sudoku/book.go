package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/book"
	"github.com/sudoku/sudoku/parse"
)

func runBook(ctx context.Context, c *invocation) error {
	pages := book.Layout{Title: c.title, Paper: c.paper, PerPage: c.perPage}
	if err := pages.Check(); err != nil {
		return usageError(err.Error())
	}
	if c.writesToStdout() && isScreen(c.console.stdout) {
		return usagef("a PDF cannot be shown on a terminal: name a file with -o")
	}
	if err := c.checkOutputFile(); err != nil {
		return err
	}
	var entries shelf
	if err := (job[book.Entry]{batch: quickBatch, work: prepareEntry}).run(ctx, c, &entries); err != nil {
		return fmt.Errorf("%w; no book was written", err)
	}
	if len(entries) == 0 {
		return errors.New("no puzzle to print; no book was written")
	}
	var pdf bytes.Buffer
	if err := book.Write(ctx, &pdf, entries, pages); err != nil {
		return fmt.Errorf("%s; no book was written", c.reason(err))
	}
	return c.writeDocument(&pdf)
}

// prepareEntry asks each level in turn, which unlike grading never needs a chain.
func prepareEntry(ctx context.Context, in *input, entry *book.Entry) error {
	solution, err := sudoku.Solve(ctx, in.grid)
	if err != nil {
		return err
	}
	for _, level := range levels() {
		*entry = book.Entry{Puzzle: in.grid, Solution: solution, Level: level.String()}
		if fits, err := level.Accept(ctx, in.grid); fits || err != nil {
			return err
		}
	}
	return nil
}

// A shelf is the sink that collects a book's puzzles, and leaves out the bad ones.
type shelf []book.Entry

func (*shelf) Begin(parse.Format)         {}
func (s *shelf) Result(entry *book.Entry) { *s = append(*s, *entry) }
func (*shelf) Failure(string)             {}
func (*shelf) Flush() error               { return nil }
