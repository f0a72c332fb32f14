package format

import (
	"bytes"
	"errors"
	"strings"

	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
)

// A head keeps the start of an input, enough for a 25x25 grid in any spelling.
type head struct {
	text    []byte
	checked bool
}

func (h *head) Write(p []byte) (int, error) {
	const enough = 8 << 10
	h.text = append(h.text, p[:min(len(p), enough-len(h.text))]...)
	return len(p), nil
}

// bareGrid returns the size and line of the bare grid with which the input begins.
// It looks only once, and the size is 0 if there is none.
func (h *head) bareGrid() (size, line int) {
	if h.checked {
		return 0, 0
	}
	h.checked = true
	for size := variant.MaxSize; size >= variant.MinSize; size-- {
		for first := range newSizedReader(bytes.NewReader(h.text), size).results {
			if first.form == Line || first.form == Block {
				return size, first.line
			}
			break
		}
	}
	return 0, 0
}

// askForSize makes an error of package parse name Size, if that is what it lacks.
// A guess at the size only words the error, so a wrong one does no harm.
func (r *Reader) askForSize(err error) error {
	const needed = "is needed for a bare grid that is not 9x9"
	var fault *parse.Error
	if !errors.As(err, &fault) {
		return err
	}
	if errors.Is(err, parse.ErrSize) {
		cause, _, _ := strings.Cut(fault.Err.Error(), ";") // what follows is not true here
		return &parse.Error{Line: fault.Line, Column: fault.Column, Err: refuse("Size", "%s: %s", needed, cause)}
	}
	size, line := r.head.bareGrid()
	if size == 0 || size == classicSize || fault.Line >= line+size || fault.Line != 0 && fault.Line < line {
		return err
	}
	return &parse.Error{Line: line, Err: refuse("Size", "%s: this one looks like %dx%[2]d", needed, size)}
}
