package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku/logic"
)

// This file has what hint and explain share.

func (c *invocation) newTeacher(ctx context.Context) (teacher, error) {
	language, err := c.language(ctx)
	return teacher{c.tutor, language, c.detail}, err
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

// joinTexts puts steps on one line.
func joinTexts(steps []step) string {
	var texts []string
	for _, s := range steps {
		texts = append(texts, s.gist().Words)
	}
	return strings.Join(texts, " | ")
}
