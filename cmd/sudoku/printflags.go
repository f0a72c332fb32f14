package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/render/font"
)

// This file has the flags that book and render share.

func defineNumbers(f *flags.Set, numbers *bool) {
	f.Bool(numbers, "numbers", "write the digits above 9 as 10 to 25, and not as letters")
}

type fontFlags struct{ file, name string }

func (t *fontFlags) define(f *flags.Set) {
	f.InputFile(&t.file, "font", "set words in the font in `FILE`: .ttf, .otf or .ttc")
	f.Text(&t.name, "font-name", "take the font of this `NAME` from a .ttc file (default: its first)")
}

// load returns the zero value if there is no -font.
func (t *fontFlags) load(ctx context.Context, env *run.Env) (face font.Font, err error) {
	if t.file == "" {
		if t.name != "" {
			err = flags.Usagef("-font-name needs -font, the file that has it")
		}
		return face, err
	}
	const largest = 256 << 20 // a collection of every weight of a CJK font has half of that
	file, err := env.Files.Bytes(ctx, t.file, largest)
	if err == nil {
		face, err = font.Parse(file, t.name)
	}
	var refused *sudoku.OptionError
	switch {
	case errors.As(err, &refused):
		return face, fmt.Errorf("%s %s", t.file, refused.Reason)
	case err != nil:
		return face, fmt.Errorf("%s: %s", t.file, env.Reason(err))
	}
	return face, nil
}

// withFontFlag puts the flag where the library's error tells a program how to give a font.
func withFontFlag(err error) error {
	var refused *sudoku.OptionError
	if !errors.As(err, &refused) {
		return err
	}
	for _, remedy := range []string{"Book.Font", "font.Font.Outline", "font.Parse"} {
		if advice, found := strings.CutSuffix(refused.Reason, remedy); found {
			refused.Reason = advice + "-font FILE"
		}
	}
	return err
}
