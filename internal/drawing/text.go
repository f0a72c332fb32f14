package drawing

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestText is the most characters in a picture's title, or in any line of text
// in it. A longer one would be too small to read.
const LongestText = 200

// TextFault says why text cannot be drawn as one line, as the Reason of an
// OptionError. It is empty if the text is sound.
func TextFault(text string, longest int) string {
	if length := utf8.RuneCountInString(text); length > longest {
		return fmt.Sprintf("has %d characters, and %d fit", length, longest)
	}
	if !utf8.ValidString(text) {
		return "is not UTF-8"
	}
	for _, r := range text {
		if unicode.IsControl(r) || r == '\uFFFE' || r == '\uFFFF' { // XML has no room for these
			return fmt.Sprintf("holds %U, which cannot be drawn", r)
		}
	}
	return ""
}

// FitsLegend reports whether a text is no wider than the grid, as a line of the legend.
func (b *Board) FitsLegend(text string) bool {
	return widthInEms(text)*b.Font(legendFont, titleFont) <= float64(b.Side*CellSide)
}

// legend sets the Legend in as few lines as fit the grid's width, from top downwards.
func (b *Board) legend(top Point) (lines []Shape) {
	size := b.Font(legendFont, titleFont)
	for _, name := range b.Legend {
		if last := len(lines) - 1; last >= 0 {
			if joined := lines[last].Text + " · " + name; b.FitsLegend(joined) {
				lines[last].Text = joined
				continue
			}
		}
		lines = append(lines, Label(top.Plus(Point{0, (float64(len(lines))*legendLeading + 0.46) * size}), name, size))
	}
	return lines
}

// widthInEms guesses generously, since only the viewer knows the font.
func widthInEms(text string) float64 {
	hundredths := 0
	for _, r := range text {
		switch {
		case r >= utf8.RuneSelf || strings.ContainsRune("MWmw@%", r):
			hundredths += 105
		case r == ' ' || 'a' <= r && r <= 'z':
			hundredths += 62
		default:
			hundredths += 80
		}
	}
	return float64(hundredths) / 100
}

// Anchor returns the share of a text's width that lies left of its point, for a render.Align.
func Anchor(align string) float64 {
	switch align {
	case "left":
		return 0
	case "right":
		return 1
	}
	return 0.5
}
