package scan

import (
	"bytes"
	"encoding/json"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// opensLiteral finds the bracket that begins JSON, or a list in source code, in
// the head of a line. A short flat list is left to be read as a row, and so are
// "[Puzzle]" and "[code]". It says no while the head is too short to tell.
func opensLiteral(head []byte, whole bool, side int) (start int, ok bool) {
	longestRow := min(max(6*side, side*side-1), 6*maxSide) // six characters to a cell, or less than a grid
	for i, char := range head[:min(len(head), 80, side*side)] {
		if char != '[' && char != '{' {
			continue
		}
		before, after := ascii.TrimSpace(head[:i]), ascii.TrimSpace(head[i+1:])
		if len(before) > 0 && (before[0] == '#' || IsComment(before)) {
			break
		}
		introduced := len(before) == 0 || bytes.ContainsAny(before[len(before)-1:], "=(:")
		switch {
		case len(after) == 0:
			return i, introduced && whole
		case bytes.ContainsAny(after[:1], "[{("):
			return i, true
		case !introduced && char == '{' && (!whole && len(head) < headLength || objectStart.Match(head[i:])):
			return 0, false // an object within a line is read as a value
		case !introduced, char == '[' && ascii.IsLetter(after[0]) && after[0]|0x20 != 'n':
			continue
		}
		if opens, sure := outgrowsRow(char, after, whole, longestRow); sure {
			return i, opens
		}
	}
	return 0, false
}

// outgrowsRow reports whether the text after a bracket is more than a short flat list. If
// it is sure of nothing, a later bracket may still open a literal.
func outgrowsRow(bracket byte, after []byte, whole bool, longestRow int) (opens, sure bool) {
	ends := "[]{}"
	if bracket == '{' {
		ends += ":"
	}
	next := bytes.IndexAny(after, ends)
	if next < 0 {
		return whole || len(after) > longestRow, true
	}
	opens = next > longestRow || after[next] == '[' || after[next] == '{' || after[next] == ':'
	return opens, opens
}

type tokenKind int

const (
	endToken      tokenKind = iota
	openToken               // [ { (
	closeToken              // ] } )
	commaToken              // , ;
	colonToken              // : =
	stringToken             // in quotes
	wordToken               // a number, or any other bare text
	unclosedToken           // a string that its line does not end
	oversizeToken
)

// A lexer splits JSON into tokens, and with it the list literals of Python,
// JavaScript, C and NumPy, which encoding/json would refuse.
type lexer struct {
	src *source

	// The last token.
	at     Position
	offset int64
	char   byte // its first
	value  []byte
}

var (
	wordEnds = ascii.SetOf(" \t\n[]{}(),;:=\"'")

	// stringStops are the ASCII bytes that a string cannot just be copied past.
	stringStops = ascii.SetOf("\"'\\\r\n")
)

// peek returns the next character, folded, or 0 at the end.
func (l *lexer) peek() byte {
	switch char, _ := l.src.peek(); {
	case char == endOfText:
		return 0
	case char == 0:
		return foreign[0]
	case char < utf8.RuneSelf:
		return byte(char)
	default:
		return (foldChar(char) + " ")[0]
	}
}

func (l *lexer) next() tokenKind {
	for {
		l.char = l.peek()
		l.at, l.offset, l.value = l.src.position(), l.src.offset(), l.value[:0]
		if l.char == 0 {
			return endToken
		}
		first := l.src.readChar()
		switch l.char {
		case ' ', '\t', '\n':
			continue
		case '[', '{', '(':
			return openToken
		case ']', '}', ')':
			return closeToken
		case ',', ';':
			return commaToken
		case ':', '=':
			return colonToken
		case '"', '\'':
			return l.readString(first)
		}
		if !l.skipComment() {
			return l.readWord(first)
		}
	}
}

// skipComment passes a comment, if the character just read begins one.
func (l *lexer) skipComment() bool {
	switch {
	case l.char == '#', l.char == '/' && l.peek() == '/':
		l.skipLine()
	case l.char == '/' && l.peek() == '*':
		for last := rune(0); last != endOfText; {
			char := l.src.readChar()
			if last == '*' && char == '/' {
				break
			}
			last = char
		}
	default:
		return false
	}
	return true
}

func (l *lexer) skipLine() {
	for l.peek() != '\n' && l.peek() != 0 {
		l.src.readChar()
	}
}

func (l *lexer) readWord(first rune) tokenKind {
	l.value = utf8.AppendRune(l.value, first)
	for char := l.peek(); char != 0 && !wordEnds[char]; char = l.peek() {
		l.value = utf8.AppendRune(l.value, l.src.readChar())
		if len(l.value) > maxLength {
			return oversizeToken
		}
	}
	return wordToken
}

func (l *lexer) readString(opening rune) tokenKind {
	for escaped := false; len(l.value) <= maxLength; {
		if !escaped {
			l.copyPlainText()
		}
		char, _ := l.src.peek()
		if char == '\n' || char == endOfText {
			return unclosedToken
		}
		l.src.readChar()
		if !escaped && (char == opening || opening >= utf8.RuneSelf && foldChar(char) == `"`) {
			l.unescape()
			return stringToken
		}
		escaped = !escaped && char == '\\'
		l.value = utf8.AppendRune(l.value, char)
	}
	return oversizeToken
}

// copyPlainText is the fast path through a string.
func (l *lexer) copyPlainText() {
	src, n := l.src, 0
	for n < len(src.unread) && src.unread[n] < utf8.RuneSelf && !stringStops[src.unread[n]] {
		n++
	}
	l.value = append(l.value, src.unread[:n]...)
	src.unread, src.columns = src.unread[n:], src.columns+n
}

// unescape leaves a string as it is if its escapes are not JSON's.
func (l *lexer) unescape() {
	var text string
	if bytes.IndexByte(l.value, '\\') >= 0 && json.Unmarshal([]byte(`"`+string(l.value)+`"`), &text) == nil {
		l.value = append(l.value[:0], text...)
	}
}

// byteAhead waits for the byte that is i ahead, and returns 0 if none comes.
func (l *lexer) byteAhead(i int) byte {
	for i >= len(l.src.unread) {
		if i > maxObject || !l.src.fill() {
			return 0
		}
	}
	return l.src.unread[i]
}

// isAhead reports whether the text goes on with prefix, but for white space.
func (l *lexer) isAhead(prefix string) bool {
	for i := 0; prefix != ""; i++ {
		switch l.byteAhead(i) {
		case prefix[0]:
			prefix = prefix[1:]
		case ' ', '\t', '\r', '\n':
		default:
			return false
		}
	}
	return true
}

// skim passes the rest of the list or object that has just opened, if it is whole, within the
// limits and long enough. It only matches brackets, and leaves the reading to a signature's decoder.
func (l *lexer) skim(deepest, shortest int) bool {
	end, depth, inString := 0, 1, false
	for 0 < depth && depth <= deepest {
		end += skimStops.Index(l.src.unread[min(end, len(l.src.unread)):])
		char := l.byteAhead(end)
		end++
		switch {
		case char == 0, (char == '\n' || char == '\r') && (inString || l.byteAhead(end) == '{'):
			return false // it was cut, perhaps as one of JSON Lines
		case char == '"':
			inString = !inString
		case char == '\\':
			end++
		case inString:
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		}
	}
	if depth != 0 || end < shortest {
		return false
	}
	l.src.pass(end)
	return true
}

var skimStops = ascii.SetOf("\x00\"\\\r\n[]{}")
