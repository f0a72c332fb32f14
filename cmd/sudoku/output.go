package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"strings"
)

// A layout says how a verb's result looks in each form. In JSON it is R itself,
// whose first key is "puzzle".
type layout[R any] struct {
	columns []string // of CSV; the last, "error", is added
	fields  func(*R) []string

	line func(*R) string // nil: the grid alone

	// subject gives the record's "puzzle", and is set if its line does not hold that.
	subject func(*R) *puzzle

	// These are for the forms that draw a grid, which without one are the same as line.
	grid    func(*R) *puzzle
	marked  func(*R) cellList // optional: cells to put in brackets in a box
	added   func(*R) cellList // optional: the same on a terminal alone, where box is then the default
	caption func(*R) []string // optional: comments under the grid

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

	form  form // noForm until the first record
	piped bool

	buffer bytes.Buffer
	whole  int // the length of the buffer's finished records
	grids  gridWriter
	csv    *csv.Writer
	json   *json.Encoder
	err    error // of encoding or writing; it ends the run
}

func (p *printer[R]) Begin(first *input) {
	c := p.invocation
	onScreen := isScreen(c.console.stdout)
	p.form, p.piped = cmp.Or(c.format, p.defaultForm(first, onScreen)), isPipe(c.console.stdout)
	if onScreen && p.added != nil {
		p.marked = p.added
	}
	p.json = json.NewEncoder(&p.buffer)
	p.json.SetEscapeHTML(false)
	if p.form == csvForm {
		p.csv = csv.NewWriter(&p.buffer)
		p.writeCSV(p.columns, "error")
	} else if p.form != jsonForm && p.grid == nil {
		p.form = lineForm
	}
	p.grids = newGridWriter(&p.buffer, p.form)
}

// Result fails, and writes nothing, if the form cannot hold the puzzle.
func (p *printer[R]) Result(r *R) (err error) {
	switch {
	case p.form == lineForm && p.line == nil:
		err = p.grids.write(p.grid(r), nil)
	case p.form == lineForm:
		if p.subject == nil {
			err = p.form.check(p.grid(r))
		}
		if err == nil {
			p.writeLines("", []string{p.line(r)})
		}
	case p.form == csvForm:
		if err = p.form.check(p.puzzleOf(r)); err == nil {
			p.writeCSV(p.fields(r), "")
		}
	case p.form == jsonForm:
		p.writeJSON(r)
	default:
		err = p.draw(r)
	}
	p.endRecord()
	return err
}

func (p *printer[R]) puzzleOf(r *R) *puzzle {
	if p.subject != nil {
		return p.subject(r)
	}
	return p.grid(r)
}

// writeJSON gives a variant's record the keys of the variant's own JSON in place of
// "puzzle", so that it reads back as that variant.
func (p *printer[R]) writeJSON(r *R) {
	start, subject := p.buffer.Len(), p.puzzleOf(r)
	if p.note(p.json.Encode(r)); subject.variant == nil || p.err != nil {
		return
	}
	rest := bytes.Clone(p.buffer.Bytes()[start+len(`{"puzzle":""`)+len(subject.String()):])
	p.buffer.Truncate(start)
	if p.note(p.json.Encode(subject.variant)); p.err == nil {
		p.buffer.Truncate(p.buffer.Len() - len("}\n"))
		p.buffer.Write(rest)
	}
}

// draw writes a grid, and the findings under it.
func (p *printer[R]) draw(r *R) error {
	var marked cellList
	if p.marked != nil {
		marked = append(cellList{}, p.marked(r)...)
	}
	drawn := p.grid(r)
	if p.caption != nil && p.form.check(drawn) != nil {
		p.grids.writeAsComment(drawn, marked)
	} else if err := p.grids.write(drawn, marked); err != nil {
		return err
	}
	if p.caption != nil && p.form != fpuzzlesForm {
		p.writeLines("# ", p.caption(r))
	}
	return nil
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

func (p *printer[R]) Failure(reason string) {
	switch p.form {
	case lineForm, linkForm:
		p.writeLines("# error: ", []string{oneLine(reason)})
	case csvForm:
		p.writeCSV(make([]string, len(p.columns)), oneLine(reason))
	case jsonForm, fpuzzlesForm:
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
	p.whole, p.err = 0, p.invocation.write(p.buffer.Bytes())
	return p.err
}

// finish gives CSV its header even if there are no records.
func (p *printer[R]) finish() error {
	if p.form == noForm {
		p.Begin(new(input))
	}
	return p.Flush()
}
