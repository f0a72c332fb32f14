package logic

import (
	"encoding/json"
	"fmt"

	"github.com/sudoku/sudoku"
)

// encoding/json leaves a missing field at its zero value, and pads or cuts an
// array. These methods refuse that wherever it would pass for real data. Step has
// none, as its zero fields mean "none", so a struct that embeds it decodes as usual.

// UnmarshalJSON reads {"cell":"r4c5","digit":7}. Null, or a missing field, is
// [sudoku.ErrOption], and a number outside 1 to 9 is [sudoku.ErrDigit]. On an error
// c stays as it was.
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
	if !read.valid() {
		return fmt.Errorf("%w: a candidate in %v is %d", sudoku.ErrDigit, read.Cell, read.Digit)
	}
	*c = read
	return nil
}

// UnmarshalJSON reads an object, which must have "candidate" and "holds": null, or
// one without them, is [sudoku.ErrOption]. On an error i stays as it was.
func (i *Inference) UnmarshalJSON(data []byte) error {
	type plain Inference
	var fields struct {
		plain
		Holds *bool `json:"holds"`
	}
	switch err := json.Unmarshal(data, &fields); {
	case err != nil:
		return err
	case !fields.Candidate.valid():
		return missing("Candidate", "an inference")
	case fields.Holds == nil:
		return missing("Holds", "an inference")
	}
	fields.plain.Holds = *fields.Holds
	*i = Inference(fields.plain)
	return nil
}

// UnmarshalJSON reads an object. Its "eliminated" may be left out or null, and is
// otherwise [sudoku.ErrOption] unless it has 81 entries. On an error p stays as it was.
//
// Other keys are ignored, whatever a Decoder's DisallowUnknownFields says. A struct
// that embeds a Position takes over this method, and so would not read its own
// fields: give the Position a field name there.
func (p *Position) UnmarshalJSON(data []byte) error {
	type plain Position
	fields := struct {
		plain
		Eliminated []sudoku.DigitSet `json:"eliminated"`
	}{plain: plain(*p)}
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	if n := len(fields.Eliminated); fields.Eliminated != nil && n != len(p.Eliminated) {
		return &sudoku.OptionError{Option: "Eliminated", Reason: fmt.Sprintf("has %d entries, and needs one for each of the 81 cells", n)}
	}
	copy(fields.plain.Eliminated[:], fields.Eliminated)
	*p = Position(fields.plain)
	return nil
}

func missing(field, from string) error {
	return &sudoku.OptionError{Option: field, Reason: "is missing from " + from}
}
