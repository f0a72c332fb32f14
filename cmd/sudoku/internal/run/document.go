package run

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/safefile"
)

// A Document is the one picture or book that a verb writes, to where -o says.
type Document struct {
	env  *Env
	name string
}

func (d *Document) toStdout() bool { return d.name == "" || d.name == "-" }

// existing describes the file that has the document's name now, if there is one.
func (d *Document) existing() fs.FileInfo {
	if d.toStdout() {
		return nil
	}
	info, _ := os.Stat(d.name)
	return info
}

// typedEndings are the endings of names that promise a type. Any other, such as ".tmp", says nothing.
var typedEndings = strings.Fields(".avif .bmp .eps .gif .jpeg .jpg .pdf .png .ps .svg .tif .tiff .webp")

// Ending chooses among the endings of the types that the verb can write: the one that -o
// has, or else the first.
func (d *Document) Ending(writable ...string) (string, error) {
	ending := strings.ToLower(filepath.Ext(d.name))
	switch {
	case slices.Contains(writable, ending):
	case slices.Contains(typedEndings, ending):
		return "", flags.Usagef("%s cannot write %s files, only %s", d.env.Flags.Verb, ending, prose.List(writable))
	default:
		ending = writable[0]
	}
	if ending == ".pdf" && d.toStdout() && isScreen(d.env.Console.stdout) {
		return "", flags.Usagef("a PDF cannot be shown on a terminal: name a file with -o")
	}
	return ending, nil
}

// Write writes nothing if the run was stopped, and replaces no file if an input failed.
func (d *Document) Write(ctx context.Context, content *bytes.Buffer) error {
	old, err := d.existing(), ctx.Err()
	switch {
	case err != nil:
		return fmt.Errorf("%s; nothing was written", d.env.Reason(err))
	case d.toStdout():
		return d.env.Console.Print(content.Bytes())
	case d.env.failed && isRegular(old):
		return fmt.Errorf("some input failed, so %s stays as it was", d.name)
	case old != nil && !isRegular(old): // a named pipe waits for its reader
		_, err = Await(ctx, func() (none struct{}, err error) { return none, safefile.Write(ctx, d.name, content) })
	default:
		err = safefile.Write(ctx, d.name, content)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %s", d.name, d.env.Reason(err))
	}
	return nil
}
