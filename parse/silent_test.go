package parse_test

import (
	"strings"
	"testing"
)

func TestPlayersBoardsAreSkipped(t *testing.T) {
	json := strings.NewReplacer("P", `"`+p+`"`, "Q", `"`+q+`"`, "S", `"`+s+`"`,
		"B", `"`+playedP+`"`, "E", `"`+strings.Repeat("0", 81)+`"`).Replace
	clip := func(cells string) string { return draw(framed("|@@@|@@@|@@@|", "*-----------*"), cells, ".") }
	checkCases(t, []readCase{
		{"games before their boards", json(`{"games":[{"current":B},{"current":S}],"boards":[{"initial":Q},{"initial":P}]}`), []string{q, p}},
		{"saves with plain names", json(`{"puzzles":[{"grid":P},{"grid":Q}],"saves":[{"puzzle":1,"grid":B,"undo":[B,B]}]}`), []string{p, q}},
		{"saves that hold their puzzles", json(`{"saved":[{"puzzle":P,"board":B,"solution":S},{"grid":Q,"user":B}]}`), []string{p, q}},
		{"a state that holds its puzzle", json(`{"state":{"game":{"current":B,"givens":P}}}`), []string{p}},
		{"a state beside its puzzle", json(`{"puzzle":P,"state":{"puzzle":B}}`), []string{p}},
		{"a state alone", json(`{"games":[{"state":P},{"state":Q}]}`), []string{p, q}},
		{"a state on the next line", json("{\"puzzle\":P}\n{\"progress\":B}\n{\"progress\":Q}"), []string{p, q}},
		{"a board beside a start", json(`{"board":B,"start":P}{"start":P,"cells":P}{"grid":Q,"board":Q}`), []string{p, p, q}},
		{"a board beside an empty grid", json(`{"board":P,"z":E}`), []string{p, strings.Repeat(".", 81)}},
		{"two levels of one solution", json(`{"hard":P,"easy":B}`), []string{p, playedP}},
		{"columns", "start,board,solution\n" + p + "," + playedP + "," + s, []string{p}},
		{"attributes", json(`<?xml version="1.0"?><game template=P grid=B/>`), []string{p}},
		{"a title", block(p) + "My progress so far:\n" + block(playedP) + "Current: " + q, []string{p, q}},
		{"settings", "puzzle=" + p + "\ncurrent=" + playedP, []string{p}},
		{"a list for undoing", json(`{"puzzle":P,"undo":[B],"redo":[B]}`), []string{p}},
		{"a label", "Original: " + p + "\nCurrent: " + playedP, []string{p}},
		{"Simple Sudoku's frames", clip(p) + clip(playedP) + clip(q), []string{p, q}},
		{"no sign of play", block(p) + "\n" + block(playedP), []string{p, playedP}},
	})
}

