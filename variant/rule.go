package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A Rule is one constraint on the solution: a cage, a line, a dot, or a law of
// the whole grid. The constructor of each [Kind] says what it means, and how it
// lays out Cells and Values; both are stable. Unless it says otherwise, Cells are
// the cells in the order given, and there are no Values.
//
// A constructor copies its arguments and never fails: [Puzzle.Validate] and every
// other call refuse a malformed rule.
type Rule struct {
	_      struct{}
	Kind   Kind   `json:"kind"`
	Cells  []Cell `json:"cells,omitempty"`
	Values []int  `json:"values,omitempty"`
}

// newRule keeps empty lists nil, as they come back from JSON.
func newRule(kind Kind, cells []Cell, values ...int) Rule {
	return Rule{Kind: kind, Cells: append([]Cell(nil), cells...), Values: append([]int(nil), values...)}
}

// Name is the rule in English, as messages have it: "the cage from r1c1 to r1c2". It tells
// apart rules that start in one cell. It is not stable.
func (r Rule) Name() string {
	if !r.Kind.known() {
		return r.Kind.String()
	}
	name, site, n := "the "+kinds[r.Kind].Noun, r.Kind.site(), len(r.Cells)
	switch {
	case n == 0:
		return name
	case site == rules.Outside && phrases.At(directionWords, phrases.At(r.Values, 1)) != "":
		return fmt.Sprintf("%s at %v going %v", name, r.Cells[0], directionWords[r.Values[1]])
	case n == 1 || site == rules.OnCorner:
		return fmt.Sprintf("%s at %v", name, r.Cells[0])
	case site == rules.OnEdge:
		return fmt.Sprintf("%s between %v and %v", name, r.Cells[0], r.Cells[1])
	case n == 2:
		return fmt.Sprintf("%s from %v to %v", name, r.Cells[0], r.Cells[1])
	}
	return fmt.Sprintf("%s from %v via %v to %v", name, r.Cells[0], r.Cells[(n-1)/2], r.Cells[n-1])
}

var directionWords = []string{
	Up: "up", UpRight: "up and right", Right: "right", DownRight: "down and right",
	Down: "down", DownLeft: "down and left", Left: "left", UpLeft: "up and left",
}

// A Kind is a type of [Rule], made by the constructor of the same name. As text it
// is that name in lower case, such as "cage" or "antiknight". The zero value is no
// kind.
type Kind int

func (k Kind) known() bool { return 0 < k && k < kindCount }

func (k Kind) site() rules.Site {
	if !k.known() {
		return rules.Scattered
	}
	return kinds[k].Site
}

// String returns the kind as text, such as "cage".
func (k Kind) String() string {
	if !k.known() {
		return "Kind(" + strconv.Itoa(int(k)) + ")"
	}
	return kinds[k].Text
}

// MarshalText writes the text of [Kind.String]. A value that is none of the
// constants is [sudoku.ErrOption].
func (k Kind) MarshalText() ([]byte, error) {
	if !k.known() {
		return nil, fmt.Errorf("%w: unknown %v", sudoku.ErrOption, k)
	}
	return []byte(k.String()), nil
}

// UnmarshalText reads the text of [Kind.String], in any case. Anything else is
// [sudoku.ErrOption] and leaves k as it was.
func (k *Kind) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	found := Kind(slices.IndexFunc(kinds[:], func(entry *rules.Kind) bool { return entry != nil && entry.Text == name }))
	if !found.known() {
		return fmt.Errorf("%w: %.30q is no kind of rule", sudoku.ErrOption, text)
	}
	*k = found
	return nil
}

// UnmarshalJSON reads a JSON string as [Kind.UnmarshalText] does, and rejects null.
func (k *Kind) UnmarshalJSON(data []byte) error { return decodeText(data, `a kind like "cage"`, k) }
