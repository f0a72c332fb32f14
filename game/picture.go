package game

import (
	"slices"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// Picture draws the game, and as much of a hint's last step as its text tells at a detail. To show an
// earlier step, cut the hint off after it.
//
//   - With no steps, or at [logic.Nudge], it has the player's digits and notes.
//   - [logic.Where] also shades where to look, and gives away no digit.
//   - [logic.Full] has the candidates in place of the notes, and the whole step, as [variant.ForStep] does.
//
// The error is that of [variant.Draw].
func (g *Game) Picture(detail logic.Detail, hint ...variant.Step) (render.Picture, error) {
	return variant.Draw(g.puzzle, g.Style(detail, hint...))
}

// Style returns the style of [Game.Picture], to adjust and pass to [variant.Draw].
func (g *Game) Style(detail logic.Detail, hint ...variant.Step) variant.Style {
	position, last := g.position(), len(hint)-1
	if last >= 0 && detail >= logic.Full {
		for _, step := range hint[:last] {
			position = position.Apply(step)
		}
		return variant.ForStep(position, hint[last])
	}
	style := variant.Style{Entries: position.Entries, Marks: map[variant.Cell]variant.DigitSet{}}
	for c, s := range g.squares {
		if !s.Notes.Empty() {
			style.Marks[c] = s.Notes
		}
	}
	if last >= 0 && detail == logic.Where {
		style.Highlights = []variant.Highlight{{Cells: g.whereToLook(&hint[last])}}
	}
	return style
}

// whereToLook returns the cells of a step's units and rules, or if it names none, those of its pattern.
func (g *Game) whereToLook(step *variant.Step) (cells []variant.Cell) {
	for _, unit := range step.Units {
		cells = append(cells, unit.Cells(g.puzzle)...)
	}
	for _, cited := range step.Rules {
		cells = append(cells, cited.Cells...)
	}
	pattern := step.Because
	if len(pattern) == 0 {
		pattern = step.Eliminate // a contradiction has only the candidate that it tries
	}
	if len(cells) == 0 {
		for _, c := range pattern {
			cells = append(cells, c.Cell)
		}
	}
	return slices.DeleteFunc(cells, func(c variant.Cell) bool { return min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= g.size() })
}
