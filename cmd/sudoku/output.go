package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
)

// A layout says how a verb's result looks in each format. In JSON it is R itself.
type layout[R any] struct {
	columns []string // of CSV; the last, "error", is added
	fields  func(*R) []string

	line func(*R) string // nil: the grid alone

	// These are for block, hdu and box, which without a grid are the same as line.
	grid    func(*R) *sudoku.Grid
	marked  func(*R) sudoku.CellSet // optional: cells to put in brackets in a box
	caption func(*R) []string       // optional: comments under the grid

	// added, if set, gives the cells that a terminal shows in brackets, in a box.
	added func(*R) sudoku.CellSet

	// preferBox lists the cases in which box takes the place of the input's form.
	preferBox boxPreference
}

type boxPreference int

const (
	boxLast boxPreference = iota
	boxOnScreen
	boxOverLine // as well as on a screen
)

// A printer is the sink that writes records to standard output. It writes only
// whole ones, so a run that is cut short leaves no half of a grid.
type printer[R any] struct {
	layout[R]
	invocation *invocation

	format  parse.Format // Other until the first record
	buffer  bytes.Buffer
	grids   *parse.Writer
	csv     *csv.Writer
	json    *json.Encoder
	started bool
	piped   bool
	whole   int   // the length of the buffer's finished records
	err     error // of encoding or writing; it ends the run
}

func (p *printer[R]) Begin(form parse.Format) {
	c := p.invocation
	onScreen := isScreen(c.console.stdout)
	p.piped = isPipe(c.console.stdout)
	if onScreen && p.added != nil {
		p.marked, p.preferBox = p.added, boxOnScreen
	}
	switch {
	case c.format != parse.Other:
		p.format = c.format
	case onScreen && (form == parse.Other || p.preferBox >= boxOnScreen),
		p.preferBox == boxOverLine && (form == parse.Other || form == parse.Line):
		p.format = parse.Box
	default:
		p.format = cmp.Or(form, parse.Line)
	}
	switch p.format {
	case parse.CSV:
		p.csv = csv.NewWriter(&p.buffer)
		p.writeCSV(p.columns, "error")
	case parse.JSON:
		p.json = json.NewEncoder(&p.buffer)
		p.json.SetEscapeHTML(false)
	default:
		if p.grid == nil {
			p.format = parse.Line
		}
		p.grids = parse.NewWriter(&p.buffer, p.format)
	}
}

func (p *printer[R]) Result(r *R) {
	switch {
	case p.format == parse.Line && p.line == nil:
		p.note(p.grids.Write(*p.grid(r)))
	case p.format == parse.Line:
		p.buffer.WriteString(p.line(r))
		p.buffer.WriteByte('\n')
	case p.format == parse.CSV:
		p.writeCSV(p.fields(r), "")
	case p.format == parse.JSON:
		p.note(p.json.Encode(r))
	default:
		p.draw(r)
	}
	p.endRecord()
}

// endRecord sends records to a pipe in pieces that it takes whole or not at all,
// so that a run which is abandoned at a full pipe leaves no half of one.
func (p *printer[R]) endRecord() {
	const atomicWrite = 4096 // PIPE_BUF on Linux
	if p.piped && p.buffer.Len() > atomicWrite && p.whole > 0 && p.err == nil {
		p.err = p.invocation.write(p.buffer.Next(p.whole))
	}
	p.whole = p.buffer.Len()
}

func (p *printer[R]) draw(r *R) {
	if p.format == parse.Box && p.marked != nil {
		if p.started {
			p.buffer.WriteByte('\n')
		}
		p.started = true
		p.writeLines("", markedBox(p.grid(r), p.marked(r)))
	} else {
		p.note(p.grids.Write(*p.grid(r)))
	}
	if p.caption != nil {
		p.writeLines("# ", p.caption(r))
	}
}

func (p *printer[R]) Failure(reason string) {
	switch p.format {
	case parse.Line:
		p.writeLines("# error: ", []string{oneLine(reason)})
	case parse.CSV:
		p.writeCSV(make([]string, len(p.columns)), oneLine(reason))
	case parse.JSON:
		p.note(p.json.Encode(map[string]string{"error": reason}))
	}
	p.endRecord()
}

func (p *printer[R]) writeLines(prefix string, lines []string) {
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
	p.whole = 0
	p.err = p.invocation.write(p.buffer.Bytes())
	return p.err
}

// finish gives CSV its header even if there are no records.
func (p *printer[R]) finish() error {
	if p.format == parse.Other {
		p.Begin(parse.Other)
	}
	return p.Flush()
}

// markedBox draws a grid in a frame, with some cells in brackets.
func markedBox(g *sudoku.Grid, marked sudoku.CellSet) []string {
	const rule = "+---------+---------+---------+"
	lines, row := []string{rule}, "|"
	for i, digit := range g.String() {
		cell := sudoku.Cell(i)
		if marked.Has(cell) {
			row += "[" + string(digit) + "]"
		} else {
			row += " " + string(digit) + " "
		}
		if cell.Col()%3 == 2 {
			row += "|"
		}
		if cell.Col() == 8 {
			lines, row = append(lines, row), "|"
			if cell.Row()%3 == 2 {
				lines = append(lines, rule)
			}
		}
	}
	return lines
}

// cellNames gives "r1c1 r4c5".
func cellNames(cells sudoku.CellSet) string { return strings.Trim(cells.String(), "[]") }
