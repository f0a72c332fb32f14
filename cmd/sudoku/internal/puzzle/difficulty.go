package puzzle

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// Grade rates a puzzle.
func (p *Puzzle) Grade(ctx context.Context) (logic.Rating, error) {
	if p.variant == nil {
		return logic.Grade(ctx, p.grid)
	}
	r, err := variant.Grade(ctx, *p.variant)
	return logic.Rating{Score: r.Score, Level: r.Level, Hardest: r.Hardest, Work: r.Work, Beyond: r.Beyond}, err
}

// Level asks each level in turn about a classic puzzle, which unlike grading never needs a chain.
func (p *Puzzle) Level(ctx context.Context) (logic.Level, error) {
	if p.variant != nil {
		rating, err := p.Grade(ctx)
		return rating.Level, err
	}
	for level := logic.Easy; level < logic.Master; level++ {
		if fits, err := level.Accept(ctx, p.grid); fits || err != nil {
			return level, err
		}
	}
	return logic.Master, nil
}

// Scores are a range that holds both its ends.
type Scores struct{ Lo, Hi float64 }

// AnyScore is the range of all.
var AnyScore = Scores{0, math.Inf(1)}

func scoresOf(level logic.Level) Scores {
	lo, hi := level.Scores()
	return Scores{lo, hi}
}

// ParseScores reads "4.5-6", "7-" or "7.2".
func ParseScores(text string) (Scores, error) {
	low, high, isRange := strings.Cut(text, "-")
	if !isRange {
		high = low
	}
	lo, loErr := strconv.ParseFloat(low, 64)
	hi, hiErr := strconv.ParseFloat(cmp.Or(high, "inf"), 64)
	if loErr == nil && hiErr == nil && lo <= hi {
		return Scores{lo, hi}, nil
	}
	return AnyScore, errors.New("want a range from low to high, such as 4.5-6, or 7- for 7 and more")
}

// A Difficulty is what a puzzle must meet, all of it.
type Difficulty struct {
	Level     logic.Level // 0: any
	OrEasier  bool        // than Level
	Scores    Scores
	Technique logic.Technique // the only one beside singles; NoTechnique: any
}

// IsAny reports whether every puzzle meets it.
func (d Difficulty) IsAny() bool {
	return d.Level == 0 && d.Scores == AnyScore && d.Technique == logic.NoTechnique
}

// Contradicts reports whether the Level and the Scores have no score in common.
func (d Difficulty) Contradicts() bool { return d.allowed().Lo > d.allowed().Hi }

// allowed returns the scores that both take.
func (d Difficulty) allowed() Scores {
	band := scoresOf(d.Level)
	if d.OrEasier {
		band.Lo = 0
	}
	return Scores{max(band.Lo, d.Scores.Lo), min(band.Hi, d.Scores.Hi)}
}

// Filter returns a sudoku.Options.Accept.
func (d Difficulty) Filter() func(context.Context, sudoku.Grid) (bool, error) {
	scores := d.allowed()
	scored, showcase := logic.Between(scores.Lo, scores.Hi), logic.Showcase(d.Technique)
	switch {
	case d.IsAny():
		return nil
	case d.Technique == logic.NoTechnique:
		return scored
	}
	return func(ctx context.Context, grid sudoku.Grid) (bool, error) {
		if shows, err := showcase(ctx, grid); !shows || err != nil {
			return false, err
		}
		return scored(ctx, grid)
	}
}
