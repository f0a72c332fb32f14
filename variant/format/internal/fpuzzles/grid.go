package fpuzzles

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// The keys of a square's pencil marks. The setter's are a rule, but the player's are the
// only ones that SudokuPad shows.
const (
	settersMarks = "givenPencilMarks"
	playersMarks = "centerPencilMarks"
)

// A square is a cell of the key "grid".
type square struct {
	digit, given, region, marks value
	hasMore                     bool
}

func squareIn(v value) (s square) {
	for name, field := range v.Members() {
		switch name {
		case "value":
			s.digit = field
		case "given":
			s.given = field
		case "region":
			s.region = field
		case settersMarks:
			s.marks = field
		default:
			s.hasMore = s.hasMore || !field.IsBlank()
		}
	}
	return s
}

// eachSquare visits the squares of a grid, which must be of that size, in reading order.
func eachSquare(grid value, size int, visit func(index int, v value) error) error {
	if !grid.IsList() {
		return grid.Fault(`"grid" is not a list of rows`)
	}
	if n := grid.Len(); n != size {
		return grid.Fault(`"grid" has %d rows, but "size" is %d`, n, size)
	}
	var squares [variant.MaxSize]value
	for r, row := range grid.Items() {
		n := 0
		for c, v := range row.Items() {
			squares[min(c, size-1)], n = v, c+1
		}
		if n != size {
			return row.Fault(`row %d of "grid" has %d cells, but "size" is %d`, r+1, n, size)
		}
		for c, v := range squares[:size] {
			if err := visit(r*size+c, v); err != nil {
				return v.Fault(`%v of "grid": %w`, variant.Cell{Row: r, Col: c}, err)
			}
		}
	}
	return nil
}

func (d *decoder) readGrid(grid value) error {
	d.givens = make([]int, d.size*d.size)
	if err := eachSquare(grid, d.size, d.readSquare); err != nil {
		return err
	}
	d.puzzle.Givens, _ = variant.NewGrid(d.size, d.givens...) // readSquare has checked them
	if d.labels == nil {
		return nil
	}
	regions, err := regionsOf(d.labels, d.size)
	if err != nil {
		return grid.Fault("%w", err)
	}
	d.puzzle.Regions = cells.UnlessBoxes(regions, d.size)
	if slices.Equal(d.labels, labelsOf(&d.puzzle)) {
		d.labels = nil
	}
	return nil
}

func (d *decoder) readSquare(index int, v value) error {
	if v.Text == "{}" || v.IsNull() {
		return nil
	}
	if !v.IsObject() {
		return fmt.Errorf("it must be an object, not %.20s", v.Text)
	}
	s := squareIn(v)
	if err := d.readGiven(index, &s); err != nil {
		return err
	}
	if s.region.Text != "" {
		if d.labels == nil {
			d.labels = cells.Labels(variant.Boxes(d.size), d.size)
		}
		var err error
		if d.labels[index], err = labelIn(s.region); err != nil {
			return err
		}
	}
	if !s.hasMore && s.marks.IsBlank() && (s.given.Text == "true" || s.digit.IsBlank()) {
		return nil
	}
	return d.readRest(index, v, &s)
}

func (d *decoder) readGiven(index int, s *square) error {
	if s.given.Text != "true" && !s.given.IsBlank() {
		return fmt.Errorf(`"given" must be true or false, not %.20s`, s.given.Text)
	}
	if s.given.Text != "true" || clueIn(s.digit) == "" {
		return nil
	}
	digit, ok := s.digit.Int()
	if !ok || digit < 0 || digit > d.size {
		return fmt.Errorf("%w: %.20q in a %[3]dx%[3]d grid", sudoku.ErrDigit, s.digit.String(), d.size)
	}
	d.givens[index] = digit
	return nil
}

func labelIn(region value) (int, error) {
	if label, ok := region.Int(); ok {
		return label, nil
	}
	if clueIn(region) != "" {
		return 0, fmt.Errorf("its region %.20s is not a number", region.Text)
	}
	return cells.NoRegion, nil
}

