package logic_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

func allTechniques() []logic.Technique {
	classic, _ := logic.Findable()
	return classic
}

func TestTechniquesOfVariantsAreRefused(t *testing.T) {
	_, ofVariants := logic.Findable()
	if !slices.Contains(ofVariants, logic.RuleOf45) {
		t.Fatalf("those of variants are %v", ofVariants)
	}
	ctx, p := t.Context(), logic.Position{Puzzle: puzzle}
	for _, technique := range ofVariants {
		_, _, ofExample := logic.Example(technique)
		for call, err := range map[string]error{
			"Example":  ofExample,
			"Find":     errorOf(logic.Find(ctx, p, technique)),
			"Needs":    errorOf(logic.Needs(technique)(ctx, puzzle)),
			"Showcase": errorOf(logic.Showcase(technique)(ctx, puzzle)),
			"Tutor":    errorOf(logic.Tutor{Techniques: []logic.Technique{technique}}.Hint(ctx, p)),
		} {
			if !errors.Is(err, sudoku.ErrOption) {
				t.Errorf("%s of %v: %v", call, technique, err)
			}
		}
	}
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
func slowToFind(t logic.Technique) bool {
	return logic.CellChains <= t && t <= logic.DynamicChainsPlus || t == logic.NestedChains
}

func TestFindIsSoundInMidGame(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		p, solution := drawMidGame(t)
		checkFind(t, p, &solution, rapid.Uint64().Draw(t, "thorough")%25 == 24)
	})
}

// Random positions seldom have the rarer patterns, which come where singles are stuck.
func TestFindIsSoundAlongGames(t *testing.T) {
	found := 0
	for n := range *soundPuzzles {
		puzzle := nthPuzzle(t, 11, n)
		var stuck []logic.Position
		walk(t, puzzle, func(p logic.Position, step logic.Step) {
			if len(step.Place) == 0 {
				stuck = append(stuck, p)
			}
		})
		if solution := solutionOf(t, puzzle); stuck != nil {
			found += checkFind(t, stuck[int(n)%len(stuck)], &solution, n%25 == 0)
		}
	}
	t.Logf("%d steps in %d puzzles", found, *soundPuzzles)
}

// checkFind checks every instance of every technique, and counts them.
func checkFind(t sudokutest.Failer, p logic.Position, solution *sudoku.Grid, thorough bool) (found int) {
	t.Helper()
	for _, technique := range allTechniques() {
		if slowToFind(technique) && !thorough {
			continue
		}
		for _, step := range find(t, p, technique) {
			if err := checkStep(&p, solution, &step); err != nil || step.Technique != technique {
				t.Fatalf("Find of %v in %v gives %+v: %v", technique, p, step, err)
			}
			found++
		}
	}
	return found
}

// The search sizes these proofs without writing them out.
func TestACaseSplitScoresByTheLengthOfItsProof(t *testing.T) {
	for _, technique := range []logic.Technique{logic.CellChains, logic.UnitChains} {
		p, _ := lesson(t, technique)
		for _, step := range find(t, p, technique) {
			tenths, _ := slices.BinarySearch([]int{4, 6, 8, 12, 16, 24, 32, 48, 64, 96}, len(step.Proof)-2)
			if want := float64(80+tenths) / 10; step.Score != want {
				t.Errorf("%d links score %v, want %v: %s", len(step.Proof), step.Score, want, step.Text(logic.Full))
			}
		}
	}
}

func TestFindNamesASkyscraper(t *testing.T) {
	p := logic.Position{Puzzle: sudokutest.Grid(t, "6..815.7...82.96..12.6.3.85..63215.....4867....4957......164.57..57328...6.598..3")}
	steps := find(t, p, logic.Skyscraper)
	if len(steps) != 1 || fmt.Sprint(steps[0].Eliminate) != "[{r5c8 1} {r5c9 1} {r6c2 1}]" {
		t.Errorf("got %+v", steps)
	}
}

