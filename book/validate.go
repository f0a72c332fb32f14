package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

const (
	longestLine = 100 // characters; a longer one would be too small to read
	longestText = 100_000
	longestRule = 10_000_000 // room for the tuples of the largest table
	mostPerPage = 100
)

// Validate reports why the book cannot be printed, as a [*sudoku.OptionError] that
// names the field, and the section and entry if it lies in one. It refuses a text or
// a number outside its field's limits, settings that leave a grid less than 20 mm,
// and a picture that [render.Picture.Validate] refuses or whose text the font lacks.
// Call it on the settings alone, to check them before the puzzles are made.
func (b Book) Validate() error { return b.validate(context.Background(), 0) }

// validate checks the settings, and the sections from an index on.
func (b *Book) validate(ctx context.Context, first int) error {
	if err := cmp.Or(
		b.checkLanguage(), b.checkLine("Title", b.Title), b.checkLine("Subtitle", b.Subtitle), b.checkLine("Author", b.Author),
		b.checkLine("SolutionsHeading", b.SolutionsHeading), b.checkPages(),
	); err != nil {
		return err
	}
	for i := first; i < len(b.Sections); i++ {
		section := &b.Sections[i]
		if err := stop.Err(ctx); err != nil {
			return err
		}
		err := cmp.Or(
			b.checkLine("Heading", section.Heading), b.checkParagraphs("Text", section.Text, longestText), b.checkRules(section.Rules),
		)
		if err != nil {
			return placed(err, "of section %d", i+1)
		}
		for j := range section.Entries {
			if err := stop.Err(ctx); err != nil {
				return err
			}
			if err := b.checkEntry(&section.Entries[j]); err != nil {
				return placed(err, "of entry %d in section %d", j+1, i+1)
			}
		}
	}
	return stop.Err(ctx)
}

func (b *Book) checkLanguage() error {
	words, known := wordsFor(b.Language)
	if !known {
		return search.Refuse("Language", "is %.20q; want %s", b.Language, phrases.Catalogue{}.Or(phrases.Tags()))
	}
	if fault := b.glyphFault(words.say("solutions")); fault != "" {
		return search.Refuse("Language", "is %.20q, and its text %s", b.Language, fault)
	}
	return nil
}

// placed says where in the book a refused field is.
func placed(err error, format string, args ...any) error {
	var refused *sudoku.OptionError
	if errors.As(err, &refused) {
		refused.Reason = fmt.Sprintf(format, args...) + " " + refused.Reason
	}
	return err
}

func (b *Book) glyphFault(text string) string { return typeface.Face(b.Font).Fault(text, "Book.Font") }

func (b *Book) checkLine(option, text string) error { return b.checkText(option, text, longestLine) }

func (b *Book) checkParagraphs(option, text string, longest int) error {
	return b.checkText(option, strings.Join(paragraphs(text), " "), longest)
}

func (b *Book) checkText(option, text string, longest int) error {
	if fault := cmp.Or(drawing.TextFault(typeface.Composed(text), longest), b.glyphFault(text)); fault != "" {
		return search.Refuse(option, "%s", fault)
	}
	return nil
}

func (b *Book) checkRules(rules []Rule) error {
	for i := range rules {
		err := b.checkParagraphs("Rules", rules[i].Text, longestRule)
		if err == nil && isSet(&rules[i].Symbol) {
			err = b.checkPicture("Rules", &rules[i].Symbol)
		}
		if err != nil {
			return placed(err, "at index %d", i)
		}
	}
	return nil
}

func (b *Book) checkPages() error {
	if err := cmp.Or(b.Paper, A4()).validate(); err != nil {
		return err
	}
	if least := min(b.Margins.Top, b.Margins.Bottom, b.Margins.Sides); !(least >= 0) { // true for NaN
		return search.Refuse("Margins", "has %g mm, and must be 0 or more", least)
	}
	if !(b.Gutter >= 0) {
		return search.Refuse("Gutter", "is %g mm, and must be 0 or more", b.Gutter)
	}
	f := formatOf(b, 0)
	if !(f.side(1) >= smallestGrid) {
		option := "Margins"
		if b.Gutter > f.margins.Sides {
			option = "Gutter"
		} else if b.Margins == (Margins{}) {
			option = "Paper"
		}
		return search.Refuse(option, "would leave less than %d mm for a grid", smallestGrid)
	}
	return cmp.Or(f.checkCount("PuzzlesPerPage", b.PuzzlesPerPage), f.checkCount("SolutionsPerPage", b.SolutionsPerPage))
}

func (f *format) checkCount(option string, count int) error {
	if count < 0 || count > mostPerPage {
		return search.Refuse(option, "is %d, and must be from 0 to %d", count, mostPerPage)
	}
	if count > 0 && f.side(count) < smallestGrid {
		return search.Refuse(option, "is %d, which on this page would leave less than %d mm for a grid", count, smallestGrid)
	}
	return nil
}

func (b *Book) checkEntry(e *Entry) error {
	err := cmp.Or(
		b.checkLine("Label", e.Label), b.checkLine("Note", e.Note), b.checkLine("SolutionLabel", e.SolutionLabel),
		b.checkParagraphs("Title", e.Title, longestText), b.checkParagraphs("Author", e.Author, longestText),
		b.checkRules(e.Rules), b.checkPicture("Puzzle", &e.Puzzle),
	)
	if err == nil && isSet(&e.Solution) {
		return b.checkPicture("Solution", &e.Solution)
	}
	return err
}

func (b *Book) checkPicture(option string, p *render.Picture) error {
	var refused *sudoku.OptionError
	if errors.As(p.Validate(), &refused) {
		return search.Refuse(option, "is no sound picture: its %s %s", strings.ToLower(refused.Option), refused.Reason)
	}
	for i := range p.Shapes {
		if s := &p.Shapes[i]; s.Kind == render.KindText {
			if fault := b.glyphFault(s.Text); fault != "" {
				return search.Refuse(option, "%s", fault)
			}
		}
	}
	return nil
}
