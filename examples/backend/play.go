package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

type checkReply struct {
	logic.Mistakes
	Text   string `json:"text,omitempty"` // the mistakes, for the player
	Solved bool   `json:"solved"`
}

func check(ctx context.Context, r *http.Request) (checkReply, error) {
	position, err := readPosition(r)
	if err != nil {
		return checkReply{}, err
	}
	mistakes, err := logic.Check(ctx, position)
	return checkReply{mistakes, languageOf(r).Mistakes(mistakes), position.Solved()}, err
}

type notesReply struct {
	Notes [81]sudoku.DigitSet `json:"notes"`
}

// notes follows the player's entries, right or wrong, and so gives nothing away.
func notes(_ context.Context, r *http.Request) (notesReply, error) {
	position, err := readPosition(r)
	return notesReply{position.Candidates()}, err
}

// A hintReply words a step at each depth, so that a game can give it away bit by bit.
type hintReply struct {
	Nudge string     `json:"nudge"`
	Where string     `json:"where"`
	Full  string     `json:"full"`
	Step  logic.Step `json:"step"`
}

func word(language logic.Language, step logic.Step) hintReply {
	return hintReply{language.Text(step, logic.Nudge), language.Text(step, logic.Where), language.Text(step, logic.Full), step}
}

type tutorReply struct {
	Steps []hintReply `json:"steps"` // the last places a digit
}

func tutor(ctx context.Context, r *http.Request) (reply tutorReply, err error) {
	position, err := readPosition(r)
	if err != nil {
		return reply, err
	}
	steps, err := logic.Tutor{}.Hint(ctx, position)
	language := languageOf(r)
	for _, step := range steps {
		reply.Steps = append(reply.Steps, word(language, step))
	}
	return reply, err
}

func hint(ctx context.Context, r *http.Request) (hintReply, error) {
	position, err := readPosition(r)
	if err != nil {
		return hintReply{}, err
	}
	step, err := logic.Hint(ctx, position)
	return word(languageOf(r), step), err
}

func readPosition(r *http.Request) (position logic.Position, err error) {
	err = readBody(r, &position)
	if err == nil && position.Puzzle == (sudoku.Grid{}) {
		err = errNoPuzzle
	}
	return position, err
}

var errNoPuzzle = fmt.Errorf("%w: the puzzle is missing", errBadRequest)

// readBody decodes a position of either kind.
func readBody(r *http.Request, position json.Unmarshaler) error {
	// A misspelt "entries" would look like a clean board. DisallowUnknownFields does
	// not reach into a Position's UnmarshalJSON, so the names are checked without it.
	var fields struct{ Puzzle, Entries, Eliminated json.RawMessage }
	var text bytes.Buffer
	body := json.NewDecoder(io.TeeReader(r.Body, &text))
	body.DisallowUnknownFields()
	err := body.Decode(&fields)
	if err == nil {
		err = json.Unmarshal(text.Bytes(), position)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errBadRequest, err)
	} else if fields.Puzzle == nil {
		return errNoPuzzle
	}
	return nil
}
