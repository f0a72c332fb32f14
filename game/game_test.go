package game_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cell(name string) variant.Cell { return must(variant.ParseCells(name))[0] }

func start(t *testing.T, kind game.Kind, tier game.Tier, n uint64) *game.Game {
	t.Helper()
	return must(game.New(t.Context(), must(game.Puzzle(t.Context(), kind, tier, 1, n))))
}

func saved(g *game.Game) string { return string(must(json.Marshal(g))) }

// A page is what a player sees, and a model is a game as a pile of whole pages.
type page struct {
	Digits map[variant.Cell]int
	Notes  map[variant.Candidate]bool
}

type model struct {
	puzzle  variant.Puzzle
	regions [][]variant.Cell // and cages
	pages   []page
	open    int
}

func newModel(p variant.Puzzle) *model {
	m := &model{puzzle: p, regions: slices.Clone(p.Regions), pages: []page{{map[variant.Cell]int{}, map[variant.Candidate]bool{}}}}
	if p.Regions == nil {
		m.regions = variant.Boxes(p.Givens.Size())
	}
	for _, cage := range p.Rules {
		m.regions = append(m.regions, cage.Cells)
	}
	return m
}

func (m *model) sees(a, b variant.Cell) bool {
	hasBoth := func(cells []variant.Cell) bool { return slices.Contains(cells, a) && slices.Contains(cells, b) }
	return a.Row == b.Row || a.Col == b.Col || slices.ContainsFunc(m.regions, hasBoth)
}

func (m *model) takes(c variant.Cell, digit int) bool {
	size := m.puzzle.Givens.Size()
	return min(c.Row, c.Col, digit) >= 0 && max(c.Row, c.Col, digit-1) < size && m.puzzle.Givens.At(c) == 0
}

func (m *model) write(change func(page)) {
	now := m.pages[m.open]
	next := page{maps.Clone(now.Digits), maps.Clone(now.Notes)}
	change(next)
	maps.DeleteFunc(next.Digits, func(_ variant.Cell, digit int) bool { return digit == 0 })
	maps.DeleteFunc(next.Notes, func(_ variant.Candidate, on bool) bool { return !on })
	if !maps.Equal(now.Digits, next.Digits) || !maps.Equal(now.Notes, next.Notes) {
		m.open++
		m.pages = append(m.pages[:m.open], next)
	}
}

func (m *model) enter(c variant.Cell, digit int) bool {
	if !m.takes(c, digit) {
		return false
	}
	m.write(func(p page) {
		p.Digits[c] = digit
		maps.DeleteFunc(p.Notes, func(note variant.Candidate, _ bool) bool {
			return note.Cell == c || note.Digit == digit && m.sees(note.Cell, c)
		})
	})
	return true
}

func (m *model) note(note variant.Candidate) bool {
	if !m.takes(note.Cell, note.Digit) || note.Digit == 0 || m.pages[m.open].Digits[note.Cell] != 0 {
		return false
	}
	m.write(func(p page) { p.Notes[note] = !p.Notes[note] })
	return true
}

func (m *model) autoNotes() {
	m.write(func(p page) {
		for c, given := range m.puzzle.Givens.All() {
			for digit := 1; digit <= m.puzzle.Givens.Size(); digit++ {
				p.Notes[variant.Candidate{Cell: c, Digit: digit}] = given+p.Digits[c] == 0
			}
			for other, given := range m.puzzle.Givens.All() {
				if digit := given + p.Digits[other]; digit != 0 && m.sees(c, other) {
					p.Notes[variant.Candidate{Cell: c, Digit: digit}] = false
				}
			}
		}
	})
}

func (m *model) turn(by int) bool {
	if m.open+by < 0 || m.open+by >= len(m.pages) {
		return false
	}
	m.open += by
	return true
}

func pageOf(g *game.Game) page {
	p, entries, notes := page{map[variant.Cell]int{}, map[variant.Candidate]bool{}}, g.Position().Entries, g.Notes()
	for c, digit := range entries.All() {
		if digit != 0 {
			p.Digits[c] = digit
		}
		for note := range notes[c.Row*entries.Size()+c.Col].All() {
			p.Notes[variant.Candidate{Cell: c, Digit: note}] = true
		}
	}
	return p
}

func refused(err error) bool {
	return errors.Is(err, sudoku.ErrOption) || errors.Is(err, sudoku.ErrDigit)
}

