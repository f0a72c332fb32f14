// Package deduction is what the parts of package logic say to each other: a
// Technique, the Search that its finder runs in, and the Steps that it finds.
package deduction

import (
	"math"

	"github.com/sudoku/sudoku/logic/internal/board"
)

// A Score counts tenths of a point, so that sums are exact.
type Score int

const (
	// TopScore is the end of the scale: no proof is long enough to pass it.
	TopScore Score = 120
	// NoLimit is a bound on scores that excludes none.
	NoLimit Score = math.MaxInt32
)

// Float returns the score in points.
func (s Score) Float() float64 { return float64(s) / 10 }

// A Finder reports every instance of a technique to the search, in an order that
// depends on the board alone. It may stop once Report returns false.
type Finder func(*Search)

// A Technique is one entry of package logic's table.
type Technique struct {
	Number int    // its public constant
	Name   string // its stable text
	Base   Score  // the lowest score of its steps
	Most   Score  // and the highest
	Find   Finder

	// Premises returns the candidates that must be gone for a step of Find to hold.
	Premises func(*Step) board.Candidates

	Traits Traits
}

// Traits are what a technique's users must know of it.
type Traits uint8

// The traits.
const (
	Places     Traits = 1 << iota // every step places a digit
	Uniqueness                    // it holds only in a puzzle with one solution
	Guess                         // it is no deduction, but reads the solution
	Unrated                       // a rating never takes its steps
	Shadowed                      // an easier step always does the same, so it is no puzzle's hardest
	OfVariants                    // only package variant finds and words its steps
)

// Is reports whether the technique has the trait, or any of several.
func (t *Technique) Is(trait Traits) bool { return t.Traits&trait != 0 }