// readRest reads a square's pencil marks, and sets aside what else it has.
func (d *decoder) readRest(index int, v value, s *square) error {
	c, given := cells.At(index, d.size), d.givens[index]
	marks, err := readList(&d.budget, s.marks, readInt)
	if err != nil {
		return err
	}
	isRule := len(marks) > 0 && (given == 0 || slices.Contains(marks, given)) // a given overrides marks that exclude it
	if isRule {
		d.add(variant.PencilMarks(c, marks...), origin{v, settersMarks, -1})
	}
	shown, _ := readList(new(budget), v.Get(playersMarks), readInt)
	marksAreOurs := isRule && (given != 0 && len(shown) == 0 || given == 0 && slices.Equal(shown, marks))
	if d.squares == nil {
		d.squares, d.entered = make([]object, d.size*d.size), make([]int, d.size*d.size)
	}
	for name, field := range v.Members() {
		switch {
		case field.IsBlank(), name == "given", name == "region", name == "value" && s.given.Text == "true":
			continue
		case name == settersMarks || name == playersMarks:
			if marksAreOurs && (name == settersMarks || len(shown) > 0) {
				continue
			}
		case name == "c" || name == "cArray":
			d.leaveOut("coloured cells", v, c.String())
		case name == "parity":
			d.leaveOut(`cells with a "parity"`, v, c.String())
		case !slices.Contains(playersKeys, name):
			if err := d.readUnknown(name, field, "cells with ", c.String()); err != nil {
				return err
			}
		}
		if d.squareKeys++; d.squareKeys > maxEntries {
			return errRest
		}
		d.squares[index] = append(d.squares[index], member{name, field})
		if digit := enteredDigit(name, field); 0 < digit && digit <= d.size && (d.entered[index] == 0 || name == "value") {
			d.entered[index] = digit
		}
	}
	return nil
}

// enteredDigit returns the digit that a player, or a solver, has put in a square, as its
// value or as its only mark. It is 0 for any other key.
func enteredDigit(name string, field value) (digit int) {
	switch name {
	case "value":
		digit, _ = field.Int()
	case playersMarks, "cornerPencilMarks", "candidates":
		if field.Len() == 1 {
			digit, _ = value{Text: itemsOf(field)[0]}.Int()
		}
	}
	return digit
}

// extraGrid returns the "grid" of Extra, or "" if the squares hold nothing for it.
func (d *decoder) extraGrid() string {
	if d.labels == nil && !slices.ContainsFunc(d.squares, func(o object) bool { return len(o) > 0 }) {
		return ""
	}
	squares := make([]object, d.size*d.size)
	copy(squares, d.squares)
	for i, o := range squares {
		for j, m := range o {
			switch digit := enteredDigit(m.name, m.value); {
			case digit == 0 || d.solution == nil || digit != d.solution[i]:
			case m.IsList():
				o[j].Text = quote(asMark)
			default:
				o[j].Text = quote(asDigit)
			}
		}
		if d.labels != nil {
			squares[i].set("region", labelJSON(d.labels[i]))
		}
	}
	return gridJSON(squares, d.size)
}

func gridJSON(squares []object, size int) string {
	var rows []string
	for row := range slices.Chunk(squares, size) {
		texts := make([]string, size)
		for i, o := range row {
			texts[i] = o.String()
		}
		rows = append(rows, listOf(texts))
	}
	return listOf(rows)
}

func labelJSON(label int) string {
	if label == cells.NoRegion {
		return "null"
	}
	return strconv.Itoa(label)
}

func labelsOf(p *variant.Puzzle) []int {
	if p.Regions == nil {
		return cells.Labels(variant.Boxes(p.Givens.Size()), p.Givens.Size())
	}
	return cells.Labels(p.Regions, p.Givens.Size())
}

