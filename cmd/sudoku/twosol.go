package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/twosol"
)

type twoSolutions struct {
	sudoku.Pair
	Difference int `json:"difference"`
	Clues      int `json:"clues"`
}

func runTwosol(ctx context.Context, c *invocation) error {
	opts := c.options()
	if !c.sparsest && (opts.Symmetry != sudoku.NoSymmetry || opts.MaxClues != 0) {
		return usagef("-symmetry and -max-clues go only with -goal blanks")
	}
	if err := twosol.New(opts).Validate(); err != nil {
		return c.asUsage(err)
	}
	opts.Workers, opts.Progress = c.workers, c.console.follow("step", describeDifference)
	if c.sparsest {
		opts.Progress = c.console.follow("step", describeClues)
	}
	searcher := twosol.New(opts)
	return job[twoSolutions]{
		source:   c.readFilesOrNothing,
		searches: true,
		work: func(ctx context.Context, in *input, r *twoSolutions) error {
			pair, err := c.searchTwo(ctx, searcher, in.grid)
			*r = twoSolutions{pair, pair.A.Diff(pair.B).Len(), pair.Puzzle.Clues().Len()}
			return keepBest(&pair.Puzzle, err)
		},
	}.print(ctx, c, layout[twoSolutions]{
		columns: []string{"puzzle", "a", "b", "difference", "clues"},
		fields: func(r *twoSolutions) []string {
			return []string{r.Puzzle.String(), r.A.String(), r.B.String(), strconv.Itoa(r.Difference), strconv.Itoa(r.Clues)}
		},
		line:      func(r *twoSolutions) string { return fmt.Sprint(r.Puzzle, r.A, r.B, r.Difference) },
		grid:      func(r *twoSolutions) *puzzle { return &puzzle{grid: r.Puzzle} },
		caption:   (*twoSolutions).sideBySide,
		preferBox: boxOnScreen,
	})
}

func (c *invocation) searchTwo(ctx context.Context, s twosol.Searcher, g sudoku.Grid) (sudoku.Pair, error) {
	if !c.sparsest && g.Clues().Len() == len(g) {
		return s.Rival(ctx, g)
	} else if !c.sparsest {
		return s.Maximize(ctx, g)
	}
	if n, err := sudoku.Count(ctx, g, 2); n == 1 && err == nil {
		return s.Thin(ctx, g)
	}
	return s.Sparsest(ctx, g)
}

// readFilesOrNothing gives the empty grid if no file is named and nothing is piped in.
func (c *invocation) readFilesOrNothing(ctx context.Context, feed *stream.Feed[input]) {
	if len(c.files) == 0 && c.stdinIsEmpty(ctx) {
		indices(puzzle{}, 0, 1)(ctx, feed)
	} else {
		c.filesAs(asPuzzles)(ctx, feed)
	}
}

// stdinIsEmpty waits for a first byte, unless a person would have to type it.
func (c *invocation) stdinIsEmpty(ctx context.Context) bool {
	if _, ok := c.stdin.(keyboard); ok {
		return true
	}
	reminder := time.AfterFunc(2*time.Second, func() {
		c.console.say("waiting for standard input; to search from scratch, give an empty one")
	})
	defer reminder.Stop()
	buffered := bufio.NewReader(c.stdin)
	c.stdin = buffered
	_, err := await(ctx, func() ([]byte, error) { return buffered.Peek(1) })
	return errors.Is(err, io.EOF)
}

func describeDifference(best sudoku.Grid) string {
	pair, _ := twosol.Check(context.Background(), best) // the search has verified it
	return fmt.Sprintf("difference %d", pair.A.Diff(pair.B).Len())
}

func (r *twoSolutions) sideBySide() []string {
	differing := listCells(r.A.Diff(r.B))
	lines := []string{fmt.Sprintf("%s. The two solutions differ in the %s in brackets.",
		counted(r.Clues, "clue"), counted(r.Difference, "cell"))}
	right := markedBox(&puzzle{grid: r.B}, differing)
	for i, left := range markedBox(&puzzle{grid: r.A}, differing) {
		lines = append(lines, left+"   "+right[i])
	}
	return lines
}
