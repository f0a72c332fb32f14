package generate

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/search"
)

// A Tally tells, for each digit in each cell, how many of a draft's solutions
// have it there.
type Tally struct {
	_     struct{}
	Draft sudoku.Grid `json:"draft"`
	Limit int         `json:"limit"` // a count that reaches it stands for at least as many

	// Counts is indexed by the cell, and then by the digit less one.
	Counts [81][9]int `json:"counts"`
}

// Solutions returns how many solutions have a digit in a cell, up to the limit.
// 0 means that it is impossible, and 1, if the limit is higher, that this clue
// finishes the puzzle. A clue of the draft is in all its solutions. A cell or a
// digit that is out of range gives 0.
func (t Tally) Solutions(cell sudoku.Cell, digit int) int {
	if uint(cell) >= 81 || digit < 1 || digit > 9 {
		return 0
	}
	return t.Counts[cell][digit-1]
}

// Possible returns the true candidates: for each empty cell, the digits that it
// holds in some solution. As in [sudoku.Grid.Candidates], a filled cell has none.
func (t Tally) Possible() (possible [81]sudoku.DigitSet) {
	for cell := range t.Counts {
		for i, count := range t.Counts[cell] {
			if count > 0 && t.Draft[cell] == 0 {
				possible[cell] = possible[cell].With(i + 1)
			}
		}
	}
	return possible
}

// Survey counts, up to a limit, the solutions that each further clue would leave
// a draft. A limit of 2 is enough to find the true candidates and the clues that
// finish the puzzle; a higher one shows which clues come close. It takes a few
// milliseconds at a limit of 100, and its memory does not grow with the limit.
//
// As for [sudoku.Count], a draft without a solution is no error: every count is 0.
// The error is [sudoku.ErrDigit], [sudoku.ErrOption] for a limit below 1, or the
// context's.
func Survey(ctx context.Context, draft sudoku.Grid, limit int) (Tally, error) {
	if limit < 1 {
		return Tally{}, search.Refuse("limit", "is %d, and must be at least 1", limit)
	}
	s := surveyor{kernel: kernel.Fastest(), tally: Tally{Draft: draft, Limit: limit}}
	if n, err := sudoku.Count(ctx, draft, 1); err != nil {
		return Tally{}, err
	} else if n == 0 {
		return s.tally, nil
	}
	s.kernel.Load(&s.rest, (*kernel.Grid)(&draft))
	for cell := range draft {
		for digit := uint8(1); digit <= 9; digit++ {
			if err := s.settle(ctx, cell, digit); err != nil {
				return Tally{}, err
			}
		}
	}
	return s.tally, nil
}

// A surveyor lists the solutions with one candidate after another, and counts each
// solution for all its cells. So most candidates reach the limit before their turn.
//
// If it lists all of a candidate's solutions, they join the tally and leave the
// board, and none is counted twice. If it stops at the limit they may come again,
// so they only count for the candidates that they bring to the limit.
type surveyor struct {
	kernel kernel.Kernel
	search kernel.Search
	rest   kernel.Board // its solutions are those that have not joined the tally
	tally  Tally

	// companions is how many candidates to try at once beside the one whose turn it
	// is. It creeps up, and falls back whenever they leave too few solutions.
	companions int
}

// setback is what a list that falls short takes off the number of companions.
const setback = 3

// settle makes one candidate's count final.
func (s *surveyor) settle(ctx context.Context, cell int, digit uint8) error {
	if !s.isOpen(&s.rest, cell, digit) {
		return nil
	}
	var board kernel.Board
	s.kernel.Place(&board, &s.rest, cell, digit)
	s.companions++
	if s.companions > 0 {
		if err := s.listWithCompanions(ctx, board, cell); err != nil || !s.isOpen(&s.rest, cell, digit) {
			return err
		}
		s.companions -= setback
	}
	var listed [81][9]int
	wanted := s.tally.Limit - s.tally.Counts[cell][digit-1]
	found, err := s.list(ctx, &board, wanted, &listed)
	if found < wanted {
		s.rest.Forbid(cell, digit)
	}
	s.add(&listed, found < wanted)
	return err
}

// isOpen reports whether a candidate is on a board, and below the limit.
func (s *surveyor) isOpen(board *kernel.Board, cell int, digit uint8) bool {
	return s.tally.Counts[cell][digit-1] < s.tally.Limit && board.Candidates(cell)>>digit&1 != 0
}

// listWithCompanions first places some open candidates of later cells too. If that
// leaves enough solutions, one list brings them all to the limit.
func (s *surveyor) listWithCompanions(ctx context.Context, board kernel.Board, after int) error {
	if s.kernel.Propagate(&board) != kernel.Open {
		return nil
	}
	var trial kernel.Board
	for cell, placed := len(s.tally.Counts)-1, 0; cell > after && placed < s.companions; cell-- {
		for digit := uint8(1); digit <= 9; digit++ {
			if !s.isOpen(&board, cell, digit) || board.Candidates(cell) == 1<<digit {
				continue
			}
			s.kernel.Place(&trial, &board, cell, digit)
			if s.kernel.Propagate(&trial) == kernel.Open {
				board, placed = trial, placed+1
			}
		}
	}
	var listed [81][9]int
	_, err := s.list(ctx, &board, s.tally.Limit, &listed)
	s.add(&listed, false)
	return err
}

// add counts some listed solutions: in full if they have left the board.
func (s *surveyor) add(listed *[81][9]int, gone bool) {
	for cell := range listed {
		for i, n := range &listed[cell] {
			if count := &s.tally.Counts[cell][i]; n >= s.tally.Limit-*count {
				*count = s.tally.Limit
			} else if gone {
				*count += n
			}
		}
	}
}

// list counts the digits of at most so many of a board's solutions.
func (s *surveyor) list(ctx context.Context, board *kernel.Board, most int, counts *[81][9]int) (found int, err error) {
	var (
		solved   kernel.Board
		solution kernel.Grid
	)
	for s.search.Start(s.kernel, board); found < most; found++ {
		if n, err := s.search.Advance(ctx, 1, &solved); n == 0 {
			return found, err
		}
		s.kernel.Store(&solution, &solved)
		for c, held := range &solution {
			counts[c][held-1]++
		}
	}
	return found, nil
}
