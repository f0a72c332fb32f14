// Package typeface has the Go fonts, in which images and books are set.
package typeface

import (
	"fmt"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

var (
	regularFont = parsedOnce(goregular.TTF)
	boldFont    = parsedOnce(gobold.TTF)
)

func parsedOnce(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		font, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the file is part of the program
		}
		return font
	})
}

// File returns the TrueType file of one weight. It must not be changed.
func File(bold bool) []byte {
	if bold {
		return gobold.TTF
	}
	return goregular.TTF
}

// Font returns one weight. Both have the same characters.
func Font(bold bool) *sfnt.Font {
	if bold {
		return boldFont()
	}
	return regularFont()
}

// Composed joins accents to their letters, as the fonts cannot place them alone.
func Composed(text string) string { return norm.NFC.String(text) }

// Fault names a character of text that the fonts lack, as the Reason of an
// OptionError. It is empty if they have them all.
func Fault(text string) string {
	for _, r := range Composed(text) {
		if ' ' <= r && r <= '~' {
			continue
		}
		if glyph, err := Font(false).GlyphIndex(nil, r); err != nil || glyph == 0 || !unicode.IsGraphic(r) {
			return fmt.Sprintf("holds %#U, which the font lacks; it has Latin, Greek and Cyrillic letters", r)
		}
	}
	return ""
}
