// Package sqlite_test stores grids in a real database. It is a module of its
// own, so that the driver stays out of users' builds.
package sqlite_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"testing"

	_ "github.com/mattn/go-sqlite3"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
)

func open(t *testing.T) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(t.TempDir(), "games.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	if _, err := db.Exec(`CREATE TABLE games (id INTEGER PRIMARY KEY, grid TEXT, loose NUMERIC)`); err != nil {
		t.Fatal(err)
	}
	return db
}

func fullGrid(t *testing.T) sudoku.Grid {
	t.Helper()
	full, err := generate.New(sudoku.Options{MinClues: 81}).Puzzle(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return full
}

func TestGridsComeBackAsTheyWereStored(t *testing.T) {
	db := open(t)
	for id, want := range []sudoku.Grid{{}, {5, 5}, {80: 9}, fullGrid(t)} {
		if _, err := db.Exec(`INSERT INTO games (id, grid) VALUES (?, ?)`, id, want); err != nil {
			t.Fatal(err)
		}
		var fromText, fromBlob sudoku.Grid
		var text string
		err := db.QueryRow(`SELECT grid, CAST(grid AS BLOB), grid FROM games WHERE grid = ?`, want).Scan(&fromText, &fromBlob, &text)
		if fromText != want || fromBlob != want || text != want.String() || err != nil {
			t.Errorf("stored %v, got %v, %v and %q, %v", want, fromText, fromBlob, text, err)
		}
	}
}

func TestNullNeedsSQLNull(t *testing.T) {
	db := open(t)
	var g sudoku.Grid
	if err := db.QueryRow(`SELECT NULL`).Scan(&g); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("NULL into a Grid: %v", err)
	}
	for _, want := range []sql.Null[sudoku.Grid]{{}, {V: sudoku.Grid{1}, Valid: true}} {
		var got sql.Null[sudoku.Grid]
		if err := db.QueryRow(`SELECT ?`, want).Scan(&got); got != want || err != nil {
			t.Errorf("stored %v, got %v, %v", want, got, err)
		}
	}
}

func TestDamageIsAnError(t *testing.T) {
	db := open(t)
	if _, err := db.Exec(`INSERT INTO games (grid) VALUES (?)`, sudoku.Grid{10}); !errors.Is(err, sudoku.ErrDigit) {
		t.Errorf("storing a 10: %v", err)
	}
	// A column that is not text turns 81 digits into a rounded number.
	var g sudoku.Grid
	if err := db.QueryRow(`INSERT INTO games (loose) VALUES (?) RETURNING loose`, fullGrid(t)).Scan(&g); !errors.Is(err, sudoku.ErrOption) {
		t.Errorf("a number into a Grid: %v, %v", g, err)
	}
}
