package fpuzzles

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// readDrawings leaves out each drawing that no add-on has flagged as the picture of a rule.
func (d *decoder) readDrawings() error {
	var sketches []sketch
	var values []value
	for _, key := range drawingKeys {
		for _, v := range d.file.get(key).Items() {
			if key == "cage" && !isDrawnCage(v) {
				continue
			}
			s, err := d.readSketch(key, v)
			if err != nil {
				return v.Fault("%w", err)
			}
			sketches, values = append(sketches, s), append(values, v)
		}
	}
	var rules canvas
	if slices.ContainsFunc(sketches, func(s sketch) bool { return s.flagged }) {
		d.readPicturedKinds(sketches)
		rules = newCanvas(d.puzzle.Rules, d.size)
	}
	for i, s := range sketches {
		if !s.flagged || !rules.hasAll(s.traces(s.maker(rules))) {
			d.leaveOut(`drawings in "`+s.key+`"`, values[i], "")
		}
	}
	d.keepDrawings()
	return nil
}

// readPicturedKinds finds the rules of the kinds that share their key with an earlier one.
func (d *decoder) readPicturedKinds(sketches []sketch) {
	for i := range keys {
		later, first := &keys[i], keyNamed[keys[i].name]
		if first == nil || first == later {
			continue
		}
		shown := traces{}
		for _, s := range sketches {
			shown.add(s.traces(s.from))
		}
		for j, r := range d.puzzle.Rules {
			if r.Kind != first.kind {
				continue
			}
			rules, _ := later.rulesIn(first.layout.write(r, d.size), d.size)
			if len(rules) == 1 && isShown(drawingsOf(rules[0], d.size), shown) {
				d.puzzle.Rules[j] = rules[0]
			}
		}
	}
}

// keepDrawings gives Extra the drawings and the rules that they may picture, unless
// they are just what Encode draws.
func (d *decoder) keepDrawings() {
	var drawn []variant.Rule
	var names []string
	for _, r := range d.puzzle.Rules {
		if k := keyOf(r.Kind); k.draw != nil || k.kind == variant.KindDigitalRoot {
			if drawn = append(drawn, r); !slices.Contains(names, k.name) {
				names = append(names, k.name)
			}
		}
	}
	if len(drawn) > 0 && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(d.kept, name) }) &&
		d.hasOurDrawings(drawn) {
		return
	}
	for _, name := range slices.Concat(names, drawingKeys) {
		if !d.file.get(name).IsBlank() {
			d.keep(name)
		}
	}
}

func (d *decoder) hasOurDrawings(drawn []variant.Rule) bool {
	w := encoder{puzzle: &variant.Puzzle{Rules: drawn}, size: d.size}
	if w.writeRules() != nil || w.redraw() != nil {
		return false
	}
	return !slices.ContainsFunc(drawingKeys, func(key string) bool {
		ours, theirs := w.file.get(key), d.file.get(key)
		return (!ours.IsBlank() || !theirs.IsBlank()) && ours.Text != compact(theirs)
	})
}

func compact(v value) string {
	var out strings.Builder
	for token := range v.Tokens() {
		out.WriteString(token)
	}
	return out.String()
}
