package logic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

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

// A game gives the way to the next digit, and enters it if the player agrees.
func ExampleTutor() {
	position := logic.Position{Puzzle: grid(".876.4..9..98.7453..4...768.4.38....9.....8.48...46...1234.85..7981...4.4....2.8.")}
	steps, err := logic.Tutor{}.Hint(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Println(step.Text(logic.Full))
		position = position.Apply(step)
	}
	fmt.Println(position.Solved())
	// Output:
	// Pointing candidates: The 6 of box 6 must be in r4c7 or r4c9, which rules it out of the rest of row 4. So r4c1 and r4c3 cannot be 6.
	// Hidden single in a line: The only place for 6 in column 1 is r2c1. So r2c1 is 6.
	// false
}

func ExampleTutor_Accept() {
	beginner := logic.Tutor{Techniques: []logic.Technique{logic.HiddenSingleBox, logic.NakedSingle}}
	fmt.Println(beginner.Accept(context.Background(), puzzle))
	fmt.Println(logic.Tutor{}.Accept(context.Background(), puzzle))
	// Output:
	// false <nil>
	// true <nil>
}

// The beginning of the default order suits a player who has come that far.
func ExampleTechniques() {
	all := logic.Techniques()
	tutor := logic.Tutor{Techniques: all[:slices.Index(all, logic.Pointing)+1]}
	fmt.Println(tutor.Techniques)
	// Output:
	// [last-cell hidden-single-box hidden-single-line naked-single direct-pointing direct-claiming pointing]
}

func ExampleTutor_Steps() {
	for step, err := range (logic.Tutor{}).Steps(context.Background(), puzzle) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Eliminate != nil {
			fmt.Println(step.Text(logic.Where))
		}
	}
	// Output:
	// Look for a hidden pair. Focus on box 3.
}

func ExamplePosition_Candidates() {
	position := logic.Position{Puzzle: puzzle}
	fmt.Println(position.Candidates()[0])
	position.Eliminated[0] = position.Eliminated[0].With(8) // the player strikes out a note
	fmt.Println(position.Candidates()[0], position.Solved())
	// Output:
	// [1 2 4 8 9]
	// [1 2 4 9] false
}

func ExampleFind() {
	position := logic.Position{Puzzle: grid("6..815.7...82.96..12.6.3.85..63215.....4867....4957......164.57..57328...6.598..3")}
	steps, err := logic.Find(context.Background(), position, logic.Skyscraper)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Println(step.Units, step.Eliminate)
	}
	// Output:
	// [column 7 column 3] [{r5c8 1} {r5c9 1} {r6c2 1}]
}

func ExampleExample() {
	position, step, err := logic.Example(logic.HiddenSingleBox)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Grid())
	fmt.Println(step.Place, "is all that", step.Blockers, "leave in", step.Units[0])
	// Output:
	// ........9536.....7....8....9...5.61.2..1...9.7.....5.8...731....82..9..4.........
	// [{r5c7 7}] is all that [r2c9 r6c1] leave in box 6
}

func ExampleShowcase() {
	generator := generate.New(sudoku.Options{Seed: 1, Accept: logic.Showcase(logic.Skyscraper)})
	fmt.Println(generator.Puzzle(context.Background(), 0))
	// Output:
	// .2...4........76.....1...9.1.895..2..49.......3.2.1...36......2.....31...9.7....6 <nil>
}

// A ladder of rising Work. Each rung has its own seed, or they would share solutions.
func ExampleWorkBetween() {
	for i, rung := range []struct {
		clues  int
		lo, hi float64
	}{{45, 0.3, 0.4}, {38, 0.45, 0.55}, {32, 0.7, 0.8}, {0, 1.0, 1.2}, {0, 1.6, 1.9}, {0, 2.4, 2.8}, {0, 3.4, 4.0}} {
		options := sudoku.Options{Seed: uint64(i), MinClues: rung.clues, Accept: logic.WorkBetween(rung.lo, rung.hi)}
		puzzle, err := generate.New(options).Puzzle(context.Background(), 0)
		if err != nil {
			log.Fatal(err)
		}
		rating, err := logic.Grade(context.Background(), puzzle)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%d clues, work %.2f, %v\n", puzzle.Clues().Len(), rating.Work, rating.Level)
	}
	// Output:
	// 45 clues, work 0.39, easy
	// 38 clues, work 0.49, easy
	// 32 clues, work 0.78, easy
	// 26 clues, work 1.10, easy
	// 21 clues, work 1.64, hard
	// 25 clues, work 2.58, master
	// 25 clues, work 4.00, master
}

func ExampleLoadLanguage() {
	swedish, err := logic.LoadLanguage(strings.NewReader(`{
		"nudge.hidden-single-box": "Leta efter en dold singel i en låda.",
		"where.units": "Titta i {units}.",
		"unit.box": "låda {number}"
	}`))
	if err != nil {
		log.Fatal(err)
	}
	step, err := logic.Hint(context.Background(), logic.Position{Puzzle: puzzle})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(swedish.Text(step, logic.Where))
	// Output:
	// Leta efter en dold singel i en låda. Titta i låda 8.
}

func ExampleLanguageFor() {
	language, known := logic.LanguageFor("es-MX")
	fmt.Println(known, language.Technique(logic.TwoStringKite), language.Level(logic.Hard))
	// Output:
	// true Cometa de dos cuerdas Difícil
}

func ExampleLevel_Scores() {
	for _, level := range []logic.Level{logic.Easy, logic.Hard, logic.Master, 0} {
		fmt.Println(level.Scores())
	}
	// Output:
	// 0 1.5
	// 2.6 3.4
	// 4.5 +Inf
	// 0 +Inf
}

func ExampleTechnique_NeedsUniqueness() {
	purist := logic.Tutor{Techniques: slices.DeleteFunc(logic.Techniques(), logic.Technique.NeedsUniqueness)}
	fmt.Println(slices.Contains(purist.Techniques, logic.UniqueLoop), slices.Contains(purist.Techniques, logic.XWing))
	// Output: false true
}
