package variant

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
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
	// which is a 9x9 grid. So make moves with [Position.Enter], which knows the puzzle's size.
	Entries Grid `json:"entries,omitzero"`

	// Eliminated is empty, or holds for each cell, row by row, the digits that the player
	// has ruled out of it. Those that [Position.Candidates] drops anyway need not be listed,
	// and those of a filled cell are ignored. Pencil marks that are only half written are no
	// eliminations.
	Eliminated []DigitSet `json:"eliminated,omitempty"`
}

// Enter returns the position with a digit in a cell; 0 erases. p stays as it was. The digit may
// be wrong, or break a rule: [Check] tells.
//
// A digit that the grid lacks is [sudoku.ErrDigit]. A cell that is off the grid or holds a given
// is a [*sudoku.OptionError], as are Entries or Eliminated of another size. With an error it
// returns p.
func (p Position) Enter(c Cell, digit int) (Position, error) {
	size := p.Puzzle.Givens.size()
	switch err := p.check(); {
	case err != nil:
		return p, err
	case !c.on(size):
		return p, search.Refuse("cell", "is %v, which is off the %dx%[2]d grid", c, size)
	case digit < 0 || digit > size:
		return p, fmt.Errorf("%w: %v cannot hold %d in a %dx%[4]d grid", sudoku.ErrDigit, c, digit, size)
	case p.Puzzle.Givens.At(c) != 0:
		return p, search.Refuse("cell", "is %v, which holds a given", c)
	}
	if p.Entries.size() != size {
		p.Entries = emptyGrid(size)
	}
	p.Entries = p.Entries.With(c, digit)
	return p, nil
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

// Combinations returns the sets of digits that a [Cage] may still hold, in the order of a killer
// table: 1+9 before 2+8. rule is its index in the puzzle's Rules. Each set has the cage's sum, and
// can be dealt out so that every cell has its own digit or one of its [Position.Candidates].
//
// It returns nil for a rule that is no cage with a sum, and for a malformed position.
func (p Position) Combinations(rule int) []DigitSet {
	cage := phrases.At(p.Puzzle.Rules, rule)
	if cage.Kind != KindCage {
		return nil
	}
	candidates, grid := p.Candidates(), p.Grid()
	if candidates == nil || len(cage.Cells) > grid.size() {
		return nil
	}
	domains := convert(cage.Cells, func(c Cell) model.Digits {
		return model.Digits(candidates[c.index(grid.size())].With(grid.At(c)).mask)
	})
	return convert(deduce.Combinations(domains, cage.Values[0]), digitSetOf)
}

// Peers returns, in reading order, the cells that cannot hold the same digit as c: those of its
// row, column and region, and of each rule that forbids repeats, as a [Cage] or [AntiKnight] does.
// It returns nil for a cell off the grid, and for a malformed puzzle.
func (p Puzzle) Peers(c Cell) []Cell {
	l, err := newLayout(&p)
	if err != nil || !c.on(l.size) {
		return nil
	}
	m, _ := l.Compile(context.Background()) // the only error is the context's
	var index model.Index
	index.Build(&model.Model{Size: m.Size, Groups: m.Groups})
	return convert(index.Peers[c.index(l.size)], func(peer uint16) Cell { return cellAt(int(peer), l.size) })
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
