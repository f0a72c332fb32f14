package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/game/bridge"
)

const secret = 987654321987654321

func testSite() site {
	now := time.Date(2026, 12, 26, 8, 0, 0, 0, time.FixedZone("Tokyo", 9*3600)) // the 25th in UTC
	return site{seed: secret, now: func() time.Time { return now }, dailyTimeout: time.Minute, callTimeout: time.Minute}
}

// send makes a request: a GET if the body is empty.
func send(s site, path, body string, acceptLanguage ...string) *httptest.ResponseRecorder {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, response := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header["Accept-Language"] = acceptLanguage
	s.routes().ServeHTTP(response, request)
	return response
}

func TestADailyIsItsDatesPuzzleAndNothingElse(t *testing.T) {
	for _, kind := range game.Kinds() {
		for query, day := range map[string]uint64{"": 25, "?date=2026-12-25": 25, "?date=2026-12-24": 24} {
			puzzle, err := game.Puzzle(t.Context(), kind, game.Beginner, secret, 20261200+day)
			text, _ := json.Marshal(puzzle)
			want := fmt.Sprintf(`{"date":"2026-12-%d","puzzle":%s}`+"\n", day, text)
			response := send(testSite(), "/daily/"+string(kind)+"/beginner"+query, "")
			if diff := cmp.Diff(want, response.Body.String()); diff != "" || err != nil {
				t.Errorf("%s%s: %v %s", kind, query, err, diff)
			}
			if cached := response.Header().Get("Cache-Control") != ""; cached != (query != "") {
				t.Errorf("%s%s has the header %v", kind, query, response.Header())
			}
		}
	}
}

func TestThePageIsWholeAndLacksTheSeed(t *testing.T) {
	index := send(testSite(), "/", "")
	files := regexp.MustCompile(`(?:src|href)="([^#"]+)"`).FindAllStringSubmatch(index.Body.String(), -1)
	if len(files) == 0 || index.Header().Get("Content-Security-Policy") != "default-src 'self'" {
		t.Fatalf("%v %s", index.Header(), index.Body)
	}
	for _, file := range append(files, []string{1: ""}) {
		response := send(testSite(), "/"+file[1], "")
		if response.Code != http.StatusOK || strings.Contains(response.Body.String(), fmt.Sprint(secret)) {
			t.Errorf("%s: %d %s", file[1], response.Code, response.Body)
		}
	}
}

func TestWordsFollowAcceptLanguage(t *testing.T) {
	const hint = `{"request":"hint","game":{"puzzle":{"givens":"123434122143432."}}`
	for _, c := range []struct {
		keys    string
		headers []string
		want    string
	}{
		{"", nil, "en"},
		{"", []string{"xx, de"}, "de"},
		{"", []string{"sv", "es;q=0.5, fr;q=0.8"}, "fr"},
		{`,"language":null`, []string{"pt-BR"}, "pt"},
		{`,"language":"ja"`, []string{"de"}, "ja"},
	} {
		response := send(testSite(), "/call", hint+c.keys+"}", c.headers...)
		want := bridge.Call(hint+`,"language":"`+c.want+`"}`) + "\n"
		if got := response.Body.String(); got != want || response.Code != http.StatusOK || response.Header().Get("Vary") != "Accept-Language" {
			t.Errorf("%s %q: %d %s, want %s", c.keys, c.headers, response.Code, got, want)
		}
	}
}

func TestErrorsGetTheirStatus(t *testing.T) {
	late := testSite()
	late.dailyTimeout, late.callTimeout = -time.Second, time.Millisecond
	const slow = `{"request":"new","kind":"large","tier":"expert","seed":1,"n":1,"timeout":600000}`
	for _, c := range []struct {
		site       site
		path, body string
		status     int
		says       string
	}{
		{testSite(), "/daily/classic/fiendish", "", http.StatusBadRequest, "fiendish"},
		{testSite(), "/daily/%3Cb%3E/easy", "", http.StatusBadRequest, "<b>"},
		{testSite(), "/daily/classic/easy?date=tomorrow", "", http.StatusBadRequest, "date"},
		{testSite(), "/daily/killer/easy?date=2026-12-26", "", http.StatusBadRequest, "future"},
		{testSite(), "/call", `{"request"`, http.StatusBadRequest, "JSON"},
		{testSite(), "/call", `null`, http.StatusBadRequest, "JSON"},
		{testSite(), "/call", `{"request":"solve"}`, http.StatusBadRequest, "solve"},
		{testSite(), "/call", `{"request":"new","kind":"mini","tier":"easy","n":20261226}`, http.StatusBadRequest, "seed"},
		{testSite(), "/call", `{"request":"kinds"}` + strings.Repeat(" ", bridge.MaxRequest), http.StatusRequestEntityTooLarge, "limit"},
		{testSite(), "/call", `{"request":"start","puzzle":{"givens":"1..............."}}`, http.StatusUnprocessableEntity, "more than one"},
		{late, "/daily/killer/easy", "", http.StatusServiceUnavailable, "deadline"},
		{late, "/call", slow, http.StatusServiceUnavailable, "deadline"},
	} {
		response := send(c.site, c.path, c.body)
		var got errorReply
		err := json.Unmarshal(response.Body.Bytes(), &got)
		if err != nil || response.Code != c.status || !strings.Contains(got.Error.Message, c.says) ||
			response.Header().Get("Content-Type") != "application/json" {
			t.Errorf("%s %.30s: %d %s; want %d naming %q", c.path, c.body, response.Code, response.Body, c.status, c.says)
		}
	}
}
