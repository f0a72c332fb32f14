package book

import (
	"bytes"
	"cmp"
	"context"
	"image/color"
	"slices"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

// thinnest is the least width of a line that printers take.
const thinnest = 0.75 * point

// A pdf is the file under way. It alone knows fpdf.
type pdf struct {
	file       *fpdf.Fpdf
	monochrome bool

	clues, words *family       // the same, unless the book has a Font
	codes        map[rune]rune // of the characters beyond 16 bits

	// What is in force, so that a run of digits sets it only once. A zero value is unknown.
	family *family
	style  style
	fill   render.Color
}

// A family is a face in both weights.
type family struct {
	*setter
	name string
	used map[bool]map[rune]rune // the characters of each weight, by their codes
}

// newFamily starts with one character, since a font with none is not sound.
func newFamily(s *setter, name string) *family {
	return &family{s, name, map[bool]map[rune]rune{false: {'0': '0'}, true: {'0': '0'}}}
}

func printPDF(ctx context.Context, l *layout) (*bytes.Buffer, error) {
	p := newPDF(l)
	if err := p.embed(ctx, l.pages); err != nil {
		return nil, err
	}
	for _, page := range l.pages {
		if err := p.page(ctx, page); err != nil {
			return nil, err
		}
	}
	return p.finish(ctx)
}

func newPDF(l *layout) *pdf {
	b, paper := l.book, l.format.paper
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: float64(paper.Width), Ht: float64(paper.Height)}})
	file.SetTitle(cmp.Or(forViewer(b.Title), "Sudoku"), true)
	if b.Author != "" {
		file.SetAuthor(forViewer(b.Author), true)
	}
	file.SetAutoPageBreak(false, 0)
	file.SetCompression(true)
	file.SetLineWidth(float64(thinnest))
	// fpdf would otherwise read the clock, and list fonts in a map's order.
	file.SetCreationDate(time.Unix(0, 0).UTC())
	file.SetModificationDate(time.Unix(0, 0).UTC())
	file.SetCatalogSort(true)

	p := &pdf{file: file, monochrome: b.Monochrome, clues: newFamily(newSetter(typeface.Face{}), "Go"), codes: map[rune]rune{}}
	p.words = p.clues
	if l.face != (typeface.Face{}) {
		letters := strings.FieldsFunc(l.face.Name(), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
		p.words = newFamily(l.setter, "own"+strings.Join(letters, ""))
	}
	return p
}

// embed adds the fonts, with the characters that the pages have.
func (p *pdf) embed(ctx context.Context, pages []*page) error {
	note := func(in *family, text string, bold bool) {
		for _, r := range typeface.Composed(text) {
			in.used[bold][p.code(r)] = r
		}
	}
	for _, page := range pages {
		if err := stop.Err(ctx); err != nil {
			return err
		}
		for _, text := range page.texts {
			note(p.words, text.text, text.style.bold)
		}
		for _, picture := range page.pictures {
			for i := range picture.Shapes {
				if s := &picture.Shapes[i]; s.Kind == render.KindText {
					note(p.familyOf(s), s.Text, s.Bold)
				}
			}
		}
	}
	for _, in := range slices.Compact([]*family{p.clues, p.words}) {
		for _, bold := range []bool{false, true} {
			p.file.AddUTF8FontFromBytes(in.name, weight(bold), in.face.TrueType(in.used[bold], bold))
		}
	}
	p.file.SetFont(p.clues.name, weight(false), 16) // bookmarks take their encoding from the font
	return nil
}

func (p *pdf) familyOf(text *render.Shape) *family {
	if p.words == p.clues || typeface.IsClue(text.Class, text.Text) {
		return p.clues
	}
	return p.words
}

// code returns what stands for a character in a font. One beyond 16 bits, such as the 𠮷 of some
// Japanese names, borrows a place in the Private Use Area, which no book's text can have.
func (p *pdf) code(r rune) rune {
	const firstPrivate, lastPrivate = 0xe000, 0xf8ff
	if r <= typeface.LastEmbedded {
		return r
	}
	if p.codes[r] == 0 {
		p.codes[r] = min(firstPrivate+rune(len(p.codes)), lastPrivate)
	}
	return p.codes[r]
}

// forViewer returns a title or a bookmark as fpdf can write it.
func forViewer(text string) string {
	return strings.Map(func(r rune) rune { return min(r, typeface.LastEmbedded) }, typeface.Composed(text))
}

func weight(bold bool) string {
	if bold {
		return "B"
	}
	return ""
}

func (p *pdf) page(ctx context.Context, page *page) error {
	p.file.AddPage()
	p.file.RawWriteStr("4 M") // the mitre limit of a render.Shape
	p.forget()
	if page.bookmark != "" {
		p.file.Bookmark(forViewer(page.bookmark), 0, 0)
	}
	for _, rule := range page.rules {
		p.setStroke(&render.Shape{}, black, float64(thinnest), 1)
		p.file.Line(float64(rule.x), float64(rule.y), float64(rule.x+rule.width), float64(rule.y))
	}
	texts := page.texts
	for i := range len(page.pictures) + 1 {
		for ; len(texts) > 0 && texts[0].pictures <= i; texts = texts[1:] {
			p.text(texts[0], p.words)
		}
		if i < len(page.pictures) {
			if err := p.picture(ctx, page.pictures[i]); err != nil {
				return err
			}
		}
	}
	return stop.Err(ctx)
}

// forget is for when the graphics state falls back: on a new page, and after a clip.
func (p *pdf) forget() { p.family, p.fill = nil, 0 }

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

// setFill takes an opaque colour.
func (p *pdf) setFill(c render.Color) {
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
	level := int(color.GrayModel.Convert(c).(color.Gray).Y)
	if level < 0xff/3 { // a press makes grey out of dots, which would fray small digits
		level = 0
	}
	return level, level, level
}

func (p *pdf) text(t placedText, in *family) {
	if in != p.family || t.style.size != p.style.size || t.style.bold != p.style.bold {
		p.file.SetFont(in.name, weight(t.style.bold), float64(t.style.size/point))
		p.family, p.style = in, t.style
	}
	p.setFill(t.style.color)
	x := t.x - in.width(t.text, t.style)*Length(drawing.Anchor(string(t.align)))
	p.file.Text(float64(x), float64(t.baseline), strings.Map(p.code, typeface.Composed(t.text)))
}
