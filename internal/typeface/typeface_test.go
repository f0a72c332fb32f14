package typeface

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudoku/sudoku/internal/drawing"
)

func TestAWrittenFontReadsBackTheSame(t *testing.T) {
	mono, err := Parse(gomono.TTF, "")
	if err != nil {
		t.Fatal(err)
	}
	characters := map[rune]rune{' ': ' ', 'i': 'i', 'Ж': 'Ж', 0xe000: 'é'}
	for _, face := range []Face{{}, mono} {
		for _, bold := range []bool{false, true} {
			written, err := sfnt.Parse(face.TrueType(characters, bold))
			if err != nil {
				t.Fatal(err)
			}
			for code, r := range characters {
				if diff := cmp.Diff(face.glyph(r, bold), load(written, indexOf(written, code)), cmp.AllowUnexported(glyph{}, node{})); diff != "" {
					t.Errorf("%c in %q (-want +got):\n%s", r, face.name, diff)
				}
			}
		}
	}
}

func TestWhatAFontLacksComesFromTheGoFonts(t *testing.T) {
	mono, _ := Parse(gomono.TTF, "")
	short, err := Parse(mono.TrueType(map[rune]rune{'i': 'i'}, false), "")
	if err != nil {
		t.Fatal(err)
	}
	if short.Advance('i', false) != mono.Advance('i', false) || short.Advance('m', true) != (Face{}).Advance('m', true) {
		t.Error("want the font's own i, and the Go fonts' m")
	}
}

func TestTheZeroHasNoSlash(t *testing.T) {
	for _, bold := range []bool{false, true} {
		if zero := (Face{}).glyph('0', bold); len(zero.contours) != 2 || zero.advance != (Face{}).glyph('8', bold).advance {
			t.Errorf("got %d contours, and an advance of %g", len(zero.contours), zero.advance)
		}
	}
}

// Fonts with PostScript outlines draw a quarter circle as one cubic curve.
func TestCubicCurvesKeepTheirShape(t *testing.T) {
	const radius, handle = 1000, 552
	var g glyph
	for _, segment := range []sfnt.Segment{
		{Op: sfnt.SegmentOpMoveTo, Args: [3]fixed.Point26_6{{X: radius}}},
		{Op: sfnt.SegmentOpCubeTo, Args: [3]fixed.Point26_6{{X: radius, Y: handle}, {X: handle, Y: radius}, {Y: radius}}},
	} {
		g.add(segment)
	}
	polygon := flattened(g.contours[0], 0, 0.1)
	for _, p := range polygon {
		if math.Abs(p.Length()-radius) > 4 {
			t.Errorf("%v is off the circle", p)
		}
	}
	if len(polygon) < 20 || polygon[len(polygon)-1] != (drawing.Point{Y: radius}) {
		t.Errorf("got %v", polygon)
	}
}
