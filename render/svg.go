package render

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku"
)

// Lengths are in the picture's own units, with the grid's top left at 0, 0.
const (
	cellSide    = 48
	markSide    = cellSide / 3
	gridSide    = 9 * cellSide
	margin      = 9
	pictureSide = gridSide + 2*margin
	titleHeight = 36

	digitFont = 32
	markFont  = 13
	titleFont = 22
)

const (
	inkColor   = "#1a1a1a"
	entryColor = "#1451b4"
	markColor  = "#444444"
	ruleColor  = "#999999"
)

// SVG writes a picture of the clues in a style. They may conflict.
//
// The error is [sudoku.ErrDigit] for a clue or an entry above 9, or
// [sudoku.ErrOption] for a nil w, a negative Size, an entry that differs from
// the clue in its cell, or a Title that is too long, is not UTF-8 or holds a
// control character. In those cases nothing is written. Otherwise SVG calls
// w.Write once and returns its error.
//
// A puzzle takes some tens of microseconds and about 2 KB, or 10 KB with all its
// pencil marks.
func SVG(w io.Writer, clues sudoku.Grid, style Style) error {
	if w == nil {
		return fmt.Errorf("%w: the io.Writer is nil", sudoku.ErrOption)
	}
	if err := style.check(&clues); err != nil {
		return err
	}
	p := picture{clues: clues, Style: style}
	p.begin()
	for _, highlight := range style.Highlights {
		p.paint(highlight)
	}
	p.rules()
	p.digits()
	p.marks()
	p.printf("</svg>\n")
	_, err := p.svg.WriteTo(w)
	return err
}

type picture struct {
	Style
	clues sudoku.Grid
	svg   bytes.Buffer
}

func (p *picture) printf(format string, args ...any) { fmt.Fprintf(&p.svg, format, args...) }

func (p *picture) filled(cell sudoku.Cell) bool { return p.clues[cell] != 0 || p.Entries[cell] != 0 }

// begin opens the picture, and draws the background and the title.
func (p *picture) begin() {
	top, height := -margin, pictureSide
	if p.Title != "" {
		top, height = top-titleHeight, height+titleHeight
	}
	size, title := cmp.Or(p.Size, defaultSize), html.EscapeString(p.Title)
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%.0f" viewBox="%d %d %d %d"`,
		size, float64(size)*float64(height)/pictureSide, -margin, top, pictureSide, height)
	p.printf(` role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">` + "\n")
	p.printf("<title>%s</title>\n", cmp.Or(title, "Sudoku"))
	p.printf(`<rect x="%d" y="%d" width="%d" height="%d" fill="#ffffff"/>`+"\n", -margin, top, pictureSide, height)
	if p.Title != "" {
		p.printf(`<text x="%d" y="%d" font-size="%.1f" fill="%s">%s</text>`+"\n",
			gridSide/2, -titleHeight*2/5, min(titleFont, gridSide/widthInEms(p.Title)), inkColor, title)
	}
}

// widthInEms guesses generously, since only the viewer knows the font.
func widthInEms(text string) float64 {
	hundredths := 0
	for _, r := range text {
		switch {
		case r >= utf8.RuneSelf || strings.ContainsRune("MWmw@%", r):
			hundredths += 105
		case r == ' ' || 'a' <= r && r <= 'z':
			hundredths += 62
		default:
			hundredths += 80
		}
	}
	return float64(hundredths) / 100
}

func (p *picture) paint(h Highlight) {
	fill := cmp.Or(h.Color, color.NRGBA{R: 0xff, G: 0xe5, B: 0x8a, A: 0xff})
	p.printf(`<g class="highlight" fill="#%02x%02x%02x" fill-opacity="%.3g">`+"\n", fill.R, fill.G, fill.B, float64(fill.A)/0xff)
	for cell := range h.Cells.All() {
		if h.Digits.Len() == 0 {
			p.printf(`<rect x="%d" y="%d" width="%d" height="%[3]d"/>`+"\n", cell.Col()*cellSide, cell.Row()*cellSide, cellSide)
		}
		if p.filled(cell) {
			continue
		}
		for digit := range h.Digits.All() {
			x, y := markCentre(cell, digit)
			p.printf(`<circle cx="%d" cy="%d" r="%d"/>`+"\n", x, y, markSide/2)
			p.Marks[cell] = p.Marks[cell].With(digit)
		}
	}
	p.printf("</g>\n")
}

func (p *picture) rules() {
	draw := func(step int, stroke string, width int) {
		p.printf(`<path fill="none" stroke="%s" stroke-width="%d" stroke-linecap="square" d="`, stroke, width)
		for at := 0; at <= gridSide; at += step {
			p.printf("M%[1]d 0v%[2]dM0 %[1]dh%[2]d", at, gridSide)
		}
		p.printf(`"/>` + "\n")
	}
	draw(cellSide, ruleColor, 1)
	draw(3*cellSide, inkColor, 3)
}

func (p *picture) digits() {
	draw := func(class, weight, fill string, grid *sudoku.Grid, cells sudoku.CellSet) {
		p.printf(`<g class="%s" font-size="%d" font-weight="%s" fill="%s">`+"\n", class, digitFont, weight, fill)
		for cell := range cells.All() {
			x, y := cellCentre(cell)
			p.digit(x, y, digitFont, int(grid[cell]))
		}
		p.printf("</g>\n")
	}
	entries := p.Entries.Clues()
	for cell := range p.clues.Clues().All() {
		entries = entries.Without(cell)
	}
	draw("clues", "bold", inkColor, &p.clues, p.clues.Clues())
	draw("entries", "normal", entryColor, &p.Entries, entries)
}

func (p *picture) marks() {
	p.printf(`<g class="marks" font-size="%d" fill="%s">`+"\n", markFont, markColor)
	for cell := range sudoku.Cell(len(p.Marks)) {
		if p.filled(cell) {
			continue
		}
		for digit := range p.Marks[cell].All() {
			x, y := markCentre(cell, digit)
			p.digit(x, y, markFont, digit)
		}
	}
	p.printf("</g>\n")
}

// digit centres a digit on a point. Viewers disagree about dominant-baseline, so
// it lowers the baseline by half a digit's height instead.
func (p *picture) digit(x, y, font, digit int) {
	p.printf(`<text x="%d" y="%d">%d</text>`+"\n", x, y+(font*36+50)/100, digit)
}

func cellCentre(cell sudoku.Cell) (x, y int) {
	return cell.Col()*cellSide + cellSide/2, cell.Row()*cellSide + cellSide/2
}

// markCentre lays the marks out like a telephone's keys, clear of the rules.
func markCentre(cell sudoku.Cell, digit int) (x, y int) {
	const pitch = markSide - 2
	x, y = cellCentre(cell)
	return x + ((digit-1)%3-1)*pitch, y + ((digit-1)/3-1)*pitch
}
