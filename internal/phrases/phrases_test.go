package phrases

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

// A built-in language is read without Load's checks, so they are made here. It must
// also keep every place, or a hint would lose a cell or a digit.
func TestBuiltInLanguagesLoadAndKeepEveryPlace(t *testing.T) {
	distinct := func(phrase string) []string { return slices.Compact(slices.Sorted(slices.Values(places(phrase)))) }
	for _, tag := range Tags() {
		data, err := files.ReadFile("languages/" + tag + ".json")
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := Load(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%s.json %v", tag, err)
		}
		builtIn, ok := For(strings.ToUpper(tag) + "-xx")
		if !ok {
			t.Errorf("For does not know %s", tag)
		}
		for key, original := range english() {
			phrase := builtIn.phrase(key)
			if phrase != loaded.phrase(key) || !slices.Equal(distinct(phrase), distinct(original)) {
				t.Errorf("%s in %s is %q, for %q", key, tag, phrase, original)
			}
		}
	}
}

func TestAPartStaysTextAndAGapShows(t *testing.T) {
	var c Catalogue
	for got, want := range map[string]string{
		c.Say("so.place", Parts{"cell": "{digit}", "digit": "7"}): "So {digit} is 7.",
		c.Say("so.place", Parts{"cell": "r1c1"}):                  "So r1c1 is {digit}.",
		c.Say("no-such-key", nil):                                 "{no-such-key}",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLists(t *testing.T) {
	for n, want := range []string{"", "a", "a and b", "a, b and c"} {
		if got := (Catalogue{}).And([]string{"a", "b", "c"}[:n]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
