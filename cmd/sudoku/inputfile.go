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
	pause   func() // nil if reading never waits
	reader  io.Reader
	close   func()
	buffer  []byte
}

func (c *invocation) open(ctx context.Context, name string, pause func()) (*inputFile, error) {
	f := &inputFile{ctx: ctx, console: c.console, pause: pause, reader: c.stdin, close: func() {}}
	if name != stdinArg {
		if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
			pause() // opening a named pipe waits for its writer
		}
		file, err := await(ctx, func() (*os.File, error) { return os.Open(name) })
		if errors.Is(err, fs.ErrNotExist) && new(sudoku.Grid).UnmarshalText([]byte(name)) == nil {
			return nil, annotated{err, "; to give the puzzle itself, pipe it in: echo PUZZLE | sudoku " + c.verb.name}
		} else if err != nil {
			return nil, err
		}
		f.reader, f.close = file, func() { _ = file.Close() } // it was only read
	}
	switch reader := f.reader.(type) {
	case keyboard:
		c.console.say("type or paste puzzles, and end with Ctrl-D (on Windows, Ctrl-Z)")
	case *os.File:
		if info, err := reader.Stat(); err == nil && info.Mode().IsRegular() {
			f.pause = nil
		}
	}
	return f, nil
}

func (f *inputFile) Read(p []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	if f.pause == nil {
		return f.reader.Read(p)
	}
	f.pause()
	f.console.waiting.Store(true)
	defer f.console.waiting.Store(false)
	// An abandoned read may still finish, so it cannot have the caller's buffer.
	f.buffer = slices.Grow(f.buffer[:0], len(p))[:len(p)]
	n, err := await(f.ctx, func() (int, error) { return f.reader.Read(f.buffer) })
	return copy(p, f.buffer[:n]), err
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
