package parse_test

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/parse"
)

// fpuzzle writes f-puzzles JSON, with more keys before the grid and in its last cell.
func fpuzzle(cells, keys, lastCell string) string {
	items := make([]string, len(cells))
	for i, char := range cells {
		if items[i] = `"centerPencilMarks":[1,2,3,4,5,6,7,8,9],"givenPencilMarks":null,"value":` + solutionP[i:i+1]; char != '.' {
			items[i] = `"value":` + string(char) + `,"given":true`
		}
	}
	items[80] += lastCell
	var lists []string
	for r := range 9 {
		lists = append(lists, "[{"+strings.Join(items[9*r:][:9], "},{")+"}]")
	}
	return `{` + keys + `"solution":[` + draw(repeat(81, "@", ","), solutionP, "") + `],"grid":[` + strings.Join(lists, ",\n") + `],"size":9}`
}

const (
	soloP       = "3x3:6b4_8c7b4b3d2e1h2a3_1d5b5c2_7_3d1a7_8d6a3e7_8c5c"
	shortKiller = "S<<O<<KJ<^<<^<^>^^<N<<<J^Q^S^O>>^^^>^W^<<^>^^O^<<^T^J^^^>>>^>^>^>^ML<S<<^^>^<^<<^"
	packed      = "N4IgzglgXgpiBcBOAvkA"
)

