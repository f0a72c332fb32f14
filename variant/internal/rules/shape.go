package rules

import "fmt"

// A shape says which Cells and Values make a rule of some kind. A rule that has
// its shape may still be impossible to obey, like a cage of two cells that sum to 2.
type shape struct {
	Site     Site
	cells    span // how many
	values   span
	revisits bool // a cell may be listed twice

	// fault, if set, returns what else is wrong with a rule that has passed the
	// above, or "".
	fault func(*Layout, Rule) string
}

// maxSum keeps sums far from overflow. No rule within the limits can reach it.
const maxSum = MaxCells * MaxSize

var (
	oneCell   = exactly(1)
	someCells = span{1, MaxCells}
	oneValue  = exactly(1)

	wholeGrid = shape{Site: WholeGrid}
	inCell    = shape{Site: InCell, cells: oneCell}
	inCells   = shape{cells: someCells}
	plainLine = shape{Site: Line, cells: span{2, MaxCells}, revisits: true}
)

// fault returns what is wrong with a rule, or "".
func (l *Layout) fault(r Rule) string {
	if r.Kind == nil {
		return "there is no such kind"
	}
	s := &r.Kind.shape
	if !s.cells.meets(exactly(len(r.Cells))) {
		return wrongCount("cells", len(r.Cells), s.cells)
	}
	if !s.values.meets(exactly(len(r.Values))) {
		return wrongCount("values", len(r.Values), s.values)
	}
	var seen cellSet
	for _, c := range r.Cells {
		if !c.On(l.Size) {
			return fmt.Sprintf("%v is off the %[2]dx%[2]d grid", c, l.Size)
		}
		if !seen.add(c) && !s.revisits {
			return fmt.Sprintf("it lists %v twice", c)
		}
	}
	if s.fault == nil {
		return ""
	}
	return s.fault(l, r)
}

func wrongCount(what string, n int, want span) string {
	switch {
	case want.least == want.most:
		return fmt.Sprintf("its number of %s is %d, and must be %d", what, n, want.least)
	case n < want.least:
		return fmt.Sprintf("its number of %s is %d, and must be at least %d", what, n, want.least)
	}
	return fmt.Sprintf("its number of %s is %d, and must be at most %d", what, n, want.most)
}

// outOfRange returns the fault of a value that is not from least to most, or "".
func outOfRange(what string, value, least, most int) string {
	switch {
	case least <= value && value <= most:
		return ""
	case value < least && most == maxSum:
		return fmt.Sprintf("its %s is %d, and must be at least %d", what, value, least)
	}
	return fmt.Sprintf("its %s is %d, and must be from %d to %d", what, value, least, most)
}

func digitsFault(l *Layout, r Rule) string {
	for _, digit := range r.Values {
		if fault := outOfRange("digit", digit, 1, l.Size); fault != "" {
			return fault
		}
	}
	return ""
}
