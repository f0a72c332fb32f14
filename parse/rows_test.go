package parse_test

import (
	"slices"
	"strings"
	"testing"
)

func TestTitlesAndRulesRoundAGrid(t *testing.T) {
	for _, title := range []string{
		"3.5", "0.01234567", "123456", "1234.567", "2024/03/09", "9.3.2024", "20240309",
		"2024-03-09 12:30:05", "12:30", "** 12 **", "640x480", "7,,,,,,,", "1 2", "1 2 3",
		"......", "...........", "-----", "----------", "-_-_-_-_-", "- - - -", "~~~~~~~~~",
		"=========", "+-+-+-+-+", "_________\n", "^^^^^^^^^", ";;;;", "> > >", "'''''''''",
		"Page 1 of 2", "SE 7.2/1.2", "v1.2.3 b", "a b c 1 2 3 4 5 6", "A1 B2 C3 D4 E5 F6 G7 H8 I9", "ab1ab1ab1", "Level 123456",
	} {
		checkCases(t, []readCase{{title, block(p) + "\n" + title + "\n" + block(q), gives(p, q)}})
	}
}

func TestWhatIsMeantAsARow(t *testing.T) {
	dashes := func(cells string) string { return draw(rows(row("")), cells, "-") }
	lone := "......1.." + p[9:]
	checkCases(t, []readCase{
		{"a first row like a banner", dashes(lone), gives(lone)},
		{"a first row of dots that lost two", "......." + block(p)[9:], gives("line 1: row has 7 cells")},
		{"a first row of dots that gained one", ".........." + block(p)[9:], gives("line 1: row has 10 cells")},
		{"a first row of zeros that lost four", "0 0 0 0 0" + spaced(p)[17:], gives("line 1: row has 5 cells")},
		{"a first row of a sheet like a number", "6,,,,,,,,\n" + without(sheet(p), 1), gives("6........" + p[9:])},
		{"a first row of four", "6..4" + block(p)[9:], gives("line 1: row has 4 cells")},
		{"a last row of one", without(block(p), 9) + "7", gives("line 9: row has 1 cell")},
		{"a number after a gap", without(block(p), 9) + "\n7\n" + block(q), gives("line 1: grid has 8 rows", q)},
		{"two slips in a row", swap(block(p), "48", "AB"), gives(`line 1, column 4: row 1 cell 4 is "A"`)},
		{"a slip in a short row", swap(block(p), "48", "A"), gives("line 1: row has 8 cells")},
		{"a slip in a sheet's sparse row", swap(sheet(p), ",,,,,,,2,", "a1,,,,,,,2,1"), gives(`line 4, column 1: row 4 cell 1 is "a1"`)},
		{"a caption with commas", "Fig. 1a,,,,,,,,\n" + sheet(p), gives(p)},
		{"16x16 with many letters", strings.Repeat("1 A B C D E F G A 2 3 4 5 6 7 .\n", 16), gives("line 1: row has 16 cells…only 9x9")},
		{"25x25", strings.Repeat(repeat(25, "1", " ")+"\n", 25) + block(p), gives("line 1: row has 25 cells…only 9x9", p)},
		{"12x12", strings.Repeat("1.2.3.4.5.6.\n", 12), gives("line 1: row has 12 cells…only 9x9")},
		{"6x6", strings.Repeat("1.2.3.\n", 6), gives("line 1: row has 6 cells…only 9x9")},
		{"one row of 16", "1.2.3.4.5.6.7.8.", gives("line 1: row has 16 cells…only 9x9")},
		{"16x16 in Markdown", strings.Repeat("|1"+strings.Repeat("||2", 7)+"||\n", 9), gives("line 1: row has 16 cells")},
		{"an empty row with a box's edges", draw(rows("@@@+@@@+@@@"), emptyGrid[:9]+p[9:], "."), gives(emptyGrid[:9] + p[9:])},
		{"a short row says no more than that", swap(block(s), "635", "63") + "\n" + swap(sheet(s), "6,3", "6") + "\n" + swap(box(s), "6 3", "6"),
			gives("line 1: row has 8 cells, not 9$", "line 11: row has 8 cells, not 9$", "line 22: row has 8 cells, not 9$")},
		{"a long row says no more than that", swap(spaced(s), "6 3", "6 3 3"), gives("line 1: row has 10 cells, not 9$")},
		{"a row of eight between spaces", swap(spaced(s), "6 3", "6  "), gives("line 1: row has 8 cells…spaces as blanks")},
		{"a bar in the wrong place", swap(draw(rows("@@@|@@@|@@@"), p, "."), "6..|4", "6.|.4"),
			gives("line 1: row has its cells in groups of unequal size")},
	})
}

