package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/font"
)

// entries returns puzzles that show 7, with solutions that show 7 and 5.
func entries(count int) []book.Entry {
	puzzle, _ := render.Draw(sudoku.Grid{7}, render.Style{})
	solution, _ := render.Draw(sudoku.Grid{7}, render.Style{Entries: sudoku.Grid{80: 5}})
	list := make([]book.Entry, count)
	for i := range list {
		list[i] = book.Entry{Label: fmt.Sprint("P", i+1), Puzzle: puzzle, Solution: solution}
	}
	return list
}

func written(t sudokutest.Failer, b book.Book) []byte {
	t.Helper()
	var pdf bytes.Buffer
	if err := book.Write(context.Background(), &pdf, b); err != nil {
		t.Fatalf("%v", err)
	}
	return pdf.Bytes()
}

func sixByNine() book.Paper { return book.Paper{Width: 6 * book.Inch, Height: 9 * book.Inch} }

func TestContent(t *testing.T) {
	const title = `Résumé (Привет) \ ) Tj {nb} č`
	easy, hard := entries(3), entries(1)
	easy[0].Note, easy[0].SolutionLabel, easy[2].Solution = "mild", "S1", render.Picture{}
	b := book.Book{
		Title: strings.Replace(title, "é", "e\u0301", 1), TitlePage: true, Subtitle: "Sub", Author: "Ann",
		Paper: book.Paper{Width: 400, Height: 400}, Gutter: 5, PuzzlesPerPage: 2, SolutionsHeading: "Answers",
		Sections: []book.Section{{Heading: "Easy", Text: "One.\r\n\r\nTwo.\n", Entries: easy}, {Entries: hard}, {Heading: "Notes"}},
	}
	var got []string
	for _, page := range readPages(t, written(t, b)) {
		got = append(got, page.String())
	}
	want := []string{
		title + "|Sub|Ann",
		"",
		"3|Easy|One.|Two.",
		"4|Easy|" + title + "|P1|mild|7|P2|7",
		"5|Easy|" + title + "|P3|7",
		"6|" + title + "|P1|7",
		"7|Notes",
		"8|Answers · Easy|" + title + "|S1|mild|7|5|P2|7|5",
		"9|Answers|" + title + "|P1|7|5",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTheZeroBookIsABlankPage(t *testing.T) {
	if pages := readPages(t, written(t, book.Book{})); len(pages) != 1 || pages[0].String() != "" {
		t.Errorf("got %q", pages)
	}
}

// checkPlaces fails if anything on the page with index i is in a margin, or overlaps a picture.
func checkPlaces(t *rapid.T, b book.Book, i int, page page) {
	const slack = 0.05
	left, right := b.Margins.Sides+b.Gutter, b.Margins.Sides
	if i%2 == 1 {
		left, right = right, left
	}
	boxes := slices.Clone(page.pictures)
	for _, text := range page.texts {
		wide := book.Length(0.9*text.size*float64(strings.Count(text.content, "W"))) * book.Inch / 72 // a W is wider still
		boxes = append(boxes, rectangle{text.x, text.y, wide, 0})
	}
	for j, r := range boxes {
		if min(r.left-left, b.Paper.Width-right-r.left-r.width, b.Paper.Height-b.Margins.Top-r.top, r.top-r.height-b.Margins.Bottom) < -slack {
			t.Fatalf("page %d: %v is in the margin", i+1, r)
		}
		for _, other := range page.pictures[min(j+1, len(page.pictures)):] {
			if math.Abs(float64(r.left-other.left)) < float64(r.width) && math.Abs(float64(r.top-other.top)) < float64(r.height) {
				t.Fatalf("page %d: %v overlaps %v", i+1, r, other)
			}
		}
	}
}

func TestPagesKeepTheirMarginsAndCounts(t *testing.T) {
	length := func(t *rapid.T, name string, lo, hi int) book.Length {
		return book.Length(rapid.IntRange(lo, hi).Draw(t, name))
	}
	sudokutest.CheckSample(t, func(t *rapid.T) {
		const count = 7
		long := strings.Repeat("W", rapid.IntRange(1, 100).Draw(t, "letters"))
		b := book.Book{
			Title: long, Subtitle: long, Author: long, TitlePage: true, LargePrint: rapid.Bool().Draw(t, "large"),
			Paper:   book.Paper{Width: length(t, "width", 140, 300), Height: length(t, "height", 190, 300)},
			Margins: book.Margins{Top: length(t, "top", 1, 20), Bottom: length(t, "bottom", 1, 20), Sides: length(t, "sides", 1, 20)},
			Gutter:  length(t, "gutter", 0, 15), PuzzlesPerPage: rapid.IntRange(1, 6).Draw(t, "puzzles"),
			SolutionsPerPage: rapid.IntRange(1, 9).Draw(t, "solutions"),
			Sections:         []book.Section{{Heading: long, Text: strings.Repeat(long+" ", 20), Entries: entries(count)}},
		}
		var counts []int
		for i, page := range readPages(t, written(t, b)) {
			checkPlaces(t, b, i, page)
			if len(page.pictures) > 0 {
				counts = append(counts, len(page.pictures))
			}
		}
		var want []int
		for _, perPage := range []int{b.PuzzlesPerPage, b.SolutionsPerPage} {
			for left := count; left > 0; left -= perPage {
				want = append(want, min(left, perPage))
			}
		}
		if !slices.Equal(counts, want) {
			t.Fatalf("the pages hold %v grids, want %v", counts, want)
		}
	})
}

func TestComfortableCounts(t *testing.T) {
	for _, c := range []struct {
		book               book.Book
		puzzles, solutions int
	}{
		{book.Book{}, 4, 12},
		{book.Book{Paper: sixByNine()}, 2, 6},
		{book.Book{Paper: book.Letter(), LargePrint: true}, 1, 4},
	} {
		c.book.Sections = []book.Section{{Entries: entries(12)}}
		pages := readPages(t, written(t, c.book))
		if puzzles, solutions := len(pages[0].pictures), len(pages[len(pages)-1].pictures); puzzles != c.puzzles || solutions != c.solutions {
			t.Errorf("%v: %d puzzles and %d solutions to a page, want %d and %d", c.book.Paper, puzzles, solutions, c.puzzles, c.solutions)
		}
	}
}

func TestALargeGridCostsOnlyItsOwnPage(t *testing.T) {
	mixed := entries(11)
	mixed[6].Puzzle.Scale = 450.0 / 1218 // as of 25x25
	var counts []int
	for _, page := range readPages(t, written(t, book.Book{Sections: []book.Section{{Entries: mixed}}})) {
		counts = append(counts, len(page.pictures))
	}
	if want := []int{4, 2, 1, 4, 11}; !slices.Equal(counts, want) {
		t.Errorf("the pages hold %v grids, want %v", counts, want)
	}
}

func TestEveryCharacterOfTheFontsIsPrinted(t *testing.T) {
	var all []rune
	for r := '!'; r < 0x2700; r++ {
		if (font.Font{}).Has(r) && typeface.Composed(string(r)) == string(r) {
			all = append(all, r)
		}
	}
	var section book.Section
	for chunk := range slices.Chunk(all, 100) {
		section.Entries = append(section.Entries, book.Entry{
			Label: string(chunk), Note: string(chunk), Puzzle: render.Picture{Width: 1, Height: 1},
		})
	}
	shown := fmt.Sprint(readPages(t, written(t, book.Book{Sections: []book.Section{section}})))
	for _, e := range section.Entries {
		if len(all) < 600 || !strings.Contains(shown, e.Label+"|"+e.Note) {
			t.Errorf("of %d characters, these are missing: %s", len(all), e.Label)
		}
	}
}

func TestLargePrintIsSixteenPointsOrMore(t *testing.T) {
	b := book.Book{
		Title: "Big", Paper: sixByNine(), LargePrint: true, Sections: []book.Section{{Heading: "Easy", Text: "Go.", Entries: entries(2)}},
	}
	for _, page := range readPages(t, written(t, b)) {
		for _, text := range page.texts {
			if text.size < 16 {
				t.Errorf("%q has %g points", text.content, text.size)
			}
		}
	}
}

func TestShapesKeepTheirPaint(t *testing.T) {
	picture := render.Picture{Width: 100, Height: 100, Shapes: []render.Shape{
		{Kind: render.KindPath, Lines: [][]render.Point{{{0, 0}, {9, 9}}}, Stroke: 0xff000033,
			StrokeWidth: 1, Round: true, Dash: [2]float64{1e-3, 1e-3}},
		{Kind: render.KindCircle, Radius: 5, Fill: 0x0000ffff},
	}}
	for monochrome, want := range map[bool][]string{
		false: {"1.000 0.800 0.800 RG", "1 J", "1 j", "[0.01 0.01] 0.00 d", " l\nS", "0.000 0.000 1.000 rg", " c\nh\nf"},
		true:  {"0.863 G", "0.000 g"},
	} {
		rest := readPages(t, written(t, book.Book{
			Monochrome: monochrome, Sections: []book.Section{{Entries: []book.Entry{{Puzzle: picture}}}},
		}))[0].operators
		for _, operator := range want {
			_, after, found := strings.Cut(rest, operator)
			if !found {
				t.Fatalf("no %q in:\n%s", operator, rest)
			}
			rest = after
		}
	}
}

func TestALongTextLosesNoWord(t *testing.T) {
	text := strings.Repeat("Fill every row, column and box. ", 150) + strings.Repeat("x", 300)
	pages := readPages(t, written(t, book.Book{Paper: book.A5(), Sections: []book.Section{{Text: text}}}))
	var lines []string
	for _, page := range pages {
		for _, line := range page.texts[1:] { // after the page's number
			lines = append(lines, line.content)
		}
	}
	if got := strings.ReplaceAll(strings.Join(lines, " "), "x x", "xx"); len(pages) < 2 || got != strings.ReplaceAll(text, "x x", "xx") {
		t.Errorf("%d pages hold %q", len(pages), got)
	}
}

func TestTheSameBookGivesTheSameBytes(t *testing.T) {
	b := book.Book{Title: "Ünï Ωμέγα", TitlePage: true, Sections: []book.Section{{Heading: "Й", Entries: entries(2)}}}
	b.Sections[0].Entries[0].Puzzle.Shapes[0].Fill = 0x11223344
	first := written(t, b)
	if !bytes.Contains(first, []byte("/CreationDate (D:19700101000000)")) || bytes.Count(first, []byte("/FontFile2")) != 2 {
		t.Error("want a fixed date and two embedded fonts")
	}
	for range 8 { // the order of a map would show
		if !bytes.Equal(written(t, b), first) {
			t.Fatal("two runs differ")
		}
	}
}

func TestRefusals(t *testing.T) {
	withEntry := func(change func(*book.Entry)) book.Book {
		list := entries(2)
		change(&list[1])
		return book.Book{Sections: []book.Section{{Entries: list}}}
	}
	japanese, _ := render.Draw(sudoku.Grid{}, render.Style{Title: "数独"})
	for want, b := range map[string]book.Book{
		"Title holds U+6570":                         {Title: "数独"},
		"Subtitle holds U+1F642":                     {Subtitle: "ok 🙂"},
		"Author holds U+000A":                        {Author: "a\nb"},
		"SolutionsHeading is not UTF-8":              {SolutionsHeading: "\xff"},
		"Title has 101 characters":                   {Title: strings.Repeat("a", 101)},
		"Heading of section 2 holds U+0000":          {Sections: []book.Section{{}, {Heading: "\x00"}}},
		"Text of section 1 has 100001 characters":    {Sections: []book.Section{{Text: strings.Repeat("a", 100_001)}}},
		`Language is "it"; want en, de`:              {Language: "it"},
		`"ja", and its text holds U+89E3`:            {Language: "ja"},
		"font that has it, with Book.Font":           {Title: "dễ"},
		"Rules of section 1 at index 1":              {Sections: []book.Section{{Rules: []book.Rule{{}, {Text: "数"}}}}},
		"Paper is 6 by 9 mm":                         {Paper: book.Paper{Width: 6, Height: 9}},
		"Paper is NaN":                               {Paper: book.Paper{Width: book.Length(math.NaN()), Height: 100}},
		"Paper would leave less":                     {Paper: book.Paper{Width: 50, Height: 50}},
		"Margins has -1":                             {Margins: book.Margins{Top: -1}},
		"Margins would leave less":                   {Margins: book.Margins{Sides: book.Length(math.Inf(1))}},
		"Gutter is -1":                               {Gutter: -1},
		"Gutter would leave less":                    {Gutter: 170},
		"PuzzlesPerPage is -1":                       {PuzzlesPerPage: -1},
		"SolutionsPerPage is 99, which on this page": {SolutionsPerPage: 99},

		"Label of entry 2 in section 1 holds U+05D0":  withEntry(func(e *book.Entry) { e.Label = "א" }),
		"Note of entry 2 in section 1 holds U+05D0":   withEntry(func(e *book.Entry) { e.Note = "א" }),
		"SolutionLabel of entry 2 in section 1 holds": withEntry(func(e *book.Entry) { e.SolutionLabel = "א" }),
		"Title of entry 2 in section 1 holds U+6570":  withEntry(func(e *book.Entry) { e.Title = "数" }),
		"Author of entry 2 in section 1 holds U+6570": withEntry(func(e *book.Entry) { e.Author = "数" }),
		"at index 0 is no sound picture": withEntry(func(e *book.Entry) {
			e.Rules = []book.Rule{{Symbol: render.Picture{Width: 1}}}
		}),
		"Puzzle of entry 2 in section 1 holds U+6570":       withEntry(func(e *book.Entry) { e.Puzzle = japanese }),
		"Puzzle of entry 2 in section 1 is no sound":        withEntry(func(e *book.Entry) { e.Puzzle = render.Picture{} }),
		"Solution of entry 2 in section 1 is no sound pict": withEntry(func(e *book.Entry) { e.Solution.Height = -1 }),
	} {
		var pdf bytes.Buffer
		var refused *sudoku.OptionError
		err := book.Write(t.Context(), &pdf, b)
		if !errors.As(err, &refused) || !strings.Contains(err.Error(), want) || pdf.Len() > 0 || b.Validate() == nil {
			t.Errorf("got %v and %d bytes, want an OptionError with %q", err, pdf.Len(), want)
		}
	}
	if err := book.Write(t.Context(), nil, book.Book{}); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("nil writer: got %v", err)
	}
	reader, writer := io.Pipe()
	reader.CloseWithError(io.ErrNoProgress)
	if err := book.Write(t.Context(), writer, book.Book{}); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("failing writer: got %v", err)
	}
}

