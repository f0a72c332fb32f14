package book

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/render"
)

const (
	black render.Color = 0x000000ff
	grey  render.Color = 0x555555ff
)

// A printer decides what goes on which page.
type printer struct {
	book   *Book
	format *format
	pdf    *pdf
}

// A plate is a picture with its caption.
type plate struct {
	label, note string
	picture     *render.Picture
}

func (p *printer) print(ctx context.Context) error {
	if p.book.TitlePage {
		p.titlePage()
	}
	for _, section := range p.book.Sections {
		p.pdf.bookmarkNextPage(section.Heading)
		if err := p.introduction(ctx, &section); err != nil {
			return err
		}
		if err := p.plates(ctx, section.Heading, section.puzzles(), p.book.PuzzlesPerPage, p.format.puzzleSide); err != nil {
			return err
		}
	}
	heading := cmp.Or(p.book.SolutionsHeading, "Solutions")
	p.pdf.bookmarkNextPage(heading)
	for _, section := range p.book.Sections {
		both := heading
		if section.Heading != "" {
			both += " · " + section.Heading
		}
		if err := p.plates(ctx, both, section.solutions(), p.book.SolutionsPerPage, p.format.solutionSide); err != nil {
			return err
		}
	}
	return nil
}

func (s *Section) puzzles() (plates []plate) {
	for i := range s.Entries {
		e := &s.Entries[i]
		plates = append(plates, plate{e.Label, e.Note, &e.Puzzle})
	}
	return plates
}

func (s *Section) solutions() (plates []plate) {
	for i := range s.Entries {
		if e := &s.Entries[i]; e.hasSolution() {
			plates = append(plates, plate{cmp.Or(e.SolutionLabel, e.Label), e.Note, &e.Solution})
		}
	}
	return plates
}

func (p *printer) titlePage() {
	frame, em := p.format.frame(p.pdf.addPage()), p.format.em
	em = min(em, frame.height/24) // so that all fits on the smallest page
	centre, y := frame.x+frame.width/2, frame.y+frame.height/4
	for _, part := range []struct {
		text string
		font font
	}{{cmp.Or(p.book.Title, "Sudoku"), font{3 * em, true, black}}, {p.book.Subtitle, font{1.5 * em, false, grey}}} {
		lines, f := p.block(part.text, part.font, frame.width, frame.height/4)
		for _, line := range lines {
			y += f.leading()
			p.pdf.text(centre, y, line, f, render.AlignCenter)
		}
		if part.font.bold {
			y += 1.8 * em
			p.pdf.rule(centre-frame.width/6, y, frame.width/3)
			y += 0.8 * em
		}
	}
	author := p.fitted(p.book.Author, font{1.5 * em, false, black}, frame.width)
	p.pdf.text(centre, frame.y+frame.height*0.9, p.book.Author, author, render.AlignCenter)
	if p.book.Gutter > 0 {
		p.pdf.addPage()
	}
}

// introduction prints a section's heading and text, unless its puzzles' pages can
// say all that there is.
func (p *printer) introduction(ctx context.Context, s *Section) error {
	if s.Text == "" && (s.Heading == "" || len(s.Entries) > 0) {
		return nil
	}
	page, em := p.numberedPage(), p.format.em
	body := p.format.body(page)
	y := body.y
	if s.Heading != "" {
		y += body.height / 8
		heading := p.fitted(s.Heading, font{2.2 * em, true, black}, body.width)
		p.pdf.text(body.x, y, s.Heading, heading, render.AlignLeft)
		p.pdf.rule(body.x, y+em, body.width)
		y += 2 * em
	}
	f := font{em, false, black}
	for _, paragraph := range paragraphs(s.Text) {
		for line := range p.wrap(paragraph, f, body.width) {
			if err := stop.Err(ctx); err != nil {
				return err
			}
			y += 1.45 * em
			if y > body.y+body.height {
				body = p.format.body(p.numberedPage())
				y = body.y
			}
			p.pdf.text(body.x, y, line, f, render.AlignLeft)
		}
	}
	return nil
}

// enlargement returns how much more room than a plain 9x9 grid the widest plate needs,
// for cells of the same size.
func enlargement(plates []plate) Length {
	const plainWidth = 450 // in a picture's own units
	widest := float64(plainWidth)
	for _, plate := range plates {
		widest = max(widest, plate.picture.Width/cmp.Or(plate.picture.Scale, 1))
	}
	return Length(widest / plainWidth)
}

// plates prints pictures from a new page on.
func (p *printer) plates(ctx context.Context, heading string, plates []plate, perPage int, comfortable Length) error {
	a := p.format.choose(perPage, comfortable*enlargement(plates))
	for onPage := range slices.Chunk(plates, a.count) {
		page := p.numberedPage()
		p.header(page, heading)
		for n, plate := range onPage {
			if err := p.plate(ctx, plate, p.format.slot(page, a, n)); err != nil {
				return err
			}
		}
	}
	return nil
}

// header prints a heading, and the book's title beside it or in its place.
func (p *printer) header(page int, heading string) {
	strong, weak := heading, p.book.Title
	if strong == "" {
		strong, weak = weak, ""
	}
	if strong == "" {
		return
	}
	frame, em := p.format.frame(page), p.format.em
	baseline := frame.y + 1.2*em
	p.pair(frame.x, baseline, frame.width, strong, weak, font{1.3 * em, true, black}, font{em, false, grey})
	p.pdf.rule(frame.x, baseline+0.55*em, frame.width)
}

func (p *printer) plate(ctx context.Context, plate plate, slot box) error {
	scale := slot.width / Length(max(plate.picture.Width, plate.picture.Height))
	width, height := scale*Length(plate.picture.Width), scale*Length(plate.picture.Height)
	em, inset := p.format.em, slot.width/60 // about where a grid's frame is
	p.pair(slot.x+inset, slot.y-0.25*em, slot.width-2*inset, plate.label, plate.note, font{em, true, black}, font{em, false, grey})
	return p.pdf.picture(ctx, plate.picture, box{slot.x + (slot.width-width)/2, slot.y, width, height})
}

// numberedPage begins a page that has its number at the foot, and returns that.
func (p *printer) numberedPage() int {
	page := p.pdf.addPage()
	frame := p.format.frame(page)
	x, align := frame.x+frame.width/2, render.AlignCenter
	switch {
	case p.book.Gutter > 0 && page%2 == 1:
		x, align = frame.x+frame.width, render.AlignRight
	case p.book.Gutter > 0:
		x, align = frame.x, render.AlignLeft
	}
	p.pdf.text(x, frame.y+frame.height-0.25*p.format.em, strconv.Itoa(page), font{p.format.em, false, black}, align)
	return page
}
