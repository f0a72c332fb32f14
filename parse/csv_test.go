package parse_test

import (
	"strings"
	"testing"
)

func TestHeadersAndTitles(t *testing.T) {
	cells := draw(repeat(81, "@", ","), p, "0")
	checkCases(t, []readCase{
		{"a word like a header within a table", lines("id,puzzle", "1,"+p, "Puzzle", "3,0"), gives(p, "line 3:", "line 4,")},
		{"a plain header after a table", lines("id,puzzle", "1,"+p, "", "Puzzle", q, "TBD", p), gives(p, q, "line 6:", p)},
		{"a plain header after a title with a comma", lines("Puzzle 1, easy", "id,grid", "1,"+p, "2,0"), gives(p, "line 4:")},
		{"two tables with plain headers", lines("id,grid", "1,"+p, "id,grid", "2,"+q), gives(p, q)},
		{"joined files whose columns differ", lines("puzzle,draft", p+","+q, "draft,puzzle", p+","+q), gives(p, q)},
		{"a numbered header after a blank line", lines("puzzle,draft", p+","+q, "", "draft,puzzle1", p+","+q), gives(p, q)},
		{"a numbered header after a title", lines("Quiz, hard", "draft,puzzle1", p+","+q), gives(q)},
		{"a number in another column's name", lines("r1,puzzle", "TBD", "1,"+p), gives("line 2:", p)},
		{"a numbered title", lines("Puzzle 1", p, "Hard", q), gives(p, q)},
		{"the title Solution", lines("Solution", s, "Hard", q), gives(s, q)},
		{"a title with a comma over a line", lines("Puzzle, easy", p, s), gives(p)},
		{"text between a title and its puzzle", lines("Puzzles", "", "Easy", p, "Hard", q), gives(p, q)},
		{"a title after a table and a blank line", lines("id,puzzle", "1,"+p, "", "Hard ones", "2,"+q, "3,0"), gives(p, q, "line 6,")},
		{"titles after one column and a blank line", lines("puzzle", p, "", "Hard", p, s), gives(p, p)},
		{"a line in a table with a plain header", lines("id,grid", "1,"+p, "Hard", q), gives(p, q)},
		{"a long sentence about puzzles", lines("Puzzles, "+strings.Repeat("and so on ", 7), "Easy", "1,"+p), gives(p)},
		{"nine rows of column names", lines(repeat(81, "c1", ",")+",id", cells+",7"), gives("line 2: puzzle has 82 cells")},
		{"a grid after 81 named columns", lines(cellNames(), cells+",") + sheet(q), gives(p, q)},
		{"a record cut to 60 of 81 columns", lines(cellNames(), cells[:119]), gives("line 2: record has 60 fields")},
		{"a footer of three words", lines("puzzle", p, "Done in 3s"), gives(p)},
		{"a last record of two words", lines("puzzle", p, "not yet"), gives(p, "line 3:")},
	})
}

func TestRecordsAndFields(t *testing.T) {
	list, short := "["+repeat(70, "10", ",")+"]", draw(nested, q, "0")
	checkCases(t, []readCase{
		{"a list in a quoted field", lines("moves,puzzle", `"[[1,2],[3,4]]",`+p), gives(p)},
		{"a list in a later field", lines("id;notes;puzzle", "1;"+short+";"+p, "", "2;"+short+";"+p), gives(p, p)},
		{"a list of moves between tabs", lines("moves\tpuzzle", list+"\t"+p, short+"\t"+p), gives(p, p)},
		{"JSON after a table", lines("id,puzzle", "1,"+p, `[[`, short[2:]), gives(p, q)},
		{"JSON after tabs and a blank line", lines("id\tpuzzle", "1\t"+p, "", `[[`, short[2:]), gives(p, q)},
		{"JSON after a title with a tab", lines("Puzzle 1\teasy", `[[`, short[2:]), gives(q)},
		{"a comment in one column", lines("puzzle", p, "# "+q, "#note", p), gives(p, p)},
		{"a comment with more commas", lines("id,puzzle", "1,"+p, "#a,b,c", "2,"+q), gives(p, q)},
		{"a name like a comment, with a comma", lines("name;puzzle", "# 1, easy;"+p), gives(p)},
		{"an empty error", lines("puzzle,error", p+",", "0,"), gives(p, "line 3,")},
		{"a record without its error field", lines("puzzle,error", p), gives(p)},
		{"a count of givens", lines("givens,solution", "25,"+s), gives(s)},
		{"no count of clues", lines("clues,solution", "100,"+s, "NA,"+s), gives("line 2,…100", "line 3,…NA")},
		{"a record of only a solution's name", lines("id,solution", "1,"+s, "2,0"), gives(s, "line 3:")},
		{"a record of only its id", lines("id,puzzle", "1,"+p, "2,"), gives(p, `line 3, column 3: the puzzle is ""`)},
		{"a short record first", lines("id,level,puzzle", "1,"+p), gives(p)},
		{"an empty field between tabs, and quotes", lines("a\tpuzzle\tb", "\t\""+p+"\"\t"+q), gives(p)},
		{"81 spaces", lines("id,puzzle", "1,"+p, "2,"+strings.Repeat(" ", 81)), gives(p, "line 3,")},
		{"space blanks at both ends", lines("id,puzzle", "1,"+strings.ReplaceAll(q, ".", " ")), gives(q)},
		{"spaces round a field", lines("id, puzzle, error", "1, "+p+",  ", "2, 0,  "), gives(p, "line 3,")},
		{"a comma and a doubled quote over lines", lines("note,puzzle", `"a,""b`, `c",`+p), gives(p)},
		{"the empty grid in dashes", lines("id,puzzle", "1,"+strings.Repeat("-", 81)), gives(emptyGrid)},
		{"rows set apart in a field", lines("id,puzzle", "1,"+draw(repeat(9, row(""), " "), p, ".")), gives(p)},
		{"a bad row in a field", lines("id,puzzle", "1,"+p, `2,"`+swap(block(q), "325", "32")+`"`),
			gives(p, "line 3, column 4: row has 8 cells")},
		{"a cut puzzle beside a draft", lines("draft,puzzle", q+","+p[:30]), gives("line 2,…30 cells")},
		{"a cut line under a name", lines("puzzle,note", p[:30]+","+q), gives("line 2,…30 cells")},
		{"a grid within a grid's field", lines("id,puzzle", `1,"Puzzle, easy`, short, `"`), gives(q)},
	})
}

