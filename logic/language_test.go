package logic_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

func TestLanguageFor(t *testing.T) {
	for tag, want := range map[string]bool{"en": true, "EN-gb": true, "en_US.UTF-8": true, "": false, "tlh": false, "../en": false,
		"eng": false} {
		if got, ok := logic.LanguageFor(tag); ok != want || got != (logic.Language{}) {
			t.Errorf("%q: got %v, %v; want English, %v", tag, got, ok, want)
		}
	}
}

func TestLoadedLanguageFallsBackOnEnglish(t *testing.T) {
	const file = `{"hidden-single": "{digit} passar bara i {cell} i {unit}.", "unit.box": "låda {number}",` + "\r\n" +
		`"so.place": "", "join.sentences": "", "level.easy": "Lätt"}`
	step := logic.Step{Technique: logic.HiddenSingleBox, Place: []logic.Candidate{{Cell: 1, Digit: 7}}, Units: []logic.Unit{1}}
	for _, text := range []string{file, "\uFEFF" + file + "\r\n"} {
		language, err := logic.LoadLanguage(iotest.OneByteReader(strings.NewReader(text)))
		if err != nil {
			t.Fatal(err)
		}
		got := []string{language.Text(step, logic.Full), language.Level(logic.Easy), language.Level(logic.Hard)}
		want := []string{"Hidden single in a box: 7 passar bara i r1c2 i låda 1.So r1c2 is 7.", "Lätt", "Hard"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestLoadLanguageNamesWhatItRefuses(t *testing.T) {
	for text, cause := range map[string]string{
		`{"so.place": "{cell} är {siffra}."}`:                    `"{siffra}" in "so.place"`,
		`{"so.place": "{cell är {digit}."}`:                      "unknown place",
		`{"so.place": "{cell} är digit}."}`:                      "unknown place",
		`{"so.place": "{cell} är {digit"}`:                       "unknown place",
		`{"so.plaec": "{cell}"}`:                                 `unknown key "so.plaec"`,
		`{"so.place": "a\nb"}`:                                   "line break",
		"{\n\"so\": {\"place\": \"\"}}":                          "object at line 2",
		"{\n\n\"full\": \"\",}":                                  "not JSON at line 3",
		`{"full": "{explanation}{explanation}"}`:                 "{explanation} 2 times",
		`{"cannot.one": "` + strings.Repeat("{cells}", 7) + `"}`: "{cells} 7 times",
		`{"cell": "` + strings.Repeat("é", 61) + `"}`:            "61 characters",
		`{"join.or.8": "` + strings.Repeat("u", 61) + `"}`:       "61 characters",
		`{"trial": "` + strings.Repeat("{", 1<<19) + `"}`:        "the limit is 1000",
		`{} {}`:                           "not JSON",
		``:                                "not JSON",
		`null`:                            "flat JSON object",
		"\xff\xfe{\x00}\x00":              "UTF-8",
		"{\"level.easy\": \"L\xe4tt\"}":   "UTF-8",
		"{}" + strings.Repeat(" ", 1<<20): "larger than",
	} {
		var refused *sudoku.OptionError
		if _, err := logic.LoadLanguage(strings.NewReader(text)); !errors.As(err, &refused) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: %v; want an OptionError with %s", text, err, cause)
		}
	}
	if _, err := logic.LoadLanguage(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) ||
		errors.Is(err, sudoku.ErrOption) {
		t.Errorf("a failing reader gives %v", err)
	}
	if _, err := logic.LoadLanguage(nil); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("no reader gives %v", err)
	}
}

func TestMistakesHaveASentenceForEachKind(t *testing.T) {
	one := sudoku.CellSet{}.With(0)
	for m, want := range map[logic.Mistakes]string{
		{}:           "",
		{Wrong: one}: "The entry in r1c1 is wrong.",
		{Conflicts: one.With(1).With(2), BadMarks: sudoku.CellSet{}.With(80)}: "The entries in r1c1, r1c2 and r1c3 break a rule. " +
			"The right digit is ruled out of r9c9.",
	} {
		if got := (logic.Language{}).Mistakes(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// wordiest returns the longest phrase that a language may have for a key: its places as
// often as they are allowed, and then padding.
func wordiest(key, english string) string {
	allowed := func(phrase string) bool {
		file, _ := json.Marshal(map[string]string{key: phrase})
		_, err := logic.LoadLanguage(bytes.NewReader(file))
		return err == nil
	}
	var phrase string
	for _, piece := range append(regexp.MustCompile(`\{.*?\}`).FindAllString(english, -1), strings.Repeat("語", 50), "語語語語語") {
		for n := 0; n < 100 && allowed(phrase+piece); n++ {
			phrase += piece
		}
	}
	return phrase
}

func TestNoLanguageMakesAHintHuge(t *testing.T) {
	var phrases map[string]string
	if err := json.Unmarshal([]byte(readFile(t, "../internal/phrases/languages/en.json")), &phrases); err != nil {
		t.Fatal(err)
	}
	for key, english := range phrases {
		if !strings.HasPrefix(key, "howto.") && !strings.HasPrefix(key, "book.") { // no hint has those, and a file has a limit too
			phrases[key] = wordiest(key, english)
		}
	}
	file, _ := json.Marshal(phrases)
	language, err := logic.LoadLanguage(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for _, technique := range logic.Techniques() {
		_, step, err := logic.Example(technique)
		if n := len(language.Text(step, logic.Full)); n > 1<<20 || err != nil {
			t.Errorf("%v takes %d bytes, %v", technique, n, err)
		}
	}
}