func TestAStopAtAnyPointWritesNothing(t *testing.T) {
	b := book.Book{Sections: []book.Section{{Text: "One.", Entries: entries(1)}}}
	for limit := 0; ; limit++ {
		var pdf bytes.Buffer
		ctx := sudokutest.EndsAfter(limit)
		err := book.Write(ctx, &pdf, b)
		if ctx.Left >= 0 && err == nil && limit > 0 {
			return
		}
		if !errors.Is(err, context.Canceled) || pdf.Len() > 0 {
			t.Fatalf("after %d looks: got %v and %d bytes", limit, err, pdf.Len())
		}
	}
}

func TestParsing(t *testing.T) {
	for text, want := range map[string]book.Paper{
		"A4": book.A4(), "a5": book.A5(), "Letter": book.Letter(), "6x9in": sixByNine(), "12.5 X 20 cm": {Width: 125, Height: 200},
		"": {}, "6x9": {}, "6x9mm": {}, "6in": {}, "nanx9in": {}, "6x9x2in": {}, "-6x-9in": {},
	} {
		got, err := book.ParsePaper(text)
		if math.Abs(float64(got.Width-want.Width))+math.Abs(float64(got.Height-want.Height)) > 1e-9 ||
			errors.Is(err, sudoku.ErrOption) != (want == book.Paper{}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	const refused = -1
	for text, want := range map[string]book.Length{
		"0": 0, "0.5in": 12.7, "7MM": 7, "72pt": 25.4, "5": refused, "-1mm": refused, "infmm": refused, "in": refused,
	} {
		got, err := book.ParseLength(text)
		if errors.Is(err, sudoku.ErrOption) != (want == refused) || err == nil && math.Abs(float64(got-want)) > 1e-9 {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	solution := sudokutest.NaiveSolutions(sudoku.Grid{}, 1)[0]
	picture, err := render.Draw(solution, render.Style{})
	if err != nil {
		b.Fatal(err)
	}
	hundred := book.Book{Sections: []book.Section{{Entries: slices.Repeat([]book.Entry{{Puzzle: picture, Solution: picture}}, 100)}}}
	for b.Loop() {
		written(b, hundred)
	}
}
