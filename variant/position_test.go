package variant_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func TestMistakesAreSortedByKind(t *testing.T) {
	p := variant.Position{Puzzle: miniKiller(), Eliminated: make([]variant.DigitSet, 16)}
	solution, _ := variant.Solve(t.Context(), p.Puzzle)
	if solution != grid("1234341221434321") {
		t.Fatalf("the solution is %v", solution)
	}
	p.Puzzle.Givens = p.Puzzle.Givens.With(cell("r4c4"), 1)
	p.Entries = grid("13.." + "..2." + "...." + "...2") // the first cage has too much; r2c3 is merely wrong
	p.Eliminated[8], p.Eliminated[9], p.Eliminated[0] = variant.DigitSet{}.With(2), variant.DigitSet{}.With(2), variant.DigitSet{}.With(1)
	want := variant.Mistakes{Conflicts: cells("r1c1 r1c2 r4c4"), Wrong: cells("r2c3"), BadMarks: cells("r3c1")}
	got, err := variant.Check(t.Context(), p)
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Fatal(diff, err)
	}
	var mistake *variant.MistakeError
	if _, err := variant.Hint(t.Context(), p); !errors.As(err, &mistake) || !cmp.Equal(want, mistake.Mistakes) {
		t.Fatalf("Hint gives %v", err)
	}
	none, _ := json.Marshal(variant.Mistakes{})
	for got, want := range map[string]string{
		mistake.Error(): "mistakes on the board: a rule is broken in r1c1, r1c2 and r4c4; " +
			"the entry is wrong in r2c3; the right digit is ruled out in r3c1",
		want.Text(logic.Language{}): "The entries in r1c1, r1c2 and r4c4 break a rule. " +
			"The entry in r2c3 is wrong. The right digit is ruled out of r3c1.",
		string(none): `{"conflicts":[],"wrong":[],"badmarks":[]}`,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSolvedNeedsEveryRuleAndEveryGiven(t *testing.T) {
	killer, given := miniKiller(), miniKiller()
	given.Givens = given.Givens.With(cell("r1c1"), 1)
	for i, c := range []struct {
		puzzle  variant.Puzzle
		entries string
		want    bool
	}{
		{killer, "1234341221434321", true}, {killer, ".234341221434321", false}, {killer, "1234341243212143", false},
		{given, ".234341221434321", true}, {given, "2234341221434321", false},
	} {
		if got := (variant.Position{Puzzle: c.puzzle, Entries: grid(c.entries)}).Solved(); got != c.want {
			t.Errorf("case %d: got %v", i, got)
		}
	}
}

func TestCandidatesKnowWhoSeesWhomButNoArithmetic(t *testing.T) {
	p := variant.Position{Puzzle: variant.Puzzle{
		Givens: grid("1..............."),
		Rules:  []variant.Rule{variant.Cage(3, cell("r1c1"), cell("r4c4")), variant.Odd(cell("r3c3")), variant.AntiKnight()},
	}}
	p = p.Apply(variant.Step{Eliminate: []variant.Candidate{{Cell: cell("r4c2"), Digit: 4}}})
	if got, want := fmt.Sprint(p.Candidates()[8:]), "[[2 3 4] [2 3 4] [1 3] [1 2 3 4] [2 3 4] [1 2 3] [1 2 3 4] [2 3 4]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	before := slices.Clone(p.Eliminated)
	p.Apply(variant.Step{Eliminate: []variant.Candidate{{Cell: cell("r2c2"), Digit: 4}}})
	if !slices.Equal(before, p.Eliminated) {
		t.Error("Apply changed the position that it was called on")
	}
}

func TestAPositionsJSON(t *testing.T) {
	const stored = `{"puzzle":{"givens":"1..............."},"entries":".2..............",` +
		`"eliminated":[[],[],[3],[],[],[],[],[],[],[],[],[],[],[],[],[]]}`
	var p variant.Position
	if err := json.Unmarshal([]byte(stored), &p); err != nil {
		t.Fatal(err)
	}
	const puzzle = `{"puzzle":{"givens":"1..............."},`
	for _, bad := range []string{
		`{}`, `null`, `[]`, `{"puzzle":null}`, `{"entries":"1..............."}`,
		puzzle + `"eliminated":[[1]]}`, puzzle + `"entries":"1........................"}`, puzzle + `"eliminated":[[1],null]}`,
		puzzle + `"eliminated":[` + strings.Repeat("[],", 1000) + `[]]}`,
	} {
		if err := json.Unmarshal([]byte(bad), &p); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("%s gives %v", bad, err)
		}
	}
	if data, err := json.Marshal(p); string(data) != stored {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestANewGamesJSONHasNoEntriesOfAnotherSize(t *testing.T) {
	data, err := json.Marshal(variant.Position{Puzzle: variant.Puzzle{Givens: empty(4)}})
	if string(data) != `{"puzzle":{"givens":"................"}}` {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestAStepsJSONRefusesWhatWouldPassForData(t *testing.T) {
	for text, want := range map[string]error{
		`{"place":[{"cell":"r1c1"}]}`: sudoku.ErrOption, `{"place":[null]}`: sudoku.ErrOption,
		`{"place":[{"cell":"r1c1","digit":26}]}`: sudoku.ErrDigit,
		`{"proof":[{"holds":true}]}`:             sudoku.ErrOption, `{"proof":[{"candidate":{"cell":"r1c1","digit":1}}]}`: sudoku.ErrOption,
		`{"units":["row 26"]}`: sudoku.ErrOption, `{"units":["ROW 25","region 1"]}`: nil,
	} {
		if err := json.Unmarshal([]byte(text), new(variant.Step)); !errors.Is(err, want) {
			t.Errorf("%s gives %v, want %v", text, err, want)
		}
	}
}

func TestAUnitsCellsMatchItsName(t *testing.T) {
	usual, latin := variant.Puzzle{Givens: empty(4)}, variant.Puzzle{Givens: empty(4), Regions: [][]variant.Cell{cells("r1c1 r2c2 r3c3 r4c4")}}
	for name, want := range map[string][2]string{
		"row 2":    {"[r2c1 r2c2 r2c3 r2c4]", "[r2c1 r2c2 r2c3 r2c4]"},
		"column 4": {"[r1c4 r2c4 r3c4 r4c4]", "[r1c4 r2c4 r3c4 r4c4]"},
		"box 2":    {"[r1c3 r1c4 r2c3 r2c4]", "[]"},
		"region 1": {"[r1c1 r1c2 r2c1 r2c2]", "[r1c1 r2c2 r3c3 r4c4]"},
		"row 5":    {"[]", "[]"},
	} {
		var u variant.Unit
		err := u.UnmarshalText([]byte(name))
		if got := [2]string{fmt.Sprint(u.Cells(usual)), fmt.Sprint(u.Cells(latin))}; got != want || u.String() != name || err != nil {
			t.Errorf("%s is %v, with %v, %v", name, u, got, err)
		}
	}
	if _, err := variant.Unit(0).MarshalText(); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("no unit marshals with %v", err)
	}
}
