package deduce

import (
	"context"

	"github.com/sudoku/sudoku/logic"
)

// A rung is a technique, and the finder that applies it to one subject.
type rung struct {
	technique logic.Technique
	score     int // in tenths
	subjects  func(*Board) []subject
	find      func(*Board, *subject)
	traits    traits

	// coveredAt, unless 0, is a score from which other rungs find all that this one does.
	// The rung then matters only to a player, and a run with no trace skips it.
	coveredAt int
}

// The traits of a rung tell when its finder need not run again.
type traits int

const (
	local    traits = 1 << iota // it finds nothing new in a subject until one of its cells changes
	settles                     // it is idempotent, so its own changes do not count as such
	onDigits                    // it finds nothing new until another cell is filled
)

// topScores holds the highest score in each level that is a closure.
var topScores = [...]int{logic.Easy: 15, logic.Medium: 25, logic.Hard: 34, logic.Expert: 44}

// ladder is in the order of hints. That is by score, except that a naked single is too obvious to wait
// for its turn. The rungs up to 44 are frozen, level by level, as docs/spec/levels.md describes
// them. The columns are a rung's fields: technique, score, subjects, finder, traits and coveredAt.
var ladder []rung

func init() { // a literal would refer to itself, through the suppositions
	ladder = []rung{
		{logic.LastCell, 10, houses, lastCell, 0, 12},
		{logic.HiddenSingleBox, 12, otherHouses, hiddenSingles, 0, 0},
		{logic.HiddenSingleLine, 15, lines, hiddenSingles, 0, 0},
		{logic.LastInRule, 15, constraints, lastInRule, onDigits, 0},

		{logic.NakedSingle, 23, wholeBoard, nakedSingles, 0, 0},
		{logic.RuleOf45, 16, totals, ruleOf45(1), onDigits, 0},
		{logic.CageCombination, 17, cages, obey, local | settles, 0},
		{logic.RuleCandidates, 17, otherRules, obey, local | settles, 0},
		{logic.DirectPointing, 17, wholeBoard, directPointing, 0, 26},
		{logic.DirectHiddenPair, 20, houses, directHiddenSets(2), local, 34},
		{logic.DirectHiddenTriplet, 25, houses, directHiddenSets(3), local, 40},

		{logic.Pointing, 26, otherHouses, intersections, 0, 0},
		{logic.Claiming, 28, lines, intersections, 0, 0},
		{logic.RequiredDigit, 28, setRules, requiredDigits, local, 0},
		{logic.RuleCandidates, 29, hubs, forks, local, 0},
		{logic.NakedPair, 30, wholeBoard, nakedPairs, 0, 0},
		{logic.RuleOf45, 31, totals, ruleOf45(2), local | settles, 35},
		{logic.Leftovers, 31, leftovers, lawOfLeftovers, local | settles, 0},
		{logic.XWing, 32, wholeBoard, fish(2), 0, 0},
		{logic.HiddenPair, 34, houses, hiddenSets(2), local, 0},

		{logic.RuleOf45, 35, totals, ruleOf45(3), local | settles, 41},
		{logic.NakedTriplet, 36, wideGroups, nakedSets(3), local, 0},
		{logic.Swordfish, 38, wholeBoard, fish(3), 0, 0},
		{logic.HiddenTriplet, 40, houses, hiddenSets(3), local, 0},
		{logic.RuleOf45, 41, totals, ruleOf45(5), local | settles, 48},
		{logic.XYWing, 42, wholeBoard, wings(2), 0, 0},
		{logic.XYZWing, 44, wholeBoard, wings(3), 0, 0},

		{logic.RuleOf45, 48, totals, ruleOf45(mostInTotal), local | settles, 0},
		{logic.NakedQuad, 50, wideGroups, nakedSets(4), local, 0},
		{logic.Jellyfish, 52, wholeBoard, fish(4), 0, 0},
		{logic.HiddenQuad, 54, houses, hiddenSets(4), local, 0},
		{logic.Contradiction, contradictionScore, wholeBoard, contradiction, 0, 0},
	}
}

