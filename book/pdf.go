package book

import (
	"bytes"
	"cmp"
	"context"
	"image/color"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

const family = "Go"

// A pdf is the file under way. It alone knows fpdf.
type pdf struct {
	file       *fpdf.Fpdf
	monochrome bool
	bookmark   string // for the next page

	// What is in force, so that a run of digits sets it only once. A zero font or
	// fill is unknown.
	font    font
	fill    render.Color
	opacity uint8
}

func newPDF(b *Book) *pdf {
	paper := cmp.Or(b.Paper, A4())
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: float64(paper.Width), Ht: float64(paper.Height)}})
	file.SetTitle(cmp.Or(typeface.Composed(b.Title), "Sudoku"), true)
	if b.Author != "" {
		file.SetAuthor(typeface.Composed(b.Author), true)
	}
	file.SetAutoPageBreak(false, 0)
	file.SetCompression(true)
	// fpdf would otherwise read the clock, and list fonts in a map's order.
	file.SetCreationDate(time.Unix(0, 0).UTC())
	file.SetModificationDate(time.Unix(0, 0).UTC())
	file.SetCatalogSort(true)
	for _, bold := range []bool{false, true} {
		file.AddUTF8FontFromBytes(family, weight(bold), slices.Clone(typeface.File(bold))) // fpdf writes into it
	}
	file.SetFont(family, weight(false), 1) // bookmarks take their encoding from the font
	return &pdf{file: file, monochrome: b.Monochrome}
}

func weight(bold bool) string {
	if bold {
		return "B"
	}
	return ""
}

func (p *pdf) bookmarkNextPage(name string) { p.bookmark = name }

// addPage begins a page, and returns its number.
func (p *pdf) addPage() int {
	p.file.AddPage()
	p.file.RawWriteStr("4 M") // the mitre limit of a render.Shape
	p.forget()
	if p.bookmark != "" {
		p.file.Bookmark(typeface.Composed(p.bookmark), 0, 0)
		p.bookmark = ""
	}
	return p.file.PageNo()
}

// forget is for when the graphics state falls back: on a new page, and after a clip.
func (p *pdf) forget() { p.font, p.fill, p.opacity = font{}, 0, 0xff }

// finish compresses the pages and embeds the fonts. fpdf does that in one call, which
// cannot be stopped, so a stopped caller leaves it to run out on its own.
func (p *pdf) finish(ctx context.Context) (*bytes.Buffer, error) {
	var out bytes.Buffer
	done := make(chan error, 1)
	go func() { done <- p.file.Output(&out) }()
	select {
	case err := <-done:
		return &out, cmp.Or(stop.Err(ctx), err)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *pdf) setFont(f font) {
	if f.size != p.font.size || f.bold != p.font.bold {
		p.file.SetFont(family, weight(f.bold), float64(f.size/point))
		p.font = f
	}
}

func (p *pdf) setOpacity(c render.Color) {
	if opacity := c.NRGBA().A; opacity != p.opacity {
		p.file.SetAlpha(float64(opacity)/0xff, "Normal")
		p.opacity = opacity
	}
}

func (p *pdf) setFill(c render.Color) {
	p.setOpacity(c)
	if c != p.fill {
		p.file.SetFillColor(p.rgb(c))
		p.file.SetTextColor(p.rgb(c))
		p.fill = c
	}
}

func (p *pdf) rgb(c render.Color) (r, g, b int) {
	if !p.monochrome {
		parts := c.NRGBA()
		return int(parts.R), int(parts.G), int(parts.B)
	}
	level := int(color.GrayModel.Convert(c | 0xff).(color.Gray).Y)
	if level < 0xff/3 { // a press makes grey out of dots, which would fray small digits
		level = 0
	}
	return level, level, level
}

func (p *pdf) width(text string, f font) Length {
	p.setFont(f)
	return Length(p.file.GetStringWidth(typeface.Composed(text)))
}

func (p *pdf) text(x, baseline Length, text string, f font, align render.Align) {
	if text == "" {
		return
	}
	switch width := p.width(text, f); align {
	case render.AlignCenter:
		x -= width / 2
	case render.AlignRight:
		x -= width
	}
	p.setFill(f.color)
	p.file.Text(float64(x), float64(baseline), typeface.Composed(text))
}

// rule prints a hairline from left to right.
func (p *pdf) rule(x, y, length Length) {
	p.setFill(black)
	p.file.Rect(float64(x), float64(y), float64(length), float64(point/2), "F")
}
