package scan

import (
	"bytes"
	"regexp"
	"slices"
)

// An objectStarter is a member that shows, as soon as its value opens, that no bare grid is in
// it. The value's first characters are without white space.
type objectStarter struct {
	key, value string
	signs      bool // nor is there one in the later members, unless they are named the puzzle
}

var objectStarters = []objectStarter{
	{key: "grid", value: "[[{", signs: true},
	{key: "rules", value: "[{"},
	{key: "unread", value: `["`},
	{key: "extra", value: "{"},
	{key: "constraints", value: `[{"type"`},
}

var (
	rowsOfObjects = regexp.MustCompile(`^\[\s*\[\s*\{`)
	gridText      = regexp.MustCompile(`^["'][.0-9A-Pa-p]+["']$`)
	listOfKinds   = regexp.MustCompile(`^\[\s*(\]|null|\{\s*["']?(kind|cells|values)\b|\{\s*\})`)
	listOfCells   = regexp.MustCompile(`^\[\s*(\]|\[\s*(\]|["'][rR]\d))`)
	isText        = regexp.MustCompile(`^["']`)
	isList        = regexp.MustCompile(`^\[`)
	isObject      = regexp.MustCompile(`^\{`)
)

// variantKeys are those of package variant's JSON beside "givens", and how their values begin.
// With any other value, the key is another program's.
var variantKeys = map[string]*regexp.Regexp{
	"rules": listOfKinds, "regions": listOfCells, "title": isText, "author": isText, "description": isText,
	"unread": isList, "extra": isObject,
}

func isVariantKey(key string) bool { return key == "givens" || variantKeys[key] != nil }

// signatureOf tells an object's signature from the values of its members, which are nil if absent.
func signatureOf(valueOf func(key string) []byte, hasMap bool) Signature {
	isVariant := func() bool {
		for key, start := range variantKeys {
			if value := valueOf(key); value != nil && !start.Match(value) {
				return false
			}
		}
		return !hasMap
	}
	givens := valueOf("givens")
	switch {
	case valueOf("formatVersion") != nil && slices.ContainsFunc([][]byte{valueOf("puzzle"), valueOf("sudoku")}, isObject.Match):
		return Maker
	case SideOf(max(len(givens)-2, 0)) > 0 && gridText.Match(givens) && isVariant():
		return Variant
	case rowsOfObjects.Match(valueOf("grid")) && len(bytes.Trim(valueOf("puzzle"), `"`)) == 0: // with one, it is another app's
		return FPuzzles
	}
	return Bare
}
