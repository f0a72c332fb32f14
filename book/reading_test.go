package book_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// A page is what a PDF's content stream shows. Lengths are in millimetres from the
// bottom left, but font sizes in points.
type page struct {
	texts     []text
	pictures  []rectangle
	operators string
}

type text struct {
	x, y    book.Length
	size    float64
	content string
}

type rectangle struct{ left, top, width, height book.Length }

func (p page) String() string {
	var contents []string
	for _, text := range p.texts {
		contents = append(contents, text.content)
	}
	return strings.Join(contents, "|")
}

var operators = regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \(((?:\\.|[^\\()])*)\) Tj|(\S+) Tf ET|q (\S+) (\S+) (\S+) (\S+) re W`)

// readPages reads the book's own kind of PDF, whose first streams are its pages.
func readPages(t sudokutest.Failer, pdf []byte) (pages []page) {
	t.Helper()
	for _, stream := range bytes.Split(pdf, []byte(">>\nstream\n"))[1 : 1+bytes.Count(pdf, []byte("/Type /Page\n"))] {
		inflater, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatalf("%v", err)
		}
		content, err := io.ReadAll(inflater)
		if err != nil {
			t.Fatalf("%v", err)
		}
		pages = append(pages, readPage(string(content)))
	}
	return pages
}

func readPage(content string) (p page) {
	length := func(points string) book.Length {
		number, _ := strconv.ParseFloat(points, 64)
		return book.Length(number) * book.Inch / 72
	}
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
	p.operators = content
	var size float64
	for _, match := range operators.FindAllStringSubmatch(content, -1) {
		switch {
		case match[4] != "":
			size, _ = strconv.ParseFloat(match[4], 64)
		case match[5] != "":
			p.pictures = append(p.pictures, rectangle{length(match[5]), length(match[6]), length(match[7]), -length(match[8])})
		default:
			var units []uint16
			for pair := range slices.Chunk([]byte(unescape.Replace(match[3])), 2) {
				units = append(units, uint16(pair[0])<<8|uint16(pair[1]))
			}
			p.texts = append(p.texts, text{length(match[1]), length(match[2]), size, string(utf16.Decode(units))})
		}
	}
	return p
}
