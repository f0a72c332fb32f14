package puzzle

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// A Writer writes puzzles of every kind in one form, through the library's two writers.
type Writer struct {
	out  *bytes.Buffer
	form *Form

	classic  *parse.Writer
	variants *format.Writer

	// Each of the two puts blank lines only between its own grids. So grids in rows are
	// written here first, and set apart on their way out.
	rows    bytes.Buffer
	started bool

	leftOut bool
}

// NewWriter returns a Writer that appends to out.
func NewWriter(out *bytes.Buffer, form *Form) *Writer {
	w := &Writer{out: out, form: form}
	if form.variant == format.Block {
		out = &w.rows
	}
	w.classic, w.variants = parse.NewWriter(out, form.classic), format.NewWriter(out, form.variant)
	return w
}

// Write fails, and writes nothing, if the form cannot hold the puzzle. A box has room
// for brackets, even if it needs none, unless marked is nil.
func (w *Writer) Write(ctx context.Context, p *Puzzle, marked Cells) error {
	if w.form == Line && p.variant == nil {
		return w.classic.Write(p.grid)
	}
	if err := w.form.Check(p); err != nil {
		return err
	}
	if w.form.Whole {
		return w.writeWhole(ctx, p)
	}
	return w.writeGivens(p, marked)
}

func (w *Writer) writeWhole(ctx context.Context, p *Puzzle) error {
	solution, err := p.knownSolution(ctx)
	if err != nil {
		return err
	}
	w.leftOut = p.stated != nil && solution == variant.Grid{}
	return w.variants.WriteSolved(p.Whole(), solution)
}

// LeftOutSolution reports whether the last puzzle went without the solution that its file
// states, since that does not fit it.
func (w *Writer) LeftOutSolution() bool { return w.leftOut }

func (w *Writer) writeGivens(p *Puzzle, marked Cells) (err error) {
	whole := p.Whole()
	grid, nine := whole.Givens.Classic()
	framed := w.form == Box && (marked != nil || !nine || whole.Regions != nil)
	w.rows.Reset()
	if nine && !framed {
		err = w.classic.Write(grid)
	} else {
		err = w.variants.Write(variant.Puzzle{Givens: whole.Givens})
	}
	if err != nil || w.rows.Len() == 0 {
		return err
	}
	text := strings.TrimPrefix(w.rows.String(), "\n")
	if framed {
		text = commentsOf(text) + strings.Join(p.Framed(marked), "\n") + "\n"
	}
	w.writeApart(text)
	return nil
}

// commentsOf keeps what the library wrote above a grid so that it reads back the same.
func commentsOf(text string) (comments string) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			comments += line
		}
	}
	return comments
}

// WriteAsComment shows a person the givens and dots, but gives no program a puzzle without its rules.
func (w *Writer) WriteAsComment(p *Puzzle, marked Cells) {
	w.writeApart("# " + strings.Join(p.sketch(marked), "\n# ") + "\n")
}

func (w *Writer) writeApart(grid string) {
	if w.started {
		w.out.WriteByte('\n')
	}
	w.started = true
	w.out.WriteString(grid)
}

// AddKeys makes a JSON record read back as all of its puzzle. The record has just been
// written from an offset on, and its first key is "puzzle". A variant's own keys take
// that key's place. A classic puzzle's follow it, if it has more than its clues.
func (w *Writer) AddKeys(offset int, p *Puzzle) error {
	if p.variant == nil && !p.hasHeading() {
		return nil
	}
	afterPuzzle := offset + len(`{"puzzle":""`) + p.Side()*p.Side()
	rest := bytes.Clone(w.out.Bytes()[afterPuzzle:])
	opener := byte('{')
	if p.variant == nil {
		offset, opener = afterPuzzle, ','
	}
	w.out.Truncate(offset)
	encoder := json.NewEncoder(w.out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(p.Whole()); err != nil {
		return err
	}
	w.out.Bytes()[offset] = opener
	w.out.Truncate(w.out.Len() - len("}\n"))
	w.out.Write(rest)
	return nil
}

func (p *Puzzle) hasHeading() bool {
	h := p.heading
	return h != nil && (h.Title != "" || h.Author != "" || h.Description != "" || len(h.Unread) > 0 || len(h.Extra) > 0)
}
