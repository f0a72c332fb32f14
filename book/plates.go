package book

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// This file has the pages of grids. Each takes as many of the next as suit all of them, so one
// large grid costs one page, and not its whole section's.

// A plate is a picture with its caption and its notes.
type plate struct {
	label, note string
	picture     *render.Picture
	entry       *Entry // nil for a solution, which has no notes

	most  int    // on its page
	least Length // its side, when notes take some of its room
	grows bool   // beyond its share of a page, which the settings leave open

	wrapped map[Length][]line // its notes, by the width of their column
}

func (l *layout) puzzles(s *Section) (plates []*plate) {
	for i := 0; i < len(s.Entries) && !l.stopped(); i++ {
		e := &s.Entries[i]
		p := &plate{label: e.Label, note: e.Note, picture: &e.Puzzle, entry: e, wrapped: map[Length][]line{}}
		l.measure(p, l.book.PuzzlesPerPage, l.format.puzzleSide)
		plates = append(plates, p)
	}
	return plates
}

func (l *layout) solutions(s *Section) (plates []*plate) {
	for i := 0; i < len(s.Entries) && !l.stopped(); i++ {
		if e := &s.Entries[i]; isSet(&e.Solution) {
			p := &plate{label: cmp.Or(e.SolutionLabel, e.Label), note: e.Note, picture: withoutClues(&e.Solution, math.Inf(1))}
			l.measure(p, l.book.SolutionsPerPage, l.format.solutionSide)
			p.picture = &e.Solution
			plates = append(plates, p)
		}
	}
	return plates
}

// measure works out what a plate needs, given the comfortable side of a plain 9x9 grid.
func (l *layout) measure(p *plate, perPage int, comfortable Length) {
	readable := l.format.leastSize * Length(unitsAcross(p.picture)/smallestFont(p.picture))
	if perPage > 0 {
		side := l.format.side(perPage)
		p.most, p.least = perPage, max(smallestGrid, 0.6*side)
		if readable <= side { // notes are no reason to make it unreadable
			p.least = max(p.least, readable)
		}
		return
	}
	// Cells keep their size, but for those of the smallest grids, which are for children.
	const plainWidth = 450 // in a picture's own units
	comfortable *= Length(max(2.0/3, p.picture.Width/cmp.Or(p.picture.Scale, 1)/plainWidth))
	p.most, p.grows = l.format.capacity(max(comfortable, readable)), true
	p.least = min(l.format.side(p.most), max(0.8*comfortable, readable))
}

// unitsAcross returns a picture's longer side, in the units of its shapes.
func unitsAcross(p *render.Picture) float64 { return max(p.Width, p.Height) / cmp.Or(p.Scale, 1) }

// smallestFont is infinite for a picture with no text.
func smallestFont(p *render.Picture) float64 {
	smallest := math.Inf(1)
	for i := range p.Shapes {
		if s := &p.Shapes[i]; s.Kind == render.KindText && s.Text != "" {
			smallest = min(smallest, s.FontSize)
		}
	}
	return smallest
}

// withoutClues leaves out the legend, and each kind of rule, if it has text below a font size.
func withoutClues(p *render.Picture, below float64) *render.Picture {
	small := map[string]bool{}
	for i := range p.Shapes {
		s := &p.Shapes[i]
		if s.Kind != render.KindText || s.FontSize >= below {
			continue
		}
		if _, seen := small[s.Class]; !seen {
			small[s.Class] = s.Class == "legend" || new(variant.Kind).UnmarshalText([]byte(s.Class)) == nil
		}
	}
	isSmall := func(s render.Shape) bool { return small[s.Class] }
	if !slices.ContainsFunc(p.Shapes, isSmall) {
		return p
	}
	bare := *p
	bare.Shapes = slices.DeleteFunc(slices.Clone(p.Shapes), isSmall)
	return &bare
}

func (l *layout) notesOf(p *plate, width Length) []line {
	if _, done := p.wrapped[width]; !done && p.entry != nil {
		p.wrapped[width] = l.notes(p.entry, width)
	}
	return p.wrapped[width]
}

// fit returns the arrangement with the most places, up to a number, in which all the plates have
// their least side, and at least the given one. Its count is 0 if there is none.
func (l *layout) fit(plates []*plate, body box, most int, least Length) arrangement {
	for _, p := range plates {
		most, least = min(most, p.most), max(least, p.least)
	}
	notes := func(width Length) (height Length) {
		for _, p := range plates {
			height = max(height, heightOf(l.notesOf(p, width)))
		}
		return height
	}
	for count := most; count >= len(plates); count-- {
		if a := l.format.arrange(body, count, notes); a.side >= least {
			return a
		}
	}
	return arrangement{}
}

// gather returns how many of the next plates share a body, and how.
func (l *layout) gather(plates []*plate, body box, least Length) (taken int, a arrangement) {
	for most := mostPerPage; taken < min(most, len(plates)) && !l.stopped(); taken++ {
		more := l.fit(plates[:taken+1], body, most, least)
		if more.count == 0 {
			break
		}
		a, most = more, more.count
	}
	return taken, a
}

// plates prints them from a new page on or, if it has room, from the rest of this one.
func (l *layout) plates(heading string, plates []*plate, hasRoom bool) {
	for ; len(plates) > 0 && !l.stopped(); hasRoom = false {
		taken, a := l.gather(plates, l.format.body(1), 0)
		if taken == 0 { // its notes run over to the next page
			taken, a = 1, arrangement{count: 1, columns: 1, rows: 1, side: plates[0].least, notes: l.body().height}
		}
		if taken == 1 && len(plates) > 1 && plates[0].grows { // it is alone, and may as well fill its page
			a = cmp.Or(l.fit(plates[:1], l.format.body(1), 1, 0), a)
		}
		body := l.body()
		if hasRoom {
			// Under the rules, grids are no larger than on the other pages, and only a single one is smaller.
			side, least := a.side, a.side
			if a.count == 1 {
				least = 0
			}
			body.y, body.height = l.y+gridGap/2, body.bottom()-l.y-gridGap/2
			taken, a = l.gather(plates, body, least)
			a.side = min(a.side, side)
		} else {
			l.numberedPage()
			l.header(heading)
			body = l.body()
		}
		for n, p := range plates[:taken] {
			l.plate(p, l.format.slot(body, a, n), share(body.width, a.columns))
		}
		plates = plates[taken:]
	}
}

// plate prints one in a slot, in the middle of a column.
func (l *layout) plate(p *plate, slot box, column Length) {
	// The caption is as wide as a grid's frame, and in a tall picture a little less than its slot.
	em, note := l.format.em, p.note
	room := slot.width * Length(max(0.8, min(1, p.picture.Width/p.picture.Height))-1.0/30)
	inset := (slot.width - room) / 2
	labelStyle, noteStyle := style{em, true, black}, style{em, false, grey}
	picture := p.picture
	if p.entry == nil {
		picture = withoutClues(picture, unitsAcross(picture)*float64(l.format.leastSize/slot.width))
		if em*l.shrinkage(room, p.label, note, labelStyle, noteStyle) < l.format.leastSize {
			note = "" // the puzzle has it
		}
	}
	l.pair(slot.x+inset, slot.y-0.25*em, room, p.label, note, labelStyle, noteStyle)
	l.picture(picture, slot)

	notes := l.notesOf(p, column)
	l.y = slot.bottom()
	l.flow(notes, slot.x-l.body().x+(slot.width-max(room, l.widthOf(notes)))/2, p.label)
}
