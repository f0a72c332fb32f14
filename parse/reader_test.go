package parse_test

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
	"golang.org/x/text/encoding/unicode"
)

func TestGrid(t *testing.T) {
	for text, want := range map[string]string{
		puzzleP:                          puzzleP,
		" " + puzzleP + "\n" + solutionP: puzzleP,
		draw(framed(boxRow, boxRule), puzzleP, "."): puzzleP,
		"":                       "no puzzle: the input is empty",
		puzzleP + "\n" + puzzleQ: "line 2: a second puzzle, where only one is expected",
		puzzleP[:80] + "!":       "line 1, column 1: puzzle has 80 cells, not 81",
	} {
		grid, err := parse.Grid(text)
		got := grid.String()
		if err != nil && grid == (sudoku.Grid{}) {
			got = err.Error()
		}
		if got != want {
			t.Errorf("Grid(%q) = %q, want %q", text, got, want)
		}
	}
}

// The fast path must take digits and dots, and no other byte, in any place.
func TestEveryByteInEveryCell(t *testing.T) {
	for cell := range 81 {
		for char := range 256 {
			text := []byte(puzzleP + "\n")
			text[cell] = byte(char)
			want := []byte(puzzleP)
			want[cell] = byte(char)
			isCell := strings.IndexByte("123456789", byte(char)) >= 0
			if strings.IndexByte(".0_*xX-?", byte(char)) >= 0 {
				want[cell], isCell = '.', true
			}
			if cell%8 != 0 && char%16 != cell%16 && !isCell {
				continue
			}
			grid, err := parse.Grid(string(text))
			if isCell != (err == nil) || isCell && grid.String() != string(want) {
				t.Fatalf("%q gave %v, %v", text, grid, err)
			}
		}
	}
}