// regionsOf returns the regions in the order of their labels.
func regionsOf(labels []int, size int) ([][]variant.Cell, error) {
	byLabel := map[int][]variant.Cell{}
	for i, label := range labels {
		if label != cells.NoRegion {
			byLabel[label] = append(byLabel[label], cells.At(i, size))
		}
	}
	regions := [][]variant.Cell{}
	for _, label := range slices.Sorted(maps.Keys(byLabel)) {
		region := byLabel[label]
		if len(region) != size {
			reason := fmt.Sprintf(`has %d cells in the region at %v ("region": %d), which needs %d`, len(region), region[0], label, size)
			return nil, &sudoku.OptionError{Option: "Regions", Reason: reason}
		}
		regions = append(regions, region)
	}
	return regions, nil
}

// writeGrid puts the givens, the regions and the pencil marks into the squares of Extra.
func (w *encoder) writeGrid() error {
	squares := make([]object, w.size*w.size)
	if grid := w.file.get("grid"); !grid.IsNull() {
		err := eachSquare(grid, w.size, func(index int, v value) error {
			squares[index] = objectOf(v)
			return nil
		})
		if err != nil {
			return err
		}
	}
	marks, err := w.marksByCell()
	if err != nil {
		return err
	}
	for c, digit := range w.puzzle.Givens.All() {
		s := &squares[cells.Index(c, w.size)]
		s.set("given", "")
		if digit != 0 {
			s.set("value", strconv.Itoa(digit))
			s.set("given", "true")
		}
		w.writeMarks(s, marks[c], digit)
	}
	w.writeRegions(squares)
	w.file.set("grid", gridJSON(squares, w.size))
	return nil
}

// marksByCell returns the digits that all the pencil marks of each cell allow.
func (w *encoder) marksByCell() (map[variant.Cell][]int, error) {
	byCell := map[variant.Cell][]int{}
	for _, r := range w.puzzle.Rules {
		if r.Kind != variant.KindPencilMarks {
			continue
		}
		c := r.Cells[0]
		marks := slices.DeleteFunc(slices.Clone(r.Values), func(digit int) bool { return byCell[c] != nil && !slices.Contains(byCell[c], digit) })
		if given := w.puzzle.Givens.At(c); len(marks) == 0 || given != 0 && !slices.Contains(marks, given) {
			return nil, &LossError{fmt.Sprintf("pencil marks that leave no digit for %v", c)}
		}
		byCell[c] = marks
	}
	return byCell, nil
}

func (w *encoder) writeMarks(s *object, marks []int, given int) {
	old, _ := readList(new(budget), s.get(settersMarks), readInt)
	if marks == nil {
		if given == 0 || slices.Contains(old, given) { // they would be a rule
			s.set(settersMarks, "")
		}
		return
	}
	s.set(settersMarks, marshal(marks))
	if given == 0 && s.get(playersMarks).IsBlank() && (w.forPlayer || !slices.Equal(old, marks)) {
		s.set(playersMarks, marshal(marks))
	}
}

// writeRegions keeps the setter's numbers if they make the same regions as the puzzle's.
func (w *encoder) writeRegions(squares []object) {
	labels := labelsOf(w.puzzle)
	theirs, ours := map[int]int{cells.NoRegion: cells.NoRegion}, map[int]int{cells.NoRegion: cells.NoRegion}
	fits := true
	for i, s := range squares {
		label, err := labelIn(s.get("region"))
		if _, ok := theirs[labels[i]]; !ok {
			theirs[labels[i]] = label
		}
		if _, ok := ours[label]; !ok {
			ours[label] = labels[i]
		}
		fits = fits && err == nil && s.get("region").Text != "" && theirs[labels[i]] == label && ours[label] == labels[i]
	}
	for i := range squares {
		switch {
		case fits:
		case w.puzzle.Regions == nil:
			squares[i].set("region", "")
		default:
			squares[i].set("region", labelJSON(labels[i]))
		}
	}
}
