package seeded

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/parallel"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
)

// This file is a large neighbourhood search. A move takes a few added clues out of the current
// puzzle, completes the rest afresh, which mostly leads to another solution, and thins the whole. The
// search goes on from any result that is no larger. No seed freezes it, so it may be improved.

const (
	defaultMoves = 400
	movesAtOnce  = 4 // from one puzzle; it is fixed, so that the Workers cannot change the result
	mostTakenOut = 3 // orbits, in one move
)

// Fewest returns the completion with the fewest added givens, and then clues, that it finds. With an
// error it returns the best so far, if there is one.
func (d *Draft) Fewest(ctx context.Context) (*Puzzle, error) {
	// The way to a small puzzle may lead through ones that the bounds or Accept would reject.
	opts, free := d.Options, *d.Options
	free.MinClues, free.MaxClues, free.Accept, free.Effort, free.Progress = 0, 0, nil, 0, nil
	if _, err := d.newCompletion(ctx); err != nil {
		return nil, err
	}
	e, err := (&Draft{d.Layout, d.Givens, &free}).newAnchoredCompletion(ctx)
	if err != nil {
		return nil, err
	}
	starts := e.completions()
	starts.Effort = max(starts.Effort, opts.Effort) // since its error advises a greater one
	start, err := starts.first(ctx)
	if err != nil {
		return nil, err
	}
	w := walk{edit: e, opts: opts, effort: cmp.Or(opts.Effort, defaultMoves)}
	for err = w.consider(ctx, start); err == nil && w.done < w.effort && !w.isOver(); {
		err = w.advance(ctx)
	}
	switch {
	case w.passes:
		return w.current, err
	case err != nil:
		return nil, err
	}
	what := fmt.Sprintf("in %d moves no completion met the bounds and the filter, and the smallest had %d givens",
		w.done, countGivens(w.current.Givens))
	return nil, search.NotFound(what, "widen them", search.RaiseEffort)
}

// A walk is the state of one call of Fewest.
type walk struct {
	*edit            // whose Options have no bounds and no Accept
	opts    *Options // the caller's
	current *Puzzle
	passes  bool // the current puzzle meets the caller's options

	done, effort int
}

func compareSize(a, b *Puzzle) int {
	return cmp.Or(cmp.Compare(countGivens(a.Givens), countGivens(b.Givens)), cmp.Compare(a.clues, b.clues))
}

// isOver reports whether no puzzle can be smaller: what was added is needed, and is one clue at most.
func (w *walk) isOver() bool {
	givens := countGivens(w.current.Givens) - len(w.fixed)
	return w.passes && (givens == 0 && w.current.clues <= 1 || givens <= 1 && len(w.opts.Clues) == 0)
}

// consider goes on from a puzzle if it is the first to pass, or is no larger and passes as well as the current one.
func (w *walk) consider(ctx context.Context, p *Puzzle) error {
	isLarger := w.current != nil && compareSize(p, w.current) > 0
	if isLarger && w.passes {
		return nil
	}
	o := w.opts.judge(ctx, p)
	if passes := o.Verdict == search.Passed; o.Err == nil && (passes || !w.passes && !isLarger) {
		w.current, w.passes = p, passes
	}
	return o.Err
}

// advance makes some moves from the current puzzle.
func (w *walk) advance(ctx context.Context) error {
	from, first := w.current, uint64(w.done)
	job := func(ctx context.Context, i uint64) (o search.Outcome[*Puzzle]) {
		o.Puzzle, o.Err = w.move(ctx, from, random.New(w.opts.Seed).Stream(1).Stream(first+i))
		return o
	}
	for o := range parallel.Map(ctx, w.opts.Workers, uint64(min(movesAtOnce, w.effort-w.done)), job) {
		if o.Err == nil && o.Puzzle != nil {
			o.Err = w.consider(ctx, o.Puzzle)
		}
		if o.Err != nil {
			return o.Err
		}
		w.done++
		if w.opts.Progress != nil {
			progress := sudoku.Progress{Done: w.done, Total: w.effort}
			if w.passes {
				progress.Best = w.current.Classic()
			}
			w.opts.Progress(progress)
		}
	}
	return nil
}

// move returns a neighbour of a completion, or nil if it found none.
func (e *edit) move(ctx context.Context, from *Puzzle, source random.Source) (*Puzzle, error) {
	draws := source.Stream(regionStream)
	givens, sheet := slices.Clone(from.Givens), e.addedIn(from)
	added := slices.DeleteFunc(slices.Clone(e.free), func(cells []int) bool { return givens[cells[0]] == 0 })
	for n := 1 + draws.Below(mostTakenOut); n > 0 && len(added)+len(sheet.orbits) > 0; n-- {
		i := draws.Below(len(added) + len(sheet.orbits))
		if i >= len(added) {
			sheet.switchOff(sheet.orbits[i-len(added)], true)
			continue
		}
		for _, cell := range added[i] {
			givens[cell] = 0
		}
	}
	rest, err := (&Draft{e.With(sheet.current()), givens, e.Options}).newCompletion(ctx)
	if err != nil {
		return nil, err
	}
	p, err := rest.completeOnce(ctx, source)
	if p == nil || err != nil {
		return nil, err
	}
	return e.thinWhole(ctx, p, source)
}

// thinWhole removes what is needless among all that a puzzle adds to the draft.
func (e *edit) thinWhole(ctx context.Context, p *Puzzle, source random.Source) (*Puzzle, error) {
	t := e.newThinner(e.addedIn(p), nil, p.Givens)
	defer t.judge.release()
	if err := t.look(ctx); err != nil {
		return nil, err
	}
	solution, err := t.judge.find(ctx, p.Givens)
	if err != nil || !e.model.Holds(solution) { // an added dot may have lifted a negative rule of the draft
		return nil, err
	}
	t.solution = slices.Clone(solution)
	t.shuffle(source)
	return p, t.thin(ctx, p, shuffled(e.free, source), 0)
}

// addedIn returns the rules of a completion, whose clues are those that the draft lacks.
func (e *edit) addedIn(p *Puzzle) *clueSheet {
	isAdded := func(i int) bool { return i >= len(e.Rules) || e.Rules[i].IsBlank() && !p.Rules[i].IsBlank() }
	orbits, _ := orbitsOf(p.Rules, isAdded, e.Options.Symmetry, e.Size) // they were added in whole orbits
	return newClueSheet(p.Rules, orbits)
}
