package main

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

// A scoreRange holds both its ends.
type scoreRange struct{ lo, hi float64 }

var anyScore = scoreRange{0, math.Inf(1)}

// scoresOf has the bands that logic.Level defines for ever. Scores are whole tenths.
var scoresOf = map[logic.Level]scoreRange{
	0: anyScore, logic.Easy: {0, 1.5}, logic.Medium: {1.6, 2.5}, logic.Hard: {2.6, 3.4}, logic.Expert: {3.5, 4.4}, logic.Master: {4.5, math.Inf(1)},
}

func levels() []logic.Level {
	return []logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Master}
}

// levelOf asks each level in turn about a classic puzzle, which unlike grading never needs a chain.
func levelOf(ctx context.Context, p *puzzle) (logic.Level, error) {
	if p.variant != nil {
		rating, err := rate(ctx, p)
		return rating.Level, err
	}
	for level := logic.Easy; level < logic.Master; level++ {
		if fits, err := level.Accept(ctx, p.grid); fits || err != nil {
			return level, err
		}
	}
	return logic.Master, nil
}

// parseScores reads "4.5-6", "7-" or "7.2".
func parseScores(text string) (scoreRange, error) {
	low, high, isRange := strings.Cut(text, "-")
	if !isRange {
		high = low
	}
	lo, loErr := strconv.ParseFloat(low, 64)
	hi, hiErr := strconv.ParseFloat(cmp.Or(high, "inf"), 64)
	if loErr == nil && hiErr == nil && lo <= hi {
		return scoreRange{lo, hi}, nil
	}
	return anyScore, errors.New("want a range from low to high, such as 4.5-6, or 7- for 7 and more")
}

func parseTechnique(text string) (logic.Technique, error) {
	return pick(text, named(logic.Techniques()...))
}

// A difficulty is what a puzzle must meet, all of it.
type difficulty struct {
	level     logic.Level // 0: any
	orEasier  bool        // than level
	scores    scoreRange
	technique logic.Technique // the only one beside singles; NoTechnique: any
}

func (d difficulty) isAny() bool {
	return d.level == 0 && d.scores == anyScore && d.technique == logic.NoTechnique
}

// allowed returns the scores that both -level and -score take.
func (d difficulty) allowed() scoreRange {
	band := scoresOf[d.level]
	if d.orEasier {
		band.lo = 0
	}
	return scoreRange{max(band.lo, d.scores.lo), min(band.hi, d.scores.hi)}
}

func (d difficulty) validate() error {
	if r := d.allowed(); r.lo > r.hi {
		return usagef("-level %v and -score have no score in common", d.level)
	}
	return nil
}

// filter returns an Options.Accept.
func (d difficulty) filter() func(context.Context, sudoku.Grid) (bool, error) {
	scores := d.allowed()
	scored, showcase := logic.Between(scores.lo, scores.hi), logic.Showcase(d.technique)
	switch {
	case d.isAny():
		return nil
	case d.technique == logic.NoTechnique:
		return scored
	}
	return func(ctx context.Context, puzzle sudoku.Grid) (bool, error) {
		if shows, err := showcase(ctx, puzzle); !shows || err != nil {
			return false, err
		}
		return scored(ctx, puzzle)
	}
}
