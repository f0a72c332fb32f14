package fpuzzles

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
)

const head = `{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],`

// A kind that is another's entry with a picture needs one row in the table. The slow
// thermometer stands in for it here.
func TestKindsCanShareAKey(t *testing.T) {
	k := keyOf(variant.KindSlowThermo)
	defer func(name string) { k.name = name }(k.name)
	k.name = "thermometer"

	cells, _ := variant.ParseCells("r1c1 r1c2 r3c1 r3c2")
	p := variant.Puzzle{Rules: []variant.Rule{variant.SlowThermo(cells[:2]...), variant.Thermo(cells[2:]...)}}
	text, _ := Encode(&p, variant.Grid{}, false)
	got, _, err := Decode(text)
	if diff := cmp.Diff(p, got); err != nil || diff != "" || strings.Contains(text, "slowthermometer") {
		t.Fatalf("%s gave %v\n%s", text, err, diff)
	}
	got, _, _ = Decode(strings.ReplaceAll(text, "#6495ED", "red"))
	got.Rules = got.Rules[1:]
	if text, err = Encode(&got, variant.Grid{}, false); err != nil || strings.Contains(text, "R1C1") {
		t.Errorf("without the rule, there is still %s, %v", text, err)
	}
}

// Users have stored these, so every release must read them alike.
func TestGoldenExtra(t *testing.T) {
	const solution = "1234341221434321"
	text := strings.Replace(head, "{}", `{"value":1,"cornerPencilMarks":[1]}`, 1) +
		`"antiking":false,"diagonal-":true,"solution":"` + solution +
		`","metadata":{"solution":"` + solution + `"},"cage":[{"value":"solution: ` +
		solution + `"}],"rows":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}`
	want := `{"grid":[[{"value":"{{answer digit}}","cornerPencilMarks":"{{answer mark}}"},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},` +
		`{},{}]],` +
		`"metadata":{"$answer":"{{answer}}"},"cage":[{"value":"$answer: {{answer}}"}],"rows":"{{answer rows}}",` +
		`"$answer":"{{answer list}}","$unchecked":true,"$described":["diagonal"]}`
	if p, _, err := Decode(text); err != nil || string(p.Extra) != want {
		t.Errorf("got %s, %v", p.Extra, err)
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	many := func(item string, n int) string { return strings.Repeat(item+",", n) + item }
	var manyKeys strings.Builder
	for i := range maxKeys {
		fmt.Fprintf(&manyKeys, `"k%d":0,`, i)
	}
	for name, rest := range map[string]string{
		"blank clues":  `"xv":[` + many("{}", maxEntries) + `]`,
		"drawings":     `"text":[` + many("{}", maxEntries) + `]`,
		"rules":        `"thermometer":[{"lines":[` + many(`["R1C1","R1C2"]`, variant.MaxRules) + `]}]`,
		"negatives":    `"negative":[` + many(`"xv"`, variant.MaxRules) + `]`,
		"rules' cells": `"palindrome":[{"lines":[[` + many(`"R1C1"`, variant.MaxRuleCells) + `]]}]`,
		"drawn lines":  `"line":[{"lines":[` + many(`[]`, maxPlaces) + `]}]`,
		"keys":         manyKeys.String() + `"a":0`,
		"inner keys":   `"metadata":{` + many(`"a":0`, maxEntries) + `}`,
		"bytes":        `"a":"` + strings.Repeat("a", variant.MaxExtra) + `"`,
		"whole":        `"solution":"` + strings.Repeat("a", 6<<20) + `"`,
		"nesting":      `"a":` + strings.Repeat("[", 60) + strings.Repeat("]", 60),
	} {
		if _, _, err := Decode(head + rest + "}"); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func addSeeds(f *testing.F) {
	f.Helper()
	paths, _ := filepath.Glob("../../testdata/keep/*.json")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add(head +
		`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}],"negative":["xv"],"xsum":[{"cell":"R0C1","value":3}],` +
		`"cage":[{"cells":["R1C1"],"value":"DR3"},{"value":"rules: R"},{"value":"solution: 1234341221434321"}],"a":[[1,2],{"b":true}]}`)
}

func sortedRules(p variant.Puzzle) (rules []string) {
	for _, r := range p.Rules {
		rules = append(rules, fmt.Sprint(r))
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

// Whatever is read can be written, and then reads as the same puzzle.
func FuzzDecode(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		p, solution, err := Decode(text)
		if err != nil {
			return
		}
		for _, forLink := range []bool{false, true} {
			out, err := Encode(&p, solution, forLink)
			if err != nil {
				t.Fatal(err)
			}
			got, again, err := DecodeLinked(out)
			if err != nil || got.Givens != p.Givens || got.Title != p.Title || again != solution || !slices.Equal(sortedRules(got), sortedRules(p)) {
				t.Fatalf("%s gave %v, %v, %v", out, got, again, err)
			}
		}
	})
}

// No Extra changes what a puzzle's file says of its givens and rules.
func FuzzExtra(f *testing.F) {
	addSeeds(f)
	cells, _ := variant.ParseCells("r1c1 r1c2")
	p := variant.Puzzle{Rules: []variant.Rule{variant.Renban(cells...), variant.Cage(3, cells...), variant.AntiKing()}, Title: "T"}
	p.Givens, _ = variant.NewGrid(4)
	f.Fuzz(func(t *testing.T, extra string) {
		p.Extra = []byte(extra)
		out, err := Encode(&p, variant.Grid{}, true)
		if err != nil {
			return
		}
		got, _, err := Decode(out)
		if err != nil || got.Givens != p.Givens || got.Regions != nil || got.Title != p.Title || !slices.Equal(sortedRules(got), sortedRules(p)) {
			t.Fatalf("%s gave %v, %v", out, got, err)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	for _, name := range []string{"x", "killer", "mixed"} {
		b.Run(name, func(b *testing.B) {
			text, err := os.ReadFile(sudokutest.Outside(b, "variants/"+name+".jsonl"))
			if err != nil {
				b.Fatal(err)
			}
			records := strings.Split(strings.TrimSpace(string(text)), "\n")
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, _, err := Decode(records[i%len(records)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
