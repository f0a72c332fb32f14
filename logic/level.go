package logic

import (
	"math"
	"strconv"

	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// A Level is a band of scores. A puzzle's level never changes between releases.
// As text it is the constant's name in lower case. The zero value is no level.
type Level int

// The levels, in increasing difficulty.
const (
	Easy   Level = iota + 1 // up to 1.5: hidden singles
	Medium                  // up to 2.5: still no pencil marks to keep
	Hard                    // up to 3.4: intersections, pairs and X-wings
	Expert                  // up to 4.4: triplets, swordfish and wings
	Master                  // anything harder
)

var levels = [...]struct {
	name        string
	least, most deduction.Score
}{
	Easy:   {"easy", 0, 15},
	Medium: {"medium", 16, 25},
	Hard:   {"hard", 26, 34},
	Expert: {"expert", 35, 44},
	Master: {"master", 45, deduction.NoLimit},
}

func levelOf(s deduction.Score) Level {
	level := Easy
	for level < Master && s > levels[level].most {
		level++
	}
	return level
}

// Scores returns the level's band, with both ends included, as [Between] takes them. Scores
// are whole tenths, and Master's band ends at +Inf. A value that is no level has them all.
func (l Level) Scores() (lo, hi float64) {
	if !l.known() {
		return 0, math.Inf(1)
	}
	band := levels[l]
	if band.most == deduction.NoLimit {
		return band.least.Float(), math.Inf(1)
	}
	return band.least.Float(), band.most.Float()
}

func (l Level) known() bool { return Easy <= l && l <= Master }

// String returns the constant's name in lower case, such as "medium".
func (l Level) String() string {
	if !l.known() {
		return "Level(" + strconv.Itoa(int(l)) + ")"
	}
	return levels[l].name
}

// MarshalText writes the name that String gives. A value that is none of the
// constants is [sudoku.ErrOption], so tag a field that may be unset omitzero.
func (l Level) MarshalText() ([]byte, error) {
	if !l.known() {
		return nil, unknown("level", l)
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads a constant's name in any case. Anything else is
// [sudoku.ErrOption] and leaves l as it was.
func (l *Level) UnmarshalText(text []byte) error {
	return unmarshalName(l, text, "level", Easy, Master)
}
