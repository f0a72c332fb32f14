package run

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/sudoku/sudoku"
)

const (
	progressDelay  = 500 * time.Millisecond // a quicker run shows no progress line
	progressPeriod = 100 * time.Millisecond
)

// A tally is what the progress line tells.
type tally struct {
	sync.Mutex
	done, total int64 // inputs; a total of 0 is unknown
	search      sudoku.Progress
	unit        string
	describe    func(best sudoku.Grid) string
}

// showProgress keeps a progress line on a screen until stop is called.
func (c *Console) showProgress() (stop func()) {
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

func (c *Console) paint(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replaceLine(line)
}

// expect says how many inputs there will be.
func (c *Console) expect(inputs int) {
	c.tally.Lock()
	defer c.tally.Unlock()
	c.tally.total = int64(inputs)
}

func (c *Console) finished(inputs int) {
	c.tally.Lock()
	defer c.tally.Unlock()
	c.tally.done += int64(inputs)
	c.tally.search = sudoku.Progress{}
}

// Follow returns an Options.Progress that feeds the progress line, if there is one.
// The unit is what its Done counts, and describe words its Best.
func (c *Console) Follow(unit string, describe func(best sudoku.Grid) string) func(sudoku.Progress) {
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
