package classic

import (
	"bytes"
	"regexp"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// A rowStyle is how a row sets its cells apart.
type rowStyle struct {
	delimiter byte // ',', ';' or '\t' if there is a field for each cell
	bars      int
	spaced    bool // each cell is a token of its own
}

var (
	// cellEnds may stand between the cells of a row.
	cellEnds = ascii.SetOf(" \t,;:|!/\\\"'`()[]{}")

	// padding may stand round the cell in a field.
	padding = ascii.SetOf(" \t\"'`()[]{}")

	// rowPrefix matches the marks of a quoted mail, and a label such as "Row 3:".
	rowPrefix = regexp.MustCompile(`^(?:> ?)*(?: *(?i:row) ?\d ?[:=]?)?`)

	// hashMark matches a '#' that points out a cell in a framed row, and so begins no comment.
	hashMark = regexp.MustCompile(`^#[1-9].*\|`)

	// markup matches the tags of forums and of HTML.
	markup = regexp.MustCompile(`\[/?[a-zA-Z]{2,}(=[^\]]{0,40})?\]|</?[a-zA-Z]+ ?/?>`)
)

// rowSpan returns the part of a line that may be a row: what is left without a
// comment, a prefix and markup at its ends.
func rowSpan(text []byte) scan.Span {
	s := scan.Span{Start: 0, End: len(text)}
	if i := bytes.IndexByte(text, '#'); i > 0 && !hashMark.Match(text[i:]) {
		if text[i-1] == ' ' || text[i-1] == '\t' && scan.IsComment(text[i:]) {
			s.End = i
		}
	}
	if i := bytes.Index(text[:s.End], []byte("//")); i > 0 {
		s.End = i
	}
	if rest := ascii.TrimSpace(text); len(rest) > 0 && (rest[0] == '>' || rest[0]|0x20 == 'r') {
		s.Start = len(rowPrefix.Find(text[:s.End]))
	}
	if bytes.IndexByte(text, '[') >= 0 || bytes.IndexByte(text, '<') >= 0 {
		for _, tag := range markup.FindAllIndex(text[:s.End], 4) {
			if tag[0] <= s.Start {
				s.Start = max(s.Start, tag[1])
			} else {
				s.End = min(s.End, tag[0])
			}
		}
	}
	s.Start = min(s.Start, s.End)
	return s
}

// splitFields appends the fields of a row to fields. An empty one is an empty
// cell. Unless one is true, a field may also be a run of several cells.
func splitFields(fields []scan.Span, text []byte, s scan.Span) (_ []scan.Span, style rowStyle, one bool) {
	style.bars = bytes.Count(text[s.Start:s.End], []byte("|"))
	switch {
	case style.bars >= 8:
		if cells, ok := splitCellBars(fields, text, s); ok {
			return cells, style, true
		}
	case style.bars == 2 || style.bars == 4:
		if cells, ok := splitByPlace(fields, text, s); ok {
			return cells, style, true
		}
	case len(text) == 9 && ascii.Count(text, isClue) < 9 && len(bytes.Trim(text, " 123456789")) == 0:
		// Spaces are the blanks.
		for i, char := range text {
			fields = append(fields, scan.Span{Start: i, End: i + ascii.Count([]byte{char}, isClue)})
		}
		return fields, style, true
	case style.bars == 0:
		if delimiter, n := scan.CommonestDelimiter(text[s.Start:s.End]); n >= 4 {
			closer := bytes.LastIndexAny(text[s.Start:s.End], ")]}")
			if closer >= 0 && len(bytes.Trim(text[s.Start+closer+1:s.End], ",; ")) == 0 {
				s.End = s.Start + closer // the comma after a list in source code
			}
			if cells, ok := splitAt(fields, text, s, delimiter); ok {
				style.delimiter = delimiter
				return cells, style, true
			}
		}
	}
	return splitTokens(fields, text, s), style, false
}

// splitTokens takes any run of spaces and punctuation as one separator. A '+' is
// one too, except as the mark of a placed digit.
func splitTokens(tokens []scan.Span, text []byte, s scan.Span) []scan.Span {
	start := s.Start
	for i := s.Start; i <= s.End; i++ {
		if i < s.End && !cellEnds[text[i]] {
			isSign := i+1 < s.End && ascii.IsDigit(text[i+1]) && (i == start || text[i-1]|0x20 == 'e')
			if text[i] != '+' || isSign {
				continue
			}
		}
		if i > start {
			tokens = append(tokens, scan.Span{Start: start, End: i})
		}
		start = i + 1
	}
	return tokens
}

// splitAt cuts at each delimiter, and reports whether no field has two cells.
func splitAt(fields []scan.Span, text []byte, s scan.Span, delimiter byte) ([]scan.Span, bool) {
	for start := s.Start; start <= s.End; {
		field := scan.Span{Start: start, End: s.End}
		if n := bytes.IndexByte(text[start:s.End], delimiter); n >= 0 {
			field.End = start + n
		}
		start = field.End + 1
		for field.Len() > 0 && padding[text[field.Start]] {
			field.Start++
		}
		for field.Len() > 0 && padding[text[field.End-1]] {
			field.End--
		}
		value := text[field.Start:field.End]
		if len(value) > 1 && bytes.ContainsAny(value, " \t,;") && !isPhrase(value) && string(value) != noBreakSpace {
			return nil, false
		}
		fields = append(fields, field)
	}
	return fields, true
}

// isPhrase reports whether a field of two characters or more begins with a word.
func isPhrase(field []byte) bool {
	return ascii.IsLetter(field[0]) && ascii.IsLetter(field[1]) && !isCell(field[0])
}

// splitCellBars reads a row with a bar between all cells, as in Markdown.
func splitCellBars(fields []scan.Span, text []byte, s scan.Span) ([]scan.Span, bool) {
	fields, ok := splitAt(fields, text, s, '|')
	for i, field := range fields {
		fields[i] = withoutMarkdown(text, field)
	}
	if !ok || len(fields) == 9 {
		return fields, ok
	}
	if fields[len(fields)-1].Len() == 0 {
		fields = fields[:len(fields)-1]
	}
	if fields[0].Len() == 0 {
		fields = append(fields[:0], fields[1:]...)
	}
	// "||" is an empty cell in Markdown, and elsewhere the edge of a box.
	kept := fields[:0]
	for _, field := range fields {
		isEdge := len(fields) > 10 && len(fields) < 16 && field.Len() == 0 && field.Start > 0 && text[field.Start-1] == '|'
		if !isEdge {
			kept = append(kept, field)
		}
	}
	return kept, true
}

// withoutMarkdown narrows "**5**" to its digit, `\*` to its star, and "&nbsp;" to nothing.
func withoutMarkdown(text []byte, s scan.Span) scan.Span {
	switch field := text[s.Start:s.End]; {
	case len(field) > 4 && field[2] != '*' && bytes.HasPrefix(field, []byte("**")) && bytes.HasSuffix(field, []byte("**")):
		return scan.Span{Start: s.Start + 2, End: s.End - 2}
	case len(field) == 2 && field[0] == '\\':
		return scan.Span{Start: s.Start + 1, End: s.End}
	case string(field) == noBreakSpace:
		return scan.Span{Start: s.End, End: s.End}
	}
	return s
}

const noBreakSpace = "&nbsp;"

// splitByPlace reads three boxes between bars, in which only its place tells a
// digit's column, because the blank is a space.
func splitByPlace(cells []scan.Span, text []byte, s scan.Span) ([]scan.Span, bool) {
	bars := make([]int, 0, 4)
	for i := s.Start; i < s.End; i++ {
		if text[i] == '|' {
			bars = append(bars, i)
		}
	}
	if len(bars) == 4 {
		if bars[1]-bars[0] != bars[2]-bars[1] || bars[3]-bars[2] != bars[2]-bars[1] {
			return nil, false
		}
		s, bars = scan.Span{Start: bars[0] + 1, End: bars[3]}, bars[1:3]
	}
	digits := ascii.Count(text[s.Start:s.End], isClue)
	if digits >= 9 || digits+2+bytes.Count(text[s.Start:s.End], []byte(" ")) != s.Len() {
		return nil, false
	}
	width := bars[1] - bars[0] - 1
	for _, layout := range boxLayouts {
		if layout.width != width {
			continue
		}
		found := 0
		for i := range 9 {
			at := bars[0] - width + i/3*(width+1) + layout.first + i%3*layout.pitch
			if s.Start <= at && at < s.End && isClue(text[at]) {
				cells, found = append(cells, scan.Span{Start: at, End: at + 1}), found+1
			} else {
				cells = append(cells, scan.Span{Start: s.Start, End: s.Start})
			}
		}
		if found == digits {
			return cells, true
		}
		cells = cells[:0]
	}
	return nil, false
}

// boxLayouts are the ways to space three cells in the width between two bars.
var boxLayouts = [...]struct{ width, first, pitch int }{
	{3, 0, 1}, {5, 0, 2}, {6, 0, 2}, {6, 1, 2}, {7, 1, 2}, {9, 1, 3}, {11, 1, 4}, {11, 2, 3}, {13, 2, 4},
}
