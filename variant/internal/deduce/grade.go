package deduce

import (
	"context"
	"math"

	"github.com/sudoku/sudoku/logic"
)

// An Effort is what solving a puzzle takes.
type Effort struct {
	Score   int // of the hardest step, in tenths
	Hardest logic.Technique

	// Search is, summed over the rounds, about how many empty cells one looks at before
	// coming on a hidden single.
	Search float64
}

// Grade solves a puzzle in rounds, as package logic does: it enters every hidden single
// in sight, or else uses the easiest technique. The only error is the context's.
func (b *Board) Grade(ctx context.Context, givens, solution []uint8) (e Effort, err error) {
	b.begin(ctx)
	b.solution = solution
	b.Load(givens)
	for moving := true; moving && b.open > 0; { // first, since the rounds do not tell singles apart
		moving = b.climb(&e, topScores[logic.Easy])
	}
	// A round costs more the more cells are empty, and less the more singles there are to come on.
	for b.Load(givens); b.open > 0 && !b.stopped(len(b.marks)); {
		open := b.open
		singles := b.fillHiddenSingles()
		e.Search += float64(open) / float64(1+singles)
		if singles == 0 && !b.climb(&e, math.MaxInt) {
			e.Score, e.Hardest = trialScore, b.trial().Technique
		}
	}
	return e, b.err
}

// climb makes one advance, and raises the effort's score no more than that takes: it tries the rungs
// up to the score so far, and then admits one higher score after another. It reports false if none up
// to the greatest helps.
func (b *Board) climb(e *Effort, greatest int) bool {
	for top := e.Score; top <= greatest && b.err == nil; {
		if r := b.advance(top); r != nil {
			if r.score > e.Score {
				e.Score, e.Hardest = r.score, r.technique
			}
			return true
		}
		// Those rungs are stuck, so admit the next higher score.
		next := math.MaxInt
		for i := range ladder {
			if score := ladder[i].score; score > top {
				next = min(next, score)
			}
		}
		top = next
		if top == math.MaxInt {
			break
		}
	}
	return false
}

// fillHiddenSingles enters those in sight. It counts each once for the lines and once for
// the other houses.
func (b *Board) fillHiddenSingles() (count int) {
	var found [2]cellSet
	b.list = b.list[:0]
	for kind, houses := range [...][]subject{b.lines, b.otherHouses} {
		for _, house := range houses {
			_, twice := b.tally(house.cells)
			for _, cell := range house.cells {
				if b.marks[cell]&^twice != 0 && !found[kind].has(cell) {
					found[kind].add(cell)
					b.list = append(b.list, cell)
				}
			}
		}
	}
	// Only now are they entered, so that none of them uncovers another within the round.
	for _, cell := range b.list {
		if b.filled[cell] == 0 {
			b.place(cell, int(b.solution[cell]))
		}
	}
	return len(b.list)
}
