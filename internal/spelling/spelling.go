// Package spelling catches the misspelt keys of stored JSON, whose content encoding/json
// would drop in silence. It cannot refuse every unknown key, since programs store their own
// beside ours.
package spelling

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
)

// CheckKeys returns [sudoku.ErrOption] if a JSON object lacks one of the known keys, which
// are in lower case, and has another that looks like it. What names the object, as in
// "a position".
func CheckKeys(object []byte, what string, known ...string) error {
	var values map[string]ignored
	if err := json.Unmarshal(object, &values); err != nil {
		return err
	}
	keys := slices.Sorted(maps.Keys(values))
	for _, want := range known {
		if slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, want) }) {
			continue // encoding/json reads a key in any case
		}
		for _, key := range keys {
			if lower := strings.ToLower(key); !slices.Contains(known, lower) && resembles(lower, want) {
				return fmt.Errorf("%w: %s has the key %.40q, which should be %q", sudoku.ErrOption, what, key, want)
			}
		}
	}
	return nil
}

// ignored spares the decoder a copy of each value.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// resembles reports whether a key is a word with a slip of the fingers, or with another
// ending, as "entry" is for "entries".
func resembles(key, word string) bool {

	if stem := word[:len(word)-min(3, len(word)/2)]; len(stem) >= 4 && len(key) <= len(word)+2 && strings.HasPrefix(key, stem) {
		return true
	}
	return withinSlips(key, word, 1+len(word)/8)
}

// withinSlips reports whether the Damerau-Levenshtein distance of two words is at most n:
// a slip adds, drops or changes a letter, or swaps two.
func withinSlips(a, b string, n int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case a == "" || b == "":
		return len(a)+len(b) <= n
	case n == 0:
		return false
	case len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && withinSlips(a[2:], b[2:], n-1):
		return true
	}
	return withinSlips(a[1:], b, n-1) || withinSlips(a, b[1:], n-1) || withinSlips(a[1:], b[1:], n-1)
}
