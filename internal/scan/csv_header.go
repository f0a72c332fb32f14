package scan

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A header names a puzzle or a solution, or has a column for each cell.
type header struct {
	line      int
	delimiter byte
	names     [][]byte    // by column
	roles     []keys.Role // by column
	counts    []bool      // by column: a number there is a count of clues
	errors    int         // the column "error", or -1
	firstCell int         // of a column for each cell, or -1

	// Below a loose header, such as Markdown's or "id,grid", the records are read
	// as lines. It only shows which lines are records without a puzzle.
	loose bool

	mayBeTitle bool // as "Puzzle 1, easy" may
}

// readHeader returns the header that l is, or nil.
func readHeader(l *Line, splitter *fieldSplitter, side int) *header {
	h := header{line: l.Start.Line, errors: -1}
	h.delimiter, _ = CommonestDelimiter(l.Text)
	if h.delimiter == 0 {
		// A lone word may be a title, unless it is just what a Writer puts there.
		h.delimiter, h.loose = ',', string(bytes.Trim(l.Text, `" `)) != "puzzle"
		h.mayBeTitle = h.loose
		if bytes.IndexByte(l.Text, '|') >= 0 {
			h.delimiter, h.mayBeTitle = '|', false
		}
	}
	names := splitter.split(l.Text, l.Start, h.delimiter)
	if mayHoldPuzzle(names, side) {
		return nil
	}
	for i, name := range names {
		h.names, h.roles = append(h.names, name.text), append(h.roles, keys.RoleOf(name.text))
		h.counts = append(h.counts, bytes.EqualFold(name.text, []byte("clues")) || bytes.EqualFold(name.text, []byte("givens")))
		h.mayBeTitle = h.mayBeTitle || h.roles[i] != keys.Unnamed && ascii.Count(name.text, ascii.IsDigit) > 0
		if bytes.EqualFold(name.text, []byte("error")) {
			h.errors = i
		}
	}
	h.firstCell = firstCellColumn(names, side*side)
	switch {
	case h.loose && len(names) == 1:
		if h.roles[0] != keys.Puzzle || ascii.Count(l.Text, ascii.IsDigit) > 0 {
			return nil
		}
	case h.firstCell >= 0, h.has(keys.Puzzle), h.has(keys.Solution):
	case h.has(keys.Board):
		// A rule's column may hold a list, which a line would take for the start of JSON.
		h.loose = h.loose || !slices.ContainsFunc(h.names, func(name []byte) bool { return keys.NamesRule(string(name)) })
	default:
		return nil
	}
	return &h
}

func (h *header) has(as keys.Role) bool { return slices.Contains(h.roles, as) }

func (h *header) wrongLength(fields []field) *Error {
	return OnLine(fields[0].at.Line).Errorf("record has %s, but the header has %d", Plural(len(fields), "field"), len(h.roles))
}

// firstCellColumn finds as many different names in a row as there are cells, each with a
// digit, such as "r1c1" to "r9c9", or 0 to 80.
func firstCellColumn(names []field, cells int) int {
	seen := map[string]bool{}
	for i, name := range names {
		if ascii.Count(name.text, ascii.IsDigit) == 0 || seen[string(name.text)] {
			clear(seen)
			continue
		}
		seen[string(name.text)] = true
		if len(seen) == cells {
			return i + 1 - cells
		}
	}
	return -1
}

// CommonestDelimiter returns the comma, semicolon or tab that text has most of, or 0.
func CommonestDelimiter(text []byte) (delimiter byte, most int) {
	for _, char := range []byte(",;\t") {
		if n := bytes.Count(text, []byte{char}); n > most {
			delimiter, most = char, n
		}
	}
	return delimiter, most
}
