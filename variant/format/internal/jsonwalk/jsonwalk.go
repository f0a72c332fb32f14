// Package jsonwalk reads JSON in place, for decoders that must tell where a fault is,
// keep what they do not know, and stop at a limit before they have stored what is
// beyond it. Package encoding/json does none of these, and takes ten times as long.
package jsonwalk

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxDepth bounds the nesting of lists and objects. It leaves room, within the readers'
// own limit, for the records in which a puzzle's Extra is stored.
const MaxDepth = 60

// MaxBytes bounds a text, but for its spaces. It is enough for a puzzle with as many rules
// as it may have, and their pictures.
const MaxBytes = 6 << 20

// Weight returns the number of bytes in a text that are no spaces.
func Weight(text string) int {
	return len(text) - strings.Count(text, " ") - strings.Count(text, "\t") - strings.Count(text, "\r") - strings.Count(text, "\n")
}

// A Value is valid JSON with no space round it, and its offset in the whole text. The
// zero Value is a missing one, and behaves as null does.
type Value struct {
	Text   string
	Offset int
}

// An Error is a fault at an offset of the text.
type Error struct {
	Offset int
	Err    error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// Fault returns an [*Error] at the value.
func (v Value) Fault(format string, args ...any) error {
	return &Error{v.Offset, fmt.Errorf(format, args...)}
}

// Object checks that text is one JSON object. An error is an [*Error].
func Object(text string) (Value, error) {
	start := skipSpace(text, 0)
	if len(text) > MaxBytes && Weight(text) > MaxBytes {
		return Value{}, &Error{start, fmt.Errorf("the JSON has more than the limit of %d bytes, apart from spaces", MaxBytes)}
	}
	if !json.Valid([]byte(text)) {
		err := json.Unmarshal([]byte(text), new(struct{}))
		if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
			start = int(syntax.Offset)
		}
		return Value{}, &Error{start, fmt.Errorf("bad JSON: %w", err)}
	}
	if text[start] != '{' {
		return Value{}, &Error{start, errors.New("the JSON is not an object")}
	}
	end, depth := skipNested(text, start)
	if depth > MaxDepth {
		return Value{}, &Error{start, fmt.Errorf("the JSON is nested deeper than the limit of %d levels", MaxDepth)}
	}
	return Value{text[start:end], start}, nil
}

// IsObject reports whether the value is one.
func (v Value) IsObject() bool { return v.Text != "" && v.Text[0] == '{' }

// IsList reports whether the value is one.
func (v Value) IsList() bool { return v.Text != "" && v.Text[0] == '[' }

// IsString reports whether the value is one.
func (v Value) IsString() bool { return v.Text != "" && v.Text[0] == '"' }

// IsNull reports whether the value is null or missing.
func (v Value) IsNull() bool { return v.Text == "" || v.Text == "null" }

// IsBlank reports whether the value is null, false, or an empty string, list or object.
func (v Value) IsBlank() bool {
	if v.IsList() || v.IsObject() {
		return skipSpace(v.Text, 1) == len(v.Text)-1
	}
	return v.IsNull() || v.Text == "false" || v.Text == `""`
}

// String returns what a string holds, "" for null, and the JSON of anything else.
func (v Value) String() string {
	switch {
	case v.IsNull():
		return ""
	case !v.IsString():
		return v.Text
	}
	if inner := v.Text[1 : len(v.Text)-1]; strings.IndexByte(inner, '\\') < 0 && utf8.ValidString(inner) {
		return inner
	}
	var text string
	_ = json.Unmarshal([]byte(v.Text), &text) // it is valid
	return text
}

// Int reads a whole number, also from a string.
func (v Value) Int() (n int, ok bool) {
	if len(v.Text) == 1 { // a lone character is a digit
		return int(v.Text[0] - '0'), true
	}
	return ParseInt(strings.TrimSpace(v.String()))
}

// ParseInt reads a whole number, also one that a program wrote as 17.0. One beyond 32
// bits becomes the nearest within them.
func ParseInt(text string) (n int, ok bool) {
	if text == "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || x != math.Trunc(x) || math.IsInf(x, 0) {
		return 0, false
	}
	return int(max(math.MinInt32, min(x, math.MaxInt32))), true
}

// Members yields an object's keys and values in order, and nothing for any other value.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if !v.IsObject() {
			return
		}
		for at := skipSpace(v.Text, 1); v.Text[at] != '}'; {
			key, colon := v.next(at)
			member, end := v.next(colon)
			if !yield(key.String(), member) {
				return
			}
			at = end
		}
	}
}

// Items yields a list's indexes and values, and nothing for any other value.
func (v Value) Items() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		if !v.IsList() {
			return
		}
		for i, at := 0, skipSpace(v.Text, 1); v.Text[at] != ']'; i++ {
			item, end := v.next(at)
			if !yield(i, item) {
				return
			}
			at = end
		}
	}
}

// Len returns the number of a list's items.
func (v Value) Len() (n int) {
	for range v.Items() {
		n++
	}
	return n
}

// Get returns the last member of that name, as JavaScript does.
func (v Value) Get(name string) (found Value) {
	for key, member := range v.Members() {
		if key == name {
			found = member
		}
	}
	return found
}

// Tokens yields the strings, numbers, words and punctuation of the value, in order. Each
// comes with the text from its start to the value's end.
func (v Value) Tokens() iter.Seq2[string, string] {
	return func(yield func(token, rest string) bool) {
		for at := 0; at < len(v.Text); {
			end := at + 1
			if classes[v.Text[at]] < opener {
				end = skipScalar(v.Text, at)
			}
			if !yield(v.Text[at:end], v.Text[at:]) {
				return
			}
			at = skipSpace(v.Text, end)
		}
	}
}

// next returns the value that starts at an offset within v, and the offset of what
// follows its comma or colon.
func (v Value) next(at int) (Value, int) {
	var end int
	if classes[v.Text[at]] == opener {
		end, _ = skipNested(v.Text, at)
	} else {
		end = skipScalar(v.Text, at)
	}
	after := skipSpace(v.Text, end)
	if classes[v.Text[after]] == separator {
		after = skipSpace(v.Text, after+1)
	}
	return Value{v.Text[at:end], v.Offset + at}, after
}

// The classes of the bytes outside strings.
const (
	plain = iota
	quote
	opener
	closer
	separator
	space
)

var classes = [256]uint8{
	'"': quote, '[': opener, '{': opener, ']': closer, '}': closer, ',': separator, ':': separator,
	' ': space, '\t': space, '\r': space, '\n': space,
}

func skipSpace(text string, at int) int {
	for at < len(text) && classes[text[at]] == space {
		at++
	}
	return at
}

func skipScalar(text string, at int) int {
	if text[at] == '"' {
		return skipString(text, at)
	}
	for at < len(text) && classes[text[at]] == plain {
		at++
	}
	return at
}

func skipString(text string, at int) int {
	for at++; text[at] != '"'; at++ {
		if text[at] == '\\' {
			at++
		}
	}
	return at + 1
}

// skipNested returns the end of a list or an object, and how deep it is.
func skipNested(text string, at int) (end, deepest int) {
	for depth := 0; ; at++ {
		switch classes[text[at]] {
		case quote:
			at = skipString(text, at) - 1
		case opener:
			depth++
			deepest = max(deepest, depth)
		case closer:
			if depth--; depth == 0 {
				return at + 1, deepest
			}
		}
	}
}