func TestWhatStandsBesideARow(t *testing.T) {
	for _, line := range []string{
		row(" ") + " // row", row("") + "\t# 1 of 9", row(" ") + " #1!", row("") + "<br>",
		"<tt>" + row("") + "</tt>", "[color=red]" + row("") + "[/color]",
		">> " + row(""), "row 1 = " + row(" "), "A " + row(""), "B @@@ @@@ @@@",
		"C\t" + row("\t"), "K," + row(","), row("") + " easy", "@@@ @@@ @@@ <--", row(" ") + " <=",
		"@@@/@@@/@@@", `@@@\@@@\@@@`, "@@@:@@@:@@@", "@@@;@@@;@@@", "(@@@)(@@@)(@@@)", "`" + row(" ") + "`", "@ @ @ + @ @ @ + @ @ @",
		"{" + row(",") + "};", row(",\t"), row("\t,"), "@,@,@ @,@,@ @,@,@", "`" + row("`,`") + "`",
	} {
		checkCases(t, []readCase{{line, draw(rows(line), p, "."), gives(p)}})
	}
	numbered := func(line, cells, blank string) string { return draw(labelled(rows(line), "123456789"), cells, blank) }
	checkCases(t, []readCase{
		{"numbers before bare rows", numbered("§ "+row(""), p, ".") + "\n" + numbered("§ @@@ @@@ @@@", q, "."), gives(p, q)},
		{"numbers on both sides", draw(labelled(rows("§ "+row(" ")+" §"), "112233445566778899"), p, "."), gives(p)},
		{"a comma in a field", swap(draw(rows(row(";")), p, ""), "4", ","), gives("line 1")},
		{"a tuple within a row", draw(rows("(@,@,@),(@,@,@),@,@,@"), p, "0"), gives(p)},
		{"a Markdown table without outer bars", draw(rows(row("|")), q, ""), gives(q)},
		{"thick edges only within", draw(rows("@|@|@||@|@|@||@|@|@"), p, "."), gives(p)},
		{"row numbers in Markdown without spaces", numbered("|§|"+row("|")+"|", p, ""), gives(p)},
		{"stars that are not bold", swap(draw(rows("|"+row("|")+"|"), p, " "), "4", "**4xx"), gives("line 1, column 8: row 1 cell 4")},
		{"a frame whose last box is short", swap(draw(framed(boxRow, boxRule), p, " "), "    7 |", "  7 |"), gives("line 2: row has 4 cells")},
		{"a frame's row that lost its edges", swap(draw(framed(boxRow, boxRule), p, " "), "| 6     | 4 8   |     7 |", "6     | 4 8   |     7"),
			gives("line 2: row has 2 bars, unlike")},
		{"a lost dot in a frame", swap(box(p), "6 . . | 4 8 . | . . 7", "6     | 4 8   |     7"), gives("line 2: row 1 cell 2 is missing")},
		{"a lost dot between two bars", swap(draw(rows("@@@|@@@|@@@"), p, "."), "6..|48.|..7", "6  |48 |  7"),
			gives("line 1: row 1 cell 2 is missing")},
		{"zeros in some empty cells of a sheet", swap(sheet(p), "6,,", "6,0,"), gives(p)},
		{"an empty field before the last", swap(draw(rows(row(",")), p, "0"), "0,7\n", ",7\n"), gives(p)},
		{"a sheet wider than its grid", draw(rows(row(",")+",,,,,,,"), p, "0"), gives(p)},
		{"ragged commas after the rows", swap(draw(rows(row(",")+","), p, "0"), "7,\n", "7,,\n"), gives(p)},
		{"a row without its number", swap(numbered("§ "+row(" "), p, "."), "2 . . 4", ". . 4"),
			gives("line 2: row has 9 fields, unlike the other rows")},
		{"a tenth column", draw(rows(row(" ")+" 1"), p, "."), gives("line 1: row has 10 cells")},
		{"an empty row in a sheet with margins",
			swap(draw(rows(",,"+row(",")), p[:27]+emptyGrid[:9]+p[36:], ""), ",,,,,,,,,,\n", ",,,,,,,,\n"), gives(p[:27] + emptyGrid[:9] + p[36:])},
		{"a decimal and a leading zero", swap(sheet(p), "4", "4.5") + "\n" + swap(sheet(p), "4", "04") + "\n" + swap(sheet(p), "4", "1e1") +
			"\n" + swap(sheet(p), "4", ".0"), gives("line 1,…cell 4", "line 11,…cell 4", "line 21,…cell 4", "line 31,…cell 4")},
	})
	for _, blank := range []string{"null", "None", "nil", "NA", "NaN", "nan"} {
		checkCases(t, []readCase{{blank, draw(rows(row(" ")), p, blank), gives(p)}})
	}
}