func TestNamedFormats(t *testing.T) {
	sparse := p[:9] + strings.Repeat(".", 72)
	cells := "<tr>" + strings.Repeat("<td>@</td>", 9) + "</tr>\n"
	page := func(tr, blank string) string {
		return "<p>Today</p><table>" + draw(strings.Repeat(tr, 9), p, blank) + "</table>\n"
	}
	game := func(data string) string { return "<opensudoku><game data='" + data + "'/></opensudoku>" }
	quoted := func(text string) string { return `"` + strings.NewReplacer(`"`, `""`, "\n", "").Replace(text) + `"` }
	boxes := strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888999", 3)
	jigsaw := "111122333111222333112" + boxes[21:]
	saved := draw(strings.Repeat("@|-|0|", 81), p, "0")
	checkCases(t, []readCase{
		{"f-puzzles with a player's digits",
			fpuzzle(p, `"title":"R1C1","antiknight":false,"negative":[ ],"killercage":[],`, `,"region":8`), []string{p}},
		{"f-puzzles with its solution in a cage",
			fpuzzle(p, `"cage":[{"cells":["R1C1"],"value":"solution: `+s+`"}],"ruleset":"Normal",`, ""), []string{p}},
		{"f-puzzles with a drawing", fpuzzle(p, `"circle":[{"cells":["R1C1"]}],`, ""), []string{p}},
		{"f-puzzles in a list", `{"all":[` + fpuzzle(p, "", "") + "," + fpuzzle(q, `"antiking":true,`, "") +
			`,{"puzzle":` + fpuzzle(q, "", "") + "}]}", []string{p, "line 9,…antiking", q}},
		{"f-puzzles with a cell lost", strings.Replace(fpuzzle(p, "", ""), `{"value":6,"given":true},`, "", 1),
			[]string{"line 1,…not nine rows of nine"}},
		{"f-puzzles with a 10", strings.Replace(fpuzzle(p, "", ""), `6,"given"`, `10,"given"`, 1), []string{"line 1,…row 1 cell 1 is 10"}},
		{"f-puzzles with a -1", strings.Replace(fpuzzle(p, "", ""), `6,"given"`, `-1,"given"`, 1), []string{"line 1,…row 1 cell 1 is"}},
		{"cells with another app's flag", strings.ReplaceAll(fpuzzle(p, "", ""), `"given"`, `"fixed"`),
			[]string{`line 1,…none is marked "given"`}},
		{"cells of objects beside a solution", strings.Replace(fpuzzle(p, "", ""), `,"size":9`, "", 1), []string{p}},
		{"cells of text beside a solution", strings.Replace(fpuzzle(p, "", ""), `"value":6`, `"value":"six"`, 1),
			[]string{"line 1,…not nine rows of nine"}},
		{"a plain puzzle of package variant", `{"givens":"` + p + `","rules":[],"title":"` + q + `"}`, []string{p}},
		{"f-puzzles in a field", "id,data\n1," + quoted(fpuzzle(p, "", "")) + "\n2," + quoted(fpuzzle(q, `"antiking":true,`, "")),
			[]string{p, "line 3:…antiking"}},
		{"f-puzzles in a string", `{"data":` + strconv.Quote(fpuzzle(p, `"antiking":true,`, "")) + "}", []string{"line 1:…antiking"}},
		{"f-puzzles with its size as text", strings.Replace(fpuzzle(p, "", ""), `"size":9`, `"size":"9"`, 1), []string{p}},
		{"a variant in a database's table", ` 1 | {"givens": "` + p + `", "rules": [{"kind": "antiking"}]} | today`,
			[]string{"line 1: the puzzle has further rules"}},
		{"a list after an id", `1 {"puzzle":` + draw(nested, p, "0") + "}", []string{p}},
		{"a layout beside its givens", p + " " + jigsaw + "\n" + jigsaw + "," + p + "," + s + "\n" + q,
			[]string{"line 1:…its own regions", "line 2:…its own regions", q}},
		{"a layout under a name", `{"puzzle":"` + p + `","regions":` + draw(nested, jigsaw, "") + "}", []string{"line 1:…its own regions"}},
		{"the usual boxes beside the givens", p + " " + boxes, []string{p}},
		{"a layout that is named the puzzle", `{"puzzle":"` + jigsaw + `"}`, []string{jigsaw}},
		{"a layout cut short", p + strings.Repeat("AAABBBCCC", 8), []string{"line 1, column 82"}},
		{"Solo's id as it may be typed", "3:" + soloP[4:] + "\nAt 3:30pm\n3x3r2db:" + soloP[4:] + ".", []string{p, p}},
		{"HoDoKu's eliminations after a label", "Step 3 :0000:x:" + sparse + ":121::", []string{"line 1: pencil-mark puzzle"}},
		{"rules in words", `{"givens":"` + p + `","rules":"The usual"}`, []string{p}},
		{"Solo's id and its solution", soloP + " " + s + "\nhttps://example.org/solo.html#" + soloP, []string{p, p}},
		{"Solo's id in a field", "id,puzzle\n1," + soloP, []string{p}},
		{"Solo's id, cut", soloP[:40] + "\n" + soloP + "7", []string{"line 1: Solo's id has", "line 2: Solo's id has 82 cells"}},
		{"Solo's id without a bar", strings.Replace(soloP, "4_8", "48", 1), []string{"line 1: cell 4 is 48"}},
		{"labels like Solo's", "3x3:easy\n3x3:" + p + "\n3x3:" + strings.ReplaceAll(q, ".", "x"), []string{p, q}},
		{"SudokuWiki's link, cut", "?bd=S9B" + strings.Repeat("01", 80), []string{"line 1: SudokuWiki's board has 160"}},
		{"SudokuWiki's X", "?bd=X9B" + strings.Repeat("01", 81), []string{"line 1: the puzzle has further rules"}},
		{"a credit beside a puzzle", p + " https://sudokupad.app/qs53ivj39n", []string{p}},
		{"a rule of carets", p + "\n" + strings.Repeat("^", 81), []string{p}},
		{"a slip like a killer's arrow", strings.Replace(p, "4", "^", 1), []string{"line 1, column 4: cell 4 is"}},
		{"HoDoKu's eliminations by a player", ":0000:x:" + strings.Replace(p, ".", "+3", 1) + ":913 112::", []string{p}},
		{"HoDoKu's eliminations that the givens make", ":0000:x:" + sparse + ":612 611::", []string{sparse}},
		{"OpenSudoku without a version", game(saved), []string{p}},
		{"OpenSudoku with a 10", game("version: 1\n1" + saved), []string{"line 1: row 1 cell 1 is 16"}},
		{"OpenSudoku with a bad flag", game("version: 1\n" + strings.Replace(saved, "|0|", "|2|", 1)),
			[]string{"line 1: row 1 cell 1 has the editable flag 2"}},
		{"HTML, a tag to a line",
			strings.ToUpper(page("<tr>\n"+strings.Repeat("  <td width=11%>\n    <b>@</b>\n  </td>\n", 9)+"</tr>\n", "")) + q, []string{p, q}},
		{"HTML without end tags", page("<tr>"+strings.Repeat("<td>@", 9), "") + page(cells, "&nbsp;"), []string{p, p}},
		{"HTML with inputs", page("<tr>"+strings.Repeat(`<td><input size=2 value="@"></td>`, 9), ""), []string{p}},
		{"HTML with pictures", page("<tr>"+strings.Repeat(`<td><img src="@.gif"></td>`, 9), "0"), []string{"no puzzle"}},
		{"HTML round a post", "<table><tr><td>Bob</td><td><pre>" + draw(rows(row("")), p, ".") +
			"</pre>" + draw(rows(row("")+"<br>"), q, ".") + "</table>", []string{p, q}},
		{"LaTeX on one line",
			`\begin{sudoku-block}` + draw(repeat(9, "|"+row("|")+"|.", " "), p, " ") + `\end{sudoku-block}` + "\n" + q, []string{p, q}},
		{"XML rows, and those of the solution",
			`<?xml version="1.0"?><a><puzzle>` + draw(rows("<r>"+row(" ")+"</r>"), p, ".") + "</puzzle><solution>" +
				draw(rows("<r>"+row("")+"</r>"), s, "") + "</solution><state>" + draw(rows("<r>"+row("")+"</r>"), q, "0") + "</state></a>",
			[]string{p}},
		{"XML ids", `<?xml version="1.0"?><a><id>204817733</id><by>204817734</by><p>` + p + "</p></a>", []string{p}},
		{"XML with a row lost", `<?xml version="1.0"?><a>` + without(draw(rows("<r>"+row("")+"</r>"), p, "0"), 3) + "</a>",
			[]string{"line 1: grid has 8 rows"}},
	})
}

