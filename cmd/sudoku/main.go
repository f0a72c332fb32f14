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
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// These mark the streams that a person is at.
type (
	keyboard struct{ io.Reader }
	screen   struct{ io.Writer }
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	var stdin io.Reader = os.Stdin
	if term.IsTerminal(int(os.Stdin.Fd())) {
		stdin = keyboard{stdin}
	}
	os.Exit(run(ctx, os.Args[1:], stdin, markScreen(os.Stdout), markScreen(os.Stderr)))
}

func markScreen(file *os.File) io.Writer {
	if term.IsTerminal(int(file.Fd())) {
		return screen{file}
	}
	return file
}

func isScreen(w io.Writer) bool {
	_, ok := w.(screen)
	return ok
}

func isPipe(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0
}

// An invocation is one use of a verb.
type invocation struct {
	verb *verb
	settings
	stdin   io.Reader
	console *console
	failed  bool // some puzzle or input did, and the user has been told
}

// run is the whole command. It returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &invocation{stdin: stdin, console: &console{stdout: stdout, stderr: stderr}}
	if len(args) == 0 {
		_, _ = io.WriteString(stderr, overview()) // the status says the same
		return exitUsage
	}
	action := c.choose(args[0], args[1:])
	if c.timeout > 0 && !c.timesEachPuzzle() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.timeout)
		defer cancel()
	}
	return c.watch(ctx, func() int { return c.conclude(action(ctx)) })
}

// conclude tells the user how the run ended, and returns the exit status.
func (c *invocation) conclude(err error) int {
	var usage usageError
	switch {
	case errors.As(err, &usage):
		topic := "sudoku help"
		if c.verb != nil {
			topic += " " + c.verb.name
		}
		c.console.say(fmt.Sprintf("%v; see %q", err, topic))
		return exitUsage
	case err != nil:
		c.console.say(err.Error())
		return exitFailed
	case c.failed:
		return exitFailed
	}
	return exitDone
}

// choose reads the command line, and returns what it asks for.
func (c *invocation) choose(name string, args []string) func(context.Context) error {
	switch {
	case name == "help" || isHelpFlag(name):
		return func(context.Context) error { return c.help(args) }
	case name == "version" || name == "-version" || name == "--version":
		return func(context.Context) error { return c.version(args) }
	}
	var err error
	if c.verb, err = findVerb(name); err == nil {
		err = c.parse(c.verb, args)
	}
	return func(ctx context.Context) error {
		if errors.Is(err, flag.ErrHelp) {
			return c.help([]string{name})
		} else if err != nil {
			return err
		}
		defer c.console.showProgress()()
		return c.verb.run(ctx, c)
	}
}

// timesEachPuzzle reports whether -timeout starts anew for each puzzle. It does
// where one puzzle could use up all the time.
func (c *invocation) timesEachPuzzle() bool { return c.verb.timesEach || c.fewest || c.nested }
