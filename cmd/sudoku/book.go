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
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

var bookVerb = &verb{
	name:    "book",
	summary: "lay the puzzles out as a printable PDF",
	about: `Each has its number and level, and the solutions are at the back. A puzzle without exactly one solution is
		reported and left out, and an existing file is then not replaced. One that is equivalent to an earlier one is
		reported and stays.`,
	examples: []string{
		"sudoku generate -n 12 | sudoku book -title Holiday -per-page 6 -o book.pdf",
		"sudoku book -sort -paper 6x9in -gutter 0.25in -o book.pdf puzzles.txt",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.OneDocument},
	newTask: func() task { return &bookTask{pages: book.Book{Monochrome: true}} },
}

type bookTask struct {
	pages         book.Book
	introFile     string
	sort, byLevel bool
}

func (t *bookTask) define(f *flags.Set) {
	pages := &t.pages
	f.Text(&pages.Title, "title", "put `TEXT` at the top").Sets("Title")
	f.Bool(&pages.TitlePage, "title-page", "open with a title page")
	f.Text(&pages.Subtitle, "subtitle", "open with a title page that has this `TEXT` under the title").Sets("Subtitle")
	f.Text(&pages.Author, "author", "open with a title page that has this `NAME`").Sets("Author")
	f.InputFile(&t.introFile, "intro", "print the text in `FILE` before the puzzles; its first line is the heading")
	f.Bool(&t.sort, "sort", "order the puzzles by rising difficulty")
	f.Bool(&t.byLevel, "sections", "sort, and start a section with a heading for each level")
	flags.Parsed(f, &pages.Paper, "paper", "print on `PAPER`: a4 (the default), a5, letter, or a size such as 6x9in or 129x198mm",
		book.ParsePaper).Sets("Paper")
	flags.Parsed(f, &pages.Margins, "margin", "leave a `LENGTH` blank at each edge, such as 0.5in or 12mm",
		parseMargins).Sets("Margins")
	flags.Parsed(f, &pages.Gutter, "gutter", "add a `LENGTH` to the margin at the spine, such as 0.25in",
		book.ParseLength).Sets("Gutter")
	flags.Choice(f, &pages.PuzzlesPerPage, "per-page", "put `N` puzzles on a page: %s (default: as the paper allows, 4 on a4)",
		flags.Named(1, 2, 4, 6, 9, 12)).Sets("PuzzlesPerPage")
	f.Int(&pages.SolutionsPerPage, "solutions-per-page", 1, "put `N` solutions on a page (default: as the paper allows, 12 on a4)").
		Sets("SolutionsPerPage")
	f.Bool(&pages.LargePrint, "large-print", "set all text and digits in 16 points or more")
}

func parseMargins(text string) (book.Margins, error) {
	margin, err := book.ParseLength(text)
	if err == nil && margin == 0 {
		err = errors.New("want a length above zero")
	}
	return book.Margins{Top: margin, Bottom: margin, Sides: margin}, err
}

func (t *bookTask) run(ctx context.Context, env *run.Env) error {
	t.sort = t.sort || t.byLevel
	t.pages.TitlePage = t.pages.TitlePage || t.pages.Subtitle != "" || t.pages.Author != ""
	_, err := env.Document.Ending(".pdf")
	if err := cmp.Or(env.AsUsage(t.pages.Validate()), err); err != nil {
		return err
	}
	if err := t.addIntro(ctx, env); err != nil {
		return fmt.Errorf("%s: %s", t.introFile, env.Reason(err))
	}
	puzzles, err := run.Job[shelved]{Batch: run.MediumBatch, Work: t.shelve, Remark: remarkOnCopies()}.Collect(ctx, env)
	switch {
	case err != nil:
		return fmt.Errorf("%w; no book was written", err)
	case len(puzzles) == 0:
		return errors.New("no puzzle to print; no book was written")
	}
	t.pages.Sections = append(t.pages.Sections, t.sections(puzzles)...)
	var pdf bytes.Buffer
	if err := book.Write(ctx, &pdf, t.pages); err != nil {
		return fmt.Errorf("%s; no book was written", env.Reason(err))
	}
	return env.Document.Write(ctx, &pdf)
}

// addIntro makes a first section of -intro, once it is known to be printable.
func (t *bookTask) addIntro(ctx context.Context, env *run.Env) error {
	if t.introFile == "" {
		return nil
	}
	text, err := env.Files.Text(ctx, t.introFile)
	if err != nil {
		return err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	heading, body, _ := strings.Cut(strings.TrimSpace(text), "\n")
	t.pages.Sections = []book.Section{{Heading: heading, Text: strings.TrimSpace(body)}}
	return t.pages.Validate()
}

// shelved is one puzzle of a book.
type shelved struct {
	entry  book.Entry   // without its number
	rating logic.Rating // only its Level, unless the book is sorted
	place  string

	canonical    sudoku.Grid
	hasCanonical bool
}

func (t *bookTask) shelve(ctx context.Context, in *run.Input, r *shelved) error {
	var solution puzzle.Puzzle
	err := puzzle.Solver{}.Solve(ctx, &in.Puzzle, &solution)
	if err != nil {
		return err
	}
	unsolved, unsolvedErr := variant.Draw(in.Whole(), variant.Style{})
	solved, solvedErr := variant.Draw(in.Whole(), variant.Style{Entries: solution.Whole().Givens})
	*r = shelved{entry: book.Entry{Puzzle: unsolved, Solution: solved}, place: in.Place()}
	r.canonical, r.hasCanonical = in.Canonical()
	if t.sort {
		r.rating, err = in.Grade(ctx)
	} else {
		r.rating.Level, err = in.Level(ctx)
	}
	return cmp.Or(unsolvedErr, solvedErr, err)
}

// remarkOnCopies returns a Remark that points out each puzzle which is equivalent to an earlier one.
func remarkOnCopies() func(*shelved) (string, bool) {
	firstPlaces := map[sudoku.Grid]string{}
	return func(r *shelved) (string, bool) {
		if !r.hasCanonical {
			return "", false
		}
		if first, seen := firstPlaces[r.canonical]; seen {
			return "equivalent to the puzzle at " + first + `; "sudoku canon -unique" drops such copies`, false
		}
		firstPlaces[r.canonical] = r.place
		return "", false
	}
}

// sections orders and numbers the puzzles, and puts them in one section or in one for each level.
func (t *bookTask) sections(puzzles []shelved) (sections []book.Section) {
	if t.sort {
		slices.SortStableFunc(puzzles, func(a, b shelved) int {
			return cmp.Or(cmp.Compare(a.rating.Score, b.rating.Score), cmp.Compare(a.rating.Work, b.rating.Work))
		})
	}
	for i, p := range puzzles {
		level := p.rating.Level.String()
		var heading string
		if t.byLevel {
			heading = prose.Capitalized(level)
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
