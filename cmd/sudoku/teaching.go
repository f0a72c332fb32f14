package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/logic"
)

// teachingFlags are those that hint and explain share.
type teachingFlags struct {
	teacher puzzle.Teacher
	lang    string // a tag, or the name of a file
}

const languageChoices = "en, es, pt, fr, de, ja, zh, or a .json file of your own phrases"

func (t *teachingFlags) define(f *flags.Set) {
	t.lang, t.teacher.Detail = "en", logic.Full
	defineTutor(f, &t.teacher)
	flags.Parsed(f, &t.lang, "lang", "word the steps in a `LANGUAGE`: "+languageChoices, func(lang string) (string, error) {
		if isLanguageFile(lang) {
			f.Lookup("lang").Reads = lang
		} else if _, known := logic.LanguageFor(lang); !known {
			return "", errors.New("want " + languageChoices)
		}
		return lang, nil
	})
}

func defineTutor(f *flags.Set, teacher *puzzle.Teacher) {
	f.Bool(&teacher.Tutor, "tutor", "take a teacher's steps, not a rater's: only those that the next digit needs")
}

func isLanguageFile(lang string) bool { return strings.EqualFold(filepath.Ext(lang), ".json") }

// loadLanguage gives the teacher the language of -lang.
func (t *teachingFlags) loadLanguage(ctx context.Context, env *run.Env) error {
	if !isLanguageFile(t.lang) {
		t.teacher.Language, _ = logic.LanguageFor(t.lang)
		return nil
	}
	text, err := env.Files.Text(ctx, t.lang)
	if err == nil {
		t.teacher.Language, err = logic.LoadLanguage(strings.NewReader(text))
	}
	if err != nil {
		return fmt.Errorf("%s: %s", t.lang, env.Reason(err))
	}
	return nil
}

func definePuzzleFile(f *flags.Set, name *string) {
	f.InputFile(name, "puzzle", "take the clues from `FILE`; the input's other digits are entries")
}

// joinTexts puts steps on one line, and any sentences after them.
func joinTexts(steps []puzzle.Step, after ...string) string {
	var texts []string
	for _, s := range steps {
		texts = append(texts, s.Gist().Words)
	}
	return strings.Join(append(texts, after...), " | ")
}
