package phrases

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a catalogue that Load reads. Phrases fill the places of other phrases, so
// their lengths and repeats multiply, and it takes all of these to keep a hint's text small.
const (
	maxSize     = 1 << 20 // bytes in the file
	maxSentence = 1000    // characters in a phrase
	maxName     = 60      // characters in a phrase that a hint can have by the thousand
	maxRepeats  = 6       // of a place in a phrase, unless it holds sentences
)

// nameKeys are how the keys of those phrases begin: they name or join the items of lists.
var nameKeys = []string{"cell", "candidate", "unit.", "join.", "proof.label"}

// sentencePlaces are filled with sentences or clauses, and stand once in a phrase.
var sentencePlaces = []string{"{explanation}", "{losses}", "{links}", "{link}", "{supposition}", "{facts}", "{ways}"}

// A FormatError says why a file is no catalogue. Its text reads on from the file's name.
type FormatError string

func (e FormatError) Error() string { return string(e) }

func refuse(format string, args ...any) error { return FormatError(fmt.Sprintf(format, args...)) }

// Load reads a language. The error is r's own, or a FormatError.
func Load(r io.Reader) (Catalogue, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return Catalogue{}, err
	}
	own, err := decode(data)
	if err != nil {
		return Catalogue{}, err
	}
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if err := check(key, own[key]); err != nil {
			return Catalogue{}, err
		}
		if own[key] == "" && !strings.HasPrefix(key, "join.") { // as translators' tools save what is not done yet
			delete(own, key)
		}
	}
	return Catalogue{&own}, nil
}

func decode(data []byte) (own table, err error) {
	if len(data) > maxSize {
		return nil, refuse("is larger than %d bytes", maxSize)
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, refuse("is not UTF-8 text; save it in that encoding")
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal(data, &own); {
	case errors.As(err, &syntax):
		return nil, refuse("is not JSON at line %d: %v", line(syntax.Offset), err)
	case errors.As(err, &mismatch):
		return nil, refuse("has a JSON %s at line %d, and must be one flat object of strings", mismatch.Value, line(mismatch.Offset))
	case err != nil || own == nil:
		return nil, refuse("must be one flat JSON object of strings")
	}
	return own, nil
}

// check compares a phrase with the English one.
func check(key, phrase string) error {
	original, ok := english()[key]
	if !ok && !strings.HasPrefix(key, orBefore) {
		return refuse("has the unknown key %.60q", key)
	}
	if strings.ContainsFunc(phrase, unicode.IsControl) {
		return refuse("has a line break or another control character in %.60q", key)
	}
	longest := maxSentence
	if slices.ContainsFunc(nameKeys, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
		longest = maxName
	}
	if n := utf8.RuneCountInString(phrase); n > longest {
		return refuse("has %d characters in %.60q, and the limit is %d", n, key, longest)
	}
	known := places(original)
	for _, place := range places(phrase) {
		if !slices.Contains(known, place) {
			return refuse("has the unknown place %.40q in %q, whose places are %v", place, key, known)
		}
		most := maxRepeats
		if slices.Contains(sentencePlaces, place) {
			most = 1
		}
		if n := strings.Count(phrase, place); n > most {
			return refuse("has the place %s %d times in %q, and the limit is %d", place, n, key, most)
		}
	}
	return nil
}

// places returns those of a phrase with their braces, and any brace that stands alone.
func places(phrase string) (found []string) {
	for {
		start := strings.IndexAny(phrase, "{}")
		if start < 0 {
			return found
		}
		length := max(1, strings.IndexByte(phrase[start:], '}')+1)
		found, phrase = append(found, phrase[start:start+length]), phrase[start+length:]
	}
}
