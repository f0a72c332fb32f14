package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render/font"
	"github.com/sudoku/sudoku/variant"
)

var bookVerb = &verb{
	name:    "book",
	summary: "lay the puzzles out as a printable PDF",
	about: `Each has its number, level and rules, and the solutions are at the back. A puzzle without exactly one solution, or
		with words that the font lacks, is reported and left out, and an existing file is then not replaced. One that is
		equivalent to an earlier one is reported and stays. By default no text is under 7 points and no line under 0.75,
		nothing is transparent, and the margin at the spine grows with the pages, as printers ask; a warning tells where
		the flags prevent that.`,
	examples: []string{
		"sudoku generate -n 12 | sudoku book -title Holiday -per-page 6 -o book.pdf",
		"sudoku book -sort -paper 6x9in -gutter 0.25in -o book.pdf puzzles.txt",
		"sudoku book -by kind -sort -lang de -paper 6x9in -o book.pdf puzzles.txt",
	},
	spec:    run.Spec{Reads: run.AnyPuzzles, Writes: run.OneDocument},
	newTask: func() task { return new(bookTask) },
}

type bookTask struct {
	pages                  book.Book
	introFile              string
	font                   fontFlags
	by                     book.Grouping
	sort, sections, colour bool
}

func (t *bookTask) define(f *flags.Set) {
	pages := &t.pages
	f.Text(&pages.Title, "title", "put `TEXT` at the top").Sets("Title")
	f.Bool(&pages.TitlePage, "title-page", "open with a title page")
	f.Text(&pages.Subtitle, "subtitle", "open with a title page that has this `TEXT` under the title").Sets("Subtitle")
	f.Text(&pages.Author, "author", "open with a title page that has this `NAME`").Sets("Author")
	f.InputFile(&t.introFile, "intro", "print the text in `FILE` before the puzzles; its first line is the heading")
	f.Bool(&t.sort, "sort", "order the puzzles by rising difficulty")
	f.Bool(&t.sections, "sections", "sort, and start a section with a heading for each level")
	flags.Choice(f, &t.by, "by", "start a section for each `WHAT`, with a page of contents: %s", flags.Named(book.ByKind, book.ByLevel))
	f.Text(&pages.Language, "lang", "word the book in a `LANGUAGE`: en, es, pt, fr, de, or with -font ja or zh").Sets("Language")
	t.font.define(f)
	f.Bool(&t.colour, "colour", "keep the colours, and do not print in black and grey")
	defineNumbers(f, &pages.Numbers)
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
	t.pages.Contents, t.pages.Monochrome = t.by != book.Together, !t.colour
	if t.sections {
		t.by = cmp.Or(t.by, book.ByLevel)
	}
	t.sort = t.sort || t.sections || t.by == book.ByLevel
	t.pages.TitlePage = t.pages.TitlePage || t.pages.Subtitle != "" || t.pages.Author != ""
	_, err := env.Document.Ending(".pdf")
	if err != nil {
		return err
	}
	t.pages.Font, err = t.font.load(ctx, env)
	if err := cmp.Or(err, env.AsUsage(withFontFlag(t.pages.Validate()))); err != nil {
		return err
	}
	if err := t.addIntro(ctx, env); err != nil {
		return fmt.Errorf("%s: %s", t.introFile, env.Reason(withFontFlag(err)))
	}
	puzzles, err := run.Job[shelved]{Batch: run.MediumBatch, Work: t.shelve, Remark: remarkOnCopies()}.Collect(ctx, env)
	switch {
	case err != nil:
		return fmt.Errorf("%w; no book was written", err)
	case len(puzzles) == 0:
		return errors.New("no puzzle to print; no book was written")
	}
	var pdf bytes.Buffer
	if err := t.write(ctx, env, puzzles, &pdf); err != nil {
		return fmt.Errorf("%s; no book was written", env.Reason(withFontFlag(err)))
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
	puzzle book.Puzzle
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
	*r = shelved{puzzle: book.Puzzle{Puzzle: in.Whole(), Solution: solution.Whole().Givens}, place: in.Place()}
	if err := checkWords(t.pages.Font, r.puzzle.Puzzle); err != nil {
		return err
	}
	r.canonical, r.hasCanonical = in.Canonical()
	if t.sort {
		r.rating, err = in.Grade(ctx)
	} else {
		r.rating.Level, err = in.Level(ctx)
	}
	r.puzzle.Level = r.rating.Level
	return err
}

// checkWords refuses a puzzle whose setter's words would not all be printed. Any character may be part of a rule, or of a name.
func checkWords(f font.Font, p variant.Puzzle) error {
	for _, words := range [...]struct{ name, text string }{{"title", p.Title}, {"author", p.Author}, {"description", p.Description}} {
		for _, r := range norm.NFC.String(words.text) {
			if f.Has(r) || unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
				continue
			}
			var refused *sudoku.OptionError // the book says why, and what would help
			if errors.As(withFontFlag(book.Book{Font: f, Title: string(r)}.Validate()), &refused) {
				return fmt.Errorf("its %s %s", words.name, refused.Reason)
			}
		}
	}
	return nil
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

// write makes the book of the puzzles, and warns of what a printer might refuse.
func (t *bookTask) write(ctx context.Context, env *run.Env, shelf []shelved, pdf *bytes.Buffer) error {
	if t.sort {
		slices.SortStableFunc(shelf, func(a, b shelved) int {
			return cmp.Or(cmp.Compare(a.rating.Score, b.rating.Score), cmp.Compare(a.rating.Work, b.rating.Work))
		})
	}
	puzzles := make([]book.Puzzle, len(shelf))
	for i := range shelf {
		puzzles[i] = shelf[i].puzzle
	}
	pages := t.pages // a copy, so that the pictures are freed while the file is compressed
	if err := pages.Add(ctx, t.by, puzzles...); err != nil {
		return err
	}
	report, err := pages.Preflight(ctx)
	if err != nil {
		return err
	}
	for _, warning := range report.Warnings {
		env.Console.Say("warning: " + warning)
	}
	return book.Write(ctx, pdf, pages)
}
