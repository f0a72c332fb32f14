package scan

import (
	"bytes"
	"regexp"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A valueReader finds the puzzles that stand in one line, or in one value of a container.
// It tries the signatures, and then the grid reader.
type valueReader struct {
	grids GridReader
	side  int
	depth int // of the text within values of other texts
	finds []Find
	value Line
}

// deepestText bounds the texts within values of texts, such as JSON in a CSV field.
const deepestText = 3

// inLine returns the puzzles of a line, which are valid until the next call.
func (v *valueReader) inLine(l *Line) []Find { return v.read(l, v.grids.Runs) }

func (v *valueReader) read(l *Line, readGrids func([]Find, *Line) []Find) []Find {
	v.finds = v.inObject(v.finds[:0], l)
	if f, ok := signedText(l); ok {
		v.finds = append(v.finds, f)
	} else {
		v.finds = readGrids(v.finds, l)
	}
	return v.finds
}

// objectStart matches an object's first key. Its quotes are doubled in a CSV field.
var objectStart = regexp.MustCompile(`\{\s*(""?[^"]+""?|'[^']+'|\w+)\s*:`)

// inObject appends the puzzles of an object that is only a part of l, as in the export of
// a database. If there are any, it leaves in l what comes before the object.
func (v *valueReader) inObject(finds []Find, l *Line) []Find {
	if bytes.IndexByte(l.raw, '{') < 0 {
		return finds
	}
	at := objectStart.FindIndex(l.raw)
	if at == nil {
		return finds
	}
	text := l.raw[at[0]:]
	if bytes.HasPrefix(text, []byte(`{""`)) { // a CSV field, with no header that says so
		text = bytes.ReplaceAll(text, []byte(`""`), []byte(`"`))
	}
	within := v.inText(finds, text, OnLine(l.Start.Line))
	if len(within) > len(finds) {
		l.set(l.raw[:at[0]], l.Start)
	}
	return within
}

// inValue returns the puzzles in a CSV field, a string or an XML value.
func (v *valueReader) inValue(value []byte, at Position) []Find {
	const shortestValue = len("8E+78")
	if len(value) < shortestValue {
		return nil
	}
	if len(value) == v.side*v.side {
		if cells := make([]byte, len(value)); v.grids.Plain(cells, value) {
			v.finds = append(v.finds[:0], Find{Cells: cells, Line: at.Line})
			return v.finds
		}
	}
	l := &v.value
	l.set(bytes.Trim(value, "\r\n"), at)
	if layout := rowsOfLabels(value, v.side); layout != nil {
		v.finds = append(v.finds[:0], Map(layout, at.Line))
		return v.finds
	}
	if indexLineEnd(bytes.TrimSpace(value)) < 0 {
		return v.read(l, v.grids.Value)
	}
	v.finds = v.finds[:0]
	if f, ok := signedText(l); ok && f.Signature == OpenSudoku {
		v.finds = append(v.finds, f)
	} else if len(value) >= shortestMiss(v.side) {
		v.finds = v.inText(v.finds, value, at)
	}
	return v.finds
}

// inText appends the puzzles of a value that is a text of its own. Its errors are vague,
// since it may as well be a note.
func (v *valueReader) inText(finds []Find, text []byte, at Position) []Find {
	if v.depth == deepestText {
		return finds
	}
	inner := newScanner(sourceOf(text), v.grids, v.depth+1)
	for f := inner.Next(); f != nil; f = inner.Next() {
		within := *f
		within.Cells = bytes.Clone(f.Cells)
		within.Line, within.Column, within.Role, within.Tall, within.loose = at.Line, 0, keys.Unnamed, false, false
		if f.Err != nil {
			within.Err, within.Vague = &Error{at, f.Err.Cause}, !isRefusal(f.Err)
		}
		if f.Err == nil && f.Layout != nil && isEmpty(f.Cells) { // its grid may be another value of the record
			within = Map(f.Layout, at.Line)
		}
		finds = append(finds, within)
	}
	return finds
}

// addValue adds the puzzles of a named value to a record, and reports whether it has a grid or a map.
func (v *valueReader) addValue(to *record, value []byte, at Position, as keys.Role, format Format, out *sequence) (isGrid bool) {
	finds := v.inValue(value, at)
	for _, f := range finds {
		f.Role, f.Format, f.Vague = as, format, f.Vague && as != keys.Puzzle
		f.spotMap()
		isGrid = isGrid || f.standsForItself()
		to.add(f, out)
	}
	if len(finds) == 0 && as == keys.Puzzle {
		to.missPuzzle(value, at, v.side)
	}
	return isGrid
}

// standsForItself reports whether sifting accounts for f, so that its name need not be weighed.
func (f *Find) standsForItself() bool {
	return f.isMap || f.Role != keys.Aside && (f.Err == nil || !f.Vague)
}
