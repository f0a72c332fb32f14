package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/variant"
)

type surveyed struct {
	Puzzle     puzzle              `json:"puzzle"`
	Candidates int                 `json:"candidates"` // that the rules leave
	True       int                 `json:"true"`       // of those, in some solution
	Finishing  []variant.Candidate `json:"finishing"`  // each leaves one solution
	Possible   []variant.DigitSet  `json:"possible"`
}

func runSurvey(ctx context.Context, c *invocation) error {
	return job[surveyed]{
		batch: mediumBatch,
		work: func(ctx context.Context, in *input, r *surveyed) (err error) {
			*r, err = c.survey(ctx, &in.puzzle)
			return err
		},
	}.print(ctx, c, layout[surveyed]{
		columns:   []string{"puzzle", "candidates", "true", "finishing"},
		fields:    (*surveyed).fields,
		line:      func(r *surveyed) string { return strings.TrimSpace(strings.Join(r.fields(), " ")) },
		grid:      func(r *surveyed) *puzzle { return &r.Puzzle },
		caption:   (*surveyed).caption,
		preferBox: boxOverLine,
	})
}

func (c *invocation) survey(ctx context.Context, draft *puzzle) (surveyed, error) {
	solutions, _, err := c.listSolutions(ctx, draft, 1)
	if err := cmp.Or(err, draft.notUnique(solutions)); err != nil {
		return surveyed{}, err
	}
	leaves, err := solutionCounter(ctx, draft)
	if err != nil {
		return surveyed{}, err
	}
	candidates := variant.Position{Puzzle: draft.whole()}.Candidates()
	r := surveyed{Puzzle: *draft, Possible: make([]variant.DigitSet, len(candidates)), Finishing: []variant.Candidate{}}
	for i, digits := range candidates {
		r.Candidates += digits.Len()
		for digit := range digits.All() {
			clue := variant.Candidate{Cell: cellAt(i, draft.side()), Digit: digit}
			n, err := leaves(clue)
			if err != nil {
				return r, err
			}
			if n > 0 {
				r.Possible[i], r.True = r.Possible[i].With(digit), r.True+1
			}
			if n == 1 {
				r.Finishing = append(r.Finishing, clue)
			}
		}
	}
	return r, nil
}

// solutionCounter returns a function that counts, up to 2, the solutions that one more
// clue would leave.
func solutionCounter(ctx context.Context, draft *puzzle) (func(variant.Candidate) (int, error), error) {
	if draft.variant == nil {
		tally, err := generate.Survey(ctx, draft.grid, 2)
		return func(clue variant.Candidate) (int, error) {
			return tally.Solutions(sudoku.Cell(clue.Cell.Row*classicSide+clue.Cell.Col), clue.Digit), nil
		}, err
	}
	seen := witnesses{}
	solutions, err := seen.search(ctx, *draft.variant)
	return func(clue variant.Candidate) (int, error) {
		if n := len(seen[clue]); n == 2 || solutions == 1 {
			return n, nil
		}
		return seen.search(ctx, *draft.withGivens(draft.variant.Givens.With(clue.Cell, clue.Digit)).variant)
	}, err
}

// witnesses has up to two solutions that hold each candidate, which spares most of
// them a search of their own.
type witnesses map[variant.Candidate][]*variant.Grid

// search counts a puzzle's solutions up to 2, and notes them.
func (w witnesses) search(ctx context.Context, p variant.Puzzle) (n int, err error) {
	for solution, err := range variant.Solutions(ctx, p) {
		if err != nil {
			return n, err
		}
		for cell, digit := range solution.All() {
			held := variant.Candidate{Cell: cell, Digit: digit}
			if known := w[held]; len(known) == 0 || len(known) == 1 && *known[0] != solution {
				w[held] = append(known, &solution)
			}
		}
		if n++; n == 2 {
			break
		}
	}
	return n, nil
}

func (r *surveyed) fields() []string {
	return []string{r.Puzzle.String(), strconv.Itoa(r.Candidates), strconv.Itoa(r.True), r.finishingClues()}
}

// finishingClues gives "r6c1=7 r6c9=9".
func (r *surveyed) finishingClues() string {
	var clues []string
	for _, clue := range r.Finishing {
		clues = append(clues, fmt.Sprintf("%v=%d", clue.Cell, clue.Digit))
	}
	return strings.Join(clues, " ")
}

func (r *surveyed) isUnique() bool { return r.True == len(r.Possible)-r.Puzzle.clues() }

func (r *surveyed) caption() []string {
	lines := []string{fmt.Sprintf("%d of %d candidates are true: some solution has them.", r.True, r.Candidates)}
	lines = append(lines, r.trueCandidates()...)
	switch {
	case r.isUnique():
		return append(lines, "The puzzle has one solution already.")
	case len(r.Finishing) == 0:
		return append(lines, "No single clue finishes the puzzle.")
	}
	return append(lines, wrap("Any one of these clues finishes the puzzle: "+r.finishingClues(), captionWidth)...)
}

// trueCandidates lays them out as a grid, with '-' for a clue.
func (r *surveyed) trueCandidates() (lines []string) {
	const symbols = ".123456789ABCDEFGHIJKLMNOP"
	side := r.Puzzle.side()
	height, width := r.Puzzle.boxShape()
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 1, ' ', 0)
	for i, digits := range r.Possible {
		text := ""
		for digit := range digits.All() {
			text += symbols[digit : digit+1]
		}
		after := "\t"
		if (i+1)%side == 0 {
			after = "\n"
		} else if (i+1)%width == 0 {
			after = "\t|\t"
		}
		_, _ = io.WriteString(columns, cmp.Or(text, "-")+after) // a Builder never fails
	}
	_ = columns.Flush()
	rows := strings.Split(table.String(), "\n")[:side]
	rule := strings.Repeat("-", len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) })))
	for band := range slices.Chunk(rows, height) {
		lines = append(append(lines, rule), band...)
	}
	return lines[1:]
}
