package format_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// fpuzzle is a 4x4 with more keys, on its second line, and its first cells replaced.
func fpuzzle(keys string, first ...string) string {
	text := `{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],` + "\n" + `"peer":1`
	parts := strings.SplitN(text, "{}", len(first)+1)
	for i, cell := range first {
		parts[i] += cell
	}
	return strings.TrimSuffix(strings.Join(parts, "")+","+keys, ",") + "}"
}

func TestGoldenEveryKeyGivesItsRules(t *testing.T) {
	type rules = []variant.Rule
	const line, pair = `[{"lines":[["R1C1","R1C2","R2C3"]]}]`, `"cells":["R1C1","R1C2"]`
	l := at("r1c1 r1c2 r2c3")
	a, b := l[0], l[1]
	for keys, want := range map[string]rules{
		`"diagonal+":true,"diagonal-":false`: {variant.AntiDiagonal()},
		`"diagonal-":true,"antiking":null`:   {variant.Diagonal()},
		`"antiknight":true,"antiking":true`: {variant.AntiKnight(),
			variant.AntiKing()},
		`"disjointgroups":true,"nonconsecutive":true`:       {variant.DisjointGroups(), variant.NonConsecutive()},
		`"negative":["ratio","xv","difference","foglight"]`: {variant.NegativeRatio(), variant.NegativeXV(), variant.NegativeDifference()},
		`"difference":[{` + pair + `},{` + pair +
			`,"value":3}]`: {variant.Difference(1, a, b), variant.Difference(3, a, b)},
		`"ratio":[{` + pair + `,"value":""},{` + pair +
			`,"value":"3"}]`: {variant.Ratio(2, a, b), variant.Ratio(3, a, b)},
		`"xv":[{` + pair + `,"value":"x"},{` + pair + `,"value":"V"},{` + pair +
			`}]`: {variant.XV(10, a, b), variant.XV(5, a, b)},
		`"odd":[{"cell":"R1C1"}],"even":[{"cell":"r1c2"}]`: {variant.Odd(a),
			variant.Even(b)},
		`"maximum":[{"cell":"R1C1"}],"minimum":[{"cell":"R1C2"}]`: {variant.Maximum(a),
			variant.Minimum(b)},
		`"killercage":[{` + pair + `,"value":7.0},{` + pair + `,"value":null},{` + pair +
			`,"value":"?"},{"cells":[]}]`: {variant.Cage(7, a, b), variant.Cage(0, a, b), variant.Cage(0, a, b)},
		`"cage":[{` + pair + `,"value":"DR5"},{` + pair +
			`,"value":"5"}]`: {variant.DigitalRoot(5, a, b)},
		`"extraregion":[{` + pair +
			`}]`: {variant.ExtraRegion(a, b)},
		`"clone":[{"cells":["R1C1"],"cloneCells":["R2C3"]}]`: {variant.Clone(l[:1],
			l[2:])},
		`"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,1]}]`: {variant.Quadruple([]int{1, 1}, at("r1c1 r1c2 r2c1 r2c2")...)},
		`"rowindexer":[{` + pair +
			`}]`: {variant.RowIndexer(a, b)},
		`"columnindexer":[{` + pair +
			`}]`: {variant.ColumnIndexer(a, b)},
		`"boxindexer":[{` + pair +
			`}]`: {variant.BoxIndexer(a, b)},
		`"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C3"],["R1C1","R2C1","R3C1"]]},{"cells":["R4C4"],"lines":[]}]`: {
			variant.Arrow(at("r1c2 r1c1"), l[2:]), variant.Arrow(at("r1c2 r1c1"), at("r2c1 r3c1")),
		},
		`"thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C3"],["R4C4"]]}]`: {variant.Thermo(a, b), variant.Thermo(a, l[2])},
		`"slowthermometer":` + line:                            {variant.SlowThermo(l...)},
		`"palindrome":` + line:                                 {variant.Palindrome(l...)},
		`"betweenline":` + line:                                {variant.Between(l...)},
		`"renban":` + line:                                     {variant.Renban(l...)},
		`"whispers":` + line:                                   {variant.Whispers(0, l...)},
		`"whispers":[{"lines":[["R1C1","R1C2"]],"value":"3"}]`: {variant.Whispers(3, a, b)},
		`"regionsumline":` + line:                              {variant.RegionSum(l...)},
		`"entropicline":` + line:                               {variant.Entropic(l...)},
		`"modularline":` + line:                                {variant.Modular(l...)},
		`"nabner":` + line:                                     {variant.Nabner(l...)},
		`"doublearrow":` + line:                                {variant.DoubleArrow(l...)},
		`"zipperline":` + line:                                 {variant.Zipper(l...)},
		`"lockout":` + line:                                    {variant.Lockout(l...)},
		`"littlekillersum":[{"cell":"R0C3","direction":"DL","cells":["R4C4"],"value":"5"},` +
			`{"cell":"R0C0","direction":"DR","value":"0"}]`: {variant.LittleKiller(5, b, variant.DownLeft)},

		`"sandwichsum":[{"cell":"R1C0","value":"0"},{"cell":"R2C0","value":""},{"cell":"R3C0"}]`: {variant.Sandwich(0, a, variant.Right)},
		`"xsum":[{"cell":"R5C2","value":"3"}]`: {variant.XSum(3,
			variant.Cell{Row: 3, Col: 1}, variant.Up)},
		`"skyscraper":[{"cell":"R1C5","value":"2"}]`: {variant.Skyscraper(2,
			variant.Cell{Col: 3}, variant.Left)},
		`"fogofwar":["R1C1"],"foglight":["R1C1"],"notes":"start at R1C1","sums":[],"ratio":null`: nil,
	} {
		t.Run(keys[1:8], func(t *testing.T) { same(t, want, readOne(t, fpuzzle(keys), 0).Rules) })
	}
}

