package parse_test

import (
	"strings"
	"testing"
)

// withGrids puts strings of grids in place of four signs, and rows in place of the fifth.
var withGrids = strings.NewReplacer("§", `"`+p+`"`, "¶", `"`+q+`"`, "∑", `"`+s+`"`, "ß", `"`+playedP+`"`, "≡", draw(nested, p, "0")).Replace

func flat(cells string) string { return draw("["+repeat(len(cells), "@", ",")+"]", cells, "0") }

func TestWhereSourceCodeBegins(t *testing.T) {
	checkCases(t, []readCase{
		{"in comments", lines("# like [[1,2],", "#7 is [[1,", "// or [[", "% or {", p), gives(p)},
		{"after =, ( and :", lines("a = [", flat(p)[1:], "solve([", flat(q)[1:]+")", "grid: [", flat(p)[1:]), gives(p, q, p)},
		{"a function's body", lines("int main() {", "  puts(\""+p+"\");"), gives(p)},
		{"an interval in prose", lines("Digits in [1, 10) only", p), gives(p)},
		{"an unclosed tag", lines("[code", p), gives(p)},
		{"a list that begins with None", "[" + draw(repeat(9, row(","), ",\n"), q, "None") + "]", gives(q)},
		{"a list of tuples after a word", "return [" + draw(repeat(9, "("+row(",")+")", ",\n"), p, "0") + "]", gives(p)},
		{"a list with an id first", withGrids(`[7,{"puzzle":§,"z":¶}]` + "\n" + `["x",≡]`), gives(p, p)},
		{"a time in brackets", lines("[12:30:05] "+p, "[12:30:06] "+q), gives(p, q)},
		{"rows of floats in brackets", draw(rows("["+repeat(9, "@.00000", ", ")[:79]+"]"), p, "0"), gives(p)},
		{"comments of every kind", "[ # it's\n" + flat(p) + ", // it's\n" + flat(q) + " /* a/b * it's */ ]", gives(p, q)},
		{"a path and a product", withGrids(`{dir: /tmp, a: x/ 2 * 3, b: a*, puzzle: §, z: ¶}`), gives(p)},
		{"curly quotes", "{“puzzle”: “" + p + "”, “z”: “" + q + "”}", gives(p)},
		{"curly quotes within a string", withGrids(`{"note":"a “[” b","puzzle":§}`), gives(p)},
		{"escapes",
			withGrids(`{"a":"\\","b":"\"]","c":'it\'s \d',"puzzle":§,"z":"` + strings.ReplaceAll(draw(rows(row("")), q, "."), "\n", `\n`) + `"}`),
			gives(p)},
		{"a string with escapes of another language", `{'puzzle':'` + p + `\x20'}`, gives(p)},
		{"a zero byte", withGrids("{\"a\":\x00,\"puzzle\":§}"), gives(p)},
	})
}

