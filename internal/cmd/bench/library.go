//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/search/classic"
)

func (c *config) measureSolving(sets []set) error {
	columns := []string{"Set, µs a puzzle", "Count", "Solve", "portable", "dlx"}
	for _, p := range c.solvers {
		columns = append(columns, p.name)
	}
	printHeader(columns...)
	for _, s := range sets {
		if err := s.checkCounts(); err != nil {
			return err
		}
		ours := []measurement{s.count(), s.solve(), s.countOn(classic.On(kernel.Portable())), s.countOn(classic.New(dlx.Solver{}))}
		times, err := c.medians(append(ours, c.solvers.measurements(s.path)...)...)
		if err != nil {
			return err
		}
		row := []string{s.name, fmt.Sprintf("%.3g", times[0])}
		for _, other := range times[1:] {
			row = append(row, withRatio(other, times[0]))
		}
		printRow(row...)
	}
	return nil
}

// checkCounts makes sure that what is timed is right.
func (s *set) checkCounts() error {
	ctx := context.Background()
	for _, g := range s.grids {
		fast, err := sudoku.Count(ctx, g, 2)
		for _, other := range []classic.Engine{classic.On(kernel.Portable()), classic.New(dlx.Solver{})} {
			if n, otherErr := other.Count(ctx, g, 2, nil); n != fast || err != nil || otherErr != nil {
				return errors.Join(fmt.Errorf("%s: the engines count %d and %d for %v", s.name, fast, n, g), err, otherErr)
			}
		}
	}
	return nil
}

func (s *set) count() measurement {
	return microseconds(len(s.grids), func(i int) error {
		_, err := sudoku.Count(context.Background(), s.grids[i], 2)
		return err
	})
}

func (s *set) countOn(e classic.Engine) measurement {
	return microseconds(len(s.grids), func(i int) error {
		_, err := e.Count(context.Background(), s.grids[i], 2, nil)
		return err
	})
}

func (s *set) solve() measurement {
	return microseconds(len(s.grids), func(i int) error {
		if _, err := sudoku.Solve(context.Background(), s.grids[i]); err != nil && !errors.Is(err, sudoku.ErrMultiple) {
			return err
		}
		return nil
	})
}

func (c *config) measureGenerating() error {
	drafts, err := c.readSet(c.drafts)
	if err != nil {
		return err
	}
	const batch = 1000
	puzzles := microseconds(1, func(int) error {
		n := 0
		for _, err := range (generate.Generator{}).Puzzles(context.Background()) {
			if n++; err != nil || n == batch {
				return err
			}
		}
		return nil
	})
	complete := microseconds(len(drafts.grids), func(i int) error {
		_, err := generate.New(sudoku.Options{Seed: uint64(i)}).Complete(context.Background(), drafts.grids[i])
		return err
	})
	all := append([]measurement{puzzles, complete}, c.generators.measurements()...)
	figures, err := c.medians(append(all, c.completers.measurements(drafts.path)...)...)
	if err != nil {
		return err
	}

	printHeader("Work", "Program", "A second", "Our lead")
	printRate := func(work, name string, rate, ours float64) {
		printRow(work, name, fmt.Sprintf("%.0f", rate), fmt.Sprintf("%.2fx", ours/rate))
	}
	puzzleRate, completeRate := batch*1e6/figures[0], 1e6/figures[1]
	printRate("minimal puzzles", "Puzzles", puzzleRate, puzzleRate)
	for i, p := range c.generators {
		printRate("minimal puzzles", p.name, figures[2+i], puzzleRate)
	}
	printRate("completed drafts", "Complete", completeRate, completeRate)
	for i, p := range c.completers {
		printRate("completed drafts", p.name, 1e6/figures[len(all)+i], completeRate)
	}
	return nil
}
