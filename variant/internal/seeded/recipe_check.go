package seeded

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// check refuses what no candidate could meet, where that shows without a search.
func (r *Recipe) check(opts *Options) error {
	if err := cmp.Or(r.checkLevel(opts.Level), opts.checkNoneLeft(), r.checkSymmetry(), r.checkWithoutGivens(opts)); err != nil {
		return err
	}
	if len(r.Clues) == 0 {
		return opts.checkFewest(r.Layout, r.Jigsaw)
	}
	return nil
}

func (r *Recipe) checkLevel(level logic.Level) error {
	if r.Size == 4 && !r.Jigsaw && len(r.Rules)+len(r.Clues) == 0 && level > logic.Easy {
		return search.RefuseImpossible("Level", "is %v, and every plain 4x4 puzzle is easy", level)
	}
	return nil
}

func (r *Recipe) checkSymmetry() error {
	isShape := func(k *rules.Kind) bool { return k.Site == rules.Line || k.Site == rules.Caged }
	switch turns := r.Symmetry == sudoku.Rotate90 || r.Symmetry == sudoku.Dihedral; {
	case r.Symmetry == sudoku.NoSymmetry:
	case !r.Jigsaw && !slices.ContainsFunc(r.Clues, isShape):
		return search.Refuse("Recipe.Symmetry", "is %v, and the recipe has no cages, lines or jigsaw to shape; "+
			"givens and other clues have a symmetry of their own", r.Symmetry)
	case r.Jigsaw && r.Size > largestFreeJigsaw:
		return search.Refuse("Recipe.Symmetry", "is %v, and a symmetric jigsaw is at most %[2]dx%[2]d", r.Symmetry, largestFreeJigsaw)
	case r.Jigsaw && turns && r.Size%4 > 1:
		// Some region would be its own image under a half turn. So it would surround the middle, and could have no
		// partner. But then it is its own image under a quarter turn too, and its cells come in fours, but for the middle one.
		return search.RefuseImpossible("Recipe.Symmetry", "is %v, which no %[2]dx%[2]d jigsaw has", r.Symmetry, r.Size)
	}
	return nil
}

func (r *Recipe) checkWithoutGivens(opts *Options) error {
	if !opts.NoGivens {
		return nil
	}
	if len(r.Clues) == 0 {
		return search.Refuse("NoGivens", "needs a recipe with some kind of clue, to stand in for the givens")
	}
	kinds := slices.Clone(r.Clues)
	for _, rule := range r.Rules {
		if !rule.Kind.OnlyForbidsRepeats {
			kinds = append(kinds, cmp.Or(rule.Kind.ShowsAll, rule.Kind))
		}
	}
	allAmong := func(some ...*rules.Kind) bool {
		return !slices.ContainsFunc(kinds, func(k *rules.Kind) bool { return !slices.Contains(some, k) })
	}
	hasCells := func(rule rules.Rule) bool { return len(rule.Cells) > 0 && !rule.Kind.OnlyForbidsRepeats }
	isNoLine := func(k *rules.Kind) bool { return k.Site != rules.Line }
	switch {
	case allAmong(rules.Odd, rules.Even), allAmong(rules.Whispers, rules.Renban, rules.Difference),
		r.Size%2 == 1 && allAmong(rules.Odd, rules.Even, rules.Whispers, rules.Renban, rules.Difference):
		return search.RefuseImpossible("NoGivens", "cannot hold, since these clues do not tell low digits from high ones; "+
			"add a kind such as ratio or greater")
	case allAmong(rules.XV): // on a 9x9, for one, exchanging 1 with 4 and 6 with 9 keeps every mark
		return search.RefuseImpossible("NoGivens", "cannot hold, since some digits can change places under every X and V; "+
			"add a kind such as ratio or greater")
	case r.Symmetry != sudoku.NoSymmetry && !slices.ContainsFunc(r.Clues, isNoLine) && !slices.ContainsFunc(r.Rules, hasCells):
		return search.Refuse("NoGivens", "needs more than symmetric lines, which do not tell a solution from its image; "+
			"add a kind such as ratio or greater")
	case opts.Level == logic.Easy && !slices.Contains(r.Clues, rules.Cage) && !slices.ContainsFunc(r.Rules, hasCells):
		return search.RefuseImpossible("NoGivens", "cannot hold at the level easy, whose deductions need a digit to start from")
	}
	return nil
}
