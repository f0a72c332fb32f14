package parse

import (
	"bytes"
	"regexp"
)

// A rowStyle is how a row sets its cells apart.
type rowStyle struct {
	delimiter byte // ',', ';' or '\t' if there is a field for each cell
	bars      int
	spaced    bool // each cell is a token of its own
}

var (
	// cellEnds may stand between the cells of a row.
	cellEnds = charsOf(" \t,;:|!/\\\"'`()[]{}")

	// padding may stand round the cell in a field.
	padding = charsOf(" \"'`()[]{}")

	// rowPrefix matches the marks of a quoted mail, and a label such as "Row 3:".
	rowPrefix = regexp.MustCompile(`^(?:> ?)*(?: *(?i:row) ?\d ?[:=]?)?`)

	// hashMark matches a '#' that points out a cell in a framed row, and so begins no comment.
	hashMark = regexp.MustCompile(`^#[1-9].*\|`)

	// markup matches the tags of forums and of HTML.
	markup = regexp.MustCompile(`\[/?[a-zA-Z]{2,}(=[^\]]{0,40})?\]|</?[a-zA-Z]+ ?/?>`)
)

// rowSpan returns the part of a line that may be a row: what is left without a
// comment, a prefix and markup at its ends.
func rowSpan(text []byte) span {
	s := span{0, len(text)}
	if i := bytes.IndexByte(text, '#'); i > 0 && isSpace(text[i-1]) && (text[i-1] == ' ' || !hashData.Match(text[i:])) && !hashMark.Match(text[i:]) {
		s.end = i
	}
	if i := bytes.Index(text[:s.end], []byte("//")); i > 0 {
		s.end = i
	}
	if rest := trimSpace(text); len(rest) > 0 && (rest[0] == '>' || rest[0]|0x20 == 'r') {
		s.start = len(rowPrefix.Find(text[:s.end]))
	}
	if bytes.IndexByte(text, '[') >= 0 || bytes.IndexByte(text, '<') >= 0 {
		for _, tag := range markup.FindAllIndex(text[:s.end], 4) {
			if tag[0] <= s.start {
				s.start = max(s.start, tag[1])
			} else {
				s.end = min(s.end, tag[0])
			}
		}
	}
	s.start = min(s.start, s.end)
	return s
}

// splitFields appends the fields of a row to fields. An empty one is an empty
// cell. Unless one is true, a field may also be a run of several cells.
func splitFields(fields []span, text []byte, s span) (_ []span, style rowStyle, one bool) {
	style.bars = bytes.Count(text[s.start:s.end], []byte("|"))
	switch {
	case style.bars >= 8:
		if cells, ok := splitCellBars(fields, text, s); ok {
			return cells, style, true
		}
	case style.bars == 2 || style.bars == 4:
		if cells, ok := splitByPlace(fields, text, s); ok {
			return cells, style, true
		}
	case len(text) == 9 && count(text, isClue) < 9 && len(bytes.Trim(text, " 123456789")) == 0: // spaces are the blanks
		for i, char := range text {
			fields = append(fields, span{i, i + count([]byte{char}, isClue)})
		}
		return fields, style, true
	case style.bars == 0:
		if delimiter, n := commonestDelimiter(text[s.start:s.end]); n >= 4 {
			if closer := bytes.LastIndexAny(text[s.start:s.end], ")]}"); closer >= 0 && len(bytes.Trim(text[s.start+closer+1:s.end], ",; ")) == 0 {
				s.end = s.start + closer // the comma after a list in source code
			}
			if cells, ok := splitAt(fields, text, s, delimiter); ok {
				style.delimiter = delimiter
				return cells, style, true
			}
		}
	}
	return splitTokens(fields, text, s), style, false
}

func commonestDelimiter(text []byte) (delimiter byte, most int) {
	for _, char := range []byte(",;\t") {
		if n := bytes.Count(text, []byte{char}); n > most {
			delimiter, most = char, n
		}
	}
	return delimiter, most
}

