package dlx

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/sudoku/sudoku/internal/search"
)

// maxSize bounds the items of a matrix, and the entries of all its rows. It
// keeps every link within 32 bits, and a search within a 32-bit address space.
const maxSize = 1 << 24

// patience is how many dead ends set off the guard. Tilings are slower under
// the guard, and seldom meet as many between two solutions.
const patience = 1 << 14

// A Matrix is an exact-cover problem. Its items are numbered from 0, the
// primary ones first. The zero value has no items, and so one solution, which
// is empty.
//
// A search works on links of its own and leaves the Matrix as it is, however
// it ends, and does not see rows that are added while it runs. A Matrix must
// not be used from several goroutines at once.
type Matrix struct {
	primary, secondary int
	entries            []uint32 // the items of all rows, one row after another
	ends               []uint32 // where each row ends in entries
}

// New returns a matrix with no rows, whose items 0 to primary-1 must be covered
// exactly once and whose next secondary items may be covered at most once.
//
// If a size is negative, or there are more than 2²⁴ items, every method returns
// [sudoku.ErrOption].
func New(primary, secondary int) *Matrix {
	return &Matrix{primary: primary, secondary: secondary}
}

func (m *Matrix) checkSizes() error {
	switch {
	case m == nil:
		return search.Refuse("Matrix", "is nil")
	case m.primary < 0:
		return search.Refuse("primary", "is %d, and cannot be negative", m.primary)
	case m.secondary < 0:
		return search.Refuse("secondary", "is %d, and cannot be negative", m.secondary)
	case m.primary > maxSize-m.secondary:
		return search.Refuse("primary", "is %d, and with the %d secondary items is above %d", m.primary, m.secondary, maxSize)
	}
	return nil
}

// AddRow adds an option that covers the given items, in any order, and returns
// its number. Rows count from 0, and equal rows are different options. It takes
// the time to sort the items, and does not keep the slice.
//
// It returns -1 and [sudoku.ErrOption], and adds nothing, if an item is out of
// range or repeated, if none is primary (no search would choose the row), or if
// all rows together would have more than 2²⁴ entries.
func (m *Matrix) AddRow(items ...int) (row int, err error) {
	if err := m.checkSizes(); err != nil {
		return -1, err
	}
	row = len(m.ends)
	sorted := slices.Clone(items)
	slices.Sort(sorted)
	if err := m.checkRow(sorted); err != nil {
		return -1, search.Refuse("items", "cannot make row %d: %v", row, err)
	}
	for _, item := range sorted {
		m.entries = append(m.entries, uint32(item))
	}
	m.ends = append(m.ends, uint32(len(m.entries)))
	return row, nil
}

func (m *Matrix) checkRow(sorted []int) error {
	for i, item := range sorted {
		if total := m.primary + m.secondary; item < 0 || item >= total {
			return fmt.Errorf("item %d is out of range for %d items", item, total)
		}
		if i > 0 && item == sorted[i-1] {
			return fmt.Errorf("item %d is repeated", item)
		}
	}
	if len(sorted) == 0 || sorted[0] >= m.primary {
		return fmt.Errorf("none of its %d items is primary", len(sorted))
	}
	if len(sorted) > maxSize-len(m.entries) {
		return fmt.Errorf("the matrix would have more than %d entries", maxSize)
	}
	return nil
}

// Solutions yields every solution once, in no promised order, as row numbers
// in ascending order. Each slice is the caller's to keep.
//
// An error ends the sequence: [sudoku.ErrOption] for bad sizes, or the
// context's. A search takes memory in proportion to the items and entries, and
// in the worst case exponential time. It stops within about a millisecond, also while
// it sets that memory up, unless a single row or solution is so long that it alone
// takes more.
func (m *Matrix) Solutions(ctx context.Context) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		s, err := m.newSearch(ctx)
		if err != nil {
			yield(nil, err)
			return
		}
		for s.next() {
			rows := slices.AppendSeq(make([]int, 0, len(s.levels)), s.chosen)
			slices.Sort(rows)
			if !yield(rows, nil) {
				return
			}
		}
		if s.watch.err != nil {
			yield(nil, s.watch.err)
		}
	}
}

// Count returns the number of solutions, or limit if there are more. It costs
// what [Matrix.Solutions] does, but allocates nothing for a solution.
//
// It returns [sudoku.ErrOption] for bad sizes or a limit below 1. If the
// context ends first, it returns the count so far with the context's error.
func (m *Matrix) Count(ctx context.Context, limit int) (int, error) {
	if limit < 1 {
		return 0, search.Refuse("limit", "is %d, and must be at least 1", limit)
	}
	s, err := m.newSearch(ctx)
	if err != nil {
		return 0, err
	}
	count := 0
	for count < limit && s.next() {
		count++
	}
	return count, s.watch.err
}

func (m *Matrix) newSearch(ctx context.Context) (backtracker, error) {
	if err := m.checkSizes(); err != nil {
		return backtracker{}, err
	}
	w := newWatch(ctx)
	l := newLinks(w, m.primary, m.secondary, len(m.entries))
	for row, start := 0, uint32(0); row < len(m.ends) && w.err == nil; row, start = row+1, m.ends[row] {
		l.addOption(m.entries[start:m.ends[row]])
	}
	s := newSearch(l, guard{weighAt: patience, restartAt: patience})
	return s, w.err
}
