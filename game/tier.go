package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
)

// A Tier is a difficulty to show to players. A logic.Level names only the hardest technique, while a
// tier also sets how many digits are given, so that each is clearly more work than the one before. As
// text it is the constant's name in lower case. The zero value is no tier.
type Tier int

// The tiers, in increasing difficulty. Hints finish each of them without a trial.
const (
	Beginner Tier = iota + 1
	Easy
	Medium
	Hard
	Expert
)

var tierNames = []string{Beginner: "beginner", Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert"}

func (t Tier) known() bool { return Beginner <= t && t <= Expert }

// String returns the constant's name in lower case, such as "medium".
func (t Tier) String() string {
	if !t.known() {
		return "Tier(" + strconv.Itoa(int(t)) + ")"
	}
	return tierNames[t]
}

// MarshalText writes the name that String gives. A value that is none of the constants is
// [sudoku.ErrOption], so tag a field that may be unset omitzero.
func (t Tier) MarshalText() ([]byte, error) {
	if !t.known() {
		return nil, fmt.Errorf("%w: unknown %v", sudoku.ErrOption, t)
	}
	return []byte(t.String()), nil
}

// UnmarshalText reads a constant's name in any case. Anything else is [sudoku.ErrOption] and leaves t
// as it was.
func (t *Tier) UnmarshalText(text []byte) error {
	found := Tier(slices.Index(tierNames, strings.ToLower(string(text))))
	if !found.known() {
		return fmt.Errorf("%w: %.30q is no tier; the tiers are %s", sudoku.ErrOption, text, strings.Join(tierNames[Beginner:], ", "))
	}
	*t = found
	return nil
}