// mirrored transposes the grid and reverses the digits, which changes the order of every scan.
func mirrored(c logic.Candidate) logic.Candidate {
	return logic.Candidate{Cell: sudoku.Cell(9*c.Cell.Col() + c.Cell.Row()), Digit: 10 - c.Digit}
}

func mirroredPosition(p *logic.Position) (mirror logic.Position) {
	for c := range sudoku.Cell(81) {
		for digit := 1; digit <= 9; digit++ {
			switch to := mirrored(logic.Candidate{Cell: c, Digit: digit}); {
			case int(p.Puzzle[c]) == digit:
				mirror.Puzzle[to.Cell] = uint8(to.Digit)
			case int(p.Entries[c]) == digit:
				mirror.Entries[to.Cell] = uint8(to.Digit)
			case p.Eliminated[c].Has(digit):
				mirror.Eliminated[to.Cell] = mirror.Eliminated[to.Cell].With(to.Digit)
			}
		}
	}
	return mirror
}

// A finder that missed instances, or repeated some, would do so by the order of its scan.
func TestFindHasTheSamePatternsInAMirroredPosition(t *testing.T) {
	conclusions := func(steps []logic.Step, view func(logic.Candidate) logic.Candidate) (all []string) {
		for _, step := range steps {
			var numbers []int
			for _, c := range slices.Concat(step.Place, step.Eliminate) {
				numbers = append(numbers, 10*int(view(c).Cell)+view(c).Digit)
			}
			slices.Sort(numbers)
			all = append(all, fmt.Sprint(step.Score, numbers))
		}
		slices.Sort(all)
		return all
	}
	sudokutest.CheckSample(t, func(t *rapid.T) {
		p, _ := drawMidGame(t)
		for _, technique := range allTechniques() {
			if logic.XCycle <= technique && technique <= logic.Trial && technique != logic.AlignedTriplet ||
				technique == logic.XYChain || technique == logic.RemotePair || technique == logic.NestedChains {
				continue // one of several shortest paths
			}
			want := conclusions(find(t, p, technique), mirrored)
			got := conclusions(find(t, mirroredPosition(&p), technique), func(c logic.Candidate) logic.Candidate { return c })
			if !slices.Equal(want, got) {
				t.Fatalf("%v:\n%s", technique, cmp.Diff(want, got))
			}
		}
	})
}

func TestFindReachesWhatHintDoes(t *testing.T) {
	for _, puzzle := range puzzlesOf(t, logic.Master.Accept, 15) {
		walk(t, puzzle, func(p logic.Position, step logic.Step) {
			if !reaches(t, p, step) {
				t.Errorf("%v: Find lacks %s", p, step.Text(logic.Full))
			}
		})
	}
}

func TestFindOnADraftHoldsInEverySolution(t *testing.T) {
	needUniqueness := []logic.Technique{logic.UniqueLoop, logic.BivalueGrave, logic.HiddenRectangle, logic.Trial}
	sudokutest.CheckSample(t, func(t *rapid.T) {
		draft := drawPuzzle(t)
		draft[draft.Clues().First()] = 0 // it was minimal
		p := logic.Position{Puzzle: draft}
		var taken [81]sudoku.DigitSet
		for _, solution := range sudokutest.Collect(t, sudoku.Solutions(context.Background(), draft), 200) {
			for c, digit := range solution {
				taken[c] = taken[c].With(int(digit))
			}
		}
		thorough := rapid.Uint64().Draw(t, "thorough")%25 == 24
		for _, technique := range allTechniques() {
			if slowToFind(technique) && !thorough {
				continue
			}
			steps, err := logic.Find(context.Background(), p, technique)
			if slices.Contains(needUniqueness, technique) != (err != nil) || err != nil && !errors.Is(err, sudoku.ErrMultiple) {
				t.Fatalf("%v: %v", technique, err)
			}
			for _, step := range steps {
				wrong := slices.ContainsFunc(step.Place, func(c logic.Candidate) bool { return !taken[c.Cell].Without(c.Digit).Empty() }) ||
					slices.ContainsFunc(step.Eliminate, func(c logic.Candidate) bool { return taken[c.Cell].Has(c.Digit) })
				if wrong {
					t.Fatalf("%v: %s", draft, step.Text(logic.Full))
				}
			}
		}
	})
}

