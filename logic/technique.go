package logic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
)

// A Technique is a way to make progress. Store it as text, such as "x-wing",
// which is stable. Later releases may add techniques, so compare difficulty by
// score and not by these numbers.
type Technique int

// The techniques, with their scores. A direct technique places the digit that
// its pattern uncovers, and keeps no eliminations. L grows with the length of a
// proof: 0.1 for each of 4, 6, 8, 12, 16, 24, ... that its number of
// inferences, less two, exceeds.
const (
	NoTechnique         Technique = iota // a full grid needs none
	LastCell                             // 1.0
	HiddenSingleBox                      // 1.2
	HiddenSingleLine                     // 1.5
	DirectPointing                       // 1.7
	DirectClaiming                       // 1.9; never the easiest step, as a direct pointing places the same digit
	DirectHiddenPair                     // 2.0
	NakedSingle                          // 2.3
	DirectHiddenTriplet                  // 2.5
	Pointing                             // 2.6
	Claiming                             // 2.8
	NakedPair                            // 3.0
	XWing                                // 3.2
	HiddenPair                           // 3.4
	NakedTriplet                         // 3.6
	Swordfish                            // 3.8
	HiddenTriplet                        // 4.0
	XYWing                               // 4.2
	XYZWing                              // 4.4
	UniqueLoop                           // 4.5 to 5.3; a loop of four cells is a unique rectangle
	NakedQuad                            // 5.0
	Jellyfish                            // 5.2
	HiddenQuad                           // 5.4
	BivalueGrave                         // 5.6 to 6.1; the bivalue universal grave, or BUG
	AlignedPair                          // 6.2
	XCycle                               // 6.5 + L
	YCycle                               // 6.5 + L
	XChain                               // 6.6 + L; a forcing chain on one digit
	MixedCycle                           // 7.0 + L
	ForcingChain                         // 7.0 + L
	AlignedTriplet                       // 7.5
	Nishio                               // 7.5 + L
	CellChains                           // 8.0 + L
	UnitChains                           // 8.0 + L
	DynamicChains                        // 8.5 + L
	DynamicChainsPlus                    // 9.0 + L; with intersections, pairs and X-wings inside
	Trial                                // 9.5; no deduction: a digit taken from the solution
)

// A score counts tenths of a point, so that sums are exact.
type score int

// topScore is above any step's score: no proof is long enough to reach it.
const topScore score = 120

func (s score) float() float64 { return float64(s) / 10 }

var techniques = [...]struct {
	name       string
	phrase     string // its name in a sentence
	base, most score  // the range of its steps' scores
}{
	NoTechnique:         {"none", "", 0, 0},
	LastCell:            {"last-cell", "a row, column or box with one empty cell", 10, 10},
	HiddenSingleBox:     {"hidden-single-box", "a hidden single in a box", 12, 12},
	HiddenSingleLine:    {"hidden-single-line", "a hidden single in a row or column", 15, 15},
	DirectPointing:      {"direct-pointing", "pointing candidates that uncover a hidden single", 17, 17},
	DirectClaiming:      {"direct-claiming", "claiming candidates that uncover a hidden single", 19, 19},
	DirectHiddenPair:    {"direct-hidden-pair", "a hidden pair that uncovers a hidden single", 20, 20},
	NakedSingle:         {"naked-single", "a naked single", 23, 23},
	DirectHiddenTriplet: {"direct-hidden-triplet", "a hidden triplet that uncovers a hidden single", 25, 25},
	Pointing:            {"pointing", "pointing candidates", 26, 26},
	Claiming:            {"claiming", "claiming candidates", 28, 28},
	NakedPair:           {"naked-pair", "a naked pair", 30, 30},
	XWing:               {"x-wing", "an X-wing", 32, 32},
	HiddenPair:          {"hidden-pair", "a hidden pair", 34, 34},
	NakedTriplet:        {"naked-triplet", "a naked triplet", 36, 36},
	Swordfish:           {"swordfish", "a swordfish", 38, 38},
	HiddenTriplet:       {"hidden-triplet", "a hidden triplet", 40, 40},
	XYWing:              {"xy-wing", "an XY-wing", 42, 42},
	XYZWing:             {"xyz-wing", "an XYZ-wing", 44, 44},
	UniqueLoop:          {"unique-loop", "a unique rectangle or loop", 45, 53},
	NakedQuad:           {"naked-quad", "a naked quad", 50, 50},
	Jellyfish:           {"jellyfish", "a jellyfish", 52, 52},
	HiddenQuad:          {"hidden-quad", "a hidden quad", 54, 54},
	BivalueGrave:        {"bivalue-grave", "a bivalue universal grave", 56, 61},
	AlignedPair:         {"aligned-pair", "an aligned pair exclusion", 62, 62},
	XCycle:              {"x-cycle", "an X-cycle", 65, topScore},
	YCycle:              {"y-cycle", "a Y-cycle", 65, topScore},
	XChain:              {"x-chain", "a forcing chain on one digit", 66, topScore},
	MixedCycle:          {"mixed-cycle", "a cycle through several digits", 70, topScore},
	ForcingChain:        {"forcing-chain", "a forcing chain", 70, topScore},
	AlignedTriplet:      {"aligned-triplet", "an aligned triplet exclusion", 75, 75},
	Nishio:              {"nishio", "a Nishio contradiction on one digit", 75, topScore},
	CellChains:          {"cell-chains", "chains from every candidate of a cell", 80, topScore},
	UnitChains:          {"unit-chains", "chains from every place for a digit in a row, column or box", 80, topScore},
	DynamicChains:       {"dynamic-chains", "dynamic chains", 85, topScore},
	DynamicChainsPlus:   {"dynamic-chains-plus", "dynamic chains with basic techniques inside", 90, topScore},
	Trial:               {"trial", "", 95, 95},
}

func (t Technique) known() bool { return uint(t) < uint(len(techniques)) }

// String returns the technique's stable name, such as "hidden-single-box".
func (t Technique) String() string {
	if !t.known() {
		return "Technique(" + strconv.Itoa(int(t)) + ")"
	}
	return techniques[t].name
}

// MarshalText writes the name that String gives. A value that is none of the
// constants is [sudoku.ErrOption].
func (t Technique) MarshalText() ([]byte, error) {
	if !t.known() {
		return nil, fmt.Errorf("%w: unknown %v", sudoku.ErrOption, t)
	}
	return []byte(t.String()), nil
}

// UnmarshalText reads a name in any case. Anything else is [sudoku.ErrOption]
// and leaves t as it was.
func (t *Technique) UnmarshalText(text []byte) error {
	return unmarshalName(t, text, "technique", NoTechnique, Technique(len(techniques)-1))
}

// unmarshalName sets *dst to the value from first to last that text names.
func unmarshalName[T Technique | Level | Unit](dst *T, text []byte, kind string, first, last T) error {
	var names []string
	for value := first; value <= last; value++ {
		name := fmt.Sprint(value)
		if strings.EqualFold(name, string(text)) {
			*dst = value
			return nil
		}
		names = append(names, name)
	}
	return fmt.Errorf("%w: %s %.30q is none of %s", sudoku.ErrOption, kind, text, strings.Join(names, ", "))
}
