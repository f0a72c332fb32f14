package book

import (
	"context"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

// A layout is a book's pages, with all that stands on them in its place. It is apart from the
// PDF because the margins depend on the number of pages, and the contents on later ones.
type layout struct {
	*setter
	book   *Book
	format *format
	words  *words

	pages    []*page
	y        Length // how far down the last page is filled
	bookmark string // for the next page

	// stopped is asked in each loop that a book can make long.
	stopped func() bool
}

type page struct {
	bookmark string
	texts    []placedText
	pictures []placedPicture
	rules    []box // level lines, with no height
}

type placedText struct {
	x, baseline Length
	text        string
	style       style
	align       render.Align
	pictures    int // how many of the page's come before it, for the order of reading
}

type placedPicture struct {
	*render.Picture
	box box
}

// layOut validates the book, and lays it out again while its pages call for a wider gutter.
func (b *Book) layOut(ctx context.Context) (*layout, error) {
	if err := b.validate(ctx, 0); err != nil {
		return nil, err
	}
	words, _ := wordsFor(b.Language)
	var err error
	stopped := func() bool {
		if err == nil {
			err = stop.Err(ctx)
		}
		return err != nil
	}
	for f := formatOf(b, 0); ; {
		l := &layout{setter: newSetter(typeface.Face(b.Font)), book: b, format: f, words: words, stopped: stopped}
		l.fill()
		f = formatOf(b, len(l.pages))
		if err != nil || f.gutter <= l.format.gutter || !(f.side(1) >= smallestGrid) {
			return l, err
		}
	}
}

func (l *layout) page() *page { return l.pages[len(l.pages)-1] }
func (l *layout) frame() box  { return l.format.frame(len(l.pages)) }
func (l *layout) body() box   { return l.format.body(len(l.pages)) }

func (l *layout) blankPage() {
	l.pages = append(l.pages, &page{bookmark: l.bookmark})
	l.bookmark, l.y = "", l.body().y
}

func (l *layout) text(x, baseline Length, text string, s style, align render.Align) {
	if p := l.page(); text != "" {
		p.texts = append(p.texts, placedText{x, baseline, text, s, align, len(p.pictures)})
	}
}

func (l *layout) rule(x, y, length Length) {
	l.page().rules = append(l.page().rules, box{x, y, length, 0})
}

// picture places one as large as a box allows, at its top and in its middle.
func (l *layout) picture(p *render.Picture, room box) {
	pixel := min(room.width/Length(p.Width), room.height/Length(p.Height))
	width, height := pixel*Length(p.Width), pixel*Length(p.Height)
	l.page().pictures = append(l.page().pictures, placedPicture{p, box{room.x + (room.width-width)/2, room.y, width, height}})
}

// pair prints two texts at the ends of one line, smaller if they would meet.
func (l *layout) pair(x, baseline, room Length, left, right string, leftStyle, rightStyle style) {
	shrink := l.shrinkage(room, left, right, leftStyle, rightStyle)
	l.text(x, baseline, left, leftStyle.times(shrink), render.AlignLeft)
	l.text(x+room, baseline, right, rightStyle.times(shrink), render.AlignRight)
}

func (l *layout) shrinkage(room Length, left, right string, leftStyle, rightStyle style) Length {
	width := l.width(left, leftStyle)
	if right != "" {
		width += rightStyle.size + l.width(right, rightStyle)
	}
	return min(1, room/width)
}
