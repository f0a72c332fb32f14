// Package book lays puzzles out as a printable PDF, with the solutions at the
// back.
package book

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/sudoku/sudoku"
)

// An Entry is one puzzle of a book.
type Entry struct {
	Puzzle, Solution sudoku.Grid
	Level            string
}

// A Paper is a page size in millimetres.
type Paper struct{ Width, Height float64 }

// A4 returns the size of ISO A4.
func A4() Paper { return Paper{210, 297} }

// Letter returns the size of US Letter.
func Letter() Paper { return Paper{215.9, 279.4} }

// A Layout says how a book looks.
type Layout struct {
	Title   string // heads every page
	Paper   Paper
	PerPage int // 1, 2, 4 or 6
}

// Lengths are in millimetres, font sizes in points.
const (
	margin       = 15.0
	headerHeight = 12.0
	footerHeight = 6.0
	gutter       = 10.0
	captionSpace = 6.0
	titleSize    = 18.0
	captionSize  = 11.0
	pointsPerMM  = 72 / 25.4

	longestTitle = 100 // characters; a longer one would be too small to read
	family       = "Go"
	regular      = ""
	bold         = "B"
)

// An arrangement is the columns and rows of grids on a page.
type arrangement struct{ columns, rows int }

func (l Layout) arrangement() (arrangement, bool) {
	a, ok := map[int]arrangement{1: {1, 1}, 2: {1, 2}, 4: {2, 2}, 6: {2, 3}}[l.PerPage]
	return a, ok
}

// title joins accents to their letters, as the font cannot place them alone.
func (l Layout) title() string { return norm.NFC.String(l.Title) }

// Check reports why the layout cannot be printed.
func (l Layout) Check() error {
	if _, ok := l.arrangement(); !ok {
		return fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", l.PerPage)
	}
	if !utf8.ValidString(l.Title) {
		return fmt.Errorf("the title %q is not UTF-8", l.Title)
	}
	if length := utf8.RuneCountInString(l.title()); length > longestTitle {
		return fmt.Errorf("the title has %d characters, and %d fit", length, longestTitle)
	}
	font, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		return err
	}
	for _, r := range l.title() {
		if glyph, err := font.GlyphIndex(nil, r); err != nil || glyph == 0 || !unicode.IsGraphic(r) {
			return fmt.Errorf("the title holds %#U, which the book's font lacks; it has Latin, Greek and Cyrillic letters", r)
		}
	}
	return nil
}

// Write writes the book. It builds all of it in memory first, so only an error
// of w itself can leave a part behind.
func Write(ctx context.Context, w io.Writer, entries []Entry, layout Layout) error {
	if err := layout.Check(); err != nil {
		return err
	}
	b := newBook(layout)
	puzzles, _ := layout.arrangement()
	if err := b.section(ctx, entries, puzzles, false); err != nil {
		return err
	}
	if err := b.section(ctx, entries, arrangement{3, 4}, true); err != nil {
		return err
	}
	return b.pdf.Output(w)
}

type book struct {
	Layout
	pdf *fpdf.Fpdf
}

func newBook(layout Layout) book {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: layout.Paper.Width, Ht: layout.Paper.Height}})
	pdf.SetTitle(cmp.Or(layout.title(), "Sudoku"), true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("square")
	// fpdf writes into the font that it is given.
	pdf.AddUTF8FontFromBytes(family, regular, slices.Clone(goregular.TTF))
	pdf.AddUTF8FontFromBytes(family, bold, slices.Clone(gobold.TTF))
	return book{layout, pdf}
}

// section prints every puzzle, or every solution, from a new page on.
func (b book) section(ctx context.Context, entries []Entry, a arrangement, solved bool) error {
	columns, rows := float64(a.columns), float64(a.rows)
	slotWidth := (b.Paper.Width - 2*margin + gutter) / columns
	slotHeight := (b.Paper.Height - 2*margin - headerHeight - footerHeight) / rows
	side := min(slotWidth-gutter, slotHeight-captionSpace-gutter/2)
	for i, entry := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		slot := i % (a.columns * a.rows)
		if slot == 0 {
			b.page()
		}
		x := margin - gutter/2 + float64(slot%a.columns)*slotWidth + (slotWidth-side)/2
		y := margin + headerHeight + float64(slot/a.columns)*slotHeight + (slotHeight-side+captionSpace)/2
		name, digits := "Puzzle", entry.Puzzle
		if solved {
			name, digits = "Solution", entry.Solution
		}
		b.caption(x, y, side, fmt.Sprintf("%s %d", name, i+1), entry.Level)
		b.rules(x, y, side)
		b.digits(x, y, side, &digits, &entry.Puzzle)
	}
	return nil
}

func (b book) page() {
	b.pdf.AddPage()
	if title := b.title(); title != "" {
		b.pdf.SetFont(family, bold, titleSize)
		b.pdf.SetFontSize(titleSize * min(1, (b.Paper.Width-2*margin)/b.pdf.GetStringWidth(title)))
		b.centre(b.Paper.Width/2, margin+headerHeight/2, title)
	}
	b.pdf.SetFont(family, regular, captionSize)
	b.centre(b.Paper.Width/2, b.Paper.Height-margin, strconv.Itoa(b.pdf.PageNo()))
}

func (b book) centre(x, baseline float64, text string) {
	b.pdf.Text(x-b.pdf.GetStringWidth(text)/2, baseline, text)
}

func (b book) caption(x, y, side float64, name, level string) {
	baseline := y - captionSpace/3
	b.pdf.SetFont(family, bold, captionSize)
	b.pdf.Text(x, baseline, name)
	b.pdf.SetFont(family, regular, captionSize)
	b.pdf.Text(x+side-b.pdf.GetStringWidth(level), baseline, level)
}

func (b book) rules(x, y, side float64) {
	draw := func(parts int, width float64, grey int) {
		b.pdf.SetLineWidth(width)
		b.pdf.SetDrawColor(grey, grey, grey)
		for i := range parts + 1 {
			at := side * float64(i) / float64(parts)
			b.pdf.Line(x+at, y, x+at, y+side)
			b.pdf.Line(x, y+at, x+side, y+at)
		}
	}
	draw(9, side/450, 0x80)
	draw(3, side/130, 0)
}

// digits prints a grid, with the digits that are clues in bold.
func (b book) digits(x, y, side float64, grid, clues *sudoku.Grid) {
	const fontShare, digitHeight = 0.62, 0.72 // of a cell, and of the font's size
	step := side / 9
	for _, weight := range []string{bold, regular} {
		b.pdf.SetFont(family, weight, step*fontShare*pointsPerMM)
		for cell := range grid.Clues().All() {
			if (clues[cell] != 0) == (weight == bold) {
				b.centre(x+step*(float64(cell.Col())+0.5), y+step*(float64(cell.Row())+0.5+fontShare*digitHeight/2), strconv.Itoa(int(grid[cell])))
			}
		}
	}
}
