package classic

import (
	"slices"

	"github.com/sudoku/sudoku/internal/scan"
)

// readGrid checks nine rows, cell by cell.
func readGrid(rows *[9]*row) scan.Find {
	f := scan.Find{Cells: make([]byte, 81), Line: rows[0].line, Format: rows[0].format, Tall: true}
	for _, r := range rows {
		if r.format != f.Format && r.mayFit() {
			f.Format = scan.Other
		}
	}
	columns, err := findColumns(rows)
	if err != nil {
		f.Err = err
		return f
	}
	var cells [81]*rowCell
	var kinds [marked + 1]int
	var blanks blankSet
	for i := range cells {
		if r := rows[i/9]; r.mayBeRule() {
			cells[i] = &r.cells[0]
		} else {
			cells[i] = &r.cells[columns[i%9]]
		}
		f.Cells[i], blanks = cells[i].digit, blanks|cells[i].blank
		kinds[cells[i].kind]++
	}
	// Among blanks, a few cells such as "12" are mistakes, not pencil marks.
	played := kinds[marked] + kinds[placed]
	f.Marked = played >= 9 || played >= 2 && kinds[empty] == 0
	for i, c := range cells {
		if c.kind == junk || c.kind == marked && !f.Marked {
			f.Err = scan.BadCell(scan.Position{Line: rows[i/9].line, Column: c.column}, scan.CellName(i, 9), []byte(c.text), 9)
			return f
		}
	}
	if f.Marked {
		f.Format = scan.Other
	}
	if f.Marked && kinds[placed] == 0 {
		var marks [81]markSet
		for i, c := range cells {
			marks[i] = c.allowed()
		}
		takeMarks(&f, &marks, scan.OnLine(f.Line))
	} else {
		f.Err = findLostCell(rows, &cells)
	}
	checkBlanks(&f, blanks)
	noteMargins(&f, rows)
	return f
}

// noteMargins notes what the rows have beside their cells, if that may be a rule: a note
// as long as a row after each, or walls that are not those of boxes.
func noteMargins(f *scan.Find, rows *[9]*row) {
	if !slices.ContainsFunc(rows[:], func(r *row) bool { return len(r.note) < 9 }) {
		f.Doubt("the map beside the rows, as of cages or regions,")
	}
	unlike := 0
	for _, r := range rows {
		if r.style.bars != rows[4].style.bars && !r.mayBeRule() {
			unlike++
		}
	}
	if unlike > 1 {
		f.Doubt("the uneven walls in the rows, as of cages or regions,")
	}
}

// findLostCell looks for a row that only has nine cells because a space or a
// last comma passed for one, in a grid that writes its blanks out.
func findLostCell(rows *[9]*row, cells *[81]*rowCell) *scan.Error {
	first, written, inner := -1, false, false
	for i, c := range cells {
		written = written || c.blank&^blankNothing != 0
		if c.isNothing() {
			inner = inner || i%9 < 8
			if first < 0 {
				first = i
			}
			if r := rows[i/9]; r.style.bars != rows[4].style.bars {
				return scan.OnLine(r.line).Errorf("row has %s, unlike the other rows", scan.Plural(r.style.bars, "bar"))
			}
		}
	}
	if first < 0 || !written {
		return nil
	}
	if r := rows[first/9]; !inner || r.style.bars == 2 || r.style.bars == 4 {
		return scan.OnLine(r.line).Errorf("%s is missing, in a grid that writes out its other blanks", scan.CellName(first, 9))
	}
	return nil
}

// findColumns says which nine fields of each row are its cells. The others must
// be row numbers, or empty all the way down.
func findColumns(rows *[9]*row) (columns [9]int, err *scan.Error) {
	columns = [9]int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	filled := make([]*row, 0, len(rows))
	for _, r := range rows {
		if !r.mayFit() {
			return columns, r.fault()
		}
		if !r.mayBeRule() {
			filled = append(filled, r)
		}
	}
	wide := slices.IndexFunc(filled, func(r *row) bool { return r.width > 9 })
	if wide < 0 || !slices.ContainsFunc(filled, func(r *row) bool { return !r.endsInDelimiters(9) }) {
		return columns, nil
	}
	width := filled[wide].width
	if odd := slices.IndexFunc(filled, func(r *row) bool { return r.width != width }); odd >= 0 {
		if usual := filled[len(filled)/2].width; usual > 9 && usual == width {
			return columns, scan.OnLine(filled[odd].line).Errorf("row has %s, unlike the other rows", scan.Plural(filled[odd].width, "field"))
		}
		return columns, filled[wide].fault()
	}

	best, ties := -1, 0
	for _, gap := range []int{0, 1} { // an empty column between the boxes
		for first := 0; first+9+2*gap <= width; first++ {
			var choice [9]int
			for i := range choice {
				choice[i] = first + i + i/3*gap
			}
			switch labels := labelsOutside(rows, width, choice[:]); {
			case labels > best:
				columns, best, ties = choice, labels, 0
			case labels == best:
				ties++
			}
		}
	}
	switch {
	case best < 0:
		return columns, filled[0].fault()
	case ties > 0:
		const cause = "rows have %d fields, and empty columns on both sides hide which nine are the grid"
		return columns, scan.OnLine(filled[0].line).Errorf(cause, width)
	}
	return columns, nil
}

// labelsOutside counts the columns of row numbers outside choice. It is -1 if
// one there holds anything else.
func labelsOutside(rows *[9]*row, width int, choice []int) (labels int) {
	for column := range width {
		if slices.Contains(choice, column) {
			continue
		}
		var digits [9]byte
		nothing := 0
		for i, r := range rows {
			digits[i] = '?'
			if r.mayBeRule() || r.cells[column].isNothing() {
				nothing++
			} else if c := r.cells[column]; c.kind == given || c.blank == blankZero {
				digits[i] = '0' + c.digit
			}
		}
		if isCountingUp(digits[:]) {
			labels++
		} else if nothing < len(rows) {
			return -1
		}
	}
	return labels
}

func isCountingUp(digits []byte) bool {
	return string(digits) == "123456789" || string(digits) == "012345678"
}
