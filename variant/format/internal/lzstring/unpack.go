package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// The ways in which Unpack fails.
var (
	ErrCut     = errors.New("the payload ends early")
	ErrDamaged = errors.New("the payload is damaged")
	ErrTooLong = errors.New("the text is too long")
)

// Unpack returns the text of a payload, which may have up to limit UTF-16 code
// units: it can be as long as the square of the payload's length. It also returns
// how many characters it used. It also reads lz-string's form for URLs, in which '-'
// stands for '/'. Any other character outside the alphabet ends the payload.
func Unpack(payload string, limit int) (text string, used int, err error) {
	// Every entry has been output, so it is kept as a place in the output.
	type entry struct{ start, end int }
	var (
		in       = bitReader{text: payload}
		units    []uint16
		entries  = make([]entry, firstEntry)
		previous entry
	)
	for {
		start := len(units)
		switch code := in.read(bits.Len(uint(len(entries)))); {
		case in.cut:
			return "", in.used, ErrCut
		case code == endOfText:
			return string(utf16.Decode(units)), in.used, nil
		case code < endOfText:
			units = append(units, uint16(in.read(literalWidth(code))))
			entries = append(entries, entry{start, start + 1})
		case code < len(entries):
			units = append(units, units[entries[code].start:entries[code].end]...)
		case code == len(entries) && start > 0:
			units = append(append(units, units[previous.start:previous.end]...), units[previous.start])
		default:
			return "", in.used, ErrDamaged
		}
		if len(units) > limit {
			return "", in.used, ErrTooLong
		}
		if start > 0 {
			entries = append(entries, entry{previous.start, start + 1})
		}
		previous = entry{start, len(units)}
	}
}

type bitReader struct {
	text string
	used int  // characters
	char int  // the value of the last of them
	left int  // its bits that are still unread
	cut  bool // a read went past the end
}

func (r *bitReader) read(width int) (number int) {
	for i := range width {
		if r.left == 0 && !r.nextChar() {
			r.cut = true
			return 0
		}
		r.left--
		number |= r.char >> r.left & 1 << i
	}
	return number
}

func (r *bitReader) nextChar() bool {
	if r.used == len(r.text) {
		return false
	}
	char := r.text[r.used]
	if char == '-' {
		char = '/'
	}
	r.char = strings.IndexByte(alphabet, char)
	if r.char < 0 {
		return false
	}
	r.used, r.left = r.used+1, bitsPerChar
	return true
}
