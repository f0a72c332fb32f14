package logic

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
)

// lessons has a line for each technique: its name, a puzzle, the entries so far,
// and any candidates that are ruled out, such as r4c5-7.
//
//go:embed lessons.txt
var lessons string

// Example returns a position for a lesson on t, and the first step that [Find]
// gives there. It is from a real game, and for most techniques none that comes before t
// in [Techniques] applies. The example may change between releases.
//
// [NoTechnique], one that only variants have, or a value that is none of the
// constants, is [sudoku.ErrOption].
func Example(t Technique) (Position, Step, error) {
	if err := t.checkUsable("technique"); err != nil {
		return Position{}, Step{}, err
	}
	_, rest, _ := strings.Cut(lessons, "\n"+t.String()+" ")
	line, _, _ := strings.Cut(rest, "\n")
	p, err := readExample(strings.Fields(line))
	if err != nil {
		return Position{}, Step{}, fmt.Errorf("the example of %v: %w", t, err)
	}
	steps, err := Find(context.Background(), p, t)
	if len(steps) == 0 {
		return Position{}, Step{}, fmt.Errorf("the example of %v: %w", t, cmp.Or(err, sudoku.ErrNotFound))
	}
	return p, steps[0], nil
}

func readExample(fields []string) (p Position, err error) {
	if len(fields) < 2 {
		return p, sudoku.ErrNotFound
	}
	err = errors.Join(p.Puzzle.UnmarshalText([]byte(fields[0])), p.Entries.UnmarshalText([]byte(fields[1])))
	for _, struck := range fields[2:] {
		var cell sudoku.Cell
		name, numeral, _ := strings.Cut(struck, "-")
		digit, badDigit := strconv.Atoi(numeral)
		err = errors.Join(err, badDigit, cell.UnmarshalText([]byte(name)))
		p.Eliminated[cell] = p.Eliminated[cell].With(digit)
	}
	return p, err
}
