package logic

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/spelling"
)

// encoding/json leaves a missing field at its zero value, passes over a misspelt key, and
// pads or cuts an array. These methods refuse that wherever it would pass for real data.
//
// Step, Rating and Mistakes have no such method, since programs embed them in their own
// records, whose other fields it would hide from encoding/json. A Decoder's
// DisallowUnknownFields reaches into them.

// check refuses a candidate that cannot be stored. The zero value can: it is an unset field.
func (c Candidate) check() error {
	if c != (Candidate{}) && (c.Digit < 1 || c.Digit > 9) {
		return fmt.Errorf("%w: a candidate in %v is %d", sudoku.ErrDigit, c.Cell, c.Digit)
	}
	return nil
}

// MarshalJSON writes {"cell":"r4c5","digit":7}. It refuses what [Candidate.UnmarshalJSON]
// would. A struct that embeds a Candidate takes over both methods: give it a field name there.
func (c Candidate) MarshalJSON() ([]byte, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	cell, err := c.Cell.MarshalText()
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, `{"cell":"%s","digit":%d}`, cell, c.Digit), nil
}

// UnmarshalJSON reads {"cell":"r4c5","digit":7}. Null, or a missing field, is
// [sudoku.ErrOption]. A number outside 1 to 9 is [sudoku.ErrDigit], but for the 0 of the
// zero Candidate. On an error c stays as it was.
func (c *Candidate) UnmarshalJSON(data []byte) error {
	var fields struct {
		Cell  *sudoku.Cell `json:"cell"`
		Digit *int         `json:"digit"`
	}
	switch err := json.Unmarshal(data, &fields); {
	case err != nil:
		return err
	case fields.Cell == nil:
		return missing("Cell", "a candidate")
	case fields.Digit == nil:
		return missing("Digit", "a candidate")
	}
	read := Candidate{*fields.Cell, *fields.Digit}
	if err := read.check(); err != nil {
		return err
	}
	*c = read
	return nil
}

// UnmarshalJSON reads an object, which must have "candidate" and "holds". Null, or one
// without them or with a misspelt key, is [sudoku.ErrOption]. On an error i stays as it was.
func (i *Inference) UnmarshalJSON(data []byte) error {
	type plain Inference
	var fields struct {
		plain
		Candidate *Candidate `json:"candidate"`
		Holds     *bool      `json:"holds"`
	}
	switch err := json.Unmarshal(data, &fields); {
	case err != nil:
		return err
	case fields.Candidate == nil:
		return missing("Candidate", "an inference")
	case fields.Holds == nil:
		return missing("Holds", "an inference")
	}
	if err := spelling.CheckKeys(data, "an inference", "from", "unit", "nested"); err != nil {
		return err
	}
	*i = Inference(fields.plain)
	i.Candidate, i.Holds = *fields.Candidate, *fields.Holds
	return nil
}

// UnmarshalJSON reads an object, which must have "puzzle", or "entries" if p has its Puzzle
// already. What it leaves out stays as it was in p, and "eliminated" needs 81 entries.
// Anything else, null and {} too, is [sudoku.ErrOption]. On an error p stays as it was.
//
// A key that looks like a misspelling of one that is left out, such as "entires", is
// ErrOption too. Keys of your own, such as "id", are yours to read. A struct that embeds a
// Position takes over this method, and so would not read its own fields: give the Position
// a field name there.
func (p *Position) UnmarshalJSON(data []byte) error {
	var fields struct {
		Puzzle     json.RawMessage   `json:"puzzle"`
		Entries    json.RawMessage   `json:"entries"`
		Eliminated []sudoku.DigitSet `json:"eliminated"`
	}
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	if err := spelling.CheckKeys(data, "a position", "puzzle", "entries", "eliminated"); err != nil {
		return err
	}
	switch n := len(fields.Eliminated); {
	case fields.Puzzle == nil && (fields.Entries == nil || p.Puzzle == sudoku.Grid{}):
		return missing("Puzzle", "a position")
	case fields.Eliminated != nil && n != len(p.Eliminated):
		return &sudoku.OptionError{Option: "Eliminated", Reason: fmt.Sprintf("has %d entries, and needs one for each of the 81 cells", n)}
	}
	read := *p
	copy(read.Eliminated[:], fields.Eliminated)
	if err := cmp.Or(readGrid(&read.Puzzle, fields.Puzzle), readGrid(&read.Entries, fields.Entries)); err != nil {
		return err
	}
	*p = read
	return nil
}

// readGrid leaves the grid as it is if its key was left out.
func readGrid(grid *sudoku.Grid, data json.RawMessage) error {
	if data == nil {
		return nil
	}
	return grid.UnmarshalJSON(data)
}

func missing(field, from string) error {
	return &sudoku.OptionError{Option: field, Reason: "is missing from " + from}
}
