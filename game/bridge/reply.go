package bridge

import (
	"context"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// The keys of these types are stable.
type (
	reply struct {
		Language string      `json:"language"`
		Kinds    []game.Kind `json:"kinds,omitzero"`
		Tiers    []game.Tier `json:"tiers,omitzero"`
		*state
		Mistakes *mistakes       `json:"mistakes,omitzero"`
		Hint     []wordedStep    `json:"hint,omitzero"`
		Peers    []variant.Cell  `json:"peers,omitzero"`
		Cages    []cage          `json:"cages,omitzero"`
		Picture  *render.Picture `json:"picture,omitzero"`
	}
	state struct {
		Game    *game.Game `json:"game"`
		Board   board      `json:"board"`
		Rules   []string   `json:"rules"`
		Solved  bool       `json:"solved"`
		CanUndo bool       `json:"canundo"`
		CanRedo bool       `json:"canredo"`
	}
	board struct {
		Size    int                `json:"size"`
		Regions [][]variant.Cell   `json:"regions"`
		Givens  []int              `json:"givens"`
		Entries []int              `json:"entries"`
		Notes   []variant.DigitSet `json:"notes"`
	}
	mistakes struct {
		Cells variant.Mistakes `json:"cells"`
		Text  string           `json:"text"`
	}
	wordedStep struct {
		Nudge string       `json:"nudge"`
		Where string       `json:"where"`
		Full  string       `json:"full"`
		Step  variant.Step `json:"step"`
	}
	cage struct {
		Sum          int                `json:"sum"`
		Cells        []variant.Cell     `json:"cells"`
		Combinations []variant.DigitSet `json:"combinations"`
	}
)

// describe adds to the reply the game as the request left it.
func (c *call) describe(ctx context.Context) error {
	g := c.game
	if g == nil {
		return nil
	}
	position := g.Position()
	c.reply.state = &state{
		Game: g, Board: boardOf(position, g.Notes()), Rules: position.Puzzle.RulesText(c.words),
		Solved: g.Solved(), CanUndo: g.CanUndo(), CanRedo: g.CanRedo(),
	}
	if c.check {
		found, err := g.Check(ctx)
		if err != nil {
			return err
		}
		c.reply.Mistakes = &mistakes{found, found.Text(c.words)}
	}
	if c.picture == "" {
		return nil
	}
	picture, err := g.Picture(details[c.detail], c.steps...)
	if c.picture == "dark" {
		picture = picture.Dark()
	}
	c.reply.Picture = &picture
	return err
}

func boardOf(position variant.Position, notes []variant.DigitSet) board {
	givens := position.Puzzle.Givens
	b := board{Size: givens.Size(), Regions: position.Puzzle.Regions, Notes: notes}
	if b.Regions == nil {
		b.Regions = variant.Boxes(b.Size)
	}
	for cell, digit := range givens.All() {
		b.Givens, b.Entries = append(b.Givens, digit), append(b.Entries, position.Entries.At(cell))
	}
	return b
}
