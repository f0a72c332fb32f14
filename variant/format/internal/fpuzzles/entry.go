package fpuzzles

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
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

func (e *entry) equal(other *entry) bool {
	return (e.Cell == other.Cell || e.Cell != nil && other.Cell != nil && *e.Cell == *other.Cell) &&
		slices.Equal(e.Cells, other.Cells) && slices.Equal(e.CloneCells, other.CloneCells) &&
		slices.EqualFunc(e.Lines, other.Lines, slices.Equal) && slices.Equal(e.Values, other.Values) &&
		e.Direction == other.Direction && e.Value == other.Value
}

// A place is a cell, or a place just outside the grid, written as "R3C5".
type place variant.Cell

func (p place) String() string { return "R" + strconv.Itoa(p.Row+1) + "C" + strconv.Itoa(p.Col+1) }

func (p place) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

func (p place) plus(rows, cols int) place { return place{p.Row + rows, p.Col + cols} }

func (p place) on(size int) bool { return cells.OnGrid(variant.Cell(p), size) }

// cutPlace reads the place that text begins with.
func cutPlace(text string) (p place, rest string, ok bool) {
	row, rest, hasRow := cutNumber(text, 'r')
	col, rest, hasCol := cutNumber(rest, 'c')
	return place{row - 1, col - 1}, rest, hasRow && hasCol
}

// cutNumber reads a letter, in either case, and up to three digits.
func cutNumber(text string, letter byte) (n int, rest string, ok bool) {
	const lowerCase = 'a' - 'A'
	if text == "" || text[0]|lowerCase != letter {
		return 0, text, false
	}
	end := 1
	for ; end < min(len(text), 4) && '0' <= text[end] && text[end] <= '9'; end++ {
		n = 10*n + int(text[end]-'0')
	}
	return n, text[end:], end > 1
}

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

func clueIn(v value) clue { return clue(strings.TrimSpace(v.String())) }

func (c clue) number() (n int, ok bool) { return jsonwalk.ParseInt(string(c)) }

// A budget counts what has been read of a file, so that reading stops at a limit.
type budget struct{ entries, places int }

var (
	errEntries = fmt.Errorf("%w: the file has more rules and drawings than the limit of %d", sudoku.ErrOption, maxEntries)
	errPlaces  = fmt.Errorf("%w: the file's rules and drawings have more cells than the limit of %d", sudoku.ErrOption, maxPlaces)
)

func isOverLimit(err error) bool { return errors.Is(err, errEntries) || errors.Is(err, errPlaces) }

func (b *budget) countEntry() error {
	if b.entries++; b.entries > maxEntries {
		return errEntries
	}
	return nil
}

// readEntry also reports whether v has keys that an entry lacks.
func (b *budget) readEntry(v value) (e entry, hasMore bool, err error) {
	if !v.IsObject() {
		return e, false, fmt.Errorf("it must be an object, not %.20s", v.Text)
	}
	for name, field := range v.Members() {
		switch name {
		case "cell":
			if !field.IsNull() {
				e.Cell = new(place)
				*e.Cell, err = readPlace(field)
			}
		case "cells":
			e.Cells, err = readList(b, field, readPlace)
		case "cloneCells":
			e.CloneCells, err = readList(b, field, readPlace)
		case "lines":
			e.Lines, err = readList(b, field, func(line value) ([]place, error) { return readList(b, line, readPlace) })
		case "direction":
			e.Direction = field.String()
		case "value":
			e.Value = clueIn(field)
		case "values":
			e.Values, err = readList(b, field, readInt)
		default:
			hasMore = true
		}
		if err != nil {
			return entry{}, false, err
		}
	}
	return e, hasMore, nil
}

// readList returns nil only for null.
func readList[T any](b *budget, list value, read func(value) (T, error)) ([]T, error) {
	if list.IsNull() {
		return nil, nil
	}
	if !list.IsList() {
		return nil, fmt.Errorf("%.20s is not a list", list.Text)
	}
	const bytesPerItem, mostAhead = len(`"R1C1",`), 32
	items := make([]T, 0, min(len(list.Text)/bytesPerItem, mostAhead))
	for _, v := range list.Items() {
		if b.places++; b.places > maxPlaces {
			return nil, errPlaces
		}
		item, err := read(v)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

func readPlace(v value) (place, error) {
	if p, rest, ok := cutPlace(string(clueIn(v))); ok && rest == "" {
		return p, nil
	}
	return place{}, notACellError(v.Text)
}

// notACellError costs nothing until it is printed, since drawings are often between cells.
type notACellError string

func (text notACellError) Error() string {
	return fmt.Sprintf(`%.20s is not a cell like "R3C5"`, string(text))
}

func readInt(v value) (int, error) {
	n, ok := v.Int()
	if !ok {
		return 0, fmt.Errorf("%.20s is not a whole number", v.Text)
	}
	return n, nil
}
