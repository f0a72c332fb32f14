package variant

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/fnv"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/seeded"
)

// A Recipe is a type of puzzle, for [Generator.Puzzle]. The zero value is classic Sudoku.
type Recipe struct {
	_ struct{}

	// Size is from 4 to 25; 0 is 9.
	Size int `json:"size,omitempty"`

	// Jigsaw gives each puzzle connected regions of its own, in place of the [Boxes]. Hardly any is a
	// rectangle. From 14x14 on they keep mostly to bands of rows.
	Jigsaw bool `json:"jigsaw,omitempty"`

	// Rules are those that every puzzle has, and that come first in its own.
	Rules []Rule `json:"rules,omitempty"`

	// Clues are the kinds of rule to make for each puzzle, in any order. It has at least one of each.
	//
	//   - KindCage: cages that cover the grid, which makes a killer. Most have two to five cells.
	//   - KindThermo, KindArrow, KindWhispers, KindRenban: lines that neither share a cell nor cross
	//   - KindDifference (white dots), KindRatio (black dots), KindXV, KindGreater: marks on edges
	//   - KindOdd, KindEven, KindQuadruple: marks in cells and on corners
	//   - KindSandwich, KindLittleKiller, KindXSum, KindSkyscraper: clues outside the grid
	//
	// They keep off each other, and off the lines and marks of the Rules. Only some of the possible dots,
	// X and V are shown, unless one of the Rules says that all are: [NonConsecutive] or
	// [NegativeDifference], [NegativeRatio], [NegativeXV].
	//
	// Lines are mostly straight and evenly spread, and clues are thinned so that none is spare, unless the
	// recipe has only cages, thermometers, arrows, dots and XV, with no Symmetry and no NoGivens. Those are
	// scattered over a random solution, and stay: thermometers of three to seven cells, and arrows with a shaft
	// of two to four.
	Clues []Kind `json:"clues,omitempty"`

	// Symmetry is that of the cages, lines and regions that the recipe makes, and is refused if it makes
	// none. Givens and other clues follow the Symmetry of the [Options].
	//
	// A symmetric jigsaw is at most 13x13. None with a quarter turn has the size 6, 7, 10 or 11, and below
	// 8x8 some mirrors find none.
	Symmetry sudoku.Symmetry `json:"symmetry,omitempty"`
}

// Puzzle returns the n-th puzzle of the Seed for a recipe. It needs none of the earlier
// ones, so n can be a day's number.
//
// The puzzle has one solution, and exactly the Level; with none, any from Easy to Expert.
// So unless the Level is Master, [Hint] finishes it without a trial. No given can be
// removed within that level, or with a Symmetry no orbit, unless MinClues stopped the
// removal early, or it is a Master above 9x9. A killer has no givens unless the Level is
// Easy or MinClues asks for some; above 9x9 it has some cages of one cell.
//
// Where a recipe's Clues are thinned, the givens go first, and then no clue or line can be removed within
// the level either, or with a symmetry no orbit. These stay even so: cages; marks of which a rule says that
// all are given; the last clue of each kind; and in an Easy puzzle the sandwiches, X-sums and skyscraper
// clues, which no Easy deduction reads.
//
// With NoGivens the clues alone must fix the solution. On a 9x9, cages, signs, quadruples, X-sums, both
// kinds of dot together, and thermometers soon do. Other kinds alone take seconds or find nothing, and want
// one of those beside them.
//
// MaxClues and Accept reject candidates, as a wrong level does.
//
// The error is a [*sudoku.OptionError], which also matches [sudoku.ErrImpossible] if no
// such puzzle exists; [sudoku.ErrNotFound], also for a level that the rules perhaps do not
// have; or the context's.
func (g Generator) Puzzle(ctx context.Context, recipe Recipe, n uint64) (Puzzle, error) {
	size, opts := cmp.Or(recipe.Size, classicSize), g.opts.seeded(publishNew)
	if size < MinSize || size > MaxSize {
		return Puzzle{}, search.Refuse("Size", "is %d, and must be from %d to %d", size, MinSize, MaxSize)
	}
	if len(g.opts.Clues) > 0 {
		return Puzzle{}, search.Refuse("Clues", "has %v, and a new puzzle takes its kinds of clue from its recipe", g.opts.Clues[0])
	}
	if err := cmp.Or(opts.Check(size), recipe.check()); err != nil {
		return Puzzle{}, err
	}
	l, err := newLayout(&Puzzle{Givens: emptyGrid(size), Rules: recipe.Rules})
	if err != nil {
		return Puzzle{}, err
	}
	inner := seeded.Recipe{Layout: l.Layout, Jigsaw: recipe.Jigsaw, Clues: entriesOf(recipe.Clues), Symmetry: recipe.Symmetry}
	p, err := inner.Puzzle(ctx, opts, recipe.source(size, &g.opts).Stream(n))
	if err != nil {
		return Puzzle{}, err
	}
	return publishNew(p), nil
}

func (r *Recipe) check() error {
	for _, kind := range r.Clues {
		if !seeded.CanMake(kind.entry()) {
			return search.Refuse("Clues", "has %v, and a recipe can make only %s", kind, seeded.KindsMade())
		}
	}
	if r.Symmetry < sudoku.NoSymmetry || r.Symmetry > sudoku.Dihedral {
		return search.Refuse("Recipe.Symmetry", "is %d, which names no symmetry", r.Symmetry)
	}
	return nil
}

// entriesOf returns the entries of some kinds, each once, in the order of their numbers.
func entriesOf(list []Kind) []*rules.Kind {
	return convert(slices.Compact(slices.Sorted(slices.Values(list))), Kind.entry)
}

func publishNew(made *seeded.Puzzle) Puzzle {
	p := Puzzle{Givens: emptyGrid(made.Size), Regions: convert(made.Regions, publicCells), Rules: convert(made.Rules, publicRule)}
	copy(p.Givens.cells(), made.Givens)
	return p
}

// source gives each tier of a game its own solutions, so that none gives another away. Stored
// seeds depend on it. It is here, and not in package seeded, because it reads the stored forms:
// the numbers of the kinds, and the JSON of the rules.
func (r *Recipe) source(size int, opts *Options) random.Source {
	var ruleKinds, clueKinds uint64
	for _, rule := range r.Rules {
		ruleKinds |= 1 << (rule.Kind % 64)
	}
	for _, kind := range r.Clues {
		clueKinds |= 1 << (kind % 64)
	}
	form := uint64(r.Symmetry) << 2
	if r.Jigsaw {
		form |= 1
	}
	if opts.NoGivens {
		form |= 2
	}
	source := random.New(opts.Seed ^ digestOfPlaced(r.Rules))
	tier := []uint64{uint64(size), form, ruleKinds, clueKinds, uint64(opts.Level), uint64(opts.Symmetry), uint64(opts.MinClues)}
	for _, n := range tier {
		source = source.Stream(n)
	}
	return source
}

// digestOfPlaced tells apart recipes whose rules are of one kind but lie elsewhere, as those of
// Windoku and Asterisk do. It is 0 if no rule has cells.
func digestOfPlaced(list []Rule) uint64 {
	placed := slices.DeleteFunc(slices.Clone(list), func(r Rule) bool { return len(r.Cells) == 0 })
	if len(placed) == 0 {
		return 0
	}
	text, _ := json.Marshal(placed) // well-formed rules have no error
	digest := fnv.New64a()
	digest.Write(text)
	return digest.Sum64()
}
