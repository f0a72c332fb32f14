package parse_test

import (
	"strings"
	"testing"
)

func TestWhatStandsBesideAPuzzleOnItsLine(t *testing.T) {
	for _, around := range []string{" ", "\t", ",", ";", ":", "|", "=", `"`, "'", "`", "()", "[]", "{}", "<>", "&", "/", `\`, "!"} {
		checkCases(t, []readCase{{around, "easy" + around[:1] + p + around[len(around)-1:] + "by me", gives(p)}})
	}
	checkCases(t, []readCase{
		{"a link's fragment", "https://example.org/#" + p, gives(p)},
		{"a time in nanoseconds, and an id of 20 digits", lines("at 1700000000000000000 by 18446744073709551615", p), gives(p)},
		{"a checksum", lines("sha512 "+strings.Repeat("da39a3ee5e6b4b0d", 8), p), gives(p)},
		{"the mark of a full puzzle", lines(p, s+" # puzzle"), gives(p, s)},
		{"another comment on a solution", lines(p, s+" # solved"), gives(p)},
		{"a mark after a solution and its puzzle", s + " " + p + " # puzzle", gives(p)},
		{"a struck-out line in TeX's way", lines("% "+q, p), gives(p)},
		{"a label over a puzzle and its solution", lines(p[1:], "Solution: "+s+" "+q), gives("line 1,", s, q)},
		{"a sentence is no label", lines(p, "It is in the same state as: "+playedP), gives(p, playedP)},
		{"the longest label", lines(p, "My progress on day 7: "+playedP), gives(p)},
		{"a title over a label", lines(p[1:], "Solution", "No. 1: "+s), gives("line 1,")},
		{"a solution of a solution", lines("Solution: "+s[1:], "Solution: "+s), gives("line 1,", s)},
		{"half a solution after a bad puzzle", lines(p[1:], "Solution: "+playedP), gives("line 1,", playedP)},
	})
}

func TestWhatIsMeantAsAPuzzleOnOneLine(t *testing.T) {
	dashes := strings.ReplaceAll(p, ".", "-")
	checkCases(t, []readCase{
		{"the shortest scrap", lines(q, "Next: "+p[:21]), gives(q, "line 2,…21 cells")},
		{"a scrap beside its neighbour", lines(q+" "+p[:59], q+" "+p[:60]), gives(q, q, "line 2,…60 cells")},
		{"leader dots", lines("Easy "+strings.Repeat(".", 30)+" 7", p), gives(p)},
		{"17 clues and a blank that we do not know",
			strings.Repeat("12345678", 2) + "9" + strings.Repeat("~", 50), gives("line 1, column 18: cell 18")},
		{"16 digits in a rule", lines(strings.Repeat("~", 30)+"1234567812345678", p), gives(p)},
		{"a file's name", lines("scan_20241231235959_1234567.png", p), gives(p)},
		{"letters in a twentieth of a cut line", swap(p[:70], "48", "AB"), gives(`line 1, column 4: cell 4 is "A"`)},
		{"12x12", strings.Repeat("1A.B", 36), gives("line 1,…12x12")},
		{"25x25", strings.Repeat("1A.B.", 125), gives("line 1,…25x25")},
		{"8x8", strings.Repeat("1...", 16), gives("line 1,…8x8")},
		{"the empty grid in its file's dashes", lines(dashes, strings.Repeat("-", 81)), gives(p, emptyGrid)},
		{"rules among puzzles with dashes", lines(dashes, strings.Repeat("-", 80), strings.Repeat("-", 80)+">", dashes), gives(p, p)},
		{"the empty grid in x", strings.Repeat("x", 81), gives(emptyGrid)},
		{"a last cell 0 after a dot", p[:79] + ".0", gives(p[:79] + "..")},
		{"short, and no leading zero is lost", lines("0"+zeros(p)[:79], zeros(p)+"0", zeros(p)[:30]),
			gives("line 1, column 1: puzzle has 80 cells, not 81$",
				"line 2, column 1: puzzle has 82 cells, not 81$", "line 3, column 1: puzzle has 30 cells, not 81$")},
		{"rounded in a narrow column, and by Python", lines("6E+80", "6.0048e80"), gives("line 1,…E notation", "line 2,…E notation")},
		{"a cut record of 60 cells, and a row of 59", lines(draw(repeat(60, "@", ","), p, "0"), "", draw(repeat(59, "@", ","), p, "0")),
			gives("line 1: puzzle has 60 cells", "line 3: row has 59 cells")},
		{"a cell in the wrong row", p[:10] + " " + p[10:18] + draw(strings.Repeat(" "+row(""), 7), p[18:], "."),
			gives("line 1: the puzzle's rows are of unequal length")},
		{"two puzzles' cells in one record", draw(repeat(162, "@", ","), p+q, "0"), gives("line 1: puzzle has 162 cells")},
		{"a record too long for a puzzle and its solution", draw(repeat(163, "@", ","), p+s+"1", "0"), gives("line 1: puzzle has 163 cells")},
		{"two slips among cells set apart", swap(swap(draw(repeat(81, "@", " "), p, "."), "4", "A"), "8", "B"),
			gives(`line 1, column 7: cell 4 is "A"`)},
		{"three letters among cells set apart", repeat(70, "1", " ") + " a b c d", gives("line 1: row has 73 cells")},
		{"the empty grid in a record", repeat(81, "0", ","), gives(emptyGrid)},
		{"a rule of spaced dashes", lines(repeat(81, "-", " "), p), gives(p)},
		{"thirds of rows", lines(draw(repeat(27, "@@@", " "), p, "."), draw(repeat(27, "@@@", ","), q, "0")), gives(p, q)},
		{"a number before cells set apart", "7: " + draw(repeat(81, "@", " "), p, "."), gives(p)},
		{"a name before rows set apart", "Easy=" + draw(repeat(9, row(""), " "), p, "."), gives(p)},
		{"colons between rows", draw(repeat(9, row(""), ":"), p, "."), gives(p)},
		{"a line after eight rows", without(block(p), 9) + q + "\n" + p[72:], gives("line 1: grid has 8 rows", q, "line 10: grid has 1 row")},
	})
}

func TestCharactersOfWordProcessorsAndTerminals(t *testing.T) {
	for _, blank := range "·•∙⋅・･□○◦‐‑‒–—−×．" {
		checkCases(t, []readCase{{string(blank), strings.ReplaceAll(p, ".", string(blank)), gives(p)}})
	}
	for _, bar := range "│┃║┆┇┊┋╎╏¦‖" {
		checkCases(t, []readCase{{string(bar), strings.ReplaceAll(draw(rows("|@@@|@@@|@@@|"), p, " "), "|", string(bar)), gives(p)}})
	}
	checkCases(t, []readCase{
		{"curly quotes", lines("“"+p+"”", "„"+q+"“", "‘"+p+"’"), gives(p, q, p)},
		{"page and line breaks", p + "\f" + q + "\v" + p, gives(p, q, p)},
		{"a coloured title", lines("\x1b[1mEasy\x1b[0m", p), gives(p)},
		{"a tab after an accent", "é\t" + p, gives(p)},
		{"a cell in katakana", swap(p, "4", "ア"), gives(`line 1, column 4: cell 4 is "ア"`)},
		{"a program", "\x7fELF\x02\x01\x01\x00", gives("line 1: binary data, not text")},
		{"a control character in a string", `{"note":"` + strings.Repeat("text ", 20) + `\u0001\nmore","grid":"` + p + `"}`, gives(p)},
		{"a long text in a message", lines("puzzle,id", p+",1", strings.Repeat("z", 70)+",2"), gives(p, `line 3,…z"...`)},
	})
	for head, cause := range map[string]string{"PK\x03\x04": "zip",
		"\xd0\xcf\x11\xe0": "Office", "\x89PNG": "PNG", "\xff\xd8\xff": "JPEG", "%PDF-1.7": "PDF"} {
		checkCases(t, []readCase{{cause, lines(head, p), gives("line 1: binary data…" + cause)}})
	}
}

func TestNineLinesThatMayBeGridsAbreast(t *testing.T) {
	apart := func(cells string) string { return draw(repeat(9, row(""), " "), cells, ".") }
	abreast, conflict := sideBySide(9, row(""), " ", "."), "66"+p[2:]
	sparse := func(i int) string { return emptyGrid[:i] + "1" + emptyGrid[i+1:] }
	var diagonal, want []string
	for i := range 9 {
		diagonal, want = append(diagonal, apart(sparse(9*i))), append(want, sparse(9*i))
	}
	checkCases(t, []readCase{
		{"after a puzzle", lines(apart(s)) + abreast, gives(s, "line 2:…side by side")},
		{"twice", abreast + abreast, gives("line 1:…side by side", "line 13:…side by side")},
		{"drafts that are valid either way", lines(diagonal...) + abreast, append(want, "line 10:…side by side")},
		{"one with a conflict", lines(apart(conflict), apart(q)), gives(conflict, q)},
	})
}
