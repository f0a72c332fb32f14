package book

import (
	"iter"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

type font struct {
	size  Length
	bold  bool
	color render.Color
}

func (f font) leading() Length { return 1.2 * f.size }

func (f font) times(factor Length) font {
	f.size *= factor
	return f
}

// paragraphs splits a text at its line breaks, as any system writes them.
func paragraphs(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ").Replace(strings.TrimRight(text, "\r\n")), "\n")
}

// fitted makes a font smaller if the text would be wider than there is room for.
func (p *printer) fitted(text string, f font, room Length) font {
	return f.times(min(1, room/p.pdf.width(text, f)))
}

// pair prints two texts at the ends of one line, smaller if they would meet.
func (p *printer) pair(x, baseline, room Length, left, right string, leftFont, rightFont font) {
	shrink := min(1, room/(p.pdf.width(left, leftFont)+rightFont.size+p.pdf.width(right, rightFont)))
	p.pdf.text(x, baseline, left, leftFont.times(shrink), render.AlignLeft)
	p.pdf.text(x+room, baseline, right, rightFont.times(shrink), render.AlignRight)
}

// block wraps a text in the largest font, up to f, in which it fits a height with
// its words whole.
func (p *printer) block(text string, f font, width, height Length) ([]string, font) {
	for word := range strings.SplitSeq(text, " ") {
		f = p.fitted(word, f, 0.99*width)
	}
	for ; ; f = f.times(0.9) {
		if lines := slices.Collect(p.wrap(text, f, width)); Length(len(lines))*f.leading() <= height {
			return lines, f
		}
	}
}

// wrap breaks a paragraph into lines: at a space or, in a word too long for a line,
// anywhere.
func (p *printer) wrap(paragraph string, f font, room Length) iter.Seq[string] {
	paragraph = typeface.Composed(paragraph)
	return func(yield func(string) bool) {
		start, space := 0, 0 // of the line, and its last space
		var width Length
		for at, r := range paragraph {
			if r == ' ' {
				space = at
			}
			width += p.pdf.width(string(r), f)
			if width <= room || r == ' ' {
				continue
			}
			end, next := at, at
			if space > start {
				end, next = space, space+1
			}
			if !yield(strings.TrimRight(paragraph[start:end], " ")) {
				return
			}
			start, width = next, p.pdf.width(paragraph[next:at]+string(r), f)
		}
		yield(strings.TrimRight(paragraph[start:], " "))
	}
}
