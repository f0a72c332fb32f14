package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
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

// Name is the rule in English, as messages have it: "the cage at r1c1". It is not stable.
func (r Rule) Name() string {
	switch {
	case !r.Kind.known():
		return r.Kind.String()
	case len(r.Cells) == 0:
		return "the " + kinds[r.Kind].Noun
	}
	return "the " + kinds[r.Kind].Noun + " at " + r.Cells[0].String()
}

// A Kind is a type of [Rule], made by the constructor of the same name. As text it
// is that name in lower case, such as "cage" or "antiknight". The zero value is no
// kind.
type Kind int

func (k Kind) known() bool { return 0 < k && k < kindCount }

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
