package render

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/logic"
)

// ForStep returns the style that shows why a step holds in the position before it.
// Draw it with the position's Puzzle.
//
// It has the player's entries, and every candidate that is left as a pencil mark. The
// step's units are pale yellow, its blockers orange, its groups mint, pink and grey,
// and its pattern blue. What it rules out is red, and what it places green. A proof
// is drawn as arrows, between candidates that are blue where it takes them as true
// and lilac where as false; steps nested in it are not drawn. Nor are blockers if
// there are more than nine, as for many wings and chains, since they would bury the
// pattern.
//
// The step is not checked, but any part of it that is off the grid is left out.
func ForStep(position logic.Position, step logic.Step) Style {
	style, grid := Style{Marks: position.Candidates()}, position.Grid()
	for cell := range grid.Diff(position.Puzzle).All() {
		style.Entries[cell] = grid[cell]
	}

	parts := drawing.Step{
		Blockers: numbers(step.Blockers), Because: marksOf(step.Because), Eliminate: marksOf(step.Eliminate), Place: marksOf(step.Place),
	}
	for _, unit := range step.Units {
		parts.Units = append(parts.Units, numbers(unit.Cells())...)
	}
	for _, group := range step.Groups {
		parts.Groups = append(parts.Groups, numbers(group))
	}
	for _, inference := range step.Proof {
		parts.Proof = append(parts.Proof, drawing.Inference{Mark: markOf(inference.Candidate), Holds: inference.Holds, From: inference.From})
	}
	highlights, links := parts.Show(side, func(cell int) bool { return grid[cell] != 0 })
	for _, h := range highlights {
		highlight := Highlight{Color: h.Color}
		for _, cell := range h.Cells {
			highlight.Cells = highlight.Cells.With(sudoku.Cell(cell))
		}
		for digit := range h.Digits.All() {
			highlight.Digits = highlight.Digits.With(digit)
		}
		style.Highlights = append(style.Highlights, highlight)
	}
	for _, link := range links {
		style.Links = append(style.Links, Link{From: candidateOf(link.From), To: candidateOf(link.To), Strong: link.Strong})
	}
	return style
}

func markOf(c logic.Candidate) drawing.Mark { return drawing.Mark{Cell: int(c.Cell), Digit: c.Digit} }

func candidateOf(m drawing.Mark) logic.Candidate {
	return logic.Candidate{Cell: sudoku.Cell(m.Cell), Digit: m.Digit}
}

func marksOf(candidates []logic.Candidate) (marks []drawing.Mark) {
	for _, c := range candidates {
		marks = append(marks, markOf(c))
	}
	return marks
}
