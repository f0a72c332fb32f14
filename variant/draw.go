package variant

import (
	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant/internal/look"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// Draw makes a picture of a puzzle in a style, for [render.Picture.SVG], package
// raster or package book. Its givens may break its rules. Each rule looks as it does
// in SudokuPad, with a motif or a letter where only its colour would tell it from another.
// The pieces of a cage share a small letter, and marks on one edge stand side by side.
// A rule's shapes have its [Kind] as their Class. The puzzle's Title, Author and Description
// are not drawn.
//
// Thousands of rules take tenths of a second, and may make more shapes than
// [render.Picture.Validate] allows.
//
// The error is a [*sudoku.OptionError], for a malformed puzzle, or for a style with a
// negative Size or MinFontSize, an entry that differs from the given in its cell, a cell or digit that
// the grid lacks, or a Title that is too long, is not UTF-8 or holds a control character.
func Draw(p Puzzle, style Style) (render.Picture, error) {
	l, err := newLayout(&p)
	if err != nil {
		return render.Picture{}, err
	}
	if err := style.check(&p.Givens); err != nil {
		return render.Picture{}, err
	}
	board := style.board(l, &p.Givens)
	var drawn []look.Rule
	for _, r := range l.DistinctRules() {
		rule := look.Rule{Kind: r.Kind.Text, Look: r.Kind.Look, Values: r.Values}
		for _, c := range r.Cells {
			rule.Cells = append(rule.Cells, look.Cell(c))
		}
		drawn = append(drawn, rule)
	}
	look.Draw(&board, drawn)
	if style.NoLegend {
		board.Legend = nil
	}
	return pictureOf(board.Draw(), style.Title), nil
}

func (s *Style) board(l *layout, givens *Grid) drawing.Board {
	board := drawing.Board{
		Side: l.size, Squares: make([]drawing.Square, l.size*l.size), Size: s.Size, Title: s.Title,
		Numbers: s.Numbers, LeastFont: min(s.MinFontSize, drawing.CellSide),
	}
	for i := range board.Squares {
		c := cellAt(i, l.size)
		board.Squares[i] = drawing.Square{
			Clue: givens.At(c), Entry: s.Entries.At(c), Marks: drawing.DigitsOf(s.Marks[c].All()), Region: l.RegionOf(rules.Cell(c)),
		}
	}
	for _, h := range s.Highlights {
		highlight := drawing.Highlight{Digits: drawing.DigitsOf(h.Digits.All()), Color: h.Color}
		var seen [maxCells]bool
		for _, c := range h.Cells {
			if i := c.index(l.size); !seen[i] {
				seen[i] = true
				highlight.Cells = append(highlight.Cells, i)
			}
		}
		board.Highlights = append(board.Highlights, highlight)
	}
	markOf := func(c Candidate) drawing.Mark { return drawing.Mark{Cell: c.Cell.index(l.size), Digit: c.Digit} }
	for _, link := range s.Links {
		board.Links = append(board.Links, drawing.Link{From: markOf(link.From), To: markOf(link.To), Strong: link.Strong})
	}
	return board
}

// pictureOf is as in package render, which could share it only by exporting it.
func pictureOf(d drawing.Picture, title string) render.Picture {
	p := render.Picture{Width: d.Width, Height: d.Height, Title: title, Origin: d.Origin, Scale: d.Scale}
	p.Shapes = make([]render.Shape, len(d.Shapes))
	for i, s := range d.Shapes {
		p.Shapes[i] = render.Shape{
			Kind: render.Kind(s.Kind), Class: s.Class, Lines: s.Lines, Closed: s.Closed, At: s.At, Radius: s.Radius,
			Text: s.Text, FontSize: s.FontSize, Bold: s.Bold,
			Fill: render.Color(s.Fill), Stroke: render.Color(s.Stroke), StrokeWidth: s.StrokeWidth, Round: s.Round, Dash: s.Dash,
		}
	}
	return p
}
