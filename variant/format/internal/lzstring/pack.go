package lzstring

import (
	"math/bits"
	"unicode/utf16"
)

// Pack returns the payload for text, padded with '=' as lz-string pads it.
func Pack(text string) string {
	type extension struct {
		prefix int // an entry, or 0 for none
		unit   uint16
	}
	var out bitWriter
	entries, previous := map[extension]int{}, 0
	add := func(e extension) { entries[e] = firstEntry + len(entries) }
	codeWidth := func() int { return bits.Len(uint(firstEntry + len(entries))) }

	for units := utf16.Encode([]rune(text)); len(units) > 0; {
		width, first := codeWidth(), units[0]
		isNew := entries[extension{0, first}] == 0
		if isNew {
			add(extension{0, first})
		}
		if previous != 0 {
			add(extension{previous, first})
		}
		current := 0
		for ; len(units) > 0 && entries[extension{current, units[0]}] != 0; units = units[1:] {
			current = entries[extension{current, units[0]}]
		}
		switch previous = current; {
		case !isNew:
			out.write(current, width)
		case first <= 0xff:
			out.write(literal8, width)
			out.write(int(first), literalWidth(literal8))
		default:
			out.write(literal16, width)
			out.write(int(first), literalWidth(literal16))
		}
	}
	out.write(endOfText, codeWidth())
	return out.finish()
}

type bitWriter struct {
	text    []byte
	pending byte // the bits of the next character
	count   int  // of them
}

func (w *bitWriter) write(number, width int) {
	for i := range width {
		w.pending = w.pending<<1 | byte(number>>i&1)
		if w.count++; w.count == bitsPerChar {
			w.text, w.pending, w.count = append(w.text, alphabet[w.pending]), 0, 0
		}
	}
}

func (w *bitWriter) finish() string {
	w.write(0, bitsPerChar-w.count)
	for len(w.text)%4 != 0 {
		w.text = append(w.text, '=')
	}
	return string(w.text)
}
