package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// This file reads single puzzles, and the files that flags name.

// readOne returns the pick-th puzzle of the files, or with a pick of 0 the only
// one. If there are more, the error is errSeveral.
func (c *invocation) readOne(ctx context.Context, files []string, as reading, pick int) (found input, err error) {
	seen := 0
	for _, name := range files {
		for in := range c.read(ctx, name, as, func() *input { return new(input) }, func() {}) {
			seen++
			switch {
			case in.isPuzzle() && seen < pick:
			case in.err != nil:
				return *in, c.located(in, in.err)
			case seen == pick:
				return c.warned(in), nil
			case seen > 1:
				return *in, fmt.Errorf("%s: %w", in.place(), errSeveral)
			default:
				found = c.warned(in)
			}
		}
	}
	if seen < pick {
		return found, fmt.Errorf("-pick is %d, but the input holds %s", pick, counted(seen, "puzzle"))
	}
	return found, nil
}

func (c *invocation) warned(in *input) input {
	for _, warning := range in.warnings {
		c.console.say(in.place() + ": warning: " + warning)
	}
	return *in
}

var errSeveral = errors.New("a second puzzle, where one is expected")

// readKeepFlag returns the grid that -keep names, or else the empty one.
func (c *invocation) readKeepFlag(ctx context.Context, as reading) (puzzle, error) {
	if c.keepFile == "" {
		return puzzle{}, nil
	}
	kept, err := c.readOne(ctx, []string{c.keepFile}, as, 0)
	return kept.puzzle, err
}

// readText reads a file that holds no puzzles, in UTF-8 or as its byte-order mark says.
func (c *invocation) readText(ctx context.Context, name string) (string, error) {
	const longest = 1 << 20
	file, err := c.open(ctx, name, func() {})
	if err != nil {
		return "", err
	}
	defer file.close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), longest+1))
	if len(text) > longest {
		return "", errors.New("over 1 MiB of text")
	}
	return string(text), err
}

// flagFiles returns the files that flags give to be read.
func (s *settings) flagFiles() map[string]string {
	return map[string]string{"-puzzle": s.puzzleFile, "-keep": s.keepFile, "-intro": s.introFile}
}

func (s *settings) checkStdinIsReadOnce() error {
	for flag, name := range s.flagFiles() {
		if name == stdinArg && slices.Contains(s.inputFiles(), stdinArg) {
			return usagef("standard input cannot hold both %s and the input", flag)
		}
	}
	return nil
}
