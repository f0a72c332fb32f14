package book

import "cmp"

const (
	smallestGrid = 20 // millimetres
	gridGap      = 6  // millimetres between grids, at least
)

// A format has the measures that all of a book's pages share.
//
//	+-----------------+
//	| Heading   Title |  header
//	| Label     Note  |  caption \
//	| [grid]          |  side    | body: rows of these, with gaps between
//	|        7        |  footer
//	+-----------------+
type format struct {
	paper   Paper
	margins Margins
	gutter  Length

	em                       Length // the size of ordinary text, of which other sizes are multiples
	puzzleSide, solutionSide Length // the smallest comfortable grids
}

func formatOf(b *Book) *format {
	f := format{paper: cmp.Or(b.Paper, A4()), gutter: b.Gutter, em: 11 * point, puzzleSide: 75, solutionSide: 45}
	f.margins = b.Margins.on(f.paper)
	if b.LargePrint {
		f.em, f.puzzleSide, f.solutionSide = 16*point, 110, 80
	}
	return &f
}

func (f *format) header() Length  { return 2.8 * f.em }
func (f *format) footer() Length  { return 2 * f.em }
func (f *format) caption() Length { return 1.1 * f.em }

// A box is a rectangle on a page, measured from its top left.
type box struct{ x, y, width, height Length }

// frame returns what the margins leave of a page. Pages count from 1.
func (f *format) frame(page int) box {
	frame := box{
		f.margins.Sides, f.margins.Top, f.paper.Width - 2*f.margins.Sides - f.gutter, f.paper.Height - f.margins.Top - f.margins.Bottom,
	}
	if page%2 == 1 {
		frame.x += f.gutter
	}
	return frame
}

func (f *format) body(page int) box {
	body := f.frame(page)
	body.y += f.header()
	body.height -= f.header() + f.footer()
	return body
}

// An arrangement is the grids of a full page.
type arrangement struct {
	count, columns, rows int
	side                 Length
}

// arrange returns the rows and columns in which count grids are largest.
func (f *format) arrange(count int) (best arrangement) {
	body := f.body(1)
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		side := min((body.width+gridGap)/Length(columns), (body.height+gridGap)/Length(rows)-f.caption()) - gridGap
		if columns == 1 || side > best.side {
			best = arrangement{count, columns, rows, side}
		}
	}
	return best
}

// choose arranges count grids or, if that is 0, as many as keep a comfortable side.
func (f *format) choose(count int, comfortable Length) arrangement {
	if count == 0 {
		for count = 1; count < mostPerPage && f.arrange(count+1).side >= comfortable; {
			count++
		}
	}
	return f.arrange(count)
}

// slot returns the square of a page's nth grid, which has its caption above it. The
// room that is left over is shared out around the grids.
func (f *format) slot(page int, a arrangement, n int) box {
	body := f.body(page)
	across, down := (body.width+gridGap)/Length(a.columns), (body.height+gridGap)/Length(a.rows)
	return box{
		x:     body.x + Length(n%a.columns)*across + (across-gridGap-a.side)/2,
		y:     body.y + Length(n/a.columns)*down + (down-gridGap-a.side+f.caption())/2,
		width: a.side, height: a.side,
	}
}
