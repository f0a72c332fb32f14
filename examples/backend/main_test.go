package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
)

func testGame() game {
	return game{seed: 7, timeout: time.Minute, now: func() time.Time { return time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC) }}
}

// send makes a request: a GET if the body is empty.
func send(g game, path, body string) *httptest.ResponseRecorder {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	response := httptest.NewRecorder()
	g.routes().ServeHTTP(response, httptest.NewRequest(method, path, strings.NewReader(body)))
	return response
}

func fetch[Reply any](t *testing.T, path, body string) (reply Reply) {
	t.Helper()
	response := send(testGame(), path, body)
	if err := json.Unmarshal(response.Body.Bytes(), &reply); response.Code != http.StatusOK || err != nil {
		t.Fatalf("%s: %d %s, %v", path, response.Code, response.Body, err)
	}
	return reply
}

func encode(t *testing.T, position logic.Position) string {
	t.Helper()
	body, err := json.Marshal(position)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func TestEachDayAndLevelHasItsOwnPuzzle(t *testing.T) {
	for level := logic.Easy; level <= logic.Master; level++ {
		path := "/daily/" + level.String()
		today := fetch[dailyReply](t, path, "")
		if rating, err := logic.Grade(t.Context(), today.Puzzle); rating.Level != level || err != nil {
			t.Errorf("%s is rated %v, %v", path, rating, err)
		}
		if again := fetch[dailyReply](t, path+"?date=2026-12-25", ""); again != today {
			t.Errorf("%s is %v, but by date %v", path, today, again)
		}
		if yesterday := fetch[dailyReply](t, path+"?date=2026-12-24", ""); yesterday.Puzzle == today.Puzzle {
			t.Errorf("%s is the same as yesterday", path)
		}
	}
}

func TestHintsPlayAGameToItsEnd(t *testing.T) {
	position := logic.Position{Puzzle: fetch[dailyReply](t, "/daily/expert", "").Puzzle}
	solution, err := sudoku.Solve(t.Context(), position.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	for position.Entries.Clues().Len()+position.Puzzle.Clues().Len() < 81 {
		position = position.Apply(fetch[hintReply](t, "/hint", encode(t, position)).Step)
	}
	if position.Entries.Diff(solution) != position.Puzzle.Clues() {
		t.Fatalf("the hints led to %v, want %v", position.Entries, solution)
	}
	if response := send(testGame(), "/hint", encode(t, position)); response.Code != http.StatusConflict {
		t.Errorf("a hint for a finished game: %d %s", response.Code, response.Body)
	}
}

func TestCheckFindsAWrongMove(t *testing.T) {
	position := logic.Position{Puzzle: fetch[dailyReply](t, "/daily/easy", "").Puzzle}
	move := fetch[hintReply](t, "/hint", encode(t, position)).Step.Place[0]
	position.Entries[move.Cell] = uint8(move.Digit)
	if got := fetch[logic.Mistakes](t, "/check", encode(t, position)); got != (logic.Mistakes{}) {
		t.Errorf("a right move gives %v", got)
	}
	position.Entries[move.Cell] = uint8(move.Digit%9 + 1)
	if got := fetch[logic.Mistakes](t, "/check", encode(t, position)); !got.Wrong.Has(move.Cell) && !got.Conflicts.Has(move.Cell) {
		t.Errorf("a wrong move in %v gives %v", move.Cell, got)
	}
	if response := send(testGame(), "/hint", encode(t, position)); response.Code != http.StatusConflict ||
		!strings.Contains(response.Body.String(), `["`+move.Cell.String()) {
		t.Errorf("a hint after a wrong move: %d %s", response.Code, response.Body)
	}
}

func TestErrorsGetTheirStatus(t *testing.T) {
	late := testGame()
	late.timeout = -time.Second
	for _, c := range []struct {
		game       game
		path, body string
		status     int
		says       string
	}{
		{testGame(), "/daily/fiendish", "", http.StatusBadRequest, "fiendish"},
		{testGame(), "/daily/easy?date=tomorrow", "", http.StatusBadRequest, "date"},
		{testGame(), "/daily/easy?date=2026-12-26", "", http.StatusBadRequest, "future"},
		{testGame(), "/check", `{"puzzle":"123"}`, http.StatusBadRequest, "81"},
		{testGame(), "/check", strings.Repeat(" ", maxBody+1), http.StatusRequestEntityTooLarge, "too large"},
		{testGame(), "/hint", `{}`, http.StatusBadRequest, "missing"},
		{testGame(), "/check", `{"entrys":""}`, http.StatusBadRequest, "entrys"},
		{testGame(), "/hint", encode(t, logic.Position{Puzzle: sudoku.Grid{4}}), http.StatusUnprocessableEntity, "more than one"},
		{testGame(), "/hint", encode(t, logic.Position{Puzzle: sudoku.Grid{4, 4}}), http.StatusUnprocessableEntity, "r1c2"},
		{late, "/daily/easy", "", http.StatusServiceUnavailable, "deadline"},
	} {
		if response := send(c.game, c.path, c.body); response.Code != c.status || !strings.Contains(response.Body.String(), c.says) {
			t.Errorf("%s %.30s: %d %s; want %d naming %q", c.path, c.body, response.Code, response.Body, c.status, c.says)
		}
	}
}
