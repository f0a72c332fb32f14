// Package ascii has the readers' tests on bytes. Their text is folded to ASCII first,
// so these can be faster than package unicode's.
package ascii

// IsDigit reports whether char is one of 0 to 9.
func IsDigit(char byte) bool { return char-'0' <= 9 }

// IsLetter reports whether char is a letter of either case.
func IsLetter(char byte) bool { return char|0x20-'a' <= 'z'-'a' }

// IsSpace reports whether char is a space or a tab.
func IsSpace(char byte) bool { return char == ' ' || char == '\t' }

// IsNumber reports whether text is one digit or more.
func IsNumber(text []byte) bool { return len(text) > 0 && Count(text, IsDigit) == len(text) }

// Count returns how many bytes of text pass the test.
func Count(text []byte, is func(byte) bool) int {
	n := 0
	for _, char := range text {
		if is(char) {
			n++
		}
	}
	return n
}

// TrimSpace cuts spaces and tabs from both ends.
func TrimSpace(text []byte) []byte {
	for len(text) > 0 && IsSpace(text[0]) {
		text = text[1:]
	}
	for len(text) > 0 && IsSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// A Set is a table of bytes, for the loops that look at each one.
type Set [256]bool

// SetOf returns the set of the bytes of chars.
func SetOf(chars string) *Set {
	var set Set
	for _, char := range []byte(chars) {
		set[char] = true
	}
	return &set
}

// Has reports whether char is in the set.
func (set *Set) Has(char byte) bool { return set[char] }

// Index returns where text first has a character of the set, or else its length.
func (set *Set) Index(text []byte) int {
	for i, char := range text {
		if set[char] {
			return i
		}
	}
	return len(text)
}

// AnyIn reports whether text has a character of the set.
func (set *Set) AnyIn(text []byte) bool { return set.Index(text) < len(text) }
