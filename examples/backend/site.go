package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/examples/page"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/game/bridge"
	"github.com/sudoku/sudoku/variant"
)

type site struct {
	seed                      uint64
	now                       func() time.Time
	dailyTimeout, callTimeout time.Duration
}

func (s site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page.Files))
	mux.HandleFunc("GET /daily/{kind}/{tier}", s.daily)
	mux.HandleFunc("POST /call", s.call)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, r)
	})
}

type dailyReply struct {
	Date   string         `json:"date"`
	Puzzle variant.Puzzle `json:"puzzle"`
}

func (s site) daily(w http.ResponseWriter, r *http.Request) {
	today := s.now().UTC()
	day, err := today, error(nil)
	if date := r.FormValue("date"); date != "" {
		day, err = time.Parse(time.DateOnly, date)
	}
	if err != nil || day.After(today) {
		fail(w, "argument", "the date must be like 2026-12-25, and not in the future")
		return
	}
	var tier game.Tier
	if err := tier.UnmarshalText([]byte(r.PathValue("tier"))); err != nil {
		fail(w, "argument", err.Error())
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.dailyTimeout)
	defer cancel()
	n := day.Year()*10000 + int(day.Month())*100 + day.Day() // such as 20261225
	switch puzzle, err := game.Puzzle(ctx, game.Kind(r.PathValue("kind")), tier, s.seed, uint64(n)); {
	case errors.Is(err, sudoku.ErrOption):
		fail(w, "argument", err.Error())
	case err != nil:
		fail(w, "deadline", err.Error())
	default:
		if r.FormValue("date") != "" { // some take seconds to make, and a proxy can spare the site that
			w.Header().Set("Cache-Control", "public, max-age=3600")
		}
		reply(w, "", dailyReply{day.Format(time.DateOnly), puzzle})
	}
}

// call passes a request on with the site's own timeout, whatever the player asks for.
func (s site) call(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(io.LimitReader(r.Body, bridge.MaxRequest+1))
	if err != nil {
		fail(w, "json", err.Error())
		return
	}
	var request map[string]json.RawMessage
	if len(body) <= bridge.MaxRequest && json.Unmarshal(body, &request) == nil && request != nil { // or else bridge says what is wrong
		request["timeout"] = strconv.AppendInt(nil, s.callTimeout.Milliseconds(), 10)
		if language := string(request["language"]); language == "" || language == "null" {
			request["language"], _ = json.Marshal(strings.Join(r.Header.Values("Accept-Language"), ","))
		}
		body, _ = json.Marshal(request) // it was just read
	}
	answer := json.RawMessage(bridge.Call(string(body)))
	var failed errorReply
	_ = json.Unmarshal(answer, &failed) // bridge writes only objects
	w.Header().Set("Vary", "Accept-Language")
	reply(w, failed.Error.Code, answer)
}

type errorReply struct {
	Error struct {
		Code    string `json:"code"`
		Message string `json:"message"`
	} `json:"error"`
}

func fail(w http.ResponseWriter, code, message string) {
	var failed errorReply
	failed.Error.Code, failed.Error.Message = code, message
	reply(w, code, failed)
}

var statusOf = map[string]int{
	"": http.StatusOK, "json": http.StatusBadRequest, "request": http.StatusBadRequest, "argument": http.StatusBadRequest,
	"size": http.StatusRequestEntityTooLarge, "puzzle": http.StatusUnprocessableEntity, "deadline": http.StatusServiceUnavailable,
}

func reply[Body dailyReply | errorReply | json.RawMessage](w http.ResponseWriter, code string, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(cmp.Or(statusOf[code], http.StatusInternalServerError))
	_ = json.NewEncoder(w).Encode(body) // the player has gone
}
