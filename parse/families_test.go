package parse_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// A family is a way to save puzzles: head, their pictures with sep between them,
// and tail. In a picture, '@' is a cell of the puzzle and '%' one of its solution.
type family struct {
	name, blank              string
	head, picture, sep, tail string
}

var (
	line81   = strings.Repeat("@", 81)
	solved81 = strings.Repeat("%", 81)
	boxRow   = "| @ @ @ | @ @ @ | @ @ @ |"
	boxRule  = "+-------+-------+-------+"
	nested   = "[" + repeat(9, "["+row(",")+"]", ",") + "]"
)

func solved(picture string) string { return strings.ReplaceAll(picture, "@", "%") }

var families = []family{
	{name: "line, star", blank: "*", picture: line81 + "\n"},
	{name: "line, question mark", blank: "?", picture: line81 + "\n"},
	{name: "line, capital X", blank: "X", picture: "  " + line81 + "  \n"},
	{name: "line, numbered", blank: ".", picture: "12. " + line81 + "\n"},
	{name: "line, hash id", blank: ".", picture: "#12 " + line81 + "\n"},
	{name: "line, bullet", blank: "0", picture: "- `" + line81 + "` (hard)\n"},
	{name: "line, named", blank: ".", picture: "Puzzle #3: " + line81 + "\nSolution:  " + solved81 + "\n"},
	{name: "line, solution first", blank: "0", picture: solved81 + " " + line81 + "\n"},
	{name: "line, long ids", blank: "0", picture: "da39a3ee5e6b4b0d3255bfef95601890afd80709;1234567890123456789012;" + line81 + "\n"},
	{name: "line, two solutions", blank: ".", picture: line81 + " " + solved81 + " " + solved81 + " 4\n"},
	{name: "line, failures between", blank: ".", picture: line81 + " 2.3 medium 41.0\n",
		sep: "# error: line 2: puzzle has 80 cells, not 81\n"},
	{name: "line, rows apart", blank: "0", picture: repeat(9, row(""), " ") + "\n"},
	{name: "line, rows between slashes", blank: ".", picture: "No. 7: " + repeat(9, row(""), "/") + "\n"},
	{name: "line, rows between bars", blank: ".", picture: repeat(9, row(""), "|") + "\n"},
	{name: "line, rows between commas", blank: "0", picture: repeat(9, row(""), ",") + "\n"},
	{name: "line, cells apart", blank: "0", picture: repeat(81, "@", " ") + "\n"},
	{name: "line, in a Markdown table", blank: ".",
		head: "| id | puzzle | level |\n|---|---|---|\n", picture: "| 1 | " + line81 + " | easy |\n"},
	{name: "line, in source code", blank: ".", picture: "grid1 = '" + line81 + "'\n"},
	{name: "line, MATLAB", blank: "0", picture: "A = [" + repeat(9, row(" "), "; ") + "];\n"},

	{name: "block, no gap", blank: ".", picture: rows(row(""))},
	{name: "block, numbered", blank: "0", picture: "1\n" + rows(row("")), sep: "\n"},
	{name: "block, dated", blank: ".", picture: "2024-03-09\n" + rows(row(""))},
	{name: "block, banner", blank: ".", picture: "--- 1 ---\n" + rows(row(""))},
	{name: "block, rating below", blank: ".", picture: rows(row("")) + "7.2\n"},
	{name: "block, comment titles", blank: "x", picture: "# Grid 1\n" + rows(row(" "))},
	{name: "block, band gaps", blank: ".", picture: bands("@@@ @@@ @@@", ""), sep: "\n"},
	{name: "block, wide band gaps", blank: "_", picture: bands("@ @ @  @ @ @  @ @ @", ""), sep: "\n\n"},
	{name: "block, double spaced", blank: "0", picture: rows(row(" ") + "\n")},
	{name: "block, indented by a tab", blank: ".", picture: rows("\t" + row(" ")), sep: "\n"},
	{name: "block, quoted mail", blank: ".", picture: rows("> "+row(" ")) + ">\n"},
	{name: "block, row comments", blank: ".", picture: rows(row("") + " # row 5 of 9")},
	{name: "block, row names", blank: "0", picture: labelled(rows("Row §: "+row(" ")), "123456789")},
	{name: "block, dash separators", blank: ".", picture: rows(row("")), sep: "---------\n"},
	{name: "block, dot separators", blank: "0", picture: rows(row("")), sep: "....................\n"},
	{name: "block, dash blanks", blank: "-", picture: rows(row(" ")), sep: "\n"},
	{name: "block, dash blanks and rules", blank: "-", picture: bands("@@@|@@@|@@@", "---+---+---"), sep: "\n"},
	{name: "block, star blanks, no gap", blank: "*", picture: rows(row(""))},
	{name: "block, with solution", blank: ".",
		picture: bands("@@@|@@@|@@@", "---|---|---") + "\n" + bands("%%%|%%%|%%%", "---|---|---") + "\n"},
	{name: "block, Norvig's display", blank: ".", picture: bands("@ @ @ |@ @ @ |@ @ @ ", "------+------+------"), sep: "\n"},
	{name: "block, old Simple Sudoku", blank: "X", picture: bands("@@@!@@@!@@@", "---!---!---"), sep: "\n"},
	{name: "block, spaced rule", blank: "0", picture: bands("@ @ @  | @ @ @  | @ @ @", "- - - - - - - - - - - -"), sep: "\n"},
	{name: "block, HoDoKu frame", blank: ".",
		picture: ".-------.-------.-------.\n" + bands(boxRow, ":-------+-------+-------:") + "'-------'-------'-------'\n"},
	{name: "block, BBCode", blank: ".", picture: "[code]" + repeat(9, row(" "), "\n") + "[/code]\n"},
	{name: "block, fenced", blank: ".", picture: "Try this one:\n\n```text\n" + framed(boxRow, boxRule) + "```\n"},
	{name: "block, no-break spaces", blank: "·", picture: rows(row("\u00a0")), sep: "\u00a0\n"},
	{name: "block, numbered sides", blank: ".",
		picture: "    1 2 3   4 5 6   7 8 9\n" + labelled(framed("§ "+boxRow, "  "+boxRule), "123456789")},
	{name: "block, lettered columns", blank: ".", picture: "   a b c d e f g h i\n" + labelled(rows("r§ "+row(" ")), "123456789")},
	{name: "block, numbered columns", blank: ".", picture: "1 2 3 4 5 6 7 8 9\n" + rows(row(" ")), sep: "\n"},
	{name: "block, labels on the right", blank: ".", picture: labelled(framed(boxRow+" §", boxRule), "ABCDEFGHJ")},
	{name: "block, NumPy savetxt", blank: "0", picture: rows(repeat(9, "@.000000000000000000e+00", " "))},
	{name: "block, printed rows", blank: "0", picture: rows("[" + row(", ") + "]"), sep: "\n"},
	{name: "block, printed strings", blank: ".", picture: rows("['" + row("', '") + "']"), sep: "\n"},
	{name: "frame, space blanks", blank: " ", picture: framed(boxRow, boxRule), sep: "\n"},
	{name: "frame, tight space blanks", blank: " ", picture: framed("|@@@|@@@|@@@|", "+---+---+---+")},
	{name: "frame, inner bars and space blanks", blank: " ", picture: bands("@ @ @ | @ @ @ | @ @ @", "------+-------+------"), sep: "\n"},
	{name: "frame, no padding", blank: " ", picture: framed("|@ @ @|@ @ @|@ @ @|", "+-----+-----+-----+")},
	{name: "frame, a space after each cell", blank: " ", picture: bands("@ @ @ |@ @ @ |@ @ @ ", "------+------+------"), sep: "\n"},
	{name: "frame, a space before each cell", blank: " ", picture: framed("| @ @ @| @ @ @| @ @ @|", "+------+------+------+")},
	{name: "frame, three columns to a cell", blank: " ",
		picture: framed("| @  @  @ | @  @  @ | @  @  @ |", "+---------+---------+---------+")},
	{name: "frame, four columns to a cell", blank: " ",
		picture: framed("| @   @   @ | @   @   @ | @   @   @ |", "+-----------+-----------+-----------+")},
	{name: "frame, two spaces throughout", blank: " ",
		picture: framed("|  @  @  @  |  @  @  @  |  @  @  @  |", "+-----------+-----------+-----------+")},
	{name: "frame, wide", blank: " ",
		picture: framed("|  @   @   @  |  @   @   @  |  @   @   @  |", "+-------------+-------------+-------------+")},
	{name: "frame, every cell", blank: " ", picture: "+---+---+\n" + rows("| "+row(" | ")+" |\n+---+---+"), sep: "\n"},
	{name: "frame, thick box edges", blank: " ", picture: framed("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", "++===+===+===++")},
	{name: "frame, Unicode", blank: " ",
		picture: "╔═══╤═══╗\n" + repeat(3, repeat(3, "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n", "╟───┼───╢\n"), "╠═══╪═══╣\n") + "╚═══╧═══╝\n"},

	{name: "Markdown, numbered header", blank: " ",
		picture: "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|" + strings.Repeat("---|", 9) + "\n" + rows("| "+row(" | ")+" |"), sep: "\n"},
	{name: "Markdown, empty header", blank: "",
		picture: strings.Repeat("| ", 9) + "|\n|" + strings.Repeat("-|", 9) + "\n" + rows("|"+row("|")+"|"), sep: "\n"},
	{name: "Markdown, first row as header", blank: ".",
		picture: row(" | ") + "\n" + repeat(9, ":-:", "|") + "\n" + strings.Repeat(row(" | ")+"\n", 8), sep: "\n"},
	{name: "Markdown, row labels", blank: " ", picture: "|   | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|" +
		strings.Repeat("---|", 10) + "\n" + labelled(rows("| § | "+row(" | ")+" |"), "123456789"), sep: "\n"},

	{name: "sheet, semicolons", blank: "", picture: rows(row(";")), sep: "\n"},
	{name: "sheet, no gap", blank: "", picture: rows(row(","))},
	{name: "sheet, empty rows between", blank: "", picture: rows(row(",")), sep: ",,,,,,,,\n"},
	{name: "sheet, quoted", blank: "", picture: rows(`"` + row(`","`) + `"`), sep: "\n"},
	{name: "sheet, titles", blank: "", picture: "Puzzle 1,,,,,,,,\n" + rows(row(","))},
	{name: "sheet, zeros and empty rows", blank: "0", head: "Sudoku,,,,,,,,\n,,,,,,,,\n", picture: rows(row(",")) + ",,,,,,,,\n"},
	{name: "sheet, last comma", blank: "0", picture: repeat(9, row(","), ",\n") + "\n"},
	{name: "sheet, lettered header", blank: "", head: "A\tB\tC\tD\tE\tF\tG\tH\tI\n", picture: rows(row("\t"))},
	{name: "sheet, pandas without index", blank: "0", picture: "0,1,2,3,4,5,6,7,8\n" + rows(row(",")), sep: "\n"},
	{name: "sheet, R", blank: "0",
		picture: `"","V1","V2","V3","V4","V5","V6","V7","V8","V9"` + "\n" + labelled(rows(`"§",`+row(",")), "123456789")},
	{name: "sheet, margin", blank: "0", picture: rows(",," + row(",")), sep: "\n"},

	{name: "CSV, ratings", blank: ".", head: "id,puzzle,solution,clues,difficulty\n", picture: "1," + line81 + "," + solved81 + ",27,2.2\n"},
	{name: "CSV, semicolons", blank: "0", head: "sep=;\nAnswer;Question;Rating\n", picture: solved81 + ";" + line81 + ";2,5\n"},
	{name: "CSV, unknown names", blank: "0", head: "nr\trätsel\tlösung\n", picture: "7\t" + line81 + "\t" + solved81 + "\n"},
	{name: "CSV, notes over lines", blank: ".", head: "note,puzzle\n", picture: "\"two lines,\nwith \"\"1 2 3 4\"\"\"," + line81 + "\n"},
	{name: "CSV, grid in a field", blank: ".", head: "id,puzzle\n", picture: "1,\"" + rows(row("")) + "\"\n"},
	{name: "CSV, list in a field", blank: "0", head: "puzzle,solution\n", picture: `"` + nested + `","` + solved(nested) + "\"\n"},
	{name: "CSV, kept as text", blank: "0", head: "quizzes\n", picture: `="` + line81 + "\"\n"},
	{name: "CSV, space blanks", blank: " ", head: "id,puzzle\n", picture: "1," + line81 + "\n"},
	{name: "CSV, other grids", blank: ".", head: "draft,puzzle,error\n",
		picture: strings.Repeat(".", 81) + "," + line81 + ",\n", sep: ",,no solution\n"},
	{name: "CSV, joined files", blank: ".", picture: "solution,puzzle\n" + solved81 + "," + line81 + "\n"},
	{name: "CSV, 81 empty columns", blank: "", picture: repeat(81, "@", ",") + "\n"},
	{name: "CSV, 162 columns", blank: "0", picture: repeat(81, "@", ",") + "," + repeat(81, "%", ",") + "\n"},
	{name: "CSV, 81 named columns", blank: "0", head: "id," + cellNames() + "level\n", picture: "4," + repeat(81, "@", ",") + ",3\n"},

	{name: "JSON, grids", blank: "0", head: "[", picture: nested, sep: ",", tail: "]"},
	{name: "JSON, null", blank: "null", picture: "[" + repeat(81, "@", ",") + "]\n"},
	{name: "JSON, LeetCode", blank: ".",
		picture: "Input: board = " + strings.ReplaceAll(nested, "@", `"@"`) + "\nOutput: " + strings.ReplaceAll(nested, "@", `"%"`) + "\n"},
	{name: "JSON, empty strings", blank: "", picture: `{"board":` + strings.ReplaceAll(nested, "@", `"@"`) + "}\n"},
	{name: "JSON, rows with spaces", blank: " ", picture: `{"rows":[` + repeat(9, `"`+row("")+`"`, ",") + "]}\n"},
	{name: "JSON, lines in a string", blank: ".", picture: `{"text":"` + repeat(9, row(" "), `\n`) + `","note":"a \"[\" \u00e9"}` + "\n"},
	{name: "JSON, wrapped", blank: "0", head: `{"count":3,"ids":[1,2,3],"puzzles":[`,
		picture: `{"solution":{"grid":` + solved(nested) + `},"puzzle":{"grid":` + nested + `},"clues":25}`, sep: ",\n", tail: "]}"},
	{name: "JSON, keyed by id", blank: ".", head: "{", picture: `"17":{"s":"` + solved81 + `","p":"` + line81 + `"}`, sep: ",", tail: "}"},
	{name: "JSON, saved game", blank: ".",
		picture: `{"current":"1` + strings.Repeat(".", 80) + `","initialBoard":"` + line81 + `","moves":[[0,0,1]]}` + "\n"},
	{name: "JSON, failures between", blank: ".", picture: `{"puzzle":"` + line81 + `","solution":"` + solved81 + "\"}\n",
		sep: `{"puzzle":null,"error":"no solution"}` + "\n"},
	{name: "JSON, fenced", blank: "0", picture: "Here it is:\n```json\n// easy\n" + strings.ReplaceAll(nested, "],", "],\n") + "\n```\n"},
	{name: "code, C", blank: "0", picture: "int grid[9][9] = { " + repeat(9, "{ "+row(", ")+" }", ", /* it's a row */\n") + " };\n"},
	{name: "code, Go", blank: "0", picture: "board := [9][9]int{\n" + rows("\t{"+row(", ")+"},") + "}\n"},
	{name: "code, JavaScript", blank: ".", head: "export const games = [\n", picture: "{ id: 1, puzzle: '" + line81 + "' },\n", tail: "];\n"},
	{name: "code, NumPy floats", blank: "0", picture: "array([" + repeat(9, "["+row("., ")+".]", ",\n       ") + "], dtype=float32)\n"},
	{name: "code, tuples", blank: "0", picture: "(" + repeat(9, "("+row(", ")+")", ",\n ") + ")\n"},
	{name: "code, flat over lines", blank: "0", picture: "[" + repeat(3, repeat(27, "@", " "), "\n ") + "]\n"},

	{name: "XML, no declaration", blank: "0", head: "<opensudoku>\n<!-- a set -->\n",
		picture: "<game\n data='" + line81 + "'/>\n", tail: "</opensudoku>\n"},
	{name: "XML, Latin-1", blank: "0", head: "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><opensudoku><name>tr\xe8s</name>",
		picture: `<game data="` + line81 + `"/>`, tail: "</opensudoku>"},
	{name: "XML, elements", blank: ".", head: `<?xml version="1.0"?><set>`,
		picture: "<puzzle>\n" + line81 + "\n</puzzle><solution>" + solved81 + "</solution>", tail: "</set>"},
}

