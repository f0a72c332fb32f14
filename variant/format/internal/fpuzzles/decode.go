package fpuzzles

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// Decode reads one object, which must be valid JSON. The warnings tell what it
// left out that may be a rule. An error is an [*Error].
func Decode(text []byte) (p variant.Puzzle, warnings []string, err error) {
	d := decoder{ruled: map[string]bool{}}
	if err := d.read(value{text: text}); err != nil {
		return variant.Puzzle{}, nil, err
	}
	if d.puzzle.Description == describe(&d.puzzle) {
		d.puzzle.Description = "" // Encode put it there
	}
	for _, o := range d.omissions {
		warnings = append(warnings, o.String())
	}
	return d.puzzle, warnings, nil
}

type decoder struct {
	size      int
	puzzle    variant.Puzzle
	origins   []origin        // of each rule
	ruled     map[string]bool // the names of the places that add-ons' rules have
	omissions []omission
}

// An origin is where a rule stands in the JSON.
type origin struct {
	value
	name string
}

// An omission counts the things of one sort that were left out.
type omission struct {
	sort, first string
	count       int
}

func (o omission) String() string {
	return fmt.Sprintf("%s may stand for a rule, and were left out: %d, the first at %s", o.sort, o.count, o.first)
}

func (d *decoder) leaveOut(sort, where string) {
	i := slices.IndexFunc(d.omissions, func(o omission) bool { return o.sort == sort })
	if i < 0 {
		i, d.omissions = len(d.omissions), append(d.omissions, omission{sort: sort, first: where})
	}
	d.omissions[i].count++
}

func (d *decoder) add(r variant.Rule, from origin) {
	d.puzzle.Rules, d.origins = append(d.puzzle.Rules, r), append(d.origins, from)
}

func (d *decoder) read(object value) error {
	var size, grid value
	for name, v := range object.members() {
		switch name {
		case "size":
			size = v
		case "grid":
			grid = v
		}
	}
	if size.text == nil || grid.text == nil {
		return object.fault(`f-puzzles JSON needs the keys "size" and "grid"`)
	}
	var number clue
	_ = number.UnmarshalJSON(size.text) // it takes any value
	if d.size, _ = number.number(); d.size < variant.MinSize || d.size > variant.MaxSize {
		return size.fault(`"size" is %.20s; sizes are from %d to %d`, size.text, variant.MinSize, variant.MaxSize)
	}
	if err := d.readGrid(grid); err != nil {
		return err
	}
	// Drawings come last, since those of add-ons are matched with their rules.
	for _, drawings := range []bool{false, true} {
		for name, v := range object.members() {
			if slices.Contains(drawingKeys, name) != drawings || string(v.text) == "null" {
				continue
			}
			if err := d.readKey(name, v); err != nil {
				return err
			}
		}
	}
	return d.check(object)
}

// placeNames finds the cells in JSON: strings that have nothing else.
var placeNames = regexp.MustCompile(`(?i)(?:^|[^\\])"\s*(R\d+C\d+)(?:[\s,;-]*R\d+C\d+)*\s*"`)

func (d *decoder) readKey(name string, v value) error {
	texts := map[string]*string{"title": &d.puzzle.Title, "author": &d.puzzle.Author, "ruleset": &d.puzzle.Description}
	known := slices.IndexFunc(keys, func(k key) bool { return k.name == name })
	switch {
	case texts[name] != nil:
		if decode(v, texts[name]) != nil {
			*texts[name] = string(v.text) // such as a title that is a number
		}
	case name == negativeKey:
		return d.readNegatives(v)
	case slices.Contains(settings, name):
	case slices.Contains(drawingKeys, name):
		return d.readList(name, v, d.readDrawing)
	case known >= 0 && keys[known].layout != nil:
		return d.readList(name, v, d.readEntry)
	case known >= 0:
		var on bool
		if err := decode(v, &on); err != nil {
			return v.fault("%q must be true or false, not %.20s", name, v.text)
		} else if on {
			d.add(variant.Rule{Kind: keys[known].kind}, origin{v, name})
		}
	case placeNames.Match(v.text):
		return v.fault("unknown rule %.40q, at %.20s", name, placeNames.FindSubmatch(v.text)[1])
	case string(v.text) == "true":
		d.leaveOut("unknown switches", fmt.Sprintf("%.40q", name))
	}
	return nil
}

