// Sudoku solves, completes, generates, grades and draws Sudoku: the classic 9x9,
// and variants from 4x4 to 25x25.
//
// Usage:
//
//	sudoku VERB [flags] [FILE...]
//
// It reads puzzles from the files or from standard input, in any form that
// packages parse and variant/format know, and writes the results to standard
// output in the same order. "sudoku help" lists the verbs, and "sudoku help VERB"
// shows the flags of one, with an example. docs/command.md defines every verb's
// output.
//
// The exit status is 0 if all was done, 1 if some puzzle or input failed, and 2
// for wrong usage.
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"golang.org/x/term"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300) // little outlives a puzzle, so by default a fifth of the time goes to collecting a tiny heap
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	var stdin io.Reader = os.Stdin
	if term.IsTerminal(int(os.Stdin.Fd())) {
		stdin = run.Keyboard{Reader: stdin}
	}
	os.Exit(execute(ctx, os.Args[1:], stdin, markScreen(os.Stdout), markScreen(os.Stderr)))
}

func markScreen(file *os.File) io.Writer {
	if term.IsTerminal(int(file.Fd())) {
		return run.Screen{Writer: file}
	}
	return file
}

// execute is the whole command. It returns the exit status.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		_, _ = io.WriteString(stderr, overview()) // the status says the same
		return run.ExitUsage
	}
	v, err := findVerb(args[0])
	if err != nil {
		v = helpVerb // to which the error points
	}
	task, env := v.prepare(run.NewConsole(stdin, stdout, stderr))
	if err == nil {
		err = env.Parse(args[1:])
	}
	return env.Run(ctx, func(ctx context.Context) error {
		switch {
		case errors.Is(err, flag.ErrHelp):
			return env.Console.Print([]byte(v.help()))
		case err != nil:
			return err
		}
		return task.run(ctx, env)
	})
}
