package parse_test

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
)

// matches compares what readAll gave with what is wanted: a grid, or the start of
// an error, in which '…' stands for any text, and a last '$' for its end.
func matches(got, want []string) bool {
	return slices.EqualFunc(got, want, func(got, want string) bool {
		got += "$"
		start, later, _ := strings.Cut(want, "…")
		return strings.HasPrefix(got, start) && strings.Contains(got, later)
	})
}

type readCase struct {
	name, text string
	want       []string
}

func checkCases(t *testing.T, cases []readCase) {
	t.Helper()
	for _, c := range cases {
		if got := readText(c.text); !matches(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q\nfrom\n%.600s", c.name, got, c.want, c.text)
		}
	}
}

func TestNearMissFiles(t *testing.T) {
	const (
		first  = ".5......1.8.79.5.6..75...9......384793..7.6.......1....6......37...........3...78"
		second = ".....7.82...1.53.67...8..5.6.25..7...8.........52......9.....3.378...1.521.....6."
		third  = "1.....69..54..6..3.9..81..4.1...49.7...93..5....7.8.3...354........6....5........"
	)
	wants := map[string][]string{
		"binary.gz":                 {"line 1: binary data (gzip)"},
		"cells-80-then-82.txt":      {"line 1,…80 cells, not 81", "line 2,…82 cells, not 81"},
		"cells-80-with-rating.txt":  {"line 1,…80 cells, not 81"},
		"cells-80.txt":              {first, "line 2,…80 cells, not 81", third},
		"comments-only.txt":         {"no puzzle…only comments and blank lines"},
		"count-too-high.in":         {first, second, "line 1: the count says 3 puzzles, but the input has 2"},
		"csv-number-for-puzzle.csv": {"...3", "line 3, column 3: the puzzle is 0", ".....7"},
		"csv-one-column-error.csv":  {"..5.", `line 3: the record "#NAME?" has no puzzle`, "9...."},
		"fpuzzles-killer.json":      {"line 1,…further rules"},
		"nine-abreast.txt":          {"line 1:…side by side"},
		"csv-value-10.csv":          {"line 5, column 5: row 5 cell 3 is 10, not 0-9"},
		"empty.txt":                 {"no puzzle: the input is empty"},
		"excel-lost-zeros.csv":      {"line 2, column 1: puzzle has 79 cells…leading zeros"},
		"excel-scientific.csv":      {"line 2, column 1: a spreadsheet rounded…E notation"},
		"git-lfs-pointer.csv":       {"line 1: no puzzle…Git LFS pointer"},
		"grid-16x16-line.txt":       {"line 1, column 1: puzzle has 256 cells, as in 16x16…only 9x9"},
		"grid-16x16.txt":            {"line 1: row has 16 cells…only 9x9"},
		"json-truncated.json":       {first, "line 1: JSON ends early…column 265"},
		"json-value-10.json":        {"line 6, column 8: row 5 cell 3 is 10, not 0-9"},
		"letter-o-line.txt":         {first, `line 2, column 21: cell 21 is "O"…a zero?`},
		"row-of-10.txt":             {"line 4: row has 10 cells, not 9"},
		"rows-8-then-next.txt":      {"line 2: grid has 8 rows, not 9", second},
		"side-by-side.txt":          {"line 1: row has 18 cells…side by side"},
		"spaces-trimmed.txt":        {"line 1: row has 4 cells…spaces as blanks are ambiguous"},
		"sukaku-no-givens.txt":      {"line 1:…cannot be written as givens"},
		"truncated-last-grid.txt":   {first, "line 11: grid has 5 rows, not 9"},
	}
	for name, want := range wants {
		if got := readText(readFile(t, filepath.Join("testdata/refuse", name))); !matches(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, want)
		}
	}
}

