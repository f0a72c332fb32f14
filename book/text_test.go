package book

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/typeface"
)

func TestLinesBreakBetweenIdeographsButNotAtTheirMarks(t *testing.T) {
	for text, want := range map[string][]string{
		"一二三四五":     {"一二三四", "五"},
		"一二三四。五":    {"一二三", "四。五"},
		"一二三「四」":    {"一二三", "「四」"},
		"一二三16五":    {"一二三", "16五"},
		"a 一二三四":    {"a 一二", "三四"},
		"가나 다라마":    {"가나", "다라마"},
		"abcdef gh": {"abcd", "ef", "gh"},
	} {
		square := newSetter(typeface.Face{})
		for _, r := range text {
			square.advances[letter{r, false}] = 1
		}
		if got := slices.Collect(square.wrap(text, style{size: 1}, 4)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCharactersBeyondSixteenBitsBorrowACode(t *testing.T) {
	p := pdf{codes: map[rune]rune{}}
	var got []rune
	for _, r := range "𠮷田𠀋𠮷" {
		got = append(got, p.code(r))
	}
	if want := "\ue000田\ue001\ue000"; string(got) != want {
		t.Errorf("got %+q, want %+q", string(got), want)
	}
}