func TestNames(t *testing.T) {
	beside := func(name, cells string) string { return `{"` + name + `":"` + cells + `","z":"` + p + `"}` }
	for name := range strings.FieldsSeq("puzzle puzzles quiz quizzes question questions problem mission givens clues initial original " +
		"unsolved " +
		"initialBoard PUZZLE_STRING puzzle-str puzzleData originalValues") {
		checkCases(t, []readCase{{name, beside(name, q), gives(q)}})
	}
	for name := range strings.FieldsSeq("solution solutions solved answer answers state current progress entries user player saved " +
		"saves attempt working " +
		"steps moves history undo redo notes marks pencilmarks candidates cands possibilities eliminated colours colors mask fixed " +
		"editable locked rules url link") {
		checkCases(t, []readCase{{name, beside(name, q), gives(p)}})
	}
	for name := range strings.FieldsSeq("sudoku grid board cells values") {
		checkCases(t, []readCase{{name, beside(name, playedP), gives(p)}})
	}
	checkCases(t, []readCase{{"a name with other words", beside("puzzle_of_yesterday", q), gives(q, p)}})
}

func TestSolutionsCountsAndMasks(t *testing.T) {
	ones := func(n int) string { return strings.Repeat("1", n) + emptyGrid[n:] }
	checkCases(t, []readCase{
		{"a mask of 17, and 16 ones", lines(p+" "+ones(17), p+" "+ones(16)), gives(p, p, ones(16))},
		{"17 ones among other digits", p + " " + ones(17)[:80] + "2", gives(p, ones(17)[:80]+"2")},
		{"a mask as the puzzle", `{"puzzle":"` + ones(17) + `","board":"` + p + `"}`, gives(ones(17))},
		{"a full grid twice", s + " " + s, gives(s)},
		{"a full puzzle after its solution", lines("solution,puzzle", s+","+s), gives(s)},
		{"a full grid beside a scrap", lines("solution,note", s+","+p[:30]), gives("line 2,…30 cells")},
		{"a damaged solution beside a damaged puzzle", lines("a,solution", p[1:]+","+s[1:]), gives("line 2, column 1:")},
		{"two scraps", p[:30] + " " + q[:40], gives("line 1, column 1:")},
		{"a good puzzle and a bad one", p + " " + q[1:], gives(p, "line 1,…80 cells")},
		{"a full grid, a puzzle and an id", s + " " + q + " 123456789012345678901234", gives(s, q)},
		{"the board after a start of the same cells", `{"board":"` + p + `","start":"` + p + `"}`, gives(p)},
		{"a board that continues its notes",
			`{"board":"` + playedP + `","notes":"` + p + `"}{"notes":"` + p + `","board":"` + playedP + `"}`, gives(playedP, playedP)},
		{"a solution after the count is reached", lines("1", p, s), gives(p)},
		{"a count of 0", lines("0", p), gives(p)},
		{"a count, then an id", lines("1", "7", p), gives(p)},
		{"a count of 9 over two", lines("9", p, q), gives(p, q, "line 1: the count says 9")},
		{"a count of 3 over one", lines("3", p), gives(p, "line 1: the count says 3")},
		{"a box size of 3", "3\n" + draw(rows(row(" ")), p, "0"), gives(p)},
		{"a count of 2 over one grid", "2\n" + draw(rows(row(" ")), p, "0"), gives(p, "line 1: the count says 2")},
		{"a number after the only puzzle", lines(p, "7"), gives(p)},
		{"the mark over a full grid", block(p) + "# puzzle\n" + block(s), gives(p, s)},
		{"a blank line after the text", lines("Hello", ""), gives("no puzzle: found neither")},
	})
}
