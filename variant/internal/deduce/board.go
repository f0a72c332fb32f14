package deduce

import (
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// digits is a set of digits or, in a view, of slots. Member n is bit n.
type digits = model.Digits

// A Board is a game on one model. It can be loaded again and again, and is not safe
// for concurrent use.
type Board struct {
	*geometry
	marks  []digits // each open cell's candidates; none for a filled cell
	filled []uint8  // each cell's digit; 0 for an open cell
	open   int

	memos     []memo      // by rung
	usedMemos int         // the rest are blank
	views     []houseView // by house; made when first needed

	changes   int    // counts the finders' successes
	trace     *trace // nil unless steps are being recorded
	supposing bool   // the board may have no solution, so the finders look for faults
	broken    bool   // they found one
	solution  []uint8
	child     *Board // for suppositions
	scratch

	ctx  context.Context //nolint:containedctx // for the length of one call
	err  error
	work int // since ctx was last asked
}

// A memo spares a rung the subjects that have nothing more to give. It stands in for the queue of a
// propagation engine, and costs nothing when a candidate is struck.
type memo struct {
	open int      // 1 + the number of open cells at its last whole sweep
	idle []uint64 // by subject: the signature at which it last gave nothing
}

// New returns a board for a model, to be loaded. The only error is the context's.
func New(ctx context.Context, m *model.Model) (*Board, error) {
	g, err := newGeometry(ctx, m)
	if err != nil {
		return nil, err
	}
	return g.newBoard(), nil
}

// newBoard returns a board that shares the geometry, as a supposition's does with its parent.
func (g *geometry) newBoard() *Board {
	cells := g.Size * g.Size
	return &Board{geometry: g, marks: make([]digits, cells), filled: make([]uint8, cells), memos: make([]memo, len(ladder))}
}

// Load starts a game with a digit, or 0, for each cell. An open cell's candidates are
// the digits that its filters allow and that no cell which it sees holds.
func (b *Board) Load(grid []uint8) {
	marks, filled := b.marks, b.filled
	copy(filled, grid)
	// The generator loads a board for each given that it tries to remove, so rows, columns and regions
	// take two plain passes: one gathers their digits, and one takes those from their cells.
	var inRow, inColumn, inRegion [32]digits
	size, open := b.Size, 0
	for row := range size {
		for column, digit := range filled[row*size:][:size] {
			bit := digits(1) << (digit & 31)
			inRow[row&31] |= bit
			inColumn[column&31] |= bit
			inRegion[b.region[row*size+column]&31] |= bit
		}
	}
	// Region 0 stands for the cells that are in none, which do not see each other for that.
	inRegion[0] = 0
	for row := range size {
		for column, digit := range filled[row*size:][:size] {
			cell, free := row*size+column, digits(0)
			if digit == 0 { // kept free of loads, so that it compiles to no branch
				free = ^free
			}
			marks[cell] = free & b.allowed[cell] &^ (inRow[row&31] | inColumn[column&31] | inRegion[b.region[cell]&31])
			open += int(free & 1)
		}
	}
	b.open = open
	// The remaining groups are those of rules, such as cages and diagonals.
	for i := 2*size + b.Regions; i < len(b.Groups); i++ {
		cells := b.Groups[i].Cells
		used := b.held(cells)
		for _, cell := range cells {
			marks[cell] &^= used
		}
	}
	b.forget()
}

// Candidates returns those of a cell.
func (b *Board) Candidates(cell int) model.Digits { return b.marks[cell] }

// RuleOut takes candidates from a cell.
func (b *Board) RuleOut(cell int, lost model.Digits) { b.marks[cell] &^= lost }

// Solved reports whether every cell is filled.
func (b *Board) Solved() bool { return b.open == 0 }

// forget clears the memos. They assume that the board only ever loses candidates, so this is due
// whenever some may have come back.
func (b *Board) forget() {
	b.broken = false
	for i := range b.memos[:b.usedMemos] {
		b.memos[i].open = 0
		clear(b.memos[i].idle)
	}
	b.usedMemos = 0
	for i := range b.views {
		b.views[i].confined = 0
	}
}

// copyFrom gives the board the cells of another, or of a snapshot.
func (b *Board) copyFrom(other *Board) {
	copy(b.marks, other.marks)
	copy(b.filled, other.filled)
	b.open = other.open
	b.forget()
}

// signature sums the cells' candidates as numbers. Candidates are only ever lost, so an equal sum
// means that nothing has changed. It is never 0, which marks a blank memo.
func (b *Board) signature(cells []int) uint64 {
	sum := uint64(1)
	for _, cell := range cells {
		sum += uint64(b.marks[cell])
	}
	return sum
}

// held returns the digits that fill some of the cells.
func (b *Board) held(cells []int) (set digits) {
	for _, cell := range cells {
		set |= 1 << (b.filled[cell] & 31)
	}
	return set &^ 1
}

// domain returns a cell's candidates, or its digit.
func (b *Board) domain(cell int) digits { return (b.marks[cell] | 1<<(b.filled[cell]&31)) &^ 1 }

// place fills a cell, and takes its digit from the cell's peers. Here and elsewhere, "& 31" only
// spares a shift or an index its bounds check.
func (b *Board) place(cell, digit int) {
	marks, bit := b.marks, digits(1)<<(digit&31)
	if b.trace != nil {
		b.trace.placed = Marks{cell, bit}
		if b.trace.dry {
			return
		}
	}
	marks[cell], b.filled[cell] = 0, uint8(digit)
	for i, word := range b.Sees[cell] {
		for ; word != 0; word &= word - 1 {
			marks[i*64+bits.TrailingZeros64(word)] &^= bit
		}
	}
	b.open--
	b.changes++
}

// strike takes digits from a cell, and tells the trace of those that it had.
func (b *Board) strike(cell int, lost digits) {
	lost &= b.marks[cell]
	if lost == 0 {
		return
	}
	if b.trace != nil {
		if only := b.trace.only; only != nil && only.within != nil && !slices.Contains(only.within, cell) {
			return
		}
		b.trace.struck = append(b.trace.struck, Marks{cell, lost})
		if b.trace.dry {
			return
		}
	}
	b.marks[cell] ^= lost
	b.changes++
}

// strikeSeeing takes digits from the cells that see all of some cells.
func (b *Board) strikeSeeing(lost digits, cells ...int) {
	for i := range b.Words {
		// Intersect the cells' sets of peers, one word at a time.
		word := ^uint64(0)
		for _, cell := range cells {
			word &= b.Sees[cell][i]
		}
		for ; word != 0; word &= word - 1 {
			if cell := i*64 + bits.TrailingZeros64(word); b.marks[cell]&lost != 0 {
				b.strike(cell, lost)
			}
		}
	}
}

// begin starts a call that a context can stop.
func (b *Board) begin(ctx context.Context) { b.ctx, b.err = ctx, stop.Err(ctx) }

// stopped counts some work, in units of a few nanoseconds, and reports whether the
// context has ended.
func (b *Board) stopped(work int) bool {
	b.work += work
	if b.work > 1<<13 && b.err == nil {
		b.work, b.err = 0, stop.Err(b.ctx)
	}
	return b.err != nil
}
