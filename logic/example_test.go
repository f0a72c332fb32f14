package logic_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
)

func grid(text string) (g sudoku.Grid) {
	if err := g.UnmarshalText([]byte(text)); err != nil {
		log.Fatal(err)
	}
	return g
}

var puzzle = grid(".57..6........198...34....2.......9..3..6.7...74.2...5.6....319.....5........86..")

// A game asks for hints until the puzzle is solved.
func Example() {
	position := logic.Position{Puzzle: puzzle}
	for hints := 0; ; hints++ {
		step, err := logic.Hint(context.Background(), position)
		if errors.Is(err, logic.ErrSolved) {
			fmt.Println("solved after", hints, "hints")
			return
		}
		if err != nil {
			log.Fatal(err)
		}
		position = position.Apply(step)
	}
	// Output:
	// solved after 62 hints
}

func ExampleGrade() {
	rating, err := logic.Grade(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f %v %v, work %.1f\n", rating.Score, rating.Level, rating.Hardest, rating.Work)
	// Output:
	// 3.2 hard x-wing, work 2.3
}

func ExampleSteps() {
	for step, err := range logic.Steps(context.Background(), puzzle) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Score > 2.5 {
			fmt.Println(step.Score, step.Technique, step.Eliminate)
		}
	}
	// Output:
	// 2.6 pointing [{r1c1 1}]
	// 2.6 pointing [{r8c1 2} {r8c2 2} {r8c3 2}]
	// 2.6 pointing [{r8c1 8} {r8c2 8} {r8c3 8}]
	// 2.8 claiming [{r4c4 3} {r4c5 3} {r6c4 3}]
	// 3.2 x-wing [{r2c1 6} {r4c1 6}]
}

func ExampleHint() {
	step, err := logic.Hint(context.Background(), logic.Position{Puzzle: puzzle})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Text(logic.Nudge))
	fmt.Println(step.Text(logic.Where))
	fmt.Println(step.Text(logic.Full))
	// Output:
	// Look for a hidden single in a box.
	// Look for a hidden single in a box. Focus on box 8.
	// Hidden single in a box: The only place for 6 in box 8 is r8c4. So r8c4 is 6.
}

func ExampleHint_mistake() {
	position := logic.Position{Puzzle: puzzle}
	position.Entries[0] = 2
	_, err := logic.Hint(context.Background(), position)
	var mistake *logic.MistakeError
	if errors.As(err, &mistake) {
		fmt.Println(mistake.Mistakes.Wrong)
		fmt.Println(err)
	}
	// Output:
	// [r1c1]
	// mistakes on the board: the entry is wrong in r1c1
}

func ExampleCheck() {
	position := logic.Position{Puzzle: puzzle}
	position.Entries[0] = 2 // legal, but not the solution
	position.Entries[3] = 5 // row 1 has a 5
	position.Eliminated[9] = sudoku.DigitSet{}.With(2).With(4).With(6)
	mistakes, err := logic.Check(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(mistakes.Conflicts, mistakes.Wrong, mistakes.BadMarks)
	// Output:
	// [r1c4] [r1c1] [r2c1]
}

func ExampleLevel_Accept() {
	generator := generate.New(sudoku.Options{Seed: 1, Accept: logic.Medium.Accept})
	fmt.Println(generator.Puzzle(context.Background(), 0))
	// Output:
	// 81.........5....64....57......3.625....9..1...74..5...4.....82..6.8...9......1... <nil>
}

func ExampleBetween() {
	generator := generate.New(sudoku.Options{Seed: 1, Accept: logic.Between(2.6, 3.0)})
	fmt.Println(generator.Puzzle(context.Background(), 0))
	// Output:
	// ..2..1.63.71....4.........5...........8..3.2....46..59.6.2.4..72....7.1..4..8.2.. <nil>
}

func ExampleNeeds() {
	generator := generate.New(sudoku.Options{Seed: 1, Accept: logic.Needs(logic.XWing)})
	fmt.Println(generator.Puzzle(context.Background(), 0))
	// Output:
	// .....2.91...3.5.....3.....2.6......3.1..6.97.3..978..6.51.8....7..4...18..6...... <nil>
}
