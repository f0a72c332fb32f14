package fpuzzles

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
)

// A layout is the shape of a key's entries. A key without one is a switch.
type layout interface {
	// read returns an entry's rules, without their Kind. With errUnread they are
	// valid, but leave out the entry's value.
	read(e entry, size int) ([]variant.Rule, error)

	// write needs a well-formed rule, or one that read has returned.
	write(r variant.Rule, size int) entry
}

var errUnread = errors.New("its value is not read")

func missing(field string) ([]variant.Rule, error) { return nil, fmt.Errorf("it has no %q", field) }

func rule(cells []place, values ...int) []variant.Rule {
	return []variant.Rule{{Cells: convert[variant.Cell](cells), Values: values}}
}

// numberOr reads a value that must be a number if it is there.
func (e entry) numberOr(usual int) (int, error) {
	if n, ok := e.Value.number(); ok {
		return n, nil
	} else if e.Value != "" {
		return 0, fmt.Errorf("its value %.20q is not a whole number", e.Value)
	}
	return usual, nil
}

// unread is errUnread if the entry has a value.
func (e entry) unread() error {
	if e.Value != "" {
		return errUnread
	}
	return nil
}

type oneCell struct{}

func (oneCell) read(e entry, _ int) ([]variant.Rule, error) {
	if e.Cell == nil {
		return missing("cell")
	}
	return rule([]place{*e.Cell}), e.unread()
}

func (oneCell) write(r variant.Rule, _ int) entry { return entry{Cell: (*place)(&r.Cells[0])} }

type group struct{}

func (group) read(e entry, _ int) ([]variant.Rule, error) { return e.groupRule(e.unread()) }

func (group) write(r variant.Rule, _ int) entry { return entry{Cells: convert[place](r.Cells)} }

// groupRule makes no rule of a group that the setter has emptied.
func (e entry) groupRule(err error, values ...int) ([]variant.Rule, error) {
	switch {
	case e.Cells == nil:
		return missing("cells")
	case len(e.Cells) == 0:
		return nil, nil
	}
	return rule(e.Cells, values...), err
}

// valued writes a rule's cells, and its value unless that is the usual one.
func valued(r variant.Rule, usual int) entry {
	e := entry{Cells: convert[place](r.Cells)}
	if r.Values[0] != usual {
		e.Value = clueOf(r.Values[0])
	}
	return e
}

type cage struct{}

func (cage) read(e entry, _ int) ([]variant.Rule, error) {
	if sum, ok := e.Value.number(); ok {
		return e.groupRule(nil, sum)
	}
	return e.groupRule(e.unread(), 0)
}

func (cage) write(r variant.Rule, _ int) entry { return valued(r, 0) }

// A rootCage is a drawn cage with a value such as "DR5".
type rootCage struct{}

func (e entry) digitalRoot() (root int, ok bool) {
	digits, marked := strings.CutPrefix(string(e.Value), "DR")
	if !marked {
		return 0, false
	}
	return clue(strings.TrimSpace(digits)).number()
}

func (rootCage) read(e entry, _ int) ([]variant.Rule, error) {
	root, _ := e.digitalRoot()
	return e.groupRule(nil, root)
}

func (rootCage) write(r variant.Rule, _ int) entry {
	return entry{Cells: convert[place](r.Cells), Value: "DR" + clueOf(r.Values[0])}
}

type dot struct{ usual int }

func (d dot) read(e entry, _ int) ([]variant.Rule, error) {
	n, err := e.numberOr(d.usual)
	return e.groupRule(err, n)
}

func (d dot) write(r variant.Rule, _ int) entry { return valued(r, d.usual) }

type xv struct{}

func (xv) read(e entry, _ int) ([]variant.Rule, error) {
	switch e.Value {
	case "":
		return nil, nil
	case "X", "x":
		return e.groupRule(nil, 10)
	case "V", "v":
		return e.groupRule(nil, 5)
	}
	return nil, fmt.Errorf("its value %.20q is neither X nor V", e.Value)
}

func (xv) write(r variant.Rule, _ int) entry {
	return entry{Cells: convert[place](r.Cells), Value: map[int]clue{10: "X", 5: "V"}[r.Values[0]]}
}

type clone struct{}

func (clone) read(e entry, _ int) ([]variant.Rule, error) {
	if len(e.Cells) != len(e.CloneCells) {
		return nil, fmt.Errorf(`it has %d "cells" but %d "cloneCells"`, len(e.Cells), len(e.CloneCells))
	}
	e.Cells = append(slices.Clip(e.Cells), e.CloneCells...)
	return e.groupRule(e.unread(), len(e.CloneCells))
}

func (clone) write(r variant.Rule, _ int) entry {
	cells := convert[place](r.Cells)
	return entry{Cells: cells[:r.Values[0]], CloneCells: cells[r.Values[0]:]}
}

