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
//	| Rules           |  notes   /
//	|        7        |  footer
//	+-----------------+
type format struct {
	paper   Paper
	margins Margins
	gutter  Length

	em                       Length // the size of ordinary text, of which other sizes are multiples
	noteSize, leastSize      Length // of the rules under a grid, and of any text
	puzzleSide, solutionSide Length // the smallest comfortable grids
}

// formatOf returns the format of a book of so many pages.
func formatOf(b *Book, pages int) *format {
	f := format{
		paper: cmp.Or(b.Paper, A4()), gutter: b.Gutter,
		em: 11 * point, noteSize: 9 * point, leastSize: 7 * point, puzzleSide: 75, solutionSide: 45,
	}
	f.margins = b.Margins.on(f.paper)
	if least := spineMargin(pages); b.Margins.Sides == 0 && least > 0 {
		f.gutter = max(f.gutter, least+Inch/8-f.margins.Sides) // a solver needs more room than a reader
	}
	if b.LargePrint {
		f.em, f.noteSize, f.leastSize, f.puzzleSide, f.solutionSide = 16*point, 16*point, 16*point, 110, 80
	}
	return &f
}

// spineMargin returns the least inner margin that Amazon KDP takes. It binds no fewer than 24 pages.
func spineMargin(pages int) (least Length) {
	for i, from := range [...]int{24, 151, 301, 501, 701} {
		if pages >= from {
			least = Length(3+i) * Inch / 8
		}
	}
	return least
}

func (f *format) header() Length  { return 2.8 * f.em }
func (f *format) footer() Length  { return 2 * f.em }
func (f *format) caption() Length { return 1.1 * f.em }

// A box is a rectangle on a page, measured from its top left.
type box struct{ x, y, width, height Length }

func (b box) bottom() Length { return b.y + b.height }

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
	notes                Length // the height of what stands under each
}

// arrange returns the rows and columns in which count grids are largest. The function gives the
// height of their notes in a column of some width.
func (f *format) arrange(body box, count int, notes func(width Length) Length) (best arrangement) {
	for columns := 1; columns <= count; columns++ {
		a, width := arrangement{count: count, columns: columns, rows: (count + columns - 1) / columns}, share(body.width, columns)
		if columns > 1 && width <= max(best.side, smallestGrid/2) {
			break
		}
		a.notes = notes(width)
		a.side = min(width, share(body.height, a.rows)-f.caption()-a.notes)
		if columns == 1 || a.side > best.side {
			best = a
		}
	}
	return best
}

// share returns what each of several gets of a length, with gaps between them.
func share(length Length, count int) Length { return (length+gridGap)/Length(count) - gridGap }

// side returns how large so many grids are on a page, with no notes.
func (f *format) side(count int) Length {
	return f.arrange(f.body(1), count, func(Length) Length { return 0 }).side
}

// capacity returns how many grids with that side a page holds, and at least 1.
func (f *format) capacity(side Length) (count int) {
	for count = 1; count < mostPerPage && f.side(count+1) >= side; {
		count++
	}
	return count
}

// slot returns the square of a body's nth grid, which has its caption above it and its notes
// below. The room that is left over is shared out around the grids.
func (f *format) slot(body box, a arrangement, n int) box {
	across, down := share(body.width, a.columns), share(body.height, a.rows)
	return box{
		x:     body.x + Length(n%a.columns)*(across+gridGap) + (across-a.side)/2,
		y:     body.y + Length(n/a.columns)*(down+gridGap) + f.caption() + max(0, down-f.caption()-a.side-a.notes)/2,
		width: a.side, height: a.side,
	}
}
