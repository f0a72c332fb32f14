package puzzle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant/format"
)

// A Form is a value of -format. Nil stands for none, or for one that cannot be written.
type Form struct {
	name    string
	classic parse.Format // what writes a 9x9 grid in it, unless it is Whole
	variant format.Form  // what writes any other

	Whole    bool // it holds rules, drawings and titles, and not just givens
	Comments bool // a verb's findings can follow a grid, as comments
	Failure  FailureRecord
}

// A FailureRecord is what stands in the output for an input that failed.
type FailureRecord int

// The records of failures.
const (
	NoRecord FailureRecord = iota
	CommentRecord
	CSVRecord
	JSONRecord
)

// The forms, and all of them in the order of the help.
var (
	Line     = &Form{name: "line", classic: parse.Line, variant: format.Line, Failure: CommentRecord}
	Block    = &Form{name: "block", classic: parse.Block, variant: format.Block, Comments: true}
	HDU      = &Form{name: "hdu", classic: parse.HDU, variant: format.Block, Comments: true}
	Box      = &Form{name: "box", classic: parse.Box, variant: format.Block, Comments: true}
	CSV      = &Form{name: "csv", classic: parse.CSV, Failure: CSVRecord}
	JSON     = &Form{name: "json", classic: parse.JSON, variant: format.JSON, Whole: true, Failure: JSONRecord}
	FPuzzles = &Form{name: "fpuzzles", variant: format.FPuzzles, Whole: true, Failure: JSONRecord}
	Link     = &Form{name: "link", variant: format.Link, Whole: true, Comments: true, Failure: CommentRecord}

	Forms = []*Form{Line, Block, HDU, Box, CSV, JSON, FPuzzles, Link}
)

func (f *Form) String() string { return f.name }

// WholeForms lists the names of those that are Whole.
func WholeForms() string {
	var names []string
	for _, f := range Forms {
		if f.Whole {
			names = append(names, f.name)
		}
	}
	return prose.List(names)
}

// Check refuses to part a puzzle from its rules.
func (f *Form) Check(p *Puzzle) error {
	if !p.hasRules() || p.bare || f.Whole {
		return nil
	}
	return fmt.Errorf("-format %v holds only the givens, and would lose the rest of %s; use %s", f, p.kind(), WholeForms())
}

// IsOnlyGivens reports whether a form that is not Whole loses nothing but the puzzle's words.
func (p *Puzzle) IsOnlyGivens() bool { return !p.hasRules() && p.Extras() == "" }

// An Origin is the form that an input came in, as a format.Reader tells it.
type Origin struct {
	Classic parse.Format
	Variant format.Form // or else Other
}

func (o Origin) form() *Form {
	if o.Variant == format.FPuzzlesLink {
		return Link
	}
	i := slices.IndexFunc(Forms, func(f *Form) bool {
		if o.Variant != format.Other {
			return f.variant == o.Variant
		}
		return o.Classic != parse.Other && f.classic == o.Classic
	})
	if i < 0 {
		return nil
	}
	return Forms[i]
}

// A Purpose is what a verb's records are for.
type Purpose int

// The purposes.
const (
	Making    Purpose = iota // a record is a puzzle to keep, as in complete
	Reporting                // it is the puzzle with findings, as in grade
	Answering                // it can do without the puzzle, as in solve
)

// A BoxPreference says where a verb would rather draw a box than use the input's form.
type BoxPreference int

// The preferences, each of which includes the one before.
const (
	BoxLast BoxPreference = iota
	BoxOnScreen
	BoxOverLine
)

// DefaultForm returns the form of a run's records, given its first puzzle. Wherever a
// record could be passed on, or is the only view of a new variant, it is one that loses nothing of that puzzle.
func (p *Puzzle) DefaultForm(origin Origin, purpose Purpose, preference BoxPreference, onScreen bool) *Form {
	own := origin.form()
	needsWhole := p.hasRules() || purpose == Making && !p.IsOnlyGivens()
	switch {
	case own == FPuzzles && purpose != Making:
		own = JSON // which has room for findings
	case own == Link && purpose != Making, own == CSV && needsWhole:
		own = nil
	}
	switch {
	case onScreen && (preference >= BoxOnScreen || p.variant != nil && purpose != Making),
		preference == BoxOverLine && (own == nil || own == Line):
		return Box
	case needsWhole && purpose != Answering && (own == nil || !own.Whole):
		return JSON
	case onScreen && !needsWhole && own == nil:
		return Box
	}
	return cmp.Or(own, Line)
}
