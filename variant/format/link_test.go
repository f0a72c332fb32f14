package format_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
)

// awkward returns a puzzle whose payload has the characters that links lose.
func awkward(t *testing.T) (p variant.Puzzle, payload string) {
	t.Helper()
	p = variant.Puzzle{Givens: grid(classic), Rules: []variant.Rule{variant.Renban(at("r1c3 r1c4")...)}}
	for i := range 50 {
		p.Title = strings.Repeat("é", i) + "\uFFFD" // fourteen set bits in a row
		_, payload, _ = strings.Cut(strings.TrimSpace(write(t, format.FPuzzlesLink, p)), "?load=")
		if strings.Contains(payload, "+") && strings.Count(payload, "//") == 1 {
			return p, payload
		}
	}
	t.Fatal("no title gives such a payload")
	return p, payload
}

func wrap(text, lineEnd string) string {
	return regexp.MustCompile(`.{72}`).ReplaceAllString(text, "${0}"+lineEnd)
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	want, payload := awkward(t)
	const pad, site = "https://sudokupad.app/", "https://www.f-puzzles.com/?load="
	for _, text := range []string{
		payload,
		"fpuz" + payload,
		pad + "fpuzzles" + payload + "?setting-nogrid=1",
		pad + "fpuz" + url.QueryEscape(payload),
		pad + "?puzzleid=fpuzzles" + payload,
		"https://app.crackingthecryptic.com/sudoku/fpuzzles" + strings.TrimRight(payload, "="),
		site + strings.ReplaceAll(payload, "+", " "),
		"https://mail.example/?u=" + url.QueryEscape(site+url.QueryEscape(payload)),
		"Try [this one](" + site + payload + "), it is good.",
		"Title\tAuthor\t" + payload,
		`{"link":"` + site + payload + `"}`,
		"title,link\nOne," + site + payload,
		wrap(site+payload, "\n"),
		"> <" + wrap(site+payload, "\r\n> ") + ">",
		wrap(pad+"fpuz"+url.QueryEscape(payload), "\n"),
	} {
		same(t, want, readOne(t, text, 0))
	}
	if link := write(t, format.Link, want); !regexp.MustCompile(`^https://sudokupad\.app/fpuzN4Ig(/?[A-Za-z0-9+%=])+/?\n$`).MatchString(link) {
		t.Errorf("the link %q may not survive a server", link)
	}
}

func TestAWrappedLinkLeavesTheNextLinesAlone(t *testing.T) {
	want, payload := awkward(t)
	wrapped := strings.TrimSpace(wrap(strings.TrimRight(payload, "="), "\n")) + "\n"
	r, length := format.NewReader(strings.NewReader(wrapped+strings.ReplaceAll(classic, ".", "0")+"\n"+wrapped+wrapped)),
		strings.Count(wrapped, "\n")
	var lines []int
	for p, err := range r.All() {
		same(t, nil, err)
		same(t, want.Givens, p.Givens)
		lines = append(lines, r.Line())
	}
	same(t, []int{1, length + 1, length + 2, 2*length + 2}, lines)
}

func TestBadLinksAreRefused(t *testing.T) {
	_, payload := awkward(t)
	const pad = "https://sudokupad.app/"
	for link, cause := range map[string]string{
		pad + "fpuz" + payload[:300]:                                  "cut short",
		pad + "fpuz" + payload[:300] + payload[310:]:                  "cut short",
		"https://f-puzzles.com/?load=":                                "cut short",
		pad + "fpuz" + strings.ReplaceAll(payload, "//", "/"):         "cut short",
		"https://sudokustudio.github.io/SudokuStudio/?b=" + payload:   "Sudoku Studio",
		pad + "scl" + payload:                                         "picture",
		"ctc" + payload:                                               "picture",
		pad + "qs53ivj39n":                                            "on a server",
		"https://f-puzzles.com/?id=yxyz1234":                          "on a server",
		lzstring.Pack(fpuzzle(`"thermos":["R1C1"]`)):                  `in the link: unknown rule "thermos"`,
		lzstring.Pack(`{"size":` + strings.Repeat(" ", 4<<20) + "9}"): "limit",
	} {
		_ = refused(t, "# links\n"+link+"\n", 0, 2, cause)
	}
}
