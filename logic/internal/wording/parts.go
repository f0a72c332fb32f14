package wording

import (
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic/internal/board"
)

type parts = phrases.Parts

// split cuts a list before item i, or at its end.
func split[T any](list []T, i int) (head, tail []T) {
	i = min(max(i, 0), len(list))
	return list[:i], list[i:]
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// cellsOf returns the candidates' cells, in order of first appearance.
func cellsOf(candidates []board.Candidate) (cells []sudoku.Cell) {
	for _, c := range candidates {
		cells = appendNew(cells, c.Cell)
	}
	return cells
}

// digitsOf returns the candidates' digits, in increasing order.
func digitsOf(candidates []board.Candidate) (digits []int) {
	for _, c := range candidates {
		digits = appendNew(digits, c.Digit)
	}
	slices.Sort(digits)
	return digits
}

func digitsIn(candidates []board.Candidate, cell sudoku.Cell) []int {
	return digitsOf(slices.DeleteFunc(slices.Clone(candidates), func(c board.Candidate) bool { return c.Cell != cell }))
}

func numerals(digits []int) []string { return phrases.Each(digits, strconv.Itoa) }

func (t *Text) cell(c sudoku.Cell) string { return t.Cell(c.Row()+1, c.Col()+1) }

func (t *Text) unit(u board.Unit) string {
	return t.Say("unit."+u.Noun(), parts{"number": strconv.Itoa(u.Number())})
}

// unitAt names the step's i-th unit.
func (t *Text) unitAt(i int) string { return t.unit(phrases.At(t.step.Units, i)) }

// cellAt and digitAt name the parts of the pattern's i-th candidate.
func (t *Text) cellAt(i int) string  { return t.cell(phrases.At(t.step.Because, i).Cell) }
func (t *Text) digitAt(i int) string { return strconv.Itoa(phrases.At(t.step.Because, i).Digit) }

func (t *Text) candidate(c board.Candidate) parts {
	return parts{"cell": t.cell(c.Cell), "digit": strconv.Itoa(c.Digit)}
}

// withDigits names a cell of the pattern and its candidates: "r4c5 (2 or 7)".
func (t *Text) withDigits(c sudoku.Cell) string {
	return t.Say("cell.with-digits", parts{"cell": t.cell(c), "digits": t.anyDigit(digitsIn(t.step.Because, c))})
}

func (t *Text) allCells(cells []sudoku.Cell) string { return t.And(phrases.Each(cells, t.cell)) }
func (t *Text) anyCell(cells []sudoku.Cell) string  { return t.Or(phrases.Each(cells, t.cell)) }
func (t *Text) allDigits(digits []int) string       { return t.And(numerals(digits)) }
func (t *Text) anyDigit(digits []int) string        { return t.Or(numerals(digits)) }
func (t *Text) allUnits(units []board.Unit) string  { return t.And(phrases.Each(units, t.unit)) }
