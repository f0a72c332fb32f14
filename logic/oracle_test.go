package logic_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// This file restates the rules naively, sharing no code with the package.

func sees(a, b sudoku.Cell) bool {
	return a != b && (a.Row() == b.Row() || a.Col() == b.Col() || a.Box() == b.Box())
}

func clash(a, b logic.Candidate) bool {
	return a.Cell == b.Cell && a.Digit != b.Digit || a.Digit == b.Digit && sees(a.Cell, b.Cell)
}

func digitAt(p *logic.Position, c sudoku.Cell) int { return int(max(p.Puzzle[c], p.Entries[c])) }

func isOpen(p *logic.Position, c logic.Candidate) bool {
	if digitAt(p, c.Cell) != 0 || p.Eliminated[c.Cell].Has(c.Digit) {
		return false
	}
	for other := range sudoku.Cell(81) {
		if digitAt(p, other) == c.Digit && sees(c.Cell, other) {
			return false
		}
	}
	return true
}

// checkStep returns what is wrong with a step from a position, if anything.
func checkStep(p *logic.Position, solution *sudoku.Grid, step *logic.Step) error {
	if len(step.Place)+len(step.Eliminate) == 0 || len(step.Because) == 0 {
		return fmt.Errorf("%v has no conclusion or no pattern", step.Technique)
	}
	for _, c := range slices.Concat(step.Place, step.Eliminate, step.Because) {
		if !isOpen(p, c) {
			return fmt.Errorf("%v names %v, which is no candidate", step.Technique, c)
		}
	}
	for _, c := range step.Place {
		if int(solution[c.Cell]) != c.Digit {
			return fmt.Errorf("%v places the wrong digit %v", step.Technique, c)
		}
	}
	for _, c := range step.Eliminate {
		if int(solution[c.Cell]) == c.Digit {
			return fmt.Errorf("%v removes the right digit %v", step.Technique, c)
		}
	}
	return checkProof(p, step)
}

// checkProof verifies each link from the causes that it names, and nothing else.
func checkProof(p *logic.Position, step *logic.Step) error {
	branch := 0
	for i, link := range step.Proof {
		if len(link.From) == 0 {
			branch = i
			continue
		}
		granted, denied := *p, false
		for _, from := range link.From {
			if from < branch || from >= i {
				return fmt.Errorf("link %d of %v rests on link %d", i, step.Technique, from)
			}
			if cause := step.Proof[from]; cause.Holds {
				denied = denied || clash(cause.Candidate, link.Candidate)
			} else {
				granted = granted.Apply(logic.Step{Eliminate: []logic.Candidate{cause.Candidate}})
			}
		}
		follows := denied
		switch {
		case link.Holds:
			follows = len(openAmong(&granted, alternatives(link))) == 0
		case link.Nested != nil && link.Nested.Proof != nil:
			if err := checkProof(&granted, link.Nested); err != nil {
				return fmt.Errorf("inside link %d of %v: %w", i, step.Technique, err)
			}
			follows = slices.Contains(link.Nested.Eliminate, link.Candidate) && concludes(&granted, link.Nested, link.Candidate, false)
		case link.Nested != nil:
			follows = slices.Contains(link.Nested.Eliminate, link.Candidate) && isLocked(&granted, link.Nested, link.Candidate)
		}
		if !follows {
			return fmt.Errorf("link %d of %v does not follow: %+v", i, step.Technique, link)
		}
	}
	return nil
}

// concludes reports whether a proof whose links are right shows that c holds, or
// that it does not.
func concludes(p *logic.Position, step *logic.Step, c logic.Candidate, holds bool) bool {
	var supposed []logic.Inference
	var settled []bool // whether a branch reaches the conclusion, or a contradiction
	start := 0
	for i, link := range step.Proof {
		if len(link.From) == 0 {
			supposed, settled, start = append(supposed, link), append(settled, false), i
		}
		reached := link.Candidate == c && link.Holds == holds || !holds && link.Holds && clash(link.Candidate, c)
		absurd := slices.ContainsFunc(step.Proof[start:i], func(earlier logic.Inference) bool {
			return earlier.Candidate == link.Candidate && earlier.Holds != link.Holds
		})
		settled[len(settled)-1] = settled[len(settled)-1] || reached || absurd
	}
	first := supposed[0]
	switch {
	case slices.Contains(settled, false):
		return false
	case len(supposed) == 1: // the other case is that the supposition is wrong
		return first.Candidate == c && first.Holds != holds || !holds && !first.Holds && clash(first.Candidate, c)
	case first.Candidate == supposed[1].Candidate:
		return first.Holds != supposed[1].Holds
	}
	if len(step.Units) > 0 {
		first.Unit = step.Units[0]
	}
	for _, other := range openAmong(p, alternatives(first)) {
		if !slices.ContainsFunc(supposed, func(s logic.Inference) bool { return s.Holds && s.Candidate == other }) {
			return false
		}
	}
	return first.Holds
}

