package book_test

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// This file measures, in the PDF itself, what a printer asks for.

var lineWidths = regexp.MustCompile(`(?m)^(\S+) w$`)

// finest returns the least size of text and the least width of a line, in points.
func (p page) finest() (size, width float64) {
	size, width = math.Inf(1), math.Inf(1)
	for _, text := range p.texts {
		size = min(size, text.size)
	}
	for _, match := range lineWidths.FindAllStringSubmatch(p.operators, -1) {
		points, _ := strconv.ParseFloat(match[1], 64)
		width = min(width, points)
	}
	return size, width
}

func TestEveryKindIsReadableOnEveryPaper(t *testing.T) {
	puzzles := []book.Puzzle{puzzleOf(4), puzzleOf(6), puzzleOf(9), puzzleOf(12), puzzleOf(16)}
	for _, rule := range everyKind(t) {
		puzzles = append(puzzles, puzzleOf(9, rule))
	}
	puzzles[2].Puzzle.Title, puzzles[2].Puzzle.Author, puzzles[2].Puzzle.Description = "Tulip", "Ann", strings.Repeat("Be patient. ", 40)
	for name, paper := range map[string]book.Paper{"a4": book.A4(), "a5": book.A5(), "letter": book.Letter(), "6x9in": sixByNine()} {
		for _, large := range []bool{false, true} {
			t.Run(fmt.Sprint(name, " large=", large), func(t *testing.T) {
				// Each paper has both groupings, one of them in large print.
				by := map[bool]book.Grouping{false: book.Together, true: book.ByKind}[large == (name == "a4" || name == "6x9in")]
				settings := book.Book{Title: "The Great Big Book of Sudoku", TitlePage: true, Contents: true, Paper: paper, LargePrint: large}
				checkForPress(t, with(t, settings, by, puzzles...), map[bool]float64{false: 7, true: 16}[large])
			})
		}
	}
}

func checkForPress(t *testing.T, b book.Book, leastSize float64) {
	t.Helper()
	pdf := written(t, b)
	if found := regexp.MustCompile(`/(ExtGState|ca|CA|SMask|Transparency)\b`).Find(withoutStreams(pdf)); found != nil {
		t.Errorf("the file has %s", found)
	}
	pages := readPages(t, pdf)
	for i, page := range pages {
		if size, width := page.finest(); size < leastSize || width < 0.75 || math.IsInf(width, 1) {
			t.Errorf("page %d has text of %g points and a line of %g: %.200s", i+1, size, width, page)
		}
		for _, r := range page.pictures {
			if min(r.left, b.Paper.Width-r.left-r.width, b.Paper.Height-r.top, r.top-r.height) < 14.7 {
				t.Errorf("page %d has %v in the margin", i+1, r)
			}
		}
	}
	if report, err := b.Preflight(t.Context()); err != nil || report.Pages != len(pages) || report.Warnings != nil {
		t.Errorf("of %d pages, Preflight says %+v, %v", len(pages), report, err)
	}
}

func withoutStreams(pdf []byte) (rest []byte) {
	for part := range bytes.SplitSeq(pdf, []byte("endstream")) {
		before, _, _ := bytes.Cut(part, []byte("stream\n"))
		rest = append(rest, before...)
	}
	return rest
}

func TestTheLargestGridsAreReadable(t *testing.T) {
	cage := variant.Cage(40, at(0, 0), at(0, 1), at(0, 2))
	checkForPress(t, with(t, book.Book{Paper: book.A5(), Numbers: true}, book.ByKind, puzzleOf(16, cage), puzzleOf(25)), 7)
	checkForPress(t, with(t, book.Book{Paper: book.A4(), LargePrint: true}, book.ByKind, puzzleOf(25)), 16)
}

func TestPicturesFromElsewhereGetRoomAndLoseSmallPrintInSolutions(t *testing.T) {
	killer := puzzleOf(9, variant.Cage(17, at(0, 0), at(0, 1)), variant.AntiKing())
	unsolved, _ := variant.Draw(killer.Puzzle, variant.Style{})
	solved, _ := variant.Draw(killer.Puzzle, variant.Style{Entries: killer.Solution})
	b := book.Book{Paper: sixByNine(),
		Sections: []book.Section{{Entries: slices.Repeat([]book.Entry{{Puzzle: unsolved, Solution: solved}}, 6)}}}
	checkForPress(t, b, 7)
	for perPage, want := range map[int]bool{0: false, 1: true} {
		b.SolutionsPerPage = perPage
		pages := readPages(t, written(t, b))
		last := pages[len(pages)-1].String()
		if !strings.Contains(pages[0].String(), "|17|Anti-king") || strings.Contains(last, "|17|") != want || !strings.Contains(last, "|9|") {
			t.Errorf("with %d solutions a page, the first is %s and the last %s", perPage, pages[0], last)
		}
	}
}

