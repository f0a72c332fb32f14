package book_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/font"
	"github.com/sudoku/sudoku/variant"
)

// outline lists a book's sections and entries, each with the first words of its rules. A star
// stands for a symbol.
func outline(b book.Book) (lines []string) {
	line := func(name string, rules []book.Rule) {
		for _, r := range rules {
			name += "|" + strings.Repeat("*", min(1, len(r.Symbol.Shapes))) + strings.Join(strings.Fields(r.Text + " . .")[:3], " ")
		}
		lines = append(lines, name)
	}
	for _, s := range b.Sections {
		line("# "+s.Heading, s.Rules)
		for _, e := range s.Entries {
			line(e.Label+" "+e.Note, e.Rules)
		}
	}
	return lines
}

func TestRulesArePrintedOnceWhereTheyAreAlike(t *testing.T) {
	white, black, cage := variant.Difference(1, at(0, 0), at(0, 1)), variant.Ratio(2, at(3, 0), at(3, 1)), variant.Cage(3, at(0, 0), at(0, 1))
	classic, killer, mini, told := puzzleOf(9), puzzleOf(9, cage), puzzleOf(6), puzzleOf(9, cage)
	mini.Level, told.Puzzle.Description = logic.Easy, "\ufeffMind the\tgap\u200d."
	const grid, caged = "|Every row, column", "|The digits in"
	for _, c := range []struct {
		by      book.Grouping
		puzzles []book.Puzzle
		want    []string
	}{
		{book.Together, []book.Puzzle{classic, classic}, []string{"# ", "Puzzle 1 Medium", "Puzzle 2 Medium"}},
		{book.Together, []book.Puzzle{killer, told}, []string{"# " + grid + caged, "Puzzle 1 Medium", "Puzzle 2 Medium|Mind the gap."}},
		{book.Together, []book.Puzzle{killer, mini, classic},
			[]string{"# ", "Puzzle 1 Medium" + caged, "Puzzle 2 Easy" + grid, "Puzzle 3 Medium"}},
		{book.ByLevel, []book.Puzzle{classic, mini}, []string{"# Easy" + grid, "Puzzle 1 Easy", "# Medium", "Puzzle 2 Medium"}},
		{book.ByKind, []book.Puzzle{killer, puzzleOf(9, white), classic, puzzleOf(9, black, variant.NegativeRatio()), mini, killer}, []string{
			"# Mini Sudoku 6×6" + grid, "Puzzle 1 Easy",
			"# Classic Sudoku" + grid, "Puzzle 2 Medium",
			"# Killer Sudoku" + grid + caged, "Puzzle 3 Medium", "Puzzle 4 Medium",
			"# Kropki Sudoku" + grid, "Puzzle 5 Medium|*A white dot|Not all white", "Puzzle 6 Medium|*A black dot|All black dots",
		}},
	} {
		if diff := cmp.Diff(c.want, outline(with(t, book.Book{}, c.by, c.puzzles...))); diff != "" {
			t.Errorf("by %q (-want +got):\n%s", c.by, diff)
		}
	}
}

