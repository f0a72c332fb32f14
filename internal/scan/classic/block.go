package classic

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A block gathers rows into grids. Most often the ninth row ends a grid at once.
// It waits for more only if the gaps between the rows are irregular, or if some
// rows are doubtful: "---------" and ",,,,,,,," may be empty rows or separators,
// and "1 2 3 4 5 6 7 8 9" may be a header. Then it takes the reading under which
// the rows come out even.
type block struct {
	out  func(*scan.Find)
	rows []row
	gap  int // blank lines, rules and comments since the last row

	grids    int  // taken since the last gap or title
	spacing  int  // doubtful rows that were skipped before the last of them
	skipping bool // the rest of a grid of another size
	spare    [][]rowCell
}

// lookAhead is how many rows settle a doubt: two grids with their separators.
const lookAhead = 27

// isOpen reports whether the last line was a row of an unfinished grid.
func (b *block) isOpen() bool { return b.gap == 0 && len(b.rows) < 9 && b.doubtful() < len(b.rows) }

func (b *block) add(r *row, title keys.Role) {
	b.skipping = b.skipping && !r.mayFit()
	if b.skipping {
		return
	}
	if len(b.rows) == 1 && b.rows[0].style != r.style && b.rows[0].mayBeHeader() {
		title = b.rows[0].title
		b.drop(1)
	}
	if len(b.rows) == 0 && b.gap > 0 {
		b.grids = 0
	}
	kept := *r
	kept.gap, kept.title, kept.cells, b.gap = b.gap, title, nil, 0
	if n := len(b.spare); n > 0 {
		kept.cells, b.spare = b.spare[n-1][:0], b.spare[:n-1]
	}
	kept.cells = append(kept.cells, r.cells...)
	b.rows = append(b.rows, kept)
	b.dropRules()
	if b.doubtful() > lookAhead {
		b.drop(1)
	}
	for len(b.rows) >= 9 {
		if first := b.rows[:9]; hasRegularGaps(first) && b.doubtful() == 0 && !slices.ContainsFunc(first, mayBeRule) {
			b.take(window{})
		} else if len(b.rows) >= b.doubtful()+lookAhead {
			b.settle(false)
		} else {
			break
		}
	}
}

// pause notes a blank line, a rule or a comment. These may stand within a grid,
// but a gap wider than any within it ends it.
func (b *block) pause() {
	b.gap++
	if len(b.rows) >= 9 && b.gap > widestGap(b.rows) {
		b.end()
	}
}

// end notes anything that cannot stand within a grid.
func (b *block) end() {
	for len(b.rows) > 0 {
		b.settle(true)
	}
	b.grids, b.skipping = 0, false
}

func mayBeRule(r row) bool { return r.mayBeRule() }

// doubtful counts the rows at the top that may not be part of a grid.
func (b *block) doubtful() int {
	headers := 0 // two may meet: the labels below one grid and above the next
	for i := range b.rows {
		r := &b.rows[i]
		if headers < 2 && r.mayBeHeader() {
			headers++
			continue
		}
		isOdd := i == 0 && len(b.rows) > 1 && r.format == scan.Block && r.style != b.rows[1].style && r.mayFit() // an id of nine digits
		if !r.mayBeRule() && !isOdd {
			return i
		}
	}
	return len(b.rows)
}

// dropRules turns into gaps the rows of dashes in a grid that has another blank.
func (b *block) dropRules() {
	var used blankSet
	for i := range b.rows {
		if r := &b.rows[i]; !r.mayBeRule() && (i > 0 || !r.mayBeHeader()) {
			used |= r.blanks
		}
	}
	for i := len(b.rows) - 1; i >= 0 && used != 0; i-- {
		if r := &b.rows[i]; r.mayBeRule() && r.blanks&used == 0 {
			if i+1 < len(b.rows) {
				b.rows[i+1].gap += r.gap + 1
			} else {
				b.gap += r.gap + 1
			}
			b.rows = slices.Delete(b.rows, i, i+1)
		}
	}
}

