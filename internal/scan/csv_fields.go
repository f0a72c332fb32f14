package scan

import (
	"bytes"
	"encoding/csv"
	"slices"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

type field struct {
	text []byte
	at   Position
}

// mayHoldPuzzle reports whether the field is long enough for a damaged grid. For the
// smallest grids a word is too, so there it must be more than letters.
func (f field) mayHoldPuzzle(side int) bool {
	isWords := len(f.text) < shortestMiss(9) && 2*ascii.Count(f.text, ascii.IsLetter) > len(f.text)
	return len(f.text) >= shortestMiss(side) && !isWords
}

func mayHoldPuzzle(fields []field, side int) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.mayHoldPuzzle(side) })
}

// A fieldSplitter gives encoding/csv one record at a time, since other forms may
// stand between the records.
type fieldSplitter struct {
	input  bytes.Reader
	csv    *csv.Reader
	fields []field
}

// split returns the fields of a record, which are valid until the next call.
func (s *fieldSplitter) split(text []byte, at Position, delimiter byte) []field {
	if s.csv == nil {
		s.csv = csv.NewReader(&s.input)
		s.csv.LazyQuotes, s.csv.ReuseRecord, s.csv.FieldsPerRecord = true, true, -1
	}
	s.input.Reset(text)
	s.csv.Comma, s.csv.TrimLeadingSpace = rune(delimiter), delimiter != '\t' && bytes.IndexByte(text, '"') >= 0
	values, err := s.csv.Read()
	s.fields = s.fields[:0]
	if err != nil {
		return nil
	}
	// encoding/csv counts bytes, and an Error characters.
	line, _ := s.csv.FieldPos(0)
	passed := 0
	for i, value := range values {
		fieldLine, column := s.csv.FieldPos(i)
		for ; line < fieldLine; line++ {
			_, text, _ = bytes.Cut(text, []byte("\n"))
			at, passed = Position{at.Line + 1, 1}, 0
		}
		at.Column += utf8.RuneCount(text[passed : column-1])
		passed = column - 1
		f := field{[]byte(value), at}
		if bytes.HasPrefix(text[passed:], []byte(`"`)) {
			f.at.Column++
		}
		mayHaveSpacesAsBlanks := len(f.text) == 81
		if trimmed := bytes.TrimLeft(f.text, " "); !mayHaveSpacesAsBlanks || len(trimmed) == 0 {
			f.at.Column += len(f.text) - len(trimmed)
			f.text = bytes.TrimRight(trimmed, " ")
		}
		s.fields = append(s.fields, f)
	}
	for err == nil { // leave nothing behind for the next record
		_, err = s.csv.Read()
	}
	return s.fields
}

// endsInQuotes reports whether text has a field whose opening quote is not closed,
// so that its record goes on in the next line.
func endsInQuotes(text []byte, delimiter byte, inQuotes bool) bool {
	atStart := !inQuotes
	for _, char := range text {
		switch {
		case char == '"' && (inQuotes || atStart):
			inQuotes = !inQuotes
			atStart = !inQuotes // a doubled quote opens the field again
		case char != ' ':
			atStart = !inQuotes && char == delimiter
		}
	}
	return inQuotes
}
