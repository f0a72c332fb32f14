// Package maker reads the JSON of sudokumaker.app, which is its saved file and the payload
// of its links. The table in constraints.go has a row for each type of constraint.
//
// A rule that has no kind of its own becomes tables where those are small, and is refused
// by name otherwise. Drawings, fog and colours go into Extra in f-puzzles' terms.
package maker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan/keys"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

type value = jsonwalk.Value

// The limits on one file, beside those of package variant.
const (
	maxConstraints = 1000
	maxItems       = 200_000 // of all lists and objects in the constraints
	maxDrawings    = 20_000
)

// Recognizes reports whether an object with these keys is meant as Sudoku Maker's JSON.
func Recognizes(hasKey func(name string) bool) bool {
	return hasKey("formatVersion") && (hasKey("puzzle") || hasKey("sudoku"))
}

// Decode reads one object. The solution is the one that it states, or else the zero Grid.
// An error is a [*jsonwalk.Error].
func Decode(text string) (variant.Puzzle, variant.Grid, error) {
	whole, err := jsonwalk.Object(text)
	if err != nil {
		return variant.Puzzle{}, variant.Grid{}, err
	}
	var d decoder
	d.read(whole)
	if d.err != nil {
		return variant.Puzzle{}, variant.Grid{}, d.err
	}
	return d.puzzle, d.solution, nil
}

// A decoder keeps its first error. After that its lists are empty, so the work ends soon.
type decoder struct {
	size     int
	isOld    bool // version 1.0, in which a value of 0 is none
	puzzle   variant.Puzzle
	solution variant.Grid
	extra    fpuzzles.Builder

	current   constraint
	colour    string // of the current constraint
	thickness float64
	origins   []constraint // of each rule
	err       error

	items, drawings, drawnBytes, ruleCells, ruleValues int

	labels      []int       // each cell's region
	oddRegions  bool        // there are regions that the puzzle's Regions cannot hold
	squares     []digitMask // the groups of which each 2x2 square has a digit
	squaresFrom constraint
	edges       edges
}

// A constraint is one of the file's list.
type constraint struct {
	value
	name string
}

func (d *decoder) fail(at value, format string, args ...any) {
	switch {
	case d.err != nil:
	case d.current.name == "":
		d.err = at.Fault(format, args...)
	default:
		d.err = at.Fault("%s: %w", d.current.name, fmt.Errorf(format, args...))
	}
}

func (d *decoder) overLimit(what string, limit int) {
	d.fail(d.current.value, "%w: the file has more %s than the limit of %d", sudoku.ErrOption, what, limit)
}

func (d *decoder) add(r variant.Rule) {
	d.puzzle.Rules, d.origins = append(d.puzzle.Rules, r), append(d.origins, d.current)
	d.ruleCells, d.ruleValues = d.ruleCells+len(r.Cells), d.ruleValues+len(r.Values)
	switch {
	case len(d.puzzle.Rules) > variant.MaxRules:
		d.overLimit("rules", variant.MaxRules)
	case d.ruleCells > variant.MaxRuleCells:
		d.overLimit("cells in its rules", variant.MaxRuleCells)
	case d.ruleValues > variant.MaxRuleValues:
		d.overLimit("digits in the tables that stand for its rules", variant.MaxRuleValues)
	}
}

func (d *decoder) leaveOut(what string) {
	if len(d.puzzle.Unread) == variant.MaxUnread {
		d.overLimit("that is not understood", variant.MaxUnread)
	} else if !slices.Contains(d.puzzle.Unread, what) {
		d.puzzle.Unread = append(d.puzzle.Unread, what)
	}
}

func (d *decoder) read(whole value) {
	version, puzzle := whole.Get("formatVersion"), cmp.Or(whole.Get("puzzle"), whole.Get("sudoku"))
	switch {
	case !puzzle.IsObject():
		d.fail(whole, `Sudoku Maker's JSON needs the object "puzzle"`)
		return
	case !strings.HasPrefix(version.String(), "1."):
		d.fail(whole, "Sudoku Maker's format %.20q is not known; those from 1.0 are", version.String())
		return
	}
	d.isOld = strings.HasPrefix(version.String(), "1.0.")
	fields := d.fieldsOf(puzzle, "type size width height minDigit maxDigit cells constraints name author comment id messages export")
	d.puzzle.Title, d.puzzle.Author = strings.Clone(fields["name"].String()), strings.Clone(fields["author"].String())
	d.puzzle.Description = strings.Clone(fields["comment"].String())
	list := d.enabled(fields["constraints"])
	d.readShape(puzzle, fields, list)
	if d.err != nil {
		return
	}
	d.readCells(puzzle, fields["cells"])
	d.readConstraints(list)
	if d.err == nil {
		d.check(whole)
	}
}

