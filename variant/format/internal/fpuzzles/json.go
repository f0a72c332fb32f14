// Package fpuzzles converts between puzzles and the JSON of f-puzzles.com, which
// SudokuPad and most solvers read too. The table in keys.go drives both ways.
package fpuzzles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// An entry is one item in a key's list: a rule, or a drawing.
type entry struct {
	Cell       *place    `json:"cell,omitempty"`
	Cells      []place   `json:"cells,omitempty"`
	CloneCells []place   `json:"cloneCells,omitempty"`
	Lines      [][]place `json:"lines,omitempty"`
	Direction  string    `json:"direction,omitempty"`
	Value      clue      `json:"value,omitempty"`
	Values     []int     `json:"values,omitzero"`
}

// A place is a cell, or a place just outside the grid, written as "R3C5".
type place variant.Cell

var placeName = regexp.MustCompile(`^"\s*[Rr](\d{1,3})[Cc](\d{1,3})\s*"$`)

func (p place) String() string { return strings.ToUpper(variant.Cell(p).String()) }

func (p place) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

func (p *place) UnmarshalJSON(data []byte) error {
	numbers := placeName.FindStringSubmatch(string(data))
	if numbers == nil {
		return fmt.Errorf(`%.20s is not a cell like "R3C5"`, data)
	}
	row, _ := strconv.Atoi(numbers[1])
	col, _ := strconv.Atoi(numbers[2])
	*p = place{row - 1, col - 1}
	return nil
}

func (p place) plus(rows, cols int) place { return place{p.Row + rows, p.Col + cols} }

// convert turns places into cells, or cells into places.
func convert[To, From ~struct{ Row, Col int }](list []From) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = To(item)
	}
	return converted
}

// A clue is a value that files have as a string, a number or null.
type clue string

func clueOf(n int) clue { return clue(strconv.Itoa(n)) }

func (c *clue) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	*c = clue(strings.TrimSpace(text))
	return nil
}

// number reads a whole number, also one that a program wrote as 17.0.
func (c clue) number() (n int, ok bool) {
	x, err := strconv.ParseFloat(string(c), 64)
	if err != nil || x != math.Trunc(x) || math.IsInf(x, 0) {
		return 0, false
	}
	return int(max(math.MinInt32, min(x, math.MaxInt32))), true
}

// A value is a piece of JSON, and its offset in the whole text.
type value struct {
	text   json.RawMessage
	offset int
}

// members yields the keys and values of an object, or a list's values, in order.
// The text must be valid JSON.
func (v value) members() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		d := json.NewDecoder(bytes.NewReader(v.text))
		opener, _ := d.Token()
		for d.More() {
			var key string
			if opener == json.Delim('{') {
				token, _ := d.Token()
				key, _ = token.(string)
			}
			var text json.RawMessage
			if d.Decode(&text) != nil || !yield(key, value{text, v.offset + int(d.InputOffset()) - len(text)}) {
				return
			}
		}
	}
}

// decode words an error for the file's author, who does not know our types.
func decode[T any](v value, into *T) error {
	err := json.Unmarshal(v.text, into)
	if mismatch := (*json.UnmarshalTypeError)(nil); errors.As(err, &mismatch) {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mismatch.Field, "it"), mismatch.Value)
	}
	return err
}

// An Error is a fault at an offset of the JSON.
type Error struct {
	Offset int
	Err    error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

func (v value) fault(format string, args ...any) error {
	return &Error{v.offset, fmt.Errorf(format, args...)}
}
