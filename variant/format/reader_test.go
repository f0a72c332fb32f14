package format_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
	"golang.org/x/text/encoding/unicode"
)

var small = variant.Puzzle{Givens: grid("1..............."), Rules: []variant.Rule{variant.Cage(7, at("r1c2 r1c3")...)}, Title: "Café {1}"}

func TestJSONAsPeopleSaveIt(t *testing.T) {
	for _, form := range []format.Form{format.JSON, format.FPuzzles} {
		one := strings.TrimSpace(write(t, form, small))
		one = `{"solution":"1342421321343421",` + one[1:]
		list := "[" + one + "," + one + "]"
		var pretty bytes.Buffer
		same(t, nil, json.Indent(&pretty, []byte(list), "", "  "))
		utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(pretty.String(), "\n", "\r\n"))
		for i, text := range []string{
			"\uFEFF" + one + "\r\n" + one, list, pretty.String(), utf16, one + one, `{"puzzles":` + list + "}",
			"1\t" + one + "\n2\t" + one, "id,data\n" + strings.Repeat(`1,"`+strings.ReplaceAll(one, `"`, `""`)+"\"\n", 2),
			fmt.Sprintf(`[{"data":%q},{"data":%[1]q}]`, one),
			"# two\n" + one + "\n" + `{"error":"none"}` + "\n" + one,
		} {
			for _, size := range []int{0, 16} {
				t.Run(fmt.Sprint(form, i, size), func(t *testing.T) { same(t, []variant.Puzzle{small, small}, readAll(t, text, size)) })
			}
		}
	}
}

func TestFormsMixAndReadingGoesOnAfterAnErrorOrABreak(t *testing.T) {
	text := classic + "\n" + write(t, format.Link, small) + "2x2:zz\n" +
		write(t, format.JSON, small) + "\n" + write(t, format.Block, variant.Puzzle{Givens: grid(classic)})
	r := format.NewReader(iotest.OneByteReader(strings.NewReader(text)))
	var got []string
	for range 6 {
		for e, err := range r.Entries() {
			got = append(got, fmt.Sprintln(r.Line(), r.Form(), r.Format(), e.Variant != nil, e.Puzzle().Givens.Size(), err != nil))
			break
		}
	}
	same(t, "1 line line false 9 false\n2 link other true 4 false\n3 other other false 9 true\n4 json other true 4 false\n"+
		"6 block block false 9 false\n", strings.Join(got, ""))
}

func TestABadClassicRecordKeepsItsFormat(t *testing.T) {
	r := format.NewReader(strings.NewReader("id,puzzle\n1," + classic[1:]))
	for _, err := range r.All() {
		same(t, true, err != nil)
	}
	same(t, parse.CSV, r.Format())
}

func TestAnotherProgramsGivensAreAClassicPuzzle(t *testing.T) {
	same(t, variant.Puzzle{Givens: grid(classic)}, readOne(t, `{"title":7,"rules":"classic","givens":"`+classic+`"}`, 0))
}

func TestTheLargestTableComesBack(t *testing.T) {
	p := variant.Puzzle{Rules: []variant.Rule{variant.Table(at("r1c1 r1c2 r1c3 r1c4"),
		slices.Repeat([][]int{{1, 2, 3, 4}}, variant.MaxRuleValues/4))}}
	same(t, variant.MaxRuleValues, len(readOne(t, write(t, format.JSON, p), 0).Rules[0].Values))
}

func TestClassicFilesReadAsInParse(t *testing.T) {
	paths, _ := filepath.Glob("../../parse/testdata/forms/*")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		var want, got []sudoku.Grid
		text, clean := file(t, path), true
		for g, err := range parse.NewReader(strings.NewReader(text)).All() {
			want, clean = append(want, g), clean && err == nil
		}
		if !clean {
			continue
		}
		for _, p := range readAll(t, text, 0) {
			g, _ := p.Givens.Classic()
			got = append(got, g)
		}
		same(t, want, got)
	}
}

// A source that fails stands for one that would block.
func TestAPuzzleIsYieldedBeforeMoreIsRead(t *testing.T) {
	bare := variant.Puzzle{Givens: small.Givens}
	for text, size := range map[string]int{
		classic + "\n": 0, write(t, format.Link, small): 0, write(t, format.FPuzzles, small): 0,
		write(t, format.JSON, small): 4, write(t, format.Line, bare): 4,
	} {
		var got []error
		rest := &watched{}
		for _, err := range sized(io.MultiReader(strings.NewReader(text), rest), size).All() {
			if got = append(got, err); err == nil && rest.read {
				t.Errorf("%.40q waited for more input", text)
			}
		}
		if len(got) != 2 || got[0] != nil || !errors.Is(got[1], errPipe) {
			t.Errorf("%.40q gave %v", text, got)
		}
	}
}

type watched struct{ read bool }

