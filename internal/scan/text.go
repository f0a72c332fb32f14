package scan

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

var (
	// numberColumn matches the start of a header whose first column is named "#".
	numberColumn = regexp.MustCompile(`^#[,;\t]`)

	// hashData matches lines that only look like comments: an id such as "#12"
	// before a puzzle, a puzzle whose blank is "#", or a spreadsheet's error in the first field.
	hashData = regexp.MustCompile(`^#(\d{1,9}[.:)]?[ \t,;]+[^ ]{16}|[#1-9]*[1-9][#1-9]{40,}$|(N/A|NV|[^ a-z]{3,12}[!?])([,;\t]|$))`)
)

// IsComment reports whether trimmed text begins a comment.
func IsComment(text []byte) bool {
	return len(text) > 0 && (text[0] == '#' && !hashData.Match(text) || text[0] == '%' || bytes.HasPrefix(text, []byte("//")))
}

// readLine hands the next line to the first container that takes it.
func (s *Scanner) readLine() {
	if !s.nextLine() {
		return
	}
	text := ascii.TrimSpace(s.line.Text)
	if IsComment(text) && !s.table.claims(&s.line) {
		s.readComment(text)
		return
	}
	s.sawText = s.sawText || len(text) > 0
	if s.sections.skips(text, s.values.side) || s.readRecord() || s.readPassage() || s.readSamurai() {
		return
	}
	if finds := s.values.inLine(&s.line); len(finds) > 0 {
		s.addLine(finds)
		return
	}
	kind := ProseLine
	if !listsCells(text) {
		kind = s.rows.Classify(&s.line)
	}
	switch {
	case kind == GapLine:
		s.readGap(text)
		if keys.HasWord(text) { // a title between dashes, or an item of a list
			s.noteText(text)
		}
	case kind == RowLine:
		s.table.close()
		s.addRow(s.title)
	case !s.isEmbedded() && s.table.open(&s.line):
		s.endRows()
		if s.table.mayBeTitle {
			s.noteText(text)
		}
	case kind == SpreadLine:
		s.table.passLine(&s.line, &s.record)
		s.record.reset()
		s.noteText(text)
		s.addRow(s.roleOfLine())
	default:
		s.readProse(text)
	}
}

func (s *Scanner) addRow(role keys.Role) {
	s.endLabels()
	s.rows.Add(role)
	s.title, s.links = keys.Unnamed, linkList{}
}

func (s *Scanner) readComment(text []byte) {
	s.rows.Pause(text)
	switch {
	case string(text) == PuzzleMark:
		s.title = keys.Puzzle
	case numberColumn.Match(text) && !s.isEmbedded():
		s.table.open(&s.line)
	default:
		s.noteComment(text)
	}
}

// simpleSudokuFrame stands above each grid that Simple Sudoku and HoDoKu copy to
// the clipboard: first the clues, and then the player's board.
const simpleSudokuFrame = "*-----------*"

func (s *Scanner) readGap(text []byte) {
	s.rows.Pause(text)
	if string(text) == simpleSudokuFrame && s.title == keys.Unnamed {
		s.title = keys.Played
	}
	if len(text) == 1 { // a dash in place of a puzzle
		s.table.passText(&s.line)
	} else {
		s.table.pause()
	}
}

// addLine passes on the grids of one line.
func (s *Scanner) addLine(finds []Find) {
	s.endRows()
	s.endLabels()
	isRecord := s.table.passLine(&s.line, &s.record)
	s.links.meet(finds[0].isLink(), &s.out)
	if !isRecord && finds[0].Signature == Bare {
		s.noteBesideGrids()
	}
	if len(finds) == 1 && bytes.HasSuffix(ascii.TrimSpace(s.line.Text), []byte(PuzzleMark)) {
		finds[0].Role = keys.Puzzle
	}
	for _, f := range finds {
		if f.Marked {
			f.Format = Other
		}
		if len(finds) == 1 && f.Role != keys.Puzzle {
			f.Role = s.roleOfLine()
		}
		f.loose = true
		s.record.add(f, &s.out)
	}
	s.record.close(OneLine, &s.out)
	s.title = keys.Unnamed
}

// longestLabel is less than any run of cells, but for that of the smallest grid.
const longestLabel = 20

// roleOfLine goes by the title above the line, or a label such as "Solution:".
func (s *Scanner) roleOfLine() keys.Role {
	if s.title != keys.Unnamed {
		return s.title
	}
	end := bytes.IndexAny(s.line.Text[:min(len(s.line.Text), longestLabel+1)], ":=")
	return roleOfTitle(s.line.Text[:max(end, 0)])
}

func roleOfTitle(text []byte) keys.Role {
	if as := keys.RoleOf(text); as == keys.Solution || as == keys.Played {
		return as
	}
	return keys.Unnamed
}

func (s *Scanner) readProse(text []byte) {
	s.endRows()
	s.table.passText(&s.line)
	if s.readLabels(text) || s.links.takes(text, s.line.Start.Line, &s.out) {
		return
	}
	s.title = roleOfTitle(text)
	s.noteText(text)
	if n, err := strconv.ParseInt(string(bytes.TrimRight(text, ",;")), 10, 32); err == nil {
		s.out.number(int(n), s.line.Start.Line)
	}
}

// readPassage reports whether the line opens one of the passages, and reads that if
// so. What is beyond the limit of a line is left to be read as lines.
func (s *Scanner) readPassage() bool {
	passage := passageOpenedBy(s.line.Text)
	if passage == nil || s.isEmbedded() {
		return false
	}
	s.endRows()
	s.table.close()
	text, line := bytes.Clone(s.line.raw), s.line.Start.Line
	for !passage.isClosedBy(s.line.Text) && len(text) < maxLength && s.src.more() && s.nextLine() {
		text = append(append(text, '\n'), s.line.raw...)
	}
	if s.done || s.src.failed() && !passage.isClosedBy(s.line.Text) {
		return true
	}
	for _, f := range s.values.inText(nil, []byte(passage.plain(string(text))), OnLine(line)) {
		f.Format, f.Role = Other, s.title
		s.out.addLoose(&f)
	}
	s.title = keys.Unnamed
	return true
}

// readRecord reports whether the line begins a record of the open table.
func (s *Scanner) readRecord() bool {
	if !s.table.readsRecords() || len(ascii.TrimSpace(s.line.Text)) == 0 {
		return false
	}
	if len(bytes.Trim(s.line.Text, ",;\t \"")) == 0 {
		return s.table.confirmed
	}
	if s.table.confirmed {
		s.endRows()
	}
	text, at := s.line.raw, s.line.Start
	if !endsInQuotes(text, s.table.delimiter, false) {
		return s.table.reopen(&s.line) || s.table.read(text, at)
	}
	s.table.goOn()
	text = s.readQuotedLines()
	if !s.done && !s.table.read(text, at) {
		s.out.fail(OnLine(at.Line).Errorf("the record %s has no puzzle", Quote(text)), CSV)
	}
	return true
}

// readQuotedLines returns a record that has line ends within its quotes.
func (s *Scanner) readQuotedLines() []byte {
	text, first := slices.Clone(s.line.raw), s.line.Start.Line
	for {
		if !s.src.more() && !s.src.failed() {
			s.stop(OnLine(first).Errorf("a quote in this record is never closed"))
		}
		if s.done || !s.nextLine() {
			return nil
		}
		text = append(append(text, '\n'), s.line.raw...)
		if len(text) > maxLength {
			s.stop(tooLong(first, "the record"))
			return nil
		}
		if !endsInQuotes(s.line.raw, s.table.delimiter, true) {
			return text
		}
	}
}
