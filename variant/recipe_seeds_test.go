package variant_test

import (
	"fmt"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// thinnedRecipes has one for each kind of clue that is thinned on its own, and for each sort of symmetric shape.
var thinnedRecipes = []string{
	"sandwich", "greater", "skyscraper", "quadruple", "xsum", "odd even", "whispers", "renban", "thermo @rotate180", "littlekiller",
	"arrow @rotate180", "cage @rotate180", "jigsaw @rotate180",
}

// Like seeds.txt, testdata/recipe-seeds.txt may gain lines at its end, and no line may ever change.
func TestGoldenSeedsOfRecipes(t *testing.T) {
	checkGoldenSeeds(t, "testdata/recipe-seeds.txt", callsOfRecipes())
}

func callsOfRecipes() (calls []seededCall) {
	add := func(text string, opts variant.Options, levels ...logic.Level) {
		opts.Seed = 1<<63 + 10893
		name := fmt.Sprintf("Puzzle %s, %v, at least %d givens, none %t", text, opts.Symmetry, opts.MinClues, opts.NoGivens)
		for _, opts.Level = range levels {
			calls = append(calls, seededCall{name, opts, making(recipe(text))})
		}
	}
	const anyLevel, easy, medium, hard, expert, master = 0, logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master
	plain, bare := variant.Options{}, variant.Options{NoGivens: true}
	for _, text := range thinnedRecipes {
		add("9 "+text, plain, easy, medium, expert, master)
		add("6 "+text, variant.Options{Symmetry: sudoku.Rotate180, MinClues: 4}, anyLevel)
	}
	for s := sudoku.Rotate90; s <= sudoku.Dihedral; s++ {
		for _, text := range []string{"8 jigsaw", "9 cage", "9 thermo whispers"} {
			add(text+" @"+s.String(), plain, easy)
		}
	}
	add("9 sandwich", variant.Options{Symmetry: sudoku.Rotate180, MinClues: 30}, easy, hard)
	add("9 "+recipeKinds, plain, medium)
	add("9 jigsaw renban antiking", plain, medium)
	add("6 xv renban", variant.Options{Symmetry: sudoku.Rotate90}, medium) // it steers
	add("6 whispers difference ratio negativeratio", plain, medium)
	add("9 difference ratio", bare, anyLevel, expert, master)
	add("9 quadruple", bare, expert)
	add("9 cage", bare, easy, hard)
	add("6 cage greater @rotate180", bare, easy)
	add("6 thermo", bare, medium, master)
	add("6 littlekiller", bare, hard)
	add("10 cage renban @rotate180", plain, medium)
	add("10 whispers", plain, master)
	add("10 quadruple", bare, master)
	add("12 thermo arrow @rotate90", plain, easy)
	add("14 jigsaw renban", plain, easy)
	return calls
}
