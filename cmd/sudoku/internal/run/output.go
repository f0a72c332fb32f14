package run

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
)

// A Layout says how a verb's result looks in each form. In JSON it is R itself, whose
// first key is "puzzle".
type Layout[R any] struct {
	Purpose puzzle.Purpose
	Puzzle  func(*R) *puzzle.Puzzle // the record's "puzzle"

	Columns []string // of CSV; the last, "error", is added
	Fields  func(*R) []string

	Line func(*R) string // nil: the grid alone

	// These are for the forms that draw a grid, and all are optional.
	Grid    func(*R) *puzzle.Puzzle // in place of the Puzzle
	NoGrid  bool                    // those forms are the same as line
	Marked  func(*R) puzzle.Cells   // cells to put in brackets in a box
	Caption func(*R) []string       // comments under the grid
	Box     puzzle.BoxPreference

	// Change, if set, is what a terminal shows in place of Marked and Caption.
	Change func(*R) puzzle.Change

	// AddsRules is set if the Puzzle may have rules though its input has none.
	AddsRules bool

	// Afresh is set if the Puzzle is not the input in its place, and so lacks its extras.
	Afresh bool
}

// NotDrawn says what a picture lacks of a puzzle's file, if anything.
func NotDrawn(p *puzzle.Puzzle) string {
	if drawings := p.Drawings(); drawings != "" {
		return "the picture shows the known rules, and leaves out " + drawings
	}
	return ""
}

// A printer is the sink that writes records to standard output. It writes only
// whole ones, so a run that is cut short leaves no half of a grid.
type printer[R any] struct {
	Layout[R]
	env *Env

	form      *puzzle.Form // nil until the first record
	piped     bool
	summarize bool // the Change is shown

	buffer bytes.Buffer
	whole  int // the length of the buffer's finished records
	grids  *puzzle.Writer
	csv    *csv.Writer
	json   *json.Encoder
	err    error // of encoding or writing; it ends the run
}

func (p *printer[R]) Begin(first *Input) {
	stdout := p.env.Console.stdout
	p.form, p.piped = p.env.Format, isPipe(infoOf(stdout))
	p.summarize = p.Change != nil && isScreen(stdout)
	if p.form == nil {
		p.form = first.DefaultForm(first.origin, p.Purpose, p.Box, isScreen(stdout))
		if p.AddsRules && !p.form.Whole && !p.summarize {
			p.form = puzzle.JSON
		}
	}
	if p.NoGrid && p.form != puzzle.CSV && p.form != puzzle.JSON {
		p.form = puzzle.Line
	}
	if p.Grid == nil {
		p.Grid = p.Puzzle
	}
	if p.summarize {
		p.Marked, p.Caption = func(r *R) puzzle.Cells { return p.Change(r).Cells }, p.summary
	}
	p.grids = puzzle.NewWriter(&p.buffer, p.form)
	p.json = json.NewEncoder(&p.buffer)
	p.json.SetEscapeHTML(false)
	if p.form == puzzle.CSV {
		p.csv = csv.NewWriter(&p.buffer)
		p.writeCSV(p.Columns, "error")
	}
}

// Result fails, and writes nothing, if the form cannot hold the puzzle.
func (p *printer[R]) Result(ctx context.Context, r *R) (err error) {
	switch {
	case p.form == puzzle.Line && p.Line == nil:
		err = p.grids.Write(ctx, p.Grid(r), nil)
	case p.form == puzzle.Line:
		if p.Purpose != puzzle.Answering {
			err = p.form.Check(p.Puzzle(r))
		}
		if err == nil {
			p.writeLines("", p.Line(r))
		}
	case p.form == puzzle.CSV:
		err = p.form.Check(p.Puzzle(r))
		if err == nil {
			p.writeCSV(p.Fields(r), "")
		}
	case p.form == puzzle.JSON:
		p.writeJSON(r)
	default:
		err = p.env.timed(ctx, func(ctx context.Context) error { return p.draw(ctx, r) })
	}
	p.endRecord()
	return err
}

