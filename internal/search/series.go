// Package search holds what the searches of generate, twosol and variant share: the loop over
// seeded candidates, and the errors of options. Its tests hold those searches to the same promises.
//
// A seeded search is rejection sampling with numbered samples. Candidate c is built from stream c
// of one source, so it does not depend on the candidates before it, and the result is the
// lowest-numbered one that passes. That is why neither Workers nor Effort can change a result.
// Stored seeds depend on this contract, which docs/spec/seeds.md spells out.
package search

import (
	"cmp"
	"context"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/stop"
)

// A Verdict says how far a candidate got.
type Verdict int

// The verdicts, in the order of the tests that a candidate meets.
const (
	Missed      Verdict = iota // no puzzle of the wanted sort came of it
	OutOfBounds                // it has too many clues, or too few
	Filtered                   // Accept rejected it
	Passed
)

// An Outcome is a candidate and the verdict on it, or an error that ends the search.
type Outcome[P any] struct {
	Puzzle  P
	Clues   int // as the bounds count them
	Verdict Verdict
	Err     error
}

// Judge holds a puzzle with so many clues to the bounds, of which 0 is none, and then to accept, unless that is nil.
func Judge[P any](ctx context.Context, puzzle P, clues, least, most int, accept func(context.Context, P) (bool, error)) Outcome[P] {
	o := Outcome[P]{Puzzle: puzzle, Clues: clues, Verdict: Passed}
	switch {
	case clues < least || most != 0 && clues > most:
		o.Verdict = OutOfBounds
	case accept != nil:
		var accepted bool
		accepted, o.Err = accept(ctx, puzzle)
		if !accepted {
			o.Verdict = Filtered
		}
	}
	return o
}

// Rejections sum up the candidates that did not pass, so that an error can say what would help.
type Rejections struct {
	Count, Built, InBounds int
	Fewest, Most           int // the clues of those that were built
}

func (r *Rejections) add(verdict Verdict, clues int) {
	r.Count++
	if verdict > Missed {
		r.Built++
		r.Fewest, r.Most = min(cmp.Or(r.Fewest, clues), clues), max(r.Most, clues)
	}
	if verdict > OutOfBounds {
		r.InBounds++
	}
}

// Candidates are the part of a [Series] that differs from call to call.
type Candidates[P any] interface {
	// Try builds and judges one candidate. Several goroutines may call it at once.
	Try(ctx context.Context, source random.Source) Outcome[P]

	// Review is called after the first rejection and after [PatientReview] of them, while no Try is
	// running. It may speed up the later candidates, or return a proof that none of them can pass.
	Review(ctx context.Context, last Outcome[P], rejected Rejections) error

	// Best returns a puzzle that passed as a report of progress shows it.
	Best(passed P) sudoku.Grid
}

// PatientReview is how many rejections make it worth some milliseconds to review a series.
const PatientReview = 100

// A Series is the numbered candidates of one call.
type Series[P any] struct {
	Candidates      Candidates[P]
	Source          random.Source // whose streams are the candidates
	Effort, Workers int
	Progress        func(sudoku.Progress) // if set, it is called after each candidate of First

	// Rejected counts the candidates that First has turned down.
	Rejected Rejections
}

// First returns the lowest-numbered candidate that passes, or the first error. If the Effort runs
// out before either, the outcome has neither.
func (s *Series[P]) First(ctx context.Context) Outcome[P] {
	for _, pause := range [...]int{1, PatientReview, s.Effort} {
		if s.Rejected.Count == s.Effort {
			break
		}
		last := s.tryUntil(ctx, min(pause, s.Effort))
		if last.Err == nil && last.Verdict == Passed {
			return last
		}
		if last.Err == nil && (s.Rejected.Count == 1 || s.Rejected.Count == PatientReview) {
			last.Err = s.Candidates.Review(ctx, last, s.Rejected)
		}
		if last.Err != nil {
			return Outcome[P]{Err: last.Err}
		}
	}
	return Outcome[P]{}
}

// tryUntil returns the next outcome that ends the search, or else the one that makes so many rejections.
func (s *Series[P]) tryUntil(ctx context.Context, rejections int) Outcome[P] {
	from := uint64(s.Rejected.Count)
	if count := uint64(rejections) - from; count > 1 {
		return s.tryMany(ctx, from, count)
	}
	o := try(ctx, s.Candidates, s.Source.Stream(from)) // the common call, which pays for no workers
	s.goesOn(&o)
	return o
}

func (s *Series[P]) tryMany(ctx context.Context, from, count uint64) (last Outcome[P]) {
	parallel.Map(ctx, s.Workers, count, s.numberedFrom(from))(func(o Outcome[P]) bool {
		last = o
		return s.goesOn(&o)
	})
	return last
}

// goesOn records an outcome, and reports whether it is a rejection.
func (s *Series[P]) goesOn(o *Outcome[P]) bool {
	if o.Err != nil {
		return false
	}
	if s.Progress != nil {
		progress := sudoku.Progress{Done: s.Rejected.Count + 1, Total: s.Effort}
		if o.Verdict == Passed {
			progress.Best = s.Candidates.Best(o.Puzzle)
		}
		s.Progress(progress)
	}
	if o.Verdict != Passed {
		s.Rejected.add(o.Verdict, o.Clues)
	}
	return o.Verdict != Passed
}

func (s *Series[P]) numberedFrom(first uint64) func(context.Context, uint64) Outcome[P] {
	candidates, source := s.Candidates, s.Source
	return func(ctx context.Context, i uint64) Outcome[P] { return try(ctx, candidates, source.Stream(first+i)) }
}

func try[P any](ctx context.Context, candidates Candidates[P], source random.Source) Outcome[P] {
	if err := stop.Err(ctx); err != nil {
		return Outcome[P]{Err: err}
	}
	return candidates.Try(ctx, source)
}

// Others goes on after First has returned a puzzle. It visits each later one that passes and has a
// key of its own, until visit returns false or Effort candidates in a row bring nothing new.
func Others[P any, Key comparable](ctx context.Context, s *Series[P], first P, keyOf func(P) Key, visit func(P) bool) error {
	seen, fruitless := map[Key]bool{keyOf(first): true}, 0
	for o := range parallel.Map(ctx, s.Workers, math.MaxUint64, s.numberedFrom(uint64(s.Rejected.Count)+1)) {
		if err := cmp.Or(stop.Err(ctx), o.Err); err != nil { // the workers may be far ahead
			return err
		}
		fruitless++
		if o.Verdict == Passed && !seen[keyOf(o.Puzzle)] {
			seen[keyOf(o.Puzzle)], fruitless = true, 0
			if !visit(o.Puzzle) {
				break
			}
		}
		if fruitless == s.Effort {
			break
		}
	}
	return nil
}
