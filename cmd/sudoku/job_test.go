package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// An endless reader repeats a text.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (n int, err error) {
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// In a bubble, a result that never comes is a deadlock and fails at once.
func TestLivePipe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		talk(t, "solve")
	})
	// A bubble does not see workers wait for a mutex.
	talk(t, "solve -workers 3")
}

// talk sends each puzzle only when the last is answered, and then interrupts the
// command while it waits for more.
func talk(t *testing.T, line string) {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	defer func() { _ = questions.Close() }()
	var stderr bytes.Buffer
	status := make(chan int)
	go func() { status <- execute(ctx, strings.Fields(line), stdin, stdout, &stderr) }()
	replies := bufio.NewScanner(answers)
	for i := range 20 {
		question, want := easy, solution
		if i%5 == 0 {
			question, want = twofold, "# error: more than one solution"
		}
		if _, err := io.WriteString(questions, question+"\n"); err != nil || !replies.Scan() || replies.Text() != want {
			t.Errorf("%s: answer %d is %q (%v), want %q", line, i, replies.Text(), err, want)
		}
	}
	interrupt()
	expectFailure(t, outcomeOfRun{Status: <-status, Stderr: stderr.String()}, exitFailed, "stdin: interrupted")
}

func TestWorkersChangeNothing(t *testing.T) {
	drafts := strings.Join(strings.SplitAfter(sample(t, "drafts.txt"), "\n")[:300], "") + lines(clash, garbled)
	puzzles := command(t, "complete", drafts).Stdout
	for line, stdin := range map[string]string{
		"complete": drafts, "count -limit 9 -format csv": drafts, "solve -format block": puzzles + drafts,
		"generate -seed 2 -n 100": "", "twosol -effort 20": "",
	} {
		expect(t, command(t, line+" -workers 4", stdin), command(t, line, stdin))
	}
}

func TestSolveAllocatesNothingForAPuzzle(t *testing.T) {
	allocated := func(puzzles int) uint64 {
		stdin := io.LimitReader(&endless{text: lines(easy)}, int64(puzzles*len(lines(easy))))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if status := execute(t.Context(), []string{"solve"}, stdin, io.Discard, io.Discard); status != exitDone {
			t.Fatalf("status %d", status)
		}
		runtime.ReadMemStats(&after)
		return after.Mallocs - before.Mallocs
	}
	if few, many := allocated(1), allocated(50_000); many > few+200 {
		t.Errorf("%d allocations for one puzzle, and %d for 50,000", few, many)
	}
}

func TestAWriteErrorEndsTheRun(t *testing.T) {
	full := writerFunc(func([]byte) (int, error) { return 0, errors.New("disk full") })
	for _, line := range []string{"solve", "solve -workers 3", "generate -n 2000000000", "render -pick 1", "solve -all", "help", "version"} {
		var stderr bytes.Buffer
		status := execute(t.Context(), strings.Fields(line), &endless{text: lines(easy)}, full, &stderr)
		if status != exitFailed || strings.Count(stderr.String(), "cannot write the output: disk full") != 1 {
			t.Errorf("%s: status %d, %q", line, status, &stderr)
		}
	}
}

func TestAnInterruptLeavesWholeGrids(t *testing.T) {
	for _, line := range []string{"solve", "solve -workers 3", "convert", "generate -n 2000000000 -workers 2"} {
		ctx, interrupt := context.WithCancel(t.Context())
		var written, stderr bytes.Buffer
		stdout := writerFunc(func(p []byte) (int, error) {
			if written.Len() > 5000 {
				interrupt()
			}
			return written.Write(p)
		})
		status := execute(ctx, strings.Fields(line+" -format block"), &endless{text: lines(easy)}, stdout, &stderr)
		expectFailure(t, outcomeOfRun{Status: status, Stderr: stderr.String()}, exitFailed, "interrupted")
		if !regexp.MustCompile(`^(([1-9.]{9}\n){9}\n)+$`).MatchString(written.String() + "\n") {
			t.Errorf("%s left:\n%s", line, &written)
		}
	}
}

