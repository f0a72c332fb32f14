package variant_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/variant"
)

// A setter has drawn two thermometers and a cage on an empty 6x6 grid. Complete adds
// the givens that make the solution unique, and no more.
func Example() {
	empty, _ := variant.NewGrid(6)
	left, _ := variant.ParseCells("r4c1 r3c1 r2c1 r1c2")
	right, _ := variant.ParseCells("r3c6 r4c6 r5c6 r6c5")
	middle, _ := variant.ParseCells("r3c3 r3c4")
	draft := variant.Puzzle{Givens: empty, Rules: []variant.Rule{
		variant.Thermo(left...), variant.Thermo(right...), variant.Cage(7, middle...),
	}}
	puzzle, err := variant.New(variant.Options{}).Complete(context.Background(), draft)
	fmt.Println(puzzle.Givens.Diff(draft.Givens), err)
	// Output: [r1c2 r1c6 r3c4 r6c4] <nil>
}

func ExampleSolve() {
	solution, err := variant.Solve(context.Background(), miniKiller())
	fmt.Println(solution, err)

	broken := miniKiller()
	broken.Givens = broken.Givens.With(variant.Cell{0, 0}, 1).With(variant.Cell{0, 1}, 4)
	_, err = variant.Solve(context.Background(), broken)
	var conflict *variant.ConflictError
	if errors.As(err, &conflict) {
		fmt.Println(conflict.Name, conflict.Cells)
	}
	// Output:
	// 1234341221434321 <nil>
	// the cage from r1c1 to r1c2 [r1c1 r1c2]
}

// The rules of Mitchell Lee's Miracle Sudoku allow only 72 grids.
func ExampleCount() {
	miracle := variant.Puzzle{Rules: []variant.Rule{variant.AntiKnight(), variant.AntiKing(), variant.NonConsecutive()}}
	fmt.Println(variant.Count(context.Background(), miracle, 1000))
	// Output: 72 <nil>
}

func ExampleSolutions() {
	var draft variant.Puzzle
	_ = draft.Givens.UnmarshalText([]byte("12343412.1.3.3.1"))
	for solution, err := range variant.Solutions(context.Background(), draft) {
		fmt.Println(solution, err)
	}
	// Unordered output:
	// 1234341221434321 <nil>
	// 1234341241232341 <nil>
}

// A rule of your own: the product of two cells is 12.
func ExampleTable() {
	var pairs [][]int
	for a := 1; a <= 9; a++ {
		for b := 1; b <= 9; b++ {
			if a*b == 12 {
				pairs = append(pairs, []int{a, b})
			}
		}
	}
	draft := variant.Puzzle{Rules: []variant.Rule{variant.Table([]variant.Cell{{0, 0}, {0, 1}}, pairs)}}
	diagnosis, err := variant.Diagnose(context.Background(), draft)
	fmt.Println(diagnosis.Possible[0], err)
	// Output: [2 3 4 6] <nil>
}

func ExamplePuzzle_json() {
	var puzzle variant.Puzzle
	err := json.Unmarshal([]byte(`{"givens":"1...............","rules":[{"kind":"cage","cells":["r1c2","r1c5"],"values":[7]}]}`), &puzzle)
	fmt.Println(puzzle.Givens.Size(), puzzle.Rules[0].Kind, err)
	fmt.Println(puzzle.Validate())
	// Output:
	// 4 cage <nil>
	// bad argument: Rules has a fault in rule 1, the cage from r1c2 to r1c5: r1c5 is off the 4x4 grid
}
