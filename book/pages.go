package book

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/render"
)

// This file has the order of a book's parts, and its pages of words.

const (
	black render.Color = 0x000000ff
	grey  render.Color = 0x555555ff
)

func (l *layout) fill() {
	if l.book.TitlePage {
		l.titlePage()
	}
	solutions := cmp.Or(l.book.SolutionsHeading, l.words.say("solutions"))
	var listed []listing
	if l.book.Contents {
		listed = l.contents(solutions)
	}
	begin := func(heading string) {
		l.bookmark = heading
		if heading != "" && len(listed) > 0 {
			listed[0].page.texts[listed[0].text].text = strconv.Itoa(len(l.pages) + 1)
			listed = listed[1:]
		}
	}
	for i := range l.book.Sections {
		s := &l.book.Sections[i]
		begin(s.Heading)
		hasRoom := l.introduction(s)
		l.plates(s.Heading, l.puzzles(s), hasRoom)
	}
	begin(solutions)
	for i := range l.book.Sections {
		s, heading := &l.book.Sections[i], solutions
		if s.Heading != "" {
			heading += " · " + s.Heading
		}
		l.plates(heading, l.solutions(s), false)
	}
	if len(l.pages) == 0 {
		l.bookmark = ""
		l.blankPage()
	}
}

func (l *layout) titlePage() {
	l.blankPage()
	frame := l.frame()
	em := min(l.format.em, frame.height/24) // so that all fits on the smallest page
	centre, y := frame.x+frame.width/2, frame.y+frame.height/4
	block := func(text string, s style, height Length) {
		lines, s := l.block(text, s, frame.width, height)
		for _, line := range lines {
			y += s.leading()
			l.text(centre, y, line, s, render.AlignCenter)
		}
	}
	block(cmp.Or(l.book.Title, l.words.say("sudoku")), style{3 * em, true, black}, frame.height/4)
	l.rule(centre-frame.width/6, y+1.8*em, frame.width/3)
	y += 2.6 * em
	block(l.book.Subtitle, style{1.5 * em, false, grey}, frame.height/4)
	y = frame.y + frame.height*0.87
	block(l.book.Author, style{1.5 * em, false, black}, frame.height*0.12)
	if l.format.gutter > 0 || l.book.Contents { // which belong on a right-hand page
		l.blankPage()
	}
}

// A listing is the place in the contents for the number of a page that is yet to come.
type listing struct {
	page *page
	text int
}

// contents lists the headings, and the solutions' if there are any.
func (l *layout) contents(solutions string) (listed []listing) {
	var headings []string
	solved := false
	for _, s := range l.book.Sections {
		if s.Heading != "" {
			headings = append(headings, s.Heading)
		}
		for i := range s.Entries {
			solved = solved || isSet(&s.Entries[i].Solution)
		}
	}
	if solved {
		headings = append(headings, solutions)
	}
	l.bookmark = l.words.say("contents")
	l.opening(l.words.say("contents"), l.body().height/8)
	s := style{l.format.em, false, black}
	for _, heading := range headings {
		l.y += 0.5 * s.size
		var last string
		for line := range l.wrap(heading, s, max(l.body().width-4*s.size, s.size)) {
			l.makeRoom(1.45*s.size, l.words.say("contents"))
			l.y, last = l.y+1.45*s.size, line
			l.text(l.body().x, l.y, line, s, render.AlignLeft)
		}
		body := l.body()
		right, leader := body.x+body.width, 2.5*s.size
		dots := max(0, int((body.width-leader-l.width(last+" ", s))/l.width(" .", s)))
		l.text(right-leader, l.y, strings.Repeat(" .", dots), style{s.size, false, grey}, render.AlignRight)
		l.text(right, l.y, "?", s, render.AlignRight)
		listed = append(listed, listing{l.page(), len(l.page().texts) - 1})
	}
	return listed
}

// opening begins a page with a large heading, if there is one, so far below the top of its body.
func (l *layout) opening(heading string, sink Length) {
	l.numberedPage()
	if heading == "" {
		return
	}
	body, em := l.body(), l.format.em
	lines, s := l.block(heading, style{2.2 * em, true, black}, body.width, min(body.height/3, 5.5*em))
	if single := l.fitted(heading, s, body.width); single.size >= 1.4*em {
		lines, s = []string{heading}, single
	}
	l.y += sink - s.leading()
	for _, line := range lines {
		l.y += s.leading()
		l.text(body.x, l.y, line, s, render.AlignLeft)
	}
	l.rule(body.x, l.y+em, body.width)
	l.y += 2 * em
}

// introduction prints a section's heading, text and rules, unless its puzzles' pages can say all
// that there is. It reports whether puzzles may follow on its last page.
func (l *layout) introduction(s *Section) (hasRoom bool) {
	switch {
	case s.Text != "" || s.Heading != "" && len(s.Entries) == 0:
		l.opening(s.Heading, l.body().height/8)
	case len(s.Rules) > 0:
		l.opening(cmp.Or(s.Heading, l.book.Title), -0.5*l.format.em)
		hasRoom = true
	default:
		return false
	}
	width := l.body().width
	var lines []line
	if s.Text != "" {
		lines = l.linesOf(s.Text, style{l.format.em, false, black}, width)
		lines[len(lines)-1].height += l.format.em
	}
	l.flow(append(lines, l.ruleLines(s.Rules, max(l.format.noteSize, 10*point), width)...), 0, s.Heading)
	return hasRoom
}

// header prints a heading, and the book's title beside it or in its place. The title makes way
// if the two would be too small.
func (l *layout) header(heading string) {
	strong, weak := heading, l.book.Title
	if strong == "" {
		strong, weak = weak, ""
	}
	if strong == "" {
		return
	}
	frame, em := l.frame(), l.format.em
	strongStyle, weakStyle := style{1.3 * em, true, black}, style{em, false, grey}
	if em*l.shrinkage(frame.width, strong, weak, strongStyle, weakStyle) < l.format.leastSize {
		weak = ""
	}
	baseline := frame.y + 1.2*em
	l.pair(frame.x, baseline, frame.width, l.shortened(strong, frame.width), weak, strongStyle, weakStyle)
	l.rule(frame.x, baseline+0.55*em, frame.width)
}

// shortened cuts a running head that would not fit its line in the least size of text.
func (l *layout) shortened(text string, room Length) string {
	s := style{size: l.format.leastSize, bold: true}
	if l.width(text, s) > room {
		for line := range l.wrap(text, s, room-l.width("…", s)) {
			return line + "…"
		}
	}
	return text
}

// numberedPage begins a page that has its number at the foot.
func (l *layout) numberedPage() {
	l.blankPage()
	frame, number := l.frame(), len(l.pages)
	x, align := frame.x+frame.width/2, render.AlignCenter
	switch {
	case l.format.gutter > 0 && number%2 == 1:
		x, align = frame.x+frame.width, render.AlignRight
	case l.format.gutter > 0:
		x, align = frame.x, render.AlignLeft
	}
	l.text(x, frame.bottom()-0.25*l.format.em, strconv.Itoa(number), style{l.format.em, false, black}, align)
}