func TestPencilMarksAndPlacedDigitsInRows(t *testing.T) {
	base := marksOnly(t)
	marks := pencilMarks(base)
	some := func(n int, cell string) string { return strings.Replace(spaced(p), ".", cell, n) }
	checkCases(t, []readCase{
		{"nine cells with marks", some(9, "123456789"), gives(p)},
		{"eight numbers are mistakes", some(8, "12"), gives("line 1, column 3: row 1 cell 2 is 12")},
		{"the last two open cells", "36 36" + spaced(s)[3:], gives(".." + s[2:])},
		{"one number in a full grid", "36" + spaced(s)[1:], gives("line 1, column 1: row 1 cell 1 is 36")},
		{"a digit twice is no mark", swap(marks, "34689", "34489"), gives("line …is 34489")},
		{"a placed digit", some(1, "+3") + "\n" + some(1, "u3"), gives(p, p)},
		{"no placed digit", some(1, "u0") + "\n" + some(1, "u33"), gives("line 1,…u0", "line 11,…u33")},
		{"marks narrowed by a player's digits",
			"u6 35" + strings.Repeat(" 12", 7) + strings.Repeat("\n"+repeat(9, "12", " "), 8), gives(emptyGrid)},
		{"a hash that points out a cell", strings.ReplaceAll(swap(marks, " 236789", " #236789"), "\n", " |\n"), gives(base)},
		{"no mark left", strings.Repeat(".", 9) + strings.Repeat("123456789", 80), gives("line 1,…leave no digit for r1c1")},
		{"marks, then the solution", "." + spaced(s)[1:] + "\n" + spaced(s), gives("." + s[1:])},
	})
}

