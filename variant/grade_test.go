package variant_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// A gradedGame is a line of testdata/levels.txt. Its Title is its sort.
type gradedGame struct {
	variant.Puzzle
	level logic.Level
}

func gradedGames(t *testing.T) (games []gradedGame) {
	t.Helper()
	text, err := os.ReadFile("testdata/levels.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var g gradedGame
		if level, puzzle, _ := strings.Cut(line, " "); level != "#" {
			if err := errors.Join(g.level.UnmarshalText([]byte(level)), json.Unmarshal([]byte(puzzle), &g.Puzzle)); err != nil {
				t.Fatal(err)
			}
			games = append(games, g)
		}
	}
	return games
}

// A level that lost a deduction would not finish these, and one that gained one would
// finish some with a given less.
func TestLevelsAreFrozen(t *testing.T) {
	for i, g := range gradedGames(t) {
		if rating, err := variant.Grade(t.Context(), g.Puzzle); rating.Level != g.level || err != nil {
			t.Errorf("game %d, %s, is %v, %v; want %v", i+1, g.Title, rating.Level, err, g.level)
		}
		for _, given := range givensOf(g.Puzzle) {
			if g.level < logic.Master && variant.LevelOf(without(g.Puzzle, []variant.Cell{given})) <= g.level {
				t.Errorf("game %d, %s, stays %v without %v", i+1, g.Title, g.level, given)
			}
		}
	}
}

// A rule that forbids nothing keeps the puzzle with the deductions on variants, which the generator goes by.
func TestTheDeductionsRateAClassicAsLogicDoes(t *testing.T) {
	seen := map[logic.Level]bool{}
	for n := range uint64(250) {
		classic, _ := generate.New(sudoku.Options{Seed: 3}).Puzzle(t.Context(), n)
		givens, _ := variant.FromClassic(classic)
		got, err := variant.Grade(t.Context(), variant.Puzzle{Givens: givens, Rules: []variant.Rule{variant.Cage(0, cells("r1c1 r1c2")...)}})
		if same, _ := got.Level.Accept(t.Context(), classic); !same || err != nil {
			t.Fatalf("%v is not %v: %v", classic, got.Level, err)
		}
		seen[got.Level] = true
		if got.Level == logic.Master {
			continue
		}
		want, _ := logic.Grade(t.Context(), classic)
		if got.Score != want.Score || got.Hardest != want.Hardest || got.Level == logic.Easy && got.Work != want.Work {
			t.Errorf("%v has %+v, want %+v", classic, got, want)
		}
	}
	if len(seen) != 5 {
		t.Errorf("the puzzles lack a level: %v", seen)
	}
}

func TestAFullGridScoresNothing(t *testing.T) {
	rating, err := variant.Grade(t.Context(), variant.Puzzle{Givens: grid("1234341221434321")})
	data, _ := json.Marshal(rating)
	if want := `{"score":0,"level":"easy","hardest":"none","work":0,"beyond":false}`; string(data) != want || err != nil {
		t.Errorf("got %s, %v; want %s", data, err, want)
	}
}
