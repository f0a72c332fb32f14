package variant_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

var byFields = cmpopts.IgnoreUnexported(variant.Puzzle{}, variant.Rule{}, variant.ConflictError{})

func cells(text string) []variant.Cell {
	parsed, err := variant.ParseCells(text)
	if err != nil {
		panic(err)
	}
	return parsed
}

func cell(text string) variant.Cell { return cells(text)[0] }

// grid reads a grid whose rows may have spaces between them.
func grid(text string) (g variant.Grid) {
	if err := g.UnmarshalText([]byte(strings.Join(strings.Fields(text), ""))); err != nil {
		panic(err)
	}
	return g
}

func empty(size int) variant.Grid { return grid(strings.Repeat(".", size*size)) }

func TestGoldenRules(t *testing.T) {
	a, b, line := cell("r1c1"), cell("r1c2"), cells("r1c1 r1c2 r2c2")
	const one, two, three = `,"cells":["r1c1"]`, `,"cells":["r1c1","r1c2"]`, `,"cells":["r1c1","r1c2","r2c2"]`
	stored := []struct {
		rule variant.Rule
		json string
	}{
		{variant.Diagonal(), `"diagonal"`},
		{variant.AntiDiagonal(), `"antidiagonal"`},
		{variant.AntiKnight(), `"antiknight"`},
		{variant.AntiKing(), `"antiking"`},
		{variant.DisjointGroups(), `"disjointgroups"`},
		{variant.NonConsecutive(), `"nonconsecutive"`},
		{variant.NegativeDifference(), `"negativedifference"`},
		{variant.NegativeRatio(), `"negativeratio"`},
		{variant.NegativeXV(), `"negativexv"`},
		{variant.Difference(1, a, b), `"difference"` + two + `,"values":[1]`},
		{variant.Ratio(2, a, b), `"ratio"` + two + `,"values":[2]`},
		{variant.XV(10, a, b), `"xv"` + two + `,"values":[10]`},
		{variant.PencilMarks(a, 2, 7), `"pencilmarks"` + one + `,"values":[2,7]`},
		{variant.Odd(a), `"odd"` + one},
		{variant.Even(a), `"even"` + one},
		{variant.Maximum(a), `"maximum"` + one},
		{variant.Minimum(a), `"minimum"` + one},
		{variant.RowIndexer(a, b), `"rowindexer"` + two},
		{variant.ColumnIndexer(a, b), `"columnindexer"` + two},
		{variant.BoxIndexer(a, b), `"boxindexer"` + two},
		{variant.Cage(7, a, b), `"cage"` + two + `,"values":[7]`},
		{variant.DigitalRoot(4, a, b), `"digitalroot"` + two + `,"values":[4]`},
		{variant.ExtraRegion(line...), `"extraregion"` + three},
		{variant.Clone(line[:1], line[1:2]), `"clone"` + two + `,"values":[1]`},
		{variant.Quadruple([]int{3, 3}, cells("r1c1 r1c2 r2c1 r2c2")...), `"quadruple","cells":["r1c1","r1c2","r2c1","r2c2"],"values":[3,3]`},
		{variant.Table(line[:2], [][]int{{1, 2}, {3, 4}}), `"table"` + two + `,"values":[1,2,3,4]`},
		{variant.Thermo(line...), `"thermo"` + three},
		{variant.SlowThermo(line...), `"slowthermo"` + three},
		{variant.Palindrome(line...), `"palindrome"` + three},
		{variant.Whispers(5, line...), `"whispers"` + three + `,"values":[5]`},
		{variant.Renban(line...), `"renban"` + three},
		{variant.Nabner(line...), `"nabner"` + three},
		{variant.Entropic(line...), `"entropic"` + three},
		{variant.Modular(line...), `"modular"` + three},
		{variant.Between(line...), `"between"` + three},
		{variant.Lockout(line...), `"lockout"` + three},
		{variant.Arrow(line[:1], line[1:]), `"arrow"` + three + `,"values":[1]`},
		{variant.DoubleArrow(line...), `"doublearrow"` + three},
		{variant.Zipper(line...), `"zipper"` + three},
		{variant.RegionSum(line...), `"regionsum"` + three},
		{variant.LittleKiller(40, a, variant.DownRight), `"littlekiller"` + one + `,"values":[40,4]`},
		{variant.Sandwich(0, a, variant.Right), `"sandwich"` + one + `,"values":[0,3]`},
		{variant.XSum(9, a, variant.Down), `"xsum"` + one + `,"values":[9,5]`},
		{variant.Skyscraper(3, a, variant.Down), `"skyscraper"` + one + `,"values":[3,5]`},
		{variant.Greater(cell("r1c2"), cell("r1c1")), `"greater","cells":["r1c2","r1c1"]`},
	}
	for i, s := range stored {
		if s.rule.Kind != variant.Kind(i+1) {
			t.Errorf("%v is number %d, want %d", s.rule.Kind, s.rule.Kind, i+1)
		}
		p := variant.Puzzle{Rules: []variant.Rule{s.rule}}
		checkStored(t, p, `{"givens":"`+p.Givens.String()+`","rules":[{"kind":`+s.json+`}]}`)
	}
	if text, err := variant.Kind(len(stored) + 1).MarshalText(); err == nil {
		t.Errorf("the form of %s is not pinned", text)
	}
}

