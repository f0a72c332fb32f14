package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/safefile"
)

// This file has what render and book share: the flag -o.

func (c *invocation) writesToStdout() bool { return c.output == "" || c.output == "-" }

// A fileType is the ending of a file's name.
type fileType string

const (
	svgFile fileType = ".svg"
	pngFile fileType = ".png"
	pdfFile fileType = ".pdf"
)

// pictureTypes are the endings that promise a type. Any other, such as ".tmp", says nothing.
var pictureTypes = []fileType{svgFile, pngFile, pdfFile, ".avif", ".bmp", ".eps", ".gif", ".jpeg", ".jpg", ".ps", ".tif", ".tiff", ".webp"}

// checkOutput returns the type to write, of those that the verb can: the one that -o
// names, or else the first.
func (c *invocation) checkOutput(writable ...fileType) (fileType, error) {
	kind := fileType(strings.ToLower(filepath.Ext(c.output)))
	switch {
	case !slices.Contains(pictureTypes, kind):
		kind = writable[0]
	case !slices.Contains(writable, kind):
		return "", usagef("%s cannot write %s files, only %s", c.verb.name, kind, list(writable))
	}
	if kind == pdfFile && c.writesToStdout() && isScreen(c.console.stdout) {
		return "", usagef("a PDF cannot be shown on a terminal: name a file with -o")
	}
	return kind, c.checkInputsAreSafe()
}

// checkInputsAreSafe refuses to put a document in the place of its own puzzles.
func (c *invocation) checkInputsAreSafe() error {
	if c.writesToStdout() {
		return nil
	}
	output, _ := os.Stat(c.output) // nil, for a new file, is the same as no other
	same := func(input os.FileInfo, err error) bool {
		return err == nil && input.Mode().IsRegular() && os.SameFile(input, output)
	}
	stdin, redirected := c.stdin.(*os.File)
	for _, name := range append(slices.Collect(maps.Values(c.flagFiles())), c.inputFiles()...) {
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
