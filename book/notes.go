package book

import (
	"slices"

	"github.com/sudoku/sudoku/render"
)

// This file has running text: introductions, and the notes under a puzzle.

// A line is one of wrapped text.
type line struct {
	text   string
	style  style
	height Length
	keep   Length          // the height of its rule, if it is the first line of one that should not be broken
	drop   Length          // of the text, so that it stands level with a symbol
	indent Length          // the room for symbols
	symbol *render.Picture // only in the first line of a rule
}

// The room for a rule's symbol, in the size of its text.
const symbolWidth, symbolHeight = 4.5, 2

// linesOf returns at least one line.
func (l *layout) linesOf(text string, s style, width Length) (lines []line) {
	for _, paragraph := range paragraphs(text) {
		for wrapped := range l.wrap(paragraph, s, width) {
			lines = append(lines, line{text: wrapped, style: s, height: 1.35 * s.size})
			if l.stopped() {
				return lines
			}
		}
	}
	return lines
}

func (l *layout) ruleLines(rules []Rule, size, width Length) (all []line) {
	const mostKept = 4 // lines
	for i := range rules {
		rule, indent := &rules[i], Length(0)
		if isSet(&rule.Symbol) {
			indent = (symbolWidth + 0.6) * size
		}
		lines := l.linesOf(rule.Text, style{size, false, black}, width-indent)
		for j := range lines {
			lines[j].indent = indent
		}
		if first := &lines[0]; indent > 0 {
			first.symbol = &rule.Symbol
			if len(lines) == 1 {
				first.drop, first.height = (symbolHeight*size-first.height)/2, symbolHeight*size
			}
		}
		if len(lines) <= mostKept {
			lines[0].keep = heightOf(lines) - 0.2*size // the last line needs no leading
		}
		lines[len(lines)-1].height += 0.3 * size
		all = append(all, lines...)
	}
	return all
}

// notes returns what stands under an entry's puzzle.
func (l *layout) notes(e *Entry, width Length) []line {
	var title, author []line
	size := l.format.noteSize
	if e.Title != "" {
		title = l.linesOf(e.Title, style{size, true, black}, width)
	}
	if e.Author != "" {
		author = l.linesOf(l.words.say("by", "author", e.Author), style{size, false, grey}, width)
	}
	lines := slices.Concat(title, author, l.ruleLines(e.Rules, size, width))
	if len(lines) == 0 {
		return nil
	}
	return slices.Insert(lines, 0, line{height: size / 3}) // between them and the grid
}

func heightOf(lines []line) (height Length) {
	for _, line := range lines {
		height += line.height
	}
	return height
}

func (l *layout) widthOf(lines []line) (width Length) {
	for _, line := range lines {
		width = max(width, line.indent+l.width(line.text, line.style))
	}
	return width
}

// flow prints lines from where the page is filled, and if it must, on further pages under a
// heading that tells whose they are. They begin so far from the left of the body.
func (l *layout) flow(lines []line, inset Length, heading string) {
	for _, line := range lines {
		size := line.style.size
		l.makeRoom(max(line.keep, line.style.leading()), heading)
		if line.symbol != nil {
			l.picture(line.symbol, box{l.body().x + inset, l.y, symbolWidth * size, symbolHeight * size})
		}
		l.text(l.body().x+inset+line.indent, l.y+line.drop+size, line.text, line.style, render.AlignLeft)
		l.y += line.height
	}
}

// makeRoom turns the page unless it has that height left.
func (l *layout) makeRoom(height Length, heading string) {
	if l.y+height > l.body().bottom() {
		l.numberedPage()
		l.header(heading)
	}
}
