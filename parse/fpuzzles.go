package parse

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

type fpuzzlesCell struct {
	Value            int
	Given            bool            // or else Value is the player's
	Region           json.RawMessage // absent: the usual box
	GivenPencilMarks []int
	C                string // a colour
}

var (
	// fpuzzlesTexts and the fog leave the rules as they are.
	fpuzzlesTexts = []string{"title", "author", "ruleset", "metadata", "fogofwar", "foglight"}

	// A drawn cage with a sum or a digital root is a rule. With "name: text", it is a setting of SudokuPad.
	cageClue    = regexp.MustCompile(`"value"\s*:\s*"?(DR)?\d`)
	cageSetting = regexp.MustCompile(`"value"\s*:\s*"\w+:`)
)

// decodeFPuzzles reads the JSON of f-puzzles, if it has nothing but a classic puzzle.
func decodeFPuzzles(f *scan.Find) {
	var grid string
	for _, m := range f.Members {
		note := keys.Weigh([]byte(m.Key), []byte(m.Value))
		switch {
		case m.Key == "grid":
			grid = m.Value
		case m.Key == "size" && strings.Trim(m.Value, `"`) != "9":
			refuse(f, "the puzzle has the size "+scan.Quote([]byte(strings.Trim(m.Value, `"`))))
			return
		case slices.Contains(fpuzzlesTexts, m.Key):
		case m.Key == "cage" && !cageClue.MatchString(m.Value):
			if strings.Count(m.Value, "{") > len(cageSetting.FindAllStringIndex(m.Value, -1)) {
				f.Unread = append(f.Unread, `"cage"`)
			}
		case note.Weight == keys.Rule:
			refuse(f, furtherRules(note.What))
			return
		case note.Weight == keys.Unread, m.Key == "text" && isSet(m.Value):
			f.Unread = append(f.Unread, scan.Quote([]byte(m.Key)))
		}
	}
	decodeFPuzzlesGrid(f, grid)
}

func decodeFPuzzlesGrid(f *scan.Find, grid string) {
	at := f.Start()
	var rows [][]fpuzzlesCell
	err := json.Unmarshal([]byte(grid), &rows)
	if err != nil || len(rows) != 9 || slices.ContainsFunc(rows, func(row []fpuzzlesCell) bool { return len(row) != 9 }) {
		f.Err = at.Errorf("the grid is not nine rows of nine cells, as f-puzzles writes them")
		return
	}
	var givens sudoku.Grid
	cells := slices.Concat(rows...)
	for i, c := range cells {
		switch {
		case c.Region != nil && string(c.Region) != strconv.Itoa(sudoku.Cell(i).Box()):
			refuse(f, furtherRules("its own regions"))
		case !c.Given && len(c.GivenPencilMarks) > 0:
			refuse(f, furtherRules("given pencil marks"))
		case c.Value < 0 || c.Value > 9:
			f.Err = scan.BadCell(at, scan.CellName(i, 9), []byte(strconv.Itoa(c.Value)), 9)
		case c.Given:
			givens[i] = uint8(c.Value)
		}
	}
	if slices.ContainsFunc(cells, func(c fpuzzlesCell) bool { return c.C != "" }) {
		f.Unread = append(f.Unread, "coloured cells")
	}
	if f.Err == nil && givens == (sudoku.Grid{}) && slices.ContainsFunc(cells, func(c fpuzzlesCell) bool { return c.Value != 0 }) {
		f.Err = at.Errorf(`the grid has digits, but none is marked "given"`)
	}
	f.Cells = givens[:]
}
