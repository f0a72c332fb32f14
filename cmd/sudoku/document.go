package main

import (
	"bytes"
	"context"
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

// writeDocument writes nothing if the run was stopped before the document was whole.
func (c *invocation) writeDocument(ctx context.Context, document *bytes.Buffer) error {
	if err := ctx.Err(); err != nil {
		return fmt.Errorf("%s; nothing was written", c.reason(err))
	}
	if c.writesToStdout() {
		return c.write(document.Bytes())
	}
	var err error
	if info, statErr := os.Stat(c.output); statErr == nil && !info.Mode().IsRegular() {
		// A named pipe waits for its reader.
		_, err = await(ctx, func() (none struct{}, err error) { return none, safefile.Write(ctx, c.output, document) })
	} else {
		err = safefile.Write(ctx, c.output, document)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %s", c.output, c.reason(err))
	}
	return nil
}
