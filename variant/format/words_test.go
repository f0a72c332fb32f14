package format_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/variant"
)

func TestSoloIDsFitTheirSolutions(t *testing.T) {
	text := file(t, "testdata/sizes/solo-ids.txt")
	puzzles, lines := readAll(t, text, 0), strings.Split(strings.TrimSpace(text), "\n")
	same(t, len(lines), len(puzzles))
	for i, p := range puzzles {
		id, solution, _ := strings.Cut(lines[i], " ")
		params, _, _ := strings.Cut(id, ":")
		p.Title = id
		hasSolution(t, p, grid(solution))
		same(t, strings.Contains(params, "j") || params == "3x2", p.Regions != nil)
		diagonals, caged := 0, 0
		for _, r := range p.Rules {
			if caged += len(r.Cells); r.Kind != variant.KindCage {
				diagonals++
			}
		}
		same(t, strings.HasSuffix(strings.TrimSuffix(params, "k"), "x"), diagonals == 2)
		same(t, strings.Contains(params, "k"), caged == len(solution))
	}
}

func TestSoloCorners(t *testing.T) {
	same(t, grid("..41........34.."), readOne(t, "2:b4_1h3_4b", 4).Givens)
	// The rows as regions: 72 open borders, and then 72 walls and the last.
	for _, open := range []string{"zzt", "zzv"} {
		same(t, at("r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9"), readOne(t, "3x3j:zzzc,"+open+strings.Repeat("_", 72), 0).Regions[1])
	}
	for _, line := range []string{"https://example.org/solo.html#2x2:b4_1h3_4b", "7,2x2:b4_1h3_4b", "At 3:30pm\n(2x2db:b4_1h3_4b)."} {
		same(t, grid("..41........34.."), readOne(t, line, 0).Givens)
	}
	for id, cause := range map[string]string{
		"2x2:b4_1h3_4a":             "15 cells",
		"2x2:b5_1h3_4b":             "r1c3",
		"2x2:p,a":                   "more lists",
		"4j:p":                      "ends before its regions",
		"4j:p,abc":                  "walls",
		"4j:p,x":                    "16 cells in region 1",
		"2x2k:p,l____________,3_4n": "second sum at r1c2",
		"5x6:z":                     "size 30",
	} {
		_ = refused(t, id, 0, 1, cause)
	}
}

func TestKillerStrings(t *testing.T) {
	long := "3x3:d:k:769:769:1282:1282:5:" + strings.Repeat("0:", 76)
	same(t, []variant.Rule{variant.Diagonal(), variant.AntiDiagonal(),
		variant.Cage(3, at("r1c1 r1c2")...), variant.Cage(5, at("r1c3 r1c4")...)},
		readOne(t, "Title\t"+long, 0).Rules)
	same(t, readOne(t, long, 0), readOne(t, strings.ToUpper(long), 0))
	_ = refused(t, long[:len(long)-2], 0, 1, "80 numbers")

	short := ".v,0<<<<<" + ">j<A<<<<<" + "'^`^<<<<<" + strings.Repeat("^", 54)
	short = short[:27] + "0<<<<<<<<" + short[36:]
	rules := readOne(t, short, 0).Rules
	same(t, []variant.Rule{
		variant.Cage(45, at("r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3")...),
		variant.Cage(0, at("r1c4 r1c5 r1c6 r1c7 r1c8 r1c9")...),
	}, rules[:2])
	same(t, []int{10}, rules[2].Values)
	for _, line := range []string{"7," + short, "x," + short + ",2.5", "Killer:" + short, short + " " + short} {
		same(t, rules, readOne(t, line, 0).Rules)
	}
	same(t, 2, len(readAll(t, `["`+long+`","`+long+`"]`, 0)))
	_ = refused(t, long+" "+short, 0, 1, "several puzzles")
	_ = refused(t, "<"+short[1:], 0, 1, "r1c1 points off the grid")
	_ = refused(t, "><"+short[2:], 0, 1, "cycle")
	_ = refused(t, classic[:2]+"v"+classic[3:], 0, 1, "cell 3")
}

func TestJigsawStrings(t *testing.T) {
	layout := "AAAABBCCC" + "AAABBBCCC" + "AABBBBCCC" + strings.Repeat("DDDEEEFFF", 3) + strings.Repeat("GGGHHHIII", 3)
	digits := strings.Map(func(char rune) rune { return char - 'A' + '1' }, layout)
	for text, givens := range map[string]variant.Grid{layout: {}, classic + layout: grid(classic),
		classic + " " + layout: grid(classic), classic + "," + digits: grid(classic)} {
		p := readOne(t, text, 0)
		same(t, p, readOne(t, text, 4))
		same(t, givens, p.Givens)
		same(t, at("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r3c1 r3c2"), p.Regions[0])
	}
	_ = refused(t, classic+layout[:80]+"A", 0, 1, "10 cells in region 1")
	const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	_ = refused(t, classic+solution, 0, 1, "162")
}

func TestPencilMarkPuzzles(t *testing.T) {
	want := variant.Puzzle{Givens: variant.Grid{}.With(variant.Cell{}, 2),
		Rules: []variant.Rule{variant.PencilMarks(variant.Cell{Col: 1}, 1, 9)}}
	line := ".2......." + "1.......9" + strings.Repeat("123456789", 79)
	forum := "2 19" + strings.Repeat(" 123456789", 7) + strings.Repeat("\n123456789"+strings.Repeat(" 123456789", 8), 8)
	for _, text := range []string{line, strings.ReplaceAll(line, ".", "0"), forum} {
		same(t, want, readOne(t, text, 0))
	}
}
