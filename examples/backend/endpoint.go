package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"time"

	"golang.org/x/text/language"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

var errBadRequest = errors.New("bad request")

// spoken has the site's languages. The first is for those who ask for none of them.
var (
	spoken = []language.Tag{
		language.English, language.Spanish, language.Portuguese, language.French, language.German, language.Japanese, language.Chinese,
	}
	matcher = language.NewMatcher(spoken)
)

func languageOf(r *http.Request) logic.Language {
	_, best := language.MatchStrings(matcher, r.Header.Values("Accept-Language")...)
	words, _ := logic.LanguageFor(spoken[best].String())
	return words
}

type errorReply struct {
	Message string `json:"error"`
}

// A mistakeReply is the errorReply for a position that has mistakes.
type mistakeReply[Mistakes logic.Mistakes | variant.Mistakes] struct {
	errorReply
	Mistakes Mistakes `json:"mistakes"` // the cells to highlight
	Text     string   `json:"text"`     // the mistakes, for the player
}

func writeError(w http.ResponseWriter, err error, language logic.Language) error {
	w.WriteHeader(statusOf(err))
	reply, body := errorReply{err.Error()}, json.NewEncoder(w)
	if e := new(logic.MistakeError); errors.As(err, &e) {
		return body.Encode(mistakeReply[logic.Mistakes]{reply, e.Mistakes, language.Mistakes(e.Mistakes)})
	}
	if e := new(variant.MistakeError); errors.As(err, &e) {
		return body.Encode(mistakeReply[variant.Mistakes]{reply, e.Mistakes, e.Mistakes.Text(language)})
	}
	return body.Encode(reply)
}

// endpoint gives a call its deadline, and writes its reply or error as JSON.
func endpoint[Reply any](timeout time.Duration, call func(context.Context, *http.Request) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), timeout)
		defer cancel()
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Vary", "Accept-Language")
		reply, err := call(ctx, r)
		if err != nil {
			err = writeError(w, err, languageOf(r))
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
	case errors.As(err, new(*logic.MistakeError)), errors.As(err, new(*variant.MistakeError)), errors.Is(err, logic.ErrSolved):
		return http.StatusConflict
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}
