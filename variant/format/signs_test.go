package format_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// Both cells of the middle sign have another, which must not pass for its picture.
func TestASignsPictureComesAndGoesWithIt(t *testing.T) {
	sign := func(col int) variant.Rule { return variant.Greater(variant.Cell{Col: col}, variant.Cell{Col: col + 1}) }
	p := variant.Puzzle{Rules: []variant.Rule{sign(0), sign(2), sign(1)}}
	text := strings.ReplaceAll(write(t, format.FPuzzles, p), "#000000", "#FF0000") // so that Extra keeps the drawings
	for _, count := range []int{2, 3} {
		edited := readOne(t, text, 0)
		edited.Rules = p.Rules[:count]
		text = write(t, format.FPuzzles, edited)
		same(t, count, strings.Count(text, "Greater Than"))
		same(t, edited.Rules, readOne(t, text, 0).Rules)
	}
}