type quadruple struct{}

func (quadruple) read(e entry, _ int) ([]variant.Rule, error) {
	return e.groupRule(e.unread(), append([]int(nil), e.Values...)...)
}

func (quadruple) write(r variant.Rule, _ int) entry {
	return entry{Cells: convert[place](r.Cells), Values: append([]int{}, r.Values...)}
}

type line struct{ hasValue bool }

func (l line) read(e entry, _ int) (rules []variant.Rule, err error) {
	if e.Lines == nil {
		return missing("lines")
	}
	var values []int
	if err = e.unread(); l.hasValue {
		values = make([]int, 1)
		values[0], err = e.numberOr(0)
	}
	for _, cells := range e.Lines {
		if len(cells) > 1 { // a single cell is a stray click
			rules = append(rules, rule(cells, slices.Clone(values)...)...)
		}
	}
	return rules, err
}

func (l line) write(r variant.Rule, _ int) entry {
	e := entry{Lines: [][]place{convert[place](r.Cells)}}
	if l.hasValue {
		e.Value = valued(r, 0).Value
	}
	return e
}

// A sign is a thermometer of two cells side by side. Its rule lists the greater first.
type sign struct{}

func (sign) read(e entry, _ int) (rules []variant.Rule, _ error) {
	for _, cells := range e.Lines {
		if len(cells) == 2 && signTowards(cells[1], cells[0]) != "" {
			rules = append(rules, rule([]place{cells[1], cells[0]})...)
		}
	}
	return rules, nil
}

func (sign) write(r variant.Rule, _ int) entry {
	return entry{Lines: [][]place{{place(r.Cells[1]), place(r.Cells[0])}}}
}

// An arrow's lines each begin with a cell of the bulb.
type arrow struct{}

func (arrow) read(e entry, _ int) (rules []variant.Rule, err error) {
	if e.Cells == nil {
		return missing("cells")
	}
	for _, cells := range e.Lines {
		if len(cells) < 2 {
			continue
		}
		if len(e.Cells) == 0 || len(e.Cells) > longestBulb { // checked here, as each line copies it
			return nil, fmt.Errorf("%w: its bulb has %d cells, and must have 1 to %d", sudoku.ErrOption, len(e.Cells), longestBulb)
		}
		rules = append(rules, rule(slices.Concat(e.Cells, cells[1:]), len(e.Cells))...)
	}
	return rules, e.unread()
}

const longestBulb = 3

func (arrow) write(r variant.Rule, _ int) entry {
	cells := convert[place](r.Cells)
	bulb, shaft := cells[:r.Values[0]], cells[r.Values[0]:]
	distance := func(p place) int {
		rows, cols := p.Row-shaft[0].Row, p.Col-shaft[0].Col
		return rows*rows + cols*cols
	}
	nearest := slices.MinFunc(bulb, func(a, b place) int { return distance(a) - distance(b) })
	return entry{Cells: bulb, Lines: [][]place{append([]place{nearest}, shaft...)}}
}

// An outside clue stands one step before the first cell that it sees.
type outside struct{ diagonal bool }

var diagonalNames = [...]string{variant.UpLeft: "UL", variant.UpRight: "UR", variant.DownLeft: "DL", variant.DownRight: "DR"}

func (o outside) read(e entry, size int) ([]variant.Rule, error) {
	n, ok := e.Value.number()
	if !ok || n == 0 && o.diagonal {
		return nil, e.unread()
	}
	if e.Cell == nil {
		return missing("cell")
	}
	directions := []variant.Direction{variant.Up, variant.Right, variant.Down, variant.Left}
	if o.diagonal {
		named := slices.Index(diagonalNames[:], strings.ToUpper(e.Direction))
		if named <= 0 {
			return nil, fmt.Errorf("its direction %.20q is none of UL, UR, DL and DR", e.Direction)
		}
		directions = []variant.Direction{variant.Direction(named)}
	}
	for _, d := range directions {
		if first := e.Cell.plus(d.Step()); first.on(size) && !e.Cell.on(size) {
			return rule([]place{first}, n, int(d)), nil
		}
	}
	return nil, fmt.Errorf("%v is no place outside the %[2]dx%[2]d grid from which to look into it", e.Cell, size)
}

func (o outside) write(r variant.Rule, size int) entry {
	first, d := place(r.Cells[0]), variant.Direction(r.Values[1])
	rows, cols := d.Step()
	before := first.plus(-rows, -cols)
	e := entry{Cell: &before, Value: clueOf(r.Values[0]), Direction: diagonalNames[d]}
	for p := first; o.diagonal && p.on(size); p = p.plus(rows, cols) {
		e.Cells = append(e.Cells, p)
	}
	return e
}
