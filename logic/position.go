package logic

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
)

// ErrSolved is what [Hint] returns when every cell is filled, and rightly.
var ErrSolved = errors.New("already solved")

// A Position is a game in progress. It is a comparable value.
type Position struct {
	_      struct{}
	Puzzle sudoku.Grid `json:"puzzle"`

	// Entries holds the player's digits. It may repeat the clues or leave
	// their cells empty.
	Entries sudoku.Grid `json:"entries"`

	// Eliminated holds the digits that the player has ruled out of each cell.
	// Those that the rules forbid need not be listed, and those of a filled cell
	// are ignored. Pencil marks that are only half written are no eliminations.
	Eliminated [81]sudoku.DigitSet `json:"eliminated,omitzero"`
}

// Apply returns the position after a step: its placements are entered and its
// eliminations marked. It does not check the step, but skips candidates that
// are off the grid, are no digit, or lie on a clue.
func (p Position) Apply(step Step) Position {
	for _, c := range step.Place {
		if c.valid() && p.Puzzle[c.Cell] == 0 {
			p.Entries[c.Cell] = uint8(c.Digit)
		}
	}
	for _, c := range step.Eliminate {
		if c.valid() && p.Puzzle[c.Cell] == 0 {
			p.Eliminated[c.Cell] = p.Eliminated[c.Cell].With(c.Digit)
		}
	}
	return p
}

// Grid returns the clues and the entries together. A clue wins over an entry.
func (p Position) Grid() sudoku.Grid {
	grid := p.Entries
	for c, clue := range p.Puzzle {
		if clue != 0 {
			grid[c] = clue
		}
	}
	return grid
}

// Candidates returns the digits that each empty cell may still take: those that
// the rules allow, less the Eliminated ones. They are a game's automatic notes.
func (p Position) Candidates() [81]sudoku.DigitSet {
	candidates := p.Grid().Candidates()
	for c, ruledOut := range p.Eliminated {
		candidates[c] = candidates[c].Minus(ruledOut)
	}
	return candidates
}

// Solved reports whether the game is finished: every cell is filled, no rule is
// broken, and no entry overwrites a clue. It does not search.
func (p Position) Solved() bool {
	grid := p.Grid()
	overwritten := p.Entries.Clues().Intersect(p.Entries.Diff(grid))
	return grid.Clues().Len() == len(grid) && overwritten.Empty() && grid.Validate() == nil
}

// Mistakes sorts a player's errors by kind. No cell is in two sets, and the zero
// value means that there are none.
type Mistakes struct {
	_ struct{}

	// Conflicts are the entries that break a rule: they repeat a digit in a row,
	// column or box, or overwrite a clue. Of two entries that clash, both are
	// here, so the set tells nothing about the solution.
	Conflicts sudoku.CellSet `json:"conflicts"`

	// Wrong are the entries that break no rule, but differ from the solution.
	Wrong sudoku.CellSet `json:"wrong"`

	// BadMarks are the empty cells whose true digit has been ruled out.
	BadMarks sudoku.CellSet `json:"badmarks"`
}

// A MistakeError is what [Hint] returns for a position with mistakes.
type MistakeError struct {
	_        struct{}
	Mistakes Mistakes `json:"mistakes"`
}

// Error names the cells by kind of mistake, and gives away no digit.
func (e *MistakeError) Error() string {
	names := func(cells sudoku.CellSet) []string { return convert(slices.Collect(cells.All()), sudoku.Cell.String) }
	return phrases.MistakeError(names(e.Mistakes.Conflicts), names(e.Mistakes.Wrong), names(e.Mistakes.BadMarks))
}

// Check finds the mistakes in a position, at the cost of one [sudoku.Solve].
// Mistakes are a result and no error. The errors are those of Solve for the
// puzzle, and [sudoku.ErrDigit] for an entry above 9.
func Check(ctx context.Context, p Position) (Mistakes, error) {
	solution, err := p.solve(ctx)
	if err != nil {
		return Mistakes{}, err
	}
	return p.mistakes(&solution), nil
}

func (p *Position) solve(ctx context.Context) (sudoku.Grid, error) {
	if err := p.Entries.Validate(); errors.Is(err, sudoku.ErrDigit) {
		return sudoku.Grid{}, fmt.Errorf("entries: %w", err)
	}
	return sudoku.Solve(ctx, p.Puzzle)
}

func (p *Position) mistakes(solution *sudoku.Grid) (m Mistakes) {
	grid := p.Grid()
	var holding [10]sudoku.CellSet
	for c, digit := range grid {
		holding[digit] = holding[digit].With(sudoku.Cell(c))
	}
	for c := range sudoku.Cell(81) {
		switch entry := p.Entries[c]; {
		case p.Puzzle[c] != 0:
			if entry != 0 && entry != p.Puzzle[c] {
				m.Conflicts = m.Conflicts.With(c)
			}
		case entry == 0:
			if p.Eliminated[c].Has(int(solution[c])) {
				m.BadMarks = m.BadMarks.With(c)
			}
		case !c.Peers().Intersect(holding[entry]).Empty():
			m.Conflicts = m.Conflicts.With(c)
		case entry != solution[c]:
			m.Wrong = m.Wrong.With(c)
		}
	}
	return m
}
