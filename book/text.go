package book

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

// A style is how a text is set.
type style struct {
	size  Length
	bold  bool
	color render.Color
}

func (s style) leading() Length { return 1.2 * s.size }

func (s style) times(factor Length) style {
	s.size *= factor
	return s
}

// paragraphs splits a text at its line breaks, as any system writes them.
func paragraphs(text string) []string {
	return strings.Split(whitespace.Replace(strings.TrimRight(text, "\r\n")), "\n")
}

var whitespace = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ")

// A setter measures text in a face.
type setter struct {
	face     typeface.Face
	advances map[letter]Length // in ems
}

type letter struct {
	r    rune
	bold bool
}

func newSetter(face typeface.Face) *setter { return &setter{face, map[letter]Length{}} }

func (t *setter) advance(r rune, s style) Length {
	ems, known := t.advances[letter{r, s.bold}]
	if !known {
		ems = Length(t.face.Advance(r, s.bold))
		t.advances[letter{r, s.bold}] = ems
	}
	return ems * s.size
}

func (t *setter) width(text string, s style) (width Length) {
	for _, r := range typeface.Composed(text) {
		width += t.advance(r, s)
	}
	return width
}

// fitted makes a style smaller if the text would be wider than there is room for.
func (t *setter) fitted(text string, s style, room Length) style {
	return s.times(min(1, room/t.width(text, s)))
}

// block wraps a text in the largest style, up to s, in which it fits a height with
// its words whole.
func (t *setter) block(text string, s style, width, height Length) ([]string, style) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || isIdeographic(r) }) {
		s = t.fitted(word, s, 0.99*width)
	}
	for ; ; s = s.times(0.9) {
		if lines := slices.Collect(t.wrap(text, s, width)); Length(len(lines))*s.leading() <= height {
			return lines, s
		}
	}
}

// wrap breaks a paragraph into lines: between words or, in one too long for a line, anywhere.
func (t *setter) wrap(paragraph string, s style, room Length) iter.Seq[string] {
	paragraph = typeface.Composed(paragraph)
	return func(yield func(string) bool) {
		var (
			start, word int // of the line, and of its last word
			width       Length
			before      rune
		)
		for at, r := range paragraph {
			if mayBreak(before, r) {
				word = at
			}
			before, width = r, width+t.advance(r, s)
			if width <= room || r == ' ' || at == start {
				continue
			}
			end := at
			if word > start {
				end = word
			}
			if !yield(strings.TrimRight(paragraph[start:end], " ")) {
				return
			}
			start, width = end, t.width(paragraph[end:at], s)+t.advance(r, s)
		}
		yield(strings.TrimRight(paragraph[start:], " "))
	}
}

// mayBreak reports whether a line may end between two characters. Japanese and Chinese have no
// spaces, and break anywhere but before closing marks and after opening ones (kinsoku).
func mayBreak(before, after rune) bool {
	const closing, opening = " 、。，．・：；！？）」』】〕》〉ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)", "（「『【〔《〈("
	if before == ' ' {
		return after != ' '
	}
	return (isIdeographic(before) || isIdeographic(after)) && !strings.ContainsRune(closing, after) && !strings.ContainsRune(opening, before)
}

func isIdeographic(r rune) bool {
	const firstRadical = 0x2e80
	return r >= firstRadical && !unicode.Is(unicode.Hangul, r)
}