func TestOnlyTheSettersPartOfTheGridCounts(t *testing.T) {
	got := readOne(t, fpuzzle(`"title":"T","author":null,"cage":[{"value":"rules: R"}]`,
		`{"value":1,"given":true,"givenPencilMarks":[2]}`, `{"value":2,"centerPencilMarks":[3]}`,
		`{"givenPencilMarks":[3,4]}`, `{"givenPencilMarks":null}`), 0)
	got.Extra = nil
	rules := []variant.Rule{variant.PencilMarks(variant.Cell{Col: 2}, 3, 4)}
	same(t, variant.Puzzle{Givens: grid("1..............."), Rules: rules, Title: "T", Description: "R"}, got)
}

func TestRegionsDefaultToTheBoxes(t *testing.T) {
	boxes := variant.Boxes(4)
	const none = `{"region":null}`
	same(t, nil, readOne(t, fpuzzle("", `{"region":0}`), 0).Regions)
	same(t, boxes[1:], readOne(t, fpuzzle("", none, none, "{}", "{}", none, none), 0).Regions)
	same(t, [][]variant.Cell{at("r1c1 r1c2 r1c3 r2c1"), at("r1c4 r2c2 r2c3 r2c4"), boxes[2], boxes[3]},
		readOne(t, fpuzzle("", "{}", "{}", `{"region":0}`, "{}", "{}", `{"region":1}`), 0).Regions)
}

func TestWhatMayHideARuleIsReported(t *testing.T) {
	const stroke, renban = `"line":[{"lines":[["R1C1","R1C2"]]`, `"renban":[{"lines":[["R1C1","R1C2"]]}]`
	for text, want := range map[string]string{
		fpuzzle(stroke + `}]`):                                          `drawings in "line"`,
		fpuzzle(stroke + `}],` + renban):                                `drawings in "line"`,
		fpuzzle(stroke + `,"fromConstraint":"Ten Line"}]`):              `drawings in "line"`,
		fpuzzle(stroke + `,"fromConstraint":"Renban"}],` + renban):      "",
		fpuzzle(stroke + `,"isNewConstraint":true}],` + renban):         "",
		fpuzzle(`"circle":[{"cells":["R1.5C2"]}]`):                      `drawings in "circle"`,
		fpuzzle(`"cage":[{"cells":["R2C1"],"value":"7"}]`):              "r2c1",
		fpuzzle(`"cage":[{"value":"msgcorrect: Yes"},{"value":"FOW"}]`): "",
		fpuzzle(`"killercage":[{"cells":["R1C1"],"value":"<3"}]`):       `values of "killercage"`,
		fpuzzle(`"xsum":[{"cell":"R0C1","value":"?"}]`):                 `values of "xsum"`,
		fpuzzle(`"antiqueen":true`):                                     "antiqueen",
		fpuzzle("", `{"c":"#FF0000"}`):                                  "coloured",
		fpuzzle("", `{"c":null,"highlight":"#FF0000"}`):                 "",
	} {
		r := format.NewReader(strings.NewReader(text))
		for _, err := range r.All() {
			if got := strings.Join(r.Warnings(), "\n"); err != nil || !strings.Contains(got, want) || (got == "") != (want == "") {
				t.Errorf("%s gave %q, %v, want %q", text, got, err, want)
			}
		}
	}
}

