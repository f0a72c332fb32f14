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

	// A Tutor and Find know these too. Grade never uses them: it takes a
	// skyscraper, say, for an XChain.
	Skyscraper      // 4.0
	TwoStringKite   // 4.1
	TurbotFish      // 4.2
	EmptyRectangle  // 4.5
	SimpleColoring  // 5.0
	FinnedXWing     // 4.8; here and below, sashimi included
	FinnedSwordfish // 5.4
	FinnedJellyfish // 5.8
	WWing           // 4.4
	RemotePair      // 4.4
	XYChain         // 6.0 + L
	HiddenRectangle // 4.7
	SueDeCoq        // 6.3
	ALSXZ           // 6.4; two almost locked sets
	ALSXYWing       // 7.4

	// NestedChains are dynamic chains with chains inside, for Grade and Find.
	// With cycles and forcing chains inside they score 9.5 + L; with cell and unit
	// chains too, 10.0 + L; with dynamic chains, 10.5 + L; and with nested ones, 11.0 + L.
	// A Tutor uses them only if it lists them.
	NestedChains

	// Only the steps and ratings of package variant have these. Here they have names,
	// and no steps; variant.Example has their lessons.
	LastInRule      // 1.5; the last empty cell of a cage, a dot or another rule
	RuleOf45        // 1.6 with one empty cell, 3.1 with two, 3.5 with three, 4.1 with up to five, and else 4.8
	CageCombination // 1.7
	RuleCandidates  // 1.7 for what any other rule forbids, and 2.9 for two dots or the like that meet in a cell
	RequiredDigit   // 2.8; a digit that a cage or a renban line must hold
	Leftovers       // 3.1; the law of leftovers, in a jigsaw
	Contradiction   // 7.5; a candidate that leads to a dead end
)

func (t Technique) known() bool { return uint(t) < uint(len(techniques)) }

// String returns the technique's stable name, such as "hidden-single-box".
func (t Technique) String() string {
	if !t.known() {
		return "Technique(" + strconv.Itoa(int(t)) + ")"
	}
	return techniques[t].Name
}

// NeedsUniqueness reports whether the technique's steps hold only in a puzzle that is known
// to have one solution, as those of [UniqueLoop] and [Trial] do. Some players shun them.
func (t Technique) NeedsUniqueness() bool { return t.known() && t.internal().Is(uniqueness) }

// MarshalText writes the name that String gives. A value that is none of the
// constants is [sudoku.ErrOption].
func (t Technique) MarshalText() ([]byte, error) {
	if !t.known() {
		return nil, unknown("technique", t)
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
	return &sudoku.OptionError{Option: kind, Reason: fmt.Sprintf("%.30q is none of %s", text, strings.Join(names, ", "))}
}

// unknown refuses a value that is none of its type's constants.
func unknown[T Technique | Level | Unit](option string, value T) error {
	return &sudoku.OptionError{Option: option, Reason: fmt.Sprintf("is %d, which is none of the known values", int(value))}
}
