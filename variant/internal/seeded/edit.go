package seeded

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/search/orbit"
	"github.com/sudoku/sudoku/variant/internal/model"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A Draft is a puzzle whose clues are to be changed, and how. The Options have passed CheckCeiling.
type Draft struct {
	*rules.Layout
	Givens  []uint8
	Options *Options
}

// An edit is a call of Complete or Minimize. Its candidates share it, and only read it.
type edit struct {
	*Draft
	model *model.Model
	fixed []int   // the cells that hold a given in every candidate, orbit by orbit
	free  [][]int // the other orbits

	alters  bool           // some of the Clues make exceptions to the draft's rules
	taken   map[place]bool // in Complete: where no clue can be added
	blanks  map[place]int  // in Complete: the cages that lack a sum
	anchors int            // in Complete: how many givens stay until the clues are thinned
	own     [][]int        // in Minimize: the orbits of the draft's clues
}

func (d *Draft) newEdit(ctx context.Context, stays func(cell int) bool) (_ *edit, err error) {
	e := &edit{Draft: d, alters: slices.ContainsFunc(d.Options.Clues, d.Alters)}
	symmetry := d.Options.Symmetry
	if d.Options.NoGivens {
		symmetry = sudoku.NoSymmetry // no partner of a given can be added
	}
	e.free = slices.DeleteFunc(orbit.OfSize[int](symmetry, d.Size), func(cells []int) bool {
		if !slices.ContainsFunc(cells, stays) {
			return false
		}
		e.fixed = append(e.fixed, cells...)
		return true
	})
	e.model, err = d.Compile(ctx)
	return e, err
}

// start returns the draft as a puzzle whose givens may be changed.
func (d *Draft) start() *Puzzle {
	p := &Puzzle{Size: d.Size, Givens: slices.Clone(d.Givens), Rules: d.Rules}
	if !d.HasUsualBoxes() {
		p.Regions = append([][]rules.Cell{}, d.Regions...) // not nil, even for a Latin square
	}
	return p
}

func (e *edit) series(effort int, build builder, hopeless func(context.Context, *Puzzle) error) *series {
	s := e.Options.series(random.New(e.Options.Seed).Stream(0), effort, build)
	s.hopeless = hopeless
	return s
}

// checkWithoutGivens returns an error unless some givens, with the rules as they are, make a puzzle within the level.
func (e *edit) checkWithoutGivens(ctx context.Context, givens []uint8, remedy string) error {
	j := e.newJudge()
	defer j.release()
	if enough, err := j.within(e.Options.ceiling())(ctx, givens, nil, nil); enough || err != nil {
		return err
	}
	if e.Options.hasCeiling() {
		return search.Hopeless("the rules need more givens to be within the level %v; %s", e.Options.Level, remedy)
	}
	return search.Hopeless("the rules need more givens to have one solution; %s", remedy)
}

func (e *edit) newJudge() *judge { return &judge{Layout: e.Layout, model: e.model} }

// checkFixed returns an error if the givens that must stay are too many.
func (e *edit) checkFixed() error {
	if len(e.fixed) > e.Options.maxClues() {
		return search.Hopeless("%d givens must stay, and at most %d are allowed", len(e.fixed), e.Options.MaxClues)
	}
	return nil
}

// onlyResult returns the error for a rejected candidate that all others equal.
func onlyResult(p *Puzzle) error {
	return search.Hopeless("there is only one result, with %d givens, and the bounds or the filter reject it", countGivens(p.Givens))
}