func TestBadKeysAreRefusedAtTheirLine(t *testing.T) {
	for keys, cause := range map[string]string{
		`"thermos":[{"lines":[["R1C1","R1C2"]]}]`:                                             `unknown rule "thermos", at R1C1`,
		`"variant":"diagonal"`:                                                                `unknown rule "variant"`,
		`"negative":["renban"]`:                                                               `unknown rule "renban"`,
		`"antiknight":"yes"`:                                                                  "true or false",
		`"odd":{"cell":"R1C1"}`:                                                               "must be a list",
		`"odd":[{"cell":"R1C1"},{"cell":"R5C1"}]`:                                             `entry 2 of "odd"`,
		`"killercage":[{"cells":["R1C1","R1C9"]}]`:                                            "r1c9 is off the 4x4 grid",
		`"killercage":[{"cells":["R1C1",null]}]`:                                              "null is not a cell",
		`"killercage":[{"cells":["R1C1"],"value":"1e99"}]`:                                    "its sum is",
		`"renban":[{"cells":["R1C1","R1C2"]}]`:                                                `no "lines"`,
		`"renban":[{"lines":[["R9C9"]]}]`:                                                     "r9c9 is off the 4x4 grid",
		`"ratio":[{"cells":["R1C1"]}]`:                                                        "number of cells",
		`"xv":[{"cells":["R1C1","R1C2"],"value":"XV"}]`:                                       "neither X nor V",
		`"whispers":[{"lines":[["R1C1","R1C2"]],"value":"far"}]`:                              "not a whole number",
		`"clone":[{"cells":["R1C1"],"cloneCells":[]}]`:                                        `0 "cloneCells"`,
		`"arrow":[{"lines":[["R1C1","R1C2"]]}]`:                                               `no "cells"`,
		`"xsum":[{"cell":"R0C0","value":"3"}]`:                                                "R0C0 is no place outside",
		`"littlekillersum":[{"cell":"R0C0","value":"3"}]`:                                     "direction",
		`"odd":[` + strings.Repeat(`{"cell":"R1C1"},`, variant.MaxRules) + `{"cell":"R1C1"}]`: "limit",
	} {
		_ = refused(t, "# a comment\n"+fpuzzle(keys), 0, 3, cause)
	}
}

func TestBadGridsAreRefused(t *testing.T) {
	if err := refused(t, fpuzzle("", "{}", `{"value":5,"given":true}`), 0, 1, "r1c2"); !errors.Is(err, sudoku.ErrDigit) {
		t.Errorf("%v is no ErrDigit", err)
	}
	if err := refused(t, fpuzzle("", `{"region":1}`), 0, 1, "3 cells in the region at r1c2"); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("%v is no ErrOption", err)
	}
	_ = refused(t, fpuzzle("", "{},{}"), 0, 1, "row 1")
	_ = refused(t, strings.Replace(fpuzzle(""), "4", "6", 1), 0, 1, "4 rows")
	_ = refused(t, strings.Replace(fpuzzle(""), "4", "26", 1), 0, 1, "from 4 to 25")
	_ = refused(t, `{"givens":"................","rules":[{"kind":"tenline"}]}`, 0, 1, "tenline")
	_ = refused(t, `{"givens":"................","rules":[{"kind":"odd","cells":["r5c1"]}]}`, 0, 1, "r5c1 is off")
}

// Neither f-puzzles nor SudokuPad draws these kinds from their own keys.
func TestRulesOfAddOnsAreDrawnAndFlagged(t *testing.T) {
	l := at("r1c1 r1c2 r1c3")
	for want, rules := range map[string][]variant.Rule{
		"line 1 circle 0 rectangle 0 text 0 cage 0": {
			variant.Renban(l...), variant.Whispers(5, l...), variant.RegionSum(l...), variant.Entropic(l...),
			variant.Modular(l...), variant.Nabner(l...), variant.Zipper(l...),
		},
		"line 1 circle 0 rectangle 0 text 1 cage 0": {variant.Whispers(4, l...)},
		"line 1 circle 1 rectangle 0 text 0 cage 0": {variant.SlowThermo(l...)},
		"line 1 circle 2 rectangle 0 text 0 cage 0": {variant.DoubleArrow(l...)},
		"line 1 circle 0 rectangle 2 text 0 cage 0": {variant.Lockout(l...)},
		"line 0 circle 0 rectangle 0 text 2 cage 0": {variant.XSum(9, l[0], variant.Down), variant.Skyscraper(2, l[0], variant.Down)},
		"line 0 circle 0 rectangle 0 text 0 cage 1": {variant.RowIndexer(l...), variant.ColumnIndexer(l...), variant.BoxIndexer(l...)},
		"line 0 circle 0 rectangle 0 text 0 cage 0": {variant.Thermo(l...), variant.Cage(9, l...), variant.AntiKnight()},
	} {
		for _, r := range rules {
			text := write(t, format.FPuzzles, variant.Puzzle{Rules: []variant.Rule{r}})
			var o struct {
				Line, Circle, Rectangle, Text, Cage []struct{}
				Ruleset                             string
			}
			if err := json.Unmarshal([]byte(text), &o); err != nil {
				t.Fatal(err)
			}
			same(t, want, fmt.Sprint("line ", len(o.Line), " circle ", len(o.Circle),
				" rectangle ", len(o.Rectangle), " text ", len(o.Text), " cage ", len(o.Cage)))
			same(t, len(o.Line)+len(o.Circle)+len(o.Rectangle)+len(o.Text)+len(o.Cage), strings.Count(text, `"fromConstraint"`))
			same(t, 1, strings.Count(o.Ruleset, "\n"))
		}
	}
}