func TestWhatIsMeantAsAGridInJSON(t *testing.T) {
	matrix := func(rows, cols int, cell string) string {
		return "[" + repeat(rows, "["+repeat(cols, cell, ",")+"]", ",") + "]"
	}
	beside := func(value string) string { return withGrids(`{"z":` + value + `,"y":§}`) }
	checkCases(t, []readCase{
		{"60 cells", beside(flat(q[:60])), gives("line 1,…60 cells", p)},
		{"59 numbers", beside(flat(q[:59])), gives(p)},
		{"nine cells as the puzzle", `{"puzzle":` + flat(q[:9]) + `}`, gives("line 1,…9 cells")},
		{"eight numbers as the puzzle", `{"puzzle":` + flat(q[:8]) + `}`, gives("line 1,…[...]")},
		{"ids of puzzles", withGrids(`{"puzzles":[1,2,3]}{"meta":{"puzzle":[1,2]}}{"clues":{}}[§]`), gives(p)},
		{"an object of counts", withGrids(`{"puzzle":{"a":1,"b":2,"c":3,"d":4,"e":5,"f":6,"g":7,"h":8,"i":9,"grid":§}}`), gives(p)},
		{"objects for cells, deeper down",
			withGrids(`{"a":{"puzzle":[` + repeat(81, "{}", ",") + `],"solution":∑},"b":{"puzzle":[` + repeat(9, "[{}]", ",") + `],"solution":∑}}`),
			gives("line 1,…[...]", "line 1,…[...]")},
		{"text, null and ids, deeper down", `{"a":{"puzzle":"TBD"},"b":{"puzzle":null},"c":{"puzzle":"17"},"d":{"puzzle":true}}`,
			gives("line 1,…TBD", "line 1,…null")},
		{"an empty error", `{"puzzle":null,"error":""}`, gives("line 1,…null")},
		{"25x25, mostly above 9", "[" + repeat(25, "["+repeat(6, "1", ",")+","+repeat(19, "12", ",")+"]", ",") + "]", gives("line 1,…25 cells")},
		{"a list of cells' indexes", beside("[1," + repeat(80, "12", ",") + "]"), gives(p)},
		{"lists of times", beside("["+repeat(27, "1,100,100", ",")+"]") + beside("["+repeat(27, `1,"a","b"`, ",")+"]"), gives(p, p)},
		{"one row", `{"z":` + matrix(1, 9, "1") + "}", gives("no puzzle")},
		{"two rows", matrix(2, 9, "1"), gives("line 1,…2 rows")},
		{"pairs", beside(matrix(9, 2, "1")) + beside(matrix(4, 2, "1")) + beside(matrix(7, 2, "1")) + beside(matrix(40, 2, "1")),
			gives(p, p, p, p)},
		{"nine rows of seven", beside(matrix(9, 7, "1")), gives("line 1,…7 cells", p)},
		{"five rows beside a puzzle, and six", beside(matrix(5, 9, "1")) + beside(matrix(6, 9, "1")), gives(p, "line 1,…6 rows", p)},
		{"27 rows beside a puzzle, and 28", beside(matrix(27, 9, "1")) + beside(matrix(28, 9, "1")), gives("line 1,…27 rows", p, p)},
		{"five rows as the puzzle", withGrids(`{"puzzle":` + matrix(5, 9, "1") + `,"z":§}`), gives("line 1,…5 rows")},
		{"6x6 in strings", "[" + repeat(6, `"1.2.3."`, ",") + "\n]", gives("line 1,…6 cells")},
		{"years, and words", beside(`["2021","2022","2023","2024"]`) + beside("["+repeat(9, `"wednesday"`, ",")+"]"), gives(p, p)},
		{"ids of nine digits in an object", `{"a":"123456781","b":"123456782"}`, gives("no puzzle")},
		{"rows under their names", `{"a":` + flat(p[:9]) + `,"b":` + flat(p[9:18]) + "}", gives("no puzzle")},
		{"rows of one number each", "[" + draw(repeat(9, row(""), ","), p[:27]+emptyGrid[:9]+p[36:], "0") + "]",
			gives(p[:27] + emptyGrid[:9] + p[36:])},
		{"an empty row of spaces", "[" + draw(repeat(9, `"`+row("")+`"`, ","), emptyGrid[:9]+p[9:], " ") + "]", gives(emptyGrid[:9] + p[9:])},
		{"parts of a solution", withGrids(`{"solution":{"initial":¶},"z":§}`), gives(p)},
		{"parts of a puzzle", withGrids(`{"puzzle":{"a":§},"z":¶}`), gives(p)},
		{"solutions after a list of puzzles", withGrids(`{"all":[¶],"solution":∑,"notes":∑}`), gives(q)},
		{"a puzzle that is a list of them", withGrids(`{"all":[¶],"puzzle":"the first"}`), gives(q)},
		{"a finished game beside its puzzle", withGrids(`{"all":[§],"saved":{"puzzle":∑}}`), gives(p)},
		{"a game with a state, beside a puzzle", withGrids(`{"puzzle":¶,"z":{"y":§,"state":ß}}`), gives(q, p)},
		{"a variant among a solution's parts", withGrids(`{"puzzle":§,"solution":{"givens":∑,"rules":[{"kind":"x"}]}}`), gives(p)},
		{"a variant in place of the puzzle", withGrids(`{"y":¶,"puzzle":{"z":§,"cages":[[1]]}}`), gives("line 1:…cages")},
		{"puzzles beside their cages", withGrids(`{"cages":[1],"all":[§,¶]}`), gives("line 1:…cages", "line 1:…cages")},
		{"givens that are no grid's text",
			withGrids(`{"givens":25,"z":§}{"givens":"twenty-five of them......","z":§}{"givens":"25","z":§}`), gives(p, p, p)},
		{"givens with other blanks", `{"givens":"` + strings.ReplaceAll(p, ".", "x") + `"}`, gives(p)},
	})
}

