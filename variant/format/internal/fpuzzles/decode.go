package fpuzzles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

// Recognizes reports whether an object with these keys is meant as f-puzzles JSON.
func Recognizes(hasKey func(name string) bool) bool { return hasKey("size") && hasKey("grid") }

// Decode reads one object. The solution is the one that it states, or else the zero Grid.
// An error is a [*jsonwalk.Error].
func Decode(text string) (p variant.Puzzle, solution variant.Grid, err error) {
	whole, err := jsonwalk.Object(text)
	if err != nil {
		return p, solution, err
	}
	var d decoder
	if err := d.read(whole); err != nil {
		return p, solution, err
	}
	if d.solution != nil {
		solution, _ = variant.NewGrid(d.size, d.solution...)
	}
	return d.puzzle, solution, nil
}

// DecodeLinked is [Decode] for the JSON of a link. The setter has seen that as a player
// does, so it comes back as it was even where a link made of a file would get more.
func DecodeLinked(text string) (p variant.Puzzle, solution variant.Grid, err error) {
	if p, solution, err = Decode(text); err != nil || len(p.Extra) == 0 {
		return p, solution, err
	}
	asFile, _ := newEncoder(&p, false).encode()
	if asLink, _ := newEncoder(&p, true).encode(); asLink != asFile {
		p.Extra = []byte(with(value{Text: string(p.Extra)}, linkedNote, "true"))
	}
	return p, solution, nil
}

type decoder struct {
	budget
	file     object
	settings map[string]setting
	size     int
	puzzle   variant.Puzzle

	origins    []origin // of each rule
	ruleCells  int
	omissions  []omission
	restKeys   int // that hold no rule, at any depth
	restBytes  int
	squareKeys int

	// These are by the cell's index. All but givens are nil in most files.
	givens, labels, entered, solution []int
	squares                           []object // what Extra keeps of each

	kept []string // the keys that Extra keeps
}

// An origin is where a rule stands in the JSON.
type origin struct {
	value
	key   string
	index int // in the key's list, or -1
}

func (o origin) fault(err error) error {
	if o.index < 0 {
		return o.Fault("%s: %w", o.key, err)
	}
	return o.Fault("entry %d of %q: %w", o.index+1, o.key, err)
}

func (d *decoder) add(r variant.Rule, from origin) {
	d.puzzle.Rules, d.origins = append(d.puzzle.Rules, r), append(d.origins, from)
	d.ruleCells += len(r.Cells)
}

func (d *decoder) keep(name string) {
	if !slices.Contains(d.kept, name) {
		d.kept = append(d.kept, name)
	}
}

// fileOf returns the keys of a file. One that stands twice must say the same both times.
func fileOf(whole value) (object, error) {
	file, count := make(object, 0, 16), 0
	for name, v := range whole.Members() {
		switch earlier := file.get(name); {
		case count == maxKeys:
			return nil, v.Fault("%w: the file has more keys than the limit of %d", sudoku.ErrOption, maxKeys)
		case earlier.Text == "":
			file = append(file, member{name, v})
		case earlier.Text != v.Text:
			return nil, v.Fault("the key %.40q stands twice, with different values", name)
		}
		count++
	}
	return file, nil
}

func (d *decoder) read(whole value) (err error) {
	if d.file, err = fileOf(whole); err != nil {
		return err
	}
	size, grid := d.file.get("size"), d.file.get("grid")
	if size.Text == "" || grid.Text == "" {
		return whole.Fault(`f-puzzles JSON needs the keys "size" and "grid"`)
	}
	if d.size, _ = size.Int(); d.size < variant.MinSize || d.size > variant.MaxSize {
		return size.Fault(`"size" is %.20s; sizes are from %d to %d`, size.Text, variant.MinSize, variant.MaxSize)
	}
	if err := d.countEntries(); err != nil {
		return err
	}
	if err := d.readGrid(grid); err != nil {
		return err
	}
	d.settings = settingsOf(d.file)
	d.readSolution()
	for _, m := range d.file {
		if err := d.readKey(m.name, m.value); err != nil {
			return err
		}
	}
	if err := cmp.Or(d.readRules(keyNamed["cage"], d.file.get("cage")), d.readSettings()); err != nil {
		return err
	}
	isSolved, err := d.check(whole)
	if err != nil {
		return err
	}
	if err := d.readDrawings(); err != nil {
		return err
	}
	return d.finish(whole, isSolved)
}