func (d *decoder) readNegatives(v value) error {
	var names []string
	if err := decode(v, &names); err != nil {
		return v.fault("%q must be a list of names, not %.20s", negativeKey, v.text)
	}
	for _, name := range names {
		full := negativeKey + " " + name
		if i := slices.IndexFunc(keys, func(k key) bool { return k.name == full }); i >= 0 {
			d.add(variant.Rule{Kind: keys[i].kind}, origin{v, full})
		} else if !slices.Contains(settings, full) {
			return v.fault("unknown rule %.40q in %q", name, negativeKey)
		}
	}
	return nil
}

func (d *decoder) readList(name string, list value, read func(name string, from origin) error) error {
	if list.text[0] != '[' {
		return list.fault("%q must be a list, not %.20s", name, list.text)
	}
	count := 0
	for _, v := range list.members() {
		count++
		from := origin{v, fmt.Sprintf("entry %d of %q", count, name)}
		if err := read(name, from); err != nil {
			return v.fault("%s: %w", from.name, err)
		}
		if len(d.puzzle.Rules) > variant.MaxRules {
			return v.fault("%w", cells.CheckShape(d.puzzle))
		}
	}
	return nil
}

func (d *decoder) readEntry(name string, from origin) error {
	k := keys[slices.IndexFunc(keys, func(k key) bool { return k.name == name })]
	var e entry
	if err := decode(from.value, &e); err != nil {
		return err
	}
	// The layouts drop what has no effect, such as a line of one cell, unseen by Validate.
	for _, p := range slices.Concat(e.Lines...) {
		if !p.on(d.size) {
			return fmt.Errorf("%w: %v is off the %[3]dx%[3]d grid", sudoku.ErrOption, variant.Cell(p), d.size)
		}
	}
	rules, err := k.layout.read(e, d.size)
	if errors.Is(err, errUnread) {
		d.leaveOut(fmt.Sprintf("values of %q that are no clue", name), firstPlace(from.value))
	} else if err != nil {
		return err
	}
	for _, r := range rules {
		r.Kind = k.kind
		d.add(r, from)
	}
	if k.draw != nil {
		for _, found := range placeNames.FindAllSubmatch(from.text, -1) {
			d.ruled[strings.ToLower(string(found[1]))] = true
		}
	}
	return nil
}

// readDrawing is lenient: SudokuPad draws at places such as "R1.5C2".
func (d *decoder) readDrawing(name string, from origin) error {
	var content struct{ Value clue }
	_ = decode(from.value, &content) // anything else is a drawing without a value
	_, isRule := entry{Value: content.Value}.digitalRoot()
	setting, first := padSetting.FindStringSubmatch(string(content.Value)), firstPlace(from.value)
	switch {
	case name == "cage" && isRule:
		return d.readEntry(name, from)
	case name == "cage" && setting != nil:
		d.applySetting(setting[1], setting[2])
	case !d.ruled[first] || !addOnFlag.Match(from.text):
		d.leaveOut(fmt.Sprintf("drawings in %q", name), first)
	}
	return nil
}

func (d *decoder) applySetting(name, text string) {
	p := &d.puzzle
	if field := map[string]*string{"title": &p.Title, "author": &p.Author, "rules": &p.Description}[name]; field != nil {
		*field = cmp.Or(*field, text)
	}
}

func firstPlace(v value) string {
	if found := placeNames.FindSubmatch(v.text); found != nil {
		return strings.ToLower(string(found[1]))
	}
	return "no cell"
}

// check refuses a malformed rule at its place in the JSON.
func (d *decoder) check(object value) error {
	whole := cells.CheckShape(d.puzzle)
	if whole == nil {
		return nil
	}
	one := d.puzzle
	for i, from := range d.origins[:min(len(d.origins), variant.MaxRules)] {
		one.Rules = d.puzzle.Rules[i : i+1]
		if cells.CheckShape(one) != nil {
			return from.fault("%s: %w", from.name, whole)
		}
	}
	return object.fault("%w", whole)
}