func cellNames() string {
	var names strings.Builder
	for _, r := range "123456789" {
		for _, c := range "123456789" {
			names.WriteString("r" + string(r) + "c" + string(c) + ",")
		}
	}
	return names.String()
}

// save draws the puzzles of the given solutions.
func (f family) save(puzzles, solutions []string) string {
	pictures := make([]string, len(puzzles))
	for i, puzzle := range puzzles {
		withPuzzle := draw(f.picture, puzzle, f.blank)
		pictures[i] = draw(strings.ReplaceAll(withPuzzle, "%", "@"), solutions[i]+solutions[i], "")
	}
	return f.head + strings.Join(pictures, f.sep) + f.tail
}

// drawPuzzles draws puzzles in which empty rows and columns are common.
func drawPuzzles(t *rapid.T) (puzzles, solutions []string) {
	for range rapid.IntRange(1, 3).Draw(t, "puzzles") {
		solution := sudokutest.Solution().Draw(t, "solution").String()
		cells := []byte(solution)
		emptyRow, emptyColumn := rapid.IntRange(0, 12).Draw(t, "row"), rapid.IntRange(0, 12).Draw(t, "column")
		hidden := rapid.Uint64().Draw(t, "hidden") | 1<<63
		for i := range cells {
			if i/9 == emptyRow || i%9 == emptyColumn || hidden>>(i*5%64)&1 == 1 && i/9 != i%9 && i/9 != (i+1)%9 {
				cells[i] = '.'
			}
		}
		puzzles, solutions = append(puzzles, string(cells)), append(solutions, solution)
	}
	return puzzles, solutions
}

func TestFamilies(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		puzzles, solutions := drawPuzzles(t)
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		for _, f := range families {
			text := strings.ReplaceAll(f.save(puzzles, solutions), "\n", lineEnd)
			if got := readText(text); !cmp.Equal(puzzles, got) {
				t.Errorf("%s: want %q, got %q from\n%s", f.name, puzzles, got, text)
			}
		}
	})
}