func TestTheContentsLeadToTheSections(t *testing.T) {
	tulip := puzzleOf(9, variant.Table([]variant.Cell{at(0, 0), at(1, 0)}, [][]int{{1, 2}, {3, 9}}))
	tulip.Puzzle.Title, tulip.Puzzle.Author = "Tulpe", "Ann"
	puzzles := append(slices.Repeat([]book.Puzzle{puzzleOf(9)}, 6), tulip, puzzleOf(4))
	pages := readPages(t, written(t, with(t, book.Book{Language: "de-AT", TitlePage: true, Contents: true}, book.ByKind, puzzles...)))
	got := strings.Split(regexp.MustCompile(`\|( \.)+`).ReplaceAllString(pages[2].String(), ""), "|")
	want := []string{"3", "Inhalt", "Mini-Sudoku 4×4", "4", "Klassisches Sudoku", "5", "Tabellen-Sudoku", "7", "Lösungen", "8"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for i := 2; i < len(want); i += 2 {
		if page := pages[want[i+1][0]-'1'].String(); !strings.HasPrefix(page, want[i+1]+"|"+want[i]) {
			t.Errorf("%s is not on its page: %.60s", want[i], page)
		}
	}
	for _, text := range []string{"|Rätsel 8|Mittel|", "|Tulpe|von Ann", "r1c1, r2c1", "1-2, 3-9"} {
		if !strings.Contains(pages[6].String(), text) {
			t.Errorf("no %q in %s", text, pages[6])
		}
	}
}

func TestEveryKindHasANameAndARuleThatNeedsNoColour(t *testing.T) {
	colours := regexp.MustCompile(`(?i)\b(green|orange|purple|gold|peach|teal|lavender|blue|red|grey line|tint)\b`)
	brackets := regexp.MustCompile(`\(\pL+( \pL+)?\)`)
	var puzzles []book.Puzzle
	for _, rule := range everyKind(t) {
		puzzles = append(puzzles, puzzleOf(9, rule))
	}
	for _, language := range []string{"en", "de", "es", "fr", "pt"} {
		for _, s := range with(t, book.Book{Language: language, Monochrome: true}, book.ByKind, puzzles...).Sections {
			rules := s.Rules
			for _, e := range s.Entries {
				rules = append(rules, e.Rules...)
			}
			for _, r := range rules {
				if strings.Contains(s.Heading+r.Text, "{") || language == "en" && colours.MatchString(r.Text) || brackets.MatchString(r.Text) {
					t.Errorf("%s has %q", s.Heading, r.Text)
				}
			}
			if len(rules) < 2 {
				t.Errorf("%s has only %v", s.Heading, rules)
			}
		}
	}
}

func TestEveryLineHasASymbol(t *testing.T) {
	for _, rule := range everyKind(t) {
		isLine := variant.KindThermo <= rule.Kind && rule.Kind <= variant.KindRegionSum && !slices.Equal(rule.Values, []int{3})
		if rules := with(t, book.Book{}, book.ByKind, puzzleOf(9, rule)).Sections[0].Rules; isLine && len(rules[1].Symbol.Shapes) == 0 {
			t.Errorf("%v has none", rule.Kind)
		}
	}
}

func TestSymbolsAreWhole(t *testing.T) {
	for _, rule := range everyKind(t) {
		rules := with(t, book.Book{}, book.ByKind, puzzleOf(9, rule)).Sections[0].Rules
		symbol := rules[len(rules)-1].Symbol
		for _, s := range symbol.Shapes {
			for _, p := range append(slices.Concat(s.Lines...), slices.Repeat([]render.Point{s.At}, min(1, int(s.Radius)))...) {
				x, y, reach := symbol.Origin[0]+p[0]*symbol.Scale, symbol.Origin[1]+p[1]*symbol.Scale, s.Radius*symbol.Scale
				if min(x, y, symbol.Width-x, symbol.Height-y) < reach-0.01 {
					t.Errorf("%v is cut at %g, %g", rule.Kind, x, y)
				}
			}
		}
	}
}

func TestPiecesAndPillsAreExplained(t *testing.T) {
	const pieces, pill = "same small letter are one cage", "form one number"
	two, shaft := []variant.Cell{at(0, 0), at(0, 1)}, []variant.Cell{at(1, 1), at(2, 1)}
	for _, c := range []struct {
		rule variant.Rule
		want string
	}{
		{variant.Cage(9, at(0, 0), at(1, 1)), pieces}, {variant.DigitalRoot(9, at(0, 0), at(1, 1)), pieces}, {variant.Arrow(two, shaft), pill},
		{variant.Cage(9, two...), ""}, {variant.DigitalRoot(9, two...), ""}, {variant.Arrow(two[1:], shaft), ""},
	} {
		page := readPages(t, written(t, with(t, book.Book{}, book.Together, puzzleOf(9, c.rule))))[0].String()
		if got := regexp.MustCompile(pieces + "|" + pill).FindString(page); got != c.want {
			t.Errorf("%v: got %q, want %q", c.rule, got, c.want)
		}
	}
}

func TestTheTitleHeadsAFirstPageWithRules(t *testing.T) {
	b := with(t, book.Book{Title: "Holiday"}, book.Together, puzzleOf(9, variant.AntiKing()))
	if page := readPages(t, written(t, b))[0].String(); !strings.HasPrefix(page, "1|Holiday|Every row") {
		t.Errorf("got %s", page)
	}
}

func TestEveryLanguageHasEveryWord(t *testing.T) {
	places := func(tag string) map[string][]string {
		var words map[string]string
		data, err := os.ReadFile("languages/" + tag + ".json")
		if err := errors.Join(err, json.Unmarshal(data, &words)); err != nil {
			t.Fatal(err)
		}
		found := map[string][]string{}
		for key, phrase := range maps.All(words) {
			found[key] = slices.Sorted(slices.Values(regexp.MustCompile(`\{\w*\}`).FindAllString(phrase, -1)))
		}
		return found
	}
	for _, tag := range phrases.Tags()[1:] {
		if diff := cmp.Diff(places("en"), places(tag)); diff != "" {
			t.Errorf("%s (-en +got):\n%s", tag, diff)
		}
	}
}

func TestNumbersChangeTheGridAndItsRules(t *testing.T) {
	for numbers, want := range map[bool]string{false: "1 to G once.|The digits above 9 are letters", true: "1 to 16 once.|Puzzle 1"} {
		pages := readPages(t, written(t, with(t, book.Book{Numbers: numbers}, book.Together, puzzleOf(16))))
		if !strings.Contains(pages[0].String(), want) || strings.Contains(pages[1].String(), "|16|") != numbers {
			t.Errorf("with Numbers %v: %.200s", numbers, pages)
		}
	}
}

func TestLongRulesRunOverAndLoseNothing(t *testing.T) {
	long := puzzleOf(9)
	long.Puzzle.Description = strings.Repeat("Go on. ", 2000)
	for _, perPage := range []int{0, 4} {
		pages := readPages(t, written(t, with(t, book.Book{PuzzlesPerPage: perPage}, book.Together, puzzleOf(9), long, puzzleOf(9))))
		all := fmt.Sprint(pages)
		if strings.Count(all, "Go") != 2000 || strings.Count(all, "|Medium") != 6 || !strings.HasPrefix(pages[2].String(), "3|Puzzle 2|Go on.") {
			t.Errorf("%d pages hold %.300s", len(pages), all)
		}
		for _, page := range pages {
			for _, text := range page.texts[1:] {
				if text.y < 22 {
					t.Fatalf("%q stands in the footer", text.content)
				}
			}
		}
	}
}

func TestAddNumbersOnAndChangesNothingWhenItFails(t *testing.T) {
	b := with(t, with(t, book.Book{}, book.Together, puzzleOf(4)), book.Together, puzzleOf(4))
	titled := puzzleOf(4)
	titled.Puzzle.Title = "数独"
	for want, err := range map[string]error{
		`by is "size"`:                     b.Add(t.Context(), "size"),
		"puzzle 2: more than one solution": b.Add(t.Context(), book.Together, puzzleOf(4), book.Puzzle{}),
		"has a fault in rule 1":            b.Add(t.Context(), book.ByKind, puzzleOf(4, variant.Rule{})),
		"Title of entry 1 in section 3":    b.Add(t.Context(), book.Together, titled),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || !errors.Is(err, sudoku.ErrOption) && !errors.Is(err, sudoku.ErrMultiple) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if len(b.Sections) != 2 || b.Sections[1].Entries[0].Label != "Puzzle 2" {
		t.Errorf("got %q", outline(b))
	}
}

func TestAStopAtAnyPointAddsNothing(t *testing.T) {
	for limit := 0; ; limit++ {
		var b book.Book
		ctx := sudokutest.EndsAfter(limit)
		err := b.Add(ctx, book.ByKind, puzzleOf(4), puzzleOf(6))
		if ctx.Left >= 0 && err == nil && len(b.Sections) == 2 {
			return
		}
		if !errors.Is(err, context.Canceled) || b.Sections != nil {
			t.Fatalf("after %d looks: got %v and %q", limit, err, outline(b))
		}
	}
}

func TestAPuzzleThatIsLeftAloneFillsItsPage(t *testing.T) {
	pages := readPages(t, written(t, with(t, book.Book{Paper: sixByNine()}, book.Together, puzzleOf(9), puzzleOf(16), puzzleOf(9))))
	if alone, last := pages[0].pictures[0].width, pages[2].pictures[0].width; alone < 120 || last > 90 {
		t.Errorf("the first has %.0f mm, and the last, which ends its section, %.0f", alone, last)
	}
}

func TestAFontSetsTheWordsAndNotTheGrid(t *testing.T) {
	mono, err := font.Parse(gomono.TTF, "")
	if err != nil {
		t.Fatal(err)
	}
	b := book.Book{Title: "Ωmega", Font: mono, Sections: []book.Section{{Entries: entries(1)}}}
	pdf := written(t, b)
	page := readPages(t, pdf)[0]
	fonts := regexp.MustCompile(`/F\w+`).FindAllString(page.operators, -1)
	if page.String() != "1|Ωmega|P1|7" || !strings.Contains(string(pdf), "/BaseFont /utf8owngomonoB") ||
		fonts[len(fonts)-1] == fonts[len(fonts)-2] {
		t.Errorf("got %s in the fonts %v", page, fonts)
	}
	if string(written(t, b)) != string(pdf) {
		t.Error("two runs differ")
	}
}
