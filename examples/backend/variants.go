package main

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// The variants share the site's seed: another recipe or level gives other solutions.
type dailyVariant struct {
	level  logic.Level
	recipe variant.Recipe
}

var dailyVariants = map[string]dailyVariant{
	"mini":   {logic.Easy, variant.Recipe{Size: 6}},
	"killer": {logic.Medium, variant.Recipe{Size: 9, Clues: []variant.Kind{variant.KindCage}}},
	"jigsaw": {logic.Medium, variant.Recipe{Size: 9, Jigsaw: true}},
}

type variantReply struct {
	Date   string         `json:"date"`
	Level  logic.Level    `json:"level"`
	Puzzle variant.Puzzle `json:"puzzle"`
	SVG    string         `json:"svg"`
}

func (g game) dailyVariant(v dailyVariant) func(context.Context, *http.Request) (variantReply, error) {
	generator := variant.New(variant.Options{Seed: g.seed, Level: v.level})
	return func(ctx context.Context, r *http.Request) (variantReply, error) {
		day, err := g.day(r)
		if err != nil {
			return variantReply{}, err
		}
		puzzle, err := generator.Puzzle(ctx, v.recipe, number(day))
		if err != nil {
			return variantReply{}, err
		}
		svg, err := draw(puzzle, variant.Style{})
		return variantReply{day.Format(time.DateOnly), v.level, puzzle, svg}, err
	}
}

func draw(puzzle variant.Puzzle, style variant.Style) (string, error) {
	picture, err := variant.Draw(puzzle, style)
	if err != nil {
		return "", err
	}
	var svg strings.Builder
	err = picture.SVG(&svg)
	return svg.String(), err
}

type variantCheckReply struct {
	Mistakes variant.Mistakes `json:"mistakes"`
	Text     string           `json:"text,omitempty"` // the mistakes, for the player
	Solved   bool             `json:"solved"`
}

func checkVariant(ctx context.Context, r *http.Request) (variantCheckReply, error) {
	position, err := readVariantPosition(r)
	if err != nil {
		return variantCheckReply{}, err
	}
	mistakes, err := variant.Check(ctx, position)
	return variantCheckReply{mistakes, mistakes.Text(languageOf(r)), position.Solved()}, err
}

type variantNotesReply struct {
	Notes []variant.DigitSet `json:"notes"`
}

func variantNotes(_ context.Context, r *http.Request) (variantNotesReply, error) {
	position, err := readVariantPosition(r)
	if err != nil {
		return variantNotesReply{}, err
	}
	return variantNotesReply{position.Candidates()}, position.Puzzle.Validate()
}

type variantStepReply struct {
	Nudge string       `json:"nudge"`
	Where string       `json:"where"`
	Full  string       `json:"full"`
	Step  variant.Step `json:"step"`
	SVG   string       `json:"svg"` // the step, on the board as those before it leave it
}

type variantTutorReply struct {
	Steps []variantStepReply `json:"steps"` // the last places a digit
}

func tutorVariant(ctx context.Context, r *http.Request) (reply variantTutorReply, err error) {
	position, err := readVariantPosition(r)
	if err != nil {
		return reply, err
	}
	steps, err := variant.Hint(ctx, position)
	language := languageOf(r)
	for _, step := range steps {
		svg, err := draw(position.Puzzle, variant.ForStep(position, step))
		if err != nil {
			return reply, err
		}
		reply.Steps = append(reply.Steps, variantStepReply{
			step.Text(language, logic.Nudge), step.Text(language, logic.Where), step.Text(language, logic.Full), step, svg,
		})
		position = position.Apply(step)
	}
	return reply, err
}

func readVariantPosition(r *http.Request) (position variant.Position, err error) {
	err = readBody(r, &position)
	return position, err
}
