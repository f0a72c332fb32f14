package run

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
)

// A Keyboard is an input that a person types at.
type Keyboard struct{ io.Reader }

// A Screen is an output that a person reads.
type Screen struct{ io.Writer }

func isScreen(w io.Writer) bool {
	_, ok := w.(Screen)
	return ok
}

// infoOf describes the file behind a stream, and returns nil if there is none.
func infoOf[Stream any](stream Stream) fs.FileInfo {
	file, ok := any(stream).(*os.File)
	if !ok {
		return nil
	}
	info, _ := file.Stat()
	return info
}

func isRegular(info fs.FileInfo) bool { return info != nil && info.Mode().IsRegular() }

func isPipe(info fs.FileInfo) bool { return info != nil && info.Mode()&fs.ModeNamedPipe != 0 }

// A Console is the three standard streams. It keeps results, messages and the progress
// line out of each other's way.
type Console struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	mu     sync.Mutex
	shown  int   // the width of the progress line on the screen
	writes int64 // so far

	pendingWrite atomic.Int64 // the number of the write in progress, or 0

	waiting atomic.Bool // for input, which the user may be typing
	tally   tally
}

// NewConsole takes the streams, of which a terminal is marked as a Keyboard or a Screen.
func NewConsole(stdin io.Reader, stdout, stderr io.Writer) *Console {
	return &Console{stdin: stdin, stdout: stdout, stderr: stderr}
}

// Print sends results to standard output.
func (c *Console) Print(results []byte) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if isScreen(c.stdout) {
		c.replaceLine("")
	}
	if err := c.send(c.stdout, results); err != nil {
		return fmt.Errorf("cannot write the output: %s", withoutPath(err))
	}
	return nil
}

// Say sends a message to standard error.
func (c *Console) Say(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.replaceLine("")
	_ = c.send(c.stderr, messageLine(message)) // there is nowhere else to tell
}

func messageLine(message string) []byte { return []byte("sudoku: " + oneLine(message) + "\n") }

// send lets the watchdog see a write that is stuck. It is called with mu held.
func (c *Console) send(w io.Writer, text []byte) error {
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
func (c *Console) replaceLine(line string) {
	if c.shown > 0 || line != "" {
		_ = c.send(c.stderr, fmt.Appendf(nil, "%-*s\r", c.shown, line)) // progress is no result
		c.shown = len(line)
	}
}
