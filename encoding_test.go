package sudoku_test

import (
	"encoding"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

type savedGame struct {
	Grid     sudoku.Grid
	Cell     sudoku.Cell
	ByCell   map[sudoku.Cell]int
	Cells    sudoku.CellSet
	None     sudoku.CellSet
	Marks    sudoku.DigitSet
	Symmetry []sudoku.Symmetry
	Pair     sudoku.Pair
	Progress sudoku.Progress
}

// Users store these forms: the text here may never change.
func TestWireFormats(t *testing.T) {
	dots := strings.Repeat(".", 78)
	game := savedGame{
		Grid: sudoku.Grid{5, 5, 9}, Cell: 31, ByCell: map[sudoku.Cell]int{9: 1},
		Cells: sudoku.CellSet{}.With(80).With(0), Marks: sudoku.DigitSet{}.With(9).With(1),
		Symmetry: []sudoku.Symmetry{
			sudoku.NoSymmetry, sudoku.Rotate180, sudoku.Rotate90, sudoku.MirrorLeftRight, sudoku.MirrorTopBottom,
			sudoku.MirrorBoth, sudoku.Diagonal, sudoku.AntiDiagonal, sudoku.BothDiagonals, sudoku.Dihedral,
		},
		Pair:     sudoku.Pair{Puzzle: sudoku.Grid{1}, A: sudoku.Grid{2}, B: sudoku.Grid{3}},
		Progress: sudoku.Progress{Done: 1, Total: 2},
	}
	want := `{"Grid":"559` + dots + `","Cell":"r4c5","ByCell":{"r2c1":1},"Cells":["r1c1","r9c9"],"None":[],"Marks":[1,9],` +
		`"Symmetry":["nosymmetry","rotate180","rotate90","mirrorleftright","mirrortopbottom",` +
		`"mirrorboth","diagonal","antidiagonal","bothdiagonals","dihedral"],` +
		`"Pair":{"puzzle":"1..` + dots + `","a":"2..` + dots + `","b":"3..` + dots + `"},` +
		`"Progress":{"done":1,"total":2,"best":"...` + dots + `"}}`
	text, err := json.Marshal(game)
	if diff := cmp.Diff(want, string(text)); diff != "" || err != nil {
		t.Errorf("Marshal: %v (-want +got):\n%s", err, diff)
	}
	var back savedGame
	err = json.Unmarshal([]byte(want), &back)
	if diff := cmp.Diff(game, back); diff != "" || err != nil {
		t.Errorf("Unmarshal: %v (-want +got):\n%s", err, diff)
	}
}

func TestGridRoundTrips(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		g := sudoku.Grid(rapid.SliceOfN(rapid.Uint8Range(0, 9), 81, 81).Draw(t, "grid"))
		value, err := g.Value()
		if value != g.String() || err != nil {
			t.Fatalf("Value = %v, %v", value, err)
		}
		var fromString, fromZeros sudoku.Grid
		err = errors.Join(fromString.Scan(value), fromZeros.Scan([]byte(strings.ReplaceAll(g.String(), ".", "0"))))
		if fromString != g || fromZeros != g || err != nil {
			t.Fatalf("Scan gives %v and %v, %v", fromString, fromZeros, err)
		}
	})
}

func TestBadJSONIsRefusedAndChangesNothing(t *testing.T) {
	dots := strings.Repeat(".", 80)
	before := savedGame{Grid: sudoku.Grid{7}, Cell: 7, Cells: sudoku.CellSet{}.With(7), Marks: sudoku.DigitSet{}.With(7)}
	for _, c := range []struct {
		field string
		want  error
		says  string
	}{
		{`"Grid":null`, sudoku.ErrOption, "null"},
		{`"Grid":[1,2]`, sudoku.ErrOption, "string of 81"},
		{`"Grid":"` + dots + `"`, sudoku.ErrOption, "not 80"},
		{`"Grid":"` + dots + `12"`, sudoku.ErrOption, "not 82"},
		{`"Grid":"` + dots + `!"`, sudoku.ErrDigit, "r9c9"},
		{`"Grid":"é` + dots + `"`, sudoku.ErrDigit, "r1c1 holds 'é'"},
		{`"Cell":null`, sudoku.ErrOption, "null"},
		{`"Marks":[null]`, sudoku.ErrDigit, "0"},
		{`"Cell":"r0c1"`, sudoku.ErrOption, "r0c1"},
		{`"Cell":"r1c10"`, sudoku.ErrOption, "r1c10"},
		{`"Cells":null`, sudoku.ErrOption, "null"},
		{`"Cells":["r1c1",null]`, sudoku.ErrOption, "null"},
		{`"Cells":["r1c1","x"]`, sudoku.ErrOption, `"x"`},
		{`"Marks":[1,10]`, sudoku.ErrDigit, "10"},
		{`"Marks":[0]`, sudoku.ErrDigit, "0"},
	} {
		game := before
		err := json.Unmarshal([]byte("{"+c.field+"}"), &game)
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) || !cmp.Equal(before, game) {
			t.Errorf("%s: %v, and %v; want %v naming %s", c.field, err, game, c.want, c.says)
		}
	}
}

func TestValuesOutOfRangeAreNotStored(t *testing.T) {
	bad := sudoku.Grid{10}
	for _, value := range []encoding.TextMarshaler{bad, sudoku.Cell(81), sudoku.Cell(-1), sudoku.Symmetry(10), sudoku.Symmetry(-1)} {
		if text, err := value.MarshalText(); err == nil {
			t.Errorf("%v is written as %q", value, text)
		}
	}
	if _, err := bad.Value(); !errors.Is(err, sudoku.ErrDigit) || bad.String()[:2] != "!." {
		t.Errorf("%v: Value gives %v", bad, err)
	}
	var symmetry sudoku.Symmetry
	for _, err := range []error{bad.Scan(nil), bad.Scan(int64(5)), symmetry.UnmarshalText([]byte("spiral"))} {
		if !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("got %v, want ErrOption", err)
		}
	}
}
