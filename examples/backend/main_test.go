package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func testGame() game {
	return game{seed: 7, timeout: time.Minute, now: func() time.Time { return time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC) }}
}

// send makes a request: a GET if the body is empty.
func send(g game, path, body string, acceptLanguage ...string) *httptest.ResponseRecorder {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, response := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header["Accept-Language"] = acceptLanguage
	g.routes().ServeHTTP(response, request)
	return response
}

func fetch[Reply any](t *testing.T, path, body string, acceptLanguage ...string) (reply Reply) {
	t.Helper()
	response := send(testGame(), path, body, acceptLanguage...)
	if err := json.Unmarshal(response.Body.Bytes(), &reply); response.Code != http.StatusOK || err != nil {
		t.Fatalf("%s: %d %s, %v", path, response.Code, response.Body, err)
	}
	return reply
}

func encode[Position logic.Position | variant.Position](t *testing.T, position Position) string {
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

func TestGoldenDays(t *testing.T) {
	for level, want := range map[string]string{
		"beginner": "297.8...1.4...18..8619.4.2..76......52.1.9.47......68..8.2.3756..27...3.7...1.298",
		"easy":     "8....176.......1..6..54...2...65.29.....3.....58.79...5...18..9..4.......763....4",
		"medium":   "62.......4...8..25.1.52.9.........891.8...6.439.........6.91.3.23..6...8.......16",
		"hard":     "....63.1.....4.8.3..1..7.251.8....9..9.....5..7....2.434.7..5..2.5.8.....8.53....",
		"expert":   ".3...46..56.7..49........18.8.1....4..2...9..1....7.8.67........48..9.65..56...3.",
		"master":   ".....7186.6..8..92.......4.8..6..5.3.5.....1.9.3..1..4.1.......78..4..2.2398.....",
	} {
		want = `{"date":"2026-12-25","level":"` + level + `","puzzle":"` + want + `"}` + "\n"
		g := testGame()
		if level == "beginner" { // its day was pinned with an offset of its own, before MinClues had a part in seeds
			g.seed = (g.seed + 1<<32) ^ 38<<56
		}
		if got := send(g, "/daily/"+strings.ToUpper(level), "").Body.String(); got != want {
			t.Errorf("got %swant %s", got, want)
		}
	}
}

func TestBeginnerIsGentleAndGivesNoOtherTierAway(t *testing.T) {
	const days = 20
	work, tierOf := 0.0, map[sudoku.Grid]string{}
	for day := range days {
		for _, tier := range []string{"beginner", "easy", "medium", "hard", "expert", "master"} {
			path := fmt.Sprintf("/daily/%s?date=2026-12-%02d", tier, day+1)
			puzzle := fetch[dailyReply](t, path, "").Puzzle
			solution, err := sudoku.Solve(t.Context(), puzzle)
			if other, shared := tierOf[solution]; shared || err != nil {
				t.Errorf("%s has the solution of %s (%v)", path, other, err)
			}
			tierOf[solution] = path
			if tier == "beginner" {
				rating, err := logic.Grade(t.Context(), puzzle)
				if puzzle.Clues().Len() != 38 || rating.Level != logic.Easy || err != nil {
					t.Errorf("%s is %v, rated %v, %v", path, puzzle, rating, err)
				}
				work += rating.Work / days
			}
		}
	}
	if work < 0.4 || work > 0.6 {
		t.Errorf("the mean Work is %.2f, want about 0.5", work)
	}
}

func TestTutorPlaysAGameToItsEnd(t *testing.T) {
	position := logic.Position{Puzzle: fetch[dailyReply](t, "/daily/master", "").Puzzle}
	for range 81 - position.Puzzle.Clues().Len() {
		if got := fetch[checkReply](t, "/check", encode(t, position)); got != (checkReply{}) {
			t.Fatalf("%v gives %+v", position.Entries, got)
		}
		steps := fetch[tutorReply](t, "/tutor", encode(t, position)).Steps
		position = position.Apply(steps[len(steps)-1].Step) // a game need keep no marks
	}
	if got := fetch[checkReply](t, "/check", encode(t, position)); got != (checkReply{Solved: true}) {
		t.Errorf("the finished game gives %+v", got)
	}
}

func TestWordsFollowAcceptLanguage(t *testing.T) {
	position := logic.Position{Puzzle: fetch[dailyReply](t, "/daily/easy", "").Puzzle}
	overwritten := position
	overwritten.Entries[0] = position.Puzzle[0]%9 + 1
	for header, tag := range map[string]string{
		"": "en", "*": "en", "sv": "en", ";;q=x": "en", "en-GB,de;q=0.9": "en", "es-419": "es", "pt-BR,pt;q=0.9,en;q=0.8": "pt",
		"sv, de;q=0.5, fr;q=0.8": "fr", "fr;q=0, de-CH": "de", "JA": "ja", "zh-Hans-CN": "zh", "zh-TW,zh;q=0.9,en;q=0.8": "zh",
	} {
		language, _ := logic.LanguageFor(tag)
		for _, got := range []hintReply{
			fetch[tutorReply](t, "/tutor", encode(t, position), header).Steps[0], fetch[hintReply](t, "/hint", encode(t, position), header),
		} {
			want := []string{language.Text(got.Step, logic.Nudge), language.Text(got.Step, logic.Where), language.Text(got.Step, logic.Full)}
			if diff := cmp.Diff(want, []string{got.Nudge, got.Where, got.Full}); diff != "" {
				t.Errorf("%q: %s", header, diff)
			}
		}
		want := language.Mistakes(logic.Mistakes{Conflicts: sudoku.CellSet{}.With(0)})
		for _, path := range []string{"/check", "/tutor"} {
			if got := send(testGame(), path, encode(t, overwritten), header).Body.String(); !strings.Contains(got, want) {
				t.Errorf("%s for %q: %s lacks %q", path, header, got, want)
			}
		}
	}
}

func TestNotesFollowEntriesAndEliminations(t *testing.T) {
	position := logic.Position{Puzzle: sudoku.Grid{1, 2, 3}, Entries: sudoku.Grid{3: 4, 17: 5}}
	position.Eliminated[8] = position.Eliminated[8].With(9)
	got := fetch[struct{ Notes [][]int }](t, "/notes", encode(t, position)).Notes
	open, boxed := []int{5, 6, 7, 8, 9}, []int{6, 7, 8, 9}
	if diff := cmp.Diff([][]int{{}, {}, {}, {}, open, open, boxed, boxed, {6, 7, 8}}, got[:9]); diff != "" {
		t.Error(diff)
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
		{testGame(), "/tutor", `{}`, http.StatusBadRequest, "missing"},
		{testGame(), "/notes", `{"entries":"x"}`, http.StatusBadRequest, "bad request"},
		{testGame(), "/check", `{"entrys":""}`, http.StatusBadRequest, "entrys"},
		{testGame(), "/hint", encode(t, logic.Position{Puzzle: sudoku.Grid{4}}), http.StatusUnprocessableEntity, "more than one"},
		{testGame(), "/hint", encode(t, logic.Position{Puzzle: sudoku.Grid{4, 4}}), http.StatusUnprocessableEntity, "r1c2"},
		{testGame(), "/daily/killer?date=2026-12-26", "", http.StatusBadRequest, "future"},
		{testGame(), "/variant/notes", `{}`, http.StatusBadRequest, "missing"},
		{testGame(), "/variant/check", `{"entrys":""}`, http.StatusBadRequest, "entrys"},
		{testGame(), "/variant/notes", `{"puzzle":{"givens":"1...............","rules":[{"kind":"cage"}]}}`, http.StatusBadRequest, "cage"},
		{testGame(), "/variant/tutor", `{"puzzle":{"givens":"1..............."}}`, http.StatusUnprocessableEntity, "more than one"},
		{late, "/daily/killer", "", http.StatusServiceUnavailable, "deadline"},
		{late, "/daily/easy", "", http.StatusServiceUnavailable, "deadline"},
	} {
		if response := send(c.game, c.path, c.body); response.Code != c.status || !strings.Contains(response.Body.String(), c.says) {
			t.Errorf("%s %.30s: %d %s; want %d naming %q", c.path, c.body, response.Code, response.Body, c.status, c.says)
		}
	}
}
