package sudoku

import (
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"fmt"
	"unicode/utf8"
)

// AppendText appends the 81 characters of [Grid.String] to buf. A value above
// 9 is [ErrDigit].
func (g Grid) AppendText(buf []byte) ([]byte, error) {
	if err := g.checkDigits(); err != nil {
		return buf, err
	}
	text := g.text()
	return append(buf, text[:]...), nil
}

// MarshalText returns the 81 characters of [Grid.String]. A value above 9 is
// [ErrDigit].
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads exactly 81 characters: 1 to 9, and '.' or '0' for an
// empty cell. It accepts conflicts, which saved games hold. Another character
// is [ErrDigit] and another length [ErrOption]; both leave g as it was. Package
// parse reads looser forms.
func (g *Grid) UnmarshalText(text []byte) error {
	var grid Grid
	if n := utf8.RuneCount(text); n != len(grid) {
		return fmt.Errorf("%w: a grid has 81 characters, not %d", ErrOption, n)
	}
	for c := range grid {
		switch char := text[c]; {
		case '0' <= char && char <= '9':
			grid[c] = char - '0'
		case char != '.':
			bad, _ := utf8.DecodeRune(text[c:])
			return fmt.Errorf("%w: %v holds %q", ErrDigit, Cell(c), bad)
		}
	}
	*g = grid
	return nil
}

// UnmarshalJSON reads a JSON string as [Grid.UnmarshalText] does. It rejects
// null, which would pass for the empty grid: decode into a *Grid where a grid
// is optional.
func (g *Grid) UnmarshalJSON(data []byte) error {
	return decodeText(data, "a grid as a string of 81 characters", g)
}

// Value makes Grid a [driver.Valuer]: it is stored as the text of
// [Grid.String]. A value above 9 is [ErrDigit].
func (g Grid) Value() (driver.Value, error) {
	if err := g.checkDigits(); err != nil {
		return nil, err
	}
	return g.String(), nil
}

// Scan makes *Grid a [database/sql.Scanner]. It reads a string or bytes as
// [Grid.UnmarshalText] does. Other types are [ErrOption], and so is NULL: scan
// a column that may be NULL into a sql.Null[Grid].
func (g *Grid) Scan(src any) error {
	switch src := src.(type) {
	case string:
		return g.UnmarshalText([]byte(src))
	case []byte:
		return g.UnmarshalText(src)
	case nil:
		return fmt.Errorf("%w: cannot scan NULL into a grid", ErrOption)
	default:
		return fmt.Errorf("%w: cannot scan %T into a grid; use a text column", ErrOption, src)
	}
}

// decodeText reads a JSON string. Unlike encoding/json it rejects null.
func decodeText(data []byte, want string, into encoding.TextUnmarshaler) error {
	var text *string
	if err := json.Unmarshal(data, &text); err != nil || text == nil {
		return fmt.Errorf("%w: want %s, not %.20s", ErrOption, want, data)
	}
	return into.UnmarshalText([]byte(*text))
}

// decodeArray reads a JSON array. Unlike encoding/json it rejects null.
func decodeArray[T Cell | int](data []byte, what string) (members []T, err error) {
	if err := json.Unmarshal(data, &members); err != nil {
		return nil, fmt.Errorf("a set of %s: %w", what, err)
	}
	if members == nil {
		return nil, fmt.Errorf("%w: want a set of %s, not null", ErrOption, what)
	}
	return members, nil
}
