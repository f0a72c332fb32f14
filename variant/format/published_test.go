package format_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
)

func lines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

// published returns the puzzles of the outside f-puzzles files, and their solutions
// where they are known.
func published(t *testing.T) (puzzles []variant.Puzzle, solutions []*variant.Grid) {
	t.Helper()
	paths, _ := filepath.Glob(sudokutest.Outside(t, "variants/*.jsonl"))
	for _, path := range paths {
		text := file(t, path)
		puzzles = append(puzzles, readAll(t, text, 0)...)
		for _, line := range lines(text) {
			var record struct {
				Size     int
				Solution []int
			}
			same(t, nil, json.Unmarshal([]byte(line), &record))
			solution, _ := variant.NewGrid(record.Size, record.Solution...)
			if solutions = append(solutions, &solution); record.Solution == nil {
				solutions[len(solutions)-1] = nil
			}
		}
		same(t, len(solutions), len(puzzles))
	}
	return puzzles, solutions
}

func TestPublishedPuzzlesFitTheirSolutionsAlsoAfterALink(t *testing.T) {
	puzzles, solutions := published(t)
	for i, p := range puzzles {
		again := readOne(t, write(t, format.Link, p), 0)
		if same(t, len(p.Rules), len(again.Rules)); solutions[i] != nil {
			hasSolution(t, p, *solutions[i])
			hasSolution(t, again, *solutions[i])
		}
	}
}

func TestPublishedLinksAndKillerStringsGiveTheRecordedSolutions(t *testing.T) {
	puzzles, solutions := published(t)
	recorded := map[string][]variant.Grid{} // by title
	for i, p := range puzzles {
		if solutions[i] != nil {
			recorded[p.Title] = append(recorded[p.Title], *solutions[i])
		}
	}
	for _, name := range []string{"variants/links.tsv", "variants/killer-strings.tsv"} {
		text := file(t, sudokutest.Outside(t, name))
		read := readAll(t, text, 0)
		same(t, len(lines(text)), len(read))
		for i, line := range lines(text) {
			title, _, _ := strings.Cut(line, "\t")
			t.Run(title, func(t *testing.T) {
				solution, err := variant.Solve(t.Context(), read[i])
				same(t, nil, err)
				if hasSolution(t, read[i], solution); len(recorded[title]) == 0 { // the classic puzzles
					same(t, nil, read[i].Rules)
				} else if !slices.Contains(recorded[title], solution) {
					t.Errorf("got %v, want one of %v", solution, recorded[title])
				}
			})
		}
	}
}

func TestPublishedGridsOfOtherSizes(t *testing.T) {
	paths, _ := filepath.Glob(sudokutest.Outside(t, "sizes/*.txt"))
	for _, path := range paths {
		var want []variant.Puzzle
		for _, line := range lines(file(t, path)) {
			want = append(want, variant.Puzzle{Givens: grid(strings.Fields(line)[0])})
		}
		same(t, want, readAll(t, file(t, path), want[0].Givens.Size()))
	}
}
