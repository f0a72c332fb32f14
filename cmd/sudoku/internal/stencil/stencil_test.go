package stencil

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudoku/sudoku/parse"
)

const heart = `.##...##.
####.####
#########
#########
#########
.#######.
..#####..
...###...
....#....
`

func TestShapesAsPeopleSaveThem(t *testing.T) {
	flat := strings.ReplaceAll(heart, "\n", "")
	want := strings.ReplaceAll(flat, "#", "1")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(heart)
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.SplitAfter(heart, "\n")
	for name, text := range map[string]string{
		"hashes":         heart,
		"stars":          strings.ReplaceAll(heart, "#", "*"),
		"crosses":        strings.ReplaceAll(heart, "#", "X"),
		"rings":          strings.ReplaceAll(heart, "#", "o"),
		"spaced":         strings.NewReplacer("#", "# ", ".", ". ").Replace(heart),
		"a spreadsheet":  strings.NewReplacer("#\n", "X\n", ".\n", ".\n", "#", "X,", ".", ".,").Replace(heart),
		"in bands":       strings.Join(rows[:3], "") + "\n" + strings.Join(rows[3:6], "") + "---+---+---\n" + strings.Join(rows[6:], ""),
		"with comments":  "# A heart...\n####################\n" + heart + "# the end",
		"with a digit":   strings.Replace(strings.ReplaceAll(heart, "#", "X"), ".XX", ".1X", 1),
		"Windows":        "\ufeff" + strings.ReplaceAll(heart, "\n", "\r\n"),
		"old Mac":        strings.ReplaceAll(heart, "\n", "\r"),
		"UTF-16":         utf16,
		"no last end":    strings.TrimSpace(heart),
		"one line":       flat,
		"one named line": flat + "\theart\n",
	} {
		converted, err := io.ReadAll(WithDigits(iotest.OneByteReader(strings.NewReader(text))))
		if got, parseErr := parse.Grid(string(converted)); got.String() != want || err != nil || parseErr != nil {
			t.Errorf("%s: got %v, %v, %v", name, got, err, parseErr)
		}
	}
}

func TestOtherTextStays(t *testing.T) {
	starred := "53**7****\n*********\n" + strings.Repeat("6**195***\n", 7)
	for _, text := range []string{
		starred, "#########\n" + starred, strings.ReplaceAll(starred, "\n", "") + "\n", "# ...\n", strings.Repeat("#", 80) + "\n",
		strings.Repeat("[1,2,3]", 100_000), "caf\xe9\n",
	} {
		if got, err := io.ReadAll(WithDigits(strings.NewReader(text))); string(got) != text || err != nil {
			t.Errorf("%.100q became %.100q, %v", text, got, err)
		}
	}
}

func TestADamagedShapeIsRefusedWithItsLine(t *testing.T) {
	for _, row := range []string{".######.", ".########."} {
		text, _ := io.ReadAll(WithDigits(strings.NewReader(strings.Replace(heart, ".#######.", row, 1))))
		var fault *parse.Error
		if _, err := parse.Grid(string(text)); !errors.As(err, &fault) || fault.Line != 6 {
			t.Errorf("%s gave %v", row, err)
		}
	}
}

func TestAShapeComesBeforeTheNextRead(t *testing.T) {
	r := WithDigits(io.MultiReader(strings.NewReader(heart), iotest.ErrReader(io.ErrNoProgress)))
	if got, err := io.ReadAll(r); len(got) != len(heart) || !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("got %q, %v", got, err)
	}
}
