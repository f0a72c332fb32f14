package fpuzzles

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// This file tells which drawings are pictures of which rules. Colours and widths differ
// between add-ons, so it goes by places alone.

// addOnFlags are the keys with which add-ons mark their drawings.
var addOnFlags = []string{"fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"}

// A trace is one step of a drawn line, or one drawn cell if a and b are the same.
type trace struct {
	// maker is the add-on's name for the rule, where "Dutch Whispers" and the like
	// are "Whispers". It is anyAddOn for a flag that names none of our rules, and the
	// drawing's key where there is no flag.
	maker string
	a, b  place
}

const anyAddOn = "add-on"

type traces map[trace]bool

func (set traces) add(list []trace) {
	for _, t := range list {
		set[t] = true
	}
}

func (set traces) hasAll(list []trace) bool {
	return len(list) > 0 && !slices.ContainsFunc(list, func(t trace) bool { return !set[t] })
}

func lineTraces(maker string, line []place) (list []trace) {
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		if cmp.Or(a.Row-b.Row, a.Col-b.Col) > 0 {
			a, b = b, a
		}
		list = append(list, trace{maker, a, b})
	}
	return list
}

func cellTraces(maker string, places []place) (list []trace) {
	for _, p := range places {
		list = append(list, trace{maker, p, p})
	}
	return list
}

func (e *entry) traces(maker string) []trace {
	if len(e.Cells) == 2 && e.Value != "" { // a label on an edge, whose cells may have others
		return lineTraces(maker, e.Cells)
	}
	list := cellTraces(maker, e.Cells)
	for _, line := range e.Lines {
		list = append(list, lineTraces(maker, line)...)
	}
	return list
}

// A canvas has every trace that a picture of some rules may leave.
type canvas struct {
	traces
	makers map[string]bool
}

func newCanvas(rules []variant.Rule, size int) canvas {
	c := canvas{traces{}, map[string]bool{}}
	for _, r := range rules {
		for _, d := range drawingsOf(r, size) {
			maker := makerNamed(d.From)
			c.makers[maker] = true
			c.add(d.traces(d.key))
			for _, maker := range []string{maker, anyAddOn} {
				c.add(d.traces(maker))
				for _, line := range d.Lines { // add-ons put labels and shapes on their lines
					c.add(cellTraces(maker, line))
				}
			}
		}
	}
	return c
}

func drawingsOf(r variant.Rule, size int) []drawing {
	k := keyOf(r.Kind)
	if k == nil || k.draw == nil {
		return nil
	}
	return k.draw(r, k.layout.write(r, size), size)
}

// isShown reports whether some drawing has left the traces of a rule's picture.
func isShown(picture []drawing, shown traces) bool {
	d := &picture[0]
	return shown.hasAll(d.traces(makerNamed(d.From))) || shown.hasAll(d.traces(anyAddOn)) || shown.hasAll(d.traces(d.key))
}

func makerNamed(name string) string {
	if strings.HasSuffix(name, " Whispers") {
		return "Whispers"
	}
	return name
}

// A sketch is a drawing as a file has it.
type sketch struct {
	entry
	key     string
	flagged bool
	from    string
}

// readSketch is lenient: SudokuPad draws at places such as "R1.5C2". Such a drawing has
// no places here, and so is no rule's picture.
func (b *budget) readSketch(key string, v value) (sketch, error) {
	e, _, err := b.readEntry(v)
	if isOverLimit(err) {
		return sketch{}, err
	}
	s := sketch{entry: e, key: key}
	for name, flag := range v.Members() {
		if slices.Contains(addOnFlags, name) && !flag.IsBlank() {
			s.flagged, s.from = true, makerNamed(flag.String())
		}
	}
	return s, nil
}

// maker is that of the sketch's traces, among some rules.
func (s *sketch) maker(among ...canvas) string {
	switch {
	case !s.flagged:
		return s.key
	case slices.ContainsFunc(among, func(c canvas) bool { return c.makers[s.from] }):
		return s.from
	}
	return anyAddOn
}

// redraw takes the pictures of the rules that are gone out of the setter's drawings,
// and draws the rules that need it.
func (w *encoder) redraw() error {
	own, gone, added := newCanvas(w.own, w.size), newCanvas(w.gone, w.size), newCanvas(w.added, w.size)
	g := gallery{own: own, gone: gone, added: added, ownShown: traces{}, addedShown: traces{}}
	lists := map[string][]string{}
	for _, key := range drawingKeys {
		for _, v := range w.file.get(key).Items() {
			text := v.Text
			if key != "cage" || isDrawnCage(v) {
				s, err := w.readSketch(key, v)
				if err != nil {
					return err
				}
				text = g.sift(&s, v)
			}
			lists[key] = append(lists[key], text)
		}
	}
	draw := func(rules []variant.Rule, shown traces) {
		for _, r := range rules {
			if picture := drawingsOf(r, w.size); picture != nil && !isShown(picture, shown) {
				for _, d := range picture {
					lists[d.key] = append(lists[d.key], marshal(d))
				}
			}
		}
	}
	if w.forPlayer {
		draw(w.own, g.ownShown)
	}
	draw(w.added, g.addedShown)
	for _, key := range drawingKeys {
		w.file.set(key, listOf(lists[key]))
	}
	return nil
}

// A gallery sorts a file's drawings by the rules that they picture.
type gallery struct {
	own, gone, added     canvas
	ownShown, addedShown traces
}

// sift returns the JSON of a drawing without the parts that picture a rule which is gone.
func (g *gallery) sift(s *sketch, v value) string {
	maker := s.maker(g.own, g.gone, g.added)
	switch {
	case len(s.Lines) > 0:
		return withParts(v, "lines", s.Lines, func(line []place) bool { return g.stays(lineTraces(maker, line)) })
	case s.key == "cage" && s.flagged && len(s.Cells) > 0: // an add-on draws one cage round all its indexers
		return withParts(v, "cells", s.Cells, func(p place) bool { return g.stays([]trace{{maker, p, p}}) })
	case g.stays(s.traces(maker)):
		return v.Text
	}
	return ""
}

func (g *gallery) stays(part []trace) bool {
	switch {
	case g.own.hasAll(part):
		g.ownShown.add(part)
	case g.gone.hasAll(part):
		return false
	case g.added.hasAll(part):
		g.addedShown.add(part)
	}
	return true
}

// withParts returns the JSON of v with those parts of a list that stay, or "" if none does.
func withParts[T any](v value, name string, parts []T, stays func(T) bool) string {
	left := slices.DeleteFunc(slices.Clone(parts), func(part T) bool { return !stays(part) })
	switch len(left) {
	case len(parts):
		return v.Text
	case 0:
		return ""
	}
	return with(v, name, marshal(left))
}
