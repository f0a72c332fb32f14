package parse

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
)

// A form that has a signature needs no guess. It is an entry in one of these
// tables, and a file named_*.go with its reader.

// textFormats stand within a line, a CSV field, a JSON string or an XML value.
var textFormats = []textFormat{hodoku, openSudoku, longKiller, shortKiller, solo, sudokuWiki, link}

// objectFormats are JSON objects, at any depth.
var objectFormats = []objectFormat{fpuzzles, ruledBoard, variantJSON}

// passageFormats are markup round rows, over several lines.
var passageFormats = []passageFormat{htmlTable, latex}

// A passageFormat claims the lines from its opener to its closer, in any case.
type passageFormat struct {
	opener, closer string
	plain          func(text string) string // takes the markup away
}

// passageOpenedBy returns the format whose opener is in text, or nil.
func passageOpenedBy(text []byte) *passageFormat {
	for i, format := range passageFormats {
		if bytes.IndexByte(text, format.opener[0]) >= 0 && bytes.Contains(bytes.ToLower(text), []byte(format.opener)) {
			return &passageFormats[i]
		}
	}
	return nil
}

func (p *passageFormat) isClosedBy(text []byte) bool {
	text = bytes.ToLower(text)
	return bytes.LastIndex(text, []byte(p.closer)) > bytes.LastIndex(text, []byte(p.opener))
}

// A textFormat claims the whole text in which its signature matches.
type textFormat struct {
	markers   []string // one is in every match; they spare other lines the regexp
	signature *regexp.Regexp

	// read takes the signature's submatches, and may still turn the text down.
	read func(match [][]byte, at position) (f find, ok bool)
}

// readNamedText reads l if it has a signature.
func readNamedText(l *textLine) (find, bool) {
	for _, format := range textFormats {
		if !slices.ContainsFunc(format.markers, func(marker string) bool { return bytes.Contains(l.text, []byte(marker)) }) {
			continue
		}
		if match := format.signature.FindSubmatch(l.text); match != nil {
			if f, ok := format.read(match, position{line: l.line}); ok {
				f.line, f.source = l.line, cmp.Or(f.source, string(l.raw))
				return f, true
			}
		}
	}
	return readObjectWithin(l)
}

// An objectFormat claims a whole object, with all the grids in it.
type objectFormat struct {
	keys []string // one is in every such object; they spare others the decoding

	// read may still turn the object down.
	read func(object jsonObject, at position) (f find, ok bool)
}

type jsonObject map[string]json.RawMessage

// has reports whether the key is there, and is not null, false or empty.
func (o jsonObject) has(key string) bool {
	value := string(bytes.Join(bytes.Fields(o[key]), nil))
	return !slices.Contains([]string{"", "null", "false", `""`, "[]", "{}"}, value)
}

func isSignatureKey(key []byte) bool {
	return slices.ContainsFunc(objectFormats, func(format objectFormat) bool { return slices.Contains(format.keys, string(key)) })
}

// readNamedObject reads text if it is JSON and has a signature.
func readNamedObject(text []byte, at position) (find, bool) {
	var object jsonObject
	if json.Unmarshal(text, &object) != nil {
		return refuseVariant(at, "the object is not strictly JSON, and may have further rules"), looseVariant.Match(text)
	}
	for _, format := range objectFormats {
		if !slices.ContainsFunc(format.keys, object.has) {
			continue
		}
		if f, ok := format.read(object, at); ok {
			return f, true
		}
	}
	return find{}, false
}

// readObjectWithin reads an object with a signature that is only a part of a line
// or a value, as in the export of a database.
func readObjectWithin(l *textLine) (find, bool) {
	start := bytes.IndexByte(l.raw, '{')
	if start < 0 || !looseVariant.Match(l.raw[start:]) {
		return find{}, false
	}
	text := json.RawMessage(l.raw[start:])
	if bytes.HasPrefix(text, []byte(`{""`)) { // a CSV field, with no header that says so
		text = bytes.ReplaceAll(text, []byte(`""`), []byte(`"`))
	}
	var object json.RawMessage
	if json.NewDecoder(bytes.NewReader(text)).Decode(&object) == nil {
		text = object
	}
	f, ok := readNamedObject(text, position{line: l.line})
	f.line, f.source = l.line, string(text)
	return f, ok
}

// refuseVariant is for a puzzle that says of itself that it is no classic one.
func refuseVariant(at position, cause string) find {
	return find{err: errorAt(at.line, at.column, "%s, which a classic grid cannot hold; package variant/format reads such puzzles", cause)}
}

func furtherRules(which string) string { return "the puzzle has further rules (" + which + ")" }
