package render

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"

	"github.com/sudoku/sudoku/internal/search"
)

// A Picture is a drawing made of paths, circles and text. Its JSON form is stable,
// and a client needs only those three primitives to draw any puzzle. It may be
// changed, or built by hand; see [Picture.Validate].
type Picture struct {
	_ struct{}

	// Width and Height are in pixels. What lies outside is cut off.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`

	// Title names the picture to screen readers. It is not drawn: a title that
	// shows is also among the Shapes.
	Title string `json:"title,omitempty"`

	// Shapes have units of their own: the point p lies at the pixel Origin plus
	// p times Scale. A Scale of 0 is 1. In a drawn puzzle, 0, 0 is the grid's top
	// left corner and a cell is 48 wide, so a click is easily traced to its cell.
	Origin Point   `json:"origin,omitzero"`
	Scale  float64 `json:"scale,omitempty"`

	// Shapes are painted in order, from back to front.
	Shapes []Shape `json:"shapes"`
}

// A Point is x and y. They grow to the right and downwards.
type Point = [2]float64

// A Kind is one of the three primitives.
type Kind string

// The kinds of [Shape].
const (
	KindPath   Kind = "path"
	KindCircle Kind = "circle"
	KindText   Kind = "text"
)

// An Align says which part of a text stands at its point.
type Align string

// The alignments of text.
const (
	AlignCenter Align = ""
	AlignLeft   Align = "left"
	AlignRight  Align = "right"
)

// A Shape is a path, a circle or a line of text. Fields that its Kind does not use
// are ignored.
type Shape struct {
	_    struct{}
	Kind Kind `json:"kind"`

	// Class says what the shape stands for, such as "clues", "entries", "marks" or
	// "highlight", so that a client can restyle it. It may be empty.
	Class string `json:"class,omitempty"`

	// Lines are a path's runs of straight segments, each of two points or more. If
	// Closed, each returns to its first point. They are filled together, by the
	// nonzero rule.
	Lines  [][]Point `json:"lines,omitempty"`
	Closed bool      `json:"closed,omitempty"`

	// At is a circle's centre, or a point on a text's baseline.
	At     Point   `json:"at,omitzero"`
	Radius float64 `json:"radius,omitempty"`

	// Text is plain text on one line, in a sans-serif font whose em is FontSize.
	Text     string  `json:"text,omitempty"`
	FontSize float64 `json:"fontsize,omitempty"`
	Bold     bool    `json:"bold,omitempty"`
	Align    Align   `json:"align,omitempty"`

	// Fill is painted first, and then Stroke, along a path or a circle. Text has a
	// Fill alone.
	Fill        Color   `json:"fill,omitzero"`
	Stroke      Color   `json:"stroke,omitzero"`
	StrokeWidth float64 `json:"strokewidth,omitempty"`

	// Round gives a stroke round ends and corners. Otherwise it ends flat at its
	// last points, and its corners are mitred, with SVG's limit of 4.
	Round bool `json:"round,omitempty"`

	// Dash, unless zero, holds the lengths of a stroke's dashes and of their gaps.
	Dash [2]float64 `json:"dash,omitzero"`
}

// A Color is written 0xRRGGBBAA, where AA is the opacity, so the zero value paints
// nothing. As text it is CSS's "#rrggbb" or "#rrggbbaa". It is a [color.Color].
type Color uint32

const opaque = 0xff

// NRGBA returns the colour's four parts.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return c.NRGBA().RGBA() }

// String returns "#rrggbb" if c is opaque, and otherwise "#rrggbbaa".
func (c Color) String() string {
	if uint8(c) == opaque {
		return fmt.Sprintf("#%06x", uint32(c>>8))
	}
	return fmt.Sprintf("#%08x", uint32(c))
}

// MarshalText writes what String gives.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "#rrggbb" or "#rrggbbaa", in any case. Anything else is
// [sudoku.ErrOption] and leaves c as it was.
func (c *Color) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	parts, err := hex.DecodeString(digits)
	if !marked || err != nil || len(parts) != 3 && len(parts) != 4 {
		return search.Refuse("Color", "is %.20q, and must be #rrggbb or #rrggbbaa", text)
	}
	*c = Color(binary.BigEndian.Uint32(append(parts, opaque)))
	return nil
}