// alternatives returns the other places in a link's unit, or else the other
// digits of its cell.
func alternatives(link logic.Inference) (others []logic.Candidate) {
	for c := range link.Unit.Cells().All() {
		others = append(others, logic.Candidate{Cell: c, Digit: link.Candidate.Digit})
	}
	for digit := 1; link.Unit == 0 && digit <= 9; digit++ {
		others = append(others, logic.Candidate{Cell: link.Candidate.Cell, Digit: digit})
	}
	return slices.DeleteFunc(others, func(c logic.Candidate) bool { return c == link.Candidate })
}

func openAmong(p *logic.Position, candidates []logic.Candidate) []logic.Candidate {
	return slices.DeleteFunc(candidates, func(c logic.Candidate) bool { return !isOpen(p, c) })
}

// isLocked reports whether, with victim entered, the cells or units of a nested
// step's pattern are left with no option, or two of them with options that clash.
func isLocked(p *logic.Position, nested *logic.Step, victim logic.Candidate) bool {
	entered := p.Apply(logic.Step{Place: []logic.Candidate{victim}})
	var forced []logic.Candidate
	for _, c := range nested.Because {
		for _, unit := range append([]logic.Unit{0}, nested.Units...) {
			if unit != 0 && !unit.Cells().Has(c.Cell) || unit == 0 && c.Cell == victim.Cell || unit.Cells().Has(victim.Cell) &&
				c.Digit == victim.Digit {
				continue
			}
			switch left := openAmong(&entered, append(alternatives(logic.Inference{Candidate: c, Unit: unit}), c)); len(left) {
			case 0:
				return true
			case 1:
				forced = append(forced, left[0])
			}
		}
	}
	return slices.ContainsFunc(forced, func(a logic.Candidate) bool {
		return slices.ContainsFunc(forced, func(b logic.Candidate) bool { return clash(a, b) })
	})
}

func nthPuzzle(t sudokutest.Failer, seed, n uint64) sudoku.Grid {
	t.Helper()
	puzzle, err := generate.New(sudoku.Options{Seed: seed}).Puzzle(context.Background(), n)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return puzzle
}

// puzzlesOf returns the first n puzzles of seed 0 that a filter passes.
func puzzlesOf(t sudokutest.Failer, accept func(context.Context, sudoku.Grid) (bool, error), n uint64) (puzzles []sudoku.Grid) {
	t.Helper()
	for i := range n {
		puzzle, err := generate.New(sudoku.Options{Accept: accept}).Puzzle(context.Background(), i)
		if err != nil {
			t.Fatalf("%v", err)
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
}

func drawPuzzle(t *rapid.T) sudoku.Grid { return nthPuzzle(t, rapid.Uint64().Draw(t, "seed"), 0) }

func solutionOf(t sudokutest.Failer, puzzle sudoku.Grid) sudoku.Grid {
	t.Helper()
	solution, err := sudoku.Solve(context.Background(), puzzle)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return solution
}

// drawMidGame draws a Master puzzle in which a player has entered some right
// digits and ruled out some wrong ones, for no logical reason.
func drawMidGame(t *rapid.T) (p logic.Position, solution sudoku.Grid) {
	seed := rapid.Uint64().Draw(t, "seed")
	puzzle, err := generate.New(sudoku.Options{Seed: seed, Accept: logic.Master.Accept}).Puzzle(context.Background(), 0)
	if err != nil {
		t.Fatal(err)
	}
	p.Puzzle, solution = puzzle, solutionOf(t, puzzle)
	entered, ruledOut := rapid.IntRange(0, 10).Draw(t, "% entered"), rapid.IntRange(0, 30).Draw(t, "% ruled out")
	r := rand.New(rand.NewPCG(seed, 0))
	for c, right := range solution {
		if r.IntN(100) < entered {
			p.Entries[c] = right
		}
		for digit := 1; digit <= 9; digit++ {
			if digit != int(right) && r.IntN(100) < ruledOut {
				p.Eliminated[c] = p.Eliminated[c].With(digit)
			}
		}
	}
	return p, solution
}
