package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stream"
	"github.com/sudoku/sudoku/parse"
)

const (
	stdinArg  = "-"
	stdinName = "stdin"
)

// An input is one puzzle to work on, or the error in its place.
type input struct {
	grid   sudoku.Grid
	form   uint8  // a parse.Format
	file   string // "" for a puzzle that is to be made from nothing
	number uint64 // its line, or 0 for the whole file; without a file, its index
	err    error
}

func (in *input) place() string {
	var syntax *parse.Error
	switch {
	case in.file == "":
		return fmt.Sprintf("puzzle %d", in.number)
	case in.number == 0:
		return in.file
	case errors.As(in.err, &syntax) && syntax.Column > 0:
		return fmt.Sprintf("%s:%d:%d", in.file, in.number, syntax.Column)
	}
	return fmt.Sprintf("%s:%d", in.file, in.number)
}

// isPuzzle reports whether the input gets a record: a file that cannot be read
// or holds nothing gets only a message.
func (in *input) isPuzzle() bool { return in.file == "" || in.number > 0 }

// A source feeds a verb its inputs. If ctx ends, the last holds that error.
type source func(ctx context.Context, feed *stream.Feed[input])

// readFiles is the source of the puzzles in the files, or in standard input.
func (c *invocation) readFiles(ctx context.Context, feed *stream.Feed[input]) {
	f := formFinder{feed: feed}
	for _, name := range c.inputFiles() {
		c.read(ctx, name, f.flush, func(in *input) bool {
			f.put(in)
			return true
		})
	}
	f.flush()
}

func (c *invocation) inputFiles() []string {
	if len(c.files) == 0 {
		return []string{stdinArg}
	}
	return c.files
}

// A formFinder holds back the bad puzzles at the start of the input, so that the
// first record can tell the form of the first good one.
type formFinder struct {
	feed  *stream.Feed[input]
	held  []input
	found bool
}

func (f *formFinder) put(in *input) {
	const mostHeld = 100
	if f.found {
		f.feed.Put(in)
	} else if f.held = append(f.held, *in); in.err == nil || len(f.held) == mostHeld {
		f.release(in.form)
	}
}

func (f *formFinder) release(form uint8) {
	f.found = slices.ContainsFunc(f.held, func(in input) bool { return in.isPuzzle() })
	for _, in := range f.held {
		in.form = form
		f.feed.Put(&in)
	}
	f.held = nil
}

func (f *formFinder) flush() {
	if len(f.held) > 0 {
		f.release(f.held[len(f.held)-1].form)
	}
	f.feed.Flush()
}

// read calls visit with each puzzle of a file, until it returns false, and calls
// pause before it may have to wait for more.
func (c *invocation) read(ctx context.Context, name string, pause func(), visit func(*input) bool) {
	in := input{file: name}
	if name == stdinArg {
		in.file = stdinName
	}
	file, err := c.open(ctx, name, pause)
	if in.err = err; err != nil {
		visit(&in)
		return
	}
	defer file.close()
	reader := parse.NewReader(file)
	for grid, err := range reader.All() {
		in.grid, in.form, in.number, in.err = grid, uint8(reader.Format()), uint64(reader.Line()), err
		if err != nil {
			in.number = lineOf(err)
		}
		if !visit(&in) {
			return
		}
	}
}

func lineOf(err error) uint64 {
	var syntax *parse.Error
	if errors.As(err, &syntax) {
		return uint64(syntax.Line)
	}
	return 0
}

// readOne returns the pick-th puzzle of the files, or with a pick of 0 the only
// one. If there are more, the error is errSeveral.
func (c *invocation) readOne(ctx context.Context, files []string, pick int) (found input, err error) {
	seen, more := 0, true
	for _, name := range files {
		if !more {
			break
		}
		c.read(ctx, name, func() {}, func(in *input) bool {
			if seen++; !in.isPuzzle() || seen == pick || pick == 0 {
				found, more = *in, in.err == nil && pick == 0 && seen == 1
			}
			return more
		})
	}
	switch {
	case found.err != nil:
		return found, c.located(&found, found.err)
	case seen < pick:
		return found, fmt.Errorf("-pick is %d, but the input holds %s", pick, counted(seen, "puzzle"))
	case pick == 0 && seen > 1:
		return found, fmt.Errorf("%s: %w", found.place(), errSeveral)
	}
	return found, nil
}

var errSeveral = errors.New("a second puzzle, where one is expected")

// readPuzzleFlag returns the puzzle that -puzzle names.
func (c *invocation) readPuzzleFlag(ctx context.Context, pick int) (input, error) {
	if c.puzzleFile == stdinArg && slices.Contains(c.inputFiles(), stdinArg) {
		return input{}, usagef("standard input cannot hold both -puzzle and the input")
	}
	return c.readOne(ctx, []string{c.puzzleFile}, pick)
}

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
		if err != nil {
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
