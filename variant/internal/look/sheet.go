// Package look draws the rules of variant Sudoku as players know them from
// SudokuPad. The table of kinds in package rules gives each kind its Look.
//
// Lengths are in a drawing's units, of which a cell has 48. Colours are 0xRRGGBBAA.
package look

import (
	"slices"

	"github.com/sudoku/sudoku/internal/drawing"
)

// A Cell is a variant.Cell, but may lie outside the grid.
type Cell struct{ Row, Col int }

func (c Cell) plus(step Cell) Cell  { return Cell{c.Row + step.Row, c.Col + step.Col} }
func (c Cell) minus(step Cell) Cell { return Cell{c.Row - step.Row, c.Col - step.Col} }
func (c Cell) centre() point        { return drawing.Centre(c.Row, c.Col) }

// vector returns a step between cells, one unit long for each cell.
func (c Cell) vector() point { return point{X: float64(c.Col), Y: float64(c.Row)} }

type point = drawing.Point

const (
	halfCell   = drawing.CellSide / 2
	smallPrint = 26 // the largest font that leaves a cell room for its digit
)

// sides are the steps to a cell's neighbours, clockwise.
var sides = [4]Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

// A Rule is a well-formed variant.Rule.
type Rule struct {
	Kind   string
	Cells  []Cell
	Values []int
	Look   Look
}

// A Look draws one kind of rule.
type Look func(*sheet, Rule)

// The layers keep a broad shape from hiding a fine one, in whatever order the rules come.
type layer int

const (
	shading layer = iota
	broad
	parity
	coloured
	fine
	onGrid // this and the next lie above the grid's lines
	labels
	layerCount
)

// A sheet is a board while its rules are drawn.
type sheet struct {
	board  *drawing.Board
	layers [layerCount][]drawing.Shape
	kind   string // of the rule in hand

	// What the rules need to know of each other.
	first      map[placedKind]bool // where the rules of each kind begin
	cages      map[Cell]int        // how many cages hold the cell
	outlines   map[Cell]int        // how many have been drawn around the cell
	labelWidth map[Cell]float64    // of the labels in its corner
	footWidth  map[Cell]float64    // of those that had no room there
	outside    map[Cell]bool       // it holds a clue
	allowed    map[Cell]drawing.Digits
	spots      []spot
	spotAt     map[point]int // an index into spots
	tints      int           // handed out so far
	tables     int           // drawn so far
}

type placedKind struct {
	kind string
	cell Cell
}

// Draw adds the rules to a board that has its Squares.
func Draw(board *drawing.Board, rules []Rule) {
	s := sheet{
		board: board, first: map[placedKind]bool{}, cages: map[Cell]int{}, outlines: map[Cell]int{}, spotAt: map[point]int{},
		labelWidth: map[Cell]float64{}, footWidth: map[Cell]float64{}, outside: map[Cell]bool{}, allowed: map[Cell]drawing.Digits{},
	}
	for _, r := range rules {
		if len(r.Cells) > 0 {
			s.first[placedKind{r.Kind, r.Cells[0]}] = true
		}
		if r.Kind == "cage" || r.Kind == "digitalroot" {
			for _, cell := range r.Cells {
				s.cages[cell]++
			}
		}
	}
	for _, onCorner := range []bool{true, false} { // labels make way for what stands on their corner
		for _, r := range rules {
			if (r.Kind == "quadruple") == onCorner {
				s.kind = r.Kind
				r.Look(&s, r)
			}
		}
	}
	s.drawSpots()
	for cell, digits := range s.allowed {
		if square := s.square(cell); square.Marks == 0 {
			square.Marks = digits
		}
	}
	board.Under, board.Over = slices.Concat(s.layers[:onGrid]...), slices.Concat(s.layers[onGrid:]...)
}

func (s *sheet) add(l layer, shapes ...drawing.Shape) {
	for _, shape := range shapes {
		shape.Class = s.kind
		s.layers[l] = append(s.layers[l], shape)
	}
}

func (s *sheet) square(c Cell) *drawing.Square { return &s.board.Squares[c.Row*s.board.Side+c.Col] }

func (s *sheet) onBoard(c Cell) bool {
	return min(c.Row, c.Col) >= 0 && max(c.Row, c.Col) < s.board.Side
}

// Legend is the look of a rule of the whole grid that has no shape: its name.
func Legend(name string) Look {
	return func(s *sheet, _ Rule) { s.board.Legend = append(s.board.Legend, name) }
}

// NonConsecutive is a legend that does not contradict the puzzle's dots.
func NonConsecutive(s *sheet, r Rule) {
	name := "Non-consecutive"
	for placed := range s.first {
		if placed.kind == "difference" || placed.kind == "ratio" {
			name = "Consecutive only across dots"
		}
	}
	Legend(name)(s, r)
}
