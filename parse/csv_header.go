package parse

import (
	"bytes"
	"slices"
)

// A header names a puzzle or a solution, or has a column for each cell.
type header struct {
	line      int
	delimiter byte
	roles     []role // by column
	counts    []bool // by column: a number there is a count of clues
	errors    int    // the column "error", or -1
	firstCell int    // of 81 columns, or -1

	// Below a loose header, such as Markdown's or "id,grid", the records are read
	// as lines. It only shows which lines are records without a puzzle.
	loose bool

	mayBeTitle bool // as "Puzzle 1, easy" may
}

// readHeader returns the header that l is, or nil.
func readHeader(l *textLine, splitter *fieldSplitter) *header {
	h := header{line: l.line, errors: -1}
	if h.delimiter, _ = commonestDelimiter(l.text); h.delimiter == 0 {
		// A lone word may be a title, unless it is just what a Writer puts there.
		h.delimiter, h.loose = ',', string(bytes.Trim(l.text, `" `)) != "puzzle"
		if h.mayBeTitle = h.loose; bytes.IndexByte(l.text, '|') >= 0 {
			h.delimiter, h.mayBeTitle = '|', false
		}
	}
	names := splitter.split(l.text, l.position, h.delimiter)
	if slices.ContainsFunc(names, field.mayHoldPuzzle) {
		return nil
	}
	for i, name := range names {
		h.roles = append(h.roles, roleOf(name.text))
		h.counts = append(h.counts, bytes.EqualFold(name.text, []byte("clues")) || bytes.EqualFold(name.text, []byte("givens")))
		h.mayBeTitle = h.mayBeTitle || h.roles[i] != unnamed && count(name.text, isDigit) > 0
		if bytes.EqualFold(name.text, []byte("error")) {
			h.errors = i
		}
	}
	switch h.firstCell = firstCellColumn(names); {
	case h.loose && len(names) == 1:
		if h.roles[0] != rolePuzzle || count(l.text, isDigit) > 0 {
			return nil
		}
	case h.firstCell >= 0, h.names(rolePuzzle), h.names(roleSolution):
	case h.names(roleBoard):
		h.loose = true
	default:
		return nil
	}
	return &h
}

func (h *header) names(as role) bool { return slices.Contains(h.roles, as) }

func (h *header) wrongLength(fields []field) *Error {
	return errorAt(fields[0].at.line, 0, "record has %s, but the header has %d", plural(len(fields), "field"), len(h.roles))
}

// firstCellColumn finds 81 different names in a row that each have a digit, such
// as "r1c1" to "r9c9", or 0 to 80.
func firstCellColumn(names []field) int {
	seen := map[string]bool{}
	for i, name := range names {
		if count(name.text, isDigit) == 0 || seen[string(name.text)] {
			clear(seen)
		} else if seen[string(name.text)] = true; len(seen) == 81 {
			return i - 80
		}
	}
	return -1
}
