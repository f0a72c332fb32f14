package book

import (
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
)

// A text is a string on a page, and where it begins, in points from the bottom left.
type text struct {
	x, y    float64
	content string
}

// pageTexts reads the book's own kind of PDF.
func pageTexts(t *testing.T, pdf []byte) (pages [][]text) {
	t.Helper()
	shown := regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \(((?:\\.|[^\\()])*)\) Tj`)
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
	for _, stream := range bytes.Split(pdf, []byte(">>\nstream\n"))[1:] {
		inflater, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			continue // not a page
		}
		content, err := io.ReadAll(inflater)
		if err != nil {
			t.Fatal(err)
		}
		var page []text
		for _, match := range shown.FindAllStringSubmatch(string(content), -1) {
			x, _ := strconv.ParseFloat(match[1], 64)
			y, _ := strconv.ParseFloat(match[2], 64)
			var units []uint16
			for pair := range slices.Chunk([]byte(unescape.Replace(match[3])), 2) {
				units = append(units, uint16(pair[0])<<8|uint16(pair[1]))
			}
			page = append(page, text{x, y, string(utf16.Decode(units))})
		}
		if page != nil {
			pages = append(pages, page)
		}
	}
	return pages
}

func printed(t *testing.T, entries int, layout Layout) [][]text {
	t.Helper()
	entry := Entry{Puzzle: sudoku.Grid{0: 7, 80: 3}, Solution: sudoku.Grid{0: 7, 1: 5, 80: 3}, Level: "easy"}
	var pdf bytes.Buffer
	if err := Write(t.Context(), &pdf, slices.Repeat([]Entry{entry}, entries), layout); err != nil {
		t.Fatal(err)
	}
	return pageTexts(t, pdf.Bytes())
}

func TestContent(t *testing.T) {
	const title = `Résumé (Привет) \ ) Tj {nb} č`
	var got []string
	for _, page := range printed(t, 3, Layout{Title: strings.Replace(title, "é", "e\u0301", 1), Paper: A4(), PerPage: 2}) {
		var contents []string
		for _, text := range page {
			contents = append(contents, text.content)
		}
		got = append(got, strings.Join(contents, "|"))
	}
	want := []string{
		title + "|1|Puzzle 1|easy|7|3|Puzzle 2|easy|7|3",
		title + "|2|Puzzle 3|easy|7|3",
		title + "|3|Solution 1|easy|7|3|5|Solution 2|easy|7|3|5|Solution 3|easy|7|3|5",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEverythingLiesWithinTheMargins(t *testing.T) {
	const entries, solutionPages, slack = 13, 2, 0.1
	for _, paper := range []Paper{A4(), Letter()} {
		for _, perPage := range []int{1, 2, 4, 6} {
			pages := printed(t, entries, Layout{Title: strings.Repeat("W", longestTitle), Paper: paper, PerPage: perPage})
			if want := int(math.Ceil(entries/float64(perPage))) + solutionPages; len(pages) != want {
				t.Errorf("%d a page: %d pages, want %d", perPage, len(pages), want)
			}
			for _, text := range slices.Concat(pages...) {
				x, y := text.x/pointsPerMM, text.y/pointsPerMM
				if min(x, y, paper.Width-x, paper.Height-y) < margin-slack {
					t.Errorf("%d a page of %v: %v is in the margin", perPage, paper, text)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for title, want := range map[string]string{
		"数独": "U+6570", "ok 🙂": "U+1F642", "a\nb": "U+000A", "a\x00": "U+0000", "a\rb": "U+000D",
		"\xff": "not UTF-8", strings.Repeat("a", longestTitle+1): "101 characters",
	} {
		var pdf bytes.Buffer
		err := Write(t.Context(), &pdf, nil, Layout{Title: title, Paper: A4(), PerPage: 1})
		if err == nil || !strings.Contains(err.Error(), want) || pdf.Len() > 0 {
			t.Errorf("%q: got %v and %d bytes, want an error with %q", title, err, pdf.Len(), want)
		}
	}
	if err := (Layout{PerPage: 3}).Check(); err == nil {
		t.Error("three puzzles a page were accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Write(ctx, io.Discard, make([]Entry, 1), Layout{Paper: A4(), PerPage: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}