// splitTokens takes any run of spaces and punctuation as one separator. A '+' is
// one too, except as the mark of a placed digit.
func splitTokens(tokens []span, text []byte, s span) []span {
	start := s.start
	for i := s.start; i <= s.end; i++ {
		if i < s.end && !cellEnds[text[i]] {
			isSign := i+1 < s.end && isDigit(text[i+1]) && (i == start || text[i-1]|0x20 == 'e')
			if text[i] != '+' || isSign {
				continue
			}
		}
		if i > start {
			tokens = append(tokens, span{start, i})
		}
		start = i + 1
	}
	return tokens
}

// splitAt cuts at each delimiter, and reports whether no field has two cells.
func splitAt(fields []span, text []byte, s span, delimiter byte) ([]span, bool) {
	for start := s.start; start <= s.end; {
		field := span{start, s.end}
		if n := bytes.IndexByte(text[start:s.end], delimiter); n >= 0 {
			field.end = start + n
		}
		start = field.end + 1
		for field.len() > 0 && (padding[text[field.start]] || text[field.start] == '\t') {
			field.start++
		}
		for field.len() > 0 && (padding[text[field.end-1]] || text[field.end-1] == '\t') {
			field.end--
		}
		if value := text[field.start:field.end]; len(value) > 1 && bytes.ContainsAny(value, " \t,;") && !isPhrase(value) && string(value) != noBreakSpace {
			return nil, false
		}
		fields = append(fields, field)
	}
	return fields, true
}

// isPhrase reports whether a field of two characters or more begins with a word.
func isPhrase(field []byte) bool {
	return isLetter(field[0]) && isLetter(field[1]) && !isCell(field[0])
}

// splitCellBars reads a row with a bar between all cells, as in Markdown.
func splitCellBars(fields []span, text []byte, s span) ([]span, bool) {
	fields, ok := splitAt(fields, text, s, '|')
	for i, field := range fields {
		fields[i] = withoutMarkdown(text, field)
	}
	if !ok || len(fields) == 9 {
		return fields, ok
	}
	if fields[len(fields)-1].len() == 0 {
		fields = fields[:len(fields)-1]
	}
	if fields[0].len() == 0 {
		fields = append(fields[:0], fields[1:]...)
	}
	// "||" is an empty cell in Markdown, and elsewhere the edge of a box.
	kept := fields[:0]
	for _, field := range fields {
		isEdge := len(fields) > 10 && len(fields) < 16 && field.len() == 0 && field.start > 0 && text[field.start-1] == '|'
		if !isEdge {
			kept = append(kept, field)
		}
	}
	return kept, true
}

// withoutMarkdown narrows "**5**" to its digit, `\*` to its star, and "&nbsp;" to nothing.
func withoutMarkdown(text []byte, s span) span {
	switch field := text[s.start:s.end]; {
	case len(field) > 4 && field[2] != '*' && bytes.HasPrefix(field, []byte("**")) && bytes.HasSuffix(field, []byte("**")):
		return span{s.start + 2, s.end - 2}
	case len(field) == 2 && field[0] == '\\':
		return span{s.start + 1, s.end}
	case string(field) == noBreakSpace:
		return span{s.end, s.end}
	}
	return s
}

const noBreakSpace = "&nbsp;"

// splitByPlace reads three boxes between bars, in which only its place tells a
// digit's column, because the blank is a space.
func splitByPlace(cells []span, text []byte, s span) ([]span, bool) {
	bars := make([]int, 0, 4)
	for i := s.start; i < s.end; i++ {
		if text[i] == '|' {
			bars = append(bars, i)
		}
	}
	if len(bars) == 4 {
		if bars[1]-bars[0] != bars[2]-bars[1] || bars[3]-bars[2] != bars[2]-bars[1] {
			return nil, false
		}
		s, bars = span{bars[0] + 1, bars[3]}, bars[1:3]
	}
	digits := count(text[s.start:s.end], isClue)
	if digits >= 9 || digits+2+bytes.Count(text[s.start:s.end], []byte(" ")) != s.len() {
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
			if s.start <= at && at < s.end && isClue(text[at]) {
				cells, found = append(cells, span{at, at + 1}), found+1
			} else {
				cells = append(cells, span{s.start, s.start})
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
