package format_test

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"golang.org/x/text/encoding/unicode"
)

func TestEverySpellingAsPeopleSaveIt(t *testing.T) {
	for line := range strings.Lines(file(t, "testdata/sizes/INDEX.tsv")) {
		fields := strings.Split(line, "\t")
		size, err := strconv.Atoi(fields[2])
		if err != nil {
			continue // the header
		}
		t.Run(fields[0], func(t *testing.T) {
			path := "testdata/sizes/" + strings.TrimSuffix(fields[0], ".txt")
			text, want := file(t, path+".txt"), variant.Puzzle{Givens: grid(strings.Fields(file(t, path+".want"))[0])}
			utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			for _, saved := range []string{
				text, utf16, "\uFEFF" + strings.TrimRight(text, "\n"), strings.ReplaceAll(text, "\n", "\r"), strings.ToLower(text),
				strings.ReplaceAll(text, "\n", "\n\n"), "Puzzle of the day\n# by me\n\n" + text + "\nGood luck!\n",
			} {
				same(t, want, readOne(t, saved, size))
			}
			same(t, []variant.Puzzle{want, want}, readAll(t, text+text, size))
		})
	}
}

func TestMoreSpellings(t *testing.T) {
	const puzzle, solution = ".1....2..3....3.", "2143342143121234"
	for _, text := range []string{
		",1,,\n,,2,\n,3,,\n,,3,\n",
		"Title,,,\n,,,\n,1.0,,\n,,2.0,\n,,,\n,3.0,,\n,,3.0,\n,,,\n",
		"\t1\t\t\n\t\t2\t\n\t3\t\t\n\t\t3\t\n",
		"|   | 1 |   |   |\n|---|---|---|---|\n|   |   | 2 |   |\n|   | 3 |   |   |\n|   |   | 3 |   |\n",
		"+-----+-----+\n| . 1 | . . |\n| . . | 2 . |\n+-----+-----+\n| . 3 | . . |\n| . . | 3 . |\n+-----+-----+\n",
		"----\n.1..\n..2.\n----\n.3..\n..3.\n----\n",
		".1..\n..2.\n\n.3..\n..3.\n\nSolution\n2143\n3421\n4312\n1234\n",
		"[[0,1,0,0],[0,0,2,0],[0,3,0,0],[0,0,3,0]]",
		"[\n [0, 1, 0, 0],\n [0, 0, 2, 0],\n [0, 3, 0, 0],\n [0, 0, 3, 0]\n]",
		".1.. ..2. .3.. ..3.",
		".1….2..3….3.",
		"id,solution,puzzle\n7," + solution + "," + puzzle,
		"#12 " + puzzle + "\n" + solution,
		`{"puzzle":"` + puzzle + `"}`,
		"2:easy 12:30\n['" + puzzle + "','" + solution + "']",
		".A....B..C....C.",
		".. 01 .. ..\n.. .. 02 ..\n.. 03 .. ..\n.. .. 03 ..",
		"-- 01 -- --\n-- -- 02 --\n-- 03 -- --\n-- -- 03 --",
		"1,2,3,4\n0,1,0,0\n0,0,2,0\n0,3,0,0\n0,0,3,0\n",
		"A B C D\n. 1 . .\n. . 2 .\n\n. 3 . .\n. . 3 .\n\n",
		"```\npuzzle\n" + puzzle + "\n```",
		"Puzzle, easy\nby me\n" + puzzle,
		"current;puzzle\n21....2..3....3.;" + puzzle + "\n;\n\nThanks",
		`{"solution":[[2,1,4,3],[3,4,2,1],[4,3,1,2],[1,2,3,4]],"grid":[[0,1,0,0],[0,0,2,0],[0,3,0,0],[0,0,3,0]],"id":1234}`,
		"{\n \"all\": [[\n  [0, 1, 0, 0],\n  [0, 0, 2, 0],\n  [0, 3, 0, 0],\n  [0, 0, 3, 0]\n ]]\n}",
		`{"board":"21....2..3....3.","initialBoard":".1..\n..2.\n.3..\n..3."}` + "\n" + `{"puzzle":null,"error":"no solution"}`,
		"puzzle,clues,error\n,,no solution\n" + puzzle + ",4,",
		".0....1..2....2. # symbols 0-3",
	} {
		same(t, grid(puzzle), readOne(t, text, 4).Givens)
	}
	same(t, grid("1234............"), readOne(t, "1234\n....\n....\n....\n", 4).Givens)
	same(t, grid("1..............."), readOne(t, "1---\n----\n----\n----\n", 4).Givens)
	same(t, grid("....1..........."), readOne(t, ",,,\n1,,,\n,,,\n,,,\n", 4).Givens)
}