func (w *watched) Read([]byte) (int, error) {
	w.read = true
	return 0, errPipe
}

func TestBadArgumentsAreErrOption(t *testing.T) {
	for _, r := range []*format.Reader{{}, format.NewReader(nil),
		sized(strings.NewReader(classic), 3), sized(strings.NewReader(classic), 26)} {
		var got error
		for _, got = range r.All() {
			same(t, format.Other, r.Form())
		}
		if !errors.Is(got, sudoku.ErrOption) {
			t.Errorf("Size %d gave %v", r.Size, got)
		}
	}
}

func TestClassicLinesCostNoAllocation(t *testing.T) {
	allocations := func(lines int) float64 {
		text := strings.Repeat(classic+"\n", lines)
		return testing.AllocsPerRun(1, func() {
			for range format.NewReader(strings.NewReader(text)).Entries() { //nolint:revive // reading is the work
			}
		})
	}
	if few, many := allocations(5000), allocations(10000); many > few+10 {
		t.Errorf("%v allocations for 5,000 lines, and %v for 10,000", few, many)
	}
}

func BenchmarkClassicLines(b *testing.B) {
	text := strings.Repeat(classic+"\n", 10000)
	b.Run("parse", func(b *testing.B) {
		for b.Loop() {
			for range parse.NewReader(strings.NewReader(text)).All() { //nolint:revive // reading is the work
			}
		}
	})
	b.Run("format", func(b *testing.B) {
		for b.Loop() {
			for range format.NewReader(strings.NewReader(text)).Entries() { //nolint:revive // reading is the work
			}
		}
	})
}

// FuzzReader checks that nothing panics, that errors have a place, and that what is
// read is well-formed and can be written and read again.
func FuzzReader(f *testing.F) {
	for _, form := range writable[:4] {
		f.Add(write(f, form, small), uint8(0))
	}
	for _, text := range []string{
		classic, classic + strings.Repeat("AAABBBCCC", 3) + strings.Repeat("DDDEEEFFF", 3) + strings.Repeat("GGGHHHIII", 3),
		"4jxk:p,l____________,l____________,10c10c10c10c", "3x3:d:k:" + strings.Repeat("769:", 81), strings.Repeat("j<<<<<<<<", 9),
		strings.Repeat("12.4.6..9", 81), wrap(write(f, format.Link, small), "\n"),
		".1|..\n..|2.\n--+--\n.3|..\n..|3.\n", ",A,,\n,,B,\n-1,,,\n,,,0 # symbols 0-3",
		fpuzzle(`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]}],"littlekillersum":[{"cell":"R0C0","direction":"DR","value":"9"}],`+
			`"clone":[{"cells":["R1C1"],"cloneCells":["R2C3"]}],"whispers":[{"lines":[["R1C1","R2C2"]],"value":1}],"negative":["xv"],`+
			`"cage":[{"cells":["R1C1"],"value":"DR1"}]`, `{"value":1,"given":true,"region":0}`, `{"givenPencilMarks":[1,2]}`),
	} {
		f.Add(text, uint8(0))
		f.Add(text, uint8(4))
	}
	f.Add(strings.Repeat(" . . . 3 . .1012 . . . 5 . 81615\n", 16), uint8(16))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		if size %= variant.MaxSize + 1; size < variant.MinSize {
			size = 0
		}
		r := sized(strings.NewReader(text), int(size))
		for p, err := range r.All() {
			if fault := (*parse.Error)(nil); err != nil {
				if !errors.As(err, &fault) || fault.Line < 0 || fault.Line > len(text)+1 {
					t.Fatalf("%#v has no place", err)
				}
				continue
			}
			if err := p.Validate(); errors.Is(err, sudoku.ErrOption) {
				t.Fatal(err)
			}
			form := r.Form()
			if form == format.Other || len(p.Unread) > 0 && form >= format.Line { // which rightly refuse to lose that
				form = format.JSON
			}
			again := readOne(t, write(t, form, p), p.Givens.Size())
			same(t, p.Givens, again.Givens)
		}
	})
}

func TestAnotherProgramsRulesBesideGivensAreNeverDropped(t *testing.T) {
	for _, givens := range []string{classic, ".1....2..3....3."} {
		for _, size := range []int{0, 4} {
			for _, rule := range []string{`"cages":[{"cells":[0,1],"sum":3}]`, `"antiknight":true`, `"rule":[{"kind":"antiking"}]`,
				`"region":[["r1c1"]]`, `"constraints":[{}]`, `"renban":[{"lines":[["R1C1","R1C2"]]}]`} {
				key, _, _ := strings.Cut(rule, ":")
				_ = refused(t, `{"givens":"`+givens+`",`+rule+`}`, size, 1, key)
			}
			same(t, grid(givens), readOne(t, `{"givens":"`+givens+`","cages":[ ],"antiknight":false,"even":40}`, size).Givens)
		}
	}
}
