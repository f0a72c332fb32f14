package main

import (
	"bytes"
	"fmt"
	"os"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/safefile"
)

// This file has what render and book share: the flag -o.

func (c *invocation) writesToStdout() bool { return c.output == "" || c.output == "-" }

// checkOutputFile refuses to put a document in the place of its own puzzles.
func (c *invocation) checkOutputFile() error {
	if c.writesToStdout() {
		return nil
	}
	output, _ := os.Stat(c.output) // nil, for a new file, is the same as no other
	same := func(input os.FileInfo, err error) bool {
		return err == nil && input.Mode().IsRegular() && os.SameFile(input, output)
	}
	stdin, redirected := c.stdin.(*os.File)
	for _, name := range append([]string{c.puzzleFile}, c.inputFiles()...) {
		if same(os.Stat(name)) || name == stdinArg && redirected && same(stdin.Stat()) {
			return usagef("-o %s would overwrite the input", c.output)
		}
	}
	return nil
}

func (c *invocation) writeDocument(document *bytes.Buffer) error {
	if c.writesToStdout() {
		return c.write(document.Bytes())
	}
	if err := safefile.Write(c.output, document); err != nil {
		return fmt.Errorf("cannot write %s: %s", c.output, c.reason(err))
	}
	return nil
}