func (p *printer[R]) writeJSON(r *R) {
	start := p.buffer.Len()
	p.note(p.json.Encode(r))
	if p.err == nil {
		p.note(p.grids.AddKeys(start, p.Puzzle(r)))
	}
}

// draw writes a grid, and the findings under it.
func (p *printer[R]) draw(ctx context.Context, r *R) error {
	var marked puzzle.Cells
	if p.Marked != nil {
		marked = append(puzzle.Cells{}, p.Marked(r)...)
	}
	grid := p.Grid(r)
	if p.Caption != nil && p.form.Check(grid) != nil {
		p.grids.WriteAsComment(grid, marked)
	} else if err := p.grids.Write(ctx, grid, marked); err != nil {
		return err
	}
	if p.Caption != nil && p.form.Comments {
		p.writeLines("# ", p.Caption(r)...)
	}
	return nil
}

// summary lists a change, and tells how to get the puzzle if the grid is not all of it.
func (p *printer[R]) summary(r *R) []string {
	lines := p.Change(r).Lines()
	if !p.form.Whole && !p.Puzzle(r).IsOnlyGivens() {
		lines = append(lines, "For the whole puzzle, send the output to a file, or give -format link.")
	}
	return lines
}

// Loss spares the verbs whose records are findings, and no copy of the file.
func (p *printer[R]) Loss(in *Input) string {
	copies := p.Purpose == puzzle.Making
	switch {
	case copies && p.grids.LeftOutSolution():
		return "the file's solution does not solve the puzzle, and is left out"
	case !p.Afresh && (!copies || p.form.Whole || p.summarize && p.form.Comments), in.Extras() == "":
		return ""
	case p.Afresh:
		return "the result is another grid, and leaves out " + in.Extras()
	}
	return fmt.Sprintf("-format %v leaves out %s; to keep all, use %s", p.form, in.Extras(), puzzle.WholeForms())
}

// endRecord sends records to a pipe in pieces that it takes whole or not at all,
// so that a run which is abandoned at a full pipe leaves no half of one.
func (p *printer[R]) endRecord() {
	const atomicWrite = 4096 // PIPE_BUF on Linux
	if p.piped && p.buffer.Len() > atomicWrite && p.whole > 0 && p.err == nil {
		p.err = p.env.Console.Print(p.buffer.Next(p.whole))
	}
	p.whole = p.buffer.Len()
}

func (p *printer[R]) Failure(reason string) {
	switch p.form.Failure {
	case puzzle.CommentRecord:
		p.writeLines("# error: ", oneLine(reason))
	case puzzle.CSVRecord:
		p.writeCSV(make([]string, len(p.Columns)), oneLine(reason))
	case puzzle.JSONRecord:
		p.note(p.json.Encode(map[string]string{"error": reason}))
	}
	p.endRecord()
}

func (p *printer[R]) writeLines(prefix string, lines ...string) {
	for _, line := range lines {
		p.buffer.WriteString(prefix + line + "\n")
	}
}

// writeCSV guards the last field, the only one that can quote the user's text,
// against being run as a spreadsheet's formula.
func (p *printer[R]) writeCSV(fields []string, last string) {
	if strings.IndexAny(strings.TrimSpace(last), "=+-@") == 0 {
		last = "'" + last
	}
	p.note(p.csv.WriteAll([][]string{append(fields[:len(fields):len(fields)], last)}))
}

func (p *printer[R]) note(err error) {
	if err != nil {
		p.err = err
	}
}

func (p *printer[R]) Flush() error {
	if p.err != nil || p.buffer.Len() == 0 {
		return p.err
	}
	defer p.buffer.Reset()
	p.whole, p.err = 0, p.env.Console.Print(p.buffer.Bytes())
	return p.err
}

// finish gives CSV its header even if there are no records.
func (p *printer[R]) finish() error {
	if p.form == nil {
		p.Begin(new(Input))
	}
	return p.Flush()
}
