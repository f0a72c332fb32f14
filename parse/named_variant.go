package parse

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The forms in this file are those of puzzles with further rules. They are
// recognised, so that no part of them passes for a classic puzzle.

// variantJSON is how package variant stores a puzzle.
var variantJSON = objectFormat{keys: []string{"givens", "rules"}, read: readVariantJSON}

var (
	gridText  = regexp.MustCompile(`^[.0-9A-P]+$`)
	namesKind = regexp.MustCompile(`"kind"\s*:`)
)

func readVariantJSON(object jsonObject, at position) (f find, ok bool) {
	for _, key := range []string{"rules", "regions"} {
		if object.has("givens") && object.has(key) && object[key][0] == '[' || namesKind.Match(object[key]) {
			return refuseVariant(at, furtherRules(`"`+key+`"`)), true
		}
	}
	var givens string
	if json.Unmarshal(object["givens"], &givens) != nil {
		return f, false
	}
	if side := sideOf(len(givens)); side != 0 && side != 9 && gridText.MatchString(givens) {
		return refuseVariant(at, fmt.Sprintf("the puzzle has the size %d", side)), true
	}
	return f, len(givens) == len(f.grid) && decodePlain(&f.grid, (*[81]byte)([]byte(givens)))
}

// looseVariant matches the sign of one of the objectFormats in text that is not
// strictly JSON, such as source code or a quoted field.
var looseVariant = regexp.MustCompile(`\b(rules|regions|cages|killerCages)["']*\s*:\s*\[\s*[\[{]|\bgrid["']*\s*:\s*\[\s*\[\s*\{`)

// ruledBoard is a grid beside the keys that other programs have for rules, such as
// a killer in LibreSudoku's backup.
var ruledBoard = objectFormat{keys: ruleKeys, read: func(object jsonObject, at position) (find, bool) {
	return refuseVariant(at, furtherRules(`"`+ruleKeys[slices.IndexFunc(ruleKeys, object.has)]+`"`)), true
}}

var ruleKeys = slices.Concat([]string{"cages", "killerCages", "killercage", "thermometer"}, fpuzzlesSwitches)

// link is an address of f-puzzles or SudokuPad, or its packed puzzle alone. An
// address that has only a server's key may be the credit beside a puzzle.
var link = textFormat{
	markers: []string{"N4I", "puzzles.com", "fpuz", "sudokupad.", "crackingthecryptic."},
	signature: regexp.MustCompile(`(\b|scl|ctc|fpuz|%3[Dd])N4I[\w+/%]{12}|(puzzles\.com/?\?load=|\bfpuz(zles)?)[\w+/%]{16}|` +
		`^\s*(https?://)?[\w.]*(sudokupad|crackingthecryptic|f-puzzles)\.[\w.]+/\S+\s*$`),
	read: func(_ [][]byte, at position) (find, bool) {
		return refuseVariant(at, "the puzzle is a link of f-puzzles or SudokuPad"), true
	},
}

// longKiller has a number for each cell, which holds its cage and the sum.
var longKiller = textFormat{
	markers:   []string{":k:", ":K:"},
	signature: regexp.MustCompile(`(?i)\dx\d:d?:k:\d`),
	read:      func(_ [][]byte, at position) (find, bool) { return refuseVariant(at, furtherRules("cages")), true },
}

// shortKiller has a character for each cell: a sum, or an arrow that leads to one.
var shortKiller = textFormat{
	markers:   []string{"<", ">", "^", "`"},
	signature: regexp.MustCompile("[0-9A-Za-j<>^v`',.]{60,}"),
	read: func(match [][]byte, at position) (find, bool) {
		arrows := count(match[0], func(char byte) bool { return strings.IndexByte("<>^v`", char) >= 0 })
		return refuseVariant(at, furtherRules("cages")), arrows >= 9 && arrows < len(match[0]) // not a typing slip, and not a rule
	},
}
