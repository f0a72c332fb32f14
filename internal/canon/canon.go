// Package canon finds the least grid among all that are equivalent to a given one.
//
// It writes the result cell by cell, depth first, and drops a branch as soon as
// it reads higher than the best grid so far. It branches on the transposition,
// the order of the stacks and each row, but on a column only when the digits
// force it to; see arrangement.
//
// # Repeats
//
// A branch that ends in a repeat of the best grid reveals a symmetry, which maps
// the branch that found the best onto this one from the choice at which they
// part. Nothing new lies beyond that choice on this side, so the search goes
// straight back to it: it is the latest choice during which a record was set.
// This keeps highly symmetric grids quick.
package canon

import "math/bits"

type row = [9]uint8

type search struct {
	rows *[9]row // the grid or its transpose

	best  [81]uint8
	known int // how much of best is valid; a gain drops what follows it
	gains int // how often a cell of best has been lowered or added

	records       int // how many branches have ended in a new best
	gainsAtRecord int

	probing bool // stop at the end of the row
	reached bool // a probe has come that far
}

// Least returns the bytewise least grid that comes from g by transposing,
// reordering bands, stacks and the lines within them, and renaming the digits.
// No value in g may be above 9.
func Least(g *[81]uint8) [81]uint8 {
	var views [2][9]row
	for c, digit := range g {
		views[0][c/9][c%9], views[1][c%9][c/9] = digit, digit
	}
	stackOrders := [...][3]uint8{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

	var s search
	var starts [12]arrangement
	var firstRows [12]rowSet
	for i := range starts {
		s.rows, starts[i] = &views[i/6], newArrangement(stackOrders[i%6])
		gains := s.gains
		firstRows[i] = s.leastRows(&starts[i], 0, s.nextRows(0))
		if s.gains != gains {
			clear(firstRows[:i])
		}
	}
	for i := range starts {
		s.rows = &views[i/6]
		s.chooseRow(&starts[i], 0, firstRows[i])
	}
	return s.best
}

// A rowSet has bit r set for row r.
type rowSet uint16

func (set rowSet) first() int   { return bits.TrailingZeros16(uint16(set)) }
func (set rowSet) rest() rowSet { return set & (set - 1) }

// nextRows returns the rows that may follow the used ones: the rest of a band
// that has been begun, or else all. Of equal rows in a band it keeps the first.
func (s *search) nextRows(used rowSet) rowSet {
	open := 0b111_111_111 &^ used
	for band := rowSet(0b111); band < 1<<9; band <<= 3 {
		if open&band != 0 && used&band != 0 {
			open &= band
		}
	}
	for left := open; left != 0; left = left.rest() {
		r := left.first()
		for twin := r + 1; twin%3 != 0; twin++ {
			if s.rows[twin] == s.rows[r] {
				open &^= 1 << twin
			}
		}
	}
	return open
}

// leastRows probes each of the rows as the one that begins at cell start, and
// returns those that read as low as the best. Looking before descending saves
// finishing grids that the next row tried would beat.
func (s *search) leastRows(a *arrangement, start int, rows rowSet) (least rowSet) {
	s.probing = true
	var next arrangement // in the loop, it would escape to the heap
	for ; rows != 0; rows = rows.rest() {
		gains := s.gains
		next = *a
		s.reached = false
		s.writeRow(&next, &s.rows[rows.first()], start, 0)
		if s.gains != gains {
			least = 0
		}
		if s.reached {
			least |= 1 << rows.first()
		}
	}
	s.probing = false
	return least
}

// chooseRow tries each of the rows as the one that begins at cell start.
func (s *search) chooseRow(a *arrangement, start int, rows rowSet) (repeat bool) {
	var next arrangement
	for records := s.records; rows != 0; rows = rows.rest() {
		next = *a
		next.used |= 1 << rows.first()
		if s.writeRow(&next, &s.rows[rows.first()], start, 0) && s.records == records {
			return true
		}
	}
	return false
}

// chooseColumn tries each column of its run at place p.
func (s *search) chooseColumn(a *arrangement, digits *row, start, p int) (repeat bool) {
	var next arrangement
	records := s.records
	for q, end := p, a.runEnd(p); q < end; q++ {
		next = *a
		next.fix(p, q)
		if s.writeRow(&next, digits, start, p) && s.records == records {
			return true
		}
	}
	return false
}

// writeRow writes the digits from place p on into the row that begins at cell
// start, and goes on from there. It changes a.
func (s *search) writeRow(a *arrangement, digits *row, start, p int) (repeat bool) {
	for p < 9 {
		var labels [3]uint8
		n := a.read(digits, p, &labels)
		if n == 0 {
			return s.chooseColumn(a, digits, start, p)
		}
		for _, label := range labels[:n] {
			if !s.write(start+p, label) {
				return false
			}
			p++
		}
	}
	return s.endRow(a, start+9)
}

// write puts a label in a cell of the result. It reports false if the result
// would then be higher than the best.
func (s *search) write(cell int, label uint8) bool {
	if cell < s.known && label >= s.best[cell] {
		return label == s.best[cell]
	}
	s.best[cell], s.known = label, cell+1
	s.gains++
	return true
}

// endRow goes on after a row that ends before the given cell.
func (s *search) endRow(a *arrangement, cell int) (repeat bool) {
	switch {
	case s.probing:
		s.reached = true
	case cell < len(s.best):
		rows := s.nextRows(a.used)
		if rows.rest() != 0 {
			rows = s.leastRows(a, cell, rows)
		}
		return s.chooseRow(a, cell, rows)
	case s.gains == s.gainsAtRecord:
		return true
	default:
		s.records++
		s.gainsAtRecord = s.gains
	}
	return false
}
