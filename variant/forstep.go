package variant

import (
	"slices"

	"github.com/sudoku/sudoku/internal/drawing"
)

// ForStep returns the style that shows why a step holds in the position before it.
// Draw it with the position's Puzzle.
//
// It has the player's entries, and every candidate that is left as a pencil mark. Its
// colours are those of [render.ForStep]: the step's units and rules are pale yellow, its
// blockers orange, its groups mint and pink, and its pattern blue. What it rules out is red,
// and what it places green. A proof is drawn as [Link]s from each inference to the next.
//
// The step is not checked, but any part of it that is off the grid is left out.
func ForStep(position Position, step Step) Style {
	grid := position.Grid()
	size := grid.size()
	style := Style{Entries: grid, Marks: map[Cell]DigitSet{}}
	for i, given := range position.Puzzle.Givens.cells() {
		style.Entries.digits[i] -= given
	}
	for i, digits := range position.Candidates() {
		if !digits.Empty() {
			style.Marks[cellAt(i, size)] = digits
		}
	}
	highlights, links := step.drawing(&position.Puzzle).Show(size, func(cell int) bool { return grid.digits[cell] != 0 })
	cellOf := func(index int) Cell { return cellAt(index, size) }
	for _, h := range highlights {
		style.Highlights = append(style.Highlights, Highlight{Cells: convert(h.Cells, cellOf), Digits: DigitSet{uint32(h.Digits)},
			Color: h.Color})
	}
	candidateOf := func(m drawing.Mark) Candidate { return Candidate{cellOf(m.Cell), m.Digit} }
	for _, link := range links {
		style.Links = append(style.Links, Link{From: candidateOf(link.From), To: candidateOf(link.To), Strong: link.Strong})
	}
	return style
}

func (s *Step) drawing(p *Puzzle) *drawing.Step {
	size := p.Givens.size()
	index := func(c Cell) int {
		if !c.on(size) {
			return -1
		}
		return c.index(size)
	}
	indexes := func(cells []Cell) []int { return convert(cells, index) }
	mark := func(c Candidate) drawing.Mark { return drawing.Mark{Cell: index(c.Cell), Digit: c.Digit} }
	isBlocker := func(c Candidate) bool { return slices.Contains(s.Blockers, c.Cell) }
	d := &drawing.Step{
		Blockers: indexes(s.Blockers), Groups: convert(s.Groups, indexes),
		Because: convert(slices.DeleteFunc(slices.Clone(s.Because), isBlocker), mark), Eliminate: convert(s.Eliminate, mark),
		Place: convert(s.Place, mark),
		Proof: convert(s.Proof, func(i Inference) drawing.Inference {
			return drawing.Inference{Mark: mark(i.Candidate), Holds: i.Holds, From: i.From}
		}),
	}
	for _, u := range s.Units {
		d.Units = append(d.Units, indexes(u.Cells(*p))...)
	}
	for _, cited := range s.Rules {
		d.Units = append(d.Units, indexes(cited.Cells)...)
	}
	return d
}
