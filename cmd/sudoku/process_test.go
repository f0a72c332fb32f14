//go:build unix

package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

const asCommand = "SUDOKU_TEST_AS_COMMAND"

// TestMain lets the test's own program stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

// shell prepares a script in which "sudoku" is the command.
func shell(t *testing.T, script string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	if err := os.Symlink(self, filepath.Join(bin, "sudoku")); err != nil {
		t.Fatal(err)
	}
	sh := exec.CommandContext(t.Context(), "sh", "-e", "-c", script)
	sh.Env = append(os.Environ(), asCommand+"=1", "PATH="+bin+":"+os.Getenv("PATH"))
	return sh
}

func TestASignalEndsTheProcessAtAFullPipe(t *testing.T) {
	sh := shell(t, "exec sudoku generate -seed 1 -n 2000000000 -min-clues 70")
	stdout, err := sh.StdoutPipe()
	if err := cmp.Or(err, sh.Start()); err != nil {
		t.Fatal(err)
	}
	if _, err := stdout.Read(make([]byte, 1)); err != nil { // so it handles signals by now
		t.Fatal(err)
	}
	time.Sleep(100 * time.Millisecond) // for the pipe to fill; the outcome is the same if it has not
	if err := sh.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := sh.Wait(); sh.ProcessState.ExitCode() != exitFailed {
		t.Errorf("it ended with %v", err)
	}
}

func TestATimeoutEndsTheWaitForANamedPipesReader(t *testing.T) {
	inFolder(t, map[string]string{"puzzle.txt": easy})
	said, err := shell(t, "mkfifo unread; sudoku render -timeout 100ms -o unread puzzle.txt").CombinedOutput()
	if err == nil || !bytes.Contains(said, []byte("stopped by -timeout")) {
		t.Errorf("got %v: %s", err, said)
	}
}

func TestAnInputThatIsTheOutputIsRefused(t *testing.T) {
	files := map[string]string{"a.txt": lines(twofold), "b.txt": lines(easy), "words.json": "{}"}
	inFolder(t, files)
	for _, script := range []string{
		"sudoku complete a.txt >> a.txt",
		"sudoku solve b.txt ./a.txt >> a.txt",
		"sudoku convert < a.txt >> a.txt",
		"ln a.txt linked.txt; sudoku count linked.txt >> a.txt",
		"sudoku minimize -keep a.txt b.txt >> a.txt",
		"sudoku hint -lang words.json b.txt >> words.json",
		"sudoku render a.txt >> a.txt",
		"sudoku render -o a.txt < a.txt",
	} {
		sh := shell(t, "ulimit -f 100; "+script)
		said, _ := sh.CombinedOutput()
		if sh.ProcessState.ExitCode() != exitUsage || !bytes.Contains(said, []byte("input")) {
			t.Errorf("%s: %v: %s", script, sh.ProcessState, said)
		}
		for name, content := range files {
			if readFile(t, name) != content {
				t.Fatalf("%s changed %s", script, name)
			}
		}
	}
	if said, err := shell(t, "sudoku generate -seed 1 < a.txt >> a.txt; sudoku solve b.txt < a.txt >> a.txt").CombinedOutput(); err != nil {
		t.Errorf("a standard input that is not read was refused: %s", said)
	}
}
