package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// beyond needs nested chains.
const beyond = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6..."

func TestGradeGoesOnToNestedChains(t *testing.T) {
	plain := command(t, "grade", lines(expert, beyond))
	want, err := logic.GradeNested(t.Context(), sudokutest.Grid(t, beyond), sudoku.Options{})
	if want.Beyond || err != nil || plain.Stderr != "" {
		t.Fatalf("the library gave %+v, %v, and the command %q", want, err, plain.Stderr)
	}
	first, _, _ := strings.Cut(plain.Stdout, "\n")
	expect(t, plain, outcomeOfRun{Stdout: lines(first, fmt.Sprintf("%s %.1f master %.2f", beyond, want.Score, want.Work))})
	expect(t, command(t, "grade -nested -workers 2", lines(expert, beyond)), plain)
}

func TestAScoreThatIsOnlyABoundEndsInAPlus(t *testing.T) {
	// The cage adds nothing, but makes it a variant, for which there are no chains.
	hard := written(t, format.JSON, mini(t, beyond, variant.Cage(0, cell(1, 1), cell(1, 2))))
	for line, want := range map[string]string{
		"grade -format box": "score at least", "grade -format json": `"beyond":true`, "explain -format box": "+] ",
	} {
		if got := succeed(t, line, hard); !strings.Contains(got, want) {
			t.Errorf("%s gave %.400s", line, got)
		}
	}
	bound := graded{Puzzle: puzzle.Classic(sudokutest.Grid(t, beyond)), Rating: logic.Rating{Score: 9.5, Level: logic.Master, Beyond: true}}
	if got, want := bound.line(), beyond+" 9.5+ master 0.00"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
