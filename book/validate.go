package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

const (
	longestLine = 100 // characters; a longer one would be too small to read
	longestText = 100_000
	mostPerPage = 100
)

// Validate reports why the book cannot be printed, as a [*sudoku.OptionError] that
// names the field, and the section and entry if it lies in one. It refuses a text or
// a number outside its field's limits, settings that leave a grid less than 20 mm,
// and a picture that [render.Picture.Validate] refuses or whose text the font lacks.
// Call it on the settings alone, to check them before the puzzles are made.
func (b Book) Validate() error { return b.validate(context.Background()) }

func (b *Book) validate(ctx context.Context) error {
	if err := cmp.Or(
		checkText("Title", b.Title, longestLine), checkText("Subtitle", b.Subtitle, longestLine),
		checkText("Author", b.Author, longestLine), checkText("SolutionsHeading", b.SolutionsHeading, longestLine),
		b.checkPages(),
	); err != nil {
		return err
	}
	for i, section := range b.Sections {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		text := strings.Join(paragraphs(section.Text), " ")
		if err := cmp.Or(checkText("Heading", section.Heading, longestLine), checkText("Text", text, longestText)); err != nil {
			return placed(err, "of section %d", i+1)
		}
		for j := range section.Entries {
			if err := stop.Err(ctx); err != nil {
				return err
			}
			if err := section.Entries[j].check(); err != nil {
				return placed(err, "of entry %d in section %d", j+1, i+1)
			}
		}
	}
	return stop.Err(ctx)
}

// placed says where in the book a refused field is.
func placed(err error, format string, args ...any) error {
	var refused *sudoku.OptionError
	if errors.As(err, &refused) {
		refused.Reason = fmt.Sprintf(format, args...) + " " + refused.Reason
	}
	return err
}

func checkText(option, text string, longest int) error {
	if fault := drawing.TextFault(typeface.Composed(text), longest); fault != "" {
		return search.Refuse(option, "%s", fault)
	}
	if fault := typeface.Fault(text); fault != "" {
		return search.Refuse(option, "%s", fault)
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
	f := formatOf(b)
	if !(f.arrange(1).side >= smallestGrid) {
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
	if count > 0 && f.arrange(count).side < smallestGrid {
		return search.Refuse(option, "is %d, which on this page would leave less than %d mm for a grid", count, smallestGrid)
	}
	return nil
}

func (e *Entry) check() error {
	err := cmp.Or(
		checkText("Label", e.Label, longestLine), checkText("Note", e.Note, longestLine),
		checkText("SolutionLabel", e.SolutionLabel, longestLine), checkPicture("Puzzle", &e.Puzzle),
	)
	if err == nil && e.hasSolution() {
		return checkPicture("Solution", &e.Solution)
	}
	return err
}

func checkPicture(option string, p *render.Picture) error {
	var refused *sudoku.OptionError
	if errors.As(p.Validate(), &refused) {
		return search.Refuse(option, "is no sound picture: its %s %s", strings.ToLower(refused.Option), refused.Reason)
	}
	for i := range p.Shapes {
		if s := &p.Shapes[i]; s.Kind == render.KindText {
			if fault := typeface.Fault(s.Text); fault != "" {
				return search.Refuse(option, "%s", fault)
			}
		}
	}
	return nil
}
