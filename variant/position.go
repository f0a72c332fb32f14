package variant

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/deduce"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Position is a game in progress.
type Position struct {
	_      struct{}
	Puzzle Puzzle `json:"puzzle"`

	// Entries holds the player's digits. It may repeat the givens or leave their cells
	// empty. Unless it is empty, it has the puzzle's size. JSON leaves out the zero value,
	// which is a 9x9 grid.
	Entries Grid `json:"entries,omitzero"`

	// Eliminated is empty, or holds for each cell, row by row, the digits that the player
	// has ruled out of it. Those that [Position.Candidates] drops anyway need not be listed,
	// and those of a filled cell are ignored. Pencil marks that are only half written are no
	// eliminations.
	Eliminated []DigitSet `json:"eliminated,omitempty"`
}

// Apply returns the position after a step: its placements are entered and its
// eliminations marked. p stays as it was. It does not check the step, but skips
// candidates that are off the grid, are no digit of it, or lie on a given.
func (p Position) Apply(step Step) Position {
	size := p.Puzzle.Givens.size()
	free := func(c Candidate) bool { return c.on(size) && p.Puzzle.Givens.digits[c.Cell.index(size)] == 0 }
	if p.Entries == emptyGrid(p.Entries.size()) {
		p.Entries = emptyGrid(size)
	}
	for _, c := range step.Place {
		if free(c) {
			p.Entries = p.Entries.With(c.Cell, c.Digit)
		}
	}
	if slices.ContainsFunc(step.Eliminate, free) {
		p.Eliminated = slices.Concat(p.Eliminated, make([]DigitSet, max(0, size*size-len(p.Eliminated))))
	}
	for _, c := range step.Eliminate {
		if i := c.Cell.index(size); free(c) {
			p.Eliminated[i] = p.Eliminated[i].With(c.Digit)
		}
	}
	return p
}

// Grid returns the givens and the entries together. A given wins over an entry, and
// entries of another size than the puzzle's are left out.
func (p Position) Grid() Grid {
	grid := p.Puzzle.Givens
	for i, given := range grid.cells() {
		if given == 0 && p.Entries.size() == grid.size() {
			grid.digits[i] = p.Entries.digits[i]
		}
	}
	return grid
}

// Candidates returns, row by row, the digits that each empty cell may still take. They
// are a game's automatic notes, and what hints start from: all digits but the Eliminated
// ones, those that a rule on that one cell forbids, such as [Odd], and those of the cells
// that it sees. Two cells see each other if they share a row, column or region, or if a
// rule forbids repeats among them, as a [Cage] or [AntiKnight] does. What sums, dots and
// lines forbid is left for the player to work out. A malformed position has nil.
func (p Position) Candidates() []DigitSet {
	l, err := p.layout()
	if err != nil {
		return nil
	}
	// The only error is the context's. Nothing can stop this call, so it spares the board
	// the rules that take no candidates: there may be millions of pairs.
	m, _ := l.Compile(context.Background())
	board, _ := p.board(context.Background(), &model.Model{Size: m.Size, Regions: m.Regions, Filters: m.Filters, Groups: m.Groups})
	candidates := make([]DigitSet, l.size*l.size)
	for i := range candidates {
		candidates[i].mask = uint32(board.Candidates(i))
	}
	return candidates
}

// Solved reports whether the game is finished: every cell is filled, no rule is
// broken, and no entry overwrites a given. It does not search.
func (p Position) Solved() bool {
	grid := p.Grid()
	for i, entry := range p.Entries.cells() {
		if entry != 0 && entry != grid.digits[i] {
			return false
		}
	}
	p.Puzzle.Givens = grid
	return !slices.Contains(grid.cells(), 0) && p.check() == nil && p.Puzzle.Validate() == nil
}

// MarshalJSON writes an object. It refuses with [sudoku.ErrOption] what could not be read back:
// Entries or Eliminated that do not fit the puzzle's size, and what [Puzzle.MarshalJSON] refuses.
//
// A struct that embeds a Position takes over this method and [Position.UnmarshalJSON], and so
// would neither write nor read its own fields: give the Position a field name there.
func (p Position) MarshalJSON() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	type fields Position // without this method
	return marshalUnescaped(fields(p))
}

// UnmarshalJSON replaces p with the position in a JSON object, which must have the key "puzzle".
// Its "entries" and "eliminated" may be left out, and are [sudoku.ErrOption] if they do not fit
// the puzzle's size. On an error p stays as it was.
func (p *Position) UnmarshalJSON(data []byte) error {
	var read struct {
		Puzzle     *Puzzle
		Entries    Grid
		Eliminated eliminations
	}
	if err := json.Unmarshal(data, &read); err != nil {
		return notA("position", err)
	}
	if read.Puzzle == nil {
		return search.Refuse("Puzzle", "is missing from %.20s", data)
	}
	position := Position{Puzzle: *read.Puzzle, Entries: read.Entries, Eliminated: read.Eliminated}
	if err := position.check(); err != nil {
		return err
	}
	*p = position
	return nil
}

// eliminations are counted before they are decoded.
type eliminations []DigitSet

func (e *eliminations) UnmarshalJSON(data []byte) error {
	var count census
	count.add(data)
	if count.items[1] > maxCells || count.items[2] > maxCells*MaxSize {
		return search.Refuse("Eliminated", "has more entries or digits than any grid")
	}
	return json.Unmarshal(data, (*[]DigitSet)(e))
}

// check refuses a player's parts that do not fit the puzzle.
func (p *Position) check() error {
	size := p.Puzzle.Givens.size()
	if own := p.Entries.size(); own != size && p.Entries != emptyGrid(own) {
		return search.Refuse("Entries", "is a %dx%[1]d grid, and the puzzle %dx%[2]d", own, size)
	}
	if n := len(p.Eliminated); n != 0 && n != size*size {
		return search.Refuse("Eliminated", "has %d entries, and needs one for each of the %d cells", n, size*size)
	}
	return nil
}

func (p *Position) layout() (*layout, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	return newLayout(&p.Puzzle)
}

func (p *Position) board(ctx context.Context, m *model.Model) (*deduce.Board, error) {
	board, err := deduce.New(ctx, m)
	if err != nil {
		return nil, err
	}
	grid := p.Grid()
	board.Load(grid.cells())
	for i, digits := range p.Eliminated {
		board.RuleOut(i, model.Digits(digits.mask))
	}
	return board, nil
}

func (p *Position) solve(ctx context.Context) (l *layout, solution Grid, err error) {
	l, err = p.layout()
	if err == nil {
		solution, err = Solve(ctx, p.Puzzle)
	}
	return l, solution, err
}
