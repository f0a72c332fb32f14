//go:build linux

// Bench measures the library beside other programs, and prints the tables of
// docs/performance.md. All contenders take turns on one core, round after round,
// and each figure is the median of the rounds.
//
// Usage:
//
//	SUDOKU_DATA=DIR go run ./internal/cmd/bench [-solver NAME=COMMAND]... [flags]
//
// DIR/puzzles holds sets of puzzles, as files named *.txt with a puzzle on each line.
// Every puzzle is replaced by a random equivalent one, and their order is
// shuffled, so that nothing can be tuned to a file.
//
// A peer's COMMAND is split at spaces, and must print a number first:
//
//	-solver     given a file, CPU microseconds a puzzle, counting solutions to 2
//	-completer  given a file of drafts, CPU microseconds a draft
//	-generator  minimal puzzles a CPU second
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

type config struct {
	data, drafts, command           string
	rounds                          int
	solvers, completers, generators peers
	scratch                         string // a folder for the shuffled files
}

func main() {
	c := config{data: os.Getenv("SUDOKU_DATA")}
	flag.StringVar(&c.drafts, "drafts", filepath.Join("testdata", "drafts.txt"), "the `file` of drafts to complete")
	flag.StringVar(&c.command, "command", "", "the `path` of the sudoku command, to measure it on one and two workers")
	flag.IntVar(&c.rounds, "rounds", 5, "how many times to measure each figure")
	flag.Var(&c.solvers, "solver", "a peer that counts solutions, as `NAME=COMMAND`; may be repeated")
	flag.Var(&c.completers, "completer", "a peer that completes drafts, as `NAME=COMMAND`; may be repeated")
	flag.Var(&c.generators, "generator", "a peer that generates, as `NAME=COMMAND`; may be repeated")
	flag.Parse()
	if c.data == "" || c.rounds < 1 || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "SUDOKU_DATA must name the folder that holds puzzles/.")
		flag.Usage()
		os.Exit(2)
	}
	if err := c.run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (c *config) run() (err error) {
	if c.scratch, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(c.scratch)) }()
	sets, err := c.readSets()
	if err != nil {
		return err
	}
	if c.command != "" { // before pinning, since it needs two cores
		if err := c.measureCommand(sets); err != nil {
			return err
		}
	}
	if err := pinToOneCore(); err != nil {
		return err
	}
	if err := c.measureSolving(sets); err != nil {
		return err
	}
	return c.measureGenerating()
}
