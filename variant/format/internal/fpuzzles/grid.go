package fpuzzles

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// A square is a cell of the key "grid".
type square struct {
	Value  json.Number     `json:"value,omitempty"` // the player's, unless Given
	Given  bool            `json:"given,omitempty"`
	Region json.RawMessage `json:"region,omitempty"` // absent: the usual box; null: none
	Marks  []int           `json:"givenPencilMarks,omitempty"`

	// PlayersMarks are the only marks that SudokuPad shows.
	PlayersMarks []int `json:"centerPencilMarks,omitempty"`
}

// A readSquare is a square as files have it, with only what may bear on a rule.
type readSquare struct {
	Value   clue            `json:"value"`
	Given   bool            `json:"given"`
	Region  json.RawMessage `json:"region"`
	Marks   []int           `json:"givenPencilMarks"`
	Colour  clue            `json:"c"`
	Colours []clue          `json:"cArray"`
	Parity  clue            `json:"parity"`
}

func (d *decoder) readGrid(grid value) error {
	var rows [][]json.RawMessage
	if err := decode(grid, &rows); err != nil {
		return grid.fault(`"grid" is not a list of rows: %w`, err)
	}
	if len(rows) != d.size {
		return grid.fault(`"grid" has %d rows, but "size" is %d`, len(rows), d.size)
	}
	digits, labels := make([]int, d.size*d.size), cells.Labels(variant.Boxes(d.size), d.size)
	index := 0
	for _, row := range grid.members() {
		if n := len(rows[index/d.size]); n != d.size {
			return row.fault(`row %d of "grid" has %d cells, but "size" is %d`, index/d.size+1, n, d.size)
		}
		for _, v := range row.members() {
			c := cells.At(index, d.size)
			if err := d.readSquare(v, c, &digits[index], &labels[index]); err != nil {
				return v.fault(`%v of "grid": %w`, c, err)
			}
			index++
		}
	}
	d.puzzle.Givens, _ = variant.NewGrid(d.size, digits...) // readSquare has checked them
	if err := d.setRegions(labels); err != nil {
		return grid.fault("%w", err)
	}
	return nil
}

func (d *decoder) readSquare(v value, c variant.Cell, digit, region *int) error {
	var s readSquare
	if err := decode(v, &s); err != nil {
		return err
	}
	var ok bool
	if *digit, ok = 0, true; s.Given && s.Value != "" {
		*digit, ok = s.Value.number()
	}
	if !ok || *digit < 0 || *digit > d.size {
		return fmt.Errorf("%w: %.20q in a %[3]dx%[3]d grid", sudoku.ErrDigit, s.Value, d.size)
	}
	if s.Region != nil {
		var label clue
		_ = label.UnmarshalJSON(s.Region) // it takes any value
		if *region, ok = label.number(); label == "" {
			*region = cells.NoRegion
		} else if !ok {
			return fmt.Errorf("its region %.20s is not a number", s.Region)
		}
	}
	// A given overrides marks that exclude it.
	if len(s.Marks) > 0 && (*digit == 0 || slices.Contains(s.Marks, *digit)) {
		d.add(variant.PencilMarks(c, s.Marks...), origin{v, `"givenPencilMarks"`})
	}
	if s.Colour != "" || len(s.Colours) > 0 {
		d.leaveOut("coloured cells", c.String())
	}
	if s.Parity != "" {
		d.leaveOut(`cells with a "parity"`, c.String())
	}
	return nil
}

func (d *decoder) setRegions(labels []int) error {
	byLabel := map[int][]variant.Cell{}
	for i, label := range labels {
		if label != cells.NoRegion {
			byLabel[label] = append(byLabel[label], cells.At(i, d.size))
		}
	}
	regions := [][]variant.Cell{}
	for _, label := range slices.Sorted(maps.Keys(byLabel)) {
		region := byLabel[label]
		if len(region) != d.size {
			reason := fmt.Sprintf(`has %d cells in the region at %v ("region": %d), which needs %d`, len(region), region[0], label, d.size)
			return &sudoku.OptionError{Option: "Regions", Reason: reason}
		}
		regions = append(regions, region)
	}
	d.puzzle.Regions = cells.UnlessBoxes(regions, d.size)
	return nil
}

func writeGrid(p *variant.Puzzle) ([][]square, error) {
	size := p.Givens.Size()
	squares := make([]square, size*size)
	for c, digit := range p.Givens.All() {
		if digit != 0 {
			squares[cells.Index(c, size)] = square{Value: json.Number(clueOf(digit)), Given: true}
		}
	}
	if p.Regions != nil {
		for i, label := range cells.Labels(p.Regions, size) {
			if squares[i].Region = json.RawMessage(clueOf(label)); label == cells.NoRegion {
				squares[i].Region = json.RawMessage("null")
			}
		}
	}
	for _, r := range p.Rules {
		if r.Kind != variant.KindPencilMarks {
			continue
		}
		s, given := &squares[cells.Index(r.Cells[0], size)], p.Givens.At(r.Cells[0])
		marks := slices.DeleteFunc(slices.Clone(r.Values), func(digit int) bool { return s.Marks != nil && !slices.Contains(s.Marks, digit) })
		if len(marks) == 0 || s.Given && !slices.Contains(marks, given) {
			return nil, fmt.Errorf("pencil marks that leave no digit for %v", r.Cells[0])
		}
		if s.Marks = marks; !s.Given {
			s.PlayersMarks = marks
		}
	}
	return slices.Collect(slices.Chunk(squares, size)), nil
}
