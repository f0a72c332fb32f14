package run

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
	ctx    context.Context
	env    *Env
	reader io.Reader
	opened *os.File // nil for standard input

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

// open returns a file that calls pause before it may have to wait.
func (f *Files) open(ctx context.Context, name string, pause func()) (*inputFile, error) {
	in := &inputFile{ctx: ctx, env: f.env, reader: f.env.Console.stdin}
	if name != stdinArg {
		file, err := openFile(ctx, name, pause)
		if errors.Is(err, fs.ErrNotExist) && new(sudoku.Grid).UnmarshalText([]byte(name)) == nil {
			err = Annotate(err, "; to give the puzzle itself, pipe it in: echo PUZZLE | sudoku "+f.env.Flags.Verb)
		}
		if err != nil {
			return nil, err
		}
		in.reader, in.opened = file, file
	}
	if _, typed := in.reader.(Keyboard); typed {
		f.env.Console.Say("type or paste puzzles, and end with Ctrl-D (on Windows, Ctrl-Z)")
	}
	if isRegular(infoOf(in.reader)) {
		return in, nil
	}
	in.pause, in.requests, in.replies = pause, make(chan []byte), make(chan readResult, 1)
	go func() {
		for buffer := range in.requests {
			n, err := in.reader.Read(buffer)
			in.replies <- readResult{n, err}
		}
	}()
	return in, nil
}

func openFile(ctx context.Context, name string, pause func()) (*os.File, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		pause() // opening a named pipe waits for its writer
	}
	return Await(ctx, func() (*os.File, error) { return os.Open(name) })
}

func (f *inputFile) Read(p []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	if f.requests == nil {
		return f.reader.Read(p)
	}
	// To wait for the program before is no part of a puzzle's time.
	decoding := &f.env.Files.decoding.file
	defer decoding.Store(decoding.Swap(nil))
	f.pause()
	f.env.Console.waiting.Store(true)
	defer f.env.Console.waiting.Store(false)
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