// Each is one error, and has its text as the Source.
func TestVariantsAreRefusedWithTheirSource(t *testing.T) {
	sparse := puzzleP[:9] + strings.Repeat(".", 72)
	sukaku := strings.Repeat("123456789", 80) + "12345678."
	sources := map[string]string{
		sukaku: sukaku,
		":0000:x:" + strings.Repeat(".", 80) + "+1:999::":                                               sukaku,
		without(pencilMarks(strings.Repeat(".", 81)), 9) + strings.Repeat("123456789 ", 8) + "12345678": sukaku,
		`[{"link":"` + packed + `"}]`:                                                                   packed,
	}
	for _, text := range []string{
		fpuzzle(puzzleP, `"diagonal+":true,`, ""),
		fpuzzle(puzzleP, `"negative":["xv"],`, ""),
		fpuzzle(sparse, `"new":[{"cell":"R1C1"}],`, ""),
		fpuzzle(sparse, `"ruleset":"Lines rise","line":[{"lines":[["R1C1","R1C2"]]}],`, ""),
		fpuzzle(puzzleP, `"cage":[{"cells":["R1C2"],"value":"DR3"}],`, ""),
		`{"puzzle":"` + sparse + `","rules":[{"kind":"antiking"}]}`,
		"x," + shortKiller,
		fpuzzle(puzzleP, "", `,"region":0`),
		fpuzzle(puzzleP, "", `,"region":null`),
		fpuzzle(puzzleP, "", `,"givenPencilMarks":[1,2]`),
		`{"size":4,"grid":[` + repeat(4, "[{},{},{},{}]", ",") + "]}",
		`{"rules":[{"kind":"table","values":[` + repeat(81, "1", ",") + `]}],"givens":"` + sparse + `"}`,
		`{"givens":"` + sparse + `","regions":[["r1c1"]]}`,
		`{"givens":"1..4..1..1..4..1"}`,
		`{"givens":"` + sparse + `","cages":[{"cells":[0,1],"sum":3}]}`,
		`{"puzzle":"` + sparse + `","antiknight":true}`,
		`{"initialBoard":"` + sparse + `","solvedBoard":"` + solutionP + `","killerCages":"[{}]"}`,
		"https://www.f-puzzles.com/?load=" + packed,
		"https://sudokupad.app/fpuzzles" + packed,
		"Try https://sudokupad.app/scl" + packed,
		"https://sudokupad.app/qs53ivj39n",
		"Title\t" + packed,
		"https://example.org/?to=f-puzzles.com%2F%3Fload%3D" + packed,
		"https://f-puzzles.com/?id=y8kq2m",
		`{givens:'` + sparse + `',rules:[{kind:'antiknight'},]}`,
		`{"givens":"` + strings.ReplaceAll(sparse, ".", "x") + `","rules":[{}]}`,
		strings.Replace(fpuzzle(puzzleP, "", ""), `"size":9`, `"size":NaN`, 1),
		sparse + strings.Repeat("ABCDEFGHI", 9),
		shortKiller[:70],
		"3x3:d:k:" + strings.Repeat("2561:", 81),
		"Title\t" + shortKiller,
		"2x2:b4_1h3_4b 2341412312343412",
		strings.Replace(soloP, ":", "x:", 1) + " " + solutionP,
		"9j:k5_1c9a,ceb_ba " + solutionP,
		"3x3k:zzzc,__aa,3_9a " + solutionP,
	} {
		sources[text] = text
	}
	for text, source := range sources {
		r, results := parse.NewReader(strings.NewReader(text+"\n"+puzzleQ+"\n")), 0
		for grid, err := range r.All() {
			if results++; results == 1 && (err == nil || r.Source() != source || r.Line() != 1) {
				t.Errorf("%.200s: got %v, %v, with the source %q", text, grid, err, r.Source())
			}
			if results > 1 && (grid.String() != puzzleQ || r.Source() != "") {
				t.Errorf("%s: then got %v, %v, with the source %q", text, grid, err, r.Source())
			}
		}
		if results != 2 {
			t.Errorf("%s: %d results, want 2", text, results)
		}
	}
}

func TestOtherSizesNeverPassForPuzzles(t *testing.T) {
	paths, _ := filepath.Glob("testdata/sizes/[0-9]*")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		for _, copies := range []int{1, 9, 81} {
			for grid, err := range parse.NewReader(strings.NewReader(strings.Repeat(readFile(t, path), copies))).All() {
				if err == nil {
					t.Errorf("%d of %s gave %v", copies, path, grid)
				}
			}
		}
	}
	for _, name := range []string{"6-line-rated", "12-line-1C", "16-line-hex", "16-block-1G", "16-numbers-dot", "25-line-zero-based"} {
		if _, err := parse.Grid(readFile(t, "testdata/sizes/"+name+".txt")); !errors.Is(err, parse.ErrSize) {
			t.Errorf("%s: got %v, want ErrSize", name, err)
		}
	}
}

// These forms have no reader. They must stay errors until they get one.
func TestUnreadFormsAreRefused(t *testing.T) {
	for path := range samples(t, "testdata/extra") {
		for grid, err := range parse.NewReader(strings.NewReader(readFile(t, path))).All() {
			if err == nil {
				t.Errorf("%s gave %v", path, grid)
			}
		}
	}
}
