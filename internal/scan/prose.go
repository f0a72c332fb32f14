package scan

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// This file weighs the free text round grids: labels, titles, comments and addresses.

var (
	// labelled matches a name of up to three words and its value, as in "Type: killer",
	// "const cages =" and "[Regions]". The last word is the key.
	labelled = regexp.MustCompile(`^\W{0,3}(?:[A-Za-z]+ ){0,2}([A-Za-z][\w+-]{0,30})["'*]{0,2}(?: *[:=]|\]$)`)

	// twoCells matches a list of cells. With one, a line is more likely a remark.
	twoCells = regexp.MustCompile(`(?i)\br\d\d?c\d\d?\W{0,4}r\d\d?c\d`)

	// twoSquares is twoCells for names such as "A1", which a row of a large grid may have too.
	twoSquares = regexp.MustCompile(`\b[A-I][1-9]\W{1,4}[A-I][1-9]\b`)

	// cageLine matches a sum and its cells' rows and columns, as in "15 1,1 1,2".
	cageLine = regexp.MustCompile(`^\d\d?[:=]?( +\(?\d,\d\)?)+$`)
)

var tagEnds = ascii.SetOf(" />")

func listsCells(text []byte) bool {
	return bytes.ContainsAny(text, "rR") && twoCells.Match(text) || bytes.IndexByte(text, ',') >= 0 && cageLine.Match(text)
}

// weighText judges a line by its label, if that tells, or else as a title. A label with no
// value stands over the lines below, which is as good as a switch that is on.
func weighText(text []byte) (n keys.Note, isLabel bool) {
	head := text[:min(len(text), 64)]
	if tag, isTag := bytes.CutPrefix(head, []byte("<")); isTag { // of XML that does not declare itself
		if n := keys.InTitle(tag[:tagEnds.Index(tag)]); n.Weight != keys.Harmless {
			return n, true
		}
	}
	if !bytes.ContainsAny(head, ":=]") {
		return keys.InTitle(text), false
	}
	match := labelled.FindSubmatchIndex(head)
	if match == nil {
		return keys.InTitle(text), false
	}
	key, value := text[match[2]:match[3]], bytes.Trim(text[match[1]:], " \t;*")
	namesRule := keys.NamesRule(string(key))
	if len(value) == 0 && namesRule {
		value = []byte("true")
	}
	if n := keys.Weigh(key, value); n.Weight != keys.Harmless || namesRule {
		return n, true
	}
	return keys.InTitle(text), false
}

func namesPlaces(text []byte) bool {
	return listsCells(text) || twoSquares.Match(text) || keys.InStatement(text).Weight != keys.Harmless
}

// mayBeRule reports whether noteText would note text.
func mayBeRule(text []byte) bool {
	n, _ := weighText(text)
	return n.Weight != keys.Harmless || namesPlaces(text)
}

// noteText weighs a line that has no grid.
func (s *Scanner) noteText(text []byte) {
	line := s.line.Start.Line
	switch n, isLabel := weighText(text); {
	case n.Weight != keys.Harmless && isLabel:
		s.out.noteBetween(note{n, line, true}, n.Weight > keys.Unread)
	case n.Weight != keys.Harmless:
		s.out.noteTitle(note{n, line, true})
	case namesPlaces(text):
		s.out.noteBetween(note{keys.Note{Weight: keys.Unread, What: "the cells " + Quote(text)}, line, true}, false)
	}
}

// noteComment weighs a comment as a title: it may name a rule, but refuses no puzzle.
func (s *Scanner) noteComment(text []byte) {
	if n, isLabel := weighText(text); n.Weight == keys.Rule || n.Weight == keys.Unread && !isLabel {
		s.out.noteTitle(note{n, s.line.Start.Line, true}.weakened())
	}
}

// fieldEnds set apart the fields of a line that has no header: columns, arguments, tags or a link's parameters.
var fieldEnds = ascii.SetOf(",;\t|&()<>")

// noteBesideGrids weighs what else the line of a grid has, such as "Diagonal:" before it.
func (s *Scanner) noteBesideGrids() {
	text := s.line.Text
	if !keys.HasWord(text) {
		return
	}
	for field := range bytes.FieldsFuncSeq(text, func(char rune) bool { return char < utf8.RuneSelf && fieldEnds[char] }) {
		if keys.HasWord(field) {
			n, _ := weighText(ascii.TrimSpace(field))
			s.record.note(note{n, s.line.Start.Line, true}.weakened(), &s.out)
		}
	}
	n := keys.InTitle(text)
	if end := bytes.IndexAny(text[:min(len(text), longestLabel+1)], ":="); end > 0 && keys.NamesRule(string(text[:end])) {
		n = keys.Weigh(ascii.TrimSpace(text[:end]), []byte("true"))
	}
	s.record.note(note{n, s.line.Start.Line, true}, &s.out)
}

// A linkList keeps addresses of unknown kinds from vanishing. One with a long payload
// must hold a puzzle. A short one is a credit, unless it stands among links to puzzles.
type linkList struct {
	open    bool     // the last puzzle was a link
	unknown []*Error // the addresses since the last puzzle
}

var (
	address = regexp.MustCompile(`(?i)https?://([^/\s]+)/\S`)
	payload = regexp.MustCompile(`(?i)https?://([^/\s]+)/\S*[?#=/][\w+/%=~.,-]{100}`)
)

// takes reports whether prose is an address.
func (l *linkList) takes(text []byte, line int, out *sequence) bool {
	if !bytes.Contains(text, []byte("://")) {
		return false
	}
	match, holdsPuzzle := payload.FindSubmatch(text), true
	if match == nil {
		match, holdsPuzzle = address.FindSubmatch(text), false
	}
	if match == nil {
		return false
	}
	err := OnLine(line).Errorf("the link to %.60s is of no known kind; if it is no puzzle, make its line a comment with #", match[1])
	if holdsPuzzle || l.open {
		out.fail(err, Other)
	} else if len(l.unknown) < mostHeld {
		l.unknown = append(l.unknown, err)
	}
	return true
}

// meet notes a line with a puzzle.
func (l *linkList) meet(isLink bool, out *sequence) {
	if isLink {
		for _, err := range l.unknown {
			out.fail(err, Other)
		}
	}
	*l = linkList{open: isLink}
}