func TestGoldenPuzzles(t *testing.T) {
	checkStored(t, variant.Puzzle{}, `{"givens":"`+strings.Repeat(".", 81)+`"}`)
	checkStored(t, variant.Puzzle{Givens: empty(4), Regions: [][]variant.Cell{}}, `{"givens":"................","regions":[]}`)
	checkStored(t, variant.Puzzle{Givens: empty(25).With(cell("r1c2"), 10).With(cell("r25c25"), 25)},
		`{"givens":".A`+strings.Repeat(".", 622)+`P"}`)
	checkStored(t, variant.Puzzle{
		Givens: grid("1... .... .... ...4"), Regions: [][]variant.Cell{cells("r1c1 r1c2 r1c3 r2c1")},
		Title: "T", Author: "A", Description: "D",
	}, `{"givens":"1..............4","regions":[["r1c1","r1c2","r1c3","r2c1"]],"title":"T","author":"A","description":"D"}`)
}

func checkStored(t *testing.T, p variant.Puzzle, want string) {
	t.Helper()
	if err := p.Validate(); err != nil {
		t.Error(err)
	}
	if text, err := json.Marshal(p); err != nil || string(text) != want {
		t.Errorf("JSON is %s, %v; want %s", text, err, want)
	}
	if value, err := p.Value(); err != nil || value != want {
		t.Errorf("SQL is %v, %v; want %s", value, err, want)
	}
	read := variant.Puzzle{Title: "stale"}
	if err := read.Scan([]byte(want)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(p, read, byFields); diff != "" {
		t.Errorf("%s is read with (-want +got):\n%s", want, diff)
	}
	var g variant.Grid
	if value, _ := p.Givens.Value(); g.Scan(value) != nil || g != p.Givens {
		t.Errorf("the grid %v comes back from SQL as %v", value, g)
	}
}

func TestBadStoredPuzzlesAreRefused(t *testing.T) {
	const givens = `{"givens":"................",`
	for text, want := range map[string]error{
		`null`:                                 sudoku.ErrOption,
		`{}`:                                   sudoku.ErrOption,
		`{"givens":null}`:                      sudoku.ErrOption,
		`{"givens":"..............."}`:         sudoku.ErrOption,
		`{"givens":"5..............."}`:        sudoku.ErrDigit,
		`{"givens":"é..............."}`:        sudoku.ErrDigit,
		givens:                                 sudoku.ErrOption,
		givens + `"rules":[{"kind":"fog"}]}`:   sudoku.ErrOption,
		givens + `"rules":[{"kind":""}]}`:      sudoku.ErrOption,
		givens + `"rules":[{"kind":21}]}`:      sudoku.ErrOption,
		givens + `"rules":[{}]}`:               sudoku.ErrOption,
		givens + `"rules":[null]}`:             sudoku.ErrOption,
		givens + `"extra":[1]}`:                sudoku.ErrOption,
		givens + `"regions":[[null]]}`:         sudoku.ErrOption,
		givens + `"regions":[["r0c1"]]}`:       sudoku.ErrOption,
		givens + `"regions":[["r1c26"]]}`:      sudoku.ErrOption,
		givens + `"rules":[{"values":["1"]}]}`: sudoku.ErrOption,
	} {
		p := variant.Puzzle{Title: "kept"}
		if err := p.Scan(text); !errors.Is(err, want) || p.Title != "kept" {
			t.Errorf("%s gives %v and the title %q, want %v", text, err, p.Title, want)
		}
	}
	for _, src := range []any{nil, 7} {
		if err := new(variant.Puzzle).Scan(src); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("Scan(%v) = %v", src, err)
		}
	}
}

func TestAPuzzleLosesNoRuleUnderAnotherKey(t *testing.T) {
	read := func(member string) (p variant.Puzzle, err error) {
		err = json.Unmarshal([]byte(`{"givens":"1...............",`+member+`}`), &p)
		return p, err
	}
	for _, member := range []string{
		`"rule":[{"kind":"antiking"}]`, `"rulse":[{"kind":"antiking"}]`, `"region":[["r1c1"]]`, `"regoins":[]`, `"constraints":[{}]`,
		`"cages":[[0,1]]`, `"variant":"diagonal"`, `"descrption":"Knights"`,
	} {
		if _, err := read(member); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("%s gave %v", member, err)
		}
	}
	for member, want := range map[string][]string{
		`"id":7,"level":"easy","Title":"Killer"`: nil, `"dots":[[0,1]],"unread":["fog"]`: {"fog", `"dots"`}, `"miracle":true`: {`"miracle"`},
	} {
		if p, err := read(member); err != nil || !slices.Equal(p.Unread, want) {
			t.Errorf("%s gave %q, %v", member, p.Unread, err)
		}
	}
}