func TestFindRefusesASpoiledPosition(t *testing.T) {
	var all sudoku.DigitSet
	for digit := range 10 {
		all = all.With(digit)
	}
	for name, p := range map[string]logic.Position{
		"an entry with no solution": {Entries: sudoku.Grid{1, 2, 3, 4, 5, 6, 7, 8, 17: 9}},
		"a cell with no candidate":  {Eliminated: [81]sudoku.DigitSet{all}},
	} {
		if _, err := logic.Find(t.Context(), p, logic.XWing); !errors.Is(err, sudoku.ErrNoSolution) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, p := range map[string]logic.Position{
		"a conflict in a draft":     {Entries: sudoku.Grid{1, 1}},
		"a wrong entry in a puzzle": {Puzzle: puzzle, Entries: sudoku.Grid{2}},
	} {
		var mistake *logic.MistakeError
		if _, err := logic.Find(t.Context(), p, logic.XWing); !errors.As(err, &mistake) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFinishedGameHasNoInstance(t *testing.T) {
	p := logic.Position{Puzzle: puzzle, Entries: solutionOf(t, puzzle)}
	for _, technique := range allTechniques() {
		if steps := find(t, p, technique); steps != nil {
			t.Errorf("%v: %v", technique, steps)
		}
	}
	if _, err := (logic.Tutor{}).Hint(t.Context(), p); !errors.Is(err, logic.ErrSolved) {
		t.Errorf("a tutor's hint: %v", err)
	}
}

func TestBlockersAreJustWhatASingleNeeds(t *testing.T) {
	for n := range uint64(20) {
		walk(t, nthPuzzle(t, 10, n), func(p logic.Position, step logic.Step) {
			if !step.Blockers.Minus(p.Grid().Clues()).Empty() {
				t.Fatalf("%v: an empty cell blocks in %+v", p, step)
			}
			if !slices.Contains(logic.Techniques()[:4], step.Technique) {
				return
			}
			link := logic.Inference{Candidate: step.Place[0]}
			if step.Technique == logic.HiddenSingleBox || step.Technique == logic.HiddenSingleLine {
				link.Unit = step.Units[0]
			}
			blocked := func(blockers sudoku.CellSet) (list []logic.Candidate) {
				return slices.DeleteFunc(alternatives(link), func(c logic.Candidate) bool {
					return digitAt(&p, c.Cell) != 0 || !slices.ContainsFunc(slices.Collect(blockers.All()), func(b sudoku.Cell) bool {
						return sees(b, c.Cell) && digitAt(&p, b) == c.Digit
					})
				})
			}
			want := len(blocked(p.Grid().Clues()))
			if len(blocked(step.Blockers)) != want || step.Technique == logic.LastCell &&
				step.Blockers != step.Units[0].Cells().Without(step.Place[0].Cell) {
				t.Fatalf("%v: the blockers do not explain %+v", p, step)
			}
			for b := range step.Blockers.All() {
				if len(blocked(step.Blockers.Without(b))) == want {
					t.Fatalf("%v: %v is needless in %+v", p, b, step)
				}
			}
		})
	}
}

func TestFindRefusesMarksThatLeaveADraftNoSolution(t *testing.T) {
	var p logic.Position
	for c := range 3 { // three cells of a row, with two digits between them
		for digit := 3; digit <= 9; digit++ {
			p.Eliminated[c] = p.Eliminated[c].With(digit)
		}
	}
	if steps, err := logic.Find(t.Context(), p, logic.NakedPair); !errors.Is(err, sudoku.ErrNoSolution) {
		t.Errorf("got %d steps, %v", len(steps), err)
	}
}
