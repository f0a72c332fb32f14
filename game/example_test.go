package game_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// Play the daily killer to its end by hints, with a save in between each.
func Example() {
	ctx := context.Background()
	const seed, day = 2026, 120
	puzzle, err := game.Puzzle(ctx, game.Killer, game.Hard, seed, day)
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.New(ctx, puzzle)
	if err != nil {
		log.Fatal(err)
	}
	for !g.Solved() {
		hint, err := g.Hint(ctx)
		if err != nil {
			log.Fatal(err)
		}
		if err := g.Apply(hint...); err != nil {
			log.Fatal(err)
		}
		saved, err := json.Marshal(g)
		if err != nil {
			log.Fatal(err)
		}
		if err := json.Unmarshal(saved, g); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Solved(), g.Undo(), g.Solved())
	// Output: true true false
}

func ExamplePuzzle() {
	puzzle, err := game.Puzzle(context.Background(), game.Mini, game.Easy, 2026, 120)
	fmt.Println(puzzle.Givens, err)
	// Output:
	// 6.4..1.5.....36.4..4.56.....1.2..4.6 <nil>
}

func ExampleKinds() {
	fmt.Println(game.Kinds())
	// Output: [classic mini large x jigsaw killer thermo kropki sandwich greater]
}

func ExampleTier() {
	var tier game.Tier
	err := tier.UnmarshalText([]byte("Hard"))
	fmt.Println(tier, tier+1, err)
	// Output: hard expert <nil>
}

// small starts a game on a 4x4 puzzle.
func small() *game.Game {
	var puzzle variant.Puzzle
	if err := puzzle.Givens.UnmarshalText([]byte("1..." + ".4.2" + "..4." + "4..1")); err != nil {
		log.Fatal(err)
	}
	g, err := game.New(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	return g
}

func ExampleGame_Enter() {
	g := small()
	g.AutoNotes()
	fmt.Println(g.Notes()[1])
	err := g.Enter(variant.Cell{Row: 1, Col: 0}, 3)
	fmt.Println(g.Notes()[1], err)
	g.Undo()
	fmt.Println(g.Notes()[1])
	fmt.Println(g.Enter(variant.Cell{Row: 0, Col: 0}, 3))
	// Output:
	// [2 3]
	// [2] <nil>
	// [2 3]
	// bad argument: cell is r1c1, which holds a given
}

func ExampleGame_Check() {
	g := small()
	if err := g.Enter(variant.Cell{Row: 0, Col: 1}, 3); err != nil {
		log.Fatal(err)
	}
	mistakes, err := g.Check(context.Background())
	fmt.Println(mistakes.Text(logic.Language{}), err)
	// Output:
	// The entry in r1c2 is wrong. <nil>
}

func ExampleGame_Hint() {
	hint, err := small().Hint(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	german, _ := logic.LanguageFor("de")
	fmt.Println(hint[0].Text(logic.Language{}, logic.Where))
	fmt.Println(hint[0].Text(german, logic.Full))
	// Output:
	// Look for a hidden single in a box. Focus on box 1.
	// Versteckter Einer im Block: In Block 1 kann die 2 nur in r1c2 stehen. Also ist r1c2 eine 2.
}

func ExampleGame_Picture() {
	g := small()
	hint, err := g.Hint(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	picture, err := g.Picture(logic.Where, hint...)
	if err != nil {
		log.Fatal(err)
	}
	if err := picture.SVG(io.Discard); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Style(logic.Where, hint...).Highlights[0].Cells)
	// Output:
	// [r1c1 r1c2 r2c1 r2c2]
}

func ExampleGame_MarshalJSON() {
	g := small()
	if err := g.Note(variant.Cell{Row: 0, Col: 1}, 2); err != nil {
		log.Fatal(err)
	}
	saved, err := json.Marshal(g)
	fmt.Println(string(saved), err)
	// Output:
	// {"puzzle":{"givens":"1....4.2..4.4..1"},"cells":[{"cell":"r1c2","notes":[2]}],"undo":[[{"cell":"r1c2"}]]} <nil>
}
