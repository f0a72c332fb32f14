package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

// A gridWriter writes puzzles of every kind in one form.
type gridWriter struct {
	out      *bytes.Buffer
	form     form
	classic  *parse.Writer
	variants *format.Writer
	lastBox  variant.Grid // of a variant

	// Each writer puts a blank line between its own drawn grids, and no others.
	started, classicStarted, variantsStarted bool
}

func newGridWriter(out *bytes.Buffer, f form) gridWriter {
	return gridWriter{out: out, form: f, classic: parse.NewWriter(out, forms[f].classic), variants: format.NewWriter(out, forms[f].variant)}
}

// check refuses to part a puzzle from its rules.
func (f form) check(p *puzzle) error {
	if !p.hasRules() || p.bare || f.holdsRules() {
		return nil
	}
	return fmt.Errorf("-format %v holds only the givens, and would lose the rest of %s; use json, fpuzzles or link", f, p.kind())
}

// write draws a box with brackets, even if it needs none, unless marked is nil.
func (w *gridWriter) write(p *puzzle, marked cellList) error {
	if w.form == lineForm && p.variant == nil {
		return w.classic.Write(p.grid)
	}
	if err := w.form.check(p); err != nil {
		return err
	}
	whole := p.whole()
	if w.form.opensInPlayers() {
		return w.variants.Write(whole)
	}
	grid, nine := whole.Givens.Classic()
	switch {
	case w.form == boxForm && (marked != nil || !nine || whole.Regions != nil):
		w.separate(new(bool))
		if p.variant != nil {
			w.markPuzzle(whole.Givens)
		}
		w.out.WriteString(strings.Join(markedBox(p, marked), "\n") + "\n")
		return nil
	case nine:
		w.separate(&w.classicStarted)
		return w.classic.Write(grid)
	}
	w.separate(&w.variantsStarted)
	return w.variants.Write(variant.Puzzle{Givens: whole.Givens})
}

// markPuzzle does as the library's writers do: it keeps a full grid from reading back as
// the solution of the one before.
func (w *gridWriter) markPuzzle(g variant.Grid) {
	cells, known := g.Size()*g.Size(), len(w.lastBox.Diff(variant.Grid{}))
	if 0 < known && known < cells && len(g.Diff(variant.Grid{})) == cells && len(g.Diff(w.lastBox)) == cells-known {
		w.out.WriteString("# puzzle\n")
	}
	w.lastBox = g
}

// writeAsComment shows a reader the givens, but gives no program a puzzle without its rules.
func (w *gridWriter) writeAsComment(p *puzzle, marked cellList) {
	w.separate(new(bool))
	w.out.WriteString("# " + strings.Join(markedBox(p, marked), "\n# ") + "\n")
}

func (w *gridWriter) separate(writerStarted *bool) {
	if w.started && !*writerStarted && w.form != lineForm {
		w.out.WriteByte('\n')
	}
	w.started, *writerStarted = true, true
}