// The lists of subjects that need no deriving.
func houses(b *Board) []subject      { return b.houses }
func lines(b *Board) []subject       { return b.lines }
func otherHouses(b *Board) []subject { return b.otherHouses }
func wideGroups(b *Board) []subject  { return b.wideGroups }
func constraints(b *Board) []subject { return b.constraints }
func setRules(b *Board) []subject    { return b.setRules }
func cages(b *Board) []subject       { return b.cages }
func otherRules(b *Board) []subject  { return b.otherRules }
func wholeBoard(b *Board) []subject  { return b.whole[:] }

// LevelOf returns the level of a score in tenths.
func LevelOf(score int) logic.Level {
	level := logic.Easy
	for level < logic.Master && score > topScores[level] {
		level++
	}
	return level
}

// Finishes loads givens that have a solution, and reports whether the deductions of a
// level, from Easy to Expert, fill every cell. That proves the solution unique. It
// allocates only in its first calls. The only error is the context's.
//
// If any cells are wanted, it asks only whether those get filled, which is much
// quicker. That is the same question if the givens were finished with them.
func (b *Board) Finishes(ctx context.Context, level logic.Level, givens []uint8, wanted ...int) (bool, error) {
	b.begin(ctx)
	b.Load(givens)
	for _, cell := range wanted { // most are hidden singles at once
		b.singlesAround(cell)
	}
	// With no cell wanted, it takes a full grid.
	done := func() bool {
		for _, cell := range wanted {
			if b.filled[cell] == 0 {
				return false
			}
		}
		return b.open == 0 || len(wanted) > 0
	}
	for moving := true; moving && !done(); {
		moving = b.advance(topScores[level]) != nil
	}
	return b.err == nil && done(), b.err
}

// Level loads givens that have a solution, and returns the lowest level that finishes
// them. It tries none above most, nor above Expert, and then returns the next.
func (b *Board) Level(ctx context.Context, givens []uint8, most logic.Level) (logic.Level, error) {
	b.begin(ctx)
	b.Load(givens)
	level := logic.Easy
	for b.open > 0 && level <= min(most, logic.Expert) {
		// At a level's fixpoint, the next level goes on from there.
		if b.advance(topScores[level]) == nil {
			level++
		}
	}
	return level, b.err
}

// advance is one turn of the propagation loop. It sweeps with one rung after another, up to a score,
// and returns the first that changes something. It returns nil at a fixpoint, or if the game cannot go
// on.
func (b *Board) advance(top int) *rung {
	before, level := b.changes, LevelOf(top)
	for i := range ladder {
		r := &ladder[i]
		// The ladder is not quite sorted by score, but it is by level, so no later rung can apply.
		if level < logic.Master && r.score > topScores[level] {
			break
		}
		if r.score > top || b.trace == nil && 0 < r.coveredAt && r.coveredAt <= top {
			continue
		}
		b.sweep(i)
		if b.err != nil || b.broken && !b.supposing {
			break
		}
		if b.changes != before {
			return r
		}
	}
	return nil
}

// sweep applies a rung to all its subjects or, under a trace, until it makes a step. It skips a
// subject whose cells are as they were when it last gave nothing.
func (b *Board) sweep(rungIndex int) {
	r, memo, open := &ladder[rungIndex], &b.memos[rungIndex], b.open
	// Cells only ever get filled, so an equal count of open ones means that none has been.
	if r.traits&onDigits != 0 && memo.open == open+1 {
		return
	}
	subjects := r.subjects(b)
	if b.stopped(len(b.marks) + len(subjects)) {
		return
	}
	if r.traits&local != 0 && len(memo.idle) != len(subjects) {
		memo.idle = make([]uint64, len(subjects))
	}
	b.usedMemos = max(b.usedMemos, rungIndex+1)
	for i := range subjects {
		s, before := &subjects[i], b.changes
		if memo.idle != nil && memo.idle[i] == b.signature(s.cells) {
			continue
		}
		r.find(b, s)
		changed := b.changes != before
		if changed && b.trace != nil {
			b.trace.last().setSource(r, s)
			return
		}
		if b.broken || b.stopped(len(s.cells)) {
			return
		}
		// A finder that is not idempotent may find more in what it has just changed.
		if memo.idle != nil && (!changed || r.traits&settles != 0) {
			memo.idle[i] = b.signature(s.cells)
		}
	}
	memo.open = open + 1
}
