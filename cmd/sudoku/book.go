package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func runBook(ctx context.Context, c *invocation) error {
	pages, err := c.emptyBook(ctx)
	if err != nil {
		return err
	}
	if _, err := c.checkOutput(pdfFile); err != nil {
		return err
	}
	var puzzles shelf
	firstPlaces := map[sudoku.Grid]string{}
	err = job[shelved]{
		batch: mediumBatch,
		work:  c.prepare,
		remark: func(r *shelved) (string, bool) {
			if r.canonical == (sudoku.Grid{}) {
				return "", false
			}
			if first, seen := firstPlaces[r.canonical]; seen {
				return "equivalent to the puzzle at " + first + `; "sudoku canon -unique" drops such copies`, false
			}
			firstPlaces[r.canonical] = r.place
			return "", false
		},
	}.run(ctx, c, &puzzles)
	if err != nil {
		return fmt.Errorf("%w; no book was written", err)
	}
	if len(puzzles) == 0 {
		return errors.New("no puzzle to print; no book was written")
	}
	if c.sorts() {
		puzzles.sort()
	}
	pages.Sections = append(pages.Sections, puzzles.sections(c.byLevel)...)
	var pdf bytes.Buffer
	if err := book.Write(ctx, &pdf, pages); err != nil {
		return fmt.Errorf("%s; no book was written", c.reason(err))
	}
	return c.writeDocument(ctx, &pdf)
}

func (s *settings) sorts() bool { return s.sort || s.byLevel }

// emptyBook returns all that the flags say, once it is known to be printable.
func (c *invocation) emptyBook(ctx context.Context) (book.Book, error) {
	pages := c.pages
	pages.Title, pages.Monochrome = c.title, true
	pages.TitlePage = pages.TitlePage || pages.Subtitle != "" || pages.Author != ""
	if err := pages.Validate(); err != nil || c.introFile == "" {
		return pages, c.asUsage(err)
	}
	text, err := c.readText(ctx, c.introFile)
	if err == nil {
		heading, body, _ := strings.Cut(strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)), "\n")
		pages.Sections = []book.Section{{Heading: heading, Text: strings.TrimSpace(body)}}
		err = pages.Validate()
	}
	if err != nil {
		return pages, fmt.Errorf("%s: %s", c.introFile, c.reason(err))
	}
	return pages, nil
}

// shelved is one puzzle of a book.
type shelved struct {
	entry     book.Entry   // without its number
	rating    logic.Rating // only its Level, unless the book is sorted
	canonical sudoku.Grid  // empty for a variant, which has none
	place     string
}

func (c *invocation) prepare(ctx context.Context, in *input, r *shelved) error {
	*r = shelved{place: in.place()}
	if in.variant == nil {
		r.canonical = in.grid.Canonical()
	}
	solution, err := c.onlySolution(ctx, &in.puzzle)
	if err != nil {
		return err
	}
	if r.entry.Puzzle, err = variant.Draw(in.whole(), variant.Style{}); err != nil {
		return err
	}
	if r.entry.Solution, err = variant.Draw(in.whole(), variant.Style{Entries: solution.whole().Givens}); err != nil {
		return err
	}
	if c.sorts() {
		r.rating, err = rate(ctx, &in.puzzle)
	} else {
		r.rating.Level, err = levelOf(ctx, &in.puzzle)
	}
	return err
}

// A shelf is the sink that collects a book's puzzles, and leaves out the bad ones.
type shelf []shelved

func (*shelf) Begin(*input) {}
func (s *shelf) Result(r *shelved) error {
	*s = append(*s, *r)
	return nil
}
func (*shelf) Failure(string) {}
func (*shelf) Flush() error   { return nil }

func (s shelf) sort() {
	slices.SortStableFunc(s, func(a, b shelved) int {
		return cmp.Or(cmp.Compare(a.rating.Score, b.rating.Score), cmp.Compare(a.rating.Work, b.rating.Work))
	})
}

// sections numbers the puzzles, and puts them in one section or in one for each level.
func (s shelf) sections(byLevel bool) (sections []book.Section) {
	for i, p := range s {
		level := p.rating.Level.String()
		var heading string
		if byLevel {
			heading = capitalized(level)
		}
		if i == 0 || heading != sections[len(sections)-1].Heading {
			sections = append(sections, book.Section{Heading: heading})
		}
		p.entry.Label, p.entry.SolutionLabel, p.entry.Note = fmt.Sprint("Puzzle ", i+1), fmt.Sprint("Solution ", i+1), level
		last := &sections[len(sections)-1]
		last.Entries = append(last.Entries, p.entry)
	}
	return sections
}
