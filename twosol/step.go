package twosol

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

const (
	startLimit   = 64 // a fresh draft gets clues until it has fewer solutions
	slack        = 2  // how many more clues than its parent a draft may have
	maxNewDrafts = 32 // the most drafts that a step hands to the pool
	anchors      = 4  // how many solutions a free step pairs with all others
	questions    = 8  // the most puzzles that a step shows to Accept
)

// A step makes new drafts from an old one. It changes nothing that other steps
// read, so those of a batch can run at once.
type step struct {
	// Shared, and only read.
	climb    *climb
	strategy *strategy
	pool     *pool

	pairing *pairing
	source  random.Source
}

// A finding is what a step found.
type finding struct {
	pair   sudoku.Pair // better than the best before the batch, or zero
	drafts []draft
	listed uint64 // the listedMark of the grid whose solutions were listed, or 0
	err    error
}

// listedMark is the fingerprint under which a pool remembers that g's solutions
// were listed.
func listedMark(g *sudoku.Grid) uint64 { return ^fingerprint(g) }

// start adds random clues to keep until few solutions are left, and pairs them up.
func (s *step) start(ctx context.Context) finding {
	var order [allPlacements]placement
	for i := range order {
		order[i] = placement(i)
	}
	random.Shuffle(&s.source, order[:])
	clues, given, trial := s.strategy.keep, s.strategy.given, &s.pairing.clues
	for _, p := range order {
		*trial = clues
		if clues[p.cell()] != 0 || given != nil && given[p.cell()] != p.digit() ||
			!s.strategy.mirror.put(trial, p.cell(), p.digit()) || trial.Validate() != nil {
			continue
		}
		switch tooMany, err := s.strategy.list(ctx, s.pairing, startLimit); {
		case err != nil:
			return finding{err: err}
		case tooMany:
			clues = *trial
		case len(s.pairing.solutions) > 1:
			return s.pairUp(ctx, len(clues))
		}
	}
	return finding{}
}

// loosen drops random clues from a draft until it has enough solutions, and
// pairs them up. It gives up on too many, and on a grid that it has seen.
func (s *step) loosen(ctx context.Context, d *draft) finding {
	var buf [81]int
	cells := buf[:0]
	for cell, image := range &s.strategy.mirror.cell {
		if d.clues[cell] != s.strategy.keep[cell] && cell <= int(image) {
			cells = append(cells, cell)
		}
	}
	random.Shuffle(&s.source, cells)
	s.pairing.clues = d.clues
	for _, cell := range cells {
		s.strategy.mirror.put(&s.pairing.clues, cell, 0)
		listed := listedMark(&s.pairing.clues)
		if s.pool.has(listed) {
			break
		}
		switch tooMany, err := s.strategy.list(ctx, s.pairing, s.strategy.size.limit); {
		case tooMany || err != nil:
			return finding{listed: listed, err: err}
		case len(s.pairing.solutions) >= s.strategy.size.enough:
			f := s.pairUp(ctx, d.clues.Clues().Len()+slack)
			f.listed = listed
			return f
		}
	}
	return finding{}
}

// pairUp gives each listed solution its partners. It finds the cheapest new drafts
// with at most maxClues clues, and any pair that beats the best.
func (s *step) pairUp(ctx context.Context, maxClues int) (f finding) {
	mirror := &s.strategy.mirror
	var partners []*sudoku.Grid
	if s.strategy.mirrored || s.strategy.given != nil {
		partners = []*sudoku.Grid{s.strategy.given}
	} else {
		partners = s.pairing.mostUnusual(anchors)
	}
	s.pairing.reset()
	want := demand{maxClues: max(maxClues, s.climb.toBeat-1), maxSolutions: maxSolutions}
	for _, anchor := range partners {
		if f.err = s.pairing.addAgreements(ctx, mirror, anchor, want); f.err != nil {
			return f
		}
	}
	ranked := s.pairing.ranked()
	f.drafts = make([]draft, 0, min(len(ranked), maxNewDrafts))
	for i := range cap(f.drafts) {
		d := draft{clues: s.pairing.grid(mirror, &ranked[i]), cost: uint16(ranked[i].cost)}
		d.fingerprint = fingerprint(&d.clues)
		if !s.pool.has(d.fingerprint) {
			f.drafts = append(f.drafts, d)
		}
	}
	f.pair, f.err = s.climb.judge(ctx, s.pairing, mirror, ranked, questions)
	return f
}
