package lzstring_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
	"pgregory.net/rapid"
)

func TestGoldenVectorsOfTheJavaScriptLibrary(t *testing.T) {
	for text, payload := range map[string]string{
		"":           "Q===",
		"a":          "IZA=",
		`{"size":9}`: "N4IgzglgXgpiBcBOAvkA",
		"é€😀aaaa":    "JeGoJLwbgAewhjVA",
	} {
		if got := lzstring.Pack(text); got != payload {
			t.Errorf("Pack(%q) = %q, want %q", text, got, payload)
		}
		if got, _, err := lzstring.Unpack(payload, 100); got != text || err != nil {
			t.Errorf("Unpack(%q) = %q, %v, want %q", payload, got, err, text)
		}
	}
}

func TestTextComesBackUnlessThePayloadIsCut(t *testing.T) {
	texts := rapid.OneOf(rapid.String(), rapid.StringOfN(rapid.RuneFrom([]rune("ab€")), 0, 500, -1))
	sudokutest.Check(t, func(t *rapid.T) {
		text := texts.Draw(t, "text")
		payload := lzstring.Pack(text)
		got, used, err := lzstring.Unpack(payload, 1<<20)
		if got != text || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
		cut := payload[:rapid.IntRange(0, used-1).Draw(t, "length")]
		if _, _, err := lzstring.Unpack(cut, 1<<20); !errors.Is(err, lzstring.ErrCut) {
			t.Fatalf("%q gave %v", cut, err)
		}
	})
}

func TestUnpackRefuses(t *testing.T) {
	thousand := lzstring.Pack(strings.Repeat("a", 1000))
	for _, c := range []struct {
		payload string
		limit   int
		want    error
	}{
		{thousand, 1000, nil},
		{thousand, 999, lzstring.ErrTooLong},
		{"w", 10, lzstring.ErrDamaged},    // begins with an entry
		{"Ibw=", 10, lzstring.ErrDamaged}, // "a", and then entry 7 of 4
	} {
		if _, _, err := lzstring.Unpack(c.payload, c.limit); !errors.Is(err, c.want) {
			t.Errorf("Unpack(%q, %d) gave %v, want %v", c.payload, c.limit, err, c.want)
		}
	}
}
