// Package model states the rules of a puzzle in a few primitives, which are all that
// the solving engine and the human deductions know of them.
//
// A cell is its index, row by row from 0. No constraint lists a cell twice. The Rule of
// a constraint is the index of the puzzle's rule that it came from, or [NoRule].
package model

import (
	"iter"
	"math/bits"
)

// MaxSize is the greatest size of a grid.
const MaxSize = 25

// NoRule is the Rule of a row, column or region.
const NoRule = -1

// A Model is a puzzle apart from its givens. It is only read once it is built, so
// goroutines may share it.
type Model struct {
	Size    int
	Regions int // how many

	Filters  []Filter
	Groups   []Group // the rows, the columns, the regions, and then those of rules
	Pairs    []Pair
	Sums     []Sum
	Tables   []Table
	Automata []Automaton
}

// Digits is a set in which the digit d is bit d.
type Digits uint32

// UpTo returns the digits from 1 to n.
func UpTo(n int) Digits { return 1<<(n+1) - 2 }

// Has reports whether a digit is in the set.
func (s Digits) Has(digit int) bool { return s>>(digit&31)&1 != 0 }

// Len returns the number of digits.
func (s Digits) Len() int { return bits.OnesCount32(uint32(s)) }

// Single reports whether the set has one digit at most.
func (s Digits) Single() bool { return s&(s-1) == 0 }

// Min returns the least digit of a set that is not empty.
func (s Digits) Min() int { return bits.TrailingZeros32(uint32(s)) }

// Max returns the greatest digit of a set that is not empty.
func (s Digits) Max() int { return bits.Len32(uint32(s)) - 1 }

// All yields the digits in increasing order.
func (s Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}

// A Filter allows a cell only some digits: none, if its rule cannot be obeyed.
type Filter struct {
	Rule   int
	Cell   int
	Digits Digits
}

// A Group is cells whose digits differ: from two to as many as the size. One of the
// full size is a house, which holds every digit.
type Group struct {
	Rule  int
	Cells []int

	// Sets, unless nil, lists the sets of digits that the cells may hold between them.
	Sets []Digits
}

// A Pair relates the digits of two cells.
type Pair struct {
	Rule int
	A, B int
	*Relation
}

// A Relation is shared by the pairs that are alike.
type Relation struct {
	Forward  [MaxSize + 1]Digits // by A's digit, those that B may hold
	Backward [MaxSize + 1]Digits // by B's digit, those that A may hold
}

// A Sum says that its cells' digits, each times its weight, add up to Total. It has a
// cell at least, no weight is 0, and no partial sum leaves the range of an int32.
type Sum struct {
	Rule    int
	Cells   []int
	Weights []int // nil if all are 1
	Total   int

	// Cage tells that Weights is nil, and that the rule has a Group of the same cells
	// unless there is only one.
	Cage bool
}

// Weight returns the weight of the i-th cell.
func (s *Sum) Weight(i int) int {
	if s.Weights == nil {
		return 1
	}
	return s.Weights[i]
}

// A Table makes its cells hold one of some tuples.
type Table struct {
	Rule   int
	Cells  []int
	Tuples []int // one after another, each with a digit for every cell
}

// Reject is what an automaton's Next returns for a digit that breaks its rule.
const Reject = -1

// An Automaton reads the digits of its cells in order, from the state 0, and must
// reject none of them.
type Automaton struct {
	Rule   int
	Cells  []int
	States int // every state is below this, which is under 10,000

	// Next returns the state after the digit of Cells[place], or Reject. It is a pure
	// function.
	Next func(place, state, digit int) int

	// Cases, unless it is nil or returns nil, states the same rule for cells that are a
	// house, in a way that a search can use better: each cell holds a digit of its set
	// in one of the cases. They follow one another, each with a set for every cell.
	Cases func() []Digits
}
