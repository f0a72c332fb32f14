package patterns

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A group is some empty cells, and the digits that they have between them.
type group struct {
	cells  sudoku.CellSet
	digits board.Mask
}

// appendGroups appends every group of the empty ones among cells, but for the empty group.
func appendGroups(list []group, b *board.Board, cells sudoku.CellSet) []group {
	start := len(list)
	for c := range cells.Intersect(b.Open).All() {
		list = append(list, group{sudoku.CellSet{}.With(c), b.Marks[c]})
		for _, g := range list[start : len(list)-1] {
			list = append(list, group{g.cells.With(c), g.digits | b.Marks[c]})
		}
	}
	return list
}

// SueDeCoqs finds a core of cells that a line and a box share, with at least two
// digits too many, and a wing of further cells in each of the two units. The wings
// take different digits of the core, and together as many as it has too many. So every
// digit is used: a wing's in its own unit, and the core's others in both.
//
// Units holds the line and the box, and Groups the core and their wings.
func SueDeCoqs(s *deduction.Search) {
	b := &s.Board
	var cores, inLine, inBox []group
	for line := board.Columns; line < board.Units && s.Err() == nil; line++ {
		for slot := 0; slot < 9; slot += 3 {
			box := board.UnitsOf(line.Cell(slot))[0]
			cores = slices.DeleteFunc(appendGroups(cores[:0], b, line.Cells().Intersect(box.Cells())), func(g group) bool {
				return g.cells.Len() < 2 || g.digits.Len() < g.cells.Len()+2
			})
			if len(cores) == 0 {
				continue
			}
			inLine = appendGroups(inLine[:0], b, line.Cells().Minus(box.Cells()))
			inBox = appendGroups(inBox[:0], b, box.Cells().Minus(line.Cells()))
			for _, core := range cores {
				reportSueDeCoqs(s, line, box, core, inLine, inBox)
			}
		}
	}
}

func reportSueDeCoqs(s *deduction.Search, line, box board.Unit, core group, inLine, inBox []group) {
	b := &s.Board
	takes := func(wing group) int { return wing.cells.Len() - (wing.digits &^ core.digits).Len() } // at least
	surplus := core.digits.Len() - core.cells.Len()
	for _, lineWing := range inLine {
		left := surplus - takes(lineWing)
		if left < 1 || left >= surplus {
			continue
		}
		for _, boxWing := range inBox {
			if lineWing.digits&boxWing.digits&core.digits != 0 || takes(boxWing) != left {
				continue
			}
			all := core.cells.Union(lineWing.cells).Union(boxWing.cells)
			victims := board.Cross(line.Cells().Minus(all), lineWing.digits|core.digits&^boxWing.digits).
				Union(board.Cross(box.Cells().Minus(all), boxWing.digits|core.digits&^lineWing.digits)).Intersect(b.Where)
			if !victims.Empty() {
				step := s.Step(b.List(all, board.AllDigits), line, box).Eliminating(victims.List())
				step.Groups = []sudoku.CellSet{core.cells, lineWing.cells, boxWing.cells}
				s.Report(step)
			}
		}
	}
}