func TestWhereAGridBeginsAndEnds(t *testing.T) {
	const gap, header = ",,,,,,,,\n", "1 2 3 4 5 6 7 8 9\n"
	topless, bottomless := emptyGrid[:9]+p[9:], p[:72]+emptyGrid[:9]
	doubled := func(cells string) string { return strings.ReplaceAll(spaced(cells), "\n", "\n\n") }
	stray := swap(block(p), "2.\n", "2.\n\n")
	checkCases(t, []readCase{
		{"labels above and below", header + box(p) + header + header + box(p) + header, gives(p, p)},
		{"rows that all count up", strings.Repeat(header, 9), gives(strings.Repeat("123456789", 9))},
		{"a sheet that is mostly empty rows", strings.Repeat(gap, 40) + sheet(p) + strings.Repeat(gap, 40), gives(p)},
		{"many grids and empty rows", strings.Repeat(sheet(p)+gap, 6), slices.Repeat(gives(p), 6)},
		{"an empty first row after one empty row", sheet(p) + gap + sheet(topless) + gap + sheet(q), gives(p, topless, q)},
		{"an empty first row after two, as before",
			sheet(q) + gap + gap + sheet(p) + gap + gap + sheet(topless) + gap + gap, gives(q, p, topless)},
		{"an empty last row, as before",
			sheet(q) + gap + gap + sheet(p) + gap + gap + sheet(bottomless) + gap + gap + sheet(q), gives(q, p, bottomless, q)},
		{"nine empty rows after a grid", sheet(p) + strings.Repeat(gap, 9), gives(p)},
		{"the empty grid after a blank line", sheet(p) + "\n" + sheet(emptyGrid), gives(p, emptyGrid)},
		{"dashes between the bands of zeros", draw(bands(row(""), "---------")+"---------\n"+bands(row(""), "---------"), p+q, "0"), gives(p, q)},
		{"dashes above, and between two rows", "---------\n" + block(p) + "---------\n---------\n" + block(q), gives(p, q)},
		{"an empty row of dashes below zeros as labels",
			"0 1 2 3 4 5 6 7 8\n" + draw(rows(row(" ")), p[:9]+emptyGrid[:9]+p[18:], "-"), gives(p[:9] + emptyGrid[:9] + p[18:])},
		{"empty rows between the bands of two grids", strings.Repeat(draw(bands(row(","), ",,,,,,,,"), p, "")+gap, 2), gives(p, p)},
		{"a row lost among double-spaced grids", without(doubled(p), 1, 2) + "\n" + doubled(q), gives("line 1: grid has 8 rows", q)},
		{"a row too many in a double-spaced grid", doubled(p)[:19] + "\n" + doubled(q), gives("line 1: grid has 1 row", q)},
		{"a stray blank line, and no gap after the grid", stray + block(q), gives("line 1: grid has 4 rows", "line 6: grid has 14 rows")},
		{"a stray blank line before the last row", swap(block(p), "\n78...5", "\n\n78...5") + "\n" + block(q), gives(p, q)},
		{"a stray blank line after the first row", swap(block(p), "7\n", "7\n\n") + "\n" + block(q), gives(p, q)},
		{"a stray blank line in a long file", stray + "\n" + strings.Repeat(block(q)+"\n", 4), gives(p, q, q, q, q)},
		{"a short grid in a long file", without(block(p), 1) + "\n" + strings.Repeat(block(q)+"\n", 4),
			gives("line 1: grid has 8 rows", q, q, q, q)},
		{"eight rows, then an empty row after a gap", without(sheet(p), 1) + "\n" + gap + "\n" + sheet(q), gives("line 1: grid has 8 rows", q)},
		{"eight rows below a header and a rule", header + "-----------\n" + without(spaced(emptyGrid), 1),
			gives("line 1: grid has 8 rows below its header")},
		{"a solution whose first row counts up",
			draw(rows(row(" ")), "123456789456789123789123456214365897365897214897214365531642978642978531978531642", ""),
			gives("123456789456789123789123456214365897365897214897214365531642978642978531978531642")},
		{"a grid with a conflict in its first row", block("66" + p[2:]), gives("66" + p[2:])},
		{"a first row that counts up round a gap", spaced("1.3456789" + emptyGrid[9:]), gives("1.3456789" + emptyGrid[9:])},
		{"a first row in another style", "6 . . 4 8 . . . 7\n" + block(p)[10:], gives(p)},
	})
}
