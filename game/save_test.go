package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/variant"
)

const smallPuzzle = `{"puzzle":{"givens":"1....4....4....1"}`

// Saves are stored, so this one must open and mean the same in every release.
func TestGoldenSave(t *testing.T) {
	const text = smallPuzzle + `,"cells":[{"cell":"r1c2","digit":2},{"cell":"r1c3","notes":[3],"eliminated":[2]}],` +
		`"undo":[[{"cell":"r1c2"},{"cell":"r1c3","notes":[2,3]}]],"redo":[[{"cell":"r1c3","digit":3}]],"told":[{"cell":"r1c4","digit":3}]}`
	var g game.Game
	if err := json.Unmarshal([]byte(text), &g); err != nil || saved(&g) != text {
		t.Fatalf("got %s, %v", saved(&g), err)
	}
	if p := g.Position(); p.Entries.String() != ".2.............." || p.Eliminated[2].String() != "[2]" || g.Notes()[2].String() != "[3]" {
		t.Errorf("it opens as %v with the notes %v", p, g.Notes())
	}
	if !g.Redo() || g.Position().Entries.String() != ".23............." || !g.Undo() || !g.Undo() || g.Notes()[2].String() != "[2 3]" {
		t.Errorf("its history leads to %s", saved(&g))
	}
}

// A save that depends on nothing but the puzzle and the moves cannot hold the solution.
func TestASaveHoldsOnlyThePuzzleAndTheMoves(t *testing.T) {
	for _, kind := range game.Kinds() {
		g := start(t, kind, game.Beginner, 0)
		puzzle := g.Position().Puzzle
		c := must(g.Hint(t.Context()))[0].Place[0].Cell
		if err := g.Note(c, 1); err != nil || !must(g.Check(t.Context())).Empty() {
			t.Fatal(err)
		}
		bare := string(must(json.Marshal(variant.Puzzle{Givens: puzzle.Givens, Regions: puzzle.Regions, Rules: puzzle.Rules})))
		want := `{"puzzle":` + bare + `,"cells":[{"cell":"` + c.String() + `","notes":[1]}],"undo":[[{"cell":"` + c.String() + `"}]]}`
		if diff := cmp.Diff(want, saved(g)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestABadSaveIsRefusedAndLosesNothing(t *testing.T) {
	g := start(t, game.Mini, game.Easy, 0)
	before := saved(g)
	moves := func(n int) string { return strings.Repeat(`[{"cell":"r1c2"}],`, n-1) + `[{"cell":"r1c2"}]` }
	for text, cause := range map[string]string{
		``: "EOF", `null`: `"puzzle"`, `{}`: `"puzzle"`, `[]`: "not a saved game", smallPuzzle + `}{}`: "follows it",
		`{"puzzle":{"givens":"11.............."}}`:                               "cannot be played",
		`{"puzzle":{"givens":"1...............","rules":[{"kind":"cage"}]}}`:     "rule 1",
		smallPuzzle + `,"entries":".2.............."}`:                           "entries",
		smallPuzzle + `,"cells":[{"cell":"r1c2","digits":2}]}`:                   "digits",
		smallPuzzle + `,"cells":[{"digit":2}]}`:                                  `no "cell"`,
		smallPuzzle + `,"cells":[{"cell":"r1c1","digit":2}]}`:                    "r1c1, which holds a given",
		smallPuzzle + `,"cells":[{"cell":"r1c2"},{"cell":"r1c2"}]}`:              "r1c2 twice",
		smallPuzzle + `,"undo":[[{"cell":"r5c1"}]]}`:                             "r5c1, which is off",
		smallPuzzle + `,"redo":[[{"cell":"r1c2","notes":[5]}]]}`:                 "cannot hold 5",
		smallPuzzle + `,"cells":[{"cell":"r1c2","eliminated":[5]}]}`:             "cannot hold 5",
		smallPuzzle + `,"told":[{"cell":"r1c2","digit":5}]}`:                     "cannot hold 5",
		smallPuzzle + `,"cells":[{"cell":"r1c2","digit":2,"notes":[3]}]}`:        "both a digit and notes in r1c2",
		smallPuzzle + `,"undo":[[null]]}`:                                        "has a null",
		smallPuzzle + `,"cells":[{"cell":"r1c2","digit":-1}]}`:                   "cannot hold -1",
		smallPuzzle + `,"undo":[[]]}`:                                            "changes no cell",
		smallPuzzle + `,"undo":[` + moves(game.MaxHistory+1) + `]}`:              "the limit is 10000",
		smallPuzzle + `,"undo":[` + moves(3*game.MaxHistory) + `]}`:              "longer than any",
		smallPuzzle + `,"cells":[` + strings.Repeat("null,", 100_000) + `null]}`: "longer than any",
	} {
		if err := g.Scan(text); !refused(err) || !strings.Contains(err.Error(), cause) || saved(g) != before {
			t.Errorf("%.90s gives %v, want %s", text, err, cause)
		}
	}
	for _, column := range []any{nil, 7} {
		if err := g.Scan(column); !refused(err) {
			t.Errorf("%v gives %v", column, err)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	g := must(game.New(b.Context(), must(game.Puzzle(b.Context(), game.Killer, game.Expert, 1, 0))))
	for g.AutoNotes(); !g.Solved(); {
		if err := g.Apply(must(g.Hint(b.Context()))...); err != nil {
			b.Fatal(err)
		}
	}
	text := []byte(saved(g))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if err := g.UnmarshalJSON(text); err != nil {
			b.Fatal(err)
		}
	}
}
