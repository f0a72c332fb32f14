package parse

import (
	"bytes"
	"encoding/json"
	"unicode/utf8"
)

// opensLiteral finds the bracket that begins JSON, or a list in source code, in
// the head of a line. A short flat list is left to be read as a row, and so are
// "[Puzzle]" and "[code]". It says no while the head is too short to tell.
func opensLiteral(head []byte, whole bool) (start int, ok bool) {
	const longestRow = 80
	for i, char := range head[:min(len(head), longestRow)] {
		if char != '[' && char != '{' {
			continue
		}
		before, after := trimSpace(head[:i]), trimSpace(head[i+1:])
		if len(before) > 0 && (before[0] == '#' || isComment(before)) {
			break
		}
		introduced := len(before) == 0 || bytes.ContainsAny(before[len(before)-1:], "=(:")
		switch {
		case len(after) == 0:
			return i, introduced && whole
		case bytes.ContainsAny(after[:1], "[{("):
			return i, true
		case !introduced && char == '{' && (!whole && len(head) < headLength || looseVariant.Match(after)):
			return 0, false // for readObjectWithin
		case !introduced, char == '[' && isLetter(after[0]) && after[0]|0x20 != 'n':
			continue
		}
		ends := "[]{}"
		if char == '{' {
			ends += ":"
		}
		next := bytes.IndexAny(after, ends)
		if next < 0 {
			return i, whole || len(after) > longestRow
		}
		if next > longestRow || after[next] == '[' || after[next] == '{' || after[next] == ':' {
			return i, true
		}
	}
	return 0, false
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
	src  *source
	tape []byte // the text since record was called, if it is not empty

	// The last token.
	at    position
	char  byte // its first
	value []byte
}

var wordEnds = charsOf(" \t\n[]{}(),;:=\"'")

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

// read passes a character.
func (l *lexer) read() rune {
	char := l.src.readChar()
	if len(l.tape) > 0 && len(l.tape) <= maxObject {
		l.tape = utf8.AppendRune(l.tape, char)
	}
	return char
}

// record keeps the text from the last token on, which is a bracket, and returns
// where that is on the tape.
func (l *lexer) record() int {
	if len(l.tape) == 0 {
		l.tape = append(l.tape, l.char)
	}
	return len(l.tape) - 1
}

func (l *lexer) stopRecording() { l.tape = l.tape[:0] }

func (l *lexer) next() tokenKind {
	for {
		l.char, l.at, l.value = l.peek(), l.src.position(), l.value[:0]
		if l.char == 0 {
			return endToken
		}
		first := l.read()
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
			char := l.read()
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
		l.read()
	}
}

func (l *lexer) readWord(first rune) tokenKind {
	l.value = utf8.AppendRune(l.value, first)
	for char := l.peek(); char != 0 && !wordEnds[char]; char = l.peek() {
		if l.value = utf8.AppendRune(l.value, l.read()); len(l.value) > maxLength {
			return oversizeToken
		}
	}
	return wordToken
}

func (l *lexer) readString(opening rune) tokenKind {
	for escaped := false; len(l.value) <= maxLength; {
		char, _ := l.src.peek()
		if char == '\n' || char == endOfText {
			return unclosedToken
		}
		l.read()
		if !escaped && (char == opening || opening >= utf8.RuneSelf && foldChar(char) == `"`) {
			l.unescape()
			return stringToken
		}
		escaped = !escaped && char == '\\'
		l.value = utf8.AppendRune(l.value, char)
	}
	return oversizeToken
}

// unescape leaves a string as it is if its escapes are not JSON's.
func (l *lexer) unescape() {
	var text string
	if bytes.IndexByte(l.value, '\\') >= 0 && json.Unmarshal([]byte(`"`+string(l.value)+`"`), &text) == nil {
		l.value = append(l.value[:0], text...)
	}
}
