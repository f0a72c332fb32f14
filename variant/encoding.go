package variant

import (
	"bytes"
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan/keys"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/spelling"
)

// AppendText appends the characters of [Grid.String] to buf.
func (g Grid) AppendText(buf []byte) ([]byte, error) { return append(buf, g.String()...), nil }

// MarshalText returns the characters of [Grid.String].
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads the characters of [Grid.String], whose number gives the
// size. Letters may have either case, and '0' is also an empty cell. It accepts
// conflicts, which saved games hold. Another character is [sudoku.ErrDigit] and
// another length [sudoku.ErrOption]; both leave g as it was. Package
// variant/format reads looser forms.
func (g *Grid) UnmarshalText(text []byte) error {
	n := utf8.RuneCount(text)
	size := int(math.Sqrt(float64(n)))
	if size*size != n || size < MinSize || size > MaxSize {
		return fmt.Errorf("%w: %d characters fill no grid from 4x4 to 25x25", sudoku.ErrOption, n)
	}
	grid := emptyGrid(size)
	for i, char := range string(text) {
		digit := strings.IndexRune(symbols[:size+1], unicode.ToUpper(char))
		if char >= utf8.RuneSelf || digit < 0 && char != '0' {
			return fmt.Errorf("%w: %v holds %q in a %[4]dx%[4]d grid", sudoku.ErrDigit, cellAt(i, size), char, size)
		}
		grid.digits[i] = uint8(max(digit, 0))
	}
	*g = grid
	return nil
}

// UnmarshalJSON reads a JSON string as [Grid.UnmarshalText] does. It rejects
// null, which would pass for the empty grid: decode into a *Grid where a grid
// is optional.
func (g *Grid) UnmarshalJSON(data []byte) error { return decodeText(data, "a grid as a string", g) }

// Value makes Grid a [driver.Valuer]: it is stored as the text of [Grid.String].
func (g Grid) Value() (driver.Value, error) { return g.String(), nil }

// Scan makes *Grid a [database/sql.Scanner]. It reads a string or bytes as
// [Grid.UnmarshalText] does. Other types are [sudoku.ErrOption], and so is NULL:
// scan a column that may be NULL into a sql.Null[Grid].
func (g *Grid) Scan(src any) error { return scan(src, "grid", g.UnmarshalText) }

// MarshalJSON writes the object that [Puzzle] shows. It refuses with [sudoku.ErrOption] what could
// not be read back: a puzzle past a limit, an unknown kind, a cell that is on no grid, or an Extra
// that is no JSON object.
//
// A struct that embeds a Puzzle takes over this method and [Puzzle.UnmarshalJSON], and so would
// neither write nor read its own fields: give the Puzzle a field name there.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := p.settleForStorage(); err != nil {
		return nil, err
	}
	type fields Puzzle // without this method
	return marshalUnescaped(fields(p))
}

// settleForStorage makes Extra compact, and refuses what a stored puzzle may not have.
func (p *Puzzle) settleForStorage() error {
	var compact, escaped bytes.Buffer
	switch err := json.Compact(&compact, p.Extra); {
	case len(p.Extra) == 0 || compact.String() == "null":
		p.Extra = nil
	case err != nil || compact.Bytes()[0] != '{':
		return search.Refuse("Extra", "is %.20q, and must be a JSON object", string(p.Extra))
	default:
		p.Extra = compact.Bytes()
	}
	// An encoder may write "<" in six bytes, and what it wrote must still be within the limit.
	json.HTMLEscape(&escaped, p.Extra)
	b := p.bulk()
	b.extra = int64(escaped.Len())
	return b.check()
}

// marshalUnescaped leaves it to the caller's encoder whether to escape HTML.
func marshalUnescaped[T any](value T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}