func TestNotesDoNotMakeAChosenNumberUnreadable(t *testing.T) {
	told := puzzleOf(9, variant.Cage(17, at(0, 0), at(0, 1)))
	told.Puzzle.Description = strings.Repeat("Be patient. ", 30)
	checkForPress(t, with(t, book.Book{Paper: sixByNine(), PuzzlesPerPage: 2}, book.Together, told, puzzleOf(9)), 7)
}

func TestSmallGridsKeepTheirHeavyLines(t *testing.T) {
	pages := readPages(t, written(t, book.Book{Sections: []book.Section{{Entries: entries(1)}}}))
	var widths []string
	for _, match := range lineWidths.FindAllStringSubmatch(pages[1].operators, -1) {
		widths = append(widths, match[1])
	}
	heavy, _ := strconv.ParseFloat(slices.Max(widths), 64)
	if slices.Min(widths) != "0.75" || heavy < 1.3 {
		t.Errorf("a solution's lines have %v points", widths)
	}
}

// thick returns a book of so many pages, each with a picture as wide as the margins allow.
func thick(pages int, b book.Book) book.Book {
	b.Paper, b.PuzzlesPerPage = sixByNine(), 1
	b.Sections = []book.Section{{Entries: slices.Repeat([]book.Entry{{Puzzle: render.Picture{Width: 1, Height: 1}}}, pages)}}
	return b
}

func TestTheInnerMarginGrowsWithThePages(t *testing.T) {
	const outer = 15 / 25.4
	// Amazon KDP asks for an eighth of an inch less.
	for count, inner := range map[int]float64{150: outer, 151: 0.625, 300: 0.625, 301: 0.75, 500: 0.75, 501: 0.875, 700: 0.875, 701: 1} {
		pages := readPages(t, written(t, thick(count, book.Book{})))
		var got []string
		for _, page := range pages[:2] {
			r := page.pictures[0]
			got = append(got, fmt.Sprintf("%.2f %.2f", r.left/book.Inch+1e-3, 6-(r.left+r.width)/book.Inch+1e-3))
		}
		want := []string{fmt.Sprintf("%.2f %.2f", inner+1e-3, outer), fmt.Sprintf("%.2f %.2f", outer, inner+1e-3)}
		if len(pages) != count || !slices.Equal(got, want) {
			t.Errorf("%d pages have the margins %q, want %q", len(pages), got, want)
		}
	}
}

func TestPreflightWarns(t *testing.T) {
	cage := variant.Cage(17, at(0, 0), at(0, 1))
	narrow := book.Book{Margins: book.Margins{Sides: 0.4 * book.Inch}}
	for want, b := range map[string]book.Book{
		"": thick(150, narrow),
		"the margin at the spine is 0.4 inches, and 151 pages need 0.5": thick(151, narrow),
		"below 7 points on 1 of 2 pages, first on page 1, and down to 5.": with(t,
			book.Book{PuzzlesPerPage: 12}, book.Together, puzzleOf(9, cage)),
		"below 16 points": with(t, book.Book{Paper: book.A5(), LargePrint: true}, book.Together, puzzleOf(25)),
	} {
		report, err := b.Preflight(t.Context())
		if err != nil || len(report.Warnings) != min(1, len(want)) || !strings.Contains(fmt.Sprint(report.Warnings), want) {
			t.Errorf("got %+v, %v; want %q", report, err, want)
		}
	}
}

func TestWhatLiesUnderATranslucentShapeShowsThrough(t *testing.T) {
	line := func(y float64) [][]render.Point { return [][]render.Point{{{0, y}, {50, y}}} }
	picture := render.Picture{Width: 100, Height: 100, Shapes: []render.Shape{
		{Kind: render.KindText, At: render.Point{10, 10}, Text: "7", FontSize: 9, Fill: 0x000000ff},
		{Kind: render.KindPath, Lines: line(90), Stroke: 0x00ff00ff, StrokeWidth: 2},
		{Kind: render.KindPath, Lines: line(10), Stroke: 0xff000080, StrokeWidth: 4},
		{Kind: render.KindCircle, At: render.Point{40, 15}, Radius: 5, Fill: 0x0000ff80},
	}}
	page := readPages(t, written(t, book.Book{Sections: []book.Section{{Entries: []book.Entry{{Puzzle: picture}}}}}))[0]
	_, painted, _ := strings.Cut(page.operators, "re W n")
	got := regexp.MustCompile(`(?m)^(\S+ \S+ \S+ (rg|RG)|W n|Q)$`).FindAllString(painted, -1)
	want := []string{
		"0.000 1.000 0.000 RG",
		"1.000 0.498 0.498 RG", "W n", "0.502 0.000 0.000 rg", "Q", // the red line, and the 7 through it
		"0.498 0.498 1.000 rg", "W n", "0.498 0.247 0.749 RG", "Q", // the blue disc, and the red line through it
		"Q",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
