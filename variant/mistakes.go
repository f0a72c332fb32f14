package variant

import (
	"context"
	"encoding/json"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic"
)

// Mistakes sorts a player's errors by kind. Each list is in reading order, no cell is
// in two, and the zero value means that there are none.
type Mistakes struct {
	_ struct{}

	// Conflicts are the entries that break a rule, as [Puzzle.Validate] sees it, or
	// overwrite a given. All the entries that take part in a clash are here, so the list
	// tells nothing about the solution.
	Conflicts []Cell `json:"conflicts"`

	// Wrong are the entries that break no rule, but differ from the solution.
	Wrong []Cell `json:"wrong"`

	// BadMarks are the empty cells whose true digit has been ruled out.
	BadMarks []Cell `json:"badmarks"`
}

// Empty reports whether there are no mistakes.
func (m Mistakes) Empty() bool { return len(m.Conflicts)+len(m.Wrong)+len(m.BadMarks) == 0 }

// Text names the cells in a sentence for each kind of mistake, and gives away no
// digit. With no mistake it returns "".
func (m Mistakes) Text(language logic.Language) string {
	catalogue := phrases.Catalogue(language)
	name := func(c Cell) string { return catalogue.Cell(c.Row+1, c.Col+1) }
	return catalogue.Mistakes(convert(m.Conflicts, name), convert(m.Wrong, name), convert(m.BadMarks, name))
}

// MarshalJSON writes all three lists as arrays, the empty ones too.
func (m Mistakes) MarshalJSON() ([]byte, error) {
	type plain Mistakes
	list := func(cells []Cell) []Cell { return append([]Cell{}, cells...) }
	return json.Marshal(plain{Conflicts: list(m.Conflicts), Wrong: list(m.Wrong), BadMarks: list(m.BadMarks)})
}

// A MistakeError is what [Hint] returns for a position with mistakes.
type MistakeError struct {
	_        struct{}
	Mistakes Mistakes `json:"mistakes"`
}

// Error names the cells by kind of mistake, and gives away no digit.
func (e *MistakeError) Error() string {
	m := &e.Mistakes
	return phrases.MistakeError(convert(m.Conflicts, Cell.String), convert(m.Wrong, Cell.String), convert(m.BadMarks, Cell.String))
}

// Check finds the mistakes in a position, at the cost of one [Solve]. Mistakes are a
// result and no error. The errors are those of Solve for the puzzle, and a
// [*sudoku.OptionError] for Entries or Eliminated of another size.
func Check(ctx context.Context, p Position) (Mistakes, error) {
	l, solution, err := p.solve(ctx)
	if err != nil {
		return Mistakes{}, err
	}
	return p.mistakes(l, &solution), nil
}

func (p *Position) mistakes(l *layout, solution *Grid) (m Mistakes) {
	grid := p.Grid()
	var clashing [maxCells]bool
	if !agrees(&grid, solution) {
		for conflict := range l.conflicts(&grid) {
			for _, c := range conflict.Cells {
				clashing[c.index(l.size)] = true
			}
		}
	}
	for i, right := range solution.cells() {
		switch c, entry := cellAt(i, l.size), p.Entries.digits[i]; {
		case p.Puzzle.Givens.digits[i] != 0:
			if entry != 0 && entry != right {
				m.Conflicts = append(m.Conflicts, c)
			}
		case entry == 0:
			if len(p.Eliminated) > 0 && p.Eliminated[i].Has(int(right)) {
				m.BadMarks = append(m.BadMarks, c)
			}
		case clashing[i]:
			m.Conflicts = append(m.Conflicts, c)
		case entry != right:
			m.Wrong = append(m.Wrong, c)
		}
	}
	return m
}

// agrees reports whether each digit of a grid is the solution's.
func agrees(grid, solution *Grid) bool {
	for i, digit := range grid.cells() {
		if digit != 0 && digit != solution.digits[i] {
			return false
		}
	}
	return true
}
