package parse

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// The forms in this file are those of puzzles with further rules. They are
// recognised, so that no part of them passes for a classic puzzle.

// variantJSON is how package variant stores a puzzle.
var variantJSON = objectFormat{keys: []string{"givens"}, read: readVariantJSON}

var gridText = regexp.MustCompile(`^[.0-9A-P]+$`)

func readVariantJSON(object jsonObject, at position) (f find, ok bool) {
	var givens string
	if json.Unmarshal(object["givens"], &givens) != nil || !gridText.MatchString(givens) {
		return f, false
	}
	for _, key := range []string{"rules", "regions"} {
		if object.has(key) && object[key][0] == '[' {
			return refuseVariant(at, furtherRules(`"`+key+`"`)), true
		}
	}
	if side := sideOf(len(givens)); side != 0 && side != 9 {
		return refuseVariant(at, fmt.Sprintf("the puzzle has the size %d", side)), true
	}
	return f, len(givens) == len(f.grid) && decodePlain(&f.grid, (*[81]byte)([]byte(givens)))
}

// cagedBoard is a killer in the backup of an app, such as LibreSudoku.
var cagedBoard = objectFormat{
	keys: []string{"killerCages", "cages"},
	read: func(_ jsonObject, at position) (find, bool) { return refuseVariant(at, furtherRules("cages")), true },
}

// link is an address of f-puzzles or SudokuPad, or its packed puzzle alone. An
// address that has only a server's key may be the credit beside a puzzle.
var link = textFormat{
	markers:   []string{"N4I", "?load=", "fpuz", "sudokupad.", "crackingthecryptic."},
	signature: regexp.MustCompile(`(\b|scl|ctc)N4I[\w+/%]{12}|(puzzles\.com/?\?load=|\bfpuz(zles)?)[\w+/%]{16}|^\s*(https?://)?[\w.]*(sudokupad|crackingthecryptic)\.[\w.]+/\S+\s*$`),
	read: func(_ [][]byte, at position) (find, bool) {
		return refuseVariant(at, "the puzzle is a link of f-puzzles or SudokuPad"), true
	},
}

// longKiller has a number for each cell, which holds its cage and the sum.
var longKiller = textFormat{
	markers:   []string{":k:"},
	signature: regexp.MustCompile(`\dx\d:d?:k:\d`),
	read:      func(_ [][]byte, at position) (find, bool) { return refuseVariant(at, furtherRules("cages")), true },
}

// shortKiller has a character for each cell: a sum, or an arrow that leads to one.
var shortKiller = textFormat{
	markers:   []string{"<", ">", "^", "`"},
	signature: regexp.MustCompile("(?:^|[\\s\";:])([0-9A-Za-j<>^v`',.]{81})(?:$|[\\s\";:])"),
	read: func(match [][]byte, at position) (find, bool) {
		arrows := count(match[1], func(char byte) bool { return strings.IndexByte("<>^`", char) >= 0 })
		return refuseVariant(at, furtherRules("cages")), arrows >= 9 && arrows < 81 // not a typing slip, and not a rule
	},
}
