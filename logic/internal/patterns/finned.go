package patterns

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic/internal/board"
	"github.com/sudoku/sudoku/logic/internal/deduction"
)

// FinnedFish would be fish of n lines but for the fins: places in the base that the
// cover misses, all in one box. Either a fin holds the digit or the fish stands, so
// the fish's victims in that box lose it. A sashimi fish, whose body would be too
// thin to stand alone, counts too.
//
// Units holds the base and then the cover, and Groups the fins.
type FinnedFish int

// Find is their Finder.
func (n FinnedFish) Find(s *deduction.Search) {
	for _, kinds := range orientations {
		for digit := 1; digit <= 9; digit++ {
			f := finnedSearch{s, int(n), digit, kinds[0], kinds[1], spotsByLine(&s.Board, kinds[0], digit)}
			var usable board.Mask
			for i, spots := range f.spots {
				if spots.Len() >= 2 {
					usable |= board.Bit(i)
				}
			}
			for base := range usable.Subsets() {
				if base.Len() == f.size {
					f.tryBase(base)
				}
			}
		}
	}
}

type finnedSearch struct {
	search              *deduction.Search
	size, digit         int
	baseKind, coverKind board.Unit
	spots               [10]board.Mask // by base line: the crossing lines in which it has a place
}

// thirds are the three sets of parallel lines that share boxes.
var thirds = [3]board.Mask{0b111, 0b111 << 3, 0b111 << 6}

func (f *finnedSearch) crossing(base board.Mask) (lines board.Mask) {
	for i := range base.All() {
		lines |= f.spots[i]
	}
	return lines
}

// tryBase tries each box for the fins. The cover must take every place outside it,
// and is made up with lines through it.
func (f *finnedSearch) tryBase(base board.Mask) {
	for _, band := range thirds {
		if base&band == 0 || band&^base == 0 { // no fin, or no victim
			continue
		}
		inBand, elsewhere := f.crossing(base&band), f.crossing(base&^band)
		for _, stack := range thirds {
			needed := elsewhere | inBand&^stack
			optional := inBand &^ needed
			if needed.Len() > f.size {
				continue
			}
			for added := range optional.Subsets() {
				if cover := needed | added; cover.Len() == f.size && added != optional {
					f.report(base, cover, lineCells(f.baseKind, band).Intersect(lineCells(f.coverKind, stack)))
				}
			}
		}
	}
}

func (f *finnedSearch) report(baseLines, coverLines board.Mask, box sudoku.CellSet) {
	for i := range baseLines.All() {
		if f.spots[i]&coverLines == 0 { // all fins, which makes it a claiming
			return
		}
	}
	b, digit := &f.search.Board, board.Bit(f.digit)
	base, cover := lineCells(f.baseKind, baseLines), lineCells(f.coverKind, coverLines)
	if victims := b.List(cover.Intersect(box).Minus(base), digit); victims != nil {
		step := f.search.Step(b.List(base, digit), append(lines(f.baseKind, baseLines), lines(f.coverKind, coverLines)...)...)
		step.Groups = []sudoku.CellSet{b.Where[f.digit].Intersect(base).Minus(cover)}
		f.search.Report(step.Eliminating(victims))
	}
}

// FinnedFishPremises are those of a fish, outside the fins' box.
func FinnedFishPremises(step *deduction.Step) board.Candidates {
	box := board.UnitsOf(step.Groups[0].First())[0]
	return FishPremises(step).Minus(board.Cross(box.Cells(), board.AllDigits))
}
