package logic_test

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// checkNames checks that the values from first on have the wanted names, in both
// directions, and that their neighbours and other names are refused.
func checkNames[T interface {
	~int
	encoding.TextMarshaler
}, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, first T, names []string) {
	t.Helper()
	for i, name := range names {
		want := first + T(i)
		if text, err := want.MarshalText(); err != nil || string(text) != name || fmt.Sprint(want) != name {
			t.Errorf("%d is %q, %v; want %q", want, text, err, name)
		}
		var got T
		if err := P(&got).UnmarshalText([]byte(strings.ToUpper(name))); err != nil || got != want {
			t.Errorf("%q reads as %v, %v", name, got, err)
		}
	}
	for _, unknown := range []T{first - 1, first + T(len(names))} {
		if _, err := unknown.MarshalText(); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("%v marshals with %v", unknown, err)
		}
		kept := first + 1
		if err := P(&kept).UnmarshalText(fmt.Append(nil, unknown)); !errors.Is(err, sudoku.ErrOption) || kept != first+1 {
			t.Errorf("%v reads as %v, %v", unknown, kept, err)
		}
	}
}

func TestStableNames(t *testing.T) {
	checkNames(t, logic.Easy, strings.Fields("easy medium hard expert master"))
	checkNames(t, logic.NoTechnique, strings.Fields(`none last-cell hidden-single-box hidden-single-line
		direct-pointing direct-claiming direct-hidden-pair naked-single direct-hidden-triplet pointing claiming
		naked-pair x-wing hidden-pair naked-triplet swordfish hidden-triplet xy-wing xyz-wing unique-loop
		naked-quad jellyfish hidden-quad bivalue-grave aligned-pair x-cycle y-cycle x-chain mixed-cycle
		forcing-chain aligned-triplet nishio cell-chains unit-chains dynamic-chains dynamic-chains-plus trial
		skyscraper two-string-kite turbot-fish empty-rectangle simple-coloring finned-x-wing finned-swordfish
		finned-jellyfish w-wing remote-pair xy-chain hidden-rectangle sue-de-coq als-xz als-xy-wing nested-chains
		last-in-rule rule-of-45 cage-combination rule-candidates required-digit leftovers contradiction`))
	var units []string
	for i := range 27 {
		units = append(units, fmt.Sprint([]string{"box", "column", "row"}[i/9], " ", i%9+1))
	}
	checkNames(t, logic.Unit(1), units)
}

func TestUnitCellsMatchItsName(t *testing.T) {
	for u := logic.Unit(-1); u <= 28; u++ {
		for c := range sudoku.Cell(81) {
			name := u.String()
			want := name == fmt.Sprint("row ", c.Row()+1) || name == fmt.Sprint("column ", c.Col()+1) || name == fmt.Sprint("box ", c.Box()+1)
			if u.Cells().Has(c) != want {
				t.Errorf("%v has %v: got %v", u, c, !want)
			}
		}
	}
}

func checkJSON[T any](t *testing.T, value T, want string) {
	t.Helper()
	if got, err := json.Marshal(value); err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestStableJSON(t *testing.T) {
	checkJSON(t, logic.Rating{Score: 3.2, Level: logic.Hard, Hardest: logic.XWing, Work: 1.5},
		`{"score":3.2,"level":"hard","hardest":"x-wing","work":1.5,"beyond":false}`)
	checkJSON(t, logic.Rating{}, `{"score":0,"hardest":"none","work":0,"beyond":false}`)
	checkJSON(t, logic.Mistakes{Wrong: sudoku.CellSet{}.With(1)}, `{"conflicts":[],"wrong":["r1c2"],"badmarks":[]}`)

	one, candidate := []logic.Candidate{{Cell: 31, Digit: 7}}, `{"cell":"r4c5","digit":7}`
	checkJSON(t, logic.Step{
		Technique: logic.Nishio, Score: 7.5, Place: one, Eliminate: one, Because: one, Units: []logic.Unit{22}, Variant: 2,
		Proof: []logic.Inference{{Candidate: one[0], Holds: true, From: []int{0}, Unit: 5,
			Nested: &logic.Step{Technique: logic.Pointing, Score: 2.6}}},
	}, fmt.Sprintf(`{"technique":"nishio","score":7.5,"place":[%s],"eliminate":[%[1]s],"because":[%[1]s],"units":["row 4"],"variant":2,`+
		`"proof":[{"candidate":%[1]s,"holds":true,"from":[0],"unit":"box 5","nested":{"technique":"pointing","score":2.6}}]}`, candidate))

	p, dots := logic.Position{Puzzle: sudoku.Grid{1}, Entries: sudoku.Grid{2}}, strings.Repeat(".", 80)
	grids := `{"puzzle":"1` + dots + `","entries":"2` + dots + `"`
	checkJSON(t, p, grids+"}")
	p.Eliminated[0] = p.Eliminated[0].With(3)
	checkJSON(t, p, grids+`,"eliminated":[[3]`+strings.Repeat(",[]", 80)+"]}")
}

// checkRefused checks that each text is an error which leaves the value alone.
func checkRefused[T any](t *testing.T, kept T, want error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		got := kept
		if err := json.Unmarshal([]byte(text), &got); !errors.Is(err, want) || !cmp.Equal(got, kept) {
			t.Errorf("%.60s: got %v, and the change\n%s", text, err, cmp.Diff(kept, got))
		}
	}
}

