package variant_test

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// miniKiller is a 4x4 killer with no givens.
func miniKiller() variant.Puzzle {
	cage := func(sum int, names string) variant.Rule {
		cells, _ := variant.ParseCells(names)
		return variant.Cage(sum, cells...)
	}
	givens, _ := variant.NewGrid(4)
	return variant.Puzzle{Title: "Mini killer", Givens: givens, Rules: []variant.Rule{
		cage(3, "r1c1 r1c2"), cage(8, "r1c3 r2c2 r2c3"), cage(6, "r1c4 r2c4"), cage(5, "r2c1 r3c1"),
		cage(8, "r3c2 r4c1 r4c2"), cage(7, "r3c3 r3c4"), cage(3, "r4c3 r4c4"),
	}}
}

func ExampleGrade() {
	rating, err := variant.Grade(context.Background(), miniKiller())
	fmt.Println(rating.Level, rating.Score, rating.Hardest, err)
	// Output:
	// medium 1.6 rule-of-45 <nil>
}

func ExampleHint() {
	position := variant.Position{Puzzle: miniKiller()}
	steps, err := variant.Hint(context.Background(), position)
	if err != nil {
		fmt.Println(err) // a *variant.MistakeError, logic.ErrSolved, or an error of Solve
		return
	}
	var english logic.Language
	for _, step := range steps {
		fmt.Println(step.Text(english, logic.Nudge))
		fmt.Println(step.Text(english, logic.Full))
		position = position.Apply(step)
	}
	fmt.Println(position.Grid())
	// Output:
	// Compare the sums of the cages with the sum of some rows, columns or regions.
	// Innies and outies: The digits in box 2 add up to 10. The cages that cover all of that, and also r2c2, add up to 14. So r2c2 is 4.
	// .....4..........
}

func ExampleSteps() {
	spanish, _ := logic.LanguageFor("es")
	for step, err := range variant.Steps(context.Background(), miniKiller()) {
		if err != nil {
			fmt.Println(err)
			return
		}
		if step.Technique == logic.LastInRule {
			fmt.Println(step.Text(spanish, logic.Full))
			break
		}
	}
	// Output:
	// Completar una regla. Considera la jaula de 6 en r1c4. Sus números son distintos y suman 6. Aquí r1c4 es 4. Por tanto, r2c4 es 2.
}

func ExampleCheck() {
	position := variant.Position{Puzzle: miniKiller()}
	position.Entries, _ = variant.NewGrid(4,
		1, 3, 0, 0,
		0, 0, 2, 0,
		0, 0, 0, 0,
		0, 0, 0, 0)
	mistakes, err := variant.Check(context.Background(), position)
	fmt.Println(mistakes.Text(logic.Language{}), err)
	// Output:
	// The entries in r1c1 and r1c2 break a rule. The entry in r2c3 is wrong. <nil>
}

func ExamplePosition_Candidates() {
	position := variant.Position{Puzzle: miniKiller()}
	position.Entries, _ = variant.NewGrid(4,
		0, 0, 0, 0,
		0, 4, 0, 0,
		0, 0, 0, 0,
		0, 0, 0, 0)
	notes := position.Candidates()
	fmt.Println(notes[:4]) // r1c3 shares a cage with the 4; the sums are left to the player
	fmt.Println(position.Solved())
	// Output:
	// [[1 2 3] [1 2 3] [1 2 3] [1 2 3 4]]
	// false
}

func ExampleMistakeError() {
	position := variant.Position{Puzzle: miniKiller()}
	position.Entries = position.Puzzle.Givens.With(variant.Cell{Row: 1, Col: 2}, 2)
	_, err := variant.Hint(context.Background(), position)
	var mistake *variant.MistakeError
	if errors.As(err, &mistake) {
		french, _ := logic.LanguageFor("fr")
		fmt.Println(mistake.Mistakes.Wrong, mistake.Mistakes.Text(french))
	}
	// Output:
	// [r2c3] Le chiffre en r2c3 est faux.
}

func ExampleForStep() {
	position := variant.Position{Puzzle: miniKiller()}
	steps, _ := variant.Hint(context.Background(), position)
	style := variant.ForStep(position, steps[0])
	picture, err := variant.Draw(position.Puzzle, style)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(style.Highlights[0].Cells, picture.SVG(io.Discard))
	// Output:
	// [r1c3 r1c4 r2c3 r2c4] <nil>
}