func TestAnyMovesEqualAPlainModelsAndSurviveSaving(t *testing.T) {
	ctx := t.Context()
	var puzzles []variant.Puzzle
	for _, kind := range []game.Kind{game.Mini, game.Killer, game.Jigsaw} {
		puzzles = append(puzzles, must(game.Puzzle(ctx, kind, game.Medium, 1, 0)))
	}
	sudokutest.CheckSample(t, func(t *rapid.T) {
		p := rapid.SampledFrom(puzzles).Draw(t, "puzzle")
		g, m, number := must(game.New(ctx, p)), newModel(p), rapid.IntRange(-1, p.Givens.Size()+1)
		candidate := func(t *rapid.T) variant.Candidate {
			c := variant.Cell{Row: number.Draw(t, "row"), Col: number.Draw(t, "column")}
			return variant.Candidate{Cell: c, Digit: number.Draw(t, "digit")}
		}
		agree := func(t *rapid.T, got, want bool) {
			if got != want {
				t.Fatalf("the game says %v, and the model %v", got, want)
			}
		}
		reload := func(t *rapid.T, load func(*game.Game) error) {
			var loaded game.Game
			if err := load(&loaded); err != nil || saved(&loaded) != saved(g) {
				t.Fatalf("%s comes back as %s, %v", saved(g), saved(&loaded), err)
			}
			g = &loaded
		}
		t.Repeat(map[string]func(*rapid.T){
			"enter": func(t *rapid.T) {
				c := candidate(t)
				agree(t, refused(g.Enter(c.Cell, c.Digit)), !m.enter(c.Cell, c.Digit))
			},
			"note": func(t *rapid.T) { c := candidate(t); agree(t, refused(g.Note(c.Cell, c.Digit)), !m.note(c)) },
			"auto": func(*rapid.T) { g.AutoNotes(); m.autoNotes() },
			"undo": func(t *rapid.T) { agree(t, g.Undo(), m.turn(-1)) },
			"redo": func(t *rapid.T) { agree(t, g.Redo(), m.turn(1)) },
			"json": func(t *rapid.T) {
				reload(t, func(into *game.Game) error { return json.Unmarshal(must(json.MarshalIndent(*g, "", " ")), into) })
			},
			"sql": func(t *rapid.T) { reload(t, func(into *game.Game) error { return into.Scan(must(g.Value())) }) },
			"": func(t *rapid.T) {
				agree(t, g.CanUndo(), m.open > 0)
				agree(t, g.CanRedo(), m.open+1 < len(m.pages))
				if got, want := pageOf(g), m.pages[m.open]; !maps.Equal(got.Digits, want.Digits) || !maps.Equal(got.Notes, want.Notes) {
					t.Fatal(cmp.Diff(want, got))
				}
			},
		})
	})
}

func TestALargeGameTakesEveryMove(t *testing.T) {
	g := start(t, game.Large, game.Beginner, 0)
	fresh := g.Position()
	for c, digit := range must(variant.Solve(t.Context(), fresh.Puzzle)).All() {
		if g.Solved() || fresh.Puzzle.Givens.At(c) != 0 {
			continue
		}
		fresh.Entries = fresh.Entries.With(c, digit)
		if err := g.Enter(c, digit); err != nil {
			t.Fatal(err)
		}
	}
	if !g.Solved() || !fresh.Solved() {
		t.Errorf("a move is lost in %v or in %v", g.Position().Grid(), fresh.Grid())
	}
}

func TestOnlyTheOldestMovesAreForgotten(t *testing.T) {
	var g game.Game
	for range game.MaxHistory/162 + 2 {
		g.AutoNotes()
		for c := range (variant.Grid{}).All() {
			if err := g.Note(c, 1); err != nil {
				t.Fatal(err)
			}
		}
	}
	var loaded game.Game
	if err := loaded.Scan([]byte(saved(&g))); err != nil {
		t.Fatal(err)
	}
	moves := 0
	for loaded.Undo() {
		moves++
	}
	// A round is 81 notes and one move of 81 cells, and the rest of the bound holds single notes.
	if want := game.MaxHistory/162*82 + min(81, game.MaxHistory%162); moves != want {
		t.Errorf("%d moves can be undone, want %d", moves, want)
	}
}

func TestAGameSharesNothingWithItsCaller(t *testing.T) {
	for _, kind := range []game.Kind{game.Killer, game.Jigsaw} {
		p := must(game.Puzzle(t.Context(), kind, game.Easy, 1, 0))
		g := must(game.New(t.Context(), p))
		before := saved(g)
		for _, theirs := range []variant.Puzzle{p, g.Position().Puzzle} {
			for _, rule := range theirs.Rules {
				clear(rule.Cells)
				clear(rule.Values)
			}
			for _, region := range theirs.Regions {
				clear(region)
			}
		}
		if saved(g) != before {
			t.Errorf("the %s changed", kind)
		}
	}
}

func TestAGameNeedsOneSolution(t *testing.T) {
	if _, err := game.New(t.Context(), variant.Puzzle{}); !errors.Is(err, sudoku.ErrMultiple) {
		t.Errorf("New gives %v", err)
	}
	if _, err := new(game.Game).Hint(t.Context()); !errors.Is(err, sudoku.ErrMultiple) {
		t.Errorf("the zero game's hint gives %v", err)
	}
}
