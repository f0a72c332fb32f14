package game

import (
	"bytes"
	"cmp"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant"
)

// A save is the stored form of a game. Its keys are stable.
type save struct {
	Puzzle *variant.Puzzle            `json:"puzzle"`
	Cells  bounded[square]            `json:"cells,omitempty"`
	Undo   bounded[move]              `json:"undo,omitempty"`
	Redo   bounded[move]              `json:"redo,omitempty"`
	Told   bounded[variant.Candidate] `json:"told,omitempty"`
}

// A bounded list holds objects that each name a cell. It is measured before it is decoded, so a hostile
// save costs no more than a long game's.
type bounded[T any] []T

func (list *bounded[T]) UnmarshalJSON(data []byte) error {
	const commasInSquare = 2 + 2*variant.MaxSize
	const mostObjects = MaxHistory + variant.MaxSize*variant.MaxSize*variant.MaxSize
	objects := bytes.Count(data, []byte("{"))
	if objects > mostObjects || bytes.Count(data, []byte(",")) > objects*commasInSquare {
		return search.Refuse("game", "has a list that is longer than any game's")
	}
	// Package json would take either for r1c1.
	if bytes.Count(data, []byte(`"cell"`)) < objects || bytes.Contains(data, []byte("null")) {
		return search.Refuse("game", `has a null, or an object with no "cell", in %.40s`, data)
	}
	return decodeStrictly(data, (*[]T)(list))
}

// decodeStrictly refuses an unknown key, since to drop it might lose a player's moves.
func decodeStrictly[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		return fmt.Errorf("%.20q follows it", rest)
	}
	return nil
}

// MarshalJSON writes the whole game, with its history and without its solution. The form is stable:
//
//	{"puzzle":{"givens":"…"},"cells":[{"cell":"r1c2","digit":4},{"cell":"r1c3","notes":[2,7]}],"undo":[[{"cell":"r1c2"}]]}
//
// The error is that of [variant.Puzzle.MarshalJSON]. A struct that embeds a Game takes over this method and
// [Game.UnmarshalJSON]: give the Game a field name there.
func (g Game) MarshalJSON() ([]byte, error) {
	cells := slices.SortedFunc(maps.Values(g.squares), func(a, b square) int { return g.index(a.Cell) - g.index(b.Cell) })
	return json.Marshal(save{Puzzle: &g.puzzle, Cells: cells, Undo: g.undo, Redo: g.redo, Told: g.told})
}

// UnmarshalJSON replaces g with a saved game. It does not search, so a puzzle with no single solution
// shows only in [Game.Hint] and [Game.Check]. A player can edit a save: if a result counts, compare
// its puzzle with the one that you gave.
//
// What no game could have written, such as null, an unknown key, a malformed puzzle or an entry on a
// given, is [sudoku.ErrOption] or [sudoku.ErrDigit]. On an error g stays as it was.
func (g *Game) UnmarshalJSON(data []byte) error {
	var s save
	switch err := decodeStrictly(data, &s); {
	case errors.Is(err, sudoku.ErrOption) || errors.Is(err, sudoku.ErrDigit):
		return err
	case err != nil:
		return fmt.Errorf("%w: not a saved game: %w", sudoku.ErrOption, err)
	case s.Puzzle == nil:
		return fmt.Errorf(`%w: want a saved game with "puzzle", not %.20s`, sudoku.ErrOption, data)
	}
	loaded := Game{puzzle: *s.Puzzle, history: history{s.Undo, s.Redo}, told: s.Told}
	if err := loaded.checkSave(s.Cells); err != nil {
		return err
	}
	for _, cell := range s.Cells {
		loaded.swap(cell)
	}
	*g = loaded
	return nil
}

func (g *Game) checkSave(cells []square) error {
	if err := g.puzzle.Validate(); err != nil {
		return search.Refuse("puzzle", "cannot be played: %v", err)
	}
	if n := g.length(); n > MaxHistory {
		return search.Refuse("game", "has a history of %d changes, and the limit is %d", n, MaxHistory)
	}
	moves := slices.Concat(g.undo, g.redo)
	if slices.ContainsFunc(moves, func(m move) bool { return len(m) == 0 }) {
		return search.Refuse("game", "has a move that changes no cell")
	}
	for _, squares := range append(moves, cells) {
		if err := g.checkSquares(squares); err != nil {
			return err
		}
	}
	for _, c := range g.told {
		if err := g.checkCandidate(c); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) checkSquares(squares []square) error {
	var digits variant.DigitSet
	for digit := range g.size() {
		digits = digits.With(digit + 1)
	}
	seen := map[variant.Cell]bool{}
	for _, s := range squares {
		if seen[s.Cell] {
			return search.Refuse("game", "has %v twice in one list", s.Cell)
		}
		seen[s.Cell] = true
		if s.Digit != 0 && !s.Notes.Empty() {
			return search.Refuse("game", "has both a digit and notes in %v", s.Cell)
		}
		stray := s.Notes.Union(s.Eliminated).Minus(digits).First()
		if err := g.checkEntry(s.Cell, cmp.Or(stray, s.Digit)); err != nil {
			return err
		}
	}
	return nil
}

// Value makes Game a [driver.Valuer]: it is stored as the text of its JSON.
func (g Game) Value() (driver.Value, error) {
	text, err := g.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return string(text), nil
}

// Scan makes *Game a [database/sql.Scanner]. It reads a string or bytes as [Game.UnmarshalJSON] does.
// Other types are [sudoku.ErrOption], and so is NULL.
func (g *Game) Scan(src any) error {
	switch src := src.(type) {
	case string:
		return g.UnmarshalJSON([]byte(src))
	case []byte:
		return g.UnmarshalJSON(src)
	default:
		return fmt.Errorf("%w: cannot scan %T into a game; use a text column that is not NULL", sudoku.ErrOption, src)
	}
}
