package scan

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A jigsaw's layout, or map, has a label for each cell's region: a digit, a letter or
// a number. It is written in all the ways that a grid is.

// IsMap reports whether labels are a map of areas, which may be cages, or damaged regions. In
// a solution no two neighbours are alike, and in a map at least a third as many pairs as cells.
// It is for labels that cannot be a grid's cells, whose blanks are alike too.
func IsMap(labels []byte) bool {
	side, alike := SideOf(len(labels)), 0
	if side == 0 {
		return false
	}
	for row := range side {
		for i := row * side; i < (row+1)*side; i++ {
			if i > row*side && labels[i] == labels[i-1] {
				alike++
			}
			if row > 0 && labels[i] == labels[i-side] {
				alike++
			}
		}
	}
	return 3*alike >= len(labels)
}

// IsLayout reports whether labels are a map of regions: each is there as often as the grid has rows.
func IsLayout(labels []byte) bool {
	side := SideOf(len(labels))
	if side == 0 || !hasAreaAtTop(labels, side) || bytes.Count(labels, labels[:1]) != side {
		return false
	}
	return IsMap(labels) && !slices.ContainsFunc(labels, func(label byte) bool { return bytes.Count(labels, []byte{label}) != side })
}

// hasAreaAtTop reports whether one of the first eight cells is like the next, or the one
// below. It spares the full test to each solution that is read or written.
func hasAreaAtTop(labels []byte, side int) bool {
	top := binary.LittleEndian.Uint64(labels)
	beside, below := top^binary.LittleEndian.Uint64(labels[1:]), top^binary.LittleEndian.Uint64(labels[side:])
	return ((beside-eachByte)&^beside|(below-eachByte)&^below)&(0x80*eachByte) != 0 // a zero byte borrows
}

// Map returns the Find that is only a layout, and has no reading as a grid.
func Map(labels []byte, line int) Find {
	return Find{Layout: slices.Clone(labels), isMap: true, Line: line}
}

// spotMap marks a grid whose digits are a layout, unless it is named the puzzle. An error
// about its alphabet then no longer counts.
func (f *Find) spotMap() {
	if f.Role != keys.Puzzle && f.Layout == nil && IsLayout(f.Cells) {
		f.Layout, f.isMap = slices.Clone(f.Cells), true
	}
}

// alone returns what a map is that belongs to no puzzle: a jigsaw with no givens. One in
// digits that has no name is a grid, though full of conflicts.
func (f Find) alone() Find {
	if f.Cells == nil || f.Role == keys.Aside {
		f.Cells, f.Err = make([]byte, len(f.Layout)), nil
	} else {
		f.Layout = nil
	}
	f.isMap, f.Role = false, keys.Puzzle
	return f
}

// Boxes returns the layout of boxes of a width that divides the side.
func Boxes(side, width int) []byte {
	labels := make([]byte, side*side)
	for i := range labels {
		labels[i] = byte(i/side/(side/width)*(side/width) + i%side/width)
	}
	return labels
}

// A label is the one or two characters of a cell in a map, or 0 for other text.
type label uint16

func labelOf(text []byte) label {
	var l label
	for _, char := range text {
		if len(text) > 2 || !ascii.IsDigit(char) && !ascii.IsLetter(char) {
			return 0
		}
		l = l<<8 | label(char)
	}
	return l
}

// numbered returns a byte for each label of a whole grid, or nil.
func numbered(labels []label, side int) []byte {
	if len(labels) != side*side || slices.Contains(labels, 0) {
		return nil
	}
	var seen []label
	layout := make([]byte, len(labels))
	for i, l := range labels {
		area := slices.Index(seen, l)
		if area < 0 {
			area, seen = len(seen), append(seen, l)
		}
		layout[i] = byte(area)
	}
	return layout
}

var labelEnds = ascii.SetOf(" \t,;|\"'[](){}")

// appendLabels appends a row of a map, whose labels are set apart or are one character each.
// It appends nothing for any other text.
func appendLabels(labels []label, text []byte, side int) []label {
	if len(text) < side || len(text) > 8*side {
		return labels
	}
	fields := bytes.FieldsFunc(text, func(char rune) bool { return char < 256 && labelEnds[char] })
	if len(fields) != side {
		fields = bytes.Split(bytes.Join(fields, nil), nil)
	}
	if len(fields) != side || slices.ContainsFunc(fields, func(field []byte) bool { return labelOf(field) == 0 }) {
		return labels
	}
	for _, field := range fields {
		labels = append(labels, labelOf(field))
	}
	return labels
}

// rowsOfLabels returns the layout that text is, if that has one mark between its rows, as in "AABB/AABB/CCDD/CCDD".
func rowsOfLabels(text []byte, side int) []byte {
	if len(text) != side*(side+1)-1 || !ascii.IsLetter(text[0]) || labelOf(text[side:side+1]) != 0 {
		return nil
	}
	if layout := bytes.ReplaceAll(text, text[side:side+1], nil); len(layout) == side*side && IsLayout(layout) {
		return layout
	}
	return nil
}

// labelRows are the last lines, if they may be rows of a map that are no rows of a grid.
type labelRows struct {
	labels []label
	lines  []int
}

// readLabels reports whether prose is the last row of a map.
func (s *Scanner) readLabels(text []byte) bool {
	rows, side := &s.labels, s.values.side
	more := appendLabels(rows.labels, text, side)
	if len(more) == len(rows.labels) {
		s.endLabels()
		return false
	}
	rows.labels, rows.lines = more, append(rows.lines, s.line.Start.Line)
	if len(rows.lines) > side { // the first was a title that is as long as a row
		rows.labels, rows.lines = rows.labels[side:], rows.lines[1:]
	}
	layout := numbered(rows.labels, side)
	if !IsMap(layout) {
		return false
	}
	f := Map(layout, rows.lines[0])
	f.Tall, *rows = true, labelRows{}
	s.out.addLoose(&f)
	return true
}

func (s *Scanner) endLabels() { s.labels = labelRows{s.labels.labels[:0], s.labels.lines[:0]} }