func (b *block) drop(n int) {
	for i := range b.rows[:n] {
		b.spare = append(b.spare, b.rows[i].cells)
	}
	b.rows = slices.Delete(b.rows, 0, n)
}

// settle takes the best window, or else reports the rows at the top. If final,
// no more rows will come.
func (b *block) settle(final bool) {
	doubtful := b.doubtful()
	if doubtful == len(b.rows) && (doubtful != 9 || b.grids > 0) {
		b.drop(doubtful)
		return
	}
	// Grids are mostly spaced alike, and mostly by one row.
	usual := -1
	if b.grids == 1 {
		usual = 1
	} else if b.grids > 1 {
		usual = b.spacing
	}
	switch best, fit, tied := bestWindow(b.rows, doubtful, usual, final); {
	case fit == misfit:
		b.reject(doubtful, final)
	case tied:
		const cause = "cannot tell the grid's empty rows from the separators round it; write a dot or 0 in each empty cell"
		f := scan.Failure(scan.OnLine(b.rows[best.skip].line).Errorf(cause), scan.Other)
		b.out(&f)
		b.drop(best.end())
	default:
		b.take(best)
	}
}

func (b *block) take(w window) {
	var rows [9]*row
	for i := range rows {
		rows[i] = &b.rows[w.skip+i]
		if w.banded {
			rows[i] = &b.rows[w.skip+i+i/3]
		}
	}
	f := readGrid(&rows)
	switch {
	case f.Err != nil || f.Format != scan.Other:
	case beginsWithHeader(&rows, sudoku.Grid(f.Cells)):
		if w.end() < len(b.rows) && b.rows[w.end()].gap == 0 { // the ninth row is there after all
			b.drop(w.skip + 1)
			return
		}
		f.Err = scan.OnLine(f.Line).Errorf("grid has 8 rows below its header, not 9")
	case rows[8].gap > rows[7].gap && (rows[8].mayBeHeader() || rows[8].mayBeRule()):
		f.Err = scan.OnLine(f.Line).Errorf("grid has 8 rows, not 9") // the ninth heads the next grid
	}
	f.Role = b.rows[0].title
	b.out(&f)
	b.skipping = !slices.ContainsFunc(rows[:], (*row).mayFit)
	b.grids, b.spacing = b.grids+1, w.skip
	b.drop(w.end())
}

// beginsWithHeader reports whether the first row gives itself away as a header:
// a rule sets it off, or it counts up and is the cause of conflicts.
func beginsWithHeader(rows *[9]*row, grid sudoku.Grid) bool {
	countsUp := rows[0].mayBeHeader()
	if (countsUp || rows[0].mayBeRule()) && rows[1].gap > rows[2].gap {
		return true
	}
	if !countsUp || grid.Validate() == nil {
		return false
	}
	var raised sudoku.Grid // with its bands as they are if the last row is the missing one
	copy(raised[:], grid[9:])
	clear(grid[:9])
	return grid.Validate() == nil || raised.Validate() == nil
}

// reject reports the rows above the widest gap, where the next grid may begin.
func (b *block) reject(doubtful int, final bool) {
	n := len(b.rows)
	if !final || n >= 9 {
		widest := 1
		for i := 1; i < len(b.rows) && (i <= doubtful+9 || n == len(b.rows)); i++ {
			if b.rows[i].gap >= widest {
				n, widest = i, b.rows[i].gap
			}
		}
	}
	if rows := b.rows[:n]; n > doubtful {
		f := scan.Failure(scan.OnLine(rows[0].line).Errorf("grid has %s, not 9", scan.Plural(n, "row")), rows[0].format)
		if n == 1 && rows[0].width != 9 && rows[0].width != 16 && !rows[0].mayHaveSpacesAsBlanks() {
			f.Err = scan.OnLine(rows[0].line).Errorf("row has %s, not 9; a puzzle on one line has 81", scan.Plural(rows[0].width, "cell"))
		} else if i := slices.IndexFunc(rows, func(r row) bool { return !r.mayFit() }); i >= 0 {
			f.Err = rows[i].fault()
		}
		b.out(&f)
	}
	b.drop(n)
}
