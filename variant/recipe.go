package variant

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/fill"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Recipe is a type of puzzle, for [Generator.Puzzle]. The zero value is classic Sudoku.
type Recipe struct {
	_ struct{}

	// Size is from 4 to 25; 0 is 9.
	Size int `json:"size,omitempty"`

	// Jigsaw gives each puzzle connected regions of its own, in place of the [Boxes].
	Jigsaw bool `json:"jigsaw,omitempty"`

	// Rules are those that every puzzle has, and that come first in its own.
	Rules []Rule `json:"rules,omitempty"`

	// Clues are the kinds of rule to make from each solution, in any order: KindCage,
	// KindThermo, KindArrow, KindDifference (white dots), KindRatio (black dots) and
	// KindXV. A puzzle has at least one of each. Cages cover the grid, which makes a
	// killer; lines neither share a cell nor cross.
	//
	// Only some of the possible dots, X and V are shown, unless one of the Rules says
	// that all are: [NonConsecutive] or [NegativeDifference], [NegativeRatio], [NegativeXV].
	Clues []Kind `json:"clues,omitempty"`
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
// MaxClues and Accept reject candidates, as a wrong level does.
//
// The error is a [*sudoku.OptionError], which also matches [sudoku.ErrImpossible] if no
// such puzzle exists; [sudoku.ErrNotFound], also for a level that the rules perhaps do not
// have; or the context's.
func (g Generator) Puzzle(ctx context.Context, recipe Recipe, n uint64) (Puzzle, error) {
	m, err := newMaker(ctx, &g.opts, recipe)
	if err != nil {
		return Puzzle{}, err
	}
	s := series{Options: &g.opts, source: m.source().Stream(n), build: m.candidate}
	if m.isBareKiller() || g.opts.Level > logic.Easy {
		s.effort = effortInTries
	}
	return s.first(ctx)
}

// A maker is a call of Puzzle. Its candidates share it, and only read it.
type maker struct {
	Recipe
	opts   *Options
	orbits [][]int

	// The rules that a solution must obey before it has any clue, with the usual boxes.
	binding *layout
	model   *model.Model
}

func newMaker(ctx context.Context, opts *Options, recipe Recipe) (*maker, error) {
	recipe.Size = cmp.Or(recipe.Size, classicSize)
	if recipe.Size < MinSize || recipe.Size > MaxSize {
		return nil, refuse("Size", "is %d, and must be from %d to %d", recipe.Size, MinSize, MaxSize)
	}
	if err := cmp.Or(opts.check(recipe.Size), recipe.checkClues(), recipe.checkLevel(opts.Level)); err != nil {
		return nil, err
	}
	recipe.Clues = slices.Compact(slices.Sorted(slices.Values(recipe.Clues)))
	l, err := newLayout(&Puzzle{Givens: emptyGrid(recipe.Size), Rules: recipe.Rules})
	if err != nil {
		return nil, err
	}
	if len(recipe.Clues) == 0 {
		if err := opts.checkFewest(l, recipe.Jigsaw); err != nil {
			return nil, err
		}
	}
	l.rules = slices.DeleteFunc(slices.Clone(l.rules), func(r Rule) bool { return recipe.showsAllFor(r.Kind) })
	m := &maker{Recipe: recipe, opts: opts, orbits: orbit.OfSize[int](opts.Symmetry, recipe.Size), binding: l}
	m.model, err = l.compile(ctx)
	return m, err
}

// source gives each tier of a game its own solutions, so that none gives another away.
func (m *maker) source() random.Source {
	var ruleKinds, clueKinds, jigsaw uint64
	for _, r := range m.Rules {
		ruleKinds |= 1 << (r.Kind % 64)
	}
	for _, kind := range m.Clues {
		clueKinds |= 1 << (kind % 64)
	}
	if m.Jigsaw {
		jigsaw = 1
	}
	source := random.New(m.opts.Seed ^ digestOfPlaced(m.Rules))
	for _, n := range [...]uint64{uint64(m.Size), jigsaw, ruleKinds, clueKinds, uint64(m.opts.Level), uint64(m.opts.Symmetry), uint64(m.opts.MinClues)} {
		source = source.Stream(n)
	}
	return source
}

// digestOfPlaced tells apart recipes whose rules are of one kind but lie elsewhere, as those of
// Windoku and Asterisk do. It is 0 if no rule has cells.
func digestOfPlaced(rules []Rule) uint64 {
	placed := slices.DeleteFunc(slices.Clone(rules), func(r Rule) bool { return len(r.Cells) == 0 })
	if len(placed) == 0 {
		return 0
	}
	text, _ := json.Marshal(placed) // well-formed rules have no error
	digest := fnv.New64a()
	digest.Write(text)
	return digest.Sum64()
}

func (r *Recipe) checkLevel(level logic.Level) error {
	if r.Size == MinSize && !r.Jigsaw && len(r.Rules)+len(r.Clues) == 0 && level > logic.Easy {
		return search.RefuseImpossible("Level", "is %v, and every plain 4x4 puzzle is easy", level)
	}
	return nil
}

// candidate builds one, or returns nil if it missed the recipe or the level.
func (m *maker) candidate(ctx context.Context, source random.Source) (*Puzzle, error) {
	p := &Puzzle{Givens: emptyGrid(m.Size)}
	var err error
	if m.Jigsaw {
		err = m.fillJigsaw(ctx, p, source)
	} else if filled, fillErr := m.fillBoxes(ctx, p, source.Stream(digitStream)); !filled {
		err = cmp.Or(fillErr, search.RefuseImpossible("Rules", "cannot be obeyed by any %[1]dx%[1]d grid", m.Size))
	}
	if err != nil {
		return nil, err
	}
	finish := m.finishWithGivens
	if m.isBareKiller() && m.Size <= classicSize {
		finish = m.finishSmallKiller
	} else if m.isBareKiller() {
		finish = m.finishLargeKiller
	}
	if exact, err := finish(ctx, p, source); !exact || err != nil {
		return nil, err
	}
	return p, nil
}

// fillBoxes fills the grid of p with the usual boxes, or reports that nothing can.
func (m *maker) fillBoxes(ctx context.Context, p *Puzzle, digits random.Source) (bool, error) {
	forced, err := fill.Grid(ctx, m.model, boxHeight(m.Size), p.Givens.cells(), fill.ReadingOrder(m.Size), digits)
	return forced != nil, err
}

// isBroken reports whether the givens break a rule.
func (p *Puzzle) isBroken() bool { return errors.Is(p.Validate(), sudoku.ErrNoSolution) }
