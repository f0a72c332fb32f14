package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStopEndsARunWhoseOutputIsBlocked(t *testing.T) {
	for _, c := range []struct {
		line      string
		interrupt bool
		both      bool // standard error is blocked too
		message   string
	}{
		{line: "solve -timeout 1m", message: "stopped by -timeout 1m0s while the output was blocked"},
		{line: "generate -seed 1 -n 9 -timeout 1m", message: "stopped by -timeout"},
		{line: "render -timeout 1m", message: "stopped by -timeout"},
		{line: "book -timeout 1m", message: "stopped by -timeout"},
		{line: "complete", interrupt: true, message: "interrupted while the output was blocked"},
		{line: "help", interrupt: true, message: "interrupted"},
		{line: "solve -timeout 1m", both: true},
		{line: "solve -nonsense", interrupt: true, both: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			if c.interrupt {
				time.AfterFunc(time.Minute, interrupt)
			}
			unread, blocked := io.Pipe()
			var said bytes.Buffer
			var stderr io.Writer = &said
			if c.both {
				stderr = writerFunc(func([]byte) (int, error) { <-t.Context().Done(); return 0, io.ErrClosedPipe })
			}
			start := time.Now()
			status := execute(ctx, strings.Fields(c.line), strings.NewReader(easy), blocked, stderr)
			expectFailure(t, outcomeOfRun{Status: status, Stderr: said.String()}, exitFailed, c.message)
			if took := time.Since(start); took < time.Minute || took > time.Minute+time.Second {
				t.Errorf("%s ended after %v on the bubble's clock", c.line, took)
			}
			_ = unread.Close()
		})
	}
}

func TestASlowReaderStillGetsTheLastResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var written bytes.Buffer
		slow := writerFunc(func(p []byte) (int, error) {
			time.Sleep(100 * time.Millisecond)
			return written.Write(p)
		})
		execute(t.Context(), strings.Fields("solve -timeout 1ms"), strings.NewReader(lines(easy)), slow, io.Discard)
		if written.String() != lines(solution) {
			t.Errorf("got %q", &written)
		}
	})
}

func TestAFullPipeHoldsWholeGrids(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems split shorter writes")
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = reader.Close() }()
	execute(t.Context(), strings.Fields("convert -format block -timeout 50ms"), &endless{text: lines(easy)}, writer, io.Discard)
	_ = writer.Close()
	held, err := io.ReadAll(reader)
	if !regexp.MustCompile(`^(([1-9.]{9}\n){9}\n)*$`).Match(append(held, '\n')) && len(held) > 0 || err != nil {
		t.Errorf("the pipe ends in %q (%v)", held[max(0, len(held)-100):], err)
	}
}

func TestWaitingForInputIsNoPartOfAPuzzlesTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stdin, slowStage := io.Pipe()
		go func() {
			for _, part := range []string{lines(easy), twofold[:40], lines(twofold[40:])} {
				time.Sleep(time.Minute)
				_, _ = io.WriteString(slowStage, part)
			}
			_ = slowStage.Close()
		}()
		expect(t, runWith(t.Context(), stdin, "count", "-timeout", "1s"), outcomeOfRun{Stdout: "1\n2\n"})
	})
}

func TestTimeoutEndsTheSearchForAPuzzleInEndlessText(t *testing.T) {
	needPreemption(t)
	for _, verb := range []string{"solve", "complete"} {
		got := runWith(t.Context(), &endless{text: "# no puzzle yet\n"}, verb, "-timeout", "10ms")
		expectFailure(t, got, exitFailed, "stdin: stopped by -timeout 10ms")
	}
}
