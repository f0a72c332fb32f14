// Package rules is the table of the kinds of rule. It knows no public type and does no search.
//
// Each kind has one entry, a [Kind], in the file of its family. The entry states the rule twice, and
// the tests hold each statement against the other:
//
//   - Its plain check is the definition. It blames the digits of a grid that break the rule.
//   - Its compilation decomposes the rule into the primitives of package model: unary and binary
//     constraints, AllDifferent, linear sums, tables, and Regular constraints (automata). The search,
//     the hints and the levels read only those.
//
// For example, a thermometer on the cells a, b and c compiles to the binary constraints a < b and
// b < c. Its check also blames a = 4 and c = 5 while b is empty, since no digit fits between them.
// What a released kind compiles to is frozen, because seeds and levels depend on it.
//
// An entry may also list the clues that a solution offers, such as a dot on each edge that fits one.
//
// A [Layout] is a list of rules that has been found well formed. It lets a rule see the others, as
// "all dots are given" must see the dots.
package rules

import "github.com/sudoku/sudoku/variant/internal/look"

// The limits on all the rules of a puzzle together. They keep sums far from overflow.
const (
	MaxCells  = 100_000
	MaxValues = 1_000_000
)

// A Rule is a variant.Rule, whose constructors say what its Cells and Values mean.
type Rule struct {
	Kind   *Kind
	Cells  []Cell
	Values []int
}

// A Kind is all that is known about one kind of rule. Entries are compared by their address.
type Kind struct {
	Text string // in stored rules
	Noun string // in messages, after "the"
	Look look.Look
	shape

	// OnlyForbidsRepeats means that the rule treats all digits alike, so that it cannot tell two apart.
	OnlyForbidsRepeats bool

	// ShowsAll is set for a negative rule: it is the kind of mark of which none is left out.
	ShowsAll *Kind

	// ValueBetween is set for a dot, an X or a V. It returns the value of the usual such mark between
	// two digits, or 0 if they have none.
	ValueBetween func(x, y int) int

	offers offerer // nil if a solution offers no clues of this kind
	blanks bool    // its one value is its clue, and 0 leaves an outline with none

	mark    mark                  // that it leaves for other rules to see
	check   func(*checker, Rule)  // the definition
	compile func(*compiler, Rule) // the same in the primitives of a model
}

// A Site is where the rules of a kind stand in a puzzle.
type Site int

// The sites. Seeds depend on their order.
const (
	Scattered Site = iota // in any cells
	WholeGrid             // it has no cells
	InCell
	OnEdge   // between two cells
	OnCorner // among four
	Outside  // before a row, a column or a diagonal
	Caged    // an outline around its cells
	Line
)
