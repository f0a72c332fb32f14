package logic_test

import (
	"context"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// allTechniques ranges over the package's table, but for NoTechnique.
func allTechniques() (all []logic.Technique) {
	for t := logic.LastCell; errorOf(t.MarshalText()) == nil; t++ {
		all = append(all, t)
	}
	return all
}

func find(t sudokutest.Failer, p logic.Position, technique logic.Technique) []logic.Step {
	t.Helper()
	steps, err := logic.Find(context.Background(), p, technique)
	if err != nil {
		t.Fatalf("Find of %v in %v: %v", technique, p, err)
	}
	return steps
}

// slowToFind are the techniques with hundreds of long proofs in any position.
func slowToFind(t logic.Technique) bool { return logic.CellChains <= t && t <= logic.DynamicChainsPlus }

func TestFindIsSoundInMidGame(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p, solution := drawMidGame(t)
		thorough := rapid.Uint64().Draw(t, "thorough")%25 == 24
		for _, technique := range allTechniques() {
			if slowToFind(technique) && !thorough {
				continue
			}
			for _, step := range find(t, p, technique) {
				if err := checkStep(&p, &solution, &step); err != nil || step.Technique != technique {
					t.Fatalf("Find of %v gives %+v: %v", technique, step, err)
				}
			}
		}
	})
}

func TestFindNamesASkyscraper(t *testing.T) {
	p := logic.Position{Puzzle: sudokutest.Grid(t, "6..815.7...82.96..12.6.3.85..63215.....4867....4957......164.57..57328...6.598..3")}
	steps := find(t, p, logic.Skyscraper)
	if len(steps) != 1 || fmt.Sprint(steps[0].Eliminate) != "[{r5c8 1} {r5c9 1} {r6c2 1}]" {
		t.Errorf("got %+v", steps)
	}
}