func needPreemption(t *testing.T) {
	t.Helper()
	if runtime.GOARCH == "wasm" {
		t.Skip("timers do not fire while a search runs")
	}
}

func TestAnInterruptedSearchPrintsItsBest(t *testing.T) {
	needPreemption(t)
	// The symmetry keeps a search from ending at the 17 clues that are proved fewest.
	for line, solutions := range map[string]int{
		"twosol": 2, "complete -fewest -symmetry rotate90": 1, "generate -fewest -symmetry rotate90 -seed 1": 1,
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		var stdout, shown bytes.Buffer
		stderr := run.Screen{Writer: writerFunc(func(p []byte) (int, error) {
			if bytes.Contains(p, []byte("best: ")) {
				interrupt()
			}
			return shown.Write(p)
		})}
		status := execute(ctx, strings.Fields(line+" -timeout 1h"), strings.NewReader(empty), &stdout, stderr)
		// The progress line is wiped before the first message.
		if !regexp.MustCompile(`(?s)\[\w+\] (step \d+, )?best: .*\r +\rsudoku: .*interrupted`).Match(shown.Bytes()) {
			t.Errorf("%s showed %q", line, &shown)
		}
		best := grids(t, stdout.String())[0]
		if n, err := sudoku.Count(t.Context(), best, 3); n != solutions || status != exitFailed {
			t.Errorf("%s: status %d, and %v has %d solutions (%v)", line, status, best, n, err)
		}
	}
}

func TestTimeout(t *testing.T) {
	needPreemption(t)
	t.Run("of a whole run", func(t *testing.T) {
		got := runWith(t.Context(), &endless{text: lines(easy)}, "solve", "-timeout", "10ms")
		expectFailure(t, got, exitFailed, "stopped by -timeout 10ms")
	})
	t.Run("leaves a search its effort where others share the time", func(t *testing.T) {
		expectFailure(t, command(t, "complete -n 20 -timeout 1h", twofold), exitDone, "found only 8")
		for flags, want := range map[string]int{"-n 2": 0, "-n 1": math.MaxInt, "-n 2 -fewest": math.MaxInt} {
			task, env := generateVerb.prepare(run.NewConsole(nil, io.Discard, io.Discard))
			stopped, stop := context.WithCancel(t.Context())
			stop()
			err := env.Parse(strings.Fields("-timeout 1h " + flags))
			_ = task.run(stopped, env) // it only has to set its options
			if got := task.(*generateTask).search.Effort; got != want || err != nil {
				t.Errorf("%s: the Effort is %d, %v; want %d", flags, got, err, want)
			}
		}
	})
	t.Run("of each puzzle", func(t *testing.T) {
		got := command(t, "count -limit 2000000000 -timeout 10ms", lines(empty, empty))
		expectFailure(t, got, exitFailed, "stdin:2: stopped by -timeout 10ms after counting")
		if strings.Count(got.Stdout, "# error: stopped") != 2 {
			t.Errorf("want a record for each, got %q", got.Stdout)
		}
	})
}

// BenchmarkSolve goes from file to file; BenchmarkSolveAlone is its baseline.
func BenchmarkSolve(b *testing.B) {
	path := filepath.Join(b.TempDir(), "puzzles.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat(lines(easy), b.N)), 0o600); err != nil {
		b.Fatal(err)
	}
	stdout, err := os.Create(path + ".solved")
	if err != nil {
		b.Fatal(err)
	}
	b.ResetTimer()
	status := execute(b.Context(), []string{"solve", path}, nil, stdout, os.Stderr)
	if err := stdout.Close(); err != nil || status != exitDone {
		b.Fatal(status, err)
	}
}

func BenchmarkSolveAlone(b *testing.B) {
	puzzle := sudokutest.Grid(b, easy)
	for b.Loop() {
		if _, err := sudoku.Solve(b.Context(), puzzle); err != nil {
			b.Fatal(err)
		}
	}
}
