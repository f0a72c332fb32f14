//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/parse"
)

// A set is shuffled puzzles, in memory and in a file for the peers.
type set struct {
	name, path string
	grids      []sudoku.Grid
}

func (c *config) readSets() ([]set, error) {
	paths, err := filepath.Glob(filepath.Join(c.data, "puzzles", "*.txt"))
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no puzzles/*.txt files", c.data)
	}
	sets := make([]set, len(paths))
	for i, path := range paths {
		if sets[i], err = c.readSet(path); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

func (c *config) readSet(path string) (set, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return set{}, err
	}
	source := random.New(1)
	var grids []sudoku.Grid
	for g, err := range parse.NewReader(bytes.NewReader(text)).All() {
		if err != nil {
			return set{}, fmt.Errorf("%s: %w", path, err)
		}
		grids = append(grids, g.Shuffle(source.Uint64()))
	}
	random.Shuffle(&source, grids)
	return c.writeSet(strings.TrimSuffix(filepath.Base(path), ".txt"), grids)
}

func (c *config) writeSet(name string, grids []sudoku.Grid) (set, error) {
	var text bytes.Buffer
	for _, g := range grids {
		text.WriteString(g.String() + "\n")
	}
	s := set{name, filepath.Join(c.scratch, name+".txt"), grids}
	return s, os.WriteFile(s.path, text.Bytes(), 0o600)
}