// UnmarshalJSON replaces p with the puzzle in a JSON object, which must have the
// key "givens". It does not call [Puzzle.Validate], so an editor can store work in progress.
// An unknown kind of rule is [sudoku.ErrOption], as are null and a puzzle past a limit. On an
// error p stays as it was.
//
// A program may keep keys of its own in the object. One that looks like a slip for ours,
// or that names a rule, as "cages" does, is an error too. One with a list of cells or
// numbers, or with the value true, may be a rule, and is named in Unread.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	if err := checkEncodedBulk(data); err != nil {
		return err
	}
	type fields Puzzle // without this method
	var read struct {
		fields
		Givens *Grid `json:"givens"`
	}
	if err := json.Unmarshal(data, &read); err != nil {
		return notA("puzzle", err)
	}
	if read.Givens == nil {
		return fmt.Errorf(`%w: want a puzzle with "givens", not %.20s`, sudoku.ErrOption, data)
	}
	puzzle := Puzzle(read.fields)
	puzzle.Givens = *read.Givens
	if i := slices.IndexFunc(puzzle.Rules, func(r Rule) bool { return r.Kind == 0 }); i >= 0 {
		return search.Refuse("Rules", `has no "kind" in rule %d`, i+1)
	}
	if err := puzzle.weighOtherKeys(data); err != nil {
		return err
	}
	if err := puzzle.settleForStorage(); err != nil {
		return err
	}
	*p = puzzle
	return nil
}

// puzzleKeys are the keys of a Puzzle's JSON.
var puzzleKeys = []string{"givens", "regions", "rules", "title", "author", "description", "unread", "extra"}

// weighOtherKeys sees to it that encoding/json has dropped no rule of an object.
func (p *Puzzle) weighOtherKeys(object []byte) error {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(object, &members); err != nil {
		return notA("puzzle", err)
	}
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(members)), func(key string) bool {
		return slices.Contains(puzzleKeys, strings.ToLower(key)) // encoding/json reads a key in any case
	})
	for _, key := range others {
		switch note := keys.Weigh([]byte(key), members[key]); {
		case note.Weight == keys.Rule:
			return fmt.Errorf(`%w: %s would be ignored; beside "givens", every rule goes in "rules"`, sudoku.ErrOption, note.What)
		case note.Weight == keys.Unread && len(p.Unread) < MaxUnread && !slices.Contains(p.Unread, note.What):
			p.Unread = append(p.Unread, note.What)
		}
	}
	if len(others) == 0 {
		return nil
	}
	return spelling.CheckKeys(object, "a puzzle", "regions", "rules", "description", "unread")
}

// notA makes an error of package json match one of package sudoku.
func notA(what string, err error) error {
	if errors.Is(err, sudoku.ErrOption) || errors.Is(err, sudoku.ErrDigit) {
		return err
	}
	return fmt.Errorf("%w: not a %s: %w", sudoku.ErrOption, what, err)
}

// Value makes Puzzle a [driver.Valuer]: it is stored as the text of its JSON.
func (p Puzzle) Value() (driver.Value, error) {
	text, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	return string(text), nil
}

// Scan makes *Puzzle a [database/sql.Scanner]. It reads a string or bytes as
// [Puzzle.UnmarshalJSON] does. Other types are [sudoku.ErrOption], and so is NULL.
func (p *Puzzle) Scan(src any) error { return scan(src, "puzzle", p.UnmarshalJSON) }

func scan(src any, what string, read func([]byte) error) error {
	switch src := src.(type) {
	case string:
		return read([]byte(src))
	case []byte:
		return read(src)
	case nil:
		return fmt.Errorf("%w: cannot scan NULL into a %s", sudoku.ErrOption, what)
	default:
		return fmt.Errorf("%w: cannot scan %T into a %s; use a text column", sudoku.ErrOption, src, what)
	}
}

// decodeText reads a JSON string. Unlike encoding/json it rejects null.
func decodeText(data []byte, want string, into encoding.TextUnmarshaler) error {
	// A saved game has thousands of cells, and none needs unescaping.
	if last := len(data) - 1; last > 0 && data[0] == '"' && data[last] == '"' && !bytes.ContainsAny(data[1:last], `"\`) {
		return into.UnmarshalText(data[1:last])
	}
	var text *string
	if err := json.Unmarshal(data, &text); err != nil || text == nil {
		return fmt.Errorf("%w: want %s, not %.20s", sudoku.ErrOption, want, data)
	}
	return into.UnmarshalText([]byte(*text))
}
