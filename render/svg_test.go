package render_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"io"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/render"
)

// An element is any part of a picture, as an XML parser sees it.
type element struct {
	XMLName  xml.Name
	Class    string    `xml:"class,attr"`
	Fill     string    `xml:"fill,attr"`
	Opacity  string    `xml:"fill-opacity,attr"`
	Width    int       `xml:"width,attr"`
	Height   int       `xml:"height,attr"`
	X        int       `xml:"x,attr"`
	Y        int       `xml:"y,attr"`
	CX       int       `xml:"cx,attr"`
	CY       int       `xml:"cy,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

const cellSide = 48

func (e element) cell() sudoku.Cell {
	cell, _ := sudoku.CellAt((e.Y+e.CY)/cellSide, (e.X+e.CX)/cellSide)
	return cell
}

// keypad returns the digit whose place in its cell the element has.
func (e element) keypad() int { return (e.Y+e.CY)%cellSide/16*3 + (e.X+e.CX)%cellSide/16 + 1 }

func (e element) groups(class string) (found []element) {
	for _, child := range e.Children {
		if child.Class == class {
			found = append(found, child)
		}
	}
	return found
}

func (e element) digits(class string) (digits [81]string) {
	for _, text := range e.groups(class)[0].Children {
		digits[text.cell()] += text.Text
	}
	return digits
}

func draw(t sudokutest.Failer, clues sudoku.Grid, style render.Style) (svg element) {
	t.Helper()
	var out bytes.Buffer
	if err := render.SVG(&out, clues, style); err != nil {
		t.Fatalf("%v", err)
	}
	if err := xml.Unmarshal(out.Bytes(), &svg); err != nil {
		t.Fatalf("%v in:\n%s", err, &out)
	}
	return svg
}

func TestEachCellShowsItsClueOrEntryOrMarks(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		clues := sudokutest.Spoiled(0, 81).Draw(t, "clues")
		style := render.Style{Entries: sudokutest.Draft(0, 81).Draw(t, "entries")}
		var wantClues, wantEntries, wantMarks [81]string
		for cell := range clues {
			marks := ""
			for digit, bits := 1, rapid.IntRange(0, 511).Draw(t, "marks"); bits != 0; digit, bits = digit+1, bits>>1 {
				if bits&1 != 0 {
					style.Marks[cell], marks = style.Marks[cell].With(digit), marks+strconv.Itoa(digit)
				}
			}
			switch entry := &style.Entries[cell]; {
			case clues[cell] != 0:
				wantClues[cell], *entry = strconv.Itoa(int(clues[cell])), min(*entry, 1)*clues[cell]
			case *entry != 0:
				wantEntries[cell] = strconv.Itoa(int(*entry))
			default:
				wantMarks[cell] = marks
			}
		}
		svg := draw(t, clues, style)
		got := [...][81]string{svg.digits("clues"), svg.digits("entries"), svg.digits("marks")}
		if diff := cmp.Diff([...][81]string{wantClues, wantEntries, wantMarks}, got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	})
}

func TestHighlights(t *testing.T) {
	cells := sudoku.CellSet{}.With(5).With(73)
	svg := draw(t, sudoku.Grid{5: 1}, render.Style{Highlights: []render.Highlight{
		{Cells: cells},
		{Cells: cells, Digits: sudoku.DigitSet{}.With(3).With(8), Color: color.NRGBA{R: 1, G: 2, B: 255, A: 51}},
	}})
	var got []string
	for _, group := range svg.groups("highlight") {
		got = append(got, group.Fill+" "+group.Opacity)
		for _, shape := range group.Children {
			got = append(got, fmt.Sprint(shape.XMLName.Local, " ", shape.cell(), " ", shape.keypad()))
		}
	}
	want := []string{"#ffe58a 1", "rect r1c6 1", "rect r9c2 1", "#0102ff 0.2", "circle r9c2 3", "circle r9c2 8"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if marks := svg.digits("marks"); marks != [81]string{73: "38"} {
		t.Errorf("the marks are %q", marks)
	}
}

func TestATitleStaysText(t *testing.T) {
	markup := rapid.SampledFrom([]string{"", "</title><b>", "&amp;", `"'`, "]]>", "<!--", "%s"})
	sudokutest.Check(t, func(t *rapid.T) {
		printable := rapid.RuneFrom(nil, unicode.L, unicode.P, unicode.S, unicode.Z)
		title := markup.Draw(t, "markup") + rapid.StringOfN(printable, 1, 50, -1).Draw(t, "title")
		var got []string
		for _, child := range draw(t, sudoku.Grid{}, render.Style{Title: title}).Children {
			if name := child.XMLName.Local; name == "title" || name == "text" {
				got = append(got, child.Text)
			}
		}
		if !cmp.Equal(got, []string{title, title}) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestSize(t *testing.T) {
	for _, c := range []struct {
		style         render.Style
		width, height int
	}{{render.Style{}, 450, 450}, {render.Style{Size: 100}, 100, 100}, {render.Style{Size: 900, Title: "T"}, 900, 972}} {
		if svg := draw(t, sudoku.Grid{}, c.style); svg.Width != c.width || svg.Height != c.height {
			t.Errorf("got %d by %d, want %d by %d", svg.Width, svg.Height, c.width, c.height)
		}
	}
}

func TestErrors(t *testing.T) {
	for name, c := range map[string]struct {
		clues sudoku.Grid
		style render.Style
		want  error
	}{
		"clue above 9":      {clues: sudoku.Grid{80: 10}, want: sudoku.ErrDigit},
		"entry above 9":     {style: render.Style{Entries: sudoku.Grid{255}}, want: sudoku.ErrDigit},
		"entry over a clue": {sudoku.Grid{1}, render.Style{Entries: sudoku.Grid{2}}, sudoku.ErrOption},
		"negative size":     {style: render.Style{Size: -1}, want: sudoku.ErrOption},
		"control character": {style: render.Style{Title: "a\nb"}, want: sudoku.ErrOption},
		"not in XML":        {style: render.Style{Title: "\uFFFF"}, want: sudoku.ErrOption},
		"not UTF-8":         {style: render.Style{Title: "\xff"}, want: sudoku.ErrOption},
		"long title":        {style: render.Style{Title: strings.Repeat("é", 201)}, want: sudoku.ErrOption},
	} {
		var out bytes.Buffer
		if err := render.SVG(&out, c.clues, c.style); !errors.Is(err, c.want) || out.Len() > 0 {
			t.Errorf("%s: got %v and %d bytes, want %v and none", name, err, out.Len(), c.want)
		}
	}
	if err := render.SVG(nil, sudoku.Grid{}, render.Style{}); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("nil writer: got %v", err)
	}
	reader, writer := io.Pipe()
	reader.CloseWithError(io.ErrNoProgress)
	if err := render.SVG(writer, sudoku.Grid{}, render.Style{}); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("failing writer: got %v", err)
	}
}

func BenchmarkSVG(b *testing.B) {
	draft := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))[0]
	for b.Loop() {
		if err := render.SVG(io.Discard, draft, render.Style{}); err != nil {
			b.Fatal(err)
		}
	}
}
