// Package typeface has the fonts in which images and books are set: the Go fonts, and
// a user's own in front of them. It sets one glyph for each character, from left to right.
package typeface

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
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

// goFont returns one weight. Both have the same characters.
func goFont(bold bool) *sfnt.Font {
	if bold {
		return boldFont()
	}
	return regularFont()
}

// A Face is a user's font, with the Go fonts for what it lacks. The zero value is the Go
// fonts alone. A font.Font converts to it.
type Face struct {
	own  *sfnt.Font
	name string
}

// Name returns the full name of the user's font, if there is one.
func (f Face) Name() string { return f.name }

// Parse reads the font of that name from a file, or its first. The text of an error reads
// on from the file's name.
func Parse(file []byte, name string) (Face, error) {
	if bytes.HasPrefix(file, []byte("wOF")) {
		return Face{}, errors.New("is a web font (WOFF); use the .ttf or .otf file of the same font")
	}
	collection, err := sfnt.ParseCollection(append([]byte{}, file...)) // never nil, which sfnt takes for a reader
	if err != nil {
		return Face{}, unreadable(err)
	}
	var names []string
	for i := range collection.NumFonts() {
		font, err := collection.Font(i)
		if err != nil {
			return Face{}, unreadable(err)
		}
		if units := font.UnitsPerEm(); units < 16 || units > 16384 { // OpenType's bounds
			return Face{}, unreadable(fmt.Errorf("it has %d units to the em", units))
		}
		// A font may have no names.
		full, _ := font.Name(nil, sfnt.NameIDFull)
		family, _ := font.Name(nil, sfnt.NameIDFamily)
		if name == "" || strings.EqualFold(name, full) || strings.EqualFold(name, family) {
			return Face{font, full}, nil
		}
		names = append(names, full)
	}
	return Face{}, fmt.Errorf("has no font named %.60q; it has %.60q", name, names)
}

func unreadable(err error) error {
	return fmt.Errorf("cannot be read as a font (%w); use a whole .ttf, .otf or .ttc file, with outlines that are not variable", err)
}

// Composed joins accents to their letters, as the fonts cannot place them alone.
func Composed(text string) string { return norm.NFC.String(text) }

// Visible drops what a setter's text has that shows nothing, such as joiners and byte-order marks.
// Its line breaks become \n, and its other white space plain spaces.
func Visible(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n")))
}

// unshaped are the scripts that read from left to right, and whose letters neither join
// nor change places.
var unshaped = []*unicode.RangeTable{
	unicode.Common, unicode.Latin, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo,
	unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Georgian, unicode.Ethiopic, unicode.Thai, unicode.Inherited,
}

// Fault names a character of text that cannot be set, as the Reason of an OptionError, and is
// empty if there is none. The remedy is how the caller's user gives a font.
func (f Face) Fault(text, remedy string) string {
	for _, r := range Composed(text) {
		switch {
		case f.Has(r):
		case unicode.IsLetter(r) && !unicode.In(r, unshaped...):
			return fmt.Sprintf("holds %#U, of a script whose letters join or run from right to left; only SVG can show it", r)
		case f.own == nil:
			return fmt.Sprintf("holds %#U, which the built-in font lacks; give a TrueType or OpenType font that has it, with %s", r, remedy)
		default:
			return fmt.Sprintf("holds %#U, which the font %.60q lacks; give one that has it, with %s", r, f.name, remedy)
		}
	}
	return ""
}

// Has reports whether a character can be set.
func (f Face) Has(r rune) bool {
	return ' ' <= r && r <= '~' || unicode.IsGraphic(r) && unicode.In(r, unshaped...) && f.glyph(r, false) != nil
}

// IsClue reports whether a picture's text is part of a grid, whose places are measured for the
// Go fonts. Titles and legends are words, which take the user's font.
func IsClue(class, text string) bool {
	return class != "" && class != "legend" && Face{}.Fault(text, "") == ""
}
