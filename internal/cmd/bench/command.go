//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/sudoku/sudoku"
)

// commandPuzzles is how many puzzles the command gets from each set.
var commandPuzzles = map[string]int{"easy": 1_000_000, "top1465": 300_000}

// measureCommand times the command by the clock, from file to file.
func (c *config) measureCommand(sets []set) error {
	printHeader("Command", "Solve alone, s", "One worker, s", "Two workers, s", "Speed-up")
	for _, s := range sets {
		count, wanted := commandPuzzles[s.name]
		if !wanted {
			continue
		}
		grids := make([]sudoku.Grid, count)
		for i := range grids {
			grids[i] = s.grids[i%len(s.grids)].Shuffle(uint64(i))
		}
		large, err := c.writeSet("many-"+s.name, grids)
		if err != nil {
			return err
		}
		times, err := c.medians(c.seconds("solve", large.path, "-workers=1"), c.seconds("solve", large.path, "-workers=2"), large.solve())
		if err != nil {
			return err
		}
		printWorkers(fmt.Sprintf("solve, %d of %s", count, s.name), fmt.Sprintf("%.3f", times[2]*float64(count)/1e6), times)
	}
	for _, args := range [][]string{{"generate", "-seed=1", "-n=50000"}, {"twosol", "-seed=1", "-effort=20000"}} {
		one, two := slices.Concat(args, []string{"-workers=1"}), slices.Concat(args, []string{"-workers=2"})
		times, err := c.medians(c.seconds(one...), c.seconds(two...))
		if err != nil {
			return err
		}
		printWorkers(args[0], "", times)
	}
	return nil
}

func printWorkers(name, alone string, times []float64) {
	printRow(name, alone, fmt.Sprintf("%.3f", times[0]), fmt.Sprintf("%.3f", times[1]), fmt.Sprintf("%.2fx", times[0]/times[1]))
}

func (c *config) seconds(args ...string) measurement {
	return func() (float64, error) {
		output, err := os.Create(filepath.Join(c.scratch, "output"))
		if err != nil {
			return 0, err
		}
		command := exec.Command(c.command, args...)
		command.Stdout, command.Stderr = output, os.Stderr
		start := time.Now()
		err = command.Run()
		return time.Since(start).Seconds(), errors.Join(err, output.Close())
	}
}