// countEntries refuses a file with too many, before any is read.
func (d *decoder) countEntries() error {
	for _, m := range d.file {
		if m.name != negativeKey && !isListKey(m.name) {
			continue
		}
		for _, v := range m.Items() {
			if err := d.countEntry(); err != nil {
				return v.Fault("%w", err)
			}
		}
	}
	return nil
}

func (d *decoder) readKey(name string, v value) error {
	k := keyNamed[name]
	switch name {
	case "size", "grid", "solution":
		return nil
	case "title", "author", "ruleset":
		if !v.IsString() && !v.IsNull() {
			d.keep(name)
		}
		return nil
	case negativeKey:
		return d.readNegatives(v)
	}
	switch isList := isListKey(name); {
	case isList && !v.IsList() && !v.IsNull():
		return v.Fault("%q must be a list, not %.20s", name, v.Text)
	case slices.Contains(drawingKeys, name), slices.Contains(notes, name):
		return nil
	case isList:
		return d.readRules(k, v)
	case k == nil || strings.HasPrefix(name, negativeKey):
		d.keep(name)
		return d.readOther(name, v)
	case v.Text == "true":
		d.add(variant.Rule{Kind: k.kind}, origin{v, name, -1})
	case v.Text != "false" && !v.IsNull():
		return v.Fault("%q must be true or false, not %.20s", name, v.Text)
	}
	return nil
}

func (d *decoder) readNegatives(list value) error {
	if !list.IsList() && !list.IsNull() {
		return list.Fault("%q must be a list of names, not %.20s", negativeKey, list.Text)
	}
	for i, v := range list.Items() {
		switch name := negativeKey + " " + v.String(); {
		case keyNamed[name] != nil:
			d.add(variant.Rule{Kind: keyNamed[name].kind}, origin{v, negativeKey, i})
		case slices.Contains(harmlessKeys, name):
			d.keep(negativeKey)
		default:
			return v.Fault("unknown rule %.40q in %q", v.String(), negativeKey)
		}
	}
	return nil
}

func (d *decoder) readRules(k *key, list value) error {
	for i, v := range list.Items() {
		if !k.holdsRule(v) {
			continue
		}
		from := origin{v, k.name, i}
		if err := d.readRule(k, from); err != nil {
			return from.fault(err)
		}
		if len(d.puzzle.Rules) > variant.MaxRules || d.ruleCells > variant.MaxRuleCells {
			return v.Fault("%w", cells.CheckShape(d.puzzle))
		}
	}
	return nil
}

// holdsRule tells the digital roots from the rest of "cage".
func (k *key) holdsRule(v value) bool {
	if k.kind != variant.KindDigitalRoot {
		return true
	}
	_, ok := entry{Value: clueIn(v.Get("value"))}.digitalRoot()
	return ok
}

// rulesIn returns an entry's rules. With errUnread they are valid.
func (k *key) rulesIn(e entry, size int) ([]variant.Rule, error) {
	// The layouts drop what has no effect, such as a line of one cell, unseen by Validate.
	for _, line := range e.Lines {
		if i := slices.IndexFunc(line, func(p place) bool { return !p.on(size) }); i >= 0 {
			return nil, fmt.Errorf("%w: %v is off the %[3]dx%[3]d grid", sudoku.ErrOption, variant.Cell(line[i]), size)
		}
	}
	rules, err := k.layout.read(e, size)
	for i := range rules {
		rules[i].Kind = k.kind
	}
	return rules, err
}

func (d *decoder) readRule(k *key, from origin) error {
	e, hasMore, err := d.readEntry(from.value)
	if err != nil {
		return err
	}
	rules, err := k.rulesIn(e, d.size)
	if errors.Is(err, errUnread) {
		d.leaveOut(fmt.Sprintf("values of %q that are no clue", k.name), from.value, "")
	} else if err != nil {
		return err
	}
	for _, r := range rules {
		d.add(r, from)
	}
	var ours entry
	if len(rules) == 1 {
		ours = k.layout.write(rules[0], d.size)
	}
	if k.kind != variant.KindDigitalRoot && (hasMore || len(rules) != 1 || !e.equal(&ours)) {
		d.keep(k.name)
	}
	if !hasMore {
		return nil
	}
	for name, v := range from.Members() {
		if !slices.Contains(entryKeys, name) && !slices.Contains(addOnFlags, name) {
			if err := d.readUnknown(name, v, fmt.Sprintf("entries of %q with ", k.name), ""); err != nil {
				return err
			}
		}
	}
	return nil
}