func TestLineAndFormat(t *testing.T) {
	type place struct {
		Line   int
		Format parse.Format
	}
	for name, want := range map[string][]place{
		"line-comments.txt":     {{3, parse.Line}, {4, parse.Line}},
		"line-zeros.sdm":        {{1, parse.Line}, {2, parse.Line}},
		"judge-uva10893.in":     {{2, parse.Block}, {12, parse.Block}},
		"judge-hdu1426.in":      {{1, parse.HDU}, {11, parse.HDU}},
		"judge-uva989.in":       {{2, parse.Other}, {13, parse.Other}},
		"forum-box.txt":         {{2, parse.Box}, {16, parse.Box}},
		"kaggle-quizzes.csv":    {{2, parse.CSV}, {3, parse.CSV}},
		"json-lines.jsonl":      {{1, parse.JSON}, {2, parse.JSON}},
		"json-nine-lines.json":  {{2, parse.JSON}, {3, parse.JSON}},
		"numpy-print.txt":       {{1, parse.Other}},
		"sheet-tabs.tsv":        {{1, parse.Other}},
		"pencilmark-grid.txt":   {{2, parse.Other}},
		"opensudoku.opensudoku": {{5, parse.Other}, {6, parse.Other}},
	} {
		r := parse.NewReader(strings.NewReader(readFile(t, "testdata/forms/"+name)))
		var got []place
		for range want {
			for _, err := range r.All() {
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, place{r.Line(), r.Format()})
				break // the next All goes on from here
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestFormatIsOtherForWhatNoWriterWrites(t *testing.T) {
	for text, want := range map[string]parse.Format{
		draw(repeat(81, "@", ","), p, "0"):                    parse.CSV,
		draw(repeat(81, "@", " "), p, "0"):                    parse.Line,
		strings.Repeat("123456789", 81):                       parse.Other,
		swap(block(p), "6..48...7", "6 . . 4 8 . . . 7"):      parse.Other,
		swap(block(p), "6..48...7", "6.. 48. ..7 ..."):        parse.Other,
		swap(box(p), "| . . 4 | . . 3 | . . . |", "..4..3.."): parse.Box,
		draw(rows("|"+row("")+"|"), p, "."):                   parse.Other,
		draw(rows(`"`+row("")+`"`), p, "."):                   parse.Other,
		draw(rows(row("\t")), p, "?"):                         parse.Other,
		draw(rows(row("")), p, "·"):                           parse.Other,
		draw(rows("@@@ @@@ @@@"), p, "?"):                     parse.Other,
		draw(rows("@ @ @ | @ @ @ | @ @ @"), p, "?"):           parse.Other,
		draw(rows("|@@@|@@@|@@@|"), p, "."):                   parse.Other,
		"{'puzzle':'" + p + "'}":                              parse.Other,
		"[" + draw(repeat(81, "@", " "), p, "0") + "]":        parse.Other,
		`{"b":[] "a":"` + p + `"}`:                            parse.Other,
		`{"b":"" "a":"` + p + `"}`:                            parse.Other,
	} {
		r := parse.NewReader(strings.NewReader(text))
		for range r.All() {
			if r.Format() != want {
				t.Errorf("%s: got %v, want %v", text, r.Format(), want)
			}
		}
	}
}

func TestUTF16(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for path, want := range samples(t, "testdata/forms") {
			if strings.Contains(path, "utf16") || strings.Contains(path, "latin1") {
				continue
			}
			text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(readFile(t, path))
			if got := readText(text); err != nil || !cmp.Equal(want, got) {
				t.Errorf("%s: got %q, %v, want %q", path, got, err, want)
			}
		}
	}
}

var errBroken = errors.New("broken")

// A puzzle must come before the Reader asks for more, as it would wait in a pipe.
// An error of the stream ends the sequence, and a cut line is not blamed for it.
func TestLivePipe(t *testing.T) {
	for _, text := range []string{
		puzzleP + "\n",
		puzzleP + "\r",
		puzzleP + " 7.2\n" + puzzleQ[:40],
		"1\n" + draw(rows(row("")), puzzleP, "."),
		draw(rows(row(" ")), puzzleP, "?") + "1 2",
		draw(boxRule+"\n"+bands(boxRow, boxRule), puzzleP, "."),
		draw(bands(row(" "), ""), puzzleP, "0"),
		draw(rows(row(",")), puzzleP, ""),
		"puzzle,solution\n" + puzzleP + "," + solutionP + "\n",
		`["` + puzzleP + `"`,
		`[{"puzzle":"` + puzzleP + `"},{"puz`,
		"[" + draw(nested, puzzleP, "0"),
		`<opensudoku><game data="` + puzzleP + `"/>`,
		`["` + puzzleP + `","` + puzzleQ[:40],
		puzzleP + "\n<table><tr><td>",
		"<table><tr><td>" + puzzleP + "</table>\n",
		"id,puzzle\n1," + puzzleP + "\n2,\"a\n",
		"id,puzzle\n1," + puzzleP + "\n2,\"a\nb",
		swap(block(puzzleP), "2.\n", "2.\n\n") + "\n\n",
	} {
		stream := &lastRead{}
		var got []string
		for grid, err := range parse.NewReader(io.MultiReader(strings.NewReader(text), stream)).All() {
			switch {
			case err == nil && !stream.asked:
				got = append(got, grid.String())
			case errors.Is(err, errBroken):
				got = append(got, "broken")
			default:
				t.Errorf("%q: got %v, %v after waiting", text, grid, err)
			}
		}
		if want := []string{puzzleP, "broken"}; !cmp.Equal(want, got) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

type lastRead struct{ asked bool }

func (r *lastRead) Read([]byte) (int, error) {
	r.asked = true
	return 0, errBroken
}

// endless repeats its text for ever.
type endless struct {
	text string
	read int
}

func (r *endless) Read(p []byte) (int, error) {
	n := copy(p, r.text[r.read%len(r.text):])
	r.read += n
	return n, nil
}

func repeated(head, part string) io.Reader {
	return io.MultiReader(strings.NewReader(head), &endless{text: strings.Repeat(part, 1+4096/len(part))})
}

func TestLimits(t *testing.T) {
	for _, c := range []struct{ head, part, want string }{
		{"", "1", "line 1: the line is longer than the limit of 1048576 bytes"},
		{"# ", "é", "line 1: the line is longer"},
		{"", "\x00", "line 1: binary data"},
		{"id,puzzle\n1,\"", "a long note\n", "line 2: the record is longer"},
		{`["`, "1", "line 1: the value is longer"},
		{`[[`, "1", "line 1: the value is longer"},
		{"", "[", "line 1, column 65: nesting is deeper than the limit of 64"},
		{"", `{"a":`, "line 1, column 321: nesting is deeper"},
		{"<opensudoku>", "<a>", "line 1: nesting is deeper"},
		{"<opensudoku>", "text ", "line 1: the XML token is longer"},
	} {
		if got := readAll(repeated(c.head, c.part)); !matches(got, []string{c.want}) {
			t.Errorf("%q, then %q for ever: got %q, want %q", c.head, c.part, got, c.want)
		}
	}
	if got := readText(`{"givens":"` + puzzleP + `",` + strings.Repeat(" ", 16<<20) + `"rules":[{}]}`); !matches(got,
		[]string{"line 1: the object is longer"}) {
		t.Errorf("an object beyond the limit: got %q", got)
	}
	longest := puzzleP + " " + strings.Repeat("z", 1<<20-82) + "\n"
	if got := readText(longest); !matches(got, []string{puzzleP}) {
		t.Errorf("a line at the limit: got %q", got)
	}
}

func TestMemoryStaysFlat(t *testing.T) {
	const warmUp, puzzles = 2100, 6300
	for _, c := range []struct{ head, part string }{
		{"", puzzleP + "\n"},
		{"", draw(rows(row(",")), puzzleP, "") + ",,,,,,,,\n"},
		{"id,puzzle\n", `1,"` + puzzleP + "\"\n"},
		{`{"puzzles":[`, `{"grid":"` + puzzleP + `"},`},
		{`{`, `"1":"` + puzzleP + `",`},
		{"<opensudoku>", `<game data="` + puzzleP + `"/>`},
	} {
		var before, after runtime.MemStats
		n := 0
		for grid, err := range parse.NewReader(repeated(c.head, c.part)).All() {
			if n++; err != nil || grid.String() != puzzleP {
				t.Fatalf("%q: puzzle %d is %v, %v", c.part, n, grid, err)
			}
			if n == warmUp {
				runtime.GC()
				runtime.ReadMemStats(&before)
			} else if n == puzzles {
				runtime.GC()
				runtime.ReadMemStats(&after)
				break
			}
		}
		if grown := int64(after.HeapAlloc) - int64(before.HeapAlloc); grown > 16*(puzzles-warmUp) {
			t.Errorf("%q: the heap grew by %d bytes", c.part, grown)
		}
	}
}

func TestPlainLinesAllocateNothing(t *testing.T) {
	r, w := parse.NewReader(repeated("", puzzleP+"\n")), parse.NewWriter(io.Discard, parse.Line)
	copyMany := func() {
		n := 0
		for grid, err := range r.All() {
			if err != nil || w.Write(grid) != nil {
				t.Fatal("cannot copy a grid")
			}
			if n++; n == 1000 {
				break
			}
		}
	}
	if allocs := testing.AllocsPerRun(5, copyMany); allocs > 3 { // for the loop itself
		t.Errorf("%v allocations for 1000 lines", allocs)
	}
}

func TestReaderWithoutInput(t *testing.T) {
	for _, r := range []*parse.Reader{{}, parse.NewReader(nil)} {
		var errs []error
		for _, err := range r.All() {
			errs = append(errs, err)
		}
		if len(errs) != 1 || !errors.Is(errs[0], sudoku.ErrOption) {
			t.Errorf("got %v, want ErrOption", errs)
		}
	}
	if got := readAll(iotest.ErrReader(errBroken)); !cmp.Equal(got, []string{"*errors.errorString: broken"}) {
		t.Errorf("got %q, want only the stream's error", got)
	}
}
