package format

import (
	"bytes"
	"errors"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
)

// A head keeps the start of an input that is read as 9x9, enough for a 25x25 grid in any spelling.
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
		first := scan.New(bytes.NewReader(h.text), len(h.text), &bareReader{size: size}).Next()
		if first != nil && first.Err == nil && len(first.Cells) == size*size {
			return size, first.Line
		}
	}
	return 0, 0
}

// askForSize gives a fault its public form, which names Size if that is what it lacks.
// A guess at the size only words the error, so a wrong one does no harm.
func (r *Reader) askForSize(fault *scan.Error) error {
	const needed = "is needed for a bare grid that is not 9x9"
	err := &parse.Error{Line: fault.Line, Column: fault.Column, Err: fault.Cause}
	if !r.readsClassic() {
		return err
	}
	if errors.As(fault.Cause, new(scan.SizeError)) {
		err.Err = search.Refuse("Size", "%s: %v", needed, fault.Cause)
		return err
	}
	size, line := r.head.bareGrid()
	if size == 0 || size == classicSize || fault.Line >= line+size || fault.Line != 0 && fault.Line < line {
		return err
	}
	return &parse.Error{Line: line, Err: search.Refuse("Size", "%s: this one looks like %dx%[2]d", needed, size)}
}