// fieldsOf returns the known members of an object, and makes the readers' two tests on
// the others, which a later version of the program may write.
func (d *decoder) fieldsOf(object value, known string) map[string]value {
	fields, names := map[string]value{}, strings.Fields(known)
	for name, v := range object.Members() {
		d.countItem()
		if d.err != nil {
			break
		}
		if slices.Contains(names, name) {
			fields[name] = v
			continue
		}
		if len(v.Text) > variant.MaxExtra {
			d.overLimit("bytes under an unknown key", variant.MaxExtra)
			break
		}
		switch note := keys.Weigh([]byte(name), []byte(v.Text)); note.Weight {
		case keys.Harmless:
		case keys.Unread:
			d.leaveOut("the key " + note.What)
			d.extra.Lose()
		default:
			d.fail(v, "unknown rule %s", note.What)
		}
	}
	return fields
}

func (d *decoder) enabled(constraints value) (list []value) {
	for i, v := range d.list(constraints) {
		if i == maxConstraints {
			d.fail(v, "%w: the file has more constraints than the limit of %d", sudoku.ErrOption, maxConstraints)
			break
		}
		if v.Get("disabled").Text != "true" {
			list = append(list, v)
		}
	}
	return list
}

// readShape refuses all but a square with the digits 1 to its size in each row and column.
func (d *decoder) readShape(puzzle value, fields map[string]value, constraints []value) {
	const usual = 9
	switch kind := fields["type"].String(); kind {
	case "", "sudoku":
		d.size = d.numberOr(fields["size"], usual)
	case "custom":
		width, height := d.numberOr(fields["width"], usual), d.numberOr(fields["height"], usual)
		least, most := d.numberOr(fields["minDigit"], 1), d.numberOr(fields["maxDigit"], usual)
		d.size = width
		if height != width || least != 1 || most != width {
			d.fail(puzzle, "the grid is %dx%d with the digits %d to %d; only a square with the digits 1 to its size is read",
				width, height, least, most)
		}
		if !slices.ContainsFunc(constraints, func(v value) bool { return typeOf(v) == rowsAndColumnsType && !isIgnored(v) }) {
			d.fail(puzzle, "the puzzle lets digits repeat in rows and columns, which no puzzle here can")
		}
	default:
		d.fail(puzzle, "the type of puzzle %.20q is not known", kind)
	}
	if d.size < variant.MinSize || d.size > variant.MaxSize {
		d.fail(puzzle, "the size is %d; sizes are from %d to %d", d.size, variant.MinSize, variant.MaxSize)
	}
}

// readCells takes the digits as the setter's solution if every cell has one.
func (d *decoder) readCells(puzzle, list value) {
	if n := list.Len(); n != d.size*d.size {
		d.fail(puzzle, `"cells" has %d items, and a %[2]dx%[2]d grid needs %d`, n, d.size, d.size*d.size)
		return
	}
	givens, digits := make([]int, d.size*d.size), make([]int, d.size*d.size)
	for i, v := range list.Items() {
		digits[i] = d.numberOr(v.Get("value"), 0)
		if v.Get("given").Text == "true" {
			givens[i] = digits[i]
		}
		if digits[i] < 0 || digits[i] > d.size {
			d.fail(v, "%w: %v holds %d in a %[4]dx%[4]d grid", sudoku.ErrDigit, cells.At(i, d.size), digits[i], d.size)
		}
	}
	d.puzzle.Givens, _ = variant.NewGrid(d.size, givens...) // checked above
	if !slices.Contains(digits, 0) {
		d.solution, _ = variant.NewGrid(d.size, digits...)
	}
}

// check refuses a malformed rule at its constraint.
func (d *decoder) check(whole value) {
	d.current = constraint{}
	err := cells.CheckShape(d.puzzle)
	if err == nil {
		d.extra.Finish(&d.puzzle, d.solution)
		err = cells.CheckShape(d.puzzle)
	}
	if err == nil {
		return
	}
	one := variant.Puzzle{Givens: d.puzzle.Givens, Regions: d.puzzle.Regions}
	for i, from := range d.origins {
		one.Rules = d.puzzle.Rules[i : i+1]
		if cells.CheckShape(one) != nil {
			d.fail(from.value, "%s: %w", from.name, err)
			return
		}
	}
	d.fail(whole, "%w", err)
}

func nameOf(v value, noun string) string {
	if name := cmp.Or(v.Get("name").String(), v.Get("definition").Get("name").String()); name != "" {
		return fmt.Sprintf("%s %.60q", noun, name)
	}
	return noun
}