// readOther reads a key of the file that holds neither rules nor drawings.
func (d *decoder) readOther(name string, v value) error {
	if name != metadataKey || !v.IsObject() {
		if err := d.readUnknown(name, v, "", ""); err != nil {
			return v.Fault("%w", err)
		}
		return nil
	}
	for name, v := range v.Members() {
		var err error
		switch {
		case isKnownSetting(name):
			err = d.countRest(v)
		case name == "bgimage" && !v.IsBlank():
			d.leaveOut("a background image", value{}, "")
			err = d.countRest(v)
		default:
			err = d.readUnknown(name, v, "the metadata with ", "")
		}
		if err != nil {
			return v.Fault("in the metadata: %w", err)
		}
	}
	return nil
}

// readSettings reads the texts and the rules that SudokuPad's metadata can hold too.
func (d *decoder) readSettings() error {
	where := cmp.Or(d.file.get(metadataKey), d.file.get("cage"))
	if d.settings[noRowsOrColumns].isOn() {
		return where.Fault("unknown rule %q: here no digit can repeat in a row or column", noRowsOrColumns)
	}
	for _, t := range textSettings {
		*t.in(&d.puzzle) = strings.Clone(cmp.Or(textIn(d.file.get(t.key)), d.settings[t.name].text()))
		if d.settings[t.name].isThere() {
			d.keep(t.key)
		}
	}
	for _, name := range switchSettings {
		if d.settings[name].isThere() {
			d.keep(name)
		}
		if d.settings[name].isOn() && d.file.get(name).Text != "true" {
			d.add(variant.Rule{Kind: keyNamed[name].kind}, origin{where, name, -1})
		}
	}
	return nil
}

// check refuses a malformed rule at its place in the JSON. It also reports whether the
// stated solution is one.
func (d *decoder) check(whole value) (isSolved bool, err error) {
	if d.solution != nil {
		solution, _ := variant.NewGrid(d.size, d.solution...)
		if CheckSolution(&d.puzzle, solution) == nil {
			return true, nil
		}
	}
	if err = cells.CheckShape(d.puzzle); err == nil {
		return false, nil
	}
	one := d.puzzle
	for i, from := range d.origins[:min(len(d.origins), variant.MaxRules)] {
		one.Rules = d.puzzle.Rules[i : i+1]
		if cells.CheckShape(one) != nil {
			return false, from.fault(err)
		}
	}
	return false, whole.Fault("%w", err)
}

// finish gives the puzzle its Unread and its Extra.
func (d *decoder) finish(whole value, isSolved bool) error {
	for _, o := range d.omissions {
		d.puzzle.Unread = append(d.puzzle.Unread, o.String())
	}
	wasStated := d.solution != nil
	extra := make(object, 0, len(d.kept)+1)
	extra.set("grid", d.extraGrid())
	for _, m := range d.file {
		if slices.Contains(d.kept, m.name) {
			extra = append(extra, member{m.name, concealSettings(m.name, m.value, d.size)})
		}
	}
	hasPlaceholder := false
	for i, m := range extra {
		extra[i].Text = d.conceal(m.value)
		hasPlaceholder = hasPlaceholder || strings.Contains(extra[i].Text, placeholderStart)
	}
	if !wasStated && d.solution != nil { // conceal has come upon one
		isSolved, _ = d.check(whole)
	}
	if hasPlaceholder && !d.file.get("solution").IsBlank() {
		extra.set(solutionAlias, quote(asList))
	}
	if d.solution != nil && !isSolved {
		extra.set(uncheckedNote, "true")
	}
	extra.set(describedNote, takeOutWords(&d.puzzle))
	d.puzzle.Extra = extra.asExtra()
	if len(d.puzzle.Extra) > variant.MaxExtra || len(d.puzzle.Unread) > variant.MaxUnread {
		return whole.Fault("%w", cells.CheckShape(d.puzzle))
	}
	return nil
}

// asExtra spells the object as encoding/json does, so that a puzzle equals itself after
// a trip through its JSON.
func (o object) asExtra() json.RawMessage {
	if len(o) == 0 {
		return nil
	}
	var out bytes.Buffer
	json.HTMLEscape(&out, []byte(strings.ToValidUTF8(o.String(), "\uFFFD")))
	return out.Bytes()
}