func TestBrokenJSON(t *testing.T) {
	checkCases(t, []readCase{
		{"a line cut after a string", withGrids(lines(`{"id":"a"`, `{"puzzle":¶}`)), gives("line 1: JSON ends early", q)},
		{"a line cut after a list", withGrids(lines(`{"id":[]`, `{"puzzle":¶}`)), gives("line 1: JSON ends early", q)},
		{"a line cut after a row", withGrids(lines(`{"puzzle":[`+flat(p[:9])+",", `{"puzzle":¶}`)), gives("line 1: JSON ends early", q)},
		{"objects without commas in a list", withGrids(lines(`[{"puzzle":§}`, `{"puzzle":¶}]`)), gives(p, q)},
		{"objects without commas, further down", withGrids(lines(`{"all":[`, `{"puzzle":§}`, `{"puzzle":¶}]}`)), gives(p, q)},
		{"an indented object without a comma", withGrids(lines(`{"all":[{"puzzle":§}`, ` {"puzzle":¶}]}`)), gives(p, q)},
		{"rows at the start of their lines", `{"grid":` + strings.ReplaceAll(draw(nested, p, "0"), "],", "],\n") + "}", gives(p)},
		{"cut after a line end", "[\n[1,\n", gives("line 2: JSON ends early")},
		{"cut in a word", `{"a":tru`, gives("line 1: JSON ends early")},
		{"cut in a comment", `{"a": // so`, gives("line 1: JSON ends early")},
	})
}

func TestWhatIsMeantAsAGridInXML(t *testing.T) {
	xml := func(body string) string { return withGrids(`<?xml version="1.0"?>` + "\n<a>" + body + "</a>") }
	some := func(n int) string { return draw(strings.Repeat("<r>"+row("")+"</r>", n), p, "0") }
	checkCases(t, []readCase{
		{"six rows", xml(some(6)), gives("line 2: grid has 6 rows")},
		{"five ids", xml(some(5) + "<b c=¶/>"), gives(q)},
		{"six dates", xml(strings.Repeat("<d>20240309</d>", 7) + "<b c=¶/>"), gives(q)},
		{"a state's text", xml("<state>" + q + "</state><b c=§/>"), gives(p)},
		{"nine puzzles", xml(strings.Repeat("<b>"+p+"</b>", 9)), strings.Fields(strings.Repeat(p+" ", 9))},
		{"the text of the root", xml(p), gives(p)},
		{"an id named puzzle", xml(`<b puzzle="18446744073709551615" c=§/>`), gives(p)},
		{"a scrap named puzzle", xml(`<b puzzle="` + p[:21] + `" c=§/>`), gives("line 2: puzzle has 21 cells")},
		{"a rounded attribute", xml(`<b c="6E+80"/>`), gives("line 2: a spreadsheet")},
		{"data outside a game", xml(`<b data="7"/><game cells_data="7"/>`), gives("line 2: the puzzle is 7")},
		{"text before the root", `<?xml version="1.0"?>note<a>` + p + "</a>", gives(p)},
		{"only a declaration", `<?xml version="1.0"?>`, gives("line 1: XML ends early")},
		{"another version", `<?xml version="1.1"?><a/>`, gives("line 1: bad XML…version")},
		{"a wrong tag", xml("</b>"), gives("line 2: bad XML: element <a> closed by </b>")},
	})
}
