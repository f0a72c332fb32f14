package format

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
)

// A Writer writes puzzles in one [Form], so that a [Reader] gives back puzzles with
// the same givens, regions and rules. The f-puzzles forms sort the rules by kind, and
// put the puzzle's Extra back, so a setter gets their own file with the changes. Line
// and Block hold the givens alone, and need [Reader.Size] to be read.
//
// A Writer does not buffer: each puzzle is one call of the underlying Write. It is
// not safe for concurrent use.
type Writer struct {
	_ [0]func() // not comparable, so that it may gain any field

	out      io.Writer
	form     Form
	started  bool
	closed   bool
	err      error // of out; nothing is written after it
	previous variant.Grid
}

// NewWriter returns a Writer to w. A nil w, or a form that cannot be written,
// surfaces as [sudoku.ErrOption] from the methods.
func NewWriter(w io.Writer, form Form) *Writer { return &Writer{out: w, form: form} }

// Write writes one puzzle, whose givens may conflict. A malformed puzzle is a
// [*sudoku.OptionError], and so is one whose rules, regions or Unread the form would
// lose, with the Option "Form". Then nothing is written, and the Writer stays usable. An
// error of the underlying writer is returned by every later call too.
func (w *Writer) Write(p variant.Puzzle) error { return w.WriteSolved(p, variant.Grid{}) }

// WriteSolved is [Writer.Write] with the puzzle's solution, against which SudokuPad checks
// a player's digits. The f-puzzles forms hold it. The others never do, since games send
// them to players. The zero Grid is no solution, as in an [Entry].
//
// A grid that does not solve the puzzle is a [*sudoku.OptionError] with the Option
// "solution". Where the puzzle's own file stated such a grid, only the size is checked:
// a setter's words can give a rule another meaning.
func (w *Writer) WriteSolved(p variant.Puzzle, solution variant.Grid) error {
	if err := w.failure(); err != nil {
		return err
	}
	if w.closed {
		return search.Refuse("Writer", "is closed")
	}
	if err := cells.CheckShape(p); err != nil {
		return err
	}
	if _, err := fpuzzles.ExtraOf(&p); err != nil {
		return search.Refuse("Extra", "cannot be written: %v", err)
	}
	if solution != (variant.Grid{}) {
		if err := fpuzzles.CheckSolution(&p, solution); err != nil {
			return err
		}
	}
	text, err := w.encode(&p, solution)
	if err != nil {
		return err
	}
	w.started, w.previous = true, p.Givens
	_, w.err = io.WriteString(w.out, text+"\n")
	return w.err
}

// Close ends the output, and returns the underlying writer's first error. It does
// not close that writer. Write after Close is [sudoku.ErrOption].
func (w *Writer) Close() error {
	w.closed = true
	return w.failure()
}

func (w *Writer) failure() error {
	switch {
	case w.out == nil:
		return search.Refuse("w", "is nil")
	case w.form == Other || !w.form.known():
		return search.Refuse("Form", "is %v, which cannot be written", w.form)
	}
	return w.err
}

func (w *Writer) encode(p *variant.Puzzle, solution variant.Grid) (string, error) {
	switch w.form {
	case JSON:
		if len(p.Extra) > 0 {
			p.Extra = fpuzzles.Tidy(p)
		}
		text, err := json.Marshal(p)
		return string(text), err
	case Line, Block:
		return w.encodeBare(p)
	}
	text, err := fpuzzles.Encode(p, solution, w.form != FPuzzles)
	var loss *fpuzzles.LossError
	switch {
	case errors.As(err, &loss):
		return "", search.Refuse("Form", "is %v, which cannot hold %v", w.form, loss)
	case err != nil:
		return "", search.Refuse("Extra", "does not fit the puzzle: %v", err)
	case w.form == FPuzzles:
		return text, nil
	case len(text) > maxUnpacked:
		return "", search.Refuse("Form", "is %v, whose limit is %d bytes of JSON, and the puzzle has %d", w.form, maxUnpacked, len(text))
	}
	payload := lzstring.Pack(text)
	if w.form == FPuzzlesLink {
		return fPuzzlesPrefix + payload, nil
	}
	// Servers make one slash of two in a path.
	return sudokuPadPrefix + strings.ReplaceAll(payload, "//", "%2F%2F"), nil
}

// encodeBare adds the comments without which a Reader would not give the grid back.
func (w *Writer) encodeBare(p *variant.Puzzle) (string, error) {
	size := p.Givens.Size()
	switch {
	case len(p.Rules) > 0:
		return "", search.Refuse("Form", "is %v, which holds only givens, and would lose the rule %q", w.form, p.Rules[0].Kind)
	case cells.UnlessBoxes(p.Regions, size) != nil:
		return "", search.Refuse("Form", "is %v, which holds only givens, and would lose the regions", w.form)
	case len(p.Unread) > 0:
		return "", search.Refuse("Form", "is %v, which holds only givens, and would lose what may be a rule: %.80s", w.form, p.Unread[0])
	}
	text, comment := p.Givens.String(), ""
	switch {
	case scan.NeedsMark(digitsOf(&p.Givens), digitsOf(&w.previous)):
		comment = scan.PuzzleMark
	case !strings.ContainsAny(text, "123456789") && strings.Trim(text, ".") != "":
		comment = symbolsMark + fromOne.name(size)
	}
	if w.form == Line {
		return strings.TrimSpace(text + " " + comment), nil
	}
	var lines []string
	if w.started {
		lines = append(lines, "")
	}
	if comment != "" {
		lines = append(lines, comment)
	}
	for row := range slices.Chunk([]byte(text), size) {
		lines = append(lines, string(row))
	}
	return strings.Join(lines, "\n"), nil
}
