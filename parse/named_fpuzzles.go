package parse

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
)

// fpuzzles is the JSON of f-puzzles.com, in which "grid" is rows of objects.
var fpuzzles = objectFormat{keys: []string{"grid"}, read: readFPuzzles}

type fpuzzlesCell struct {
	Value            int
	Given            bool            // or else Value is the player's
	Region           json.RawMessage // absent: the usual box
	GivenPencilMarks []int
}

var (
	rowsOfObjects = regexp.MustCompile(`^\[\s*\[\s*\{`)

	// Any other key that names cells is a rule, known or not.
	fpuzzlesDrawings = []string{"line", "rectangle", "circle", "text"}
	fpuzzlesNoRules  = append([]string{"grid", "cage", "fogofwar", "foglight"}, fpuzzlesDrawings...)
	namesCell        = regexp.MustCompile(`(?s)^[\[{].*"[Rr]\d+[Cc]\d+"`)

	// cageClue matches a sum or a digital root in a drawn cage. Other values are settings.
	cageClue = regexp.MustCompile(`"value"\s*:\s*"?(DR)?\d`)

	fpuzzlesSwitches = []string{"diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups", "nonconsecutive"}
)

func readFPuzzles(object jsonObject, at position) (find, bool) {
	if !rowsOfObjects.Match(object["grid"]) || object.has("puzzle") { // the latter is another app's
		return find{}, false
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		isSwitch := slices.Contains(fpuzzlesSwitches, key) || key == "negative"
		if isSwitch && object.has(key) || !slices.Contains(fpuzzlesNoRules, key) && namesCell.Match(object[key]) {
			return refuseVariant(at, furtherRules(quote([]byte(key)))), true
		}
	}
	if cageClue.Match(object["cage"]) {
		return refuseVariant(at, furtherRules("cages")), true
	}
	if object.has("ruleset") && slices.ContainsFunc(fpuzzlesDrawings, object.has) {
		return refuseVariant(at, furtherRules("drawn, and told in words")), true
	}
	if size := bytes.Trim(object["size"], `"`); object.has("size") && string(size) != "9" {
		return refuseVariant(at, "the puzzle has the size "+quote(size)), true
	}
	var rows [][]fpuzzlesCell
	if json.Unmarshal(object["grid"], &rows) != nil || len(rows) != 9 || slices.ContainsFunc(rows, func(row []fpuzzlesCell) bool { return len(row) != 9 }) {
		return find{err: errorAt(at.line, at.column, "the grid is not nine rows of nine cells, as f-puzzles writes them")}, true
	}
	var f find
	for i, c := range slices.Concat(rows...) {
		switch {
		case c.Region != nil && string(c.Region) != strconv.Itoa(sudoku.Cell(i).Box()):
			return refuseVariant(at, furtherRules("its own regions")), true
		case !c.Given && len(c.GivenPencilMarks) > 0:
			return refuseVariant(at, furtherRules("given pencil marks")), true
		case c.Value < 0 || c.Value > 9:
			return find{err: badCell(at, cellName(i/9, i%9), []byte(strconv.Itoa(c.Value)))}, true
		case c.Given:
			f.grid[i] = uint8(c.Value)
		}
	}
	if f.grid == (sudoku.Grid{}) && slices.ContainsFunc(slices.Concat(rows...), func(c fpuzzlesCell) bool { return c.Value != 0 }) {
		f.err = errorAt(at.line, at.column, `the grid has digits, but none is marked "given"`)
	}
	return f, true
}
