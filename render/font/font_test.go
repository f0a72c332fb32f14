package font_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"log"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/font"
	"github.com/sudoku/sudoku/render/raster"
)

func Example() {
	own, err := font.Parse(gomono.TTF, "") // or a file from os.ReadFile
	if err != nil {
		log.Fatal(err)
	}
	picture, err := render.Draw(sudoku.Grid{5, 3}, render.Style{Title: "Monday"})
	if err == nil {
		picture, err = own.Outline(picture)
	}
	if err != nil {
		log.Fatal(err)
	}
	painted, err := raster.Image(picture, 450)
	fmt.Println(painted.Bounds(), err, own.Has('数'))
	// Output: (0,0)-(450,486) <nil> false
}

// collection puts fonts into one .ttc file, in which the offsets of tables count from its start.
func collection(fonts ...[]byte) []byte {
	file := binary.BigEndian.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(fonts)))
	file = append(file, make([]byte, 4*len(fonts))...)
	for i, member := range fonts {
		start := len(file)
		binary.BigEndian.PutUint32(file[12+4*i:], uint32(start))
		file = append(append(file, member...), make([]byte, -len(member)&3)...)
		for table := range int(binary.BigEndian.Uint16(member[4:])) {
			offset := file[start+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(start))
		}
	}
	return file
}

func outlined(t sudokutest.Failer, file []byte, name, title string) (render.Picture, error) {
	t.Helper()
	picture, err := render.Draw(sudoku.Grid{5}, render.Style{Title: title})
	if err != nil {
		t.Fatalf("%v", err)
	}
	own, err := font.Parse(file, name)
	if err != nil {
		return render.Picture{}, err
	}
	return own.Outline(picture)
}

func TestACollectionGivesTheFontOfAName(t *testing.T) {
	both := collection(gomono.TTF, goitalic.TTF)
	for name, file := range map[string][]byte{"": gomono.TTF, "go mono": gomono.TTF, "Go Italic": goitalic.TTF} {
		got, err := outlined(t, both, name, "Hi")
		want, _ := outlined(t, file, "", "Hi")
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives another font, or %v", name, err)
		}
	}
}

func TestOutlineTurnsWordsIntoPathsInTheirPlace(t *testing.T) {
	picture, err := outlined(t, gomono.TTF, "", "HHHH")
	if err != nil {
		t.Fatal(err)
	}
	title, clue := picture.Shapes[1], picture.Shapes[len(picture.Shapes)-1]
	var xs []float64
	for _, p := range slices.Concat(title.Lines...) {
		xs = append(xs, p[0])
	}
	// Four letters of 0.6 ems, at a size of 22, about the grid's middle.
	if from, to := slices.Min(xs), slices.Max(xs); from < 216-26.4 || from > 216-24 || to < 216+24 || to > 216+26.4 {
		t.Errorf("the title runs from %g to %g", from, to)
	}
	if title.Kind != render.KindPath || clue.Text != "5" || picture.Title != "HHHH" {
		t.Errorf("got %v, %+v and %q", title.Kind, clue, picture.Title)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		file              []byte
		name, title, want string
	}{
		{nil, "", "", "use a whole .ttf, .otf or .ttc file"},
		{gomono.TTF[:5000], "", "", "cannot be read as a font"},
		{[]byte("wOFF...."), "", "", "is a web font"},
		{collection(gomono.TTF, goitalic.TTF), "Arial", "", `it has ["Go Mono" "Go Italic"]`},
		{gomono.TTF, "", "数独", `U+6570 '数', which the font "Go Mono" lacks`},
		{gomono.TTF, "", "שלום", "from right to left"},
	} {
		if _, err := outlined(t, c.file, c.name, c.title); !errors.Is(err, sudoku.ErrOption) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestADamagedFileGivesAPictureOrAnError(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		file := slices.Clone(gomono.TTF)
		for range 20 {
			file[rapid.IntRange(0, 20_000).Draw(t, "place")] = rapid.Byte().Draw(t, "byte")
		}
		if _, err := outlined(t, file, "", `!"#$%&'()*+,-./0123`); err != nil && !errors.Is(err, sudoku.ErrOption) {
			t.Fatal(err)
		}
	})
}

func TestBlankedTablesLoseNoText(t *testing.T) {
	want, _ := outlined(t, goregular.TTF, "", "a b")
	for _, tag := range []string{"glyf", "loca", "hmtx", "head"} {
		file := slices.Clone(gomono.TTF)
		_, record, _ := bytes.Cut(file, []byte(tag)) // its checksum, offset and length
		table := file[binary.BigEndian.Uint32(record[4:]):][:binary.BigEndian.Uint32(record[8:])]
		if tag == "head" {
			table[18] = 0xff // its units to the em
		} else {
			clear(table)
		}
		got, err := outlined(t, file, "", "a b")
		if (err != nil) != (tag == "head") || err == nil && len(got.Shapes[1].Lines) != len(want.Shapes[1].Lines) ||
			tag == "hmtx" && !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the title is not in the Go fonts, or %v", tag, err)
		}
	}
}
