// Package prose lays out the English of the command's help, messages and captions.
package prose

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// The widths to which text is wrapped. A caption stands under a grid, as a comment.
const (
	Width        = 79
	CaptionWidth = Width - len("# ")
)

// Wrap breaks text at spaces.
func Wrap(text string, width int) []string { return Fill("", strings.Fields(text), width) }

// Hang wraps text to the right of a label.
func Hang(label, text string, width int) []string { return Fill(label, strings.Fields(text), width) }

// Fill is Hang for pieces of text that must not be broken.
func Fill(label string, pieces []string, width int) (lines []string) {
	for _, piece := range pieces {
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last]+piece) < width {
			lines[last] += " " + piece
		} else {
			lines, label = append(lines, label+piece), strings.Repeat(" ", len(label))
		}
	}
	return lines
}

// List joins names as "a, b or c".
func List(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// Counted gives "1 clue" or "2 clues".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Capitalized is for ASCII text that is not empty.
func Capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// PlusIf gives the mark of a number that is only a lower bound.
func PlusIf(bound bool) string {
	if bound {
		return "+"
	}
	return ""
}
