package twosol

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

const (
	startLimit = 64 // a fresh draft gets clues until it has fewer solutions
	slack      = 2  // how many more clues than its parent a draft may have
	offspring  = 32 // the most drafts that a step hands to the pool
	anchors    = 4  // how many solutions a free step pairs with all others
	questions  = 8  // the most puzzles that a step shows to Accept
)

// A step makes new drafts from an old one. It changes nothing that other steps
// read, so those of a batch can run at once.
type step struct {
	*leg
	*census
	source random.Source
}

// A finding is what a step found.
type finding struct {
	pair   sudoku.Pair // better than the best before the batch, or zero
	drafts []draft
	looked uint64 // the mark of the grid that was looked into, or 0
	err    error
}

// mark is the fingerprint under which a pool remembers that g was looked into.
func mark(g *sudoku.Grid) uint64 { return ^fingerprint(g) }

// start adds random clues to keep until few solutions are left, and looks into them.
func (s *step) start(ctx context.Context) finding {
	var order [allClaims]claim
	for i := range order {
		order[i] = claim(i)
	}
	random.Shuffle(&s.source, order[:])
	clues := s.keep
	for _, c := range order {
		s.clues = clues
		if clues[c.cell()] != 0 || s.given != nil && s.given[c.cell()] != c.digit() ||
			!s.mirror.put(&s.clues, c.cell(), c.digit()) || s.clues.Validate() != nil {
			continue
		}
		switch tooMany, err := s.list(ctx, s.census, startLimit); {
		case err != nil:
			return finding{err: err}
		case tooMany:
			clues = s.clues
		case len(s.solutions) > 1:
			return s.lookInto(ctx, len(clues))
		}
	}
	return finding{}
}

// loosen drops random clues from a draft until it has enough solutions, and
// looks into them. It gives up on too many, and on a grid that it has seen.
func (s *step) loosen(ctx context.Context, d *draft) finding {
	var buf [81]int
	cells := buf[:0]
	for cell, image := range &s.mirror.cell {
		if d.clues[cell] != s.keep[cell] && cell <= int(image) {
			cells = append(cells, cell)
		}
	}
	random.Shuffle(&s.source, cells)
	s.clues = d.clues
	for _, cell := range cells {
		s.mirror.put(&s.clues, cell, 0)
		looked := mark(&s.clues)
		if s.pool.has(looked) {
			break
		}
		switch tooMany, err := s.list(ctx, s.census, s.limit); {
		case tooMany || err != nil:
			return finding{looked: looked, err: err}
		case len(s.solutions) >= s.enough:
			f := s.lookInto(ctx, d.clues.Clues().Len()+slack)
			f.looked = looked
			return f
		}
	}
	return finding{}
}

// lookInto pairs up the listed solutions. It finds the cheapest new drafts with
// at most maxClues clues, and any pair that beats the best.
func (s *step) lookInto(ctx context.Context, maxClues int) (f finding) {
	var partners []*sudoku.Grid
	if s.mirrored || s.given != nil {
		partners = []*sudoku.Grid{s.given}
	} else {
		partners = s.loners(anchors)
	}
	s.reset()
	for _, anchor := range partners {
		if f.err = s.survey(ctx, &s.mirror, anchor, max(maxClues, s.toBeat-1)); f.err != nil {
			return f
		}
	}
	ranked := s.ranked()
	f.drafts = make([]draft, 0, min(len(ranked), offspring))
	for i := range cap(f.drafts) {
		d := draft{clues: s.grid(&s.mirror, &ranked[i]), cost: uint16(ranked[i].cost)}
		if d.fingerprint = fingerprint(&d.clues); !s.pool.has(d.fingerprint) {
			f.drafts = append(f.drafts, d)
		}
	}
	f.pair, f.err = s.judge(ctx, s.census, &s.mirror, ranked, questions)
	return f
}
