package typeface

import (
	"math"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudoku/sudoku/internal/drawing"
)

// em is the size of a font in the units of its glyphs.
const em = 2048

// A glyph is an outline of any font as TrueType would have it, but with Y downwards.
type glyph struct {
	contours [][]node
	advance  float64
}

// A node is a point of a contour, or the control point of a quadratic curve between two.
type node struct {
	drawing.Point
	control bool
}

// glyph returns nil for a character that no font has.
func (f Face) glyph(r rune, bold bool) *glyph {
	if f.own != nil {
		if g := load(f.own, indexOf(f.own, r)); g != nil && g.shows(r) {
			if bold {
				g.embolden()
			}
			return g
		}
	}
	from := goFont(bold)
	if r == '0' { // its last glyph is a zero with no slash, which a small sum does not confuse with 8
		return load(from, sfnt.GlyphIndex(from.NumGlyphs()-1))
	}
	return load(from, indexOf(from, r))
}

// shows is false for a glyph of a damaged font that would print nothing, or lie under the next.
func (g *glyph) shows(r rune) bool {
	return (len(g.contours) > 0 || unicode.IsSpace(r)) && (g.advance > 0 || unicode.IsMark(r))
}

func indexOf(from *sfnt.Font, r rune) sfnt.GlyphIndex {
	index, _ := from.GlyphIndex(nil, r) // it is 0 with an error
	return index
}

// load returns nil also for a glyph that is broken, or is a bitmap.
func load(from *sfnt.Font, index sfnt.GlyphIndex) *glyph {
	// With these, the curves of a bold glyph keep within the 16 bits of TrueType's counts and steps.
	const mostSegments, farthest = 2000, 7 * em

	if index == 0 {
		return nil
	}
	var buffer sfnt.Buffer
	advance, err := from.GlyphAdvance(&buffer, index, em, font.HintingNone)
	if err != nil || advance < 0 || advance > farthest {
		return nil
	}
	segments, err := from.LoadGlyph(&buffer, index, em, nil)
	if err != nil || len(segments) > mostSegments || !segments.Bounds().In(fixed.R(-farthest>>6, -farthest>>6, farthest>>6, farthest>>6)) {
		return nil
	}
	g := &glyph{advance: float64(advance)}
	for _, segment := range segments {
		g.add(segment)
	}
	return g
}

func (g *glyph) add(segment sfnt.Segment) {
	at := func(i int) drawing.Point {
		return drawing.Point{X: float64(segment.Args[i].X), Y: float64(segment.Args[i].Y)}
	}
	if segment.Op == sfnt.SegmentOpMoveTo || len(g.contours) == 0 {
		g.contours = append(g.contours, []node{{Point: at(0)}})
		return
	}
	contour := &g.contours[len(g.contours)-1]
	switch segment.Op {
	case sfnt.SegmentOpQuadTo:
		*contour = append(*contour, node{at(0), true}, node{Point: at(1)})
	case sfnt.SegmentOpCubeTo:
		*contour = append(*contour, quadratics((*contour)[len(*contour)-1].Point, at(0), at(1), at(2))...)
	default:
		*contour = append(*contour, node{Point: at(0)})
	}
}

// quadratics halves a cubic curve of PostScript outlines (de Casteljau), and gives each half
// the quadratic curve that meets it at its ends and its middle.
func quadratics(from, first, second, to drawing.Point) []node {
	between := func(a, b drawing.Point) drawing.Point { return a.Plus(b).Times(0.5) }
	control := func(a, b, c, d drawing.Point) node {
		return node{b.Plus(c).Times(3).Minus(a.Plus(d)).Times(0.25), true}
	}
	left, inner, right := between(from, first), between(first, second), between(second, to)
	before, after := between(left, inner), between(inner, right)
	middle := between(before, after)
	return []node{control(from, left, before, middle), {Point: middle}, control(middle, after, right, to), {Point: to}}
}

// embolden overprints a glyph with shifted copies, since a user gives one weight.
func (g *glyph) embolden() {
	const across, up = 48, 24
	plain := g.contours
	for _, shift := range []drawing.Point{{X: across}, {Y: -up}, {X: across, Y: -up}} {
		for _, contour := range plain {
			moved := make([]node, len(contour))
			for i, n := range contour {
				moved[i] = node{n.Plus(shift), n.control}
			}
			g.contours = append(g.contours, moved)
		}
	}
	if g.advance > 0 {
		g.advance += across
	}
}

// Advance returns the width of a character in ems, or 0 if no font has it.
func (f Face) Advance(r rune, bold bool) float64 {
	if g := f.glyph(r, bold); g != nil {
		return g.advance / em
	}
	return 0
}

// Outline returns a text's polygons, to be filled by the nonzero rule. They stray from its curves
// by about the tolerance. The anchor is the share of its width that lies left of the point.
func (f Face) Outline(text string, bold bool, size, tolerance float64, at drawing.Point, anchor float64) (polygons [][]drawing.Point) {
	width := 0.0
	for _, r := range Composed(text) {
		if g := f.glyph(r, bold); g != nil {
			for _, contour := range g.contours {
				polygons = append(polygons, flattened(contour, width, tolerance*em/size))
			}
			width += g.advance
		}
	}
	for _, polygon := range polygons {
		for i, p := range polygon {
			polygon[i] = at.Plus(p.Minus(drawing.Point{X: anchor * width}).Times(size / em))
		}
	}
	return polygons
}

func flattened(contour []node, shift, tolerance float64) (polygon []drawing.Point) {
	const mostSteps = 16
	at := func(i int) drawing.Point { return contour[i].Plus(drawing.Point{X: shift}) }
	for i, n := range contour {
		switch {
		case n.control:
			bend := at(i - 1).Plus(at(i + 1)).Minus(at(i).Times(2)).Length()
			polygon = drawing.Curve(polygon, at(i), at(i+1), 1+int(min(mostSteps, math.Sqrt(bend/(4*tolerance)))))
		case i == 0 || !contour[i-1].control:
			polygon = append(polygon, at(i))
		}
	}
	return polygon
}