func TestRecordsDoNotVanish(t *testing.T) {
	fill := strings.NewReplacer("§", p, "¶", q, "∑", s, "/", "\n").Replace
	checkCases(t, []readCase{
		{"the first", fill("id,puzzle/1,0/2,§"), []string{`line 2: the record "1,0" has no puzzle`, p}},
		{"a number beside a solution", fill("puzzle,solution/§,∑/0,∑"), []string{p, "line 3, column 1: the puzzle is 0"}},
		{"a count of clues", fill("clues,solution/25,∑"), []string{s}},
		{"one column", fill("puzzle/TBD/§/-/to be done/¶/7/"), []string{"line 2:", p, "line 4:", "line 5:", q, "line 7:"}},
		{"one column with a capital", fill("Puzzle/§/TBD/#REF!/¶/Easy"), []string{p, "line 3:", "line 4:", q}},
		{"a title like a header", fill("Puzzles/Easy/§/Hard/¶//Puzzle/§/Solution/∑"), []string{p, q, p}},
		{"errors in other languages", fill("puzzle/§/#¡REF!/#ЗНАЧ!/#NV/#note/¶"), []string{p, "line 3:", "line 4:", "line 5:", q}},
		{"a column too narrow", fill("puzzle,id/§,1/####,2"), []string{p, "line 3,"}},
		{"a column named #", fill("#,puzzle/1,§/2,0"), []string{p, "line 3,"}},
		{"JSON Lines with a plain name",
			fill(`{"grid":"9x9"}/{"grid":"§"}/{"grid":"TBD"}/{"style":{"grid":"thin"},"id":7}`), []string{p, "line 3,…TBD"}},
		{"a board of objects", fill(`{"cells":[` + repeat(81, `{"v":0}`, ",") + `],"solution":"∑"}`), []string{"line 1,…[...]"}},
		{"too few fields", fill("id,puzzle,level/1,§,2/2/3,¶,2/TBD//Thanks"), []string{p, "line 3:", q, "line 5:"}},
		{"a name and no more", fill("name,puzzle/a,§/My best,/b,¶/The last,"), []string{p, "line 3:", q, "line 5:"}},
		{"a name of two lines and no more", fill(`name,puzzle/a,§/"My/best"`), []string{p, "line 3:"}},
		{"a name like a header", fill("name,puzzle/a,§/Quiz 2,TBD/b,¶"), []string{p, "line 3,…TBD", q}},
		{"names like comments", "name,puzzle\n# 1," + p + "\n// a, b\n// old," + q + "\n%,TBD\n# note,\n", []string{p, q, "line 5,…TBD"}},
		{"a record that is struck out", fill("puzzle,id/# §,1/¶,2"), []string{q}},
		{"a header of plain names", fill("id,sudoku/1,§/2,0/% done,¶/4,TBD"), []string{p, "line 3:", q, "line 5:"}},
		{"Markdown", fill("| id | puzzle |/|--|--|/| 1 | TBD |/| 2 | § |/| 3 | ? |"), []string{"line 3:", p, "line 5:"}},
		{"81 columns", cellNames() + "\n" + draw(strings.Repeat("@,", 81), p, "") + "\nTBD", []string{p, "line 3:"}},
		{"a table in a fence", fill("```/id,puzzle/1,§/```/Thanks"), []string{p}},
		{"a title and a line after a table", fill("id,puzzle/1,§/Hard/¶"), []string{p, q}},
		{"a list in the first column", fill("moves\tpuzzle/[" + repeat(70, "10", ", ") + "]\t§"), []string{p}},
		{"JSON Lines", fill(`{"puzzle":0}/{"puzzle":false}/{"puzzle":[]}/{"puzzle":{}}/{"puzzle":"7"}/{"puzzle":"§"}`),
			[]string{"line 1,", "line 2,", "line 3,", "line 4,", "line 5,", p}},
		{"JSON lists", fill(`{"puzzles":[{"puzzle":0}],"more":[{"puzzle":"§"},{"puzzle":0}]}`), []string{"line 1,…is 0", p, "line 1,…is 0"}},
		{"ids and counts in JSON", fill(`{"clues":25}/{"meta":{"puzzle":7},"scores":[{"puzzle":7}],"grid":"§"}`), []string{p}},
		{"XML", `<?xml version="1.0"?><a><puzzle>TBD</puzzle><puzzle>` + p + "</puzzle></a>", []string{"line 1: the puzzle is", p}},

		{"column after a quoted field", "name,puzzle\n\"éééééééééé\"," + p[:4] + "O" + p[5:], []string{"line 2, column 18: cell 5"}},
		{"column within quotes", "name,puzzle\n\"a\né\"\"\", \"" + p[:4] + "O" + p[5:] + `"`, []string{"line 3, column 12: cell 5"}},
		{"column after spaces", "name,puzzle\né,  " + p[:4] + "O" + p[5:], []string{"line 2, column 9: cell 5"}},
	})
}

// sideBySide draws n grids, with gap between their rows.
func sideBySide(n int, line, gap, blank string) string {
	var out strings.Builder
	for r := range 9 {
		for i := range n {
			out.WriteString(draw(line, []string{puzzleP, puzzleQ}[i%2][9*r:], blank))
			if i < n-1 {
				out.WriteString(gap)
			}
		}
		if out.WriteString("\n"); r%3 == 2 {
			out.WriteString("\n")
		}
	}
	return out.String()
}

func TestGridsSideBySideAreRefused(t *testing.T) {
	for _, layout := range []struct{ line, gap, blank string }{
		{row(""), " ", "."}, {row(""), ",", "0"}, {row(""), " | ", "."}, {"@@@|@@@|@@@", "   ", "."},
		{row(" "), "   ", "0"}, {boxRow, "  ", "."}, {row(","), ",", ""}, {row("\t"), "\t\t", "0"},
	} {
		for n := 2; n <= 18; n++ {
			text := sideBySide(n, layout.line, layout.gap, layout.blank)
			for _, got := range readText(text) {
				if !strings.Contains(got, ": ") {
					t.Errorf("got %s from\n%s", got, text)
				}
			}
		}
	}
	conflict := "66" + puzzleP[2:]
	lines := []string{puzzleP, "6........6" + puzzleP[10:], puzzleQ, conflict,
		puzzleP, puzzleQ, puzzleP, puzzleQ, puzzleP, "6........6" + puzzleP[10:], puzzleQ}
	var text string
	for _, line := range lines[:10] {
		text += draw(repeat(9, row(""), " ")+"\n", line, ".")
	}
	checkCases(t, []readCase{{"puzzles with their rows apart, some with conflicts", text + puzzleQ + "\n", lines}})
}

func TestDamageThatWouldShiftAListIsAnError(t *testing.T) {
	wrong := "1" + s[1:]
	checkCases(t, []readCase{
		{"= as the blank", q + "\n" + strings.ReplaceAll(p, ".", "="), []string{q, `line 2, column 2: cell 2 is "="`}},
		{"# as the blank", p + "\n" + strings.ReplaceAll(q, ".", "#"), []string{p, `line 2, column 1: cell 1 is "#"`}},
		{"a banner", strings.Repeat("#", 81) + "\n" + p + "\n" + strings.Repeat("=", 81), []string{p}},
		{"a wrong solution", p + " " + wrong + "\n" + q, []string{p, "line 1: the solution does not have the givens", q}},
		{"another puzzle's solution", "puzzle,solution\n" + q + "," + s, []string{q, "line 2: the solution does not have the givens"}},
	})
}
