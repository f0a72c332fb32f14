package maker_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
	"github.com/sudoku/sudoku/variant/format/internal/maker"
	"pgregory.net/rapid"
)

const boxes = `{"type":1,"regions":[0,0,0,1,1,1,0,0,0,1,1,1,2,2,2,3,3,3,2,2,2,3,3,3,4,4,4,5,5,5,4,4,4,5,5,5]}`

// file is an empty 6x6 grid.
func file(constraints ...string) string {
	return `{"formatVersion":"1.5.0","puzzle":{"size":6,"cells":[` + strings.Repeat("{},", 35) + `{}],"constraints":[` +
		strings.Join(constraints, ",") + `]}}`
}

func decode(t sudokutest.Failer, text string) variant.Puzzle {
	t.Helper()
	p, _, err := maker.Decode(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func cell(index int) variant.Cell { return variant.Cell{Row: index / 6, Col: index % 6} }

type rules = []variant.Rule

var a, b, c, below = cell(0), cell(1), cell(2), cell(6)

var golden = map[string]rules{
	`{"type":0},{"type":2003},{"type":13,"disabled":true}`: nil,
	`{"type":10},{"type":11}`:                              {variant.Diagonal(), variant.AntiDiagonal()},
	`{"type":12},{"type":13},{"type":14}`: {variant.AntiKing(),
		variant.AntiKnight(), variant.DisjointGroups()},
	`{"type":15}`: {variant.NonConsecutive()},
	`{"type":100,"cells":[0]},{"type":101,"cells":[1]}`:                     {variant.Even(a), variant.Odd(b)},
	`{"type":102,"cells":[0,1]},{"type":103,"cells":[2]}`:                   {variant.Maximum(a), variant.Maximum(b), variant.Minimum(c)},
	`{"type":200,"clues":[{"edge":1,"value":1}],"negative":[1]}`:            {variant.Difference(1, a, b), variant.NonConsecutive()},
	`{"type":201,"clues":[{"edge":6,"value":2}],"negative":[2]}`:            {variant.Ratio(2, a, below), variant.NegativeRatio()},
	`{"type":202,"clues":[{"edge":2,"value":5}],"negative":[5,10]}`:         {variant.XV(5, b, c), variant.NegativeXV()},
	`{"type":300,"thermometers":[[1,0],[5]]}`:                               {variant.Thermo(b, a)},
	`{"type":300,"thermometers":[[0,1]],"slow":true}`:                       {variant.SlowThermo(a, b)},
	`{"type":301,"cages":[{"cells":[0,1],"value":7},{"cells":[2]}]}`:        {variant.Cage(7, a, b), variant.Cage(0, c)},
	`{"type":302,"groups":[[0,9]]}`:                                         {variant.Clone([]variant.Cell{a}, []variant.Cell{cell(9)})},
	`{"type":303,"clues":[{"corner":8,"digits":[1,1]}]}`:                    {variant.Quadruple([]int{1, 1}, a, b, below, cell(7))},
	`{"type":305,"cells":[0,9]}`:                                            {variant.ExtraRegion(a, cell(9))},
	`{"type":400,"lines":[[0,1],[8,9],[1,2]]}`:                              {variant.Renban(a, b, b, c), variant.Renban(cell(8), cell(9))},
	`{"type":401,"lines":[[0,1]]}`:                                          {variant.Whispers(5, a, b)},
	`{"type":402,"lines":[[0,1]]},{"type":403,"lines":[[0,1,2]]}`:           {variant.Palindrome(a, b), variant.Between(a, b, c)},
	`{"type":404,"lines":[[1,2,3]]}`:                                        {variant.RegionSum(b, c, cell(3))},
	`{"type":406,"lines":[[0,1,6,0]],"groups":[96,6,24]}`:                   {variant.Entropic(a, b, below, a, b)},
	`{"type":406,"lines":[[0,1]],"groups":[18,36,72]}`:                      {variant.Modular(a, b)},
	`{"type":407,"lines":[[0,1,2]]},{"type":409,"lines":[[0,1,2]]}`:         {variant.Lockout(a, b, c), variant.DoubleArrow(a, b, c)},
	`{"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,2]]}]}`: {variant.Arrow([]variant.Cell{a, b}, []variant.Cell{c})},
	`{"type":500,"clues":[{"outerCell":3,"diagonal":1,"value":5}]}`:         {variant.LittleKiller(5, b, variant.DownLeft)},
	`{"type":500,"clues":[{"outerCell":0,"diagonal":-1,"value":9}]}`:        {variant.LittleKiller(9, a, variant.DownRight)},
	`{"type":501,"clues":[{"outerCell":8,"value":0},{"outerCell":1}]}`:      {variant.Sandwich(0, a, variant.Right)},
	`{"type":502,"clues":[{"outerCell":2,"value":3}]}`:                      {variant.XSum(3, b, variant.Down)},
	`{"type":503,"clues":[{"outerCell":15,"value":3}]}`:                     {variant.Skyscraper(3, cell(5), variant.Left)},
	`{"type":600,"cells":[0]},{"type":601,"cells":[1]}`:                     {variant.RowIndexer(a), variant.ColumnIndexer(b)},
}

func TestGoldenEveryTypeGivesItsRules(t *testing.T) {
	for constraints, want := range golden {
		p := decode(t, file(constraints, boxes))
		if diff := cmp.Diff(want, p.Rules); diff != "" || p.Regions != nil || p.Unread != nil {
			t.Errorf("%s gave %v, %v\n%s", constraints, p.Regions, p.Unread, diff)
		}
	}
}

func TestRegionsAreOnlyThoseListed(t *testing.T) {
	if p := decode(t, file()); p.Regions == nil || len(p.Regions) > 0 {
		t.Errorf("a file without regions has %v", p.Regions)
	}
	p := decode(t, file(`{"type":1,"regions":[3,3,3,3,3,3,7,7`+strings.Repeat(",-1", 28)+`]}`))
	if want := (rules{variant.ExtraRegion(below, cell(7))}); len(p.Regions) != 1 || !cmp.Equal(want, p.Rules) {
		t.Errorf("got %v and %v", p.Regions, p.Rules)
	}
}

// allows reports whether a puzzle lets some cells hold some digits.
func allows(p variant.Puzzle, cells, digits []int) bool {
	for i, index := range cells {
		p.Givens = p.Givens.With(cell(index), digits[i])
	}
	return p.Validate() == nil
}

func TestRulesWithoutAKindOfTheirOwn(t *testing.T) {
	for _, c := range []struct {
		constraint     string
		cells          []int
		fits, breaksIt []int
	}{
		{`{"type":16,"groups":[6]},{"type":16,"groups":[96]}`, []int{14, 15, 20, 21}, []int{1, 3, 4, 6}, []int{1, 3, 4, 2}},
		{`{"type":303,"clues":[{"corner":1,"digits":[4]}]}`, []int{0, 1}, []int{2, 4}, []int{2, 3}},
		{`{"type":404,"lines":[[2,3,9,8,2]]}`, []int{2, 8, 3, 9}, []int{1, 4, 2, 3}, []int{1, 4, 2, 5}},
		{`{"type":404,"lines":[[1,2,3],[2,8,14]]}`, []int{1, 2, 8, 3, 14}, []int{1, 2, 3, 6, 6}, []int{1, 2, 3, 6, 5}},
		{`{"type":404,"lines":[[2,3,8]],"singleRegionTotals":true}`, []int{2, 3, 8}, []int{1, 3, 2}, []int{1, 4, 2}},
		{`{"type":405,"lines":[[0,1,2,3]]}`, []int{1, 2, 3}, []int{4, 3, 2}, []int{4, 3, 1}},
		{`{"type":406,"lines":[[0,1,2]],"groups":[42,84]}`, []int{0, 1, 2}, []int{1, 2, 3}, []int{1, 2, 4}},
		{`{"type":504,"clues":[{"outerCell":8,"value":5}]}`, []int{0, 2}, []int{3, 5}, []int{3, 4}},
		{`{"type":504,"clues":[{"outerCell":8,"value":5}]}`, []int{0}, []int{2}, []int{1}},
	} {
		if p := decode(t, file(boxes, c.constraint)); !allows(p, c.cells, c.fits) || allows(p, c.cells, c.breaksIt) {
			t.Errorf("%s must allow %v and not %v", c.constraint, c.fits, c.breaksIt)
		}
	}
}

type (
	clue struct {
		Edge  int `json:"edge"`
		Value int `json:"value"`
	}
	dots struct {
		Type        int    `json:"type"`
		Clues       []clue `json:"clues,omitempty"`
		Negative    []int  `json:"negative,omitempty"`
		Ratios      *bool  `json:"overrideNegativeRatios,omitempty"`
		Differences *bool  `json:"overrideNegativeDifferences,omitempty"`
	}
)

func (d dots) has(n, x, y int) bool {
	return map[int]bool{15: x-y == n || y-x == n, 200: x-y == n || y-x == n, 201: x == n*y || y == n*x, 202: x+y == n}[d.Type]
}

// lifts reports whether the clue of one constraint lifts another's ban on n.
func lifts(with dots, value int, ban dots, banned []int, n int) bool {
	isDifference := ban.Type == 15 || ban.Type == 200
	switch {
	case with.Type == 200 && isDifference:
		return value == 1 && n == 1
	case with.Type == 200 && ban.Type == 201:
		return with.Ratios == nil || *with.Ratios
	case with.Type == 201 && isDifference && (with.Differences == nil || *with.Differences):
		return slices.ContainsFunc(banned, func(gap int) bool { return gap%(value-1) == 0 && gap/(value-1)*value <= 6 })
	}
	return false
}

// edgeAllows is the format's description, word for word.
func edgeAllows(all []dots, edge, x, y int) bool {
	for i, d := range all {
		banned := d.Negative
		if d.Type == 15 {
			banned = []int{1}
		}
		breaks := slices.ContainsFunc(d.Clues, func(c clue) bool { return c.Edge == edge && !d.has(c.Value, x, y) })
		for _, n := range banned {
			stands := true
			for j, other := range all {
				stands = stands && !slices.ContainsFunc(other.Clues, func(c clue) bool {
					return c.Edge == edge && (i == j || lifts(other, c.Value, d, banned, n))
				})
			}
			breaks = breaks || stands && d.has(n, x, y)
		}
		if breaks {
			return false
		}
	}
	return true
}

func TestNegativeConstraintsHoldEdgeByEdge(t *testing.T) {
	edges := []int{1, 27, 53, 57} // far enough apart to share no cell; the last is never marked
	cellsAt := map[int][]int{1: {0, 1}, 27: {14, 15}, 53: {28, 29}, 57: {27, 33}}
	sudokutest.Check(t, func(t *rapid.T) {
		var all []dots
		var texts []string
		for _, kind := range rapid.SliceOfN(rapid.SampledFrom([]int{200, 201, 202, 15}), 1, 4).Draw(t, "types") {
			d := dots{Type: kind}
			if kind != 15 {
				values := rapid.SampledFrom(map[int][]int{200: {1, 2, 3}, 201: {2, 3}, 202: {5, 10}}[kind])
				d.Negative = rapid.SliceOfN(values, 0, 2).Draw(t, "negative")
				for _, edge := range rapid.SliceOfN(rapid.SampledFrom(edges[:3]), 0, 2).Draw(t, "edges") {
					d.Clues = append(d.Clues, clue{edge, values.Draw(t, "value")})
				}
			}
			switch override := rapid.Ptr(rapid.Bool(), true).Draw(t, "override"); kind {
			case 200:
				d.Ratios = override
			case 201:
				d.Differences = override
			}
			text, _ := json.Marshal(d)
			all, texts = append(all, d), append(texts, string(text))
		}
		p := decode(t, file(texts...))
		for i := range len(edges) * 36 {
			edge, x, y := edges[i/36], 1+i/6%6, 1+i%6
			if want := edgeAllows(all, edge, x, y); x < y && allows(p, cellsAt[edge], []int{x, y}) != want {
				t.Fatalf("%s: %d and %d at the edge %d must give %v", texts, x, y, edge, want)
			}
		}
	})
}

func TestDrawingsAreUnreadAndGoIntoALink(t *testing.T) {
	p := decode(t, file(boxes,
		`{"type":401,"lines":[[0,1]],"minDifference":3,"style":{"color":"#ff9a00","thickness":0.15}}`,
		`{"type":301,"cages":[{"cells":[0],"value":1}],"style":{"cage":{"color":"#ff0000"}}}`,
		`{"type":2000,"name":"Snake","lines":[[{"x":0.5,"y":1.5},{"x":2,"y":0}]]}`,
		`{"type":2001,"cages":[{"cells":[7],"value":"DR5"}]}`,
		`{"type":2002,"params":[{"type":"ellipse","rx":0.2,"ry":0.2},{"type":"text","text":"A"}],"symbols":[[0.5,0.5],[-0.5,1.5,1]]}`,
		`{"type":2001,"cages":[]},{"type":501,"clues":[{"outerCell":1}]},{"type":4000,"cells":[8]}`,
		`{"type":4001,"triggers":[{"cells":[0,1],"label":"A"}],"effects":[{"cells":[2],"label":"A"}]}`))
	if want := []string{`the drawn lines "Snake"`, "the drawn cages", "the drawn symbols"}; !slices.Equal(want, p.Unread) {
		t.Errorf("Unread is %q", p.Unread)
	}
	text, err := fpuzzles.Encode(&p, variant.Grid{}, true)
	for _, part := range []string{
		`"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#ff9a00","width":0.15,"fromConstraint":"Whispers"},{"lines":[["R2C1","R0.5C2.5"]]`,
		`"killercage":[{"cells":["R1C1"],"value":"1","outlineC":"#ff0000"`, `"value":"` + "\u200b" + `DR5"`,
		`"circle":[{"cells":["R1C1"],"width":0.4,"height":0.4}]`, `"text":[{"cells":["R2C0"],"value":"A"}]`,
		`"sandwichsum":[{"cell":"R0C1"}]`, `"foglight":["R2C3"]`, `"cell":"R1C1R1C2"`, `"cells":"R1C3"`,
	} {
		if err != nil || !strings.Contains(text, part) {
			t.Errorf("%s, %v lacks %s", text, err, part)
		}
	}
}

func TestWhatALinkCannotShowIsRefused(t *testing.T) {
	for _, constraint := range []string{
		`{"type":2002,"params":[{"type":"arrow"}],"symbols":[[1,1]]}`, `{"type":13,"solverIgnored":true}`, `{"type":305,"cells":[],"wraps":true}`,
	} {
		p := decode(t, file(constraint, `{"type":2001,"cages":[{"cells":[7]}]}`))
		var loss *fpuzzles.LossError
		if _, err := fpuzzles.Encode(&p, variant.Grid{}, true); len(p.Rules) > 0 || len(p.Unread) != 2 || !errors.As(err, &loss) {
			t.Errorf("%s gave %v, %q and %v", constraint, p.Rules, p.Unread, err)
		}
	}
}

func TestDigitsAreTheSolutionOnlyIfAllAreThere(t *testing.T) {
	const solution = "123456456123231564564231312645645312"
	var cells []string
	for i, digit := range solution {
		cells = append(cells, fmt.Sprintf(`{"value":%c,"given":%v}`, digit, i == 1))
	}
	text := `{"formatVersion":"1.0.0","sudoku":{"name":"T","size":6,"cells":[` + strings.Join(cells, ",") + `]}}`
	p, got, err := maker.Decode(text)
	if err != nil || got.String() != solution || strings.Trim(p.Givens.String(), ".") != "2" || p.Title != "T" || p.Extra != nil {
		t.Errorf("got %v, %v, %v", p, got, err)
	}
	if _, got, err := maker.Decode(strings.Replace(text, `"value":1`, `"value":0`, 1)); err != nil || got != (variant.Grid{}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestWhatIsNotReadIsRefusedByName(t *testing.T) {
	many := func(item string, n int) string { return strings.Repeat(item+",", n) + item }
	custom := func(keys string) string { return strings.Replace(file(), `"size":6`, `"type":"custom",`+keys, 1) }
	for text, cause := range map[string]string{
		file(`{"type":1000,"definition":{"name":"Ten lines"}}`): `the custom constraint "Ten lines"`,
		file(`{"type":304}`): "look-and-say", file(`{"type":306}`): "counting circles", file(`{"type":777}`): "type 777", file(`{}`): "type null",
		file(`{"type":2003,"areas":[]}`):                                       "some areas",
		file(`{"type":14}`):                                                    "one set of regions",
		file(`{"type":102,"cells":[0]},{"type":102,"cells":[1]}`):              "touches",
		file(`{"type":100,"cells":[36]}`):                                      "no cell of the 6x6 grid",
		file(`{"type":200,"clues":[{"edge":0}]}`):                              "not between two cells",
		file(`{"type":301,"cages":[{"cells":[0,0]}]}`):                         "the killer cages",
		file(`{"type":406,"lines":[[0,1]],"groups":[6,12]}`):                   "share no digit",
		file(`{"type":502,"clues":[{"outerCell":0,"diagonal":-1,"value":3}]}`): "cannot look that way",
		file(`{"type":0,"thermos":[[0,1]]}`):                                   `unknown rule "thermos"`,
		custom(`"width":6,"height":6`):                                         "digits 1 to 9",
		custom(`"width":6,"height":6,"maxDigit":6`):                            "repeat in rows",
		strings.Replace(file(), "1.5.0", "2.0.0", 1):                           "2.0.0",
		strings.Replace(file(), "{},", "", 1):                                  "35 items",
		strings.Replace(file(), "{}", `{"value":7}`, 1):                        "r1c1 holds 7",

		file(many(`{"type":0}`, 1000)):                                           "limit",
		file(`{"type":100,"cells":[` + many("0", variant.MaxRules) + `]}`):       "limit",
		file(`{"type":402,"lines":[[` + many("0", variant.MaxRuleCells) + `]]}`): "limit",
		file(`{"type":402,"lines":[` + many("[]", 200_000) + `]}`):               "limit",
		file(`{"type":2001,"cages":[` + many("{}", 20_000) + `]}`):               "limit",
	} {
		if _, _, err := maker.Decode(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.80s gave %v, want %q", text[len(text)-min(len(text), 80):], err, cause)
		}
	}
}

// Whatever is read is well-formed, and is written or refused for its form.
func FuzzDecode(f *testing.F) {
	for constraints := range golden {
		f.Add(constraints)
	}
	f.Add(`{"type":2002,"params":[{"type":"text","text":"A"}],"symbols":[[0,0]]},{"type":404,"lines":[[2,3,9,8,2]]},{"type":16,"groups":[6]}`)
	f.Fuzz(func(t *testing.T, constraints string) {
		p, solution, err := maker.Decode(file(constraints, boxes))
		if err != nil {
			return
		}
		if err := p.Validate(); errors.Is(err, sudoku.ErrOption) {
			t.Fatal(err)
		}
		var loss *fpuzzles.LossError
		if _, err := fpuzzles.Encode(&p, solution, true); err != nil && !errors.As(err, &loss) {
			t.Fatal(err)
		}
	})
}
