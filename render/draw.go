package render

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/drawing"
)

const side = 9

// Draw makes a picture of the clues in a style. They may conflict.
//
// The error is [sudoku.ErrDigit] for a clue or an entry above 9, or a
// [*sudoku.OptionError] for a negative Size, an entry that differs from the clue
// in its cell, a Link that does not join two candidates, or a Title that is too
// long, is not UTF-8 or holds a control character.
func Draw(clues sudoku.Grid, style Style) (Picture, error) {
	if err := style.check(&clues); err != nil {
		return Picture{}, err
	}
	board := drawing.Board{Side: side, Squares: make([]drawing.Square, len(clues)), Size: style.Size, Title: style.Title}
	for cell := range sudoku.Cell(len(clues)) {
		board.Squares[cell] = drawing.Square{
			Clue: int(clues[cell]), Entry: int(style.Entries[cell]),
			Marks: drawing.DigitsOf(style.Marks[cell].All()), Region: cell.Box(),
		}
	}
	for _, h := range style.Highlights {
		board.Highlights = append(board.Highlights, drawing.Highlight{
			Cells: numbers(h.Cells), Digits: drawing.DigitsOf(h.Digits.All()), Color: h.Color,
		})
	}
	for _, link := range style.Links {
		board.Links = append(board.Links, drawing.Link{From: markOf(link.From), To: markOf(link.To), Strong: link.Strong})
	}
	return pictureOf(board.Draw(), style.Title), nil
}

func numbers(cells sudoku.CellSet) (list []int) {
	for cell := range cells.All() {
		list = append(list, int(cell))
	}
	return list
}

func pictureOf(d drawing.Picture, title string) Picture {
	p := Picture{Width: d.Width, Height: d.Height, Title: title, Origin: d.Origin, Scale: d.Scale, Shapes: make([]Shape, len(d.Shapes))}
	for i, s := range d.Shapes {
		p.Shapes[i] = Shape{
			Kind: Kind(s.Kind), Class: s.Class, Lines: s.Lines, Closed: s.Closed, At: s.At, Radius: s.Radius,
			Text: s.Text, FontSize: s.FontSize, Bold: s.Bold,
			Fill: Color(s.Fill), Stroke: Color(s.Stroke), StrokeWidth: s.StrokeWidth, Round: s.Round, Dash: s.Dash,
		}
	}
	return p
}
