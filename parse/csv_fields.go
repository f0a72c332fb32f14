package parse

import (
	"bytes"
	"encoding/csv"
	"unicode/utf8"
)

type field struct {
	text []byte
	at   position
}

func (f field) mayHoldPuzzle() bool { return len(f.text) >= shortestMiss }

// A fieldSplitter gives encoding/csv one record at a time, since other forms may
// stand between the records.
type fieldSplitter struct {
	input  bytes.Reader
	csv    *csv.Reader
	fields []field
}

// split returns the fields of a record, which are valid until the next call.
func (s *fieldSplitter) split(text []byte, at position, delimiter byte) []field {
	if s.csv == nil {
		s.csv = csv.NewReader(&s.input)
		s.csv.LazyQuotes, s.csv.ReuseRecord, s.csv.FieldsPerRecord = true, true, -1
	}
	s.input.Reset(text)
	s.csv.Comma, s.csv.TrimLeadingSpace = rune(delimiter), delimiter != '\t' && bytes.IndexByte(text, '"') >= 0
	values, err := s.csv.Read()
	if s.fields = s.fields[:0]; err != nil {
		return nil
	}
	// encoding/csv counts bytes, and an Error characters.
	line, _ := s.csv.FieldPos(0)
	passed := 0
	for i, value := range values {
		fieldLine, column := s.csv.FieldPos(i)
		for ; line < fieldLine; line++ {
			_, text, _ = bytes.Cut(text, []byte("\n"))
			at, passed = position{at.line + 1, 1}, 0
		}
		at.column += utf8.RuneCount(text[passed : column-1])
		passed = column - 1
		f := field{[]byte(value), at}
		if bytes.HasPrefix(text[passed:], []byte(`"`)) {
			f.at.column++
		}
		if trimmed := bytes.TrimLeft(f.text, " "); len(f.text) != 81 || len(trimmed) == 0 { // or else its spaces may be blanks
			f.at.column += len(f.text) - len(trimmed)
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
