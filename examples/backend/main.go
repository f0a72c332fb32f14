// Backend serves a daily Sudoku. It stores nothing: a date and a level always
// give the same puzzle, and the player's position comes with each request.
//
//	GET  /daily/{level}[?date=2026-12-25]   the puzzle
//	POST /check                             the mistakes in a logic.Position
//	POST /hint                              the next step from a logic.Position
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
)

const maxBody = 8 << 10 // a position with every pencil mark takes 2 KB

var errBadRequest = errors.New("bad request")

func main() {
	addr := flag.String("addr", "localhost:8080", "where to listen")
	seed := flag.Uint64("seed", 0, "the site's seed; whoever knows it can make tomorrow's puzzle")
	flag.Parse()
	g := game{seed: *seed, now: time.Now, timeout: time.Second}
	server := http.Server{Addr: *addr, Handler: g.routes(), ReadTimeout: 5 * time.Second, WriteTimeout: 10 * time.Second}
	log.Printf("try http://%s/daily/medium", *addr)
	log.Fatal(server.ListenAndServe())
}

type game struct {
	seed    uint64
	now     func() time.Time
	timeout time.Duration // for each request
}

func (g game) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /daily/{level}", endpoint(g.timeout, g.daily))
	mux.Handle("POST /check", endpoint(g.timeout, check))
	mux.Handle("POST /hint", endpoint(g.timeout, hint))
	return http.MaxBytesHandler(mux, maxBody)
}

type dailyReply struct {
	Date   string      `json:"date"`
	Level  logic.Level `json:"level"`
	Puzzle sudoku.Grid `json:"puzzle"`
}

func (g game) daily(ctx context.Context, r *http.Request) (reply dailyReply, err error) {
	if err := reply.Level.UnmarshalText([]byte(r.PathValue("level"))); err != nil {
		return reply, err
	}
	day := g.now().UTC()
	if date := r.FormValue("date"); date != "" {
		past, err := time.Parse(time.DateOnly, date)
		if err != nil || past.After(day) {
			return reply, fmt.Errorf("%w: the date must be like 2026-12-25, and not in the future", errBadRequest)
		}
		day = past
	}
	reply.Date = day.Format(time.DateOnly)
	generator := generate.New(sudoku.Options{Seed: g.seed, Symmetry: sudoku.Rotate180, Accept: reply.Level.Accept})
	reply.Puzzle, err = generator.Puzzle(ctx, uint64(day.Year()*10000+int(day.Month())*100+day.Day()))
	return reply, err
}

func check(ctx context.Context, r *http.Request) (logic.Mistakes, error) {
	position, err := readPosition(r)
	if err != nil {
		return logic.Mistakes{}, err
	}
	return logic.Check(ctx, position)
}

type hintReply struct {
	Nudge string     `json:"nudge"`
	Where string     `json:"where"`
	Full  string     `json:"full"`
	Step  logic.Step `json:"step"`
}

func hint(ctx context.Context, r *http.Request) (hintReply, error) {
	position, err := readPosition(r)
	if err != nil {
		return hintReply{}, err
	}
	step, err := logic.Hint(ctx, position)
	return hintReply{step.Text(logic.Nudge), step.Text(logic.Where), step.Text(logic.Full), step}, err
}

func readPosition(r *http.Request) (position logic.Position, err error) {
	// A misspelt "entries" would look like a clean board. DisallowUnknownFields does
	// not reach into Position's UnmarshalJSON, so the names are checked without it.
	type fieldsOnly logic.Position
	var text bytes.Buffer
	body := json.NewDecoder(io.TeeReader(r.Body, &text))
	body.DisallowUnknownFields()
	if err = body.Decode(new(fieldsOnly)); err == nil {
		err = json.Unmarshal(text.Bytes(), &position)
	}
	if err != nil {
		return position, fmt.Errorf("%w: %w", errBadRequest, err)
	}
	if position.Puzzle == (sudoku.Grid{}) {
		return position, fmt.Errorf("%w: the puzzle is missing", errBadRequest)
	}
	return position, nil
}

type errorReply struct {
	Message  string         `json:"error"`
	Mistakes logic.Mistakes `json:"mistakes,omitzero"` // the cells to highlight
}

// endpoint gives a call its deadline, and writes its reply or error as JSON.
func endpoint[Reply any](timeout time.Duration, call func(context.Context, *http.Request) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), timeout)
		defer cancel()
		w.Header().Set("Content-Type", "application/json")
		reply, err := call(ctx, r)
		if err != nil {
			failure := errorReply{Message: err.Error()}
			if mistake := new(logic.MistakeError); errors.As(err, &mistake) {
				failure.Mistakes = mistake.Mistakes
			}
			w.WriteHeader(statusOf(err))
			err = json.NewEncoder(w).Encode(failure)
		} else {
			err = json.NewEncoder(w).Encode(reply)
		}
		if err != nil {
			log.Printf("replying to %q: %v", r.URL, err)
		}
	}
}

func statusOf(err error) int {
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, errBadRequest), errors.Is(err, sudoku.ErrOption):
		return http.StatusBadRequest
	case errors.Is(err, sudoku.ErrNoSolution), errors.Is(err, sudoku.ErrMultiple):
		return http.StatusUnprocessableEntity
	case errors.As(err, new(*logic.MistakeError)), errors.Is(err, logic.ErrSolved):
		return http.StatusConflict
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}
