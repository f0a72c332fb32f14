package keys

import (
	"bytes"
	"strings"
)

func isGroup(value []byte) bool { return len(value) > 0 && strings.IndexByte("[{(", value[0]) >= 0 }

func unquoted(value []byte) []byte { return bytes.Trim(value, " \t\r\n\"'") }

// nextItem cuts off the next string, word or whole group of a list or an object. The
// item is empty at the closing bracket. The rest begins after any spaces.
func nextItem(text []byte) (item, rest []byte) {
	text = bytes.TrimLeft(text, " \t\r\n,;:=")
	end, depth := 0, 0
	for ; end < len(text); end++ {
		char := text[end]
		switch {
		case char == '"' || char == '\'':
			end = closingQuote(text, end)
		case isGroup(text[end:]):
			depth++
		case depth > 0 && strings.IndexByte("]})", char) >= 0:
			depth--
		case depth == 0 && strings.IndexByte("]}) \t\r\n,;:=", char) >= 0:
			return text[:end], bytes.TrimLeft(text[end:], " \t\r\n")
		}
	}
	return text, nil
}

// closingQuote returns where the string that opens at start ends.
func closingQuote(text []byte, start int) int {
	end := start + 1
	for ; end < len(text) && text[end] != text[start]; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	return end
}
