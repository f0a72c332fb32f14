package main

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

// This file has what hint, explain and render share: the flags -tutor and -lang.

func (s *settings) nextSteps(ctx context.Context, p logic.Position) ([]logic.Step, error) {
	if s.tutor {
		return logic.Tutor{}.Hint(ctx, p)
	}
	step, err := logic.Hint(ctx, p)
	return []logic.Step{step}, err
}

func (s *settings) allSteps(ctx context.Context, puzzle sudoku.Grid) iter.Seq2[logic.Step, error] {
	if s.tutor {
		return logic.Tutor{}.Steps(ctx, puzzle)
	}
	return logic.Steps(ctx, puzzle)
}

// language returns the one that -lang names by its tag or its file.
func (c *invocation) language(ctx context.Context) (logic.Language, error) {
	if !strings.EqualFold(filepath.Ext(c.lang), ".json") {
		language, known := logic.LanguageFor(c.lang)
		if !known {
			return language, usagef("-lang %q is not built in; want %s", c.lang, languageChoices)
		}
		return language, nil
	}
	var language logic.Language
	text, err := c.readText(ctx, c.lang)
	if err == nil {
		language, err = logic.LoadLanguage(strings.NewReader(text))
	}
	if err != nil {
		return language, fmt.Errorf("%s: %s", c.lang, c.reason(err))
	}
	return language, nil
}

const languageChoices = "en, es, pt, fr, de, ja, zh, or a .json file of your own phrases"

type textStep struct {
	logic.Step
	Text string `json:"text"`
}

// joinTexts puts steps on one line.
func joinTexts(steps []textStep) string {
	var texts []string
	for _, step := range steps {
		texts = append(texts, step.Text)
	}
	return strings.Join(texts, " | ")
}