// without drops lines of text, counted from 1.
func without(text string, lines ...int) string {
	var kept strings.Builder
	for i, line := range strings.SplitAfter(text, "\n") {
		if !slices.Contains(lines, i+1) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// pencilMarks gives each empty cell the digits that its peers leave.
func pencilMarks(puzzle string) string {
	var out strings.Builder
	for c := range 81 {
		if puzzle[c] != '.' {
			out.WriteByte(puzzle[c])
		}
		for digit := byte('1'); digit <= '9' && puzzle[c] == '.'; digit++ {
			seen := false
			for peer := range 81 {
				seen = seen || puzzle[peer] == digit && (peer/9 == c/9 || peer%9 == c%9 || peer/27 == c/27 && peer%9/3 == c%9/3)
			}
			if !seen {
				out.WriteByte(digit)
			}
		}
		out.WriteString("        \n"[c%9 : c%9+1])
	}
	return out.String()
}

// slots gives each digit of the pencil marks its own place: "35" is "..3.5....".
func slots(marks string) string {
	return regexp.MustCompile(`\d+`).ReplaceAllStringFunc(marks, func(cell string) string {
		places := []byte(".........")
		for _, digit := range []byte(cell) {
			places[digit-'1'] = digit
		}
		return string(places)
	})
}

func TestAmbiguousAndDamagedInput(t *testing.T) {
	counting := "123456789" + strings.Repeat(".", 72)
	noSingles := marksOnly(t)
	markdownRow := "| " + row(" | ") + " |"
	table := func(line, cells, blank string) string {
		return draw(line+"\n"+strings.Repeat("|---", 9)+"|\n"+rows(line), "123456789"+cells, blank)
	}
	mask := strings.Repeat("1..", 27)
	const separator = ",,,,,,,,\n"
	checkCases(t, []readCase{
		{"solution after its puzzle", p + "\n" + s + "\n" + q, []string{p, q}},
		{"solution before its puzzle", s + "\n" + p + "\n", []string{s, p}},
		{"solution of an earlier puzzle", p + "\n" + q + "\n" + s + "\n", []string{p, q, s}},
		{"full grid after the empty one", emptyGrid + "\n" + s + "\n" + s + "\n", []string{emptyGrid, s, s}},
		{"full grid beside another puzzle", q + "," + s + "\n", []string{q, s}},
		{"full grid that the count includes", "2\n" + block(p) + "\n" + block(s), []string{p, s}},
		{"titled solutions under a count", "2\n" + block(p) + "Solution\n" + block(s) + "\n" + block(q), []string{p, q}},
		{"full grid in the column puzzle", "puzzle,solution\n" + p + "," + s + "\n" + s + "," + s + "\n", []string{p, s}},
		{"only solutions", `{"solution":"` + s + `"}` + "\nid,solution\n1," + s, []string{s, s}},
		{"lists of puzzles and solutions", `{"solutions":["` + s + `"],"puzzles":["` + p + `","` + q + `"]}`, []string{p, q}},
		{"order within an object", `{"daily":"` + p + `","archive":["` + q + `"]}`, []string{p, q}},
		{"two puzzles on a line", p + " " + q + " # not " + emptyGrid, []string{p, q}},
		{"pencil marks after their puzzle", block(noSingles) + "\n" + pencilMarks(noSingles), []string{noSingles}},
		{"a player's eliminations", strings.Replace(pencilMarks(noSingles), "34689", "3468", 1), []string{noSingles}},
		{"pencil marks of the empty grid", pencilMarks(emptyGrid), []string{emptyGrid}},
		{"conflicts", strings.Repeat("1", 81), []string{strings.Repeat("1", 81)}},
		{"a first row that counts up", block(counting) + block(q), []string{counting, q}},
		{"an id of nine digits", "204817733\n" + box(p), []string{p}},
		{"a stray blank line", strings.Replace(block(p), "2.\n", "2.\n \n", 1) + "\n" + block(q), []string{p, q}},
		{"sheet below a title and an empty row", "Title\n" + separator + sheet(p) + separator + separator, []string{p}},
		{"sheet with gaps between boxes", draw(bands("@,@,@,,@,@,@,,@,@,@", ",,,,,,,,,,"), p, ""), []string{p}},
		{"empty sheet", sheet(emptyGrid), []string{emptyGrid}},
		{"81 columns and a last comma", draw(strings.Repeat("@,", 81), p, "0"), []string{p}},
		{"note below a table", "puzzle,rating,\n" + p + ",2.5,\n1 puzzle in 0.1 seconds.,,\n", []string{p}},
		{"titles that look like headers",
			"Puzzle 1, easy\n" + p + "\n" + s + "\nNo solution, sorry\n" + q + ",1\n" + sheet(p), []string{p, q, p}},
		{"empty records below a table", "id,puzzle\n1," + p + "\n" + strings.Repeat(separator, 9), []string{p}},
		{"pencil marks in some cells", strings.Replace(pencilMarks(noSingles), "34689", ".", 1), []string{noSingles}},
		{"XML with brackets in its first line", "<opensudoku><name>[[1]</name><game data='" + p + "'/></opensudoku>", []string{p}},
		{"count with a last zero", "1\n" + block(p) + "0\n", []string{p}},
		{"side above one grid", "9\n" + block(p), []string{p}},
		{"joined files with marks", "\ufeff" + p + "\r\n\ufeff" + q + "\r\n\x1a", []string{p, q}},

		{"a header over many grids", "0,1,2,3,4,5,6,7,8\n" + strings.Repeat(draw(rows(row(",")), p, "0"), 4), []string{p, p, p, p}},
		{"bold Markdown", table(strings.ReplaceAll(markdownRow, "@", "**@**"), p, "."), []string{p}},
		{"escaped Markdown", table(markdownRow, p, `\*`) + "\n" + table(markdownRow, q, "&nbsp;"), []string{p, q}},
		{"missing values of R and NumPy", draw(rows(row(",")), p, "NA") + draw("["+repeat(81, "@", ",")+"]", q, "NaN"), []string{p, q}},
		{"a mask of the givens", `{"a":"` + mask + `","b":"` + p + `","c":"` + mask + `"}`, []string{p}},
		{"pencil marks in slots", slots(pencilMarks(noSingles)) + "\n" + pencilMarks(emptyGrid), []string{noSingles, emptyGrid}},
		{"a rating after the last row", strings.TrimSpace(draw(rows(row(" ")), p, ".")) + " ED=7.2/1.2/1.2\n", []string{p}},
		{"no error, and no puzzle", `{"error":null,"puzzle":"","solution":"` + s + `"}`, []string{`line 1,…the puzzle is ""`}},
		{"a puzzle of objects", `{"puzzle":[` + repeat(81, `{"v":0}`, ",") + `],"solution":"` + s + `"}`,
			[]string{`line 1, column 11: the puzzle is "[...]"`}},
		{"nine full grids", `{"puzzles":[` + repeat(9, `"`+s+`"`, ",") + `]}`, slices.Repeat([]string{s}, 9)},
		{"a lost quote", "puzzle,solution\n" + p + `,"` + s[:70] + "\n\"" + q + `",""` + "\n" + p + "," + s,
			[]string{"line 2: record has 3 fields", p}},
		{"a mask alone", `{"a":"` + mask + `"}`, []string{mask}},
		{"seconds below a puzzle", p + "\n0.000123\n" + q, []string{p, q}},

		{"a letter for the blanks of a grid", block(p) + "\n" + draw(rows(row("")), p, "o"),
			[]string{p, `line 11, column 2: row 1 cell 2 is "o"`}},
		{"a letter for the blanks of 81 columns", q + "\n" + draw(repeat(81, "@", ","), p, "o"), []string{q, `line 2, column 3: cell 2 is "o"`}},
		{"eight rows between headers", without(table(markdownRow, p, " ")+"\n"+table(markdownRow, q, " ")+"\n"+table(markdownRow, p, " "), 16),
			[]string{p, "line 1…grid has 8 rows", p}},
		{"titled solution of a damaged grid", without(block(p), 2) + "Solution\n" + block(s) + block(q), []string{"line 1: grid has 8 rows", q}},
		{"labelled solution of a damaged line", "Puzzle: " + p[1:] + "\nSolution: " + s + "\nSolution: " + s, []string{"line 1,…80 cells", s}},
		{"a game of a few digits", `<opensudoku><game data="00300"/><game data="` + q + `"/></opensudoku>`,
			[]string{"line 1: the puzzle is 00300", q}},
		{"count too low", "1\n" + p + "\n" + q + "\n", []string{p, q, "line 1: the count says 1 puzzle, but the input has 2"}},
		{"line cut short", p + "\n" + q[:30], []string{p, "line 2, column 1: puzzle has 30 cells"}},
		{"spaces as blanks, with more after them", "    4 78  \n8 6  9 5  \n", []string{"line 2: row has 4 cells, not 9; spaces as blanks"}},
		{"line cut very short", p + "\n" + q[:12], []string{p, "line 2: row has 12 cells, not 9; a puzzle on one line has 81"}},
		{"line with a space in it", p[:40] + " " + p[41:] + "\n" + q, []string{"line 1, column 1: puzzle has 40 cells", q}},
		{"letters for blanks", strings.ReplaceAll(p, ".", "o"), []string{`line 1, column 2: cell 2 is "o"`}},
		{"column after wide characters", "第１問…　" + p[:9] + "é" + p[10:], []string{`line 1, column 15: cell 10 is "é"`}},
		{"decimal number", zeros(q)[2:] + ".0\n", []string{"line 1, column 1: the puzzle was saved as a decimal number"}},
		{"short puzzle beside its solution", p[1:] + " " + s, []string{"line 1, column 1: puzzle has 80 cells"}},
		{"short solution beside its puzzle", p + " " + s[1:], []string{p}},
		{"80 columns", draw(repeat(80, "@", ","), p, "0"), []string{"line 1: puzzle has 80 cells"}},
		{"a short row on a line", draw(repeat(8, row(""), " ")+" @@@@@@@@", p, "."), []string{"line 1: puzzle has 80 cells"}},
		{"4x4", "1 . . 4\n. . 1 .\n. 1 . .\n4 . . 1\n", []string{"line 1: row has 4 cells…only 9x9"}},
		{"4x4 in JSON", "[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]", []string{"line 1, column 2: row has 4 cells…only 9x9"}},
		{"row missing", without(block(p), 3) + "\n" + block(q), []string{"line 1: grid has 8 rows", q}},
		{"row missing in a frame", without(box(p), 7) + "\n" + box(q), []string{"line 2: grid has 8 rows", q}},
		{"band missing in a frame", without(box(p), 6, 7, 8, 9) + box(q), []string{"line 2: grid has 6 rows", q}},
		{"row missing below a header", "    1 2 3   4 5 6   7 8 9\n" + without(box(p), 2), []string{"line 3: grid has 8 rows"}},
		{"row missing below a like header", "0,1,2,3,4,5,6,7,8\n" + without(draw(rows(row(",")), p, "0"), 2),
			[]string{"line 1: grid has 8 rows below its header"}},
		{"row missing in Markdown", "||||||||||\n|---|---|\n" + without(draw(rows("|"+row("|")+"|"), p, ""), 2),
			[]string{"line 1: grid has 8 rows below its header"}},
		{"record cut before its puzzle", "id,solution,puzzle\n1," + s + "," + p + "\n2," + s,
			[]string{p, "line 3: record has 2 fields, but the header has 3"}},
		{"row too many", block(p) + p[:9] + "\n\n" + block(q), []string{p, "line 10: grid has 1 row", q}},
		{"rows of 8 and 10", strings.Replace(block(p), "7\n.", "\n7.", 1) + block(q), []string{"line 1: row has 8 cells", q}},
		{"10 that hides a short row", strings.Replace(draw(rows(row(" ")), p, "0"), "6 0 0", "6 10", 1), []string{"line 1: row has 8 cells"}},
		{"12 among blanks", strings.Replace(sheet(p), "6", "12", 1), []string{"line 1, column 1: row 1 cell 1 is 12"}},
		{"letter in a row", strings.Replace(block(p), "4..3", "4.l3", 1), []string{`line 2, column 5: row 2 cell 5 is "l"…a one?`}},
		{"cell missing in a frame", strings.Replace(box(s), "6 3 5 |", "6 3 |", 1), []string{"line 2: row has 8 cells"}},
		{"comma too many", strings.Replace(sheet(q), ",,3", ",,,3", 1), []string{"line 1: row has 10 cells"}},
		{"last value missing", strings.Replace(draw(rows(row(",")), p, "0"), ",7\n", ",\n", 1), []string{"line 1: row 1 cell 9 is missing"}},
		{"empty rows on both sides", separator + without(sheet(p), 1) + separator, []string{"line 1: cannot tell"}},
		{"empty columns on both sides", draw(rows(","+repeat(8, "@", ",")+","), p, ""), []string{"line 1: rows have 10 fields"}},
		{"record without its puzzle", "quiz,answer\n," + s + "\n" + q + ",\n", []string{`line 2, column 1: the puzzle is ""`, q}},
		{"words in a sheet", strings.Replace(sheet(p), ",4,8", ",about 4,8", 1), []string{`line 1, column 5: row 1 cell 4 is "about 4"`}},
		{"spreadsheet error between tabs", strings.Replace(draw(rows(row("\t")), p, ""), "4", "#N/A", 1),
			[]string{`line 1, column 5: row 1 cell 4 is "#N/A"`}},
		{"Windows-1252 ellipses", q + "\n" + strings.ReplaceAll(p, "...", "\x85"), []string{q, `line 2, column 6: cell 6 is "\x85"`}},
		{"spreadsheet error", "puzzle,id\n" + p + ",1\n#VALUE!,2\n", []string{p, `line 3, column 1: the puzzle is "#VALUE!"`}},
		{"spreadsheet error in 81 columns", draw("#DIV/0!"+strings.Repeat(",@", 80), p, "0"), []string{`line 1, column 1: cell 1 is "#DIV/0!"`}},
		{"record with an open quote", "id,puzzle\n1," + p + "\n2,\"" + q + "\n", []string{p, "line 3: a quote in this record is never closed"}},
		{"record of 81 columns, cut", cellNames() + "\n" + draw(repeat(70, "@", ","), p, "0"), []string{"line 2: record has 70 fields"}},
		{"JSON without its puzzle", `{"puzzle":null,"solution":"` + s + `"}`, []string{`line 1, column 11: the puzzle is "null"`}},
		{"JSON with a short string", `["` + p[1:] + `",` + "\n" + `"` + q + `"]`, []string{"line 1, column 3: puzzle has 80 cells", q}},
		{"JSON with a short row", strings.Replace(draw(nested, p, "0"), "6,", "", 1), []string{"line 1, column 2: row has 8 cells"}},
		{"JSON with eight rows", draw("["+repeat(8, `"`+row("")+`"`, ",")+"]", p, "."), []string{"line 1, column 1: grid has 8 rows"}},
		{"JSON with a negative cell", strings.Replace(draw("["+repeat(81, "@", ",")+"]", p, "-1"), "-1", "-2", 1),
			[]string{`line 1, column 4: cell 2 is "-2"`}},
		{"digits from 0, and -1 for a blank", strings.ReplaceAll(draw(nested, p, "-1")+"\n"+draw(rows(row(" ")), p, "-1"), "8", "0"),
			[]string{"line 1: the grid has both -1 and 0", "line 2: the grid has both"}},
		{"JSON Lines cut in a string", `{"puzzle":"` + p[:50] + "\n" + `{"puzzle":"` + q + `"}`,
			[]string{"line 1, column 11: JSON ends early", q}},
		{"JSON Lines cut in a list", `{"puzzle":[[6,0,` + "\n" + `{"puzzle":"` + q + `"}`, []string{"line 1: JSON ends early", q}},
		{"JSON with a wrong bracket", "[\n\"" + p + "\"}\n" + q, []string{p, "line 2, column 84: '}' closes the '[' of line 1"}},
		{"XML with a short game", "<opensudoku>\n<game data='" + p[:9] + "'/>\n<game data='" + q + "'/></opensudoku>",
			[]string{"line 2: the puzzle is", q}},
		{"XML cut", "<opensudoku>\n<game data='" + p + "'/>\n<game da", []string{p, "line 3: XML ends early"}},
		{"XML with a wrong tag", "<opensudoku>\n</game>", []string{"line 2: bad XML"}},
		{"saved game cut", "<opensudoku><game data='version: 1&#10;" + strings.Repeat("0|-|1|", 80) + "'/></opensudoku>",
			[]string{"line 1: saved game has 240 fields"}},
		{"UTF-16 without a mark", strings.Join(strings.Split(p, ""), "\x00"), []string{"line 1: binary data, or UTF-16"}},
		{"prose", "Dear all,\nno grid today.\n", []string{"no puzzle: found neither"}},
	})
}

// A cell that is lost, doubled or mistyped must not give another puzzle unnoticed.
func TestDamagedCells(t *testing.T) {
	for _, f := range families {
		if strings.TrimSpace(f.blank) == "" {
			continue // a lost digit is a blank
		}
		for _, cell := range []int{0, 8, 40, 80} {
			at := nthIndex(f.picture, '@', cell)
			for _, damage := range []string{"", "@ 5", "Z", "10"} {
				if damage == "@ 5" && cell == 80 && strings.Contains(f.picture, line81) || damage == "@ 5" && cell == 0 {
					continue // a rating, an id
				}
				damaged := f
				damaged.picture = f.picture[:at] + damage + f.picture[at+1:]
				cells := puzzleP
				if !strings.Contains(damage, "@") {
					cells = cells[:cell] + cells[cell+1:]
				}
				text := f.head + strings.TrimPrefix(damaged.save([]string{cells}, []string{solutionP}), f.head)
				got := readText(text)
				if damage == "" && slices.Equal(got, []string{puzzleP[:cell] + "." + puzzleP[cell+1:]}) {
					continue // an empty field is a blank, and moves no other cell
				}
				if !slices.ContainsFunc(got, func(s string) bool { return strings.Contains(s, ": ") }) {
					t.Errorf("%s, cell %d as %q: got %q", f.name, cell, damage, got)
				}
			}
		}
	}
}

func nthIndex(s string, char byte, n int) int {
	for i := range len(s) {
		if s[i] == char {
			if n--; n < 0 {
				return i
			}
		}
	}
	return -1
}

func TestErrorFields(t *testing.T) {
	_, err := parse.Grid("\n  " + puzzleP[:20] + "O" + puzzleP[21:])
	var bad *parse.Error
	if !errors.As(err, &bad) || bad.Line != 2 || bad.Column != 23 || !errors.Is(err, sudoku.ErrDigit) {
		t.Errorf("got %#v, want ErrDigit at line 2, column 23", err)
	}
}
