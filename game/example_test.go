package game_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/sudoku/sudoku/game"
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
