package search

import (
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
)

// The command prints these errors as they are. So their texts hold no Go name,
// but for an OptionError's Option.

// Refuse returns the error for an option or argument that a call cannot honour.
func Refuse(option, reason string, args ...any) error {
	return &sudoku.OptionError{Option: option, Reason: fmt.Sprintf(reason, args...)}
}

// RefuseImpossible is Refuse for a bound that no puzzle at all can meet. That is
// a fault of the options, and also a proof.
func RefuseImpossible(option, reason string, args ...any) error {
	return twofoldError{Refuse(option, reason, args...), sudoku.ErrImpossible}
}

// Hopeless returns the error for a proof that no result meets the constraints.
func Hopeless(reason string, args ...any) error {
	return fmt.Errorf("%w: %s", sudoku.ErrImpossible, fmt.Sprintf(reason, args...))
}

// A twofoldError is an error that also matches a second one, which adds no words.
type twofoldError struct{ err, also error }

func (e twofoldError) Error() string   { return e.err.Error() }
func (e twofoldError) Unwrap() []error { return []error{e.err, e.also} }

// NotFound returns the error for a search that spent its effort in vain: what
// happened, and the remedies, the likeliest first.
func NotFound(what string, remedies ...string) error {
	return fmt.Errorf("%w: %s; %s", sudoku.ErrNotFound, what, strings.Join(remedies, ", or "))
}

// Remedies that several searches share.
const (
	RaiseEffort = "raise the effort"
	WidenFilter = "widen the filter"
	MoreClues   = "allow more clues"
	FewerClues  = "allow fewer clues"
)

// Remedies returns a remedy for each constraint that is set, and then RaiseEffort.
func Remedies(o *sudoku.Options) (remedies []string) {
	for _, constraint := range [...]struct {
		set    bool
		remedy string
	}{
		{o.MaxClues != 0, MoreClues},
		{o.Accept != nil, WidenFilter},
		{o.MinClues != 0, FewerClues},
		{o.Symmetry != sudoku.NoSymmetry, "drop the symmetry"},
	} {
		if constraint.set {
			remedies = append(remedies, constraint.remedy)
		}
	}
	return append(remedies, RaiseEffort)
}

// NoSolution returns the error for a grid that is known to have none: its
// conflict if it has one.
func NoSolution(g sudoku.Grid) error {
	if err := g.Validate(); err != nil {
		return err
	}
	return sudoku.ErrNoSolution
}
