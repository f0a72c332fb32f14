package logic_test

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func naiveMistakes(p *logic.Position, solution *sudoku.Grid) (m logic.Mistakes) {
	shown := p.Entries
	for c := range p.Puzzle.Clues().All() {
		shown[c] = p.Puzzle[c]
	}
	for c := range p.Entries.Diff(p.Puzzle).All() {
		if p.Entries[c] == 0 {
			continue
		}
		broken := p.Puzzle[c] != 0
		for other := range sudoku.Cell(81) {
			broken = broken || sees(c, other) && shown[other] == shown[c]
		}
		if broken {
			m.Conflicts = m.Conflicts.With(c)
		} else if shown[c] != solution[c] {
			m.Wrong = m.Wrong.With(c)
		}
	}
	for c := range shown.Diff(*solution).All() {
		if shown[c] == 0 && p.Eliminated[c].Has(int(solution[c])) {
			m.BadMarks = m.BadMarks.With(c)
		}
	}
	return m
}

func TestMistakesAreSortedAndComeFirst(t *testing.T) {
	var kinds [3]int
	sudokutest.Check(t, func(t *rapid.T) {
		p, solution := drawMidGame(t)
		for range rapid.IntRange(0, 8).Draw(t, "slips") {
			c, digit := rapid.IntRange(0, 80).Draw(t, "cell"), rapid.IntRange(1, 9).Draw(t, "digit")
			if rapid.Bool().Draw(t, "entry") {
				p.Entries[c] = uint8(digit)
			} else {
				p.Eliminated[c] = p.Eliminated[c].With(digit)
			}
		}
		want := naiveMistakes(&p, &solution)
		kinds = [3]int{kinds[0] + want.Conflicts.Len(), kinds[1] + want.Wrong.Len(), kinds[2] + want.BadMarks.Len()}
		if got, err := logic.Check(context.Background(), p); err != nil || got != want {
			t.Fatalf("Check = %v, %v; want %v", got, err, want)
		}
		var mistake *logic.MistakeError
		_, err := logic.Hint(context.Background(), p)
		if clean := want == (logic.Mistakes{}); clean && err != nil || !clean && (!errors.As(err, &mistake) || mistake.Mistakes != want) {
			t.Fatalf("Hint: %v; want the mistakes %v", err, want)
		}
	})
	if min(kinds[0], kinds[1], kinds[2]) == 0 {
		t.Errorf("a kind of mistake was never drawn: %v", kinds)
	}
}

func TestFullBoardWithMistakeIsNotSolved(t *testing.T) {
	puzzle := nthPuzzle(t, 3, 0)
	p := logic.Position{Puzzle: puzzle, Entries: solutionOf(t, puzzle)}
	for c := range puzzle.Diff(p.Entries).All() {
		spoiled := p
		spoiled.Entries[c] = p.Entries[c]%9 + 1
		var mistake *logic.MistakeError
		if _, err := logic.Hint(t.Context(), spoiled); !errors.As(err, &mistake) || !mistake.Mistakes.Conflicts.Has(c) {
			t.Errorf("with %v spoiled: %v", c, err)
		}
	}
}

func TestCandidatesAreWhatIsStillOpen(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		p, _ := drawMidGame(t)
		grid := p.Grid()
		for i, digits := range p.Candidates() {
			c := sudoku.Cell(i)
			for digit := 1; digit <= 9; digit++ {
				if digits.Has(digit) != isOpen(&p, logic.Candidate{Cell: c, Digit: digit}) || int(grid[c]) != digitAt(&p, c) {
					t.Fatalf("%v holds %d and has the candidates %v", c, grid[c], digits)
				}
			}
		}
	})
}

func TestSolvedOnlyWhenFullAndRight(t *testing.T) {
	solution := solutionOf(t, puzzle)
	for c := range sudoku.Cell(81) {
		for entry := range uint8(11) {
			p := logic.Position{Puzzle: puzzle, Entries: solution}
			p.Entries[c] = entry
			if want := entry == solution[c] || entry == 0 && puzzle[c] != 0; p.Solved() != want {
				t.Errorf("with %d in %v: got %v", entry, c, !want)
			}
		}
	}
}

func TestEntryAboveNineIsErrDigit(t *testing.T) {
	p := logic.Position{Puzzle: nthPuzzle(t, 3, 0), Entries: sudoku.Grid{0: 1, 1: 1, 80: 200}}
	_, checkErr := logic.Check(t.Context(), p)
	_, hintErr := logic.Hint(t.Context(), p)
	if !errors.Is(checkErr, sudoku.ErrDigit) || !errors.Is(hintErr, sudoku.ErrDigit) {
		t.Errorf("Check: %v; Hint: %v", checkErr, hintErr)
	}
}

func TestApplySkipsWhatCannotBeEntered(t *testing.T) {
	p := logic.Position{Puzzle: sudoku.Grid{0: 5}}
	bad := []logic.Candidate{{Cell: 0, Digit: 1}, {Cell: -1, Digit: 1}, {Cell: 81, Digit: 1}, {Cell: 1}, {Cell: 1, Digit: 10},
		{Cell: 1, Digit: 257}}
	if diff := cmp.Diff(p, p.Apply(logic.Step{Place: bad, Eliminate: bad})); diff != "" {
		t.Error(diff)
	}
}
