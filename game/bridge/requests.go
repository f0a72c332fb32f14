package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A request is a row of the table in the package's comment.
type request struct {
	name         string
	needs, takes string // keys, with spaces between
	do           func(*call, context.Context) error
}

const (
	always   = "language timeout"
	withGame = always + " check picture"
)

var requests = []request{
	{"kinds", "", always, (*call).listKinds},
	{"new", "kind tier seed n", withGame, (*call).generate},
	{"start", "puzzle", withGame, (*call).start},
	{"show", "game", withGame + " steps detail", infallible(func(*call) {})},
	{"enter", "game cell digit", withGame, func(c *call, _ context.Context) error { return c.game.Enter(c.cell, c.digit) }},
	{"note", "game cell digit", withGame, func(c *call, _ context.Context) error { return c.game.Note(c.cell, c.digit) }},
	{"autonotes", "game", withGame, infallible(func(c *call) { c.game.AutoNotes() })},
	{"undo", "game", withGame, infallible(func(c *call) { c.game.Undo() })},
	{"redo", "game", withGame, infallible(func(c *call) { c.game.Redo() })},
	{"check", "game", withGame, infallible(func(c *call) { c.check = true })},
	{"hint", "game", withGame, (*call).hint},
	{"apply", "game steps", withGame, (*call).apply},
	{"inspect", "game cell", withGame, (*call).inspect},
}

func infallible(do func(*call)) func(*call, context.Context) error {
	return func(c *call, _ context.Context) error {
		do(c)
		return nil
	}
}

func requestFor(quoted json.RawMessage) (request, error) {
	var name string
	_ = json.Unmarshal(quoted, &name) // what is no string names no request
	var names []string
	for _, r := range requests {
		if r.name == name {
			return r, nil
		}
		names = append(names, r.name)
	}
	if quoted == nil {
		quoted = []byte("missing")
	}
	return request{}, fmt.Errorf(`%w: "request" is %.30s, and must be one of %s`, errRequest, quoted, strings.Join(names, ", "))
}

func (r request) checkKeys(keys []string) error {
	known := strings.Fields(r.needs + " " + r.takes)
	for _, key := range keys {
		if !slices.Contains(known, key) {
			return fmt.Errorf("%w: %s takes no %.30q, only %s", errRequest, r.name, key, strings.Join(known, ", "))
		}
	}
	for key := range strings.FieldsSeq(r.needs) {
		if !slices.Contains(keys, key) {
			return fmt.Errorf("%w: %s needs %q", errRequest, r.name, key)
		}
	}
	return nil
}

func (c *call) listKinds(context.Context) error {
	c.reply.Kinds = game.Kinds()
	for tier := game.Beginner; tier <= game.Expert; tier++ {
		c.reply.Tiers = append(c.reply.Tiers, tier)
	}
	return nil
}

func (c *call) generate(ctx context.Context) (err error) {
	if c.puzzle, err = game.Puzzle(ctx, c.kind, c.tier, uint64(c.seed), uint64(c.n)); err != nil {
		return err
	}
	return c.start(ctx)
}

func (c *call) start(ctx context.Context) error {
	// Escapes can make a puzzle longer as it is written than as it was read.
	written, err := json.Marshal(c.puzzle)
	if err != nil {
		return err
	}
	if len(written) > maxPart {
		return fmt.Errorf("%w: its puzzle takes %d bytes, and the limit is %d", errSize, len(written), maxPart)
	}
	c.game, err = game.New(ctx, c.puzzle)
	return err
}

func (c *call) hint(ctx context.Context) error {
	steps, err := c.game.Hint(ctx)
	switch {
	case errors.As(err, new(*variant.MistakeError)):
		c.check = true
	case err != nil && !errors.Is(err, logic.ErrSolved):
		return err
	}
	for _, s := range steps {
		c.reply.Hint = append(c.reply.Hint, wordedStep{
			Nudge: s.Text(c.words, logic.Nudge), Where: s.Text(c.words, logic.Where), Full: s.Text(c.words, logic.Full), Step: s,
		})
	}
	return nil
}

func (c *call) apply(context.Context) error {
	steps := c.steps
	c.steps = nil // the picture is of the game after them
	return c.game.Apply(steps...)
}

// maxCombinations is more than any cage of a 16x16 has. One of a 25x25 can have a hundred thousand.
const maxCombinations = 1000

func (c *call) inspect(ctx context.Context) error {
	position := c.game.Position()
	if size := position.Puzzle.Givens.Size(); max(c.cell.Row, c.cell.Col) >= size {
		return search.Refuse("cell", "is %v, which is off the %dx%[2]d grid", c.cell, size)
	}
	c.reply.Peers, c.reply.Cages = position.Puzzle.Peers(c.cell), []cage{}
	for i, rule := range position.Puzzle.Rules {
		if rule.Kind != variant.KindCage || !slices.Contains(rule.Cells, c.cell) {
			continue
		}
		if err := stop.Err(ctx); err != nil {
			return err
		}
		combinations := append([]variant.DigitSet{}, position.Combinations(i)...) // never null
		c.reply.Cages = append(c.reply.Cages, cage{rule.Values[0], rule.Cells, combinations[:min(len(combinations), maxCombinations)]})
	}
	return nil
}
