package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/sudoku/sudoku"
)

// An inputFile is a reader that a context can stop, even while it waits.
type inputFile struct {
	ctx     context.Context
	console *console
	reader  io.Reader
	opened  *os.File // nil for standard input

	// Nothing can interrupt a read from a pipe or a terminal, so a goroutine makes
	// it, and is abandoned if ctx ends. It has a buffer of its own, as it may still
	// finish then. For a regular file these are nil.
	pause    func()
	buffer   []byte
	requests chan []byte
	replies  chan readResult
}

type readResult struct {
	n   int
	err error
}

func (c *invocation) open(ctx context.Context, name string, pause func()) (*inputFile, error) {
	f := &inputFile{ctx: ctx, console: c.console, reader: c.stdin}
	if name != stdinArg {
		file, err := openFile(ctx, name, pause)
		if errors.Is(err, fs.ErrNotExist) && new(sudoku.Grid).UnmarshalText([]byte(name)) == nil {
			return nil, annotated{err, "; to give the puzzle itself, pipe it in: echo PUZZLE | sudoku " + c.verb.name}
		} else if err != nil {
			return nil, err
		}
		f.reader, f.opened = file, file
	}
	switch reader := f.reader.(type) {
	case keyboard:
		c.console.say("type or paste puzzles, and end with Ctrl-D (on Windows, Ctrl-Z)")
	case *os.File:
		if info, err := reader.Stat(); err == nil && info.Mode().IsRegular() {
			return f, nil
		}
	}
	f.pause, f.requests, f.replies = pause, make(chan []byte), make(chan readResult, 1)
	go func() {
		for buffer := range f.requests {
			n, err := f.reader.Read(buffer)
			f.replies <- readResult{n, err}
		}
	}()
	return f, nil
}

func openFile(ctx context.Context, name string, pause func()) (*os.File, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		pause() // opening a named pipe waits for its writer
	}
	return await(ctx, func() (*os.File, error) { return os.Open(name) })
}

func (f *inputFile) Read(p []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	if f.requests == nil {
		return f.reader.Read(p)
	}
	f.pause()
	f.console.waiting.Store(true)
	defer f.console.waiting.Store(false)
	f.buffer = slices.Grow(f.buffer[:0], len(p))[:len(p)]
	f.requests <- f.buffer
	select {
	case read := <-f.replies:
		return copy(p, f.buffer[:read.n]), read.err
	case <-f.ctx.Done():
		return 0, f.ctx.Err()
	}
}

func (f *inputFile) close() {
	if f.requests != nil {
		close(f.requests)
	}
	if f.opened != nil {
		_ = f.opened.Close() // it was only read
	}
}

// await calls a function that nothing can interrupt, and abandons it if ctx ends.
func await[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var result, none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
