package variant

import (
	"encoding/json"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/spelling"
	"github.com/sudoku/sudoku/logic"
)

// A Candidate is a digit in a cell.
type Candidate struct {
	Cell  Cell `json:"cell"`
	Digit int  `json:"digit"`
}

func (c Candidate) on(size int) bool { return c.Cell.on(size) && 1 <= c.Digit && c.Digit <= size }

// check refuses a candidate that cannot be stored. The zero value can: it is an unset field.
func (c Candidate) check() error {
	if c != (Candidate{}) && (c.Digit < 1 || c.Digit > MaxSize) {
		return fmt.Errorf("%w: a candidate in %v is %d", sudoku.ErrDigit, c.Cell, c.Digit)
	}
	return nil
}

// MarshalJSON writes {"cell":"r4c5","digit":7}. It refuses what [Candidate.UnmarshalJSON]
// would. A struct that embeds a Candidate takes over both methods: give it a field name there.
func (c Candidate) MarshalJSON() ([]byte, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	cell, err := c.Cell.MarshalText()
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, `{"cell":"%s","digit":%d}`, cell, c.Digit), nil
}

// UnmarshalJSON reads {"cell":"r4c5","digit":7}. Null, or a missing field, is
// [sudoku.ErrOption]. A number outside 1 to 25 is [sudoku.ErrDigit], but for the 0 of the
// zero Candidate. On an error c stays as it was.
func (c *Candidate) UnmarshalJSON(data []byte) error {
	var read struct {
		Cell  *Cell `json:"cell"`
		Digit *int  `json:"digit"`
	}
	switch err := json.Unmarshal(data, &read); {
	case err != nil:
		return err
	case read.Cell == nil || read.Digit == nil:
		return fmt.Errorf(`%w: want a candidate with "cell" and "digit", not %.40s`, sudoku.ErrOption, data)
	}
	candidate := Candidate{*read.Cell, *read.Digit}
	if err := candidate.check(); err != nil {
		return err
	}
	*c = candidate
	return nil
}

// A Step is one deduction. It places a digit or rules candidates out. Its fields hold
// all that [Step.Text] needs, so it survives a trip through JSON.
type Step struct {
	_         struct{}
	Technique logic.Technique `json:"technique"`
	Score     float64         `json:"score"`

	// Place holds the digit to enter, if any. The candidates that it takes from the
	// cells that it sees are not listed in Eliminate.
	Place []Candidate `json:"place,omitempty"`

	// Eliminate holds the candidates to rule out, if any.
	Eliminate []Candidate `json:"eliminate,omitempty"`

	// Because is the pattern to highlight. For a step on a rule or a sum, it is what
	// each of those cells holds or may still take.
	Because []Candidate `json:"because,omitempty"`

	// Blockers holds the filled cells that the reasoning leans on: those of the step's rule
	// or sum, and those whose digits keep other candidates out of the pattern, or other
	// combinations out of a cage.
	Blockers []Cell `json:"blockers,omitempty"`

	// Units holds the rows, columns and regions that the reasoning names, if any.
	Units []Unit `json:"units,omitempty"`

	// Rules holds the puzzle's own rules that it names, such as a cage or a diagonal. A
	// [logic.RuleCandidates] with two is about pairs of cells that meet: the first
	// citation's cells end where the second's begin.
	Rules []Citation `json:"rules,omitempty"`

	// Through holds the rules that it only leans on: those by which two of its cells
	// see each other, or by which a cell lacks a candidate from the start.
	Through []Citation `json:"through,omitempty"`

	// Groups holds the two sides of a [logic.RuleOf45] or of [logic.Leftovers]: the cells
	// of the area that the cages or regions miss, and those by which they stick out. On a
	// plain 9x9 it has the parts of a pattern, as in a [logic.Step].
	Groups [][]Cell `json:"groups,omitempty"`

	// Total is the sum of the digits in the area of a RuleOf45. Sum is that of its first
	// group, less that of the second.
	Total int `json:"total,omitempty"`
	Sum   int `json:"sum,omitempty"`

	// Combinations holds the sets of digits that fit the cage of a
	// [logic.CageCombination], unless there are more than six.
	Combinations []DigitSet `json:"combinations,omitempty"`

	// Misfits says why the cage's other combinations do not fit, or in a [logic.RequiredDigit]
	// those without the digit.
	Misfits []Misfit `json:"misfits,omitempty"`

	// Variant is the type of a pattern on a plain 9x9, as in a [logic.Step].
	Variant int `json:"variant,omitempty"`

	// Proof holds the links of a [logic.Contradiction]. The first supposes the candidate
	// that the step rules out, and the last denies it. On a plain 9x9 it holds those of a
	// chain, as in a [logic.Step].
	Proof []Inference `json:"proof,omitempty"`
}

// A Misfit is one reason why some combinations do not fit a cage or a renban line.
type Misfit struct {
	_ struct{}

	// Combinations holds those that it rules out, unless there are more than six. The first
	// Misfit of a cage with filled cells has those as Because, and lists none.
	Combinations []DigitSet `json:"combinations,omitempty"`

	// Digit, unless 0, is in each of them and has no place in the cage. Blockers then holds the
	// filled cells that keep it out, if they do so without an earlier step.
	Digit    int    `json:"digit,omitempty"`
	Blockers []Cell `json:"blockers,omitempty"`

	// Because otherwise holds all the candidates of some cells, which have too few of any such
	// combination's digits between them.
	Because []Candidate `json:"because,omitempty"`
}

// A Citation is a rule of the puzzle, as a step uses it.
type Citation struct {
	_     struct{}
	Index int    `json:"index"` // in the puzzle's Rules
	Rule  Rule   `json:"rule"`  // a copy, but a Table lacks its Values, and Whispers has its number for a 0
	Cells []Cell `json:"cells"` // those that the step is about, which may be a part of the rule's
}

// An Inference is one link of a proof: under the supposition, a candidate is true or
// is false.
type Inference struct {
	_         struct{}
	Candidate Candidate `json:"candidate"`
	Holds     bool      `json:"holds"` // whether the cell takes the digit

	// From holds the index in the Proof of the inference before this one, which with all
	// before that leads to it. The supposition has none. In a classic chain it holds
	// those of all its causes.
	From []int `json:"from,omitempty"`

	// Unit is set in a classic chain if the candidate holds as the digit's last place in that unit.
	Unit Unit `json:"unit,omitempty"`

	// Nested is the step that makes the link, and Candidate the first that it places or
	// rules out. The last does neither: it shows a rule that cannot be met, or has as Because
	// the candidates of a cell or a unit that are all gone.
	Nested *Step `json:"nested,omitempty"`
}

// UnmarshalJSON reads an object, which must have "candidate" and "holds". Null, or one
// without them or with a misspelt key, is [sudoku.ErrOption]. On an error i stays as it was.
func (i *Inference) UnmarshalJSON(data []byte) error {
	type plain Inference
	var read struct {
		plain
		Candidate *Candidate `json:"candidate"`
		Holds     *bool      `json:"holds"`
	}
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if read.Candidate == nil || read.Holds == nil {
		return fmt.Errorf(`%w: want an inference with "candidate" and "holds", not %.40s`, sudoku.ErrOption, data)
	}
	if err := spelling.CheckKeys(data, "an inference", "from", "unit", "nested"); err != nil {
		return err
	}
	*i = Inference(read.plain)
	i.Candidate, i.Holds = *read.Candidate, *read.Holds
	return nil
}