func TestJSONThatWouldPassForOtherDataIsRefused(t *testing.T) {
	candidate := logic.Candidate{Cell: 31, Digit: 7}
	checkRefused(t, candidate, sudoku.ErrOption, `null`, `{}`, `{"digit":3}`, `{"cell":null,"digit":3}`, `{"cell":"r1c2"}`,
		`{"row":1,"col":2,"digit":3}`)
	checkRefused(t, candidate, sudoku.ErrDigit, `{"cell":"r1c2","digit":0}`, `{"cell":"r1c2","digit":10}`)
	checkRefused(t, logic.Inference{Candidate: candidate}, sudoku.ErrOption, `null`, `{"holds":true}`,
		`{"candidate":{"cell":"r1c2","digit":3}}`)
	for _, n := range []int{0, 9, 80, 82} {
		sets := strings.TrimSuffix(strings.Repeat("[1],", n), ",")
		checkRefused(t, logic.Position{Puzzle: sudoku.Grid{1}}, sudoku.ErrOption,
			`{"puzzle":"`+strings.Repeat(".", 81)+`","eliminated":[`+sets+`]}`)
	}
	for _, text := range []string{`{"place":[{"digit":3}]}`, `{"because":[null]}`, `{"proof":[{}]}`} {
		if err := json.Unmarshal([]byte(text), new(logic.Step)); !errors.Is(err, sudoku.ErrOption) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestPositionSurvivesJSON(t *testing.T) {
	want := logic.Position{Puzzle: sudoku.Grid{1}, Entries: sudoku.Grid{1: 2}}
	for range 2 {
		var got logic.Position
		text, err := json.Marshal(want)
		if err == nil {
			err = json.Unmarshal(text, &got)
		}
		if err != nil || got != want {
			t.Errorf("%s reads as %v, %v", text, got, err)
		}
		want.Eliminated[80] = want.Eliminated[80].With(3)
	}
}

func TestPositionRefusesWhatWouldLoseAGame(t *testing.T) {
	grid := `"1` + strings.Repeat(".", 80) + `"`
	marks := "[[2]" + strings.Repeat(",[]", 80) + "]"
	lossy := []string{
		`{}`, `null`, `{"id":7}`, `{"puzle":` + grid + `,"entries":` + grid + `}`, `{"puzzle":` + grid + `,"entires":` + grid + `}`,
		`{"puzzle":` + grid + `,"entry":` + grid + `}`, `{"puzzle":` + grid + `,"entries":` + grid + `,"eliminations":` + marks + `}`,
		`{"puzzle":` + grid + `,"entries":null}`,
	}
	checkRefused(t, logic.Position{Puzzle: sudoku.Grid{2}}, sudoku.ErrOption, lossy...)
	checkRefused(t, logic.Position{}, sudoku.ErrOption, append(lossy, `{"entries":`+grid+`}`)...)
	checkRefused(t, logic.Inference{}, sudoku.ErrOption, `{"candidate":{"cell":"r1c2","digit":3},"holds":true,"form":[0]}`)
}

func TestPositionOpensBesideAProgramsOwnKeys(t *testing.T) {
	want := logic.Position{Puzzle: sudoku.Grid{1}, Entries: sudoku.Grid{1: 2}}
	saved, err := json.Marshal(struct {
		logic.Position
		ID, Entry int
		Notes     [81]sudoku.DigitSet
	}{Position: want})
	var got logic.Position
	if err := errors.Join(err, json.Unmarshal(saved, &got)); err != nil || got != want {
		t.Errorf("%s reads as %v, %v", saved, got, err)
	}
	got = logic.Position{Puzzle: want.Puzzle}
	if err := json.Unmarshal(fmt.Appendf(nil, `{"entries":"%v"}`, want.Entries), &got); err != nil || got != want {
		t.Errorf("entries for a known puzzle read as %v, %v", got, err)
	}
}

// checkLoads checks that a value is refused, or comes back the same.
func checkLoads[T any](t *rapid.T, want T) {
	saved, err := json.Marshal(want)
	if err != nil {
		return
	}
	var got T
	if err := json.Unmarshal(saved, &got); err != nil || !cmp.Equal(got, want) {
		t.Fatalf("%s reads as %+v, %v", saved, got, err)
	}
}

func TestWhateverIsSavedLoads(t *testing.T) {
	sudokutest.Check(t, func(r *rapid.T) {
		number := func(most int) int { return rapid.IntRange(-1, most+1).Draw(r, "number") }
		candidate := logic.Candidate{Cell: sudoku.Cell(number(80)), Digit: number(9)}
		inference := logic.Inference{Candidate: candidate, Unit: logic.Unit(number(27))}
		checkLoads(r, candidate)
		checkLoads(r, logic.Step{Technique: logic.Technique(number(70)), Proof: []logic.Inference{inference}})
		checkLoads(r, logic.Rating{Level: logic.Level(number(5)), Hardest: logic.Technique(number(70))})
		checkLoads(r, logic.Position{Puzzle: sudoku.Grid{uint8(number(9))}, Entries: sudoku.Grid{uint8(number(9))}})
	})
	if err := json.Unmarshal([]byte(`{"candidate":{"cell":"r1c1","digit":0},"holds":false}`), new(logic.Inference)); err != nil {
		t.Errorf("the zero value: %v", err)
	}
}
