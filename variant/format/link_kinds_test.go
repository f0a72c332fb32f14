package format

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
)

func TestLinksOfOtherKindsAreRefusedByName(t *testing.T) {
	for link, name := range map[string]string{
		"https://swaroopg92.github.io/penpa-edit/#m=edit&p=jdFLi8IwEADge3":                   "Penpa",
		"see https://example.org/editor/?m=solve&p=7VRNb5tAEL3zK6I9zwFYTD":                   "Penpa",
		"https://sudokustudio.github.io/SudokuStudio/?b=" + lzstring.Pack(`{"grid":{}}`):     "Sudoku Studio",
		"https://sudokupad.app/scfBM3bZ2c7aHd1Jm0QpT4xVw8y":                                  "scf",
		"https://puzz.link/p?nurikabe/10/10/g5k2h3":                                          "another genre",
		"http://pzv.jp/p.html?slither/5/5/cbcbcddad":                                         "another genre",
		".Cage~15~R1C1~R1C2~R2C1.~R1C8_2":                                                    "Interactive Sudoku Solver",
		"https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKnight":                    "Interactive Sudoku Solver",
		"https://cracking-the-cryptic.web.app/sudoku/LRjnbmpfQH":                             "on a server",
		"https://tinyurl.com/2p8abcde":                                                       "on a server",
		"https://example.org/?x=" + lzstring.Pack(`{"cells":[]}`):                            "neither f-puzzles nor Sudoku Maker",
		"https://sudokumaker.app/?puzzle=" + lzstring.Pack(`{"formatVersion":"1.5.0"}`)[:20]: "cut short",
	} {
		if _, err := readLink(link); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s gave %v, want an error with %q", link, err, name)
		}
	}
}

func TestPuzzLinkURLsAreReadFromAnyHost(t *testing.T) {
	for _, line := range []string{
		"https://puzz.link/p?sudoku/4/4/g1k23k3g",
		"Try [it](http://pzv.jp/p.html?sudoku/4/4/g1k23k3), 4 stars.",
		"https://example.org/p?type=editor&sudoku_edit/4/4/g1k23k3g/",
	} {
		if r, err := readLink(line); err != nil || r.puzzle.Givens.String() != ".1.....23.....3." {
			t.Errorf("%s gave %v, %v", line, r.puzzle.Givens, err)
		}
	}
}

func TestSudokuMakerLinksHaveTheirOwnAlphabet(t *testing.T) {
	text := `{"formatVersion":"1.5.0","puzzle":{"name":"` + "\uFFFD" +
		`","size":4,"cells":[{"value":2,"given":true}` + strings.Repeat(",{}", 15) + `]}}`
	payload := strings.NewReplacer("/", "-", "+", "%2B", "=", "").Replace(lzstring.Pack(text))
	for _, line := range []string{"https://sudokumaker.app/?puzzle=" + payload, payload} {
		if r, err := readLink(line); err != nil || r.puzzle.Givens.String() != "2..............." || !strings.Contains(payload, "-") {
			t.Errorf("%s gave %v, %v", line, r.puzzle.Givens, err)
		}
	}
}

func FuzzLink(f *testing.F) {
	payload := lzstring.Pack(`{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"antiking":true}`)
	for _, line := range []string{sudokuPadPrefix + payload, fPuzzlesPrefix + payload + "%253D", "https://puzz.link/p?sudoku/4/4/g1k23k3g"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if r, err := readLink(line); err == nil && errors.Is(r.puzzle.Validate(), sudoku.ErrOption) {
			t.Errorf("got the malformed %v", r.puzzle)
		}
	})
}
