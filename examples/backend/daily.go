package main

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/logic"
)

type dailyReply struct {
	Date   string      `json:"date"`
	Level  string      `json:"level"`
	Puzzle sudoku.Grid `json:"puzzle"`
}

func (g game) daily(ctx context.Context, r *http.Request) (dailyReply, error) {
	level := strings.ToLower(r.PathValue("level"))
	options, err := g.options(level)
	if err != nil {
		return dailyReply{}, err
	}
	day, err := g.day(r)
	if err != nil {
		return dailyReply{}, err
	}
	puzzle, err := generate.New(options).Puzzle(ctx, number(day))
	return dailyReply{day.Format(time.DateOnly), level, puzzle}, err
}

// options defines a tier by what no release changes, so that each day keeps its
// puzzle. That rules out logic.WorkBetween and a Tutor's Accept.
func (g game) options(tier string) (sudoku.Options, error) {
	if tier == "beginner" { // like a newspaper's easy: looking at boxes is enough
		return sudoku.Options{
			Seed: g.seed, Symmetry: sudoku.Rotate180, MinClues: 38, MaxClues: 38, Accept: logic.Between(0, 1.2),
		}, nil
	}
	var level logic.Level
	err := level.UnmarshalText([]byte(tier))
	return sudoku.Options{Seed: g.seed, Symmetry: sudoku.Rotate180, Accept: level.Accept}, err
}

// day returns the date that a request asks for, by default today.
func (g game) day(r *http.Request) (time.Time, error) {
	today, date := g.now().UTC(), r.FormValue("date")
	if date == "" {
		return today, nil
	}
	day, err := time.Parse(time.DateOnly, date)
	if err != nil || day.After(today) {
		return day, fmt.Errorf("%w: the date must be like 2026-12-25, and not in the future", errBadRequest)
	}
	return day, nil
}

// number is a day's place among a seed's puzzles, such as 20261225.
func number(day time.Time) uint64 { return uint64(day.Year()*10000 + int(day.Month())*100 + day.Day()) }