func TestAmbiguousAlphabetsAreRefusedUntilNamed(t *testing.T) {
	pad := func(text, blank string) string { return text + strings.Repeat(blank, 256-len(text)) }
	fullHex := strings.Repeat("0123456789ABCDEF", 16)
	for _, text := range []string{pad("ABG", "."), pad("0G1", "."), pad(strings.Repeat("0", 17)+"1", "."), fullHex} {
		_ = refused(t, text, 16, 1, "ambiguous")
	}
	same(t, grid(pad("127", ".")), readOne(t, "# symbols A-P\n"+pad("ABG", "."), 16).Givens)
	same(t, grid(pad("ABG", ".")), readOne(t, "# symbols 1-G\n"+pad("ABG", "."), 16).Givens)
	same(t, grid(pad("1F", ".")), readOne(t, pad("1F", "0"), 16).Givens)
	same(t, grid(pad("1", ".")), readOne(t, pad("0", ".")+"\n"+fullHex, 16).Givens)
}

func TestDamagedGridsAreRefused(t *testing.T) {
	block, numbers := file(t, "testdata/sizes/16-block-1G.txt"), file(t, "testdata/sizes/16-numbers-dot.txt")
	both := file(t, "testdata/sizes/16-line-1G.want")
	_ = refused(t, block[17:], 16, 1, "needs 16 rows, and has 15")
	_ = refused(t, block[:20]+block[21:], 16, 2, "row 2: 15 cells")
	_ = refused(t, strings.Replace(numbers, " 14  .  .  2", "  .  .  2", 1), 16, 2, "row 2: 15 cells")
	_ = refused(t, both[1:], 16, 1, "255 cells")
	_ = refused(t, "Z"+both[1:], 16, 1, `r1c1 holds "Z"`)
	_ = refused(t, "P"+both[1:], 16, 1, "r1c1 is none of the symbols 1-G")
	_ = refused(t, classic, 16, 1, "81 cells")
	_ = refused(t, classic, 4, 1, "81 cells")
	_ = refused(t, "puzzle,clues,error\n,,no solution\n0,4,\n", 16, 3, `the puzzle is 0`)
	_ = refused(t, "puzzle,clues,error\n,,no solution\n#NAME?,4,\n", 16, 3, `the puzzle is "#NAME?"`)
	_ = refused(t, "puzzle,solution\nTBD,2143342143121234", 4, 2, `the puzzle is "TBD"`)
	_ = refused(t, `{"puzzle":0,"solution":"2143342143121234"}`, 4, 1, `the puzzle is 0`)
	_ = refused(t, "1.00002E+14,2143342143121234", 4, 1, "E notation")
	_ = refused(t, "Nothing here\n", 16, 0, "no puzzle")
	if err := refused(t, "1...\n.5..\n....\n....\n", 4, 2, "r2c2"); !errors.Is(err, sudoku.ErrDigit) {
		t.Errorf("%v is no ErrDigit", err)
	}
}

func TestABareGridNeedsItsSize(t *testing.T) {
	paths, _ := filepath.Glob("testdata/sizes/[0-9]*.txt")
	for _, path := range paths {
		for _, err := range sized(strings.NewReader(file(t, path)), 0).All() {
			var refusal *sudoku.OptionError
			if asks := errors.As(err, &refusal) && refusal.Option == "Size"; asks == strings.Contains(path, "solo") {
				t.Errorf("%s gave %v", path, err)
			}
			break
		}
	}
}
