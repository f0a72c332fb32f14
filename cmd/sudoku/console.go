package main

import (
	"fmt"
	"io"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/sudoku/sudoku"
)

const (
	progressDelay  = 500 * time.Millisecond // a quicker run shows no progress line
	progressPeriod = 100 * time.Millisecond
)

// A console keeps results, messages and the progress line out of each other's way.
type console struct {
	stdout, stderr io.Writer

	mu     sync.Mutex
	shown  int   // the width of the progress line on the screen
	writes int64 // so far

	pendingWrite atomic.Int64 // the number of the write in progress, or 0

	waiting atomic.Bool // for input, which the user may be typing
	tally   tally
}

// A tally is what the progress line tells.
type tally struct {
	sync.Mutex
	done, total int64 // inputs; a total of 0 is unknown
	search      sudoku.Progress
	unit        string
	describe    func(best sudoku.Grid) string
}

// write sends results to standard output.
func (c *invocation) write(results []byte) error {
	c.console.mu.Lock()
	defer c.console.mu.Unlock()
	if isScreen(c.console.stdout) {
		c.console.replaceLine("")
	}
	if err := c.console.send(c.console.stdout, results); err != nil {
		return fmt.Errorf("cannot write the output: %s", c.reason(err))
	}
	return nil
}

// say sends a message to standard error.
func (c *console) say(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replaceLine("")
	_ = c.send(c.stderr, []byte("sudoku: "+oneLine(message)+"\n")) // there is nowhere else to tell
}

// send lets the watchdog see a write that is stuck. It is called with mu held.
func (c *console) send(w io.Writer, text []byte) error {
	c.writes++
	c.pendingWrite.Store(c.writes)
	defer c.pendingWrite.Store(0)
	_, err := w.Write(text)
	return err
}

// oneLine keeps a file's name or content from starting a line or moving the cursor.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// replaceLine needs no escape codes, which some consoles lack. It is called with
// mu held.
func (c *console) replaceLine(line string) {
	if c.shown > 0 || line != "" {
		_ = c.send(c.stderr, fmt.Appendf(nil, "%-*s\r", c.shown, line)) // progress is no result
		c.shown = len(line)
	}
}

// showProgress keeps a progress line on a screen until stop is called.
func (c *console) showProgress() (stop func()) {
	if !isScreen(c.stderr) {
		return func() {}
	}
	quit := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		start := time.Now()
		for wait := progressDelay; ; wait = progressPeriod {
			select {
			case <-quit:
				c.paint("")
				return
			case <-time.After(wait):
			}
			if !c.waiting.Load() {
				c.paint(c.tally.line(time.Since(start)))
			}
		}
	})
	return func() {
		close(quit)
		painter.Wait()
	}
}

func (c *console) paint(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replaceLine(line)
}

// expect says how many inputs there will be.
func (c *console) expect(inputs int) {
	c.tally.Lock()
	defer c.tally.Unlock()
	c.tally.total = int64(inputs)
}

func (c *console) finished(inputs int) {
	c.tally.Lock()
	defer c.tally.Unlock()
	c.tally.done += int64(inputs)
	c.tally.search = sudoku.Progress{}
}

// follow returns an Options.Progress that feeds the progress line, if there is one.
// The unit is what its Done counts.
func (c *console) follow(unit string, describe func(best sudoku.Grid) string) func(sudoku.Progress) {
	if !isScreen(c.stderr) {
		return nil
	}
	return func(p sudoku.Progress) {
		c.tally.Lock()
		defer c.tally.Unlock()
		c.tally.search, c.tally.unit, c.tally.describe = p, unit, describe
	}
}

func (t *tally) line(elapsed time.Duration) string {
	t.Lock()
	defer t.Unlock()
	line := fmt.Sprintf("[%v]", elapsed.Truncate(time.Second))
	switch {
	case t.total > 1:
		line += fmt.Sprintf(" %d of %d done,", t.done, t.total)
	case t.done > 0 || t.unit == "":
		line += fmt.Sprintf(" %d done,", t.done)
	}
	switch search := t.search; {
	case search.Done == 0:
	case search.Total == 0 || search.Total == math.MaxInt:
		line += fmt.Sprintf(" %s %d,", t.unit, search.Done)
	default:
		line += fmt.Sprintf(" %s %d of %d,", t.unit, search.Done, search.Total)
	}
	if best := t.search.Best; best != (sudoku.Grid{}) {
		line += " best: " + t.describe(best)
	}
	return strings.TrimSuffix(line, ",")
}

func describeClues(best sudoku.Grid) string { return counted(best.Clues().Len(), "clue") }
