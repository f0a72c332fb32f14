package typeface

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/drawing"
)

// LastEmbedded is the greatest code of a character in a PDF's fonts, where codes have 16 bits.
const LastEmbedded = 0xfffd

// TrueType writes some characters, by their codes, as a plain TrueType file in which a code
// is also the number of its glyph. The PDF writer reads no other kind of font, and trusts what
// it reads, so it never sees a user's file. The layouts are OpenType's.
func (f Face) TrueType(characters map[rune]rune, bold bool) []byte {
	last := slices.Max(append(slices.Collect(maps.Keys(characters)), ' '))
	var glyf, loca, hmtx []byte
	mostPoints, mostContours := 0, 0
	for code := range last + 1 {
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		var g glyph
		if r, used := characters[code]; used {
			if found := f.glyph(r, bold); found != nil {
				g = *found
			}
		}
		record, left := g.record()
		glyf, hmtx = append(glyf, record...), shorts(hmtx, int(g.advance), left)
		mostPoints, mostContours = max(mostPoints, len(slices.Concat(g.contours...))), max(mostContours, len(g.contours))
	}
	const ascent, descent = em * 9 / 10, -em / 4
	count := int(last) + 1
	return fileOf(map[string][]byte{
		"glyf": glyf,
		"hmtx": hmtx,
		"loca": binary.BigEndian.AppendUint32(loca, uint32(len(glyf))),
		// The version, the magic number, no dates, the bounding box, and offsets of 32 bits.
		"head": shorts(nil, 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em, 0, 0, 0, 0, 0, 0, 0, 0, -em, -em, 3*em, 2*em, 0, 8, 2, 1, 0),
		"hhea": shorts(nil, 1, 0, ascent, descent, 0, 3*em, 0, 0, 3*em, 1, 0, 0, 0, 0, 0, 0, 0, count),
		"maxp": shorts(nil, 1, 0, count, mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		// One subtable, for Windows and Unicode, of format 4: one segment, and the one that ends them.
		"cmap": shorts(nil, 0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, int(last), 0xffff, 0, ' ', 0xffff, 0, 1, 0, 0),
		"name": shorts(nil, 0, 0, 6),
		"post": append(shorts(nil, 3, 0), make([]byte, 28)...),
	})
}

// shorts appends numbers of 16 bits, signed or not.
func shorts(to []byte, numbers ...int) []byte {
	for _, n := range numbers {
		to = binary.BigEndian.AppendUint16(to, uint16(n))
	}
	return to
}

// record returns the glyph as the table glyf has it, and its left side bearing.
func (g *glyph) record() (record []byte, left int) {
	if len(g.contours) == 0 {
		return nil, 0
	}
	var (
		ends, xs, ys        []int
		flags, across, down []byte
		before              drawing.Point
	)
	for _, contour := range g.contours {
		if last := len(contour) - 1; last > 0 && contour[last] == contour[0] {
			contour = contour[:last] // it closes by itself
		}
		for _, n := range contour {
			at := drawing.Point{X: math.Round(n.X), Y: math.Round(-n.Y)}
			xs, ys = append(xs, int(at.X)), append(ys, int(at.Y))
			across, down = shorts(across, int(at.X-before.X)), shorts(down, int(at.Y-before.Y))
			onCurve := byte(1)
			if n.control {
				onCurve = 0
			}
			flags, before = append(flags, onCurve), at
		}
		ends = append(ends, len(flags)-1)
	}
	const noInstructions = 0
	record = shorts(nil, len(ends), slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys))
	return padded(slices.Concat(shorts(record, append(ends, noInstructions)...), flags, across, down)), slices.Min(xs)
}

func padded(data []byte) []byte { return append(data, bytes.Repeat([]byte{0}, -len(data)&3)...) }

// fileOf leaves the checksums and the hints for searching 0. The PDF writer works out its own.
func fileOf(tables map[string][]byte) []byte {
	directory := shorts(nil, 1, 0, len(tables), 0, 0, 0)
	start := len(directory) + 16*len(tables)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		directory = append(directory, tag...)
		for _, number := range []int{0, start + len(body), len(tables[tag])} {
			directory = binary.BigEndian.AppendUint32(directory, uint32(number))
		}
		body = padded(append(body, tables[tag]...))
	}
	return append(directory, body...)
}
