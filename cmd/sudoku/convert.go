package main

import (
	"context"

	"github.com/sudoku/sudoku"
)

type converted struct {
	Puzzle puzzle `json:"puzzle"`
}

func runConvert(ctx context.Context, c *invocation) error {
	return job[converted]{
		batch: quickBatch,
		work: func(ctx context.Context, in *input, r *converted) error {
			r.Puzzle = in.puzzle
			return ctx.Err()
		},
	}.print(ctx, c, convertedLayout())
}

func convertBy(ctx context.Context, c *invocation, change func(sudoku.Grid) sudoku.Grid) error {
	return job[converted]{batch: quickBatch, work: conversion(change)}.print(ctx, c, convertedLayout())
}

func conversion(change func(sudoku.Grid) sudoku.Grid) func(context.Context, *input, *converted) error {
	return func(ctx context.Context, in *input, r *converted) error {
		r.Puzzle = in.withGrid(change(in.grid))
		return ctx.Err()
	}
}

func convertedLayout() layout[converted] {
	return layout[converted]{
		columns: []string{"puzzle"},
		fields:  func(r *converted) []string { return []string{r.Puzzle.String()} },
		grid:    func(r *converted) *puzzle { return &r.Puzzle },
	}
}
