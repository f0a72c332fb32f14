// Package font reads a user's font, for text that the built-in Go fonts lack: they have Latin,
// Greek and Cyrillic letters (the WGL4 set), but not Japanese, Chinese or Vietnamese.
//
// A book takes a [Font] as it is. For an image, pass the picture through [Font.Outline].
//
// Each character is set as one glyph, from left to right. Scripts that need more, such as
// Arabic, Hebrew and Devanagari, are refused; an SVG leaves those to its viewer.
package font

import (
	"slices"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
)

// A Font sets words. What it lacks, or has only damaged, comes from the Go fonts, and its bold
// is made by overprinting. The digits and clues of a grid stay in the Go fonts, whose two weights
// tell givens from entries.
//
// It is a small value that never changes. The zero value is the Go fonts alone.
type Font typeface.Face

// Parse reads a TrueType or OpenType file (.ttf, .otf) or a collection of them (.ttc, .otc).
// The name, unless empty, chooses a font by its full name or its family, in any case, such as
// "Noto Sans CJK SC". Otherwise it is the file's first. A variable TrueType font has its
// default weight. Whether its licence lets you embed it is for you to check.
//
// The error is a [*sudoku.OptionError] that says what to do, or lists the file's names.
func Parse(file []byte, name string) (Font, error) {
	face, err := typeface.Parse(file, name)
	if err != nil {
		return Font{}, search.Refuse("file", "%v", err)
	}
	return Font(face), nil
}

// Has reports whether a character can be set, in this font or else in the Go fonts. Text is
// composed (NFC) before it is set, so an accent need not be there apart from its letter.
func (f Font) Has(r rune) bool { return typeface.Face(f).Has(r) }

// Outline returns the picture with its words as filled paths in this font, so that they look
// the same in an image and in any viewer of SVG. It leaves p as it is.
//
// The error is a [*sudoku.OptionError], for a picture that [render.Picture.Validate] refuses,
// before or after, or for a character that the font lacks.
func (f Font) Outline(p render.Picture) (render.Picture, error) {
	const (
		mostPoints = 1_000_000 // as in a sound picture
		tolerance  = 0.001     // in ems
	)
	if err := p.Validate(); err != nil {
		return render.Picture{}, err
	}
	face, points := typeface.Face(f), 0
	p.Shapes = slices.Clone(p.Shapes)
	for i, s := range p.Shapes {
		if s.Kind != render.KindText || typeface.IsClue(s.Class, s.Text) {
			continue
		}
		if fault := face.Fault(s.Text, "font.Parse"); fault != "" {
			return render.Picture{}, search.Refuse("picture", "%s", fault)
		}
		path := render.Shape{Kind: render.KindPath, Class: s.Class, Closed: true, Fill: s.Fill}
		at := drawing.Point{X: s.At[0], Y: s.At[1]}
		for _, polygon := range face.Outline(s.Text, s.Bold, s.FontSize, tolerance*s.FontSize, at, drawing.Anchor(string(s.Align))) {
			if len(polygon) > 1 {
				path.Lines, points = append(path.Lines, drawing.Path(polygon).Lines...), points+len(polygon)
			}
		}
		p.Shapes[i] = path
		if points > mostPoints {
			break
		}
	}
	if err := p.Validate(); err != nil {
		return render.Picture{}, err
	}
	return p, nil
}
