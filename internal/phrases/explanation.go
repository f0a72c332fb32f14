package phrases

import (
	"slices"
	"strconv"
)

// A Cell is a row and a column, both counted from 0.
type Cell struct{ Row, Col int }

// A Candidate is a digit in a cell.
type Candidate struct {
	Cell  Cell
	Digit int
}

// An Explanation is the text of one step, on a grid of any size, as it is being written.
// Its methods word the techniques that classic and variant hints share.
//
// The step may come from anywhere, so nothing here relies on its being complete.
type Explanation struct {
	Catalogue
	Place, Eliminate, Because []Candidate

	// Units holds the names of the rows, columns, regions and rules that the step is about.
	Units []string

	// Arithmetic makes the reasoning write digits above 9 as numbers. The conclusion then
	// has both, like "B (11)", since the grid shows the letter.
	Arithmetic bool

	Sentences []string
}

// Add appends the sentence of a key.
func (e *Explanation) Add(key string, parts Parts) {
	e.Sentences = append(e.Sentences, e.Say(key, parts))
}

// String joins the sentences so far.
func (e *Explanation) String() string { return e.Join("join.sentences", e.Sentences) }

// Titled returns the sentences under the name of a technique.
func (e *Explanation) Titled(technique string) string {
	return e.Say("full", Parts{"technique": technique, "explanation": e.String()})
}

// FocusOnCells tells the player to look at the pattern's cells.
func (e *Explanation) FocusOnCells() {
	e.Add("where.cells", Parts{"cells": e.AllCells(CellsOf(e.Because))})
}

// FocusOnUnits tells the player to look at the step's units, or else at its cells.
func (e *Explanation) FocusOnUnits() {
	if len(e.Units) == 0 {
		e.FocusOnCells()
		return
	}
	e.Add("where.units", Parts{"units": e.And(e.Units)})
}

// FocusOnTrial tells the player to try the candidates of a cell.
func (e *Explanation) FocusOnTrial(c Cell) { e.Add("where.trial", Parts{"cell": e.Name(c)}) }

// Conclude words Place and Eliminate. Cells that lose the same digits share a clause.
func (e *Explanation) Conclude() {
	for _, c := range e.Place {
		e.Add("so.place", Parts{"cell": e.Name(c.Cell), "digit": e.concluded(c.Digit)})
	}
	var order, clauses []string
	losers := map[string][]Cell{}
	for _, c := range CellsOf(e.Eliminate) {
		digits := e.Nor(Each(DigitsIn(e.Eliminate, c), e.concluded))
		if losers[digits] == nil {
			order = append(order, digits)
		}
		losers[digits] = append(losers[digits], c)
	}
	for _, digits := range order {
		cells := losers[digits]
		clauses = append(clauses, e.Say("cannot"+Number(cells), Parts{"cells": e.AllCells(cells), "digits": digits}))
	}
	if clauses != nil {
		e.Add("so.eliminate", Parts{"losses": e.Join("join.clauses", clauses)})
	}
}

func (e *Explanation) concluded(digit int) string {
	if number := e.Digit(digit); number != Symbol(digit) {
		return Symbol(digit) + " (" + number + ")"
	}
	return Symbol(digit)
}

// Name names a cell, like r4c5.
func (e *Explanation) Name(c Cell) string { return e.Cell(c.Row+1, c.Col+1) }

// AllCells lists cells that all count.
func (e *Explanation) AllCells(cells []Cell) string { return e.And(Each(cells, e.Name)) }

// AnyCell lists cells of which one counts.
func (e *Explanation) AnyCell(cells []Cell) string { return e.Or(Each(cells, e.Name)) }

// Digit writes a digit of the reasoning.
func (e *Explanation) Digit(digit int) string {
	if e.Arithmetic {
		return strconv.Itoa(digit)
	}
	return Symbol(digit)
}

// PatternDigit writes the first digit of the pattern, which for most is its only one.
func (e *Explanation) PatternDigit() string { return e.Digit(At(e.Because, 0).Digit) }

// PartsOf has the places "cell" and "digit".
func (e *Explanation) PartsOf(c Candidate) Parts {
	return Parts{"cell": e.Name(c.Cell), "digit": e.Digit(c.Digit)}
}

// Choices has the places "cell" and "digits", for a cell and its digits among some candidates.
func (e *Explanation) Choices(c Cell, candidates []Candidate) Parts {
	return Parts{"cell": e.Name(c), "digits": e.Or(Each(DigitsIn(candidates, c), e.Digit))}
}

// Symbol returns a digit as a grid shows it: 1 to 9, and then A to P.
func Symbol(digit int) string {
	const symbols = "123456789ABCDEFGHIJKLMNOP"
	if digit < 1 || digit > len(symbols) {
		return "?"
	}
	return symbols[digit-1 : digit]
}

// At returns list[i], or the zero value.
func At[T any](list []T, i int) (item T) {
	if 0 <= i && i < len(list) {
		return list[i]
	}
	return item
}

// Each converts the items of a list. The result is nil if that is empty.
func Each[From, To any](list []From, one func(From) To) (converted []To) {
	converted = slices.Grow(converted, len(list))
	for _, item := range list {
		converted = append(converted, one(item))
	}
	return converted
}

// CellsOf returns the candidates' cells, in order of first appearance.
func CellsOf(candidates []Candidate) (cells []Cell) {
	seen := map[Cell]bool{}
	for _, c := range candidates {
		if !seen[c.Cell] {
			seen[c.Cell] = true
			cells = append(cells, c.Cell)
		}
	}
	return cells
}

// DigitsIn returns the candidates' digits in some cells, in increasing order.
func DigitsIn(candidates []Candidate, cells ...Cell) (digits []int) {
	for _, c := range candidates {
		if slices.Contains(cells, c.Cell) {
			digits = append(digits, c.Digit)
		}
	}
	slices.Sort(digits)
	return slices.Compact(digits)
}
